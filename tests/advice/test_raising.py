"""The plan to raise money."""

import random

import pytest

from companion.advice.raising import raise_money
from companion.calls.common import Mortgages, Plan, Settles
from companion.ledger.entry import Holding, Transfer
from companion.ledger.money import BANK
from companion.rules.leaving import Leaving
from tests.advice.exhaustive import CASH, best_after_raising, rent, small_position
from tests.chance import seeds
from tests.games.test_building import a_position
from tests.playing import classic, double_board, quadopoly


def plan_of(table, **choices):
    return raise_money(table.game, table.book, table.id("Ann"), **choices)


def build_up(dice, book, is_legal):
    for groups in book.board.colours.values():
        groups = dice.sample([*groups.values()], len(groups))
        levels = a_position(dice, len(groups[0]))[0] if groups[0][0].kind == "street" else ()
        for group, heights in zip(groups, (*levels, *[None] * 4), strict=False):
            for index, deed in enumerate(group):
                if heights and (is_legal or dice.random() < 0.8):
                    book.deeds[deed.name] = Holding("p1", heights[index])
                else:
                    level = dice.randrange(21) * (deed.kind == "street" and not is_legal)
                    book.deeds[deed.name] = Holding(
                        dice.choice(("p1", "p1", "p2")), level, dice.random() < 0.3
                    )


@pytest.mark.parametrize("seed", seeds(10))
@pytest.mark.parametrize("is_legal", [True, False], ids=["legal", "overridden"])
def test_whenever_the_money_can_be_raised_the_plan_is_legal_and_raises_it(seed, is_legal):
    dice, table = random.Random(seed), quadopoly("option starting-cash 10")
    game, book = table.game, table.book
    build_up(dice, book, is_legal)
    for piece, left in game.buildings.stock(book).items():
        spare = dice.choice((0, 0, 3, 9, 50)) - 5 * (not is_legal)
        book.options[piece] = str(int(book.options[piece]) - left + spare)
    assert not is_legal or not list(game.faults(book, book.board.colours))
    most = game.part(Leaving).raisable(book, "p1")["USD"]
    for owed in (dice.randint(11, 3000), dice.randint(11, most), most, most + 1):
        book.debts = {"0.0": Transfer("p1", BANK, owed, "USD", "tax")}
        plan = plan_of(table)
        assert bool(plan) == (owed <= most)
        assert not plan or game.judge(table.ledger, Plan((*plan.steps, Settles("p1"))))


def test_it_gives_up_little_rent():
    table = classic("""
        Ann has Park Place, Boardwalk at 3 houses
        Ann has Baltic, Pacific
        Ann pays Bob 1640
    """)
    plan = plan_of(table)
    assert plan.steps == (Mortgages("p1", ("Pacific Avenue",)),)
    assert plan.rent_lost == {"USD": pytest.approx(26 * 0.026774, rel=1e-4)}


def test_of_equal_rents_it_gives_up_the_one_that_is_landed_on_least():
    table = classic("Ann has Reading, Short Line, B&O\nAnn pays Bob 1600")
    assert plan_of(table).steps == (Mortgages("p1", ("Short Line",)),)


@pytest.mark.parametrize("seed", seeds(16))
def test_no_sequence_of_steps_gives_up_less(seed):
    table, dice = small_position(seed)
    best = best_after_raising(table, need := dice.randint(1, 400))
    table.book.debts = {"0.0": Transfer("p1", BANK, CASH + need, "USD", "tax")}
    if plan := plan_of(table):
        table.enter(Plan((*plan.steps, Settles("p1"))))
    assert (plan and rent(table, table.book)) == pytest.approx(best)


def test_it_leaves_alone_what_is_to_be_kept():
    table = classic("""
        Ann has Park Place, Boardwalk at 1 house
        Ann has Pacific
        Ann pays Bob 1600
    """)
    table.enter(Plan((*plan_of(table, keep={"Pacific Avenue"}).steps, Settles("p1"))))
    table("# now: Pacific Avenue is unmortgaged; houses 31\nundo")
    assert not plan_of(table, keep={"Pacific Avenue", "Boardwalk"})


def test_each_currency_is_raised_on_its_own_board():
    table = double_board("""
        Ann has Strand, Boardwalk, Baltic
        Ann pays Bob £900
        Ann pays Bob $810
    """)
    table.enter(Plan((*plan_of(table).steps, Settles("p1"))))
    table("# now: Ann £10; Ann $20; Boardwalk is unmortgaged")
