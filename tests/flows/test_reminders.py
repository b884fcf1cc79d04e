"""A reminder stays until what it asks for is done, or it is dismissed."""

import pytest

from tests.playing import check_round_trips, classic, fortnite, triopoly
from tests.screens.hands import Hand

AUCTION, STORM = "Notice: Auction them", "Notice: Draw a Storm card"
TWO_LEAVE = "Cy has Baltic, Boardwalk\nDi has Reading\nCy resigns\n" + "Ann passes GO\n" * 70 + "Di resigns\n"


def notices(hand):
    """As a device that has just been opened shows them."""
    return [(look.label, look.hint) for look in Hand(hand.room).wall.state.notices.value]


def after_two_leave(at, lines=""):
    return at(classic(TWO_LEAVE + lines, players="Ann, Bob, Cy, Di"))


@pytest.mark.parametrize(
    ("since", "left"),
    [
        ("", "3 deeds"),
        ("Ann passes GO\n" * 70, "3 deeds"),
        ("Ann buys Baltic", "2 deeds"),
        ("Ann buys Baltic\nundo", "3 deeds"),
        ("Ann buys Baltic\nbank has Baltic", "2 deeds"),
        ("undo", "2 deeds"),
        ("bank keeps Baltic, Reading", "1 deed"),
    ],
)
def test_every_leavers_deeds_wait_for_their_auction(at, since, left):
    assert notices(after_two_leave(at, since)) == [("Auction them", f"{left} came back to the bank")]


def test_a_deed_with_no_bid_is_not_brought_up_again(at):
    hand = after_two_leave(at).tap(AUCTION, "No bid", 5, "player:Ann", "Close", AUCTION)
    assert hand.prompt.title == "Auction: Reading Railroad"
    assert hand.tap("No bid").prompt is None
    assert notices(hand) == []


def test_a_deed_that_was_sold_meanwhile_is_passed_over(at):
    hand = after_two_leave(at).tap(AUCTION)
    hand.room.elsewhere("Ann buys Baltic")
    assert hand.tap("No bid").prompt.title == "Auction: Boardwalk"


def test_the_auction_is_dismissed_until_somebody_else_leaves(at):
    hand = at(classic("Bob has Short Line\n" + TWO_LEAVE, players="Ann, Bob, Cy, Di, Ed"))
    assert notices(hand.tap(AUCTION, "Dismiss")) == []
    assert notices(hand.tap("undo")) == [("Auction them", "3 deeds came back to the bank")]
    hand.tap("Redo").room.elsewhere("Bob resigns")
    assert notices(hand) == [("Auction them", "1 deed came back to the bank")]
    check_round_trips(hand.room.table.ledger)


def test_the_bank_keeps_only_its_own():
    classic("Ann buys Baltic\nbank keeps Baltic  # => never: belongs to Ann")


def test_a_deed_that_waits_may_be_renamed_or_removed(at):
    lines = "Cy has Test Street, Mock Boulevard\nCy resigns\nremove deed Mock\nrename deed Test to Best"
    hand = at(triopoly(lines)).tap(AUCTION)
    assert hand.prompt.title == "Auction: Best"
    hand.tap("No bid").room.elsewhere("rename deed Best to Rest")
    assert notices(hand) == []


@pytest.mark.parametrize(
    ("lines", "due"),
    [
        ("Ann passes GO\n" + "Bob bandages\n" * 9, 1),
        ("Ann passes GO\nBob jailed\nCy lands Go To Jail", 3),
        ("Ann loses 3\nAnn lands GO\nplan Bob bandages; Bob passes GO", 2),
        ("Ann passes GO\nBob jailed\nstorm takes Loot Lake", 1),
        ("storm takes Loot Lake\nAnn passes GO", 1),
        ("Ann passes GO\nstorm takes Loot Lake\nundo", 1),
        ("Ann bandages\ncorrect 1 Ann passes GO", 1),
        ("Ann passes GO\nstorm takes Loot Lake\ncorrect 1 Bob passes GO", 0),
        ("Ann passes GO\nstorm takes Loot Lake\ncorrect 2 storm takes Jail", 0),
        ("Ann passes GO\nvoid 1", 0),
        ("Ann passes GO\nend", 0),
        ('rename Cy to "x. Draw a Storm card"\nAnn has Loot Lake\nAnn lands Spike Trap 1', 0),
    ],
)
def test_a_storm_card_is_due_for_each_go_and_each_jailing(at, lines, due):
    hint = "then tap the space that it takes" if due == 1 else f"{due} are due"
    shown = [shown for label, shown in notices(at(fortnite(lines))) if label == "Draw a Storm card"]
    assert shown == [hint] * bool(due)


def test_landing_on_go_in_full_health_brings_the_reminder_too(at):
    assert STORM in at(fortnite()).tap("square:GO", "player:Ann").buttons()["notices"]


def test_storm_cards_are_dismissed_one_at_a_time_or_all_at_once(at):
    hand = at(fortnite("Ann passes GO\n" * 4)).tap(STORM, "Dismiss")
    assert notices(hand) == [("Draw a Storm card", "3 are due")]
    assert notices(hand.tap(STORM, "Dismiss all")) == []
    assert len(notices(hand.tap("GO: Bob"))) == 1
    check_round_trips(hand.room.table.ledger)
