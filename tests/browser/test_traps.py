"""Ways in which Flet fails in silence, each tried on the real app.

An exception while drawing is in tests/server/test_app.py; Host, Origin and the interface are beside it.
"""

import re
from collections import Counter
from contextlib import closing

import pytest

from tests.browser.harness import PHONE, Screen


@pytest.fixture
def game(tmp_path):
    def game(players="Ann, Bob"):
        path = tmp_path / "game.txt"
        calls = f"game quadopoly\nplayers {players}\noption starting-cash 2000\nAnn buys Boardwalk A\n"
        path.write_text(calls, encoding="utf-8")
        return path

    return game


def pay_rent(screen, leaving):
    screen.tap("square:Boardwalk A").sees("pays", within="player:Bob")
    screen.tap("player:Bob").sees(leaving, within="player:Bob")


def test_after_its_connection_is_lost_a_screen_says_so_takes_no_taps_and_comes_back_alive(
    serve, device, wifi, game
):
    server = serve(game())
    link = wifi(server)
    tablet = device(link.to(server.url))
    tablet.tap("square:Boardwalk A").sees("pays", within="player:Bob")
    bob = tablet.find("player:Bob").box.middle

    link.drop()
    tablet.sees("Cut off from the table")
    tablet.page.keyboard.press("Escape")
    tablet.finger.tap(bob)
    tablet.sees("Cut off from the table")
    link.mend()
    tablet.sees("2,000", within="player:Bob")
    pay_rent(tablet, "1,950")

    link.fade()
    tablet.sees("Cut off from the table")
    link.mend()
    tablet.sees("1,950", within="player:Bob")

    server.kill()
    tablet.sees("Cut off from the table")
    server.start()
    tablet.ready().tap("GO: Bob").sees("2,150", within="player:Bob")


def test_an_entry_on_one_device_is_drawn_on_the_other(serve, device, game):
    server = serve(game())
    tablet, laptop = device(server.url), device(server.url)
    pay_rent(tablet, "1,950")
    laptop.sees("1,950", within="player:Bob")
    laptop.tap("GO: Bob")
    tablet.sees("2,150", within="player:Bob")


@pytest.mark.parametrize("vendor", ["Google Inc.", "Apple Computer, Inc."])
def test_everything_comes_from_the_laptop_and_fonts_are_asked_for_once(serve, browser, game, vendor):
    # No font of ours has runes.
    server = serve(game("Ann, Bob, 李明, さくら🎩, محمد, ᚠᚢ"), share=True)
    with closing(Screen.on(browser)) as tablet:
        # Flutter chooses its renderer by this.
        tablet.page.add_init_script(f"Object.defineProperty(navigator, 'vendor', {{value: '{vendor}'}})")
        with tablet.page.expect_response(re.compile("notosansrunic")):
            tablet.open(server.url).sees("李明", "さくら🎩", "محمد")
        pay_rent(tablet, "1,950")
        asked = Counter(url.removeprefix(server.url) for url in tablet.requests)
        assert ("main.dart.wasm" in asked) == (vendor == "Google Inc.")
        assert {"fonts/notosanscjk.woff2", "fonts/notocoloremoji.woff2", "fonts/notosansarabic.woff2"} <= set(
            asked
        )
        assert asked["fonts/notosansrunic.woff2"] == 1
        assert all(
            f"//127.0.0.1:{server.port}/" in url for url in tablet.requests if not url.startswith("data:")
        )


def test_when_the_keys_have_changed_a_phone_is_told_to_scan_again(serve, device, game):
    server = serve(game(), share=True)
    phone = device(server.phones_url, PHONE)
    (server.folder / "share-keys.txt").unlink()
    server.restart()
    phone.sees("This address no longer opens the table", "Scan the code")
