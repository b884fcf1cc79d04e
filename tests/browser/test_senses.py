"""A game by sight alone, with accessibility never switched on; and one by a screen reader alone."""

import re
from contextlib import closing

from tests.browser.harness import Screen, wait_until
from tests.browser.taps import game_file, saved


class Sighted:
    """Two tablets play one game. One has the tree and finds the spots; the other is only touched there."""

    def __init__(self, scout, plain):
        self.scout, self.plain = scout, plain

    def looks_the_same(self, words):
        self.scout.sees(words)
        wait_until(lambda: self.scout.screenshot() == self.plain.screenshot(), f"both to show {words!r}")

    def touch(self, target, field=False):
        place = self.scout.find(target, field)
        assert place.is_in_view
        for screen in (self.plain, self.scout):
            screen.finger.pause_before(place.box.middle, place.is_key)
            screen.finger.tap(place.box.middle, place.is_key)

    def play(self, *steps):
        for target, words in steps:
            self.touch(target)
            self.looks_the_same(words)


def test_from_a_new_game_to_the_audit_with_accessibility_never_switched_on(serve, browser, tmp_path):
    server, small = serve(), {"device_scale_factor": 0.5}
    with (
        closing(Screen.on(browser, **small)) as scout,
        closing(Screen.on(browser, accessible=False, **small)) as plain,
    ):
        plain.page.goto(server.url)
        both = Sighted(scout.open(serve().url), plain)
        both.looks_the_same("New game")
        both.play(("New game", "Players, in seat order"))
        both.touch(re.compile("^Player 1"), field=True)
        for screen in (plain, scout):
            for name in ("Ann", "Bob"):
                screen.wait_for("() => document.activeElement.value === ''", None, "No field has the focus")
                screen.settle().page.keyboard.type(name, delay=30)
                screen.page.keyboard.press("Enter")
        both.play(
            ("Start the game", "Nothing has happened yet"),
            ("square:Park Place C", "buys 350"),
            ("player:Ann", "Ann buys Park Place C"),
            ("square:Boardwalk C", "buys 400"),
            ("Auction", "No bid"),
            ("Key 3", "buys 3"),
            ("Key 00", "buys 300"),
            ("player:Ann", "Ann buys Boardwalk C"),
            ("square:Boardwalk C", "pays 100"),
            ("Build on Boardwalk C", "pays 200"),
            ("player:Bob", "Bob pays Ann $200"),
            ("GO: Bob", "Bob passes GO"),
            ("Audit", "The audit is clean"),
        )
        with plain.page.expect_download() as report, scout.page.expect_download():
            both.touch("Save the report")
        assert "The audit is clean" in report.value.path().read_text("utf-8")
        assert plain.page.locator("flt-semantics").count() == 0
    book = saved(server).book
    assert {name: book.balance(player, "USD") for player, name in book.names.items()} == {
        "Ann": 2350,
        "Bob": 3000,
    }


def test_a_screen_reader_can_play(serve, device, tmp_path):
    reader = device(serve(game_file(tmp_path, "game classic\nplayers Ann, Bob\nAnn buys Boardwalk")).url)

    def activate(name):
        reader.page.get_by_role("button", name=re.compile(name)).first.dispatch_event("click")
        return reader

    activate("^Boardwalk").sees("$50", within="prompt").sees("pays 50", within="player:Bob")
    activate("^Bob").sees("Bob pays Ann $50", within="ticker")
    activate("^Pay$").sees("A payment")
    activate("^Key 7").sees("$7", within="amount")
    activate("^Ann").sees("Tap who gets it")
    activate("^The bank").sees("Ann pays the bank $7", within="ticker")
    activate("^History").sees("Entry 3").sees_no("Park Place")
    assert all(place.name for place in reader.controls())
    reader.page.keyboard.press("Escape")
    reader.sees("Park Place")
