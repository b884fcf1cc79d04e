"""What a tile's card says, and what the players' buttons say beneath it."""

import re

import pytest

from tests.playing import classic, double_board, fortnite, quadopoly, triopoly


def captions(hand):
    return [hand.caption(name) for name in hand.room.book.names.values()]


def test_the_buttons_say_what_a_tap_will_do(at):
    hand = at(quadopoly("Ann has Boardwalk A, Park Place A at 2 houses\nCy has $20"))
    assert captions(hand.tap("square:Boardwalk A")) == ["owner", "pays 600", "short by 580"]
    assert captions(hand.tap("square:Boardwalk B")) == ["buys 400", "buys 400", "short by $380"]
    assert captions(hand.tap("square:Boardwalk A", "Waive"))[1] == "pays nothing"
    assert captions(hand.tap("Waive", "player:Cy")) == ["", "", "owes $600"]


def test_where_the_app_keeps_no_money_the_button_still_shows_the_rent(at):
    hand = at(classic("option money deeds-only\nAnn has Boardwalk")).tap("square:Boardwalk")
    assert captions(hand) == ["owner", "pays 50", "pays 50"]


def test_a_jailed_owner_is_named_with_the_rent_forgone_and_can_be_freed_on_the_spot(at):
    hand = at(quadopoly("Ann has Boardwalk A")).tap("Jail: Ann", "square:Boardwalk A")
    assert hand.prompt.figure == "No rent"
    assert re.fullmatch(r"Ann is in jail since \d\d:\d\d; otherwise \$50", hand.prompt.lines[0])
    assert hand.tap("Doubles").prompt.figure == "$50"
    assert hand.tap("player:Bob").room.said[-1] == "Bob pays Ann $50 for Boardwalk A"


def test_a_mortgaged_deed_charges_nothing_and_is_lifted_from_its_card(at):
    hand = at(classic("Ann has Boardwalk mortgaged")).tap("square:Boardwalk")
    assert hand.prompt.lines == ["Mortgaged by Ann; otherwise $50"]
    assert hand.tap("Lift").room.book.balance("p1", "USD") == 1280


def test_a_utility_takes_three_taps_and_each_roll_shows_its_amount(at):
    hand = at(classic("Ann has Water Works")).tap("square:Water Works")
    assert {"2 8", "12 48"} <= set(hand.text.splitlines())
    assert hand.tap("player:Bob").room.said == []
    assert hand.tap("Roll 7", "player:Bob").room.said == ["Bob pays Ann $28 for Water Works"]
    assert hand.tap("square:Water Works", "By card", "Roll 7").caption("Bob") == "pays 70"


@pytest.mark.parametrize(
    ("table", "board", "chance", "leads"),
    [
        (classic, "", "First", ["Pennsylvania Railroad | does not", "Electric Company | does not"]),
        (
            classic,
            "",
            "Middle",
            ["B&O Railroad | does not", "Water Works | does not", "Charles Place | passes"],
        ),
        (
            classic,
            "",
            "Last",
            ["Reading Railroad | passes", "Electric Company | passes", "Boardwalk | does not"],
        ),
        (quadopoly, "B", "First", ["Reading Railroad C | passes", "Illinois Avenue B | does not"]),
        (quadopoly, "B", "Middle", ["B&O Railroad B | does not", "St. Charles Place C | passes"]),
        (quadopoly, "D", "Last", ["railroad: Reading Railroad A | passes", "Boardwalk D | does not"]),
        (double_board, "London", "Last", ["Pall Mall | passes GO twice", "Mayfair | does not"]),
    ],
)
def test_a_card_that_moves_a_token_says_where_to_and_whether_go_pays(at, table, board, chance, leads):
    hand = at(table()).tap("Card", "Move somewhere…", *[board] * bool(board), f"{chance} Chance")
    assert [lead for lead in leads if lead not in hand.text] == []


def test_the_nearest_railroad_is_shown_at_twice_its_rent(at):
    hand = at(classic("Ann has Pennsylvania Railroad"))
    hand.tap("Card", "Move somewhere…", "Show Nearest railroad: Pennsylvania Railroad")
    assert hand.caption("Bob") == "pays 50"


def test_a_card_takes_three_taps_and_repairs_count_every_board(at):
    hand = at(
        quadopoly("Ann has Boardwalk A, Park Place A at 1 hotel\nAnn has Baltic C, Medit C at 2 houses")
    )
    assert hand.tap("Card", "Repairs $25 / 100").caption("Ann") == "pays 300"
    assert hand.tap("player:Ann").room.book.balance("p1", "USD") == hand.room.book.balance("p2", "USD") - 300


def test_in_close_timing_the_renter_may_pay_as_before_the_last_building(at):
    hand = at(double_board("Ann has Mayfair, Park Lane\nAnn builds Mayfair")).tap("square:Mayfair")
    assert hand.caption("Bob") == "pays £200"
    hand.tap("Before the last building: £100", "player:Bob")
    assert hand.room.said == ["Bob pays Ann £100 for Mayfair"]
    hand.tap("GO $: Ann", "GO $: Bob", "GO $: Cy", "GO £: Ann", "GO £: Bob", "square:Mayfair")
    assert "Before the last building" not in hand.text


def test_a_railroad_says_where_its_visitor_may_travel(at):
    hand = at(double_board("Ann has Reading Railroad, Marylebone Station\nBob has Short Line"))
    assert "May travel on to Marylebone Station." in hand.tap("square:Reading Railroad").text
    assert "travel" not in hand.tap("square:Short Line").text


def test_a_utility_bill_on_the_double_board_is_each_visitors_own(at):
    hand = at(double_board("Ann has Water Works London\nBob has Mayfair, Strand, Boardwalk"))
    assert captions(hand.tap("square:Water Works London")) == ["owner", "pays £10", "pays nothing"]


def test_a_lease_in_triopoly_and_the_damage_in_fortnite_are_on_the_buttons(at):
    assert at(triopoly("Ann has Test Street")).tap("square:Test Street").caption("Bob") == "pays 20"
    hand = at(fortnite("Ann claims Lazy Links")).tap("square:Lazy Links")
    assert captions(hand) == ["no change", "loses 4", "loses 4"]
