"""Slips put right by taps alone."""

import pytest

from companion.games import language
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly

SALE = "Ann has Baltic, Reading\ntrade Ann gives Baltic to Bob; Bob gives 90 to Ann"


def last_call(hand):
    table = hand.room.table
    return language(table.game).write(table.ledger.entries[-1].call, table.ledger.book)


def cash(hand):
    book = hand.room.book
    return [book.balance(player, "USD") for player in book.names]


@pytest.mark.parametrize(
    ("table", "taps", "instead"),
    [
        (
            classic(SALE),
            ["Change Bob", "player:Cy"],
            "trade Ann gives Baltic Avenue to Cy; Cy gives 90 to Ann",
        ),
        (
            classic(SALE),
            ["Change Baltic Avenue", "square:Reading Railroad"],
            "trade Ann gives Reading Railroad to Bob; Bob gives 90 to Ann",
        ),
        (
            classic(SALE),
            ["Change $90", 120, "Enter"],
            "trade Ann gives Baltic Avenue to Bob; Bob gives 120 to Ann",
        ),
        (
            classic(SALE),
            ["Ann gives Bob: add deed", "square:Reading Railroad", "Remove $90"],
            "trade Ann gives Baltic Avenue, Reading Railroad to Bob",
        ),
        (
            classic(SALE),
            ["+ Somebody else gives", "player:Cy", "player:Ann", "Cy gives Ann: add cash", 5, "Enter"],
            "trade Ann gives Baltic Avenue to Bob; Bob gives 90 to Ann; Cy gives 5 to Ann",
        ),
        (
            classic("Ann has Water Works\nBob lands Water Works roll 7"),
            ["Roll", 9, "Enter"],
            "Bob lands Water Works roll 9",
        ),
        (
            classic("Ann has Reading\nBob lands Reading"),
            ["Details", "Change by card", "Yes"],
            "Bob lands Reading Railroad by card",
        ),
        (
            classic("Ann jailed\nAnn freed by fine"),
            ["Details", "Change Fine", "Doubles"],
            "Ann freed by doubles",
        ),
        (
            classic("Ann jailed\nBob lands Income Tax"),
            ["Details", "Change Income Tax", "Luxury Tax"],
            "Bob lands Luxury Tax",
        ),
        (classic("Ann jailed\nAnn pays Bob 5"), ["player:Bob"], "Bob pays Ann 5"),
        (classic("Ann jailed\nAnn pays Bob 5"), ["Other party", "The bank"], "Ann pays bank 5"),
        (
            classic("Ann has Park Place, Boardwalk\nAnn builds dark blue to 2 houses"),
            ["Details", "Change 2 houses", "1 house"],
            "Ann builds dark blue to 1 house",
        ),
        (
            double_board("Ann jailed London\nBob passes GO in pounds"),
            ["Details", "Change Pounds", "Dollars"],
            "Bob passes GO in dollars",
        ),
        (triopoly("Ann jailed\nBob gambles 10 roll 8"), ["Roll", 7, "Enter"], "Bob gambles 10 roll 7"),
        (fortnite("Ann loses 1\nAnn shoots Bob"), ["Other party", "player:Cy"], "Ann shoots Cy"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_detail_can_be_corrected(at, table, taps, instead):
    hand = at(table).tap("History", "Mend entry 2", *taps, "Correct it")
    assert last_call(hand) == f"correct 2 {instead}"


def test_the_price_of_a_deed_since_mortgaged_and_then_that_correction(at):
    hand = at(classic("Ann buys Baltic for 45\nAnn mortgages Baltic"))
    hand.tap("History", "Mend entry 1", "Amount", 540, "Enter", "Correct it")
    assert "corrected by entry 3" in hand.tap("History").text
    assert "for $540" in hand.tap("Mend entry 3").text
    hand.tap("Amount", 54, "Enter", "Correct it")
    assert (last_call(hand), cash(hand)[0]) == ("correct 1 Ann buys Baltic Avenue for 54", 1476)


WRONG_BUYER = "Ann buys Boardwalk\nCy lands Boardwalk\nCy lands Boardwalk paying 20"


def test_the_later_charges_are_shown_first_and_put_right_by_the_main_choice(at):
    hand = at(classic(WRONG_BUYER)).tap("History", "Mend entry 1", "player:Bob", "Correct it")
    assert hand.room.said == []
    for words in ("2 later charges", "Ann owes Bob $50", "Cy pays Bob $50", "agreed on that amount"):
        assert words in hand.text
    assert hand.prompt.choices[0][0].label == "Correct it, and put these right"
    assert cash(hand.tap("Correct it, and put these right")) == [1520, 1150, 1430]
    assert "put right since: Cy pays Bob $50" in hand.tap("History").text
    assert cash(hand.tap("undo")) == [1170, 1500, 1430]


def test_a_charge_that_was_left_can_be_put_right_by_itself(at):
    hand = at(classic(WRONG_BUYER)).tap(
        "History", "Mend entry 1", "player:Bob", "Correct it", "Correct it alone"
    )
    assert cash(hand) == [1570, 1100, 1430]
    assert cash(hand.tap("History", "Mend entry 2", "Put it right")) == [1520, 1150, 1430]


def test_the_review_gives_the_whole_movement_too(at):
    hand = at(classic(WRONG_BUYER)).tap("History", "Mend entry 1", "player:Bob", "Correct it")
    assert "Ann +$350 · Bob −$350" in hand.text


def test_one_charge_that_was_left_leads_to_the_others(at):
    hand = at(
        classic("Ann buys Boardwalk\nCy lands Boardwalk\nCy lands Boardwalk\ncorrect 1 Bob buys Boardwalk")
    )
    assert "Ann owes Bob $100" in hand.tap("History", "Mend entry 2", "Put it right").text
    assert cash(hand.tap("Correct it, and put these right")) == [1500, 1200, 1400]


def test_a_landing_that_took_no_number_is_put_right(at):
    hand = at(quadopoly("Ann has Boardwalk A\nAnn jailed\nBob lands Boardwalk A\ncorrect 2 Cy jailed"))
    assert cash(hand.tap("History", "Mend landing 1", "Put it right")) == [3050, 2950, 3000]


def test_a_void_leads_to_what_it_took_back(at):
    hand = at(classic("Ann passes GO\nBob passes GO\nvoid 1"))
    assert "taken back by entry 3" in hand.tap("History").text
    assert cash(hand.tap("Mend entry 3", "Restore it")) == [1700, 1700, 1500]


def test_health_is_not_spoken_of_as_money(at):
    hand = at(fortnite("Ann claims Lazy Links\nBob lands Lazy Links")).tap(
        "History", "Mend entry 1", "Void it"
    )
    assert "Bob gains 4 HP" in hand.text and "owe" not in hand.text
    assert "put right since" in hand.tap("Void it, and put these right", "History").text


def test_a_mending_that_is_refused_alone_is_offered_onward(at):
    hand = at(fortnite("Ann loses 3\nAnn heals 3")).tap("History", "Mend entry 1", "Void it")
    assert [choice.label for choice in hand.prompt.choices[0]] == ["Void it, and put these right"]


def test_a_phone_turns_to_the_board_of_the_entry(at):
    hand = at(quadopoly("Ann buys Boardwalk C")).tap("History", "Mend entry 1")
    assert hand.wall.state.board.value == 2


def test_a_typed_mending_asks_too(at):
    hand = at(classic(WRONG_BUYER)).tap("Search").fill("A square, or a whole call", "void 1").tap("Enter")
    assert cash(hand.tap("Void it, and put these right")) == [1520, 1500, 1480]


def test_undo_takes_back_the_last_thing_done_and_says_which(at):
    hand = at(classic("Ann buys Boardwalk\nBob passes GO\nCy passes GO"))
    ticker = hand.wall.state.ticker
    hand.tap("History", "Mend entry 2", "Void it", "square:Boardwalk", "Waive", "player:Cy")
    assert "waived" in ticker.value.undoes
    assert cash(hand.tap("undo")) == [1100, 1500, 1700] and "Entry 2 is void" in ticker.value.undoes
    assert cash(hand.tap("undo")) == [1100, 1700, 1700] and "Cy passes GO" in ticker.value.undoes
    assert cash(hand.tap("undo")) == [1100, 1700, 1500] and last_call(hand) == "undo"
    assert cash(hand.tap("Redo", "Redo", "Redo")) == [1100, 1500, 1700] and "waived" in ticker.value.undoes
    assert "Redo" not in hand.buttons()["undo"]


def test_a_waived_landing_is_voided_from_the_history(at):
    hand = at(classic("Ann buys Boardwalk\nBob lands Boardwalk paying 0\nBob passes GO"))
    assert last_call(hand.tap("History", "Mend landing 1", "Void it")) == "void landing 1"


def test_history_goes_to_an_entry_by_its_number(at):
    hand = at(classic("Ann buys Baltic\n" + "Ann passes GO\nAnn lands Baltic\n" * 60))
    hand.tap("History", "Go to entry…", 99)
    assert hand.prompt.enter.action is None
    assert hand.tap(7, "Enter").prompt.sections[1].rows[0].detail == "Entry 7"
    assert (
        hand.tap("Newer", "Newer", "Newer", "Newer", "Newer").prompt.sections[1].rows[1].detail == "Entry 61"
    )


def test_the_time_since_a_salary_follows_its_correction(at):
    hand = at(classic()).tap("GO: Ann")
    hand.room.clock.wait(180)
    hand.tap("History", "Mend entry 1", "player:Bob", "Correct it")
    assert [hand.wall.state.buttons[player].value[0].hint for player in ("p1", "p2")] == ["", "3 min"]


@pytest.mark.parametrize(
    ("table", "taps", "way", "entered"),
    [
        (classic("Ann jailed"), ["GO: Ann"], "Fine", "plan Ann freed by fine; Ann passes GO"),
        (classic("option money deeds-only\nAnn jailed"), ["GO: Ann"], "Still in jail", "Ann passes GO"),
        (
            quadopoly("Ann jailed"),
            ["square:Boardwalk C", "player:Ann"],
            "Doubles",
            "plan Ann freed by doubles; Ann buys Boardwalk C",
        ),
        (
            fortnite("Ann jailed"),
            ["square:Lazy Links", "player:Ann"],
            "Rolls a six",
            "plan Ann freed by six; Ann claims Lazy Links",
        ),
    ],
    ids=["GO", "deeds only", "a deed", "a location"],
)
def test_a_prisoner_on_the_move_is_asked_about(at, table, taps, way, entered):
    hand = at(table).tap(*taps)
    assert (
        hand.prompt.title.startswith("Is Ann still")
        and "Not entered yet: Ann" in hand.text
        and hand.room.said == []
    )
    assert last_call(hand.tap(way)) == entered and hand.prompt is None


def test_a_prisoner_may_bid_unasked(at):
    hand = at(classic("Ann jailed")).tap("square:Boardwalk", "Auction", 90, "player:Ann")
    assert hand.room.said == ["Ann buys Boardwalk for $90"]
