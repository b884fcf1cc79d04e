"""The odds, against the known answer, and what rests on them directly."""

import csv
from pathlib import Path

import pytest

from companion.advice.income import built_up, payback, rent_a_roll
from companion.advice.odds import odds
from companion.board.squares import Kind
from tests.playing import classic, double_board, quadopoly

KNOWN = list(csv.DictReader((Path(__file__).parent / "landing_odds.csv").read_text("utf-8").splitlines()))


def known(position, column="classic_leave"):
    return float(KNOWN[position][column]) / 100


@pytest.mark.parametrize("stay", [False, True])
@pytest.mark.parametrize("edition", ["atlantic-city", "poland"])
@pytest.mark.parametrize("game", [classic, quadopoly])
def test_every_square_has_its_known_share_to_four_places(game, edition, stay):
    table = game(f"option edition {edition}")
    shares, column = (
        odds(table.game, table.book.board, stay).shares,
        f"{table.game.key}_{'stay' if stay else 'leave'}",
    )
    for square in table.book.board.squares:
        is_jail = square.kind is Kind.JAIL
        expected = known(square.position, column) + known(40, column) * is_jail
        assert shares[square.name] == pytest.approx(expected, abs=5.01e-7 * (1 + is_jail)), square.name


def test_a_lap_of_quadopoly_takes_about_24_rolls():
    table = quadopoly()
    found = odds(table.game, table.book.board)
    assert (round(found.rolls_a_lap, 1), round(found.rolls_a_turn, 2)) == (23.6, 1.19)


def test_the_double_board_is_run_both_ways():
    table = double_board()
    shares = odds(table.game, table.book.board).shares
    assert sum(shares.values()) == pytest.approx(1)
    assert shares["Mayfair"] == pytest.approx(shares["Boardwalk"], rel=0.02)
    # Those who leave jail backwards reach the browns, which one way round are the least visited.
    assert shares["Baltic Avenue"] > known(3) / 2


def test_rent_a_roll_counts_prisoners_and_a_utility_at_seven_but_no_mortgage():
    table = quadopoly("""
        Ann has Boardwalk A, Park Place A
        Ann has Water Works B
        Ann has Reading A mortgaged
        Ann has Short Line A
        Ann jailed
    """)
    rents = {39: 100, 37: 70, 28: 28, 35: 50}
    expected = sum(rent * known(position, "quadopoly_leave") for position, rent in rents.items())
    assert rent_a_roll(table.game, table.book, "p1") == {"USD": pytest.approx(expected, rel=1e-4)}


def test_built_up_is_as_high_as_the_groups_allow():
    table = quadopoly("Ann has Boardwalk A, Park Place A, Boardwalk B, Park Place B, Boardwalk C mortgaged")
    after = built_up(table.game, table.book, "p1")
    assert [(each.level, each.mortgaged) for each in after.deeds.values()] == [(10, False)] * 4 + [(0, False)]


def test_the_next_house_is_repaid_by_all_the_opponents_rolls():
    table = classic("Ann has Boardwalk, Park Place at 2 houses\nBob has Baltic, Mediterranean at 1 hotel")
    squares = table.book.squares
    assert payback(table.game, table.book, squares["Boardwalk"]) == pytest.approx(
        200 / (800 * known(39) * 2 * 1.1866), rel=1e-3
    )
    assert [payback(table.game, table.book, squares[name]) for name in ("Baltic Avenue", "Short Line")] == [
        None
    ] * 2


def test_a_group_with_a_mortgage_has_no_next_house():
    table = classic("Ann has Boardwalk\nAnn has Park Place mortgaged")
    assert payback(table.game, table.book, table.book.squares["Boardwalk"]) is None
