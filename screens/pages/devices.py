"""Other devices: the codes that invite them, and a phone's choice of seat."""

import flet as ft

from companion.lists import when
from companion.seats import EVERYTHING, LOOK, OWN_SEAT
from screens.drawing import Cell, component
from screens.flows.flow import Tone
from screens.flows.looks import look_of
from screens.host import Invitation, Trust
from screens.pages.frame import page_frame
from screens.routes import WALL
from screens.wall.controller import WallController
from screens.widgets import button, card, chips, faint, heading
from screens.window import NO_SEAT, Window

_LEAVE = {LOOK: "Only look", OWN_SEAT: "Act for their own seat", EVERYTHING: "Do everything"}


@component
def share_page(window: Window, moves: Cell[int]) -> ft.Control:
    share, table = window.host.share, window.table
    # The bank's code is kept out of sight, since every phone at the table is pointed at this page.
    shows_bank, set_shows_bank = ft.use_state(False)
    shows_steps, set_shows_steps = ft.use_state(False)
    if not (share and window.device.is_bank):
        how = "To let a tablet or phones join, start Companion on a laptop with --share."
        return page_frame(
            window, "Other devices", [faint("Only the bank invites devices." if share else how)]
        )

    def leave(may: str) -> ft.Control:
        tone = Tone.CHOSEN if may == table.phones_may else Tone.PLAIN
        return button(_LEAVE[may], lambda: table.let_phones(may, window.device), tone=tone)

    bank = button(
        "Hide the bank's code" if shows_bank else "Show the bank's code",
        lambda: set_shows_bank(not shows_bank),
    )
    steps = button(
        "Hide the steps" if shows_steps else "Set up an iPad or iPhone",
        lambda: set_shows_steps(not shows_steps),
    )
    body = [
        *([_trust_card(share.trust, steps, shows_steps)] if share.trust else []),
        card(
            [
                heading("Players' phones"),
                *_code(share.phones),
                heading("Phones may", 15),
                chips([*map(leave, _LEAVE)]),
            ]
        ),
        card(
            [
                heading("The bank's tablet"),
                faint("Whoever scans this can do everything."),
                chips([bank]),
                *when(shows_bank, *_code(share.bank)),
            ]
        ),
        *when(not share.trust, faint("For voice on these devices, start Companion with --share --https.")),
    ]
    return page_frame(window, "Other devices", body, widest=620)


def _trust_card(trust: Trust, toggle: ft.Control, shows_steps: bool) -> ft.Control:
    """Its code is folded away, so that a camera finds one code on the page."""
    steps = enumerate(("Scan this code.", *trust.apple_steps, "Scan the table's code, below."), 1)
    return card(
        [
            faint(f"An iPad or iPhone must first trust the laptop's certificate, once. {trust.android}"),
            chips([toggle]),
            *when(shows_steps, *_code(trust.page), *(ft.Text(f"{number}. {step}") for number, step in steps)),
        ]
    )


def _code(invitation: Invitation) -> list[ft.Control]:
    image = ft.Image(
        invitation.qr_png,
        width=260,
        height=260,
        fit=ft.BoxFit.CONTAIN,
        filter_quality=ft.FilterQuality.NONE,
        semantics_label="QR code",
    )
    return [image, ft.Text(invitation.url, size=13, text_align=ft.TextAlign.CENTER)]


@component
def seat_page(window: Window, wall: WallController, moves: Cell[int]) -> ft.Control:
    book = window.table.ledger.book

    def seat(player: str, label: str) -> ft.Control:
        async def take() -> None:
            await window.take_seat(player)
            wall.go_home()
            await window.go(WALL)
            window.game_id.redraw()

        token = look_of(book, player).sign if player != NO_SEAT else ""
        return button(
            label, take, sign=token, size=18, height=56, name=f"Sit as {label}" if player != NO_SEAT else ""
        )

    seats = [seat(player, book.name(player)) for player in book.players]
    return page_frame(
        window, "Whose phone is this?", [*seats, seat(NO_SEAT, "Just watching")], widest=480, back=None
    )
