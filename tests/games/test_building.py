"""Many steps at once, against a search over single steps that knows only the rule sheet."""

import random
from itertools import combinations

import pytest

from companion.calls.common import BuildsTo, SellsTo
from companion.calls.values import Groups
from companion.ledger.entry import Holding
from companion.refusal import Refusal
from tests.chance import seeds
from tests.playing import quadopoly

# A position is a tuple of one owner's groups of a colour, each a sorted tuple of its streets' levels.


def is_legal(groups, houses, hotels):
    levels = [level for group in groups for level in group]
    return (
        sum(level % 5 for level in levels) <= houses
        and sum(level // 5 for level in levels) <= hotels
        and all(max(group) - min(group) <= 1 for group in groups)
        and all(
            min(group) >= 5 * n and sum(min(other) >= 5 * n for other in groups) > n
            for n in (1, 2, 3)
            for group in groups
            if max(group) > 5 * n
        )
    )


def can_climb(start, goal, stock):
    seen, edge = {start}, [start]
    while edge and goal not in seen:
        groups = edge.pop()
        for index, group in enumerate(groups):
            if group != goal[index]:
                higher = (*groups[:index], tuple(sorted((group[0] + 1, *group[1:]))), *groups[index + 1 :])
                if higher not in seen and is_legal(higher, *stock):
                    seen.add(higher)
                    edge.append(higher)
    return goal in seen


def a_position(dice, streets):
    while True:
        around = dice.randrange(17)
        floors = [max(min(around + dice.randint(-6, 3), 19), 0) for _ in range(dice.randint(1, 4))]
        groups = tuple(tuple(sorted(floor + dice.randint(0, 1) for _ in range(streets))) for floor in floors)
        levels = [level for group in groups for level in group]
        stock = (
            sum(level % 5 for level in levels) + dice.randrange(4 * streets + 2),
            sum(level // 5 for level in levels) + dice.choice((1, 3, 6, 48, 48)),
        )
        if is_legal(groups, *stock):
            return groups, stock


def is_accepted(table, call):
    try:
        table.game.judge(table.ledger, call)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize(("colour", "streets"), [("brown", 2), ("pink", 3)])
def test_building_needs_some_order_of_single_steps_and_selling_only_a_legal_end(colour, streets, seed):
    dice, table = random.Random(seed), quadopoly("option money paper")
    book, verdicts = table.book, set()
    for _ in range(25):
        groups, stock = a_position(dice, streets)
        book.options |= {"houses": str(stock[0]), "hotels": str(stock[1])}
        book.deeds = {
            street.name: Holding("p1", level)
            for group, levels in zip(book.board.groups(colour), groups, strict=False)
            for street, level in zip(group, dice.sample(levels, streets), strict=True)
        }
        for chosen in (c for size in range(4) for c in combinations(range(len(groups)), size + 1)):
            boards = Groups(colour, tuple("ABCD"[index] for index in chosen))
            for level in {dice.randrange(21), dice.choice((5, 10, 15, 20))}:
                up, down = (
                    tuple(
                        tuple(bound(n, level) for n in g) if i in chosen else g for i, g in enumerate(groups)
                    )
                    for bound in (max, min)
                )
                may_build = up != groups and is_legal(up, *stock) and can_climb(groups, up, stock)
                may_sell = down != groups and is_legal(down, *stock)
                case = groups, stock, chosen, level
                assert is_accepted(table, BuildsTo("p1", boards, level)) == may_build, case
                assert is_accepted(table, SellsTo("p1", boards, level)) == may_sell, case
                verdicts.add((up != groups and is_legal(up, *stock), may_build))
    # Among them are legal ends that no order of steps can reach.
    assert verdicts == {(False, False), (True, False), (True, True)}
