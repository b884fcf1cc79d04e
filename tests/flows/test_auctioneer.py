"""Bidding at the tablet and on phones, a leaver's deeds in lots, and the bank's last pieces."""

import pytest

from companion.audit import audit
from companion.seats import LOOK, Device
from tests.playing import check_round_trips, classic, double_board, quadopoly
from tests.screens.hands import Hand


def rostrum(hand):
    shown = hand.prompt.pictures[0]
    return shown.bidder and shown.bidder.name, shown.bid, shown.call


def test_taps_raise_the_countdown_runs_and_only_the_hammer_enters_anything(at):
    hand = at(classic()).tap("square:Boardwalk", "Auction", "player:Ann", "+$100", "player:Bob")
    assert rostrum(hand) == ("Bob", "$110", "Any more?")
    assert (hand.caption("Ann"), hand.caption("Bob")) == ("bids 210", "leads")
    for call in ("Going once…", "Going twice…", "Gone!", "Gone!"):
        hand.room.clock.wait(3.01)
        assert rostrum(hand)[2] == call
    assert rostrum(hand.tap("player:Cy", "Take a bid back"))[:2] == ("Bob", "$110")
    assert hand.room.said == []
    assert hand.tap("Sold").room.said == ["Bob buys Boardwalk for $110"]
    assert (hand.prompt, hand.room.table.saleroom.lot) == (None, None)


def test_typing_the_result_takes_no_more_taps(at):
    hand = at(classic()).tap("square:Boardwalk", "Auction", 250, "player:Cy")
    assert hand.room.said == ["Cy buys Boardwalk for $250"]


@pytest.mark.parametrize(
    ("owns", "told"), [("Cy has Baltic", "would first have to raise $5"), ("", "comes to only $15")]
)
def test_nobody_bids_beyond_their_cash_unawares(at, owns, told):
    hand = at(classic(f"Cy has $15\n{owns}")).tap("square:Boardwalk", "Auction", "player:Ann")
    assert hand.caption("Cy") == "short by 5"
    assert told in hand.tap("player:Cy").text
    assert rostrum(hand.tap("Do not bid"))[0] == "Ann"
    assert rostrum(hand.tap("player:Cy", "Bid anyway"))[:2] == ("Cy", "$20")


def test_seated_phones_turn_to_the_auction_bid_for_themselves_and_turn_back(at):
    tablet = at(classic())
    ann, bob = Hand(tablet.room, "p1"), Hand(tablet.room, "p2")
    tablet.tap("square:Boardwalk", "Auction", "Open to all")
    ann.tap("Bid $10")
    bob.tap("Bid $20")
    assert "Sold" not in bob.buttons()["choices"]
    ann.tap("Bid $30", after=0.2)
    assert (ann.tip, rostrum(tablet)[0]) == ("Another bid came first. Look again.", "Bob")
    tablet.room.clock.wait(10)
    assert "You cannot bid now" in ann.text
    tablet.tap("Sold").room.clock.wait(1)
    assert (tablet.room.said, ann.prompt.title) == (["Bob buys Boardwalk for $20"], "Ann")


def test_a_phone_that_only_looks_cannot_bid(at):
    tablet = at(classic())
    tablet.room.run(tablet.room.table.let_phones(LOOK, Device("bank")))
    phone = Hand(tablet.room, "p1")
    tablet.tap("square:Boardwalk", "Auction", "Open to all").room.clock.wait(1)
    assert phone.prompt.title == "Auction: Boardwalk"
    assert not [name for name in phone.buttons()["choices"] if not name.startswith("+")]


def test_a_rent_may_come_between_two_bids(at):
    hand = at(classic("Ann has Baltic")).tap("square:Boardwalk", "Auction", "player:Ann", "Close")
    hand.tap("square:Baltic Avenue", "player:Bob", "Notice: An auction is on", "player:Cy", "Sold")
    assert hand.room.said[-1] == "Cy buys Boardwalk for $20"


def test_a_marker_opens_at_twice_the_price(at):
    hand = at(double_board("Ann marks Whitehall")).tap("square:Whitehall", "Auction")
    assert (hand.caption("Ann"), hand.caption("Bob")) == ("bids £280", "bids £290")


def leaver():
    table = quadopoly("Ann has $9000")
    return table(f"Cy has {', '.join(deed.name for deed in table.book.board.deeds[:26])}\nCy resigns")


def test_a_leavers_26_deeds_go_to_one_player_in_four_taps(at):
    hand = at(leaver()).tap("Notice: Auction them", "All", "List price", "player:Ann")
    deeds = hand.room.book.deeds_of("p1")
    assert (len(deeds), len(hand.room.said), hand.buttons()["notices"]) == (26, 1, {})
    assert hand.room.book.balance("p1", "USD") == 9000 - sum(deed.price for deed in deeds)
    assert hand.room.said[0].endswith("Reading Railroad A and 23 more for $4,940")
    check_round_trips(hand.room.table.ledger)
    assert audit(hand.room.table.ledger).ok


@pytest.mark.parametrize("bid", [2, 101, 1999])
def test_a_group_goes_for_one_bid_to_the_dollar_and_the_next_group_follows(at, bid):
    hand = at(leaver()).tap("Notice: Auction them", "By group", bid, "player:Bob")
    assert [deed.name for deed in hand.room.book.deeds_of("p2")] == [
        "Mediterranean Avenue A",
        "Baltic Avenue A",
    ]
    assert hand.room.book.balance("p2", "USD") == 3000 - bid
    assert hand.prompt.title == "Auction: Railroad A, 4 deeds"


def test_in_a_shortage_the_stock_says_who_could_build_and_auctions_the_last_house(at):
    hand = at(classic("option houses 1\nAnn has Boardwalk, Park Place\nBob has Baltic, Mediterranean"))
    houses, hotels = hand.tap("Houses").prompt.pictures[0].shelves
    assert houses.verdict == "A shortage: there is room for 16 houses."
    assert ([each.look.name for each in houses.builders], hotels.builders) == (["Ann", "Bob"], [])
    assert hand.tap("Auction a house").caption("Cy") == "cannot build"
    assert (hand.caption("Ann"), hand.caption("Bob")) == ("bids 200", "bids 50")
    hand.tap("player:Ann", "+$50", "player:Bob", "Sold", "Baltic Avenue")
    assert hand.room.said == ["Bob builds a house on Baltic Avenue for $250"]
    assert "none is left" in hand.text


def bid_on(at, lines=""):
    return at(classic(lines)).tap("square:Boardwalk", "Auction", "player:Ann", "player:Bob")


def test_a_bid_taken_back_starts_the_count_again(at):
    hand = bid_on(at).tap("Take a bid back", after=8)
    assert rostrum(hand) == ("Ann", "$10", "Any more?")


def test_a_phone_cannot_bid_past_the_count_by_way_of_the_warning(at):
    tablet = at(classic("Cy has $5"))
    phone = Hand(tablet.room, "p3")
    tablet.tap("square:Boardwalk", "Auction", "player:Ann")
    assert "The count has ended" in phone.tap("Bid $20").tap("Bid anyway", after=30).tip


def test_a_second_auction_waits_for_the_first(at):
    hand = bid_on(at).tap("Close", "square:Baltic Avenue", "Auction", "player:Cy")
    assert hand.tip == "Another auction is on. Finish it, or call it off."
    assert [bid.amount for bid in hand.room.table.saleroom.bids] == [10, 20]


def test_the_auction_follows_the_book(at):
    hand = bid_on(at)
    hand.room.elsewhere("Bob resigns")
    assert rostrum(hand)[0] == "Ann"
    hand.room.elsewhere("Cy buys Boardwalk")
    assert hand.prompt is None
    hand.tap("square:Baltic Avenue", "Auction").room.elsewhere("Cy buys Baltic")
    assert hand.tap("player:Ann").tip == "That is not for sale now."


def test_the_last_houses_auction_ends_when_it_is_built_anyway(at):
    hand = at(classic("option houses 1\nAnn has Boardwalk, Park Place\nBob has Baltic, Mediterranean"))
    hand.tap("Houses", "Auction a house", "player:Ann").room.elsewhere("Bob builds Baltic")
    assert hand.room.table.saleroom.lot is None


def test_another_bid_may_come_from_the_leader_but_never_be_too_low(at):
    hand = bid_on(at).tap("Other bid", 15)
    assert hand.caption("Cy") == "at least 21"
    assert rostrum(hand.tap(333, "player:Bob"))[:2] == ("Bob", "$333")


def test_a_deed_at_auction_is_not_offered_at_list_price(at):
    hand = bid_on(at).tap("Close", "square:Boardwalk")
    assert ("Bob leads at $20." in hand.text, hand.prompt.who) == (True, None)
    assert rostrum(hand.tap("Go to the auction"))[0] == "Bob"


def test_a_phones_warning_ends_with_the_auction(at):
    tablet = at(classic("Cy has $5"))
    phone = Hand(tablet.room, "p3")
    tablet.tap("square:Boardwalk", "Auction", "player:Ann")
    phone.tap("Bid $20")
    tablet.tap("Sold").room.clock.wait(1)
    assert phone.prompt.title == "Cy"
