"""Who is winning, whether a trade is fair, what to bid and what to keep."""

from dataclasses import replace
from functools import cache

import pytest

from companion.advice.bidding import worth_to_each
from companion.advice.chances import forecasting, seconds_left
from companion.advice.dangers import Danger, dangers, to_keep
from companion.advice.fairness import judging
from companion.advice.matchmaking import matches
from companion.ledger.ledger import Ledger
from companion.story.fortunes import following, has_fortunes
from companion.work import at_once
from tests.advice.scoring import brier, came_true, guesses
from tests.playing import classic, double_board, quadopoly, triopoly

ORANGES = "St. James, Tennessee, New York"
SPLIT = """
    Ann has St. James, Tennessee, Illinois
    Bob has New York, Kentucky, Indiana
    Cy has Reading, Boardwalk, Pacific
"""


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    for module in ("chances", "fairness"):
        monkeypatch.setattr(f"companion.advice.{module}.STAGES", (24, 250))


def chances(table, seconds=None):
    found = at_once(forecasting(table.game, table.book, seconds)).of
    return {table.book.name(player): chance for player, chance in found.items()}


@cache
def forecasts(game):
    """docs/advice.md has the figures of many more."""
    return guesses(game, range({"classic": 70, "quadopoly": 16}[game]), 24)


@pytest.mark.parametrize("game", ["classic", "quadopoly"])
def test_it_forecasts_other_players_games_a_tenth_better_than_worth_does(game):
    assert brier(forecasts(game), "chance") < 0.9 * brier(forecasts(game), "by_worth")


@pytest.mark.parametrize(("low", "high"), [(0, 0.1), (0.2, 0.4), (0.7, 1)])
def test_a_chance_comes_true_about_as_often_as_it_says(low, high):
    said, happened, count = came_true(forecasts("classic") + forecasts("quadopoly"), low, high)
    assert count > 90
    assert happened == pytest.approx(said, abs=0.08)


def test_the_same_book_gives_the_same_figures_and_they_sum_to_one():
    first, second = (
        chances(quadopoly("Ann has Boardwalk A\nBob jailed\nCy resigns\nDi joins")) for _ in range(2)
    )
    assert first == second and [*first] == ["Ann", "Bob", "Di"]
    assert sum(first.values()) == pytest.approx(1)


def test_rents_outweigh_cash_unless_the_time_is_nearly_up():
    table = classic(f"Ann has {ORANGES} at 1 hotel\nAnn has $300\nBob has $3400")
    assert chances(table)["Ann"] > 0.6
    assert chances(table, seconds=0)["Bob"] > 0.8


def test_the_time_left_is_read_off_the_clock():
    table = classic("option minutes 90\nAnn passes GO")
    entry = replace(table.ledger.entries[-1], time=1_000 + 600)
    ledger = Ledger(replace(table.ledger.opening, time=1_000), [entry])
    assert seconds_left(ledger, ledger.book, 1) == 80 * 60
    untimed = classic().ledger
    assert seconds_left(untimed, untimed.book, 0) is None


def test_a_debt_that_cannot_be_paid_decides_a_short_game_for_the_richest():
    table = classic("option ends-after 1\nBob has $4000\nCy pays Ann 1600")
    assert chances(table)["Bob"] > 0.9


def test_a_finished_game_has_no_doubt():
    assert chances(classic("Ann passes GO\nend")) == {"Ann": 1, "Bob": 0, "Cy": 0}


def judged(table, line):
    after = table.book.copy()
    after.apply(table.judge(line))
    return at_once(judging(table.game, table.book, after, ["p1", "p2"], None))


def test_the_same_dice_find_no_difference_where_there_is_none():
    found = judged(classic(SPLIT), "trade Ann gives 100 to Bob; Bob gives 100 to Ann")
    assert [(change.by, change.is_clear) for change in found.changes.values()] == [(0, False)] * 3
    assert (found.is_close, found.makeweight.cash) == (True, 0)


def test_two_groups_help_both_sides_at_the_thirds_cost():
    found = judged(classic(SPLIT), "trade Ann gives Illinois to Bob; Bob gives New York to Ann")
    assert found.changes["p1"].by + found.changes["p2"].by > 0.1
    assert found.changes["p3"].is_clear


def test_the_cash_that_it_names_evens_the_trade():
    table = classic(SPLIT)
    found = judged(table, "trade Bob gives New York to Ann; Ann gives 100 to Bob")
    assert (found.ahead, found.behind, found.is_close) == ("p1", "p2", False)
    assert judged(
        table, f"trade Bob gives New York to Ann; Ann gives {100 + found.makeweight.cash} to Bob"
    ).is_close


def test_a_deed_is_worth_most_to_whoever_it_completes_and_no_more_than_they_can_raise():
    table = classic("Ann has St. James, Tennessee\nCy has $150")
    worths = at_once(worth_to_each(table.game, table.book, ["New York Avenue"]))
    assert 600 < worths["p1"] < 1_000 and worths["p1"] >= worths["p2"] > worths["p3"] == 150


@pytest.mark.parametrize("rules", ["", "option money deeds-only"])
def test_it_finds_the_swap_that_completes_two_groups(rules):
    table = classic(rules + SPLIT)
    [match] = at_once(matches(table.game, table.book, "p1"))
    assert (match.groups, match.other) == ({"orange", "red"}, "p2")
    assert match.is_tried and not (rules and match.pays)


def test_no_trade_helps_both_of_two_players():
    table = classic(SPLIT + "Cy resigns")
    assert at_once(matches(table.game, table.book, "p1")) == []


def test_each_square_has_its_cost_and_its_danger():
    table = quadopoly("""
        option deals on
        Bob has Boardwalk A, Park Place A at 1 hotel
        Bob has Baltic B, Mediterranean B at 1 hotel
        Bob has Water Works C
        Bob has Reading C mortgaged
        Bob exempts Ann on Mediterranean B
        Bob jailed
        Ann has Illinois D, Pacific D
        Ann has $1400
    """)
    found = dangers(table.game, table.book, "p1")
    assert {name: toll for name, toll in found.tolls.items() if "Tax" not in name} == {
        "Boardwalk A": (2000, Danger.RUIN),
        "Park Place A": (1500, Danger.ABOVE_CASH),
        "Baltic Avenue B": (450, Danger.DEAR),
        "Water Works C": (28, Danger.SMALL),
    }
    taxes = 200 * 0.005775 + 100 * 0.005328
    assert found.crossings["A"] == pytest.approx(
        (2000 * 0.006419 + 1500 * 0.005344 + taxes) * 23.63, rel=1e-3
    )


def keep(lines, game=classic, unit="USD"):
    table = game(lines)
    return at_once(to_keep(table.game, table.book, "p1"))[unit]


def test_what_to_keep_covers_a_rent_that_comes_one_lap_in_three_but_not_two_of_them():
    assert keep("") <= 150
    assert 900 <= keep(f"Bob has {ORANGES} at 1 hotel") <= 1_200
    london = "Bob has Bow Street, Marlborough Street, Vine Street at 1 hotel"
    assert keep(london, double_board, "GBP") > 700 > keep(london, double_board)
    # Rents that come in meanwhile pay for some of it.
    theirs = f"Bob has {ORANGES}, Pacific, North Carolina, Pennsylvania Avenue at 1 hotel"
    assert keep(f"{theirs}\nAnn has Kentucky, Indiana, Illinois at 1 hotel") < keep(theirs)


def test_the_story_names_the_trade_on_which_the_game_turned_and_none_that_was_voided():
    quiet = "Ann passes GO\nBob passes GO\nCy passes GO\n" * 4
    table = classic(f"{SPLIT}{quiet}Ann gives Illinois to Bob\nundo\nBob gives New York to Ann\n{quiet}")
    found = at_once(following(table.game, table.ledger))
    [(heading, says)] = found.turns
    assert heading.startswith("Ann, from about") and says.endswith("Bob gives Ann New York Avenue.")
    assert sum(line[-1][1] for line in found.chart.lines.values()) == pytest.approx(100, abs=2)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (classic, "option advice off"),
        (classic, "option money deeds-only"),
        (double_board, ""),
        (triopoly, ""),
    ],
)
def test_a_story_has_no_chances_without_advice_or_one_currency(game, rules):
    table = game(rules + "\nnote tea" * 20)
    assert not has_fortunes(table.game, table.ledger)


def test_the_last_player_left_wins_though_in_debt():
    assert sum(
        chances(classic("Ann pays bank 5000\nBob pays bank 5000\nCy pays bank 5000")).values()
    ) == pytest.approx(1)
    table = classic("note tea\n" * 12 + "Ann has $0\nBob has $0\nBob has Boardwalk mortgaged")
    table("Cy resigns\nBob pays Ann 500\nBob bankrupt\n# now: Ann wins; Ann owes 20")
    assert at_once(following(table.game, table.ledger)).chart.lines["p1"][-1][1] == 100


def test_a_debtor_first_collects_what_others_can_pay():
    debts = ["Ann pays bank 1800", "Bob pays Ann 1600"]
    one, other = (
        chances(classic("\n".join(["Bob has Boardwalk, Park Place", *each]))) for each in (debts, debts[::-1])
    )
    assert one == other and one["Ann"] > 0.15


def test_equal_players_have_equal_chances_since_each_gets_every_set_of_dice():
    table = classic("note tea\n" * 13)
    assert [*chances(table).values()] == pytest.approx([1 / 3] * 3, abs=0.005)
    lines = at_once(following(table.game, table.ledger)).chart.lines
    assert all(abs(chance - 33) <= 1 for line in lines.values() for _, chance in line)


def test_the_speed_die_sends_a_player_on_to_the_next_rent():
    rest = ", ".join(deed.name for deed in classic().book.board.deeds if deed.colour != "orange")
    sold = f"Ann has {rest} mortgaged\nBob has {ORANGES} at 3 houses"
    assert keep(f"option speed-die on\n{sold}") > 1.3 * keep(sold)


def test_a_share_of_a_rent_is_not_paid_and_comes_in_from_the_others():
    lines = """option deals on
        Bob has Boardwalk, Park Place at 1 hotel
        Bob shares 100% of Boardwalk with Ann
        Bob shares 50% of Park Place with Ann"""
    tolls = dangers((table := classic(lines)).game, table.book, "p1").tolls
    assert "Boardwalk" not in tolls and tolls["Park Place"].amount == 750
    assert keep(lines) <= 750


def test_it_suggests_buying_the_last_of_a_group_with_most_of_the_cash():
    table = classic(
        "Ann has Kentucky, Indiana\nAnn has $710\nBob has Illinois, Reading\nCy has Boardwalk, Baltic"
    )
    [match] = at_once(matches(table.game, table.book, "p1"))
    assert match.groups == {"red"} and 240 < match.pays <= 710
