"""Boxes, scales and variants on the wall."""

from functools import reduce

import pytest

from companion.ledger.money import Notation
from screens.flows.setup import PRESETS, Setup
from screens.pad import keyed
from tests.playing import classic, quadopoly
from tests.screens.hands import Hand, room_with

MIXED = "option edition-b london\noption edition-c germany\noption edition-d france\n"
DEARER = "option edition-b dear.csv\n" + "".join(
    f'box "dear.csv" {row}\n'
    for row in ["salary, 300", "fine, 70", "luxury_tax, 75", "name", *(f"Deed{n}" for n in range(28))]
)


@pytest.mark.parametrize(
    ("keys", "amount"),
    [
        ("2 5 0 k", 250_000),
        ("1 . 5 M", 1_500_000),
        ("1 . 9 2 5", 1_925_000),
        ("1 . 0 5 M", 1_050_000),
        ("1 . 00 5", 1_005_000),
        ("2 . 5 k", 2_500),
        (". 2 5", 250_000),
        ("1 5 M Delete", 15),
        ("1 . 5 Delete 2", 1_200_000),
        ("3 k k 7", 3_000),
        ("M", None),
        ("9 9 000 000 M", 99_000_000),
    ],
)
def test_the_pad_in_millions(keys, amount):
    assert reduce(lambda typed, key: keyed(typed, key, Notation(scale=10_000)), keys.split(), None) == amount


def test_a_plain_game_has_no_k():
    assert keyed(5, "k", Notation()) == 5


def test_a_rent_on_the_wrong_board_is_mended_across_editions(at):
    hand = at(quadopoly(f"{MIXED}Ann has Mayfair B\nCy has Schlossallee C, Parkstraße C"))
    hand.tap("square:Mayfair B", "player:Bob", "History", "Mend entry 3", "C", "Correct it")
    assert hand.room.said[-1] == "Entry 3 is corrected: Bob pays Cy $100 for Schlossallee C"
    hand.draw((1024, 690))


def test_tiles_cards_and_buttons_count_in_millions(at):
    hand = at(
        classic("option edition germany\noption scale 10000\nAnn has Schlossallee, Parkstraße at 1 house")
    )
    assert hand.wall.state.tiles["Schlossallee"].value.tile.figure == "2M"
    assert "1,75M\xa0€" in hand.tap("square:Parkstraße").text and hand.caption("Bob") == "pays 1,75M"
    hand.tap("Close", "Card", "Collect 250k\xa0€", "player:Bob", "Luxury Tax")
    assert "Zusatzsteuer" in hand.text and hand.room.said == ["Bob collects 250k\xa0€ from the bank"]


def test_a_forgotten_k_is_asked_about(at):
    hand = at(classic("option scale 10000"))
    hand.tap("Pay", 50, "player:Ann", "player:Bob")
    assert "Only $50?" in hand.text and not hand.room.said
    assert hand.tap("Enter it").room.said == ["Ann pays Bob $50"]
    hand.tap("Pay", 5000, "player:Bob", "player:Cy")
    assert hand.room.said[1:] == ["Bob pays Cy $5k"]


def test_the_pad_for_a_repayment_says_what_is_lent(at):
    hand = at(classic("option deals on")).tap("More", "Deals", "Loan", 300)
    assert "Ann lends $300." in hand.tap("player:Ann", "player:Bob").text


def test_the_board_is_asked_for_only_where_the_boxes_differ(at):
    hand = at(quadopoly(DEARER)).tap("GO: Ann", "Board B", "Jail: Ann", "Board B", "Free: Ann", "Fine")
    hand.tap("Luxury Tax", "B", "player:Ann", "Income Tax", "player:Ann")
    assert hand.room.book.balance("p1", "USD") == 3000 + 300 - 70 - 75 - 200


def test_a_utility_takes_three_dice_with_the_speed_die(at):
    hand = at(classic("option speed-die on\nAnn has Water Works")).tap(
        "square:Water Works", "Roll 15", "player:Bob"
    )
    assert hand.room.said == ["Bob pays Ann $60 for Water Works"]


def test_a_row_of_hotels_follows_three_houses(at):
    hand = at(classic("option hotel-after 3\nAnn has Baltic Avenue, Mediterranean Avenue at 3 houses"))
    hand.tap("player:Ann", "Build a row on brown", "Sell a row from brown")
    assert hand.room.said == ["Ann builds brown to 1 hotel for $100", "Ann sells brown to 3 houses for $50"]


def test_deals_are_in_the_menu_once_they_are_on(at):
    hand = at(quadopoly("Ann has Boardwalk C"))
    assert "Deals" not in hand.tap("More").buttons()["choices"]
    hand.tap("House rules", "Immunity, shares and loans: On", "Close", "More", "Deals", "Immunity")
    hand.tap("square:Boardwalk C", "player:Bob", "square:Boardwalk C")
    assert hand.caption("Bob") == "pays nothing" and "Ann exempts Bob" in hand.text


def test_the_time_limit_ends_any_game(tmp_path):
    ledger = Setup("classic").toggling(PRESETS[2]).start(["Ann", "Bob"])
    with room_with(tmp_path, ledger) as room:
        hand = Hand(room).tap("Notice: Hand out the deeds")
        assert all(name in hand.text for name in room.book.deeds)
        hand.tap("Done", "GO: Bob")
        assert hand.wall.state.gauges.value[-1].hint == "90 min left" and not hand.buttons()["notices"]
        hand.tap("Notice: Time is up", after=91 * 60)
        assert room.said[-1] == "The table ends the game. Bob wins"
