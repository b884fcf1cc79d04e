"""Advice on the wall: where it stands, that it is never stale, and that it waits for nobody."""

import pytest

from screens import routes
from screens.flows.advice.building import BestUse
from screens.flows.advice.keeping import Legend
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly
from tests.screens.hands import Hand

GAME = """
    Ann has Boardwalk, Park Place, Illinois
    Ann has St. James, Tennessee
    Bob has New York, Kentucky, Indiana
    Cy has Baltic, Mediterranean at 1 hotel
"""
SWAP = ["Trade", "square:Illinois Avenue", "player:Bob", "square:New York Avenue", "player:Ann", "Review"]
ASKING = {
    "card": ["square:Boardwalk"],
    "sheet": ["player:Ann"],
    "standings": ["More", "The standings"],
    "review": SWAP,
    "auction": ["square:Short Line", "Auction"],
    "map": ["More", "The table"],
}


@pytest.fixture(autouse=True)
def fewer_games(monkeypatch):
    for module in ("chances", "fairness"):
        monkeypatch.setattr(f"companion.advice.{module}.STAGES", (24, 120))


def answered(hand, *taps):
    hand.tap(*taps).room.think()
    return "\n".join([hand.text, *(getattr(each, "headline", "") for each in hand.prompt.pictures)])


def test_a_card_says_how_often_and_how_soon(at):
    hand = at(classic(GAME))
    assert "1 roll in 38 · next house repaid in about 32 rounds" in answered(hand, "square:Boardwalk")
    assert "About 1 roll in 41 ends here" in answered(hand, "square:Short Line")


def test_one_tap_builds_as_one_entry_and_says_what_to_put_up(at):
    hand = at(classic(GAME + "Ann has $1600")).tap("player:Ann")
    assert "Build these" not in hand.buttons()["choices"]
    assert "Best use of $1,3" in answered(hand) and hand.room.said == []
    assert (
        "Park Place and Boardwalk, each: put on 3 houses" in answered(hand, "Build these")
        and hand.prompt.title == "On the board"
    )
    assert len(hand.room.said) == 1 and hand.room.book.balance("p1", "USD") == 400
    assert hand.tap("undo").room.book.balance("p1", "USD") == 1600


def test_any_sum_can_be_typed(at):
    hand = at(classic(GAME))
    text = answered(hand, "player:Ann", "Where to build", "Another sum", 250, "Enter")
    assert "Spend $200 of the $250, for about $6 more a round." in text
    assert "Ann has only $1,500." in answered(hand, "Another sum", 9000, "Enter")


@pytest.mark.parametrize("taps", [ASKING[name] for name in ("sheet", "standings", "review", "auction")])
def test_figures_go_as_soon_as_the_position_changes(at, taps):
    hand = at(classic(GAME))
    waiting = hand.tap(*taps).text
    assert answered(hand).strip() != waiting
    hand.room.elsewhere("note nothing that shows")
    assert hand.text == waiting


def test_a_plan_that_has_just_changed_is_not_built(at):
    hand = at(classic(GAME))
    answered(hand, "player:Ann")
    hand.room.elsewhere("Ann collects 600")
    hand.room.think()
    assert "nothing was entered" in hand.tap("Build these", after=0.2).text


def test_a_forecast_is_rough_first_and_then_sharpens(at):
    hand = at(classic(GAME)).tap("More", "The standings")
    while "24 times" not in hand.text:
        assert hand.room.thinker.think()
        hand.room.clock.wait(0)
    assert "Still playing" in hand.text
    assert "120 times" in answered(hand) and "Still playing" not in hand.text


def test_equal_players_are_too_close_to_call(at):
    assert "It is too close to call." in answered(at(quadopoly()), "More", "The standings")


@pytest.mark.parametrize(
    "look_away",
    [
        lambda hand: hand.tap("Close"),
        lambda hand: hand.window.set_hidden(True),
        lambda hand: hand.window.route.set(routes.RULES),
        lambda hand: hand.leave(),
    ],
)
def test_it_stops_when_nobody_is_looking(at, look_away):
    hand = at(classic(GAME)).tap("More", "The standings")
    assert hand.room.thinker.think()
    look_away(hand)
    assert not hand.room.thinker.think()


def test_it_stands_aside_while_an_entry_is_saved(at, monkeypatch):
    hand, thought = at(classic(GAME)).tap("More", "The standings"), []

    async def flush():
        thought.append(hand.room.thinker.think())

    monkeypatch.setattr(hand.room.table.store, "_flush", flush)
    hand.room.elsewhere("Ann passes go")
    assert thought and not any(thought)
    assert "120 times" in answered(hand)


def test_devices_share_an_answer(at):
    hand = at(classic(GAME))
    assert (
        answered(hand, *ASKING["standings"]).strip() == Hand(hand.room, "p2").tap(*ASKING["standings"]).text
    )


def test_an_estimate_that_fails_says_so_and_stops_no_other(at, monkeypatch, caplog):
    monkeypatch.setattr("companion.advice.chances.Model", None)
    hand = at(classic(GAME))
    assert (
        "could not be worked out" in answered(hand, *ASKING["standings"])
        and "An estimate failed" in caplog.text
    )
    assert "Best use of" in answered(hand, "player:Ann")


def test_the_review_has_rents_chances_the_others_and_a_verdict(at):
    hand = at(classic(GAME + "bank has Boardwalk, Park Place"))
    text = answered(hand, *SWAP)
    scales, sides = hand.prompt.pictures
    assert [shift.label for shift in sides.sides[0].estimates] == [
        "Chance to win",
        "Rent a round, today",
        "Rent a round, built up",
    ]
    assert sides.sides[1].estimates[2][1:3] == ("$4", "$220")
    assert "Cy loses about" in scales.others and "even" in scales.verdict and "the same dice" in text


def test_a_suggested_trade_opens_in_the_review_and_enters_nothing_by_itself(at):
    hand = at(classic(GAME + "bank has Boardwalk, Park Place"))
    assert "Completes red for Ann (about $" in answered(hand, "player:Ann", "Trades to try")
    assert hand.tap("Review Kentucky Avenue").room.said == []
    assert "Bob gives Ann Kentucky Avenue" in hand.tap("Shake hands").room.said[0]


def test_the_map_follows_the_player_that_is_tapped_and_its_cards_lead_back(at):
    hand = at(classic(GAME))
    assert "Ann gets round a lap nine times in ten" in answered(hand, *ASKING["map"], "What to keep")
    assert "Bob gets round" in answered(hand, "player:Bob")
    hand.room.run(hand.wall.tap_on_map("Baltic Avenue"))
    hand.room.elsewhere("Ann passes GO")
    assert hand.tap("player:Ann").prompt.title == "How much should Bob keep?"


@pytest.mark.parametrize("taps", ASKING.values(), ids=ASKING)
def test_the_table_can_switch_it_off(at, taps):
    hand = at(classic(GAME))
    on = answered(hand, *taps)
    hand.room.elsewhere("option advice off")
    assert not hand.wall.presenter.asked
    assert not any(
        word in hand.text for word in ("roll in", "Best use", "to keep", "to win", "a round", "Worth about")
    )
    assert any(word in on for word in ("roll in", "Best use", "to keep", "%", "a round", "Worth about"))


def test_a_sheet_of_advice_closes_when_it_is_switched_off(at):
    hand = at(classic(GAME)).tap("player:Ann", "What to keep")
    hand.room.elsewhere("option advice off")
    assert hand.prompt is None


@pytest.mark.parametrize(
    "table", [lambda: classic("option money deeds-only" + GAME), lambda: double_board(GAME)]
)
def test_without_cash_to_weigh_there_are_odds_building_and_the_map_but_no_chances(at, table, caplog):
    hand = at(table())
    assert "Best use of" in answered(hand, "player:Ann")
    assert "gets round a lap" in answered(hand, "What to keep")
    hand.draw((1180, 820))
    [legend] = [block for block in hand.prompt.pictures[0].beside if isinstance(block, Legend)]
    assert (legend.entries[0][1] == "Ruin") == hand.room.book.keeps_money and not caplog.text
    assert "Completes orange" in answered(hand, "Close", "player:Ann", "Trades to try")
    text = answered(hand, "Review New York Avenue")
    assert "Rent a round, built up" in text and "Chance" not in text
    assert "%" not in answered(hand, *ASKING["standings"])


def test_a_phone_may_look_at_anothers_advice_but_not_build_it(at):
    phone = Hand(at(classic(GAME)).room, "p2")
    assert "Best use of" in answered(phone, "player:Ann")
    assert "Build these" not in phone.buttons()["choices"]
    phone.draw((390, 664))


def test_a_player_with_only_mortgaged_railroads_is_told_to_lift_them(at):
    hand = at(classic("Ann has Reading, Short Line mortgaged"))
    assert "Lift Reading Railroad and Short Line." in answered(hand, "player:Ann")
    assert isinstance(hand.prompt.pictures[0], BestUse)
    assert "Turn face up: Reading Railroad and Short Line." in hand.tap("Build these").text


def test_a_game_without_odds_has_no_advice(at):
    assert "keep" not in answered(at(triopoly()), "player:Ann")


@pytest.mark.parametrize(
    "table",
    [
        lambda: classic(GAME + "Di joins\nDi resigns"),
        lambda: classic("option advice off" + GAME),
        lambda: classic("option money deeds-only" + GAME),
        lambda: double_board(GAME),
        lambda: triopoly(),
        lambda: fortnite(),
    ],
)
def test_what_holds_advice_is_drawn_with_it_and_without(at, table, caplog):
    hand = at(table())
    has_deeds = bool(hand.room.book.deeds)
    for taps in ASKING.values() if has_deeds else [ASKING[name] for name in ("sheet", "standings", "map")]:
        hand.wall.open(None)
        hand.tap(*taps).draw((1180, 820))
        hand.room.think()
        hand.draw((390, 664))
    assert caplog.text == ""


def test_building_that_leaves_too_little_is_marked_as_risky(at):
    hand = at(classic(GAME + "Ann has $250"))
    assert "Risky: it leaves $50" in answered(hand, "player:Ann")


def test_a_gift_between_two_who_cannot_win_is_not_passed_as_fair(at):
    hand = at(
        classic(
            GAME
            + "Cy has Pacific, North Carolina, Pennsylvania Avenue at 1 hotel\nAnn has $200\nBob has $200"
        )
    )
    answered(hand, "Trade", "square:Illinois Avenue", "player:Bob", "Review")
    scales = hand.prompt.pictures[0]
    assert scales.tilt > 0 and "By rents and worth it favours Bob" in scales.verdict
