"""What keeps a slip of the finger, or a second device, from entering the wrong thing."""

from unittest.mock import patch

import pytest

from screens.flows.rent import RentCard
from tests.playing import classic
from tests.screens.hands import Hand

RENT = "Bob pays Ann $50 for Boardwalk"


@pytest.fixture
def hand(at):
    return at(classic("Ann has Boardwalk\nCy has Baltic, Park Place"))


def test_looking_enters_nothing_and_two_taps_pay(hand):
    assert hand.tap("square:Boardwalk").prompt.figure == "$50"
    assert hand.room.said == []
    assert hand.tap("player:Bob").prompt is None
    assert hand.room.said == [RENT]


def test_a_double_tap_pays_once_and_opens_no_sheet(hand):
    hand.tap("square:Boardwalk", "player:Bob").tap("player:Bob", after=0.2)
    assert (hand.room.said, hand.prompt) == ([RENT], None)
    assert hand.tap("player:Bob").prompt.title == "Bob"


def test_the_same_rent_can_be_paid_twice_in_quick_succession(hand):
    hand.tap(*["square:Boardwalk", "player:Bob"] * 2, after=0.2)
    assert hand.room.said == [RENT] * 2


def test_a_one_tap_button_ignores_a_bounce_but_not_a_second_lap(hand):
    hand.tap("GO: Ann", "GO: Ann", "GO: Bob", after=0.3)
    assert len(hand.room.said) == 2
    assert len(hand.tap("GO: Bob").room.said) == 3


def test_a_double_tap_on_undo_takes_back_one_entry(hand):
    hand.tap("GO: Ann", "GO: Bob", "undo").tap("undo", after=0.2)
    assert [hand.room.book.balance(player, "USD") for player in ("p1", "p2")] == [1700, 1500]


def test_a_look_up_lapses_after_15_seconds(hand):
    hand.tap("square:Boardwalk").room.clock.wait(14)
    assert hand.prompt.title == "Boardwalk"
    assert hand.tap("player:Bob", after=1.5).prompt.title == "Bob"
    assert hand.room.said == []


def test_a_rent_that_changed_under_the_finger_is_not_paid_until_it_has_been_seen(hand):
    hand.tap("square:Boardwalk").room.elsewhere("Ann has Park Place")
    hand.tap("player:Bob", after=0.3)
    assert "has just changed" in hand.text and "$100" in hand.text
    assert hand.tap("Back").caption("Bob") == "pays 100"
    assert hand.tap("player:Bob").room.said[1:] == ["Bob pays Ann $100 for Boardwalk"]


@pytest.mark.parametrize(("deed", "meanwhile"), [("Boardwalk", "bank has"), ("Short Line", "Cy buys")])
@pytest.mark.parametrize("heard_after", [0, 0.3])
def test_a_rent_never_turns_into_a_purchase_under_the_finger_nor_the_reverse(
    hand, deed, meanwhile, heard_after
):
    hand.tap(f"square:{deed}").room.elsewhere(f"{meanwhile} {deed}", then=heard_after)
    assert "Not entered" in hand.tap("player:Bob", after=0).text
    assert len(hand.room.said) == 1


def test_the_same_rent_from_two_devices_is_asked_about(hand):
    phone = Hand(hand.room, seat="p2").tap("Close")
    hand.tap("square:Boardwalk")
    phone.tap("square:Boardwalk", "player:Bob")
    assert "by Bob's phone" in hand.tap("player:Bob").text
    assert hand.tap("Once is enough").room.said == [RENT]
    assert hand.tap("square:Boardwalk", "player:Bob", "Enter it again").room.said == [RENT] * 2


@pytest.mark.parametrize("apart", [0, 0.5])
def test_two_undos_at_once_take_back_one_entry(hand, apart):
    laptop = Hand(hand.room)
    hand.tap("GO: Ann", "GO: Bob", "undo")
    assert "has just changed" in laptop.tap("undo", after=apart).text
    assert hand.room.book.balance("p1", "USD") == 1700
    assert laptop.tap("undo").room.book.balance("p1", "USD") == 1500


def test_a_trade_outlasts_a_rent_and_a_reconnection(hand):
    hand.tap("Trade", "square:Park Place", "player:Ann", "player:Ann", 400, "player:Cy", "Put aside")
    hand.tap("square:Boardwalk", "player:Bob").leave()
    woken = Hand(hand.room).tap("Notice: A trade is waiting", "Review", "Shake hands")
    assert (hand.room.book.deeds["Park Place"].owner, hand.room.book.balance("p3", "USD")) == ("p1", 1900)
    assert woken.buttons()["notices"] == {}


def test_a_trade_with_nothing_left_in_it_is_not_waiting(hand):
    hand.tap("Trade", "square:Baltic Avenue", "square:Baltic Avenue", "Close")
    assert hand.buttons()["notices"] == {}
    hand.tap("Trade", "square:Baltic Avenue", "player:Ann", "Review", "Remove Baltic Avenue")
    assert hand.tap("square:Boardwalk").prompt.picked == {"Boardwalk"}


def test_a_sale_that_grows_into_a_trade_joins_the_one_that_is_waiting(hand):
    hand.tap("Trade", "square:Baltic Avenue", "player:Ann", "Put aside")
    hand.tap("square:Boardwalk", "Sell", "A bigger trade", "player:Cy", "Review")
    sides = hand.prompt.pictures[-1]
    gets = {side.look.name: [thing.title for thing in side.things] for side in sides.sides}
    assert (gets["Ann"], gets["Cy"]) == (["Baltic Avenue"], ["Boardwalk"])


def test_a_prompt_closes_when_another_device_takes_its_subject_away(hand):
    hand.tap("square:Boardwalk", "Sell").room.elsewhere("bank has Boardwalk")
    assert hand.prompt is None


def test_a_broken_rule_can_be_recorded_anyway(at):
    hand = at(classic("Ann has Boardwalk, Park Place"))
    hand.tap("square:Boardwalk", "Build on Boardwalk", "Build on Boardwalk")
    assert hand.prompt.title == "Not entered" and "Park Place" in hand.text
    assert hand.tap("Record anyway").room.book.deeds["Boardwalk"].level == 2


def test_a_phone_sees_which_taps_are_not_its_own(hand):
    phone = Hand(hand.room, seat="p2").tap("Close", "square:Boardwalk")
    assert [phone.caption(name) for name in ("Bob", "Cy")] == ["pays 50", "may not"]
    assert "acts only for Bob" in phone.tap("player:Cy").text
    assert hand.room.said == []


def test_a_failed_save_is_told_and_the_book_does_not_move(hand, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        assert "No space left" in hand.tap("square:Boardwalk", "player:Bob").text
    assert hand.room.said == []
    assert hand.tap("Back", "player:Bob").room.said == [RENT]


def test_a_tap_just_after_a_latecomer_joined_elsewhere_shows_them(hand):
    hand.room.elsewhere("Di joins", then=0)
    assert "player:Di" in hand.tap("History", after=0).buttons()["players"]


def test_what_is_typed_is_entered_as_a_file_of_calls_would_hold_it(hand):
    hand.tap("More", "A latecomer").fill("Name", " Mary \t Lou ").tap("Enter")
    assert hand.room.table.ledger.entries[-1].call.name == "Mary Lou"


def test_a_second_entry_from_elsewhere_does_not_hide_the_first(hand):
    hand.tap("square:Boardwalk").room.elsewhere("Ann has Park Place")
    hand.room.elsewhere("Cy passes GO")
    assert "has just changed" in hand.tap("player:Bob", after=0.1).text
    assert len(hand.room.said) == 2


def test_a_button_that_said_short_does_not_suddenly_buy(hand):
    hand.room.elsewhere("Bob has 10")
    assert hand.tap("square:Short Line").caption("Bob") == "short by $190"
    hand.room.elsewhere("Bob passes GO")
    assert "has just changed" in hand.tap("player:Bob", after=0.1).text
    assert "Short Line" not in hand.room.book.deeds


def test_free_never_jails(hand):
    free = hand.tap("Jail: Bob").buttons()["beside"]["Free: Bob"]
    hand.room.clock.wait(2)
    hand.room.elsewhere("Bob freed by doubles")
    hand.room.run(free())
    assert not hand.room.book.jail


def test_a_confirmed_duplicate_pays_only_what_was_shown(hand):
    hand.tap("square:Boardwalk").room.elsewhere("Bob lands Boardwalk")
    hand.tap("player:Bob").room.elsewhere("Ann has Park Place")
    assert "has just changed" in hand.tap("Enter it again").text
    assert hand.room.said.count(RENT) == 1 and len(hand.room.said) == 2


def test_two_redos_at_once_restore_one_entry(hand):
    hand.tap("GO: Ann", "GO: Bob", "undo", "undo").room.clock.wait(2)
    hand.room.elsewhere("redo")
    assert "has just changed" in hand.tap("Redo", after=0.1).text
    assert hand.room.book.balance("p2", "USD") == 1500


def test_an_offer_to_sell_lapses(hand):
    assert hand.tap("square:Boardwalk", "Sell").tap("player:Bob", after=16).prompt.title == "Bob"
    assert hand.room.said == []


def test_a_trade_done_at_one_device_leaves_the_other(hand):
    hand.tap("Trade", "player:Ann", 50, "player:Bob", "Review")
    other = Hand(hand.room).tap("Trade", "Review")
    hand.tap("Shake hands").room.clock.wait(1)
    assert (other.prompt, other.wall.presenter.scene.trade) == (None, None)


@pytest.mark.parametrize(
    "taps",
    [
        ["Pay", 70, "Unpaid", "player:Bob", "Several", "player:Ann", "Enter"],
        ["Pay", 70, "Unpaid", "Several pay", "player:Ann", "player:Bob", "Enter"],
        ["Income Tax", "Unpaid", "Other amount", 70, "player:Bob"],
        ["Card", "Pay $50", "Unpaid", "player:Bob"],
    ],
)
def test_unpaid_is_kept_to_the_end_of_any_payment(at, taps):
    hand = at(classic("option money paper")).tap(*taps)
    assert hand.room.book.owes("p2") and hand.room.book.balance("p2", "USD") == 1500


def test_a_waived_rent_shows_in_the_history(hand):
    assert "the rent is waived" in hand.tap("square:Boardwalk", "Waive", "player:Bob", "History").text


def test_the_pot_can_be_stated(at):
    hand = at(classic("option free-parking-pot on")).tap("More", "How things stand", "The pot", 325, "Enter")
    assert hand.room.book.balance("pot", "USD") == 325


def test_repairs_take_any_rates(at):
    hand = at(classic("Ann has Boardwalk at 1 hotel\nAnn has Park Place at 4 houses"))
    hand.tap("Card", "Other repairs", 30, "Enter", 90, "Enter", "player:Ann")
    assert hand.room.said == ["Ann pays $210 for repairs to 4 houses and 1 hotel"]


def test_a_card_opened_during_a_slow_save_stays_open(hand):
    async def flush():
        await hand.wall.tap_tile("Baltic Avenue")

    hand.tap("square:Boardwalk").room.table.store._flush = flush
    assert hand.tap("player:Bob").prompt.title == "Baltic Avenue"
    assert hand.room.said == [RENT]


def test_a_card_does_not_outlast_its_game(hand):
    table = hand.tap("square:Boardwalk").room.table
    hand.room.run(table.delete(table.game_id, Hand(hand.room).window.device))
    hand.room.clock.wait(60)
    assert hand.window.game_id.value is None


def test_a_players_sheet_closes_when_their_joining_is_undone(at):
    hand = at(classic("Di joins")).tap("player:Di")
    hand.room.elsewhere("undo")
    assert hand.prompt is None


def test_a_bug_in_a_flow_is_not_taken_for_a_lost_subject(hand):
    with patch.object(RentCard, "view", side_effect=KeyError), pytest.raises(KeyError):
        hand.tap("square:Boardwalk")
