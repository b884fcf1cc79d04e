"""The addresses of a shared table, as QR codes for the app and for the terminal."""

import contextlib
import io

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
    for who, invitation in (("Players' phones", share.phones), ("The bank's tablet", share.bank)):
        print(f"\n{who}: {invitation.url}")
        # A terminal that cannot draw blocks still has the address, and the app has the code.
        with contextlib.suppress(UnicodeEncodeError):
            segno.make_qr(invitation.url).terminal(compact=True, border=2)
