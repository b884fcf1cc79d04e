import pytest

from companion.story.standings import standings
from tests.playing import classic


@pytest.mark.parametrize(
    ("charge", "amount"),
    [
        ("Bob lands Boardwalk", 50),
        ("Bob lands Income Tax", 200),
        ("Bob freed by fine", 50),
        ("Bob pays Ann 50", 50),
        ("Bob pays bank 50", 50),
        ("Bob pays each 25", 50),
        ("Bob repairs 25/100", 50),
        ("Ann collects 50 from Bob", 50),
    ],
)
def test_a_charge_beyond_cash_moves_nothing_and_stays_open_whole(charge, amount):
    classic(f"""
        Ann has Boardwalk
        Bob has Mediterranean, Baltic at 1 house
        Bob jailed
        Bob has 49
        {charge}                            # => nothing; entry 5
        # now: Bob 49; Bob owes {amount}
        Bob settles                         # => never: short
        Bob has {amount}
        Bob settles
        # now: Bob 0; Bob owes 0; audit ok
        Bob settles                         # => never: owes nothing
    """)


def test_collecting_from_each_leaves_only_the_short_in_debt():
    classic("""
        Bob has 9
        Ann collects 10 from each           # => Ann +10, Cy -10; says: Bob cannot pay yet
        # now: Bob owes 10; Cy owes 0
    """)


def test_payments_name_somebody_else():
    classic("""
        Ann pays Bob, Cy 10                 # => Ann -20, Bob +10, Cy +10
        Ann collects 10 from Bob, bank      # => Ann +20, Bob -10
        Ann pays Ann, Bob 10                # => never: somebody else
        Ann pays Bob 0                      # => never: $1
        Cy resigns
        Ann pays each 10                    # => Ann -10, Bob +10
    """)


def test_a_debtor_may_sell_mortgage_trade_and_collect_but_not_buy_build_or_lift():
    classic("""
        Ann has Mediterranean, Baltic at 1 house
        Ann has Reading, Short Line
        Ann pays Bob 2000
        Ann sells Baltic                    # => Ann +25
        Ann mortgages Reading               # => Ann +100
        Ann gives Short Line to Cy
        Cy lands Baltic                     # => Cy -8, Ann +8
        Ann passes GO                       # => Ann +200
        Ann buys Boardwalk                  # => forbidden: owes $2,000
        Ann builds Baltic                   # => forbidden: owes
        Ann builds brown to 2 houses        # => forbidden: owes
        Ann lifts Reading                   # => forbidden: owes
        trade Cy gives 500 to Ann; Ann lifts Reading    # => forbidden: owes
    """)


def test_settling_pays_all_debts_or_none():
    classic("""
        Ann pays each 800
        Ann settles                         # => never: $100 short
        Ann passes GO
        Ann settles                         # => Ann -1600, Bob +800, Cy +800
    """)


def test_a_player_is_bankrupt_only_if_everything_would_not_cover_it():
    classic("""
        Ann bankrupt                        # => forbidden: owes nothing
        Ann has Mediterranean, Baltic at 1 hotel
        Ann has Reading mortgaged
        Ann pays Bob 1810
        Ann bankrupt                        # => forbidden: can raise $1,810
        Ann has 1499
        Ann bankrupt
    """)


def test_bankrupt_to_a_player():
    classic("""
        Ann has Mediterranean, Baltic at 1 hotel
        Ann has Park Place, Reading mortgaged
        Ann keeps jail card
        Ann jailed
        Cy pays Ann 2000
        Bob pays Ann 1600
        Cy pays bank 1 unpaid
        Ann pays Bob 9000
        Ann bankrupt                        # => Ann -1500, Bob +1722
        # now: Ann out; Baltic Avenue is Bob's; Baltic Avenue at level 0; Park Place is mortgaged; hotels 12
        # now: Bob holds 1 jail card; Ann owes 0; Bob owes 0; Ann worth 0
        Cy has 2001
        Cy settles                          # => Cy -2001, Bob +2000
        Ann passes GO                       # => never: out of the game
        Bob pays Ann 5                      # => never: out of the game
    """)


def test_a_creditor_who_cannot_pay_the_interest_owes_it():
    classic("""
        Ann has Park Place, Boardwalk mortgaged
        Ann has 10
        Bob has 10
        Ann pays Bob 100
        Ann bankrupt                        # => Ann -10, Bob +10
        # now: Bob owes 38
    """)


@pytest.mark.parametrize("leaving", ["Ann pays bank 9000\nAnn bankrupt", "Ann pays Bob 9000\nAnn resigns"])
def test_to_the_bank_deeds_return_empty_and_unmortgaged(leaving):
    classic(f"""
        Ann has Mediterranean, Baltic at 3 houses
        Ann has Reading mortgaged
        Ann keeps jail card
        Cy pays Ann 2000
        {leaving}                           # => Ann -1500
        # now: Baltic Avenue is unowned; houses 32; Ann holds 0 jail cards
        Bob buys Reading for 5
        Cy lands Reading                    # => Cy -25, Bob +25
        Cy has 2000
        Cy settles                          # => Cy -2000
    """)


def test_bankrupt_to_several_pays_in_seat_order_while_the_cash_lasts():
    classic(
        """
        Cy has Mediterranean, Baltic at 2 houses
        Cy has 20
        Cy pays bank 100
        Cy pays Di, Bob, Ann 100
        Cy bankrupt                         # => Cy -20, Ann +100, Bob +20
        # now: Baltic Avenue is unowned; houses 32
        """,
        players="Ann, Bob, Cy, Di",
    )


def test_a_debt_to_the_pot_is_paid_to_the_pot_and_the_deeds_go_to_the_bank():
    classic("""
        option free-parking-pot on
        Ann has Baltic
        Ann has 20
        Ann lands Income Tax
        Ann bankrupt                        # => Ann -20, pot +20
        # now: Baltic Avenue is unowned
    """)


def test_the_last_player_wins_and_undo_reopens_the_game():
    classic("""
        Ann resigns
        Bob pays Cy 2000
        Bob bankrupt                        # => says: Cy wins
        # now: Cy wins
        Cy passes GO                        # => forbidden: over
        Cy resigns anyway                   # => refused: last one left
        end anyway                          # => refused: over already
        undo                                # => Bob +1500, Cy -1500
        # now: Bob in; Bob owes 2000
        Cy passes GO
    """)


def test_a_game_stopped_early_ranks_by_worth():
    table = classic(
        """
        Di resigns
        Eve resigns
        Ann pays Cy 100 unpaid
        Bob has Mediterranean, Baltic at 1 hotel
        Bob has Park Place mortgaged
        end                                 # => says: Bob wins
        # now: Ann worth 1400; Bob worth 2295; Cy worth 1500; Bob wins
        """,
        players="Ann, Bob, Cy, Di, Eve",
    )
    assert [each.name for each in standings(table.game, table.book)] == ["Bob", "Cy", "Ann", "Eve", "Di"]


def test_equals_share_the_win():
    classic("""
        Cy pays bank 1
        end                                 # => says: Ann and Bob share the win
    """)


def test_a_plan_is_one_entry_and_all_or_nothing():
    classic("""
        Ann has Mediterranean, Baltic at 1 house
        Ann pays Bob 1580
        plan Ann sells brown to nothing; Ann settles                            # => never: $30 short
        plan Ann mortgages Baltic; Ann sells brown to nothing; Ann settles      # => forbidden: mortgage
        plan Ann sells brown to nothing; undo                                   # => never: only moves
        plan Ann sells brown to nothing; Ann mortgages Baltic; Ann settles      # => Ann -1500, Bob +1580
        undo
        # now: Ann owes 1580; houses 30
    """)


def test_a_plan_holds_a_trade_and_its_cash_is_judged_where_it_ends():
    classic("""
        Ann has Baltic mortgaged
        Bob has 10
        plan Bob buys Boardwalk; Bob mortgages Boardwalk            # => never: Bob is $190 short
        plan Bob gives 500 to Cy; Bob resigns                       # => never: Bob is $490 short
        plan trade Ann gives Baltic to Bob; Bob lifts Baltic; Bob passes GO     # => Bob +167
        correct 3 plan trade Ann gives Baltic, 5 to Bob; Bob passes GO          # => Bob +35, Ann -5
    """)


def test_a_resigning_player_pays_what_they_owe_the_pot():
    classic("""
        option free-parking-pot on
        Ann lands Income Tax unpaid
        Ann resigns                         # => Ann -1500, pot +200
    """)
