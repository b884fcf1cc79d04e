"""A phone is not led through a form only to be refused at its end."""

import pytest

from companion.seats import EVERYTHING, LOOK, OWN_SEAT, Device
from tests.playing import classic, triopoly
from tests.screens.hands import Hand

BOX = "A square, or a whole call"


def phone(hand, may=OWN_SEAT, seat="p1"):
    hand.room.run(hand.room.table.let_phones(may, Device("bank")))
    return Hand(hand.room, seat)


def test_more_holds_only_what_the_phone_may_do(at):
    def offered(hand):
        return {"A note", "House rules", "A latecomer", "How things stand", "Pack away", "End the game"} & {
            *hand.tap("More").buttons()["choices"]
        }

    bank = at(classic())
    assert offered(phone(bank)) == {"A note"}
    assert offered(phone(bank, LOOK)) == offered(phone(bank, seat="none")) == set()
    assert len(offered(phone(bank, EVERYTHING))) == len(offered(bank)) == 6


def test_the_quick_actions_and_notices_follow_what_phones_may(at):
    bank = at(triopoly("Cy has Test Street\nCy resigns"))
    hand = phone(bank)
    assert [*hand.buttons()["actions"]] == ["Shopping Spree", "Lottery", "Stocks", "Gamble", "Pay"]
    assert hand.buttons()["notices"] == {}
    hand.tap("Stocks", 5)
    phone(bank, LOOK).room.clock.wait(1)
    assert "can only look" in hand.text and hand.buttons()["actions"] == {}
    hand.tap("Close").draw((390, 664))


def test_another_players_form_is_refused_at_its_first_tap(at):
    hand = phone(at(classic("Bob jailed")))
    assert "acts only for Ann" in hand.tap("Free: Bob").text
    assert hand.tap("Close", "Pay", 5).caption("Bob") == "may not"


@pytest.mark.parametrize(
    ("may", "typed", "told"),
    [
        (OWN_SEAT, "Bob passes GO", "acts only for Ann"),
        (OWN_SEAT, "Ann collects 5000", "at most $200"),
        (OWN_SEAT, "Ann passes GO", "Ann passes GO and collects"),
        (LOOK, "Ann passes GO", "can only look"),
        (LOOK, "boardw", "Enter shows it"),
    ],
)
def test_the_search_box_says_no_as_the_call_is_typed(at, may, typed, told):
    hand = phone(at(classic()), may).tap("Search").fill(BOX, typed)
    assert told in hand.prompt.lines[0]
    assert bool(hand.prompt.enter.action) is told.startswith(("Ann", "Enter"))
