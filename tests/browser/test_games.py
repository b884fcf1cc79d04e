"""Each of the other games by taps, from a new game to a winner and a clean audit."""

import re

from tests.browser.harness import PHONE
from tests.browser.taps import Player
from tests.playing import SCENARIOS


def goes_bankrupt(device, name):
    device.press(re.compile(f"^Notice: {name} owes"), "Bankrupt", "Yes, bankrupt")


def test_the_double_board(serve, device):
    tablet = Player(device, serve().url).set_up(["Ann", "Bob"], "The double board").start()
    tablet.press("square:Mayfair", "player:Ann", "square:Boardwalk", "player:Ann")
    tablet.press("square:Mayfair", "player:Bob").told("Bob pays Ann £50 for Mayfair")
    tablet.press("square:Boardwalk", "player:Bob").told("Bob pays Ann $50 for Boardwalk")
    tablet.press("GO £: Bob").holds(Bob="£950").holds(Bob="$750")
    tablet.press("square:Strand", "Marker", "player:Bob").sees("Bob's marker", within="square:Strand")
    # His pounds cannot pay a bill in dollars.
    tablet.press("Pay", 800, "player:Bob", "player:Ann").holds(Bob="owes $800")
    goes_bankrupt(tablet, "Bob")
    tablet.told("Ann wins").audit_is_clean("Notice: Audit the bank")


def test_triopoly_with_a_set_imported_and_a_deed_typed_in(serve, device):
    tablet = Player(device, serve().url).set_up(["Ann", "Bob"], "Triopoly")
    tablet.choose_file("Import a spreadsheet", SCENARIOS / "made_up_set.csv").sees("3 deeds will be in")
    tablet.start().press("square:Test Street", "player:Ann", "square:Test Street", "player:Bob")
    tablet.told("Bob pays Ann $20 for Test Street")

    tablet.press("New deed").fill("Name", "Rue Élysée").fill("New city", "Paris")
    tablet.press(2, "Next", 90, "Next", 9000, "Save the deed").sees("buys 90", within="player:Ann")
    tablet.press("player:Ann", "square:Rue Élysée", "player:Bob").holds(Bob="owes $9,000")
    goes_bankrupt(tablet, "Bob")
    tablet.told("Ann wins").audit_is_clean("Notice: Audit the bank")
    tablet.press("Back", "More", "Games", "New game").sees("4 deeds will be in")


def test_fortnite(serve, device):
    tablet = Player(device, serve().url).set_up(["Ann", "Bob"], "Monopoly Fortnite").start()
    tablet.press("square:Lazy Links", "player:Ann").told("Ann claims Lazy Links")
    tablet.press("square:Lazy Links", "player:Bob").holds(Bob="11 HP")
    tablet.press("GO: Bob").holds(Bob="13 HP")
    tablet.press("Notice: Draw a Storm card", "square:Loot Lake").sees("Storm", within="square:Loot Lake")
    tablet.press("square:Loot Lake", "8 HP", "player:Bob").holds(Bob="5 HP")
    tablet.press("Shoots: Ann", "5 HP", "player:Bob").told("Ann wins")
    assert "$" not in tablet.text()
    tablet.audit_is_clean("Notice: Audit the bank")


def test_classic_on_a_phone(serve, device):
    phone = Player(device, serve().url, PHONE).set_up(["Ann", "Bob"], "Classic Monopoly").start()
    phone.press("square:Park Place", "player:Ann", "square:Boardwalk", "player:Ann")
    phone.press("square:Boardwalk", "Build on Boardwalk", "player:Bob").told("Bob pays Ann $200")
    phone.press("Card", "Collect $50", "player:Bob").holds(Bob="$1,350")
    phone.press("player:Bob", "Resign", "Yes, resigns").told("Ann wins")
    phone.press("More").audit_is_clean()
