"""The best use of a budget."""

import random

import pytest

from companion.advice.building import best_use, why_nothing
from companion.calls.common import Plan
from companion.work import at_once
from tests.advice.exhaustive import best_for, rent, small_position
from tests.advice.test_raising import build_up
from tests.chance import seeds
from tests.playing import SCENARIOS, check_round_trips, classic, double_board, play, quadopoly


def spending(table, budget, unit="USD"):
    return at_once(best_use(table.game, table.book, "p1", budget, unit))


def build(table, budget, unit="USD"):
    table.enter(Plan(tuple(spending(table, budget, unit).steps())))
    return table


@pytest.mark.parametrize("seed", seeds(24))
def test_no_sequence_of_steps_does_better(seed):
    table, dice = small_position(seed)
    budget, before = dice.choice((300, 500, 700, 900)), rent(table, table.book)
    best, found = best_for(table, budget), spending(table, budget)
    for step in found.single_steps():
        table.enter(step)
    assert rent(table, table.book) == pytest.approx(best) == pytest.approx(before + found.gain)
    assert 5_000 - table.book.balance("p1", "USD") == found.cost <= budget


@pytest.mark.parametrize("seed", seeds(5))
@pytest.mark.parametrize("is_legal", [True, False], ids=["legal", "overridden"])
def test_on_a_crowded_board_both_forms_of_the_plan_are_legal_and_come_to_the_same(seed, is_legal):
    dice, table = random.Random(seed), quadopoly("option starting-cash 90000")
    build_up(dice, table.book, is_legal)
    for piece, left in table.game.buildings.stock(table.book).items():
        table.book.options[piece] = str(
            int(table.book.options[piece]) - left + dice.choice((-2, 0, 5, 11, 60))
        )
    found = spending(table, budget := dice.choice((2_000, 9_000, 90_000)))
    short, long = (
        table.game.judge(table.ledger, Plan((*each,))) for each in (found.steps(), found.single_steps())
    )
    assert {*short.changes} == {*long.changes}
    assert sum(transfer.amount for transfer in short.transfers) == found.cost <= budget


def test_it_sees_past_two_poor_houses_to_the_third():
    table = classic("Ann has Oriental, Vermont, Connecticut\nAnn has Baltic, Mediterranean at 4 houses")
    build(table, 450)(
        "# now: Oriental Avenue at level 3; Connecticut Avenue at level 3; Baltic Avenue at level 4"
    )


def test_it_raises_a_second_group_to_open_the_gate():
    table = quadopoly("""
        Ann has Boardwalk A, Park Place A at 1 hotel
        Ann has Boardwalk B, Park Place B at 4 houses
        Ann has Pacific A, North Carolina A, Pennsylvania Avenue A
    """)
    levels = sorted(holding.level for holding in build(table, 1_600).book.deeds.values())
    assert levels == [0, 0, 0, 5, 5, 8, 8]


def test_in_a_shortage_it_buys_hotels_for_their_houses():
    table = classic("""
        option houses 8
        Ann has Baltic, Mediterranean at 4 houses
        Ann has Boardwalk, Park Place
    """)
    build(table, 1_300)("# now: Baltic Avenue at level 5; Boardwalk at level 3; Park Place at level 3")


def test_it_lifts_mortgages_where_that_pays_better():
    table = classic("""
        Ann has Reading, Pennsylvania Railroad, B&O
        Ann has Short Line mortgaged
        Ann has Baltic, Mediterranean
    """)
    build(table, 110)("# now: Short Line is unmortgaged; houses 32")


def test_each_currency_builds_on_its_own_board():
    table = double_board("Ann has Boardwalk, Park Place, Mayfair, Park Lane")
    build(table, 600, "GBP")("# now: Ann £200; Ann $800; Boardwalk at level 0; Mayfair at level 2")


def test_a_box_of_the_tables_own_is_built_on_at_its_prices():
    table = play((SCENARIOS / "edition_own_box.txt").read_text("utf-8").partition("\nAnn ")[0])
    unit, group = table.book.units[0], next(iter(table.book.board.groups("orange")))
    table(f"Ann has {', '.join(f'{chr(34)}{deed.name}{chr(34)}' for deed in group)}")
    assert sum(map(build(table, 4 * group[0].house_cost, unit).book.level, group)) == 4


def test_the_whole_board_is_one_entry_that_outlives_an_export():
    table = quadopoly("option starting-cash 300000\noption hotels 400")
    for board in "ABCD":
        table(f"Ann has {', '.join(deed.name for deed in table.book.board.deeds if deed.board == board)}")
    build(table, 300_000)("# now: Boardwalk D at level 20; Baltic Avenue A at level 20; hotels 48; audit ok")
    check_round_trips(table.ledger)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("Ann has $199", "buys no house"),
        ("Ann pays Bob 9000", "must settle"),
        ("option houses 0", "no houses left"),
        ("Bob has Park Place", "needs another complete group"),
    ],
)
def test_it_says_why_nothing_can_be_built(lines, why):
    table = classic(f"Ann has Boardwalk, Park Place\n{lines}")
    assert spending(table, 1_000).steps() == []
    assert why in why_nothing(table.game, table.book, "p1")


def test_with_deeds_only_the_budget_is_the_only_limit():
    assert spending(classic("option money deeds-only\nAnn has Boardwalk, Park Place"), 2_000).cost == 2_000
