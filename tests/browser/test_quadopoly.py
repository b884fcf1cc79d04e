"""Quadopoly by taps alone."""

from companion.ledger.entry import Holding
from tests.browser.taps import Player, game_file, saved


def test_from_a_new_game_through_a_second_hotel_and_a_restart_to_the_audit(serve, device):
    server = serve()
    tablet = Player(device, server.url).set_up(["Ann", "Bob"]).start()
    for deed in ("Mediterranean Avenue A", "Baltic Avenue A", "Mediterranean Avenue B", "Baltic Avenue B"):
        tablet.press(f"square:{deed}", "player:Ann").told(f"Ann buys {deed} for $60")
    tablet.press("square:Baltic Avenue A").sees("pays 8", within="player:Bob")
    tablet.press("player:Bob").told("Bob pays Ann $8 for Baltic Avenue A")

    tablet.press("player:Ann").sees("Brown may go to 1 hotel now")
    tablet.press("To any level…", "1 hotel", "Enter").sees("Brown may go to 2 hotels now")
    tablet.press("Build a row on brown A", "To any level…", "B", "2 hotels", "Enter", "Close")
    tablet.sees("2 hotels", "1,350", within="square:Baltic Avenue A")
    tablet.press("square:Baltic Avenue A", "player:Bob").told("Bob pays Ann $1,350")
    tablet.press("undo").told("Undone: Bob pays Ann $1,350")

    book = saved(server).book
    server.kill()
    tablet.sees("Cut off")
    server.start()
    tablet.holds(Ann=f"${book.balance('p1', 'USD'):,}", Bob=f"${book.balance('p2', 'USD'):,}")
    tablet.press("Redo").told("Redone: Bob pays Ann $1,350").audit_is_clean()


def test_a_game_joined_midway_and_its_hard_moments(serve, device, tmp_path):
    server = serve(game_file(tmp_path, "game quadopoly\nplayers Ann, Bob, Cy\noption starting-cash 1500"))
    tablet = Player(device, server.url)

    tablet.press("More", "How things stand", "square:Park Place A", "square:Boardwalk A", "+ hotel")
    tablet.press("player:Ann", "square:Baltic Avenue B", "player:Ann")
    tablet.press("square:Short Line C", "Mortgaged", "player:Bob")
    tablet.press("square:Mediterranean Avenue B", "square:Marvin Gardens D", "player:Cy")
    tablet.press("player:Cy", 90, "Enter", "Close").holds(Cy="$90")
    tablet.sees("2,000", within="square:Boardwalk A")

    # A three-way trade, with a rent in the middle of it
    tablet.press("Trade", "square:Baltic Avenue B", "player:Cy", "square:Short Line C", "player:Ann")
    tablet.press("Put aside", "square:Marvin Gardens D", "player:Bob").told("Bob pays Cy $24")
    rent = len(saved(server).entries)
    tablet.press("Notice: A trade is waiting", "player:Cy", 14, "player:Bob", "Review")
    tablet.sees("Completes brown B.").sees("10% is due")
    tablet.press("Shake hands").holds(Ann="$1,490", Bob="$1,490", Cy="$100")

    # A debt paid by the plan
    tablet.press("Income Tax", "player:Cy").sees("owes $200", within="player:Cy").sees("survives")
    tablet.press("Notice: Cy owes $200", "Carry out the plan and pay").sees_no("owes", within="player:Cy")

    # A bankruptcy and its undo
    tablet.press("square:Boardwalk A", "player:Cy", "Notice: Cy owes $2,000").sees("can raise only")
    before = saved(server).book
    tablet.press("Bankrupt", "Yes, bankrupt").holds(Cy="out").sees("Ann", within="square:Baltic Avenue B")
    tablet.press("undo").holds(Cy="owes $2,000")
    assert saved(server).book == before

    # An old entry corrected
    tablet.press("History", "Only Bob", f"Mend entry {rent}", "player:Ann", "Correct it")
    tablet.told("is corrected: Ann pays Cy $24").holds(Ann="$1,466", Bob="$1,514")
    assert saved(server).book.deeds["Short Line C"] == Holding("p1", mortgaged=True)
    tablet.audit_is_clean()
