import pytest

from companion.games import GAMES
from companion.refusal import Refusal
from tests.playing import play, triopoly

NEW = 'deed "New Lot" city Newville, city_size 2, tier 1, price 1,200, lease 90'


def test_the_start_and_the_pay_days():
    triopoly("""
        # now: Ann 3500
        Ann passes Pay Day tier 1           # => Ann +300
        Ann lands Pay Day tier 2            # => Ann +250
        Ann passes pay day tier 3           # => Ann +200
        Ann passes Pay Day tier 4           # => never: no tier 4
    """)


def test_two_to_eight_players():
    triopoly("I joins  # => never: 2 to 8", players="A, B, C, D, E, F, G, H")


def test_a_shorter_game():
    triopoly("""
        option tiers 2
        Ann passes Pay Day tier 3           # => forbidden: 2 tiers
        Ann buys Mock Boulevard             # => forbidden: Tier 3
        Ann buys Sample Avenue for 100      # => Ann -100
    """)


@pytest.mark.parametrize(
    "line",
    [
        "Ann mortgages Test Street",
        "Ann builds Test Street",
        "Ann sells Test Street",
        "Ann passes GO",
        "Ann repairs 25/100",
        "Ann keeps jail card",
        "count houses 3",
    ],
)
def test_monopolys_calls_belong_to_another_game(line):
    triopoly(f"Ann has Test Street\n{line}  # => never: another game")


def test_no_deed_is_shipped():
    assert not any(square.is_deed for square in GAMES["triopoly"].open(["Ann", "Bob"]).squares)


def test_a_visitor_pays_for_what_stands_and_nothing_doubles():
    triopoly("""
        Ann has Test Street, Sample Avenue
        Bob lands Test Street               # => Bob -20, Ann +20
        Ann builds mall on Test Street      # => Ann -250
        Bob lands Test Street               # => Bob -180, Ann +180
        Ann builds skyscraper on Test Street    # => Ann -500
        Bob lands Test Street               # => Bob -600, Ann +600
        Bob lands Sample Avenue             # => Bob -25, Ann +25
        # now: Ann worth 4515
    """)


def test_what_may_be_built_where():
    triopoly("""
        Ann has Test Street
        Bob builds gas station on Test Street   # => never: Ann
        Ann builds skyscraper on Test Street    # => forbidden: Exampleton
        Ann levels Test Street                  # => never: Nothing stands
        Ann builds a gas station on Test Street # => Ann -100
        Ann builds gas station on Test Street   # => never: gas station
        Ann has Sample Avenue
        Ann builds skyscraper on Test Street    # => forbidden: gas station
        Ann levels Test Street                  # => nothing
        Ann builds skyscraper on Test Street    # => Ann -500
        Ann builds mall on Test Street          # => forbidden: skyscraper
        Ann builds gas station on Test Street   # => forbidden: levelled
        Ann has 99
        Ann builds gas station on Sample Avenue # => never: $1 short
    """)


def test_facilities_stay_on_a_traded_lot():
    triopoly("""
        Ann has Test Street, Sample Avenue at mall
        trade Ann gives Test Street to Bob; Bob gives 10 to Ann
        Cy lands Test Street                # => Cy -180, Bob +180
        Cy lands Sample Avenue              # => Cy -200, Ann +200
        # now: audit ok
    """)


def test_has_states_facilities_and_no_houses():
    triopoly("""
        Ann has Test Street at 1 hotel      # => never: no houses
        Ann has Test Street mortgaged       # => never: mortgages
        Ann has Test Street at 2 mall       # => never: no figures
        Ann has Test Street at gas station  # => says: a gas station
    """)


def test_a_deed_is_typed_in_when_first_bought():
    play(f"""
        game triopoly
        players Ann, Bob
        Ann buys New Lot                    # => never: No square
        {NEW}, mall_cost 10, mall_lease 70  # => entry 1
        Ann buys new lot                    # => Ann -1200
        Ann builds gas station on New Lot   # => never: no figures
        Ann builds mall on New Lot          # => forbidden: Newville
        deed "Next Lot" city NEWVILLE, tier water, price 5, lease 1
        Ann buys Next Lot
        Ann builds mall on New Lot          # => Ann -10
        deed "new lot" mall2_cost 20, mall2_lease 150       # => says: changed
        Ann builds mall on New Lot          # => Ann -20
        Bob lands New Lot                   # => Bob -150, Ann +150
        deed "New Lot" mall2_cost, mall2_lease              # => never: 2 malls
        # now: Ann worth 3650; audit ok
    """)


def test_a_citys_size_is_the_same_on_all_its_deeds():
    triopoly("""
        Ann has Test Street, Sample Avenue
        deed "Sample Avenue" city_size 3
        Ann builds mall on Test Street      # => forbidden: all 3 deeds
    """)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('deed "X" city Y, city_size 1, tier 1, price 5', "lease"),
        ('deed "X" city_size 1, tier 1, price 5, lease 1', "city"),
        ('deed "X" city Exampleton, tier 1, price 5, lease 1', "Exampleton has 2 deeds"),
        ('deed "Test Street" tier 4', "1 to 3"),
        ('deed "Test Street" price 0', "price"),
        ('deed "Test Street" price £5', "price"),
        ('deed "Test Street" price lots', "not an amount"),
        ('deed "Test Street" mall2_cost 5', "mall2_lease"),
        ('deed "Test Street" prise 5', "Did you mean price"),
        ("deed Test Street price 5", "quotes"),
        ('deed "Lottery" price 5', "no deed"),
        (f'deed "{"x" * 41}" price 5', "40 characters"),
    ],
)
def test_a_deed_that_cannot_be_right_is_refused(line, words):
    triopoly(f"start\n{line}  # => never: {words}")


def test_deeds_in_the_opening_take_no_number():
    triopoly(f"""
        {NEW}
        Ann buys New Lot                    # => entry 1
    """)
    with pytest.raises(Refusal, match="Line 4: lease"):
        triopoly('deed "X" city Y, city_size 1, tier 1, price 5')


def test_a_deed_cannot_be_used_where_it_is_not_entered():
    triopoly(f"""
        Ann passes Pay Day tier 1
        {NEW}
        Ann buys New Lot
        correct 1 Ann lands New Lot         # => never: not part of the game
        void 2                              # => never: 3
        undo
        undo
        restore 3                           # => never: New Lot
        redo
        redo
        deed "New Lot" gas_cost 1, gas_lease 2      # => entry 8
        Ann builds gas station on New Lot
        void 8                              # => never: 9
    """)


def test_gambles_are_with_the_bank():
    triopoly("""
        Ann gambles 10 roll 2               # => Ann +20
        Ann gambles 100 roll 11             # => Ann -1100
        Ann gambles 50 roll 8               # => forbidden: 10 or 100
        Ann gambles 10 roll 13              # => forbidden: 2 to 12
        Ann has 29
        Ann gambles 10 roll 3               # => nothing; says: owes $30
    """)


def test_losses_on_the_stock_market_go_to_the_lottery_fund():
    triopoly("""
        Ann stocks +200                     # => Ann +200
        Ann stocks -$150                    # => Ann -150, pot +150
        Ann stocks 150 roll 8               # => Ann +150
        Ann stocks 150 roll 7               # => Ann -150, pot +150
        Ann lands Shopping Spree            # => Ann -100, pot +100
        Ann pays pot 5                      # => Ann -5, pot +5
        Bob lands Lottery                   # => Bob +405, pot -405
        Bob lands Lottery                   # => no entry
    """)


def test_the_rental_car_line_costs_nothing_and_leases_are_still_collected():
    triopoly("""
        Ann has Test Street
        Ann lands Rental Car                # => nothing
        Bob lands Test Street               # => Bob -20, Ann +20
        Ann freed by fine                   # => never: doubles or waiting
        Ann freed by waiting                # => nothing
        Ann jailed                          # => says: Rental Car
        Ann freed by doubles
    """)


def test_a_player_who_cannot_settle_may_go_bankrupt():
    triopoly("""
        Ann has Test Street at gas station
        Ann pays Bob 3500 unpaid
        Ann bankrupt                        # => forbidden
        Ann buys Sample Avenue              # => forbidden: owes
        Ann has 3499
        Ann bankrupt                        # => Ann -3499, Bob +3499
        Cy lands Test Street                # => Cy -60, Bob +60
        Bob stocks -9000
        Bob bankrupt                        # => says: Cy wins
        # now: Test Street is unowned
    """)


def test_against_the_clock_the_most_cash_wins():
    triopoly("""
        option minutes 90
        Ann has Test Street, Sample Avenue at skyscraper
        Bob collects 1
        end
        # now: Bob wins
    """)
