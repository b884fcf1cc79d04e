"""Draws the auctioneer's rostrum, and the bank's stock."""

import flet as ft

from companion.lists import when
from companion.saleroom import COUNTDOWN_SECONDS
from screens import theme
from screens.badges import badge, sign
from screens.flows.bidding import Rostrum
from screens.flows.stock import Builder, Shelf, Shelves
from screens.lettering import exact, fitted, shortened, span
from screens.signs import Sign
from screens.wall.blocks import TWO_COLUMNS, Area, render
from screens.widgets import faint, share, stack

_MIDDLE, _CENTRE = ft.MainAxisAlignment.CENTER, ft.CrossAxisAlignment.CENTER
# What the raises take under it, and the height from which it shows all that it has.
_RAISES, _ROOMY = 62, 330
_WORTHS = 72
_MOST_PIPS = 160


@render.register
def _rostrum(block: Rostrum, area: Area) -> list[ft.Control]:
    """Its height is fixed, so that the buttons under it stay put."""
    height = max(area.height - _RAISES * (1 + (area.width < 420)), 84)
    height -= _WORTHS * (block.has_worths and height >= 3 * _WORTHS)
    is_roomy, width = height >= _ROOMY, min(area.width, 560)
    large = min(height * 0.3, 130) if is_roomy else min(height * 0.4, 64)
    bid = fitted(
        block.bid, large if block.bidder else large / 2, width * (1 if is_roomy else 0.55), weight=theme.BOLD
    )
    disc = min(large * 0.8, 72)
    bidder: list[ft.Control] = [sign(Sign.GAVEL, disc, theme.FAINT)]
    if block.bidder:
        name = shortened(
            block.bidder.name, (), disc * 0.55, width - disc - 12 if is_roomy else width * 0.45 - disc - 20
        )
        bidder = [badge(block.bidder, disc), exact(name, disc * 0.55, weight=theme.BOLD)]
    who = ft.Row([*bidder, *when(not is_roomy, bid)], spacing=10, alignment=_MIDDLE)
    parts = [
        *when(height >= 130, fitted(block.about, 18 if is_roomy else 14, width, color=theme.FAINT)),
        who,
        *when(is_roomy, bid),
        _countdown(block.seconds, width),
        exact(
            block.call,
            28 if is_roomy else 16,
            weight=theme.BOLD,
            color=theme.LOSS if block.seconds == 0 else None,
        ),
        *when(is_roomy, _earlier(block)),
    ]
    column = ft.Column(
        parts, spacing=10 if is_roomy else 4, alignment=_MIDDLE, horizontal_alignment=_CENTRE, height=height
    )
    return [ft.Semantics(content=column, identifier="rostrum", container=True)]


def _countdown(seconds: int | None, width: float) -> ft.Control:
    """A light goes out each second. Nothing glides, so no frame is drawn between."""
    left, each = COUNTDOWN_SECONDS if seconds is None else seconds, share(width, COUNTDOWN_SECONDS)
    lit = theme.LINE if seconds is None else theme.HOUSE if left > COUNTDOWN_SECONDS / 3 else theme.HOTEL
    lights: list[ft.Control] = [
        ft.Container(width=each, height=12, border_radius=6, bgcolor=lit if n < left else theme.PLAIN_LABEL)
        for n in range(COUNTDOWN_SECONDS)
    ]
    return ft.Row(lights, spacing=theme.GAP, alignment=_MIDDLE)


def _earlier(block: Rostrum) -> ft.Control:
    parts = [
        part
        for look, bid in block.earlier[:3]
        for part in (badge(look, 22), exact(f"{bid}  ", 15, color=theme.FAINT))
    ]
    return ft.Row(parts, spacing=4, alignment=_MIDDLE, height=24)


@render.register
def _shelves(block: Shelves, area: Area) -> list[ft.Control]:
    width = share(area.width, 2, 24) if area.width >= TWO_COLUMNS else area.width
    shelves = [_shelf(shelf, width) for shelf in block.shelves]
    return [
        ft.Row(shelves, wrap=True, spacing=24, run_spacing=20, vertical_alignment=ft.CrossAxisAlignment.START)
    ]


def _shelf(shelf: Shelf, width: float) -> ft.Control:
    ink = theme.HOUSE_INK if shelf.sign == Sign.HOUSE else theme.HOTEL_INK
    # One sign for each piece in the box. Those that stand on the boards are pale.
    pale = span(f"{shelf.sign}\u200b" * max(shelf.whole - shelf.left, 0), 16, theme.LINE)
    pips = exact(
        f"{shelf.sign}\u200b" * shelf.left, 16, spans=[pale], color=ink, semantics_label=f"of {shelf.whole}"
    )

    def row(builder: Builder) -> ft.Control:
        words = ft.Column(
            [ft.Text(builder.look.name, weight=theme.BOLD), faint(builder.where, 13)], spacing=0, expand=True
        )
        return ft.Row(
            [badge(builder.look, 34), words, exact(builder.wants, 16, weight=theme.MEDIUM)], spacing=8
        )

    parts = [
        fitted(shelf.title, 30, width, weight=theme.BOLD),
        *when(shelf.whole <= _MOST_PIPS, pips),
        ft.Text(shelf.verdict, size=16, weight=theme.MEDIUM, color=theme.LOSS if shelf.is_short else None),
        *map(row, shelf.builders),
    ]
    return stack(parts, width=width)
