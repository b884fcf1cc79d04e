"""A paper game asks for its till count."""

from screens import routes
from tests.playing import classic
from tests.screens.hands import Hand

NOTICE = "Notice: Count the till"


def test_it_leads_to_the_count_and_goes_once_that_is_made(at):
    hand = at(classic("option money paper"))
    assert hand.tap(NOTICE).window.went == [routes.TILL]
    assert NOTICE not in Hand(hand.room, seat="p1").buttons()["notices"]
    hand.room.elsewhere("count till 9000")
    assert NOTICE not in hand.buttons()["notices"]


def test_play_can_begin_without_it(at):
    hand = at(classic("option money paper")).tap("square:Boardwalk", "player:Ann")
    assert hand.room.said == ["Ann buys Boardwalk for $400"]
