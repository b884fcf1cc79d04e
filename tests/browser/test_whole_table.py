"""The wall, the receipt, the ladder, the map, the auctioneer, the clock and the end, each by touch."""

import time

from companion.rules.packing import token_places
from screens.flows.guides import GUIDES
from tests.browser.harness import PHONE, SHARP
from tests.browser.taps import Player, game_file, saved

LATE = """game quadopoly
players Ann, Bob, Cy
Ann has Boardwalk A, Park Place A, Boardwalk B at 1 hotel
Ann has Park Place B at 4 houses
Bob has Baltic A, Mediterranean A
Cy has Boardwalk C
"""
# Notes each sound's first pitch, and each flourish.
LISTENING = """() => {
    Object.assign(window, { pitches: [], flourishes: 0 });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        pitches.push(this.frequency.value);
        start.call(this, at);
    };
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { flourishes++; return animate.apply(this, how) };
}"""


def heard(tablet):
    tablet.wait_for("() => pitches.length", None, "There was no sound")
    return tablet.page.evaluate("pitches.splice(0)")


def touch_square(tablet, server, name, board=""):
    """On the map, by where the floor plan has it."""
    ledger = saved(server)
    plan, box = GUIDES[ledger.opening.game].floor_plan(ledger.book), tablet.reach("map").box
    _, left, top, across = next((ring for ring in plan.rings if board == ring.name), ("", 0, 0, plan.across))
    x, y = plan.places[name]
    spot = box.left + (x - left + 0.5) * box.width / across, box.top + (y - top + 0.5) * box.width / across
    tablet.finger.pause_before(spot)
    tablet.finger.tap(spot)
    return tablet


def test_the_wall_the_receipt_and_its_sounds(serve, device, tmp_path):
    server = serve(game_file(tmp_path, LATE))
    tablet = Player(device, server.url)
    tablet.page.evaluate(LISTENING)
    tablet.sees("Ann", "1 hotel", "group complete", within="square:Boardwalk A")
    tablet.press("street:Boardwalk").sees("Cy", "for sale", within="prompt").press("Show Boardwalk A")
    tablet.sees("1 hotel 1 house: 2,400", "+ house $200", within="prompt").press("player:Bob")
    tablet.sees("Bob", "Ann", "$2,000", "Boardwalk A", within="receipt").holds(Ann="+2,000", Bob="−2,000")
    paying = heard(tablet)
    collecting = heard(tablet.press("GO: Cy"))
    assert paying[0] > paying[-1] and collecting[0] < collecting[-1]
    assert tablet.page.evaluate("flourishes") == 2

    # A look-up opens under a finger that has not yet lifted, and the lifting does not close it again.
    with tablet.finger.holding(tablet.reach("square:Baltic Avenue A").box.middle):
        tablet.sees("to Bob", within="prompt")
    tablet.settle().press("player:Cy").told("Cy pays Bob $8")
    heard(tablet)

    tablet.page.emulate_media(reduced_motion="reduce")
    tablet.press("More", "Sounds", "Close").page.evaluate("pitches.length = flourishes = 0")
    tablet.press("player:Cy", "Token", "Rocket").told("Cy picks the rocket")
    time.sleep(0.3)
    assert tablet.page.evaluate("[pitches.length, flourishes]") == [0, 0]
    tablet.reload().press("More").sees("off", within="Sounds")


def test_the_ladder_a_trade_and_a_prisoner(serve, device, tmp_path):
    tablet = Player(device, serve(game_file(tmp_path, LATE + "Ann has Park Place C\nBob jailed")).url)
    tablet.press("player:Ann").sees("To a second hotel", "2 hotels: locked", "Boardwalk (Cy)")
    tablet.press("Build a row on dark blue B").sees("2 hotels: open", within="prompt")
    tablet.sees("Ann may build dark blue to 2 hotels", within="receipt")
    tablet.press("Sell a row from dark blue B").sees("2 hotels: locked")

    tablet.press("Trade", "square:Boardwalk C", "player:Ann", "player:Ann", 900, "player:Cy", "Review")
    tablet.sees("Ann gets", "Completes dark blue C.", "Highest dark blue", "3 hotels", "$3,900")
    tablet.press("Shake hands").sees("Ann completes dark blue C", within="receipt")

    tablet.press(*["Free: Bob", "Missed doubles"] * 3).sees("The fine is due").press("Fine").holds(
        Bob="$2,950"
    )
    tablet.press("Clock", "End in 1 hour", "Pause").sees("60 min left, paused").press("Close", "GO: Cy")
    tablet.sees_no("paused", within="Clock")


def test_the_map_takes_a_rent_teaches_shows_a_cards_move_and_packs_away(serve, device, tmp_path):
    server = serve(game_file(tmp_path, LATE))
    tablet = Player(device, server.url).press("Table")
    touch_square(tablet, server, "Boardwalk C").sees("to Cy").press("player:Bob").told("Bob pays Cy $50")
    tablet.press("Set it up").sees("GO corners meeting").press("Teach me", "Next").sees("both GOs")

    tablet.press("Card", "Move somewhere…")
    touch_square(tablet, server, saved(server).book.board.squares[-4].name).sees("Boardwalk D")
    touch_square(tablet, server, "Boardwalk D").sees("for sale", "$400")

    tablet.resize(PHONE)
    tablet.sees("Board A").press("Every board").sees("Ann", "Cy", "for sale", within="prompt")
    tablet.press("More", "Pack away", "Tokens on the map")
    touch_square(tablet, server, "Illinois Avenue B").sees("A map of B")
    touch_square(tablet, server, "Illinois Avenue B", "B").sees("Tap where Bob's token stands")
    assert token_places(saved(server)) == {"p1": "Illinois Avenue B"}


def test_an_auction_with_a_phone_a_leavers_deeds_and_the_last_house(serve, device, tmp_path):
    game = LATE + "Cy has Park Place C\noption houses 5\n"
    game += "Di joins\nDi has Oriental A, Vermont A, Short Line B\nDi resigns"
    server = serve(game_file(tmp_path, game), share=True)
    tablet, phone = Player(device, server.url), Player(device, server.phones_url, PHONE).press("Sit as Cy")
    tablet.press("square:Boardwalk D", "Auction", "player:Ann", "+$100", "player:Bob")
    phone.sees("$110", within="rostrum")
    time.sleep(0.7)
    phone.press("Bid $120")
    tablet.sees("Cy", "$120", "Going once", within="rostrum").press("Sold").told(
        "Cy buys Boardwalk D for $120"
    )
    phone.sees("$120", "Boardwalk D", within="last entry")

    tablet.press("Notice: Auction them", "All", "List price", "player:Bob").holds(Bob="$2,600")
    tablet.press("Houses").sees("1 house left", "A shortage").press("Auction a house", 75, "player:Bob")
    tablet.press("Baltic Avenue A").sees("the bank's last house", within="receipt")


def test_from_the_first_screen_by_the_tour_to_the_podium_and_a_rematch(serve, device, tmp_path):
    server = serve()
    tablet = Player(lambda url, size: device(url, size, **SHARP), server.url).sees("Monopoly")
    tablet.press("Take the tour").sees("Tap the tile").press("square:Baltic Avenue B", "player:Bob")
    tablet.sees("$1,410", within="receipt").press("Next", "Next", "Look around")
    tablet.press("Standings").sees("Eve", "$33,249", "minutes", within="prompt")
    tablet.press("More", "End the game", "Yes, end it").sees("Eve wins", "Landlord", "The audit is clean")
    picture = tablet.download("Save a picture", tmp_path).read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 30_000

    tablet.press("Rematch").told("Nothing has happened yet.").holds(Eve="$12,000")
    tablet.press("More", "Games", "New game", "Token of player 2", "Duck")
    tablet.fill("Player 1", "Al").fill("Player 2", "Bo").press("Start the game").told("Bo picks the duck")
