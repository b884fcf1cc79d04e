"""The addresses of a shared table, as QR codes for the app and for the terminal."""

import io
import sys

import segno

from screens.host import Invitation, Share
from screens.server.keys import Keys


def invite(address: str, port: int, keys: Keys) -> Share:
    def invitation(key: str) -> Invitation:
        url = f"http://{address}:{port}/{key}/"
        png = io.BytesIO()
        segno.make_qr(url).save(png, kind="png", scale=8)
        return Invitation(url, png.getvalue())

    return Share(bank=invitation(keys.bank), phones=invitation(keys.phones))


def announce(share: Share) -> None:
    draws_codes = _terminal_has("▀▄█")
    for who, invitation in (("Players' phones", share.phones), ("The bank's tablet", share.bank)):
        print(f"\n{who}: {invitation.url}")
        if draws_codes:
            segno.make_qr(invitation.url).terminal(compact=True, border=2)
    if not draws_codes:
        print("\nThis terminal cannot draw QR codes. The app shows them.")


def _terminal_has(characters: str) -> bool:
    """Printing them would not tell: the command line has the terminal put `?` for what it lacks."""
    try:
        characters.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
