"""Packing a game away, and laying it out again."""

import asyncio
from unittest.mock import patch

import pytest

from companion.audit import audit
from companion.refusal import Refusal
from tests.playing import check_round_trips, classic, double_board, fortnite, quadopoly, triopoly
from tests.screens.hands import Hand

ANN, BOB = "Where Ann's token stands", "Where Bob's token stands"
HOUR = 3600


def opened(hand):
    return hand.tap("More", "Pack away")


def places(hand):
    """What another device finds in the fields."""
    return [field.value for field in opened(Hand(hand.room)).prompt.all_fields]


@pytest.mark.parametrize("game", [classic, quadopoly, double_board, triopoly, fortnite])
@pytest.mark.parametrize(
    "leave",
    [
        lambda hand: hand.tap("Close"),
        lambda hand: hand.wall.back(),
        lambda hand: hand.tap("History"),
        lambda hand: hand.tap("Trade"),
        lambda hand: hand.tap("player:Cy"),
        lambda hand: hand.window.on_leave(),
        lambda hand: hand.leave(),
        lambda hand: hand.tap("Note the tokens", "Close"),
    ],
)
def test_typed_places_are_kept_however_the_sheet_is_left(at, game, leave):
    hand = opened(at(game())).fill(ANN, 'the "far" side; late').fill(BOB, "Jail")
    leave(hand)
    hand.room.run(asyncio.sleep(0))
    assert hand.room.said == ['The game is packed away, with Ann on the "far" side; late and Bob on Jail']
    assert places(hand) == ['the "far" side; late', "Jail", ""]
    check_round_trips(hand.room.table.ledger)
    assert audit(hand.room.table.ledger).as_json()["ok"]


def test_a_device_that_has_gone_is_not_drawn_again(at):
    hand = opened(at(classic())).fill(ANN, "GO")
    hand.leave()
    hand.room.run(asyncio.sleep(0))
    assert hand.room.said and hand.wall.state.ticker.value.undoes == ""


def test_a_look_at_the_sheet_enters_nothing(at):
    assert opened(at(classic())).tap("Close").room.said == []


def test_one_place_is_changed_or_cleared_and_the_others_stay(at):
    hand = opened(at(classic())).fill(ANN, "GO").fill(BOB, "Jail").tap("Close")
    assert places(opened(hand).fill(BOB, "Baltic").tap("Close")) == ["GO", "Baltic", ""]
    assert places(opened(hand).fill(ANN, " ").tap("Close")) == ["", "Baltic", ""]
    check_round_trips(hand.room.table.ledger)


@pytest.mark.parametrize(
    ("since", "hold"),
    [
        ("Bob passes GO", False),
        ("Bob passes GO\ncorrect 3 Cy passes GO", False),
        ("Bob passes GO\nundo", True),
        ("correct 1 Bob buys Baltic", True),
        ("note tea\n" * 60 + "option go-bonus 5\ncount Ann 5\nBob passes GO late", True),
    ],
)
@pytest.mark.parametrize("noted", ['pack away Ann stands on "Pall Mall"', "note Tokens: Ann on Pall Mall"])
def test_places_hold_until_play_goes_on(at, noted, since, hold):
    hand = opened(at(classic(f"Ann buys Baltic\n{noted}\n{since}"))).tap("Save this sheet")
    assert ("Ann on Pall Mall" in hand.text) is hold
    assert ("Ann on Pall Mall" in hand.window.saved["packed.txt"].decode()) is hold
    assert ("Play has gone on" in hand.text) is not hold


def test_places_that_cannot_be_saved_are_still_in_their_fields(at):
    hand = opened(at(classic())).fill(ANN, "GO")
    with patch.object(hand.room.table, "submit", side_effect=Refusal("The disk is full.")):
        assert "The disk is full." in hand.tap("Close").text
        assert hand.tap("Back").wall.navigator.typed == {ANN: "GO"}
        assert hand.tap("Close", "Close").prompt is None


def test_places_never_go_into_another_game(at):
    hand = opened(at(classic())).fill(ANN, "GO")
    hand.room.run(hand.room.table.start(classic().ledger, Hand(hand.room).window.device))
    assert hand.tap("History").room.said == []


def test_what_is_no_place_is_refused():
    classic(f"""
        pack away Ann passes GO             # => never: only where the tokens stand
        Ann stands on {"x" * 81}            # => never: at most 80 characters
        Cy resigns
        pack away Cy stands on GO           # => never: out of the game
    """)


@pytest.mark.parametrize(
    ("table", "lines", "needed"),
    [
        (fortnite, "storm takes Loot Lake\nstorm takes Jail", ["The Storm covers", "Jail", "Loot Lake"]),
        (double_board, "Cy jailed London", ["in jail in London"]),
        (classic, "option free-parking-pot on\nAnn pays pot 75", ["Pot $75"]),
        (classic, "Ann pays Bob 9000", ["owes Bob $9,000"]),
        (triopoly, "Ann lands Shopping Spree", ["Lottery $100"]),
    ],
)
def test_the_sheet_holds_all_that_lies_on_the_table(at, table, lines, needed):
    hand = opened(at(table(lines))).tap("Save this sheet")
    for text in (hand.text, hand.window.saved["packed.txt"].decode()):
        assert [words for words in needed if words not in text] == []


def test_the_clock_stands_while_the_game_is_packed_away(at):
    hand = at(triopoly("option minutes 60"))

    def after(seconds):
        hand.room.clock.now += seconds
        hand.wall._tick()
        return hand.wall.state.gauges.value[-1].hint

    assert after(600) == "50 min left"
    opened(hand)
    assert after(24 * HOUR) == "50 min left, paused"
    assert "Notice: Time is up" not in hand.fill(ANN, "Lottery").tap("Close").buttons()["notices"]
    after(HOUR)
    hand.tap("Pay Day 1: Ann")
    assert after(600) == "40 min left"
    opened(hand).tap("Close")
    after(HOUR)
    hand.tap("Pay Day 1: Bob")
    assert after(HOUR) == "0 min left"
