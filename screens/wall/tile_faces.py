"""What is drawn on a tile. There may be 112, so each is a few controls: its pictures are letters."""

from collections.abc import Callable
from functools import cache

import flet as ft

from companion.board.squares import Kind, Square
from screens import theme
from screens.badges import badge, colour_of
from screens.flows.flow import Tile
from screens.flows.looks import Look, square_sign
from screens.lettering import LINE_HEIGHT, exact, fitted, fitting, shortened, span, width_of
from screens.signs import Sign
from screens.wall.arrangement import Size
from screens.wall.state import TileState

RADIUS = 7
# The least that holds a name over an owner, buildings and a figure.
NAMED_HEIGHT = 52
# From this width the owner's name is written out, and each building drawn.
_WIDE = 160
_LOW = 34
_RIGHT, _CENTRE = ft.TextAlign.RIGHT, ft.TextAlign.CENTER
_LEFT_CORNERS, _TOP_CORNERS = ft.BorderRadius.horizontal(left=RADIUS), ft.BorderRadius.vertical(top=RADIUS)
_FOOT_CORNER = ft.BorderRadius.only(bottom_left=RADIUS)
_PICKED = theme.tint(theme.WARNING, 0.45)
_MARGIN, _WIDE_PADDING = 4, ft.Padding.symmetric(horizontal=8)

Face = Callable[[TileState, Square, Size], ft.Container]


def label_colours(square: Square) -> tuple[str, str]:
    """The fill and the ink of a deed's name. Railroads and utilities keep back, so that the colours lead."""
    if square.kind in (Kind.RAILROAD, Kind.UTILITY):
        return theme.PLAIN_LABEL, theme.INK
    fill = theme.group_colour(square.colour)
    return fill, theme.ink_on(fill)


def bare_face(state: TileState, square: Square, size: Size) -> ft.Container:
    """For a tile whose name stands beside its row."""
    return _box(state, _holding(state, size, _LEFT_CORNERS), size)


def named_face(state: TileState, square: Square, size: Size) -> ft.Container:
    tile, room = state.tile, size.width - 2 * _MARGIN - 2
    if tile.covered or not square.is_deed:
        return _space(state, square, size)
    fill, ink = label_colours(square)
    height, title = min(max(size.height * 0.32, 15), 32), square.short_title
    letters = min(height * 0.76, 17)
    if tile.city and height < 24:
        title = f"{title} · {tile.city}" if width_of(f"{title} · {tile.city}", 10) <= room else title
    lines = 2 if height >= 24 and (tile.city or width_of(title, 13) > room) else 1
    letters = fitting(
        title,
        min(letters, (height - 4 * (lines - 1)) / lines / 1.05),
        room,
        1 if tile.city else lines,
        smallest=9,
    )
    name = exact(
        shortened(title, (), letters, room) if lines == 1 or tile.city else title,
        letters,
        spans=[span(f"\n{shortened(tile.city, (), 11, room)}", 11, bold=False)]
        * (lines > 1 and bool(tile.city)),
        style=ft.TextStyle(height=1.05),
        weight=theme.BOLD,
        color=ink,
        text_align=_CENTRE,
        max_lines=lines,
    )
    strip = ft.Container(
        name, height=height, bgcolor=fill, border_radius=_TOP_CORNERS, alignment=ft.Alignment.CENTER
    )
    rest = _holding(state, Size(size.width, size.height - height), _FOOT_CORNER)
    return _box(state, ft.Column([strip, rest], spacing=0), size)


def _box(state: TileState, content: ft.Control, size: Size, fill: str = "") -> ft.Container:
    tile, look = state.tile, state.look
    if state.picked:
        outline = _outline(theme.INK, 3)
    elif look and tile.is_complete:
        outline = _outline(theme.tint(colour_of(look), 0.35 if tile.idle else 0.85), 1.5)
    else:
        outline = _outline(theme.LINE, 1)
    return ft.Container(
        content,
        width=size.width,
        height=size.height,
        bgcolor=fill or (_PICKED if state.picked else theme.CARD if look and not tile.idle else theme.PAPER),
        border_radius=RADIUS,
        foreground_decoration=outline,
        opacity=0.22 if state.dim else 1,
    )


@cache
def _outline(colour: str, width: float) -> ft.BoxDecoration:
    return ft.BoxDecoration(border=ft.Border.all(width, colour), border_radius=RADIUS)


def _holding(state: TileState, size: Size, corners: ft.BorderRadius) -> ft.Control:
    """The owner's band, and beside it the buildings over the figure."""
    tile, look = state.tile, state.look
    if not look:
        return _vacant(tile, size)
    if size.width >= _WIDE:
        return _wide_holding(tile, look, size)
    width = min(max(size.width * 0.27, 17), 30)
    band = _band(look, Size(width, size.height), corners, is_faded=bool(tile.idle))
    return ft.Row([band, _due(tile, Size(size.width - width - _MARGIN - 1, size.height))], spacing=0)


def _band(look: Look, size: Size, corners: ft.BorderRadius, is_faded: bool) -> ft.Control:
    colour = colour_of(look)
    fill, ink = (theme.tint(colour, 0.3), theme.FAINT) if is_faded else (colour, theme.ink_on(colour))
    words = exact(
        f"{look.sign}\n{look.initials}",
        min(size.height * 0.36, size.width * 0.66, (size.width - 3) / width_of(look.initials, 1)),
        weight=theme.BOLD,
        color=ink,
        text_align=_CENTRE,
        no_wrap=True,
        semantics_label=look.name,
    )
    return ft.Container(
        words,
        width=size.width,
        height=size.height,
        bgcolor=fill,
        border_radius=corners,
        alignment=ft.Alignment.CENTER,
    )


def _pieces(tile: Tile, size: float, room: float, draws_each: bool) -> list[ft.TextSpan]:
    """A hotel has a shape of its own, so colour is not all that tells it from a house."""
    kinds = [(Sign.HOTEL, tile.hotels, theme.HOTEL_INK), (Sign.HOUSE, tile.houses, theme.HOUSE_INK)]
    draws_each = draws_each and tile.hotels + tile.houses <= 4
    marks: list[tuple[str, str]] = [
        (piece * count if draws_each else f"{piece}{count}", ink) for piece, count, ink in kinds if count
    ]
    if tile.facility:
        marks = [(tile.facility, theme.INK)]
    elif tile.is_complete and not marks and not tile.idle:
        marks = [(Sign.GROUP, theme.FAINT)]
    size = fitting(" ".join(words for words, _ in marks), size, room, smallest=8)
    return [span(" " * bool(n) + words, size, ink) for n, (words, ink) in enumerate(marks)]


def _in_words(tile: Tile) -> str:
    return ", ".join(
        filter(None, (tile.built, tile.idle or tile.figure, "group complete" * tile.is_complete))
    )


def _due(tile: Tile, room: Size) -> ft.Control:
    """The buildings stand over the figure, or on a low tile before it."""
    is_low, width = room.height < _LOW, room.width - 3
    marks = _pieces(
        tile, 11 if is_low else min(room.height * 0.28, 18), width * (0.48 if is_low else 1), False
    )
    text, height = tile.idle_sign if tile.idle else tile.figure, room.height * (1.4 if is_low else 1)
    left = width - is_low * sum(width_of(mark.text or "", 11) + 2 for mark in marks)
    return exact(
        "" if marks else text,
        fitting(text, min(height * (0.34 if tile.idle else 0.42), 26), max(left, width / 2), smallest=8),
        spans=[*marks, ft.TextSpan(f" {text}" if is_low else f"\n{text}")] if marks else [],
        weight=theme.BOLD,
        color=theme.FAINT if tile.idle else None,
        text_align=_RIGHT,
        no_wrap=True,
        width=room.width,
        semantics_label=_in_words(tile),
    )


def _wide_holding(tile: Tile, look: Look, size: Size) -> ft.Control:
    """The owner's token, their name over the buildings, and the figure."""
    disc, letters = min(size.height - 10, 38), min(size.height * 0.34, 16)
    text = f"{tile.idle_sign}\n{tile.idle}" if tile.idle else tile.figure
    widest = tile.idle or tile.figure
    large = fitting(widest, min(size.height * 0.36, 13) if tile.idle else min(size.height * 0.6, 28), 74)
    room = size.width - disc - width_of(widest, large) - 26
    letters = fitting(look.name, letters, room, smallest=min(letters, 12))
    pieces = _pieces(tile, min(size.height * 0.34, 18), room, True)
    name = exact(
        shortened(look.name, (), letters, room) + "\n" * bool(pieces),
        letters,
        spans=pieces,
        weight=theme.MEDIUM,
        no_wrap=True,
        expand=True,
        semantics_label=look.name,
    )
    weight, ink = (None, theme.FAINT) if tile.idle else (theme.BOLD, None)
    due = exact(text, large, weight=weight, color=ink, text_align=_RIGHT, semantics_label=_in_words(tile))
    row = ft.Row([badge(look, disc), name, due], spacing=5)
    return ft.Container(row, height=size.height, padding=_WIDE_PADDING, opacity=0.7 if tile.idle else 1)


def _vacant(tile: Tile, size: Size) -> ft.Control:
    room = size.width - 2 * _MARGIN
    letters = fitting(tile.idle, min(size.height * 0.34, 17), room, smallest=8)
    note = fitting(tile.note, min(letters, 13), room, smallest=8)
    words = exact(
        shortened(tile.note, (), note, room),
        note,
        spans=[span(f"\n{tile.idle}", letters, bold=False)],
        color=theme.FAINT,
        text_align=_CENTRE,
        no_wrap=True,
    )
    return ft.Container(words, height=size.height, alignment=ft.Alignment.CENTER)


def _space(state: TileState, square: Square, size: Size) -> ft.Container:
    """One that nobody can own is known by its picture and a colour all over."""
    tile, is_wide = state.tile, size.width >= _WIDE
    fill = theme.STORM if tile.covered else theme.space_colour(square.kind)
    ink, picture = theme.ink_on(fill), Sign.STORM if tile.covered else square_sign(square)
    large = min(size.height * 0.5, size.width * 0.2, 44)
    room = size.width - large - 3 * _MARGIN - 10 * is_wide
    letters, figure = (16, 22) if is_wide and size.height >= 60 else (12, 14)
    lines = 1 + (size.height >= (2 * letters + figure) * LINE_HEIGHT)
    words: list[ft.Control] = [
        fitted(square.short_title, letters, room, lines, weight=theme.MEDIUM, color=ink),
        fitted(tile.figure, figure, room, weight=theme.BOLD, color=ink, visible=bool(tile.figure)),
    ]
    row = ft.Row(
        [
            exact(picture, large, color=ink, semantics_label=tile.note),
            ft.Column(words, spacing=0, tight=True, width=room),
        ],
        spacing=_MARGIN,
        alignment=ft.MainAxisAlignment.END,
    )
    return _box(state, row, size, fill)
