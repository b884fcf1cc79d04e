"""Slips put right by touch."""

from tests.browser.harness import PHONE
from tests.browser.taps import Player, game_file

GAME = """game quadopoly
players Ann, Bob, Cy
Ann buys Boardwalk A
Cy lands Boardwalk A
Ann has Baltic Avenue B, Water Works A
trade Ann gives Baltic Avenue B to Bob; Bob gives 90 to Ann
Cy lands Water Works A roll 7
Bob buys Illinois Avenue A for 450
Bob mortgages Illinois Avenue A
"""


def test_a_wrong_buyer_a_sale_a_roll_and_a_price(serve, device, tmp_path):
    tablet = Player(device, serve(game_file(tmp_path, GAME)).url)

    tablet.press("History", "Go to entry…", 1, "Enter", "Mend entry 1", "player:Bob", "Correct it")
    tablet.sees("Ann owes Bob $50", within="prompt").press("Correct it, and put these right")
    tablet.holds(Ann="$3,118", Bob="$2,230", Cy="$2,922")

    tablet.press(
        "History", "Mend entry 4", "Change Bob", "player:Cy", "Change $90", 120, "Enter", "Correct it"
    )
    tablet.sees("Cy", within="square:Baltic Avenue B").holds(Ann="$3,148", Bob="$2,320", Cy="$2,802")

    tablet.press("History", "Mend entry 5", "Roll", 9, "Enter", "Correct it").holds(Cy="$2,794")

    # The price of a deed since mortgaged, and then that correction
    tablet.press("History", "Mend entry 6", "Amount", 540, "Enter", "Correct it").holds(Bob="$2,230")
    tablet.press("History", "Mend entry 11", "Amount", 504, "Enter", "Correct it").holds(Bob="$2,266")
    tablet.audit_is_clean()


def test_on_a_phone_undo_takes_back_a_void_and_a_waived_rent(serve, device, tmp_path):
    phone = Player(device, serve(game_file(tmp_path, GAME)).url, PHONE)
    phone.press(
        "History", "Go to entry…", 1, "Enter", "Mend entry 1", "Void it", "Void it, and put these right"
    )
    phone.holds(Ann="$3,118", Cy="$2,972")
    phone.press("square:Water Works A", "Waive", "player:Bob").told("waived")
    phone.press("undo").told("Entry 1 is void").press("undo").holds(Ann="$2,768", Cy="$2,922")


def test_the_audit_shows_the_later_charges_before_it_mends(serve, device, tmp_path):
    counted = f"{GAME}count Ann deeds Water Works A\ncount Cy deeds Boardwalk A"
    tablet = Player(device, serve(game_file(tmp_path, counted)).url)
    tablet.press("Audit").sees("correct 1 Cy buys Boardwalk A").press("Mend suspect 1").sees(
        "Ann owes Cy $50"
    )
    tablet.press("Mend it, and put these right").sees("The audit is clean").sees_no("a mending left")
    tablet.press("Take that back").sees("correct 1 Cy buys Boardwalk A").press("Mend suspect 1")
    tablet.press("Mend it alone").sees("The audit is clean", "Charges that a mending left as they were: 1")
    tablet.press("Put them right").sees("Ann owes Cy $50").press("Mend it").sees_no("a mending left")
