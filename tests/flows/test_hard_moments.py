"""Trades, debts, building, mending and the search box."""

import pytest

from tests.playing import classic, double_board, fortnite, quadopoly

BOX = "A square, or a whole call"


def test_the_review_says_what_a_trade_completes_breaks_and_costs(at):
    hand = at(classic("Ann has Boardwalk, Baltic, Mediterranean\nBob has Park Place mortgaged"))
    hand.tap("Trade", "square:Park Place", "player:Ann", "square:Baltic Avenue", "player:Bob")
    ann, bob = hand.tap("player:Ann", 100, "player:Bob", "Review").prompt.pictures[-1].sides
    assert (ann.won, ann.lost, bob.won, bob.lost) == ("Completes dark blue.", "Breaks up brown.", "", "")
    assert [shift[:4] for shift in ann.shifts] == [
        ("Cash", "$1,500", "$1,382", False),
        ("Complete groups", "1", "1", False),
        ("Highest brown", "1 hotel", "none", False),
        ("Highest dark blue", "none", "1 hotel", True),
    ]
    assert [shift[:4] for shift in bob.shifts] == [("Cash", "$1,500", "$1,600", True)]
    assert hand.prompt.all_choices[-1].label == "Shake hands"
    assert "$1,207" in hand.tap("Lift now: Park Place").text
    assert not hand.tap("Shake hands").room.book.deeds["Park Place"].mortgaged


def test_a_trade_that_cannot_be_says_why_before_the_handshake(at):
    hand = at(classic("Ann has Boardwalk, Park Place at 1 house"))
    why, _method = hand.tap("Trade", "square:Boardwalk", "player:Bob", "Review").prompt.lines
    assert why in hand.tap("Shake hands").text
    assert hand.room.said == []


def test_a_sale_offers_the_last_sales_rate_first(at):
    hand = at(classic("Ann has Boardwalk, Baltic"))
    assert hand.tap("square:Boardwalk", "Sell").prompt.figure == "$400"
    assert hand.tap("600", "player:Bob", "square:Baltic Avenue", "Sell").prompt.figure == "$90"


@pytest.mark.parametrize(
    ("bill", "outlook"), [(400, "survives: can raise $400 in all"), (401, "can raise only $400 in all")]
)
def test_a_debt_says_at_once_whether_it_can_be_survived(at, bill, outlook):
    hand = at(classic(f"Ann has Boardwalk, Reading Railroad\nAnn has $100\nAnn pays Bob {bill}"))
    assert hand.wall.state.notices.value[0][:2] == (f"Ann owes ${bill}", outlook)
    assert ("Carry out the plan" in hand.tap(f"Notice: Ann owes ${bill}").text) == (bill == 400)


def test_a_plan_goes_around_what_the_player_keeps(at):
    hand = at(classic("Ann has Boardwalk, Reading Railroad\nAnn has $0\nAnn pays Bob 100"))
    hand.tap("Notice: Ann owes $100", "Keep Reading Railroad", "Keep Boardwalk")
    assert "cannot be raised" in hand.text
    book = hand.tap("Give up Boardwalk", "Carry out the plan and pay").room.book
    assert ([name for name, held in book.deeds.items() if held.mortgaged], book.debts) == (["Boardwalk"], {})


def test_deeds_that_return_to_the_bank_are_auctioned_one_after_another(at):
    hand = at(classic("Ann has Baltic, Boardwalk\nAnn pays bank 9000\nAnn bankrupt"))
    book = hand.tap("Notice: Auction them", "No bid", 77, "player:Cy").room.book
    assert (list(book.deeds), book.balance("p3", "USD"), hand.prompt) == (["Boardwalk"], 1423, None)


def test_a_sheet_says_how_high_a_colour_may_go_and_who_holds_the_rest(at):
    hand = at(quadopoly("Ann has Boardwalk A, Park Place A, Boardwalk B\nBob has Park Place B"))
    assert "Dark blue may go to 1 hotel now." in hand.tap("player:Ann").text
    assert "Complete dark blue B\nPark Place (Bob)" in hand.text
    assert "take 2 houses" in hand.text


def test_the_wall_lights_a_players_deeds_and_those_that_they_lack(at):
    prompt = at(classic("Ann has Boardwalk")).tap("player:Ann", "On the wall").prompt
    assert (prompt.lit, prompt.picked) == ({"Boardwalk", "Park Place"}, {"Park Place"})


def test_an_entry_is_given_another_player_board_and_amount(at):
    hand = at(quadopoly("Ann buys Boardwalk A\nCy passes GO"))
    hand.tap("History", "Mend entry 1", "player:Bob", "C", "Amount", 250, "Enter", "Correct it")
    assert hand.room.said == ["Entry 1 is corrected: Bob buys Boardwalk C for $250"]


def test_a_claim_cannot_be_moved_to_a_space_that_nobody_can_own(at):
    hand = at(fortnite("Ann claims Lazy Links")).tap("History", "Mend entry 1", "square:Campfire 4")
    assert hand.prompt.picked == ("Lazy Links",)


def test_where_later_entries_rest_on_one_the_table_can_say_how_things_stand(at):
    hand = at(classic("Ann buys Boardwalk\nAnn mortgages Boardwalk")).tap(
        "History", "Mend entry 1", "Void it"
    )
    assert "See entry 2" in hand.text
    hand.tap("Say how things stand now", "square:Boardwalk", "Nobody has it")
    assert hand.room.book.deeds == {}


def test_a_loan_is_struck_and_repaid(at):
    hand = at(double_board()).tap("Other", "Deals", "Loan", 100, "Pounds", "player:Ann", "player:Bob")
    hand.tap(120, "Enter", "player:Bob", "Repay", 120, "Enter")
    assert (hand.room.book.balance("p1", "GBP"), hand.room.book.deals) == (820, {})


def test_search_finds_a_square(at):
    hand = at(quadopoly()).tap("Search").fill(BOX, "penn rr c")
    assert hand.tap("Enter").prompt.title == "Pennsylvania Railroad C"


def test_search_says_what_a_call_would_do_before_it_does_it(at):
    hand = at(quadopoly("Ann has Marvin Gardens D")).tap("Search").fill(BOX, "bob lands marvin d")
    assert (hand.prompt.lines, hand.room.said) == (["Bob pays Ann $24 for Marvin Gardens D."], [])
    assert hand.tap("Enter").room.said == ["Bob pays Ann $24 for Marvin Gardens D"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("bob lands marvin", "Say which."),
        ("pennsylvania b", "Which one?"),
        ("x" * 9999, "at most"),
        ("pass the crisps", "Nothing fits yet."),
    ],
)
def test_search_enters_nothing_that_it_cannot_read(at, typed, told):
    hand = at(quadopoly()).tap("Search").fill(BOX, typed)
    assert told in hand.prompt.lines[0] and hand.prompt.enter is None


def test_the_sheet_for_packing_away_holds_cash_deeds_and_tokens(at):
    hand = at(classic("Ann buys Boardwalk")).tap("More", "Pack away").fill("Where Ann's token stands", "GO")
    sheet = hand.tap("Note the tokens", "Save this sheet").window.saved["packed.txt"].decode()
    assert all(words in sheet for words in ("Ann\n$1,100", "dark blue: Boardwalk", "Ann on GO"))
