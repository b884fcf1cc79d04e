"""Other boxes than Atlantic City's, by taps alone."""

import re

from tests.board.test_own_box import NAMES
from tests.browser.harness import PHONE
from tests.browser.taps import Player, saved


def test_quadopoly_on_four_boxes_with_one_typed_in_through_a_second_hotel_to_the_audit(serve, device):
    server = serve()
    tablet = Player(device, server.url).set_up(["Ann", "Bob"])
    tablet.press("Board B", "Box: London", "Board C", "Box: Germany", "Board D", "Your own box")
    tablet.fill("Or paste all 28 names", ",".join(NAMES)).press("Fill in")
    tablet.press("Keep this box").sees("needs a name").fill("The box's name", "Harbour")
    tablet.press("Change figures", "Figures of Brown 1", 70, "Done", "Back", "Keep this box")
    tablet.sees("The Lighthouse D costs $400").start()

    for deed in ("Badstraße C", "Turmstraße C", "Mud Flat D", "Reed Bed D"):
        tablet.press(f"square:{deed}", "player:Ann")
    tablet.holds(Ann="$2,750").sees("Reed Bed", within="square:Reed Bed D")
    tablet.press("player:Ann", "To any level…", "1 hotel", "Enter", "To any level…", "C", "2 hotels", "Enter")
    tablet.press("Close", "square:Reed Bed D", "player:Bob").told("Bob pays Ann $1,350 for Reed Bed D")
    tablet.audit_is_clean()

    tablet.press("Back", "More", "Games", "New game").start()
    again = saved(server).opening
    assert [*again.players.values()] == ["Ann", "Bob"]
    assert [box.title for box in again.editions] == ["Atlantic City", "London", "Germany", "Harbour"]


def test_back_asks_before_it_throws_a_typed_box_away(serve, device):
    phone = Player(device, serve().url, PHONE).set_up(["Ann", "Bob"])
    phone.press("Your own box", "Back", "Your own box").fill("The box's name", "Harbour")
    phone.fill("Or paste all 28 names", "Quay").press("Back").sees("has not been kept")
    phone.press("Go on with it").finger.tap(phone.reach(re.compile("^Or paste"), field=True).box.middle)
    phone.has_focus_in("Or paste").sees("Quay").press("Keep this box")
    phone.press("Change this box", "Back", "Change this box", "Scale 10000", "Back", "Throw it away")
    phone.sees("Harbour", "Boardwalk A costs $400")


def test_a_game_in_millions_on_a_phone(serve, device):
    phone = Player(device, serve().url, PHONE).set_up(["Ann", "Bob"], "Classic Monopoly")
    phone.press("Box: London", "Currency and scale", "Scale 10000").sees("Mayfair costs £4M").start()
    phone.press("square:Old Kent Road", "player:Ann", "square:Old Kent Road", "player:Bob")
    phone.told("Bob pays Ann £20k").press("Pay", 1, "Key .", 25, "player:Bob", "player:Ann")
    phone.holds(Ann="£15.67M", Bob="£13.73M")


def test_a_short_game_deals_its_deeds_on_a_phone(serve, device):
    server = serve()
    phone = Player(device, server.url, PHONE).set_up(["Ann", "Bob"], "Classic Monopoly")
    phone.press("Box: France", "US short game", "Start the game", "Notice: Hand out the deeds")
    dealt = saved(server).book.deeds
    assert len(dealt) == 6
    phone.sees(*dealt).press("Done").holds(Ann="1 500 €")
