"""What is drawn on a tile. There may be 112, so each is a few controls: its pictures are letters."""

from collections.abc import Callable
from functools import cache

import flet as ft

from companion.board.squares import Kind, Square
from screens import theme
from screens.badges import colour_of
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
_WIDE = 170
_RIGHT, _CENTRE = ft.TextAlign.RIGHT, ft.TextAlign.CENTER
_LEFT_CORNERS, _TOP_CORNERS = ft.BorderRadius.horizontal(left=RADIUS), ft.BorderRadius.vertical(top=RADIUS)
_FOOT_CORNER = ft.BorderRadius.only(bottom_left=RADIUS)
_MARGIN = 4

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
    tile, room = state.tile, size.width - 2 * _MARGIN
    if tile.covered or not square.is_deed:
        return _space(state, square, size)
    fill, ink = label_colours(square)
    height, title = min(max(size.height * 0.32, 15), 32), square.short_title
    letters = min(height * 0.76, 17)
    if tile.city and height < 26:
        title = f"{title} · {tile.city}" if width_of(f"{title} · {tile.city}", 10) <= room else title
    lines = 2 if height >= 26 and (tile.city or width_of(title, 13) > room) else 1
    letters = fitting(title, min(letters, height / lines / 1.1), room, 1 if tile.city else lines, smallest=9)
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
        outline = _outline(colour_of(look), 2)
    else:
        outline = _outline(theme.LINE, 1)
    return ft.Container(
        content,
        width=size.width,
        height=size.height,
        bgcolor=fill or (theme.CARD if look and not tile.idle else theme.PAPER),
        border_radius=RADIUS,
        foreground_decoration=outline,
        opacity=0.22 if state.dim else 1,
    )


@cache
def _outline(colour: str, width: float) -> ft.BoxDecoration:
    return ft.BoxDecoration(border=ft.Border.all(width, colour), border_radius=RADIUS)


def _holding(state: TileState, size: Size, corners: ft.BorderRadius) -> ft.Control:
    """The owner's band, and beside it the buildings over the figure."""
    tile, look, is_wide = state.tile, state.look, size.width >= _WIDE
    if not look:
        return _vacant(tile, size)
    width = size.width * 0.4 if is_wide else min(max(size.width * 0.27, 17), 32)
    band = _band(look, Size(width, size.height), corners, is_faded=bool(tile.idle), is_wide=is_wide)
    return ft.Row([band, _due(tile, Size(size.width - width - _MARGIN, size.height), is_wide)], spacing=0)


def _band(look: Look, size: Size, corners: ft.BorderRadius, is_faded: bool, is_wide: bool) -> ft.Control:
    colour = colour_of(look)
    fill, ink = (theme.tint(colour, 0.3), theme.FAINT) if is_faded else (colour, theme.ink_on(colour))
    if is_wide:
        room, token = size.width - 6, min(size.height * 0.46, 32)
        letters = fitting(look.name, min(size.height * 0.3, 17), room, smallest=11)
        name = shortened(look.name, (), letters, room)
        name = (
            name if name == look.name else f"{look.initials} {shortened(look.name, (), letters, room * 0.7)}"
        )
        text, spans = look.sign, [span(f"\n{name}", letters)]
    else:
        # One size serves both lines, which spares a span.
        token = min(size.height * 0.36, size.width * 0.7, (size.width - 1) / width_of(look.initials, 1))
        text, spans = f"{look.sign}\n{look.initials}", []
    words = exact(
        text,
        token,
        spans=spans,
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


def _pieces(tile: Tile, is_wide: bool) -> list[tuple[str, str]]:
    """Words and their colour. A hotel has a shape of its own, so colour is not all that tells it."""
    kinds = [(Sign.HOTEL, tile.hotels, theme.HOTEL_INK), (Sign.HOUSE, tile.houses, theme.HOUSE_INK)]
    found = [
        (piece * count if is_wide and tile.hotels + tile.houses <= 5 else f"{piece}{count}", colour)
        for piece, count, colour in kinds
        if count
    ]
    if tile.facility:
        return [(tile.facility, theme.INK)]
    return found or [(Sign.GROUP, theme.FAINT)] * tile.is_complete


def _due(tile: Tile, room: Size, is_wide: bool) -> ft.Control:
    pieces, label = _pieces(tile, is_wide), ", ".join(filter(None, (tile.built, tile.idle or tile.figure)))
    marks = " ".join(words for words, _ in pieces)
    small = fitting(marks, min(room.height * 0.3, 20), room.width - 1, smallest=8)
    text = (f"{tile.idle_sign} {tile.idle}" if is_wide else tile.idle_sign) if tile.idle else tile.figure
    large = fitting(text, min(room.height * (0.34 if tile.idle else 0.42), 30), room.width - 1, smallest=8)
    large = min(large, 15) if tile.idle and is_wide else large
    above = [span(f"{' ' * bool(n)}{words}", small, colour) for n, (words, colour) in enumerate(pieces)]
    return exact(
        "" if above else text,
        large,
        spans=[*above, ft.TextSpan(f"\n{text}")] if above else [],
        weight=None if tile.idle else theme.BOLD,
        color=theme.FAINT if tile.idle else None,
        text_align=_RIGHT,
        no_wrap=True,
        width=room.width,
        semantics_label=label + ", group complete" * tile.is_complete,
    )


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
    large = min(size.height * 0.5, size.width * 0.24, 44)
    room = size.width - large - 3 * _MARGIN - 10 * is_wide
    letters, figure = (16, 22) if is_wide and size.height >= 60 else (12, 14)
    lines = 1 + (size.height >= (2 * letters + figure) * LINE_HEIGHT)
    words = [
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
