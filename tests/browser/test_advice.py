"""The table's four questions, asked by touch in the sample game."""

from contextlib import closing
from itertools import count
from unittest.mock import Mock

import pytest

from companion.board import data
from companion.replay import replay
from screens.audit import story
from tests.browser.crawler.backstage import backstage
from tests.browser.harness import PHONE, TABLET, Screen, wait_until
from tests.browser.taps import Player, saved

SAMPLE = data.FOLDER / "sample.txt"
TURN = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_where_should_i_build_and_how_much_should_i_keep(serve, device, size):
    server = serve(SAMPLE)
    table, entries = Player(device, server.url, size), len(saved(server).entries)
    table.press("player:Bob").reach("Where to build")
    table.sees("Best use of $", "more a round, by the odds", within="prompt")
    table.press("Where to build", "Another sum", 900, "Enter").sees("Spend all $900", within="prompt")
    table.press("Build these").sees("On the board", "put on", within="prompt").press("Done").holds(
        Bob="$9,841"
    )
    assert len(saved(server).entries) == entries + 1

    table.press("player:Di", "What to keep").sees("Di gets round a lap nine times in ten", within="prompt")
    table.press("Next player").sees("Eve gets round a lap", within="prompt")
    table.press("Close", "undo").holds(Bob="$10,741")


def test_the_odds_push_no_button_off_a_crowded_card(serve, device):
    tablet = Player(device, serve(SAMPLE).url, (1024, 690))
    tablet.press("square:Indiana Avenue D").sees("About 1 roll in 149", within="prompt")
    assert tablet.find("Mortgage").is_in_view


def test_who_is_winning_and_how_did_it_come_to_that(serve, device):
    tablet = Player(device, serve(SAMPLE).url)
    tablet.press("square:Boardwalk C").sees("1 roll in 156", "next house repaid in about", within="prompt")
    tablet.press("Standings").sees("Bob is the likeliest to win", "playing the game out", within="prompt")
    # A salary does not wait for the forecast.
    tablet.press("GO: Di").holds(Di="$1,143")
    tablet.press("How the chances moved").sees("Chance to win over time").sees("Turning points")


def test_a_story_in_a_pocket_plays_nothing_out(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(story, "following", following := Mock(wraps=story.following))
    ledger = replay(SAMPLE.read_bytes()).ledger
    with backstage(ledger, tmp_path) as behind, closing(Screen.on(browser)) as screen:
        screen.open(behind.url).tap("Standings", "How the chances moved").sees("play-outs at each point")
        screen.page.evaluate(TURN, "hidden")
        with closing(Screen.on(browser)) as other:
            other.open(behind.url).tap("GO: Di").sees("Di passes GO", within="ticker")
            other.tap("GO: Bob").sees("Bob passes GO", within="ticker")
        assert following.call_count == 1
        screen.page.evaluate(TURN, "visible")
        wait_until(lambda: following.call_count == 2, "the story to catch up")


def test_a_story_ends_its_work_when_its_device_goes(browser, tmp_path, monkeypatch, caplog):
    steps = count()
    monkeypatch.setattr(story, "following", lambda *_: (None for _ in steps))

    def is_working():
        before = next(steps)
        behind.run(lambda: None)
        return next(steps) > before + 1

    with backstage(replay(SAMPLE.read_bytes()).ledger, tmp_path) as behind:
        with closing(Screen.on(browser)) as screen:
            screen.open(behind.url).tap("Standings", "How the chances moved")
            wait_until(is_working, "the work to begin")
        wait_until(lambda: not is_working(), "the work to end")
    assert "Traceback" not in caplog.text


def test_is_it_fair_and_what_is_it_worth(serve, device):
    tablet = Player(device, serve(SAMPLE).url)
    tablet.press("square:St. Charles Place B", "Auction").sees(
        "Worth about this much", "Ann $", within="prompt"
    )
    tablet.press("Close", "player:Ann", "Trades to try").sees("Completes railroad D for Eve", within="prompt")
    tablet.wait_for("() => !document.body.textContent.includes('Looking')", None, "It is still looking")
    tablet.press("Review Pennsylvania Railroad D").sees(
        "Rent a round, built up", "Chance to win", "the same dice", within="prompt"
    )
    tablet.press("Shake hands").told("Ann gives Eve Pennsylvania Railroad D")
