"""Renaming and removing a Triopoly deed by taps."""

from tests.playing import triopoly


def test_an_owned_deed_is_renamed_from_its_card(at):
    hand = at(triopoly("Ann buys Test Street")).tap("square:Test Street", "Sell or edit", "Edit the deed")
    hand.tap("Rename").fill("Name", "Best Street").tap("Enter")
    assert hand.prompt.title == "Best Street"
    assert hand.tap("player:Bob").room.said[-1] == "Bob pays Ann $20 for Best Street"
    assert "square:Test Street" not in hand.buttons()["tiles"]
    assert "square:Test Street" in hand.tap("undo", "undo").buttons()["tiles"]


def test_a_rename_keeps_the_figures_that_are_not_saved_yet(at):
    hand = at(triopoly("Ann buys Test Street")).tap("square:Test Street", "Sell or edit", "Edit the deed")
    hand.tap("Lease", 25, "Rename").fill("Name", "Best Street").tap("Enter", "Save the deed")
    assert hand.room.book.squares["Best Street"].rents == (25,)


def test_a_deed_is_removed_from_the_set(at):
    hand = at(triopoly()).tap("More", "The set of deeds", "Edit Test Street", "Remove", "Yes, remove it")
    assert "square:Test Street" not in hand.buttons()["tiles"]
    hand.draw((390, 664))


def test_a_waiting_trade_whose_deed_is_gone_does_not_block_the_next(at):
    hand = at(triopoly("Ann buys Test Street")).tap("Trade", "square:Test Street", "player:Bob", "Close")
    hand.room.elsewhere("rename deed Test Street to Best Street")
    hand.tap("Trade", "square:Best Street", "player:Bob", "Review", "Shake hands")
    assert hand.room.said[-1] == "Ann gives Bob Best Street"


def test_a_deed_can_be_sold_after_the_last_one_sold_was_renamed(at):
    hand = at(triopoly("Ann buys Test Street")).tap("square:Test Street", "Sell or edit", "Sell")
    hand.tap("player:Bob").room.elsewhere("rename deed Test Street to Best Street")
    assert hand.tap("square:Best Street", "Sell or edit", "Sell").prompt.title == "Sell Best Street"


def test_a_card_closes_when_its_deed_is_renamed_elsewhere(at):
    hand = at(triopoly("Ann buys Test Street")).tap("square:Test Street")
    hand.room.elsewhere("rename deed Test Street to Best Street")
    assert hand.prompt is None
