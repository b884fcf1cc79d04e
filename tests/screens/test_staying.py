"""What is open stays open, and its buttons stay where they are."""

from unittest.mock import patch

import pytest

from companion.games import GAMES
from companion.refusal import Refusal
from screens.flows.flow import Then
from tests.browser.crawler.late_games import late_game
from tests.browser.crawler.routes import TYPED, routes, take
from tests.browser.crawler.stage import Stage
from tests.playing import classic, double_board
from tests.screens.hands import Hand, room_with


@pytest.fixture
def hand(at):
    return at(classic("Ann has Boardwalk, Park Place, Reading\nCy has Baltic\nCy jailed\nAnn passes GO"))


@pytest.mark.parametrize(
    "aside", [["GO: Bob"], ["Jail: Bob"], ["undo"], ["Free: Cy", "Doubles"], ["Free: Cy", "Close"]]
)
@pytest.mark.parametrize(
    ("before", "after", "says"),
    [
        (["square:Reading Railroad", "By card"], ["player:Bob"], "Bob pays Ann $50"),
        (["player:Ann", "Mortgage", "square:Reading Railroad"], ["Mortgage 1"], "Ann mortgages Reading"),
        (["square:Short Line", "Auction", 75], ["player:Bob"], "Bob buys Short Line for $75"),
    ],
)
def test_go_jail_and_undo_leave_what_is_open(hand, before, aside, after, says):
    assert says in hand.tap(*before, *aside, *after).room.said[-1]


def test_a_half_typed_note_outlasts_a_prisoners_fine(hand):
    hand.tap("More", "A note").fill("Note", "tea").tap("Free: Cy", "Fine", "Enter")
    assert "tea" in hand.room.said[-1]


@pytest.mark.parametrize("answer", [["Once is enough"], ["Enter it again"], ["Close"], []])
def test_a_go_that_is_questioned_leaves_a_typed_bid(hand, answer):
    hand.tap("square:Short Line", "Auction", 75).room.elsewhere("Bob passes GO")
    hand.tap("GO: Bob", *answer).room.clock.wait(16)
    assert hand.tap("player:Bob").room.said[-1].startswith("Bob buys Short Line for $75")


@pytest.mark.parametrize("answer", ["Back", "Close"])
def test_a_go_that_is_refused_leaves_a_typed_bid(hand, answer):
    hand.tap("square:Short Line", "Auction", 75)
    with patch.object(hand.room.table, "submit", side_effect=Refusal("The disk is full.")):
        assert hand.tap("GO: Bob").prompt.title == "Not entered"
    assert hand.tap(answer).prompt.figure == "$75"


def test_undo_in_a_run_of_auctions_goes_back_to_that_deed(hand):
    hand.tap("player:Ann", "Resign", "Yes, resigns", "Notice: Auction them", 5, "player:Bob")
    assert hand.tap("undo", 50, "player:Cy").room.said[-1].startswith("Cy buys Reading Railroad for $50")
    assert hand.tap("No bid").prompt.title == "Auction: Boardwalk"


def test_a_card_lapses_under_an_interruption_too(hand):
    hand.tap("square:Boardwalk", "Free: Cy").room.clock.wait(16)
    assert hand.tap("Doubles").prompt is None


def test_a_card_that_was_paid_during_a_slow_save_does_not_come_back(hand):
    store = hand.room.table.store
    append = store.append

    async def interrupted(*arguments):
        await hand.buttons()["beside"]["Free: Cy"]()
        await append(*arguments)

    with patch.object(store, "append", interrupted):
        hand.tap("square:Boardwalk", "player:Bob")
    assert hand.tap("Doubles").prompt is None


def test_go_clears_an_old_refusal_but_not_the_card_under_it(hand):
    hand.tap("square:Boardwalk", "Build on Boardwalk", "Build on Boardwalk")
    assert hand.tap("GO: Bob").prompt.title == "Boardwalk"


def test_back_closes_one_at_a_time_and_close_closes_all(hand):
    hand.tap("Pay", 40, "player:Bob").wall.back()
    assert hand.prompt.figure == "$40"
    hand.wall.back()
    assert hand.prompt is None
    assert hand.tap("Pay", 40, "player:Bob", "Close").prompt is None


def test_back_from_a_trades_review_keeps_what_was_changed_there(hand):
    hand.tap("Trade", "square:Boardwalk", "square:Park Place", "player:Bob", "Review", "Remove Boardwalk")
    hand.wall.back()
    assert hand.prompt.picked == {"Park Place"}


def test_back_does_not_return_to_an_auction_that_is_over(hand):
    hand.tap("player:Ann", "Resign", "Yes, resigns", "Notice: Auction them", 5, "player:Bob").wall.back()
    assert hand.prompt is None


@pytest.mark.parametrize(
    ("taps", "says"),
    [
        ([], "Nothing was entered on it."),
        (["Build on Boardwalk"], "What was entered stands."),
        (["GO: Ann"], "Nothing was entered on it."),
        (["Build on Boardwalk", "undo"], "Nothing was entered on it."),
    ],
)
def test_a_card_that_lapses_says_truly_what_was_entered(hand, taps, says):
    hand.tap("GO: Bob", "square:Boardwalk", *taps).room.clock.wait(16)
    assert hand.wall.state.lapsed.value == f"Boardwalk closed after 15 seconds.\n{says}"
    assert hand.tap("GO: Bob").wall.state.lapsed.value == ""


def test_a_tap_that_does_nothing_says_why(hand):
    assert hand.tap("GO: Bob").tap("GO: Bob", after=0.7).tip == "That was entered a moment ago."
    assert hand.tap("Pay", "player:Bob").tip == "Not yet. Type the amount, then tap who pays."
    assert hand.tap("Trade", "square:Short Line").tip == "That one cannot be picked now."
    assert hand.tap("History", "All").tip == "That is chosen already."
    hand.room.run(hand.tap("More", "A note").wall.press_enter())
    assert hand.tip == "That does not apply now."


def test_what_was_refused_is_not_said_to_have_been_entered(at):
    hand = at(classic("Bob has $10")).tap("square:Park Place", "player:Bob")
    assert hand.tap("player:Bob", after=0.7).tip == ""


def test_more_on_a_built_group_sells_its_houses(hand):
    hand.tap("square:Boardwalk", "Build on Park Place", "Sell or mortgage")
    assert [*hand.buttons()["choices"]] == ["The hotel ladder", "Sell from Park Place"]
    assert hand.tap("Sell from Park Place").room.said[-1].startswith("Ann sells")


def test_a_deal_that_was_ended_keeps_its_row(at):
    hand = at(double_board('Ann promises Bob "one"\nAnn promises Cy "two"')).tap(
        "Other", "Deals", "End deal 1"
    )
    assert [(row.struck, bool(row.choices[0].action)) for row in hand.prompt.sections[1].rows] == [
        (True, False),
        (False, True),
    ]


def places(prompt):
    """A card is drawn from its foot, and a sheet from its head. A label may change, as + house does."""
    if not prompt.covers_the_wall:
        return [[choice.name for choice in row] for row in reversed(prompt.choices)]
    return [choice.name for choice in prompt.all_choices if not choice.name.startswith("Mend entry")]


@pytest.mark.parametrize("game", GAMES)
def test_no_button_moves_when_another_on_its_prompt_is_tapped(game, tmp_path):
    ways, tried = routes(game, 8), 0
    with room_with(tmp_path, late_game(game, 8)) as room:
        stage, hand = room.run(Stage.set(room.table)), Hand(room)

        def opened(route):
            stage.reset(hand.wall)
            for step in route:
                take(hand, step)
            return hand.prompt

        for look, route in ways.items():
            if "." not in look or TYPED in route:
                continue
            prompt = opened(route)
            for choice in prompt.all_choices:
                # On a sheet, tabs and filters show other things. It is entries that must move nothing.
                if choice.action and (isinstance(choice.action, Then) or not prompt.covers_the_wall):
                    opened(route)
                    form = hand.wall.navigator.key
                    hand.tap(choice.name or choice.label)
                    # A card that first asks the Storm's cost is another card once it knows.
                    if hand.wall.navigator.key == form and bool(hand.prompt.who) == bool(prompt.who):
                        tried += 1
                        before = places(prompt)
                        assert places(hand.prompt)[: len(before)] == before, (route, choice.label)
    assert tried > 3
