"""The printed variants and the common house rules."""

from random import Random

import pytest

from companion.audit import audit
from companion.audit.opening import tills_due
from companion.rules.short_game import deal
from tests.chance import Chance, seeds
from tests.playing import classic, double_board, quadopoly
from tests.test_random_play import check_a_way_out_of_debt, check_the_book


def test_a_hotel_after_three_houses_has_cost_four_and_sells_for_half():
    classic("""option hotel-after 3
        option houses 6
        option starting-cash 2500
        Ann has Park Place, Boardwalk
        Ann builds dark blue to 4 houses    # => never: cannot have four
        Ann builds dark blue to 3 houses    # => Ann -1200
        Ann builds Boardwalk                # => Ann -200; says: a hotel
        # now: Boardwalk at level 5; houses 3; Ann worth 3250
        Bob lands Boardwalk paying 1000
        Ann sells Boardwalk                 # => Ann +100
        # now: Boardwalk at level 3; houses 0
        Ann sells dark blue to nothing      # => Ann +600
        Ann builds dark blue to 1 hotel     # => Ann -1600
        Ann lands Income Tax at 10%         # => Ann -355
        Ann sells dark blue to 4 houses     # => never: cannot have four
        # end: audit ok
    """)


def test_the_rule_cannot_change_under_a_fourth_house():
    classic("""
        Ann has Baltic Avenue, Mediterranean Avenue at 4 houses
        option hotel-after 3                # => forbidden: cannot have four
    """)


@pytest.mark.parametrize(("ends_after", "is_over"), [(1, True), (2, False), (0, False)])
def test_the_short_game_knows_when_it_ends(ends_after, is_over):
    table = classic(
        f"option ends-after {ends_after}\nBob buys Boardwalk\nCy pays Bob 9000\nCy bankrupt",
        "Ann, Bob, Cy, Di",
    )
    assert table.book.is_over == is_over == table.ledger[3].says.endswith("Bob wins")
    assert not table("undo").book.is_over


def test_a_loan_wins_no_short_game():
    table = classic("""option deals on
        option ends-after 1
        Ann lends Bob 1000 for 1200
        Cy resigns                          # => says: Ann wins
        # end: Ann worth 1700; Bob worth 1300
    """)
    assert table.game.winners(table.book) == ["p1"]


def test_deeds_are_dealt_free_or_at_list_price_and_that_is_no_move_yet():
    table = classic("""option money paper
        Ann is dealt Boardwalk, Baltic Avenue           # => Ann -460
        Bob is dealt Park Place for free                # => nothing
        Cy is dealt Short Line, Boardwalk               # => never: belongs to Ann
    """)
    assert tills_due(table.ledger) == ["USD"]


@pytest.mark.parametrize(("players", "each"), [(3, 3), (10, 2)])
def test_a_deal_gives_everybody_as_many(players, each):
    table = classic(players=", ".join(f"P{n}" for n in range(players)))
    for call in deal(table.book, 3, True, Random(1)):
        table.enter(call)
    assert {len(table.book.deeds_of(player)) for player in table.book.players} == {each}


def test_the_speed_die():
    quadopoly("""option speed-die on
        option scale 20
        Ann has Water Works A
        Bob lands Water Works A roll 15     # => Bob -1200, Ann +1200
        Bob lands Water Works A roll 16     # => forbidden: 2 to 15
        Di joins                            # => Di +80000
        # end: Cy 80000
    """)


def test_a_seeded_pot_is_made_up_after_each_win_and_a_void_puts_it_back():
    classic("""option free-parking-pot on
        option pot-seed 500
        Ann lands Luxury Tax                # => Ann -100, pot +100
        Bob lands Free Parking              # => Bob +600, pot -100
        Cy lands Free Parking               # => Cy +500
        void 2                              # => Bob -600, pot +100
        option pot-seed 800                 # => pot +200
        undo                                # => pot -200
        # end: pot 600; audit ok
    """)
    double_board(
        "option free-parking-pot on\noption pot-seed 100\nAnn marks Strand\n# end: pot $100; pot £100"
    )
    classic("option pot-seed 500\nAnn lands Free Parking  # => no entry")


def test_deals_are_a_part_that_an_option_adds():
    quadopoly("""
        Ann has Boardwalk C
        Ann shares 50% of Boardwalk C with Cy   # => never: option deals on
        option deals on
        Ann shares 50% of Boardwalk C with Cy
        Bob lands Boardwalk C                   # => Bob -50, Ann +25, Cy +25
        option deals off                        # => never: in force
        void 2                                  # => refused: in force
        deal 3 ends
        option deals off
        # end: audit ok
    """)


@pytest.mark.parametrize("game", ["classic", "quadopoly"])
@pytest.mark.parametrize("seed", seeds(2))
def test_any_calls_leave_a_sound_game_under_all_of_them_at_once(game, seed):
    options = [
        "deals on",
        "speed-die on",
        "free-parking-pot on",
        "pot-seed 500",
        *["hotel-after 3"] * (game == "classic"),
    ]
    chance = Chance(game, "cashless", seed, overrides=False, options=options)
    for _ in range(150):
        table = chance.play(1)
        check_the_book(table.game, table.book)
        assert not list(table.game.faults(table.book, table.book.board.colours))
        if table.book.owes(chance.player) and not table.book.is_over:
            check_a_way_out_of_debt(table.game, table.ledger, chance.player)
    assert audit(table.ledger).faults == []
