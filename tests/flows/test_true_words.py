"""What the sheets say of building, debts, trades and leaving is what the rules do."""

import pytest

from screens.flows.off_the_board import OffTheBoard, needs_clearing
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly

MONEY = ["cashless", "paper", "deeds-only"]
ESTATE = "Ann has Boardwalk, Park Place at 2 houses\nAnn has Baltic mortgaged\nAnn keeps jail card\n"
HOTELS = "Ann has Oriental, Vermont, Connecticut at 1 hotel\nAnn has Reading\n"


def rows(hand):
    return [row.text for section in hand.prompt.sections for row in section.rows]


# Building


@pytest.mark.parametrize(
    ("level", "hints", "says"),
    [
        ("2 houses", ["stays", "builds", "stays"], "Ann builds brown B to 2 houses for $100"),
        ("1 house", ["sells", "stays", "sells"], "Ann sells brown A, C to 1 house for $150"),
    ],
)
def test_to_any_level_says_which_boards_move(at, level, hints, says):
    held = "".join(
        f"Ann has Baltic {board}, Mediterranean {board} at {n} houses\n"
        for board, n in (("A", 3), ("B", 1), ("C", 2))
    )
    hand = at(quadopoly(held)).tap("player:Ann", "To any level…", level)
    assert [choice.hint for choice in hand.prompt.sections[0].choices] == hints
    assert hand.prompt.status.startswith(says) and hand.tap("Enter").room.said == [says]


def test_a_mortgaged_group_shows_no_rent_and_no_house(at):
    hand = at(classic("Ann has Boardwalk mortgaged\nAnn has Park Place")).tap("player:Ann")
    assert "Boardwalk | mortgaged · no rent" in hand.text and "Park Place | nothing · rent $70" in hand.text
    assert "1 hotel once its mortgages are lifted" in hand.text
    assert "1 house" not in hand.text + hand.tap("Build on Park Place").text


def test_record_anyway_is_offered_under_every_rule_that_it_sets_aside(at):
    hand = at(classic("option houses 1\nAnn has Boardwalk mortgaged\nAnn has Park Place")).tap("player:Ann")
    assert "Breaks 2 rules." in hand.text
    mortgage, shortage = hand.tap("Build a row on dark blue").prompt.lines
    assert "is mortgaged" in mortgage and "has 1 left" in shortage


# Debts


def test_what_can_be_raised_is_said_to_include_the_cash(at):
    hand = at(classic("Ann has Boardwalk\nAnn pays Bob 2000")).tap("Notice: Ann owes $2,000")
    assert hand.prompt.lines == ["Ann can raise only $1,700 in all, counting $1,500 in cash: $300 short."]


@pytest.mark.parametrize("money", MONEY)
def test_a_plan_says_what_each_street_keeps_and_then_what_to_take_off(at, money):
    cash = "" if money == "deeds-only" else "Ann has 0\n"
    hand = at(classic(f"option money {money}\n{HOTELS}{cash}Ann pays Bob 200 unpaid"))
    assert rows(hand.tap("Notice: Ann owes $200"))[:2] == [
        "Light blue down to 4 houses on Vermont and Connecticut, and 3 houses on Oriental",
        "Reading Railroad",
    ]
    hand.tap("Carry out the plan and pay", "GO: Bob").room.clock.wait(600)
    assert hand.prompt.lines == [
        "Oriental Avenue: take off 1 hotel and put on 3 houses. That leaves 3 houses.",
        "Vermont Avenue and Connecticut Avenue, each: take off 1 hotel and put on 4 houses."
        " That leaves 4 houses.",
        "Turn face down: Reading Railroad.",
    ]
    assert hand.tap("Done").prompt is None


def test_what_to_take_off_can_be_seen_again_and_knows_when_it_is_out_of_date(at):
    hand = at(classic(f"{HOTELS}Ann pays Bob 1700")).tap("Notice: Ann owes $1,700")
    first, entries = hand.tap("Carry out the plan and pay").text, hand.room.table.ledger.entries
    assert [needs_clearing(entry) for entry in entries] == [False, False, False, True]
    hand.tap("Done").wall.open(OffTheBoard(4))
    assert hand.text == first
    hand.room.elsewhere("Ann sells Vermont")
    assert "The wall shows what has changed since." in hand.text
    assert "Entry 4 was taken back" in hand.tap("undo", "undo").text and "take off" not in hand.text


def test_what_to_take_off_is_the_plans_though_another_entry_came_between(at):
    hand = at(classic(f"{HOTELS}Ann pays Bob 1700")).tap("Notice: Ann owes $1,700")
    then = hand.prompt.choices[0][0].action
    hand.room.elsewhere("Cy passes GO")
    hand.room.run(hand.wall.do(then))
    assert "Turn face down: Reading Railroad." in hand.text


def test_a_long_list_to_take_off_is_a_sheet(at):
    deeds = [f"{title} {board}" for board in "AB" for title in ("Reading Railroad", "Short Line")]
    held = f"Ann has {', '.join(deeds)}\n" + "".join(
        f"Ann has Baltic {board}, Mediterranean {board} at 1 house\n" for board in "AB"
    )
    hand = at(quadopoly(f"option money cashless\n{held}Ann pays Bob 3620"))
    hand.tap("Notice: Ann owes $3,620", "Carry out the plan and pay")
    assert "Mediterranean Avenue B and Baltic Avenue B, each: take off 1 house" in rows(hand)
    assert set(deeds) < set(rows(hand))


# Trades


@pytest.mark.parametrize(
    ("setting", "kept", "lifted"),
    [
        ("", "$1,482", "$1,307"),
        ("option money deeds-only", "$18", "$193"),
        ("Ann has 0", "−$18", "−$193"),
        ("end", "$1,482", "$1,307"),
    ],
)
def test_the_review_gives_the_interest_and_the_lift_in_figures(at, setting, kept, lifted):
    hand = at(classic(f"Bob has Park Place mortgaged\n{setting}"))
    hand.tap("Trade", "square:Park Place", "player:Ann", "Review")
    assert "10% is due ($18), and $193 to lift it later. Or lift it now for $193 in all." in hand.text
    assert hand.prompt.pictures[-1].sides[0].shifts[0].after == kept
    assert hand.tap("Lift now: Park Place").prompt.pictures[-1].sides[0].shifts[0].after == lifted


@pytest.mark.parametrize(
    "taps",
    [
        ["square:Mayfair", "Sell"],
        ["square:Mayfair", "Sell", "Other price"],
        ["Notice: Ann owes £5,000", "Auction Mayfair"],
    ],
)
def test_the_buyer_of_one_mortgaged_deed_is_told_its_costs(at, taps):
    hand = at(double_board("Ann has Mayfair mortgaged\nAnn pays Bob £5000")).tap(*taps)
    assert "pays 10% (£20). Lifting it later costs £220" in hand.text


# Leaving


@pytest.mark.parametrize("money", MONEY)
def test_a_bankruptcy_says_what_becomes_of_everything(at, money):
    hand = at(classic(f"option money {money}\n{ESTATE}Cy pays Ann 5000 unpaid\nAnn pays Bob 9000 unpaid"))
    uncounted = "Ann's cash, which this game does not count, goes to Bob."
    assert rows(hand.tap("Notice: Ann owes $9,000", "Bankrupt")) == [
        "The bank takes back 4 houses for $400, which joins the cash.",
        uncounted if money == "deeds-only" else "Ann's cash: $1,900 to Bob.",
        "3 deeds go to Bob: Baltic Avenue, Park Place and Boardwalk.",
        "Bob pays the bank $3, the 10% on 1 mortgaged deed.",
        "1 jail card goes to Bob.",
        "The $9,000 that Ann owes Bob is closed with what Bob gets here.",
        "The $5,000 that Cy owes Ann will be owed to Bob.",
    ]


def test_resigning_says_that_a_creditor_gets_nothing(at):
    hand = at(classic(f"{ESTATE}Ann pays Bob 9000")).tap("player:Ann", "Resign")
    assert rows(hand) == [
        "The bank takes back 4 houses for nothing.",
        "Ann's cash: $1,500 to the bank.",
        "3 deeds go back to the bank, for sale again: Baltic Avenue, Park Place and Boardwalk.",
        "1 mortgage is cancelled.",
        "1 jail card goes to the bank.",
        "The $9,000 that Ann owes Bob is never paid.",
    ]


def test_several_creditors_are_told_apart(at):
    hand = at(classic("Ann has 100\nAnn pays Cy 500\nAnn pays Bob 60 unpaid"))
    assert rows(hand.tap("Notice: Ann owes $560", "Bankrupt"))[:2] == [
        "Ann's cash: $60 to Bob; $40 to Cy.",
        "The $500 that Ann owes Cy is closed with what Cy gets here.",
    ]
    assert "The $60 that Ann owes Bob is paid in full." in hand.text


def test_an_heir_who_cannot_pay_the_interest_is_told_of_the_debt(at):
    hand = at(classic("Ann has Baltic mortgaged\nAnn has 0\nBob has 0\nAnn pays Bob 50"))
    assert "Bob will owe the bank $3" in hand.tap("Notice: Ann owes $50", "Bankrupt").text
    assert "Ann has no cash to hand over." in hand.text


def test_a_book_below_zero_is_said_to_be_written_off(at):
    hand = at(classic("option money paper\nAnn pays Bob 1600")).tap("player:Ann", "Resign")
    assert "The bank writes off the $100" in hand.text


def test_a_refused_bankruptcy_says_what_recording_it_anyway_does_to_loans_and_deals(at):
    deals = "Ann lends Cy $10 for $20\nCy lends Ann £10 for £30\nAnn exempts Cy on Boardwalk\n"
    hand = at(double_board(f"{ESTATE}{deals}Ann marks Strand\nAnn pays Bob $9000"))
    hand.tap("Notice: Ann owes $9,000", "Bankrupt")
    assert "must first auction" in hand.text and "If it is recorded anyway" in hand.text
    assert rows(hand)[-4:] == [
        "The $20 loan that Cy is to repay Ann will be repaid to Bob.",
        "The £30 loan that Ann is to repay Cy is never repaid.",
        "Ann's immunity for Cy on Boardwalk ends.",
        "Ann's marker comes off Strand.",
    ]


def test_a_facility_is_said_to_stay_for_the_creditor(at):
    hand = at(triopoly("Ann has Test Street at gas station\nAnn pays Bob 5000"))
    assert "Ann has $3,500, and can raise no more" in hand.tap("Notice: Ann owes $5,000").text
    assert "What is built stays: a gas station on Test Street." in rows(hand.tap("Bankrupt"))


def test_resigning_from_fortnite_speaks_of_no_money(at):
    hand = at(fortnite("Ann claims Lazy Links")).tap("player:Ann", "Resign")
    assert rows(hand) == ["Ann's HP: 15 HP to the pile.", "1 location goes out of play for good: Lazy Links."]


def test_a_stock_that_was_overdrawn_anyway_is_not_shown_below_zero(at):
    hand = at(
        classic("option houses 1\nAnn has Park Place, Boardwalk\nAnn builds dark blue to 2 houses anyway")
    )
    assert hand.wall.state.gauges.value[0].hint == "Houses 3 too many"
