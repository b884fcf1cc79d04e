"""The players' buttons. They never move, and say what a tap will do."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.lists import when
from screens import theme
from screens.badges import badge, colour_of
from screens.drawing import Cell, memoised
from screens.flows.captions import Caption
from screens.flows.flow import Tone
from screens.lettering import exact, fitted, fitting, grown, shortened, width_of
from screens.scrolling import scrolling
from screens.wall.arrangement import SIDE_BUTTON, Seating, Size
from screens.wall.controller import WallController
from screens.wall.state import ButtonState, PlayerState
from screens.widgets import button, share, touchable

_TALLEST = 72
# The room kept for a balance, so that a name is not cut anew with each rent.
_BALANCE = "$00,000"
# A wide button keeps more, once its name and caption have enough.
_LONG_BALANCE, _GOOD_WORDS = "00.000.000 €", 170
_RING = ft.BoxDecoration(border=ft.Border.all(3, theme.INK), border_radius=10)
_OUTLINE = ft.BoxDecoration(border=ft.Border.all(1, theme.LINE), border_radius=10)
_MIDDLE = ft.MainAxisAlignment.CENTER
# From the first width a button has two columns. Below the second, a stripe takes the place of its disc.
_WIDE, _WITH_DISC, _STRIPE = 210, 160, 6


class _Said(NamedTuple):
    caption: Cell[Caption]
    change: Cell[tuple[str, ...]]


def players(wall: WallController, names: Mapping[str, str], seating: Seating, room: Size) -> ft.Control:
    state, width = wall.state, share(room.width, seating.columns)
    height = min(max(share(room.height, seating.rows), theme.TOUCH), _TALLEST)
    size = Size(width - seating.buttons * (SIDE_BUTTON + theme.GAP), height)
    cells: list[ft.Control] = [
        ft.Row(
            [
                _seat(wall, player, state.players[player], tuple(names.values()), size),
                _buttons(wall, player, name, state.buttons[player], seating.buttons, height),
            ],
            spacing=theme.GAP if seating.buttons else 0,
            width=width,
        )
        for player, name in names.items()
    ]
    grid = ft.Row(cells, wrap=True, spacing=theme.GAP, run_spacing=theme.GAP)
    return grid if seating.height <= room.height else scrolling([grid])


@memoised
def _seat(
    wall: WallController, player: str, cell: Cell[PlayerState], names: tuple[str, ...], size: Size
) -> ft.Control:
    seat, said = cell.value, _Said(wall.state.captions[player], wall.state.changes[player])
    has_disc, colour = size.width >= _WITH_DISC, colour_of(seat.look)
    margin = 6 if has_disc else 4
    room = Size(size.width - 2 * margin - _STRIPE * (not has_disc), size.height)
    if size.width >= _WIDE:
        face = _wide_face(seat, said, names, room)
    elif has_disc:
        face = ft.Row(
            [
                badge(seat.look, 30),
                _narrow_face(seat, said, names, room._replace(width=room.width - 34), False),
            ],
            spacing=4,
        )
    else:
        face = _narrow_face(seat, said, names, room, True)
    box = ft.Container(
        face,
        width=size.width,
        height=size.height,
        bgcolor=theme.tint(colour, 0.4) if seat.is_named else theme.CARD,
        border=None if has_disc else ft.Border(left=ft.BorderSide(_STRIPE, colour)),
        foreground_decoration=_RING if seat.is_named else _OUTLINE,
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=margin),
        opacity=0.4 if seat.is_out else 1,
    )
    return touchable(
        box, lambda: wall.tap_player(player), f"player:{seat.look.name}", selected=seat.is_named or None
    )


def _wide_face(seat: PlayerState, said: _Said, names: tuple[str, ...], room: Size) -> ft.Control:
    """The token, the name over the caption, and the balance over its change."""
    is_single, disc = len(seat.purse) == 1, min(room.height - 12, 36 if room.width >= 200 else 28)
    figure = 15 if not is_single else 21 if room.width >= 195 else 17
    usual, words = width_of(_BALANCE, figure) if seat.purse else 0, room.width - disc - 8
    kept = min(max(usual, words - _GOOD_WORDS), width_of(_LONG_BALANCE, figure) if usual else 0)
    sizes = (grown(17), grown(14)) if room.height >= 50 else (17, 14)
    name = _name(seat, names, sizes[0], words - kept)
    caption = _caption(said.caption, None if is_single else said.change, sizes[1], words - kept)
    purse = [_balance(balance, figure, kept) for balance in seat.purse]
    purse += when(is_single, _change(said.change, 13, kept))
    return ft.Row(
        [
            badge(seat.look, disc),
            ft.Column([name, caption], spacing=0, alignment=_MIDDLE, expand=True),
            ft.Column(
                purse,
                spacing=0 if is_single else 2,
                alignment=_MIDDLE,
                horizontal_alignment=ft.CrossAxisAlignment.END,
            ),
        ],
        spacing=4,
    )


def _narrow_face(
    seat: PlayerState, said: _Said, names: tuple[str, ...], room: Size, with_token: bool
) -> ft.Control:
    """The caption needs the whole width. So does the name, unless all are short."""
    width, scale = room.width, min(room.height / theme.TOUCH, 1.4)
    large, apart = 14 * min(scale, 1.2), ft.MainAxisAlignment.SPACE_BETWEEN
    kept = width_of(_BALANCE, large)
    if len(seat.purse) < 2 and all(width_of(name, large) + 18 * with_token + kept <= width for name in names):
        purse = [_balance(balance, large, kept) for balance in seat.purse]
        first = ft.Row(
            [_name(seat, names, large, width - kept, with_token), *purse], spacing=0, alignment=apart
        )
        lines = [first, _caption(*said, large - 1, width)]
    else:
        purse = [_balance(balance, 13.5 * scale, share(width, len(seat.purse))) for balance in seat.purse]
        name, row = (
            _name(seat, names, 12 * scale, width, with_token),
            ft.Row(purse, spacing=0, alignment=apart),
        )
        lines = [name, row, _caption(*said, 10.5 * scale, width)]
    return ft.Column(lines, spacing=0, alignment=_MIDDLE, width=width)


def _name(
    seat: PlayerState, names: tuple[str, ...], size: float, room: float, with_token: bool = False
) -> ft.Control:
    token = f"{seat.look.sign} " * with_token
    room -= width_of(token, size)
    size = fitting(seat.look.name, size, room, smallest=min(size, 13))
    return exact(token + shortened(seat.look.name, names, size, room), size, weight=theme.BOLD, no_wrap=True)


@memoised
def _balance(cell: Cell[str | float], size: float, room: float) -> ft.Control:
    if isinstance(value := cell.value, str):
        return exact(value, fitting(value, size, room, smallest=8), weight=theme.BOLD, no_wrap=True)
    ink = theme.HOUSE if value > 1 / 3 else theme.HOTEL
    return ft.ProgressBar(value, width=room, bar_height=8, color=ink, bgcolor=theme.LINE, border_radius=4)


def _changed(changes: tuple[str, ...], size: float, room: float) -> ft.Control:
    """With two currencies, each stands on the side of its balance."""

    def one(text: str) -> ft.Control:
        ink, fits = (
            theme.GAIN if text.startswith("+") else theme.LOSS,
            fitting(text, size, room / max(len(changes), 1), smallest=8),
        )
        return exact(text, fits, weight=theme.BOLD, color=ink, no_wrap=True, visible=bool(changes))

    if len(changes) < 2:
        return one("".join(changes))
    return ft.Row([*map(one, changes)], spacing=0, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)


@memoised
def _change(cell: Cell[tuple[str, ...]], size: float, room: float) -> ft.Control:
    return _changed(cell.value, size, room)


@memoised
def _caption(
    cell: Cell[Caption], change: Cell[tuple[str, ...]] | None, size: float, room: float
) -> ft.Control:
    """Where a balance has no room for its `change`, that stands here while there is nothing else to say."""
    text, tone = cell.value
    if change and change.value and not text:
        return _changed(change.value, size, room)
    return fitted(
        f"✓ {text}" if tone is Tone.CHOSEN else text,
        size,
        room,
        weight=None if tone is Tone.PLAIN else theme.BOLD,
        color=theme.GRAVE if tone is Tone.GRAVE else None,
        visible=bool(text),
    )


@memoised
def _buttons(
    wall: WallController, player: str, name: str, cell: Cell[list[ButtonState]], most: int, height: float
) -> ft.Control:
    def one(index: int, shown: ButtonState) -> ft.Control:
        tap, called = partial(wall.tap_button, player, index), f"{shown.name or shown.label}: {name}"
        return button(shown.label, tap, shown.hint, shown.tone, name=called, width=SIDE_BUTTON, height=height)

    return ft.Row([one(*each) for each in enumerate(cell.value[:most])], spacing=theme.GAP)
