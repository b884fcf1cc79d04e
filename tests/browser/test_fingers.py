"""What real fingers do: open a thing twice, tap twice, reach past a pad, and press Back."""

import re
import time
from contextlib import closing

import pytest

from tests.browser.harness import PHONE, ROOT, TABLET, Screen
from tests.browser.taps import Player, game_file, saved

CLASSIC = """game classic
players Ann, Bob, Cy
option jail-rent off
Ann has Boardwalk, Park Place, Electric Company, Reading Railroad, Baltic Avenue, Mediterranean Avenue
Cy has Short Line
Cy jailed
"""
SAMPLE = ROOT / "data" / "sample.txt"


@pytest.fixture
def server(serve, tmp_path):
    return serve(game_file(tmp_path, CLASSIC))


def said(server):
    return [entry.says for entry in saved(server).entries if entry.time]


def test_buttons_live_on_when_a_prompt_is_drawn_again_unchanged(server, device):
    tablet = Player(device, server.url)
    tablet.press("Search").fill("A square", "park ").press("Show Park Place").sees("$70", within="prompt")
    tablet.press("Close", "Free: Cy", "Close", "Free: Cy", "Fine").told("Cy pays")
    tablet.press("History").tap("All").press("Only Cy", "Close")
    tablet.press("More", "A note").fill("Note", "tea ").press("Enter").told("tea")
    tablet.press("More", "End the game", "Close", "More", "End the game", "Yes, end it").sees("Game over")


def test_a_phone_finishes_an_auction_and_a_payment_around_the_pad(serve, browser):
    with closing(Screen.iphone(browser, (360, 600))) as screen:
        phone = Player(lambda *_, **__: screen.open(serve(SAMPLE).url), None)
        phone.press("Board B", "square:St. Charles Place B", "Auction", 1, "Key 00", "player:Hana")
        phone.told("Hana buys St. Charles Place B for $100")
        phone.press("Pay", 11, "player:Bob", "player:Gus").told("Bob pays Gus $11")


def test_on_ios_the_edge_of_a_list_takes_a_tap_just_after_a_swipe(serve, browser):
    with closing(Screen.iphone(browser)) as phone:
        box = phone.open(serve(SAMPLE).url).reach("square:Boardwalk A").box
        phone.finger.tap((box.right - 4, box.middle[1]))
        box = phone.sees("Boardwalk A", within="prompt").reach("GO: Hana").box
        phone.finger.tap((box.right - 4, box.middle[1]))
        phone.sees("Hana passes GO", within="ticker")


def test_a_double_tap_counts_once_and_says_so(server, device):
    tablet = Player(device, server.url)
    tablet.double_tap("square:Boardwalk").sees("A double tap counts once", within="tip")
    tablet.sees("$100", within="prompt").double_tap("Build on Boardwalk").sees("$200", within="prompt")
    tablet.press("square:Electric Company").double_tap("Roll 3").sees("pays 12", within="player:Bob")
    tablet.press("square:Short Line").double_tap("Doubles").sees("pays 25", within="player:Bob")
    # The sheet that opens puts another button under the finger.
    tablet.press("More").double_tap("End the game").sees("End the game now?")
    assert len(said(server)) == 2


def test_three_taps_on_build_a_row_build_three(server, device):
    tablet = Player(device, server.url).press("player:Ann")
    box = tablet.reach("Build a row on brown").box
    for houses in ("1 house", "2 houses", "3 houses"):
        tablet.finger.tap(box.middle)
        tablet.told(houses)
        time.sleep(0.6)
        assert tablet.find("Build a row on brown").box == box


def test_go_jail_and_undo_leave_a_typed_bid_alone(server, device):
    tablet = Player(device, server.url).press("square:Vermont Avenue", "Auction", 75)
    tablet.press("GO: Bob", "undo", "Jail: Ann", "Free: Cy", "Doubles", "player:Bob")
    tablet.told("Bob buys Vermont Avenue for $75")


def test_a_laptops_keys_type_on_the_pad(server, device):
    laptop = Player(device, server.url).press("square:Vermont Avenue", "Auction")
    for key in ("2", "x", "9", "Backspace", "5", "0"):
        laptop.page.keyboard.press(key)
    laptop.sees("$250", within="amount").press("player:Bob").told("Bob buys Vermont Avenue for $250")


def test_a_complaint_about_the_names_goes_when_one_is_typed(serve, device):
    tablet = Player(device, serve().url).press("New game", "Start the game").sees("not 0")
    tablet.fill("Player 1", "Ann").sees_no("not 0").fill("Player 2", "Bob").start()


def test_back_closes_the_top_sheet_and_never_opens_an_old_page(serve, device):
    tablet = Player(device, serve().url, PHONE).set_up(["Ann", "Bob"]).start()
    tablet.press("player:Ann", "Rename").sees("Rename Ann").page.go_back()
    tablet.sees("Worth $3,000", within="prompt").page.go_back()
    tablet.sees_no("Worth").page.go_back()
    tablet.press("More", "Rules").sees("Setting up").page.go_back()
    tablet.sees("Look up a rent", within="prompt").page.go_back()
    tablet.sees_no("Look up a rent").press("GO: Ann").holds(Ann="$3,200")
    tablet.reload().holds(Ann="$3,200")


def test_each_sheet_opens_at_its_top(serve, device):
    tablet = Player(device, serve(SAMPLE).url, TABLET).press("History")
    top = tablet.find("All").box
    assert tablet.press("Older").find("All").box == top
    tablet.reach("Older")
    assert tablet.press("player:Ann").find(re.compile("^GO$")).is_in_view
