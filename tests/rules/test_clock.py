"""The clock of play, a prisoner's missed rolls, and tokens."""

import pytest

from companion.rules.clock import seconds_played
from companion.rules.tokens import ALL_TOKENS, tokens_of
from companion.story.chart import Chart
from companion.story.moments import Moments
from companion.story.telling import telling
from companion.work import at_once
from tests.playing import check_round_trips, classic, double_board, quadopoly
from tests.screens.conftest import at

__all__ = ["at"]


def minutes(room):
    return seconds_played(room.table.ledger, room.clock()) // 60


def after(room, waited, line):
    room.clock.wait(60 * waited)
    room.elsewhere(line, then=0)


def test_dinner_is_not_counted_and_any_move_starts_the_clock_again(at):
    room = at(classic()).room
    after(room, 20, "pause")
    after(room, 45, "note pudding")
    assert minutes(room) == 20
    after(room, 5, "Ann passes GO")
    after(room, 10, "pause")
    after(room, 10, "play on")
    room.clock.wait(120)
    assert minutes(room) == 32
    check_round_trips(room.table.ledger)


def test_a_pause_that_is_undone_never_was(at):
    room = at(classic()).room
    after(room, 5, "pause")
    after(room, 10, "undo")
    assert minutes(room) == 15


@pytest.mark.parametrize(("rule", "played"), [("", 30), ("option minutes 2000", 30 + 720)])
def test_a_night_with_no_entry_is_a_break_unless_an_end_was_agreed(at, rule, played):
    room = at(classic(rule)).room
    after(room, 30, "Ann passes GO")
    after(room, 720, "Bob passes GO")
    assert minutes(room) == played


def test_the_clock_of_a_finished_game_stands_still(at):
    room = at(classic()).room
    after(room, 40, "end")
    after(room, 10, "note well played")
    assert minutes(room) == 40


def test_an_agreed_end_waits_for_a_pause(at):
    hand = at(classic("Ann passes GO")).tap("Clock", "End in 30 min", "Pause", "Close")
    hand.room.clock.wait(3000)
    assert [*hand.buttons()["notices"]] == ["Notice: The clock is paused"]
    hand.tap("Notice: The clock is paused").room.clock.wait(29 * 60)
    assert hand.buttons()["notices"] == {}
    hand.room.clock.wait(80)
    assert hand.tap("Notice: Time is up").room.book.is_over


def test_the_story_speaks_in_hours(at):
    room = at(classic("Ann has Boardwalk")).room
    for line in ("Ann passes GO", "Bob lands Boardwalk", "Cy resigns"):
        after(room, 50, line)
    story = at_once(telling(room.table.game, room.table.ledger))
    assert story.highlights == [("Largest rent: $50", "After 1:40 of play: Bob pays Ann $50 for Boardwalk.")]
    assert story.standings[-1].remark == "out after 2:30 of play"
    chart = Chart.of(story.worth["USD"], story.moments.is_timed)
    assert [*map(chart.moment, chart.moments.marks)] == ["0:00", "0:30", "1:00", "1:30", "2:00", "2:30"]


def test_a_game_from_a_file_of_calls_has_only_its_numbers():
    assert Moments(classic("Ann passes GO\nBob passes GO").ledger).words(2) == "at entry 2"


@pytest.mark.parametrize(("game", "jail"), [(classic, ""), (quadopoly, ""), (double_board, "London")])
def test_the_third_miss_brings_up_the_fine(at, game, jail):
    hand = at(game(f"Ann jailed {jail}"))
    for _ in range(2):
        assert hand.tap("Free: Ann", "Missed doubles").prompt is None
    assert "The fine is due" in hand.tap("Free: Ann", "Missed doubles").text
    assert hand.caption("Ann") == "fine is due"
    assert "fine and leaves jail" in hand.tap("Fine").room.said[-1]
    assert hand.room.book.misses == {}
    assert hand.tap("undo").room.book.misses == {"p1": 3}
    check_round_trips(hand.room.table.ledger)


def test_misses_belong_to_one_stay():
    table = classic("Ann jailed\nAnn misses doubles\nAnn freed by doubles\nAnn jailed")
    assert table.book.misses == {}
    table("Bob misses doubles  # => refused: not in jail\n" + "Ann misses doubles\n" * 3)
    table("Ann misses doubles  # => refused: three times")


def test_no_two_players_ever_have_one_token():
    table = classic("Ann picks the ship\nBob picks the hat\nDi joins\nDi picks the hat\nundo")
    assert tokens_of(table.book) == {"p1": "ship", "p2": "hat", "p3": "dog", "j3": "car"}
    table("Cy picks the teapot  # => refused: not a token")
    full = quadopoly("P1 picks the star", players=", ".join(f"P{n}" for n in range(1, 17)))
    assert sorted(tokens_of(full.book).values()) == sorted(ALL_TOKENS)
