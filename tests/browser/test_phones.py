"""A tablet and three phones at one table."""

from tests.browser.harness import PHONE
from tests.browser.taps import Player, game_file, saved


def test_seats_and_settings_hold_through_a_dropped_connection_and_a_restart(serve, device, wifi, tmp_path):
    server = serve(game_file(tmp_path, "game classic\nplayers Ann, Bob, Cy\nAnn buys Boardwalk"), share=True)
    link = wifi(server)
    tablet = Player(device, server.url)
    ann, bob, cy = phones = [
        Player(device, url, PHONE)
        for url in (server.phones_url, link.to(server.phones_url), server.phones_url)
    ]
    for phone, name in zip(phones, ("Ann", "Bob", "Cy"), strict=True):
        phone.press(f"Sit as {name}").sees(name, "Worth $1,500", within="prompt")

    # A seat pays its own money, and nobody else's.
    bob.press("Close", "square:Boardwalk", "player:Cy").sees("This phone acts only for Bob")
    bob.press("Back", "player:Bob")
    for screen in (tablet, *phones):
        screen.sees("Bob pays Ann $50 for Boardwalk", within="ticker")
    ann.sees("$1,150", within="prompt")
    cy.press("Close", "undo").sees("stay with the bank")
    tablet.press("History").sees("by Bob's phone")

    tablet.press("More", "Other devices", "Only look")
    cy.press("GO: Cy").sees("This phone can only look")
    tablet.press("Do everything")
    cy.press("GO: Ann").holds(Ann="$1,350")
    tablet.press("Act for their own seat", "Back")
    cy.press("GO: Bob").sees("This phone acts only for Cy")

    link.drop()
    bob.sees("Cut off from the table")
    tablet.press("GO: Bob").holds(Bob="$1,650")
    link.mend()
    bob.sees("Bob", "$1,650", within="prompt")

    server.kill()
    for screen in (tablet, *phones):
        screen.sees("Cut off from the table")
    server.start()
    for phone, cash in zip(phones, ("$1,350", "$1,650", "$1,500"), strict=True):
        phone.sees(cash, within="prompt")
    cy.press("Close", "square:Boardwalk", "player:Cy")
    tablet.holds(Cy="$1,450")
    devices = [entry.device for entry in saved(server).entries[1:]]
    assert devices == ["Bob's phone", "Cy's phone", "the bank", "Cy's phone"]
