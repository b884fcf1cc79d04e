"""The deeds, in board order. Tiles never move."""

from collections.abc import Callable, Sequence
from functools import cache
from math import floor

import flet as ft

from companion.board.squares import Square
from companion.lists import when
from screens import theme
from screens.display import display
from screens.drawing import Cell, component, memoised
from screens.flows.flow import Tile, Tone, WallBoard
from screens.lettering import SMALLEST, exact, fitted, fitting, shortened, width_of
from screens.scrolling import scrolling
from screens.wall.arrangement import WHOLE_WALL, Size
from screens.wall.controller import WallController
from screens.wall.state import Layout, TileState
from screens.widgets import button, layer, share, touchable

GAP = 3
_APART = 8  # between halves
_HEAD = 20
_TALLEST = 96
_NARROW = 150
_PICKED = ft.Border.all(3, theme.INK)
_PLAIN = ft.Border.all(1, theme.LINE)
_RIGHT, _TOP = ft.TextAlign.RIGHT, ft.CrossAxisAlignment.START

Names = tuple[str, ...]
Face = Callable[[Tile, Square, Names, Size], ft.Control]


def tile_wall(wall: WallController, layout: Layout, shown: Cell[int], room: Size) -> ft.Control:
    """A wall that shows every board is not given the cell, or each look-up would draw it anew."""
    return _wall(wall, layout, shown if len(layout.boards) == 1 or room.width < WHOLE_WALL else None, room)


@component
def _wall(wall: WallController, layout: Layout, shown: Cell[int] | None, room: Size) -> ft.Control:
    """The boards' names stay at the top, and the tiles scroll under them where they must."""
    boards, names = layout.boards, tuple(layout.players.values())
    if shown is not None:
        head, tiles = _one_board(wall, boards, shown, names, room)
    elif wall.presenter.scene.guide.has_rows_by_position:
        head, tiles = _lettered(wall, boards, names, room)
    else:
        head, tiles = _side_by_side(wall, boards, names, room)
    return ft.Column([*head, scrolling([tiles], expand=True)], spacing=0)


def _tile_height(room: float, rows: int, least: float) -> float:
    """Where they must scroll, the last row in view is cut in half, and so does not look like the last."""
    if (height := share(room, max(rows, 1), GAP)) >= least:
        return min(height, _TALLEST)
    whole = max(floor(room / (least + GAP) - 0.5), 1)
    return max(room / (whole + 0.5) - GAP, least)


def _row(controls: Sequence[ft.Control], spacing: float = GAP) -> ft.Control:
    return ft.Row(list(controls), spacing=spacing, vertical_alignment=_TOP)


def _label(text: str, width: float) -> ft.Control:
    return fitted(
        text, 15, width, weight=theme.BOLD, height=_HEAD, text_align=ft.TextAlign.CENTER, width=width
    )


def _column(
    wall: WallController, squares: Sequence[Square], names: Names, size: Size, face: Face
) -> ft.Control:
    tiles = [_tile(wall, s, wall.state.tiles[s.name], names, size, face) for s in squares]
    return layer(ft.Column(tiles, spacing=GAP, width=size.width))


def _named(
    wall: WallController, columns: Sequence[Sequence[Square]], names: Names, room: Size
) -> tuple[ft.Control, float]:
    """Tiles that carry their own names, and the width of each."""
    width = share(room.width, len(columns), GAP)
    size = Size(
        width, _tile_height(room.height, max(map(len, columns)), 56 if width < _NARROW else theme.TOUCH)
    )
    return _row([_column(wall, column, names, size, _named_face) for column in columns]), size.width


def _one_board(
    wall: WallController, boards: Sequence[WallBoard], shown: Cell[int], names: Names, room: Size
) -> tuple[list[ft.Control], ft.Control]:
    index = min(shown.value, len(boards) - 1)

    def tab(number: int) -> ft.Control:
        name, tone = boards[number].name, Tone.CHOSEN if number == index else Tone.PLAIN
        label = f"Board {name}" if len(name) == 1 else name
        return button(label, lambda: shown.set(number), tone=tone, width=share(room.width, len(boards), GAP))

    tabs = _row([tab(number) for number in range(len(boards))])
    head = when(len(boards) > 1, ft.Container(tabs, padding=ft.Padding.only(bottom=GAP)))
    left = Size(room.width, room.height - (theme.TOUCH + GAP) * len(head))
    return [*head], _named(wall, boards[index].sides, names, left)[0]


def _halves(board: WallBoard) -> list[list[Square]]:
    first, second, third, fourth = board.sides
    return [[*first, *second], [*third, *fourth]]


def _side_by_side(
    wall: WallController, boards: Sequence[WallBoard], names: Names, room: Size
) -> tuple[list[ft.Control], ft.Control]:
    columns = [half for board in boards for half in _halves(board)]
    tiles, width = _named(wall, columns, names, Size(room.width, room.height - _HEAD))
    return [_row([_label(board.name, 2 * width + GAP) for board in boards])], tiles


def _lettered(
    wall: WallController, boards: Sequence[WallBoard], names: Names, room: Size
) -> tuple[list[ft.Control], ft.Control]:
    """A row for each position. Names stand down the side, or on the tiles where the boxes differ."""
    halves = list(zip(*map(_halves, boards), strict=True))
    height = _tile_height(room.height - _HEAD, len(halves[0][0]), theme.TOUCH)
    half = share(room.width, 2, _APART)
    is_alike = len({tuple(s.title for side in board.sides for s in side) for board in boards}) == 1
    margin, face = (min(half * 0.27, 124), _small_face) if is_alike else (6, _own_name_face)
    size = Size((half - margin) / len(boards) - GAP, height)

    def name(square: Square) -> ft.Control:
        return ft.Container(
            fitted(square.short_title, 13, margin - 10, 2, weight=theme.MEDIUM) if is_alike else None,
            width=margin,
            height=height,
            alignment=ft.Alignment.CENTER_LEFT,
            padding=ft.Padding.only(left=4 * is_alike),
            border=_stripe(square.colour, 6),
        )

    def letters() -> ft.Control:
        return _row([ft.Container(width=margin), *(_label(board.name, size.width) for board in boards)])

    def tiles(columns: Sequence[Sequence[Square]]) -> ft.Control:
        streets = layer(ft.Column([*map(name, columns[0])], spacing=GAP))
        return _row([streets, *(_column(wall, column, names, size, face) for column in columns)])

    return [_row([letters(), letters()], _APART)], _row([*map(tiles, halves)], _APART)


@cache
def _stripe(colour: str, width: int) -> ft.Border:
    return ft.Border(left=ft.BorderSide(width, theme.group_colour(colour) if colour else theme.LINE))


@memoised
def _tile(
    wall: WallController, square: Square, cell: Cell[TileState], names: Names, size: Size, face: Face
) -> ft.Control:
    tile, colour, picked, dim = cell.value
    is_live = bool(tile.figure and not tile.idle)
    fill = (
        theme.tint(theme.STORM, 0.42)
        if tile.covered
        else theme.tint(colour, 0.26 if is_live else 0.1)
        if colour
        else None
    )
    # The outline is drawn inside, and takes its room from the padding.
    inset = 0 if picked else 2
    box = ft.Container(
        face(tile, square, names, size),
        width=size.width,
        height=size.height,
        bgcolor=fill or ft.Colors.TRANSPARENT,
        border=_PICKED if picked else _PLAIN,
        border_radius=7,
        padding=ft.Padding(inset + 1, inset, inset + 1, inset),
        opacity=0.22 if dim else 1,
    )
    label = ", ".join(filter(None, (square.name, tile.built)))
    return touchable(box, lambda: wall.tap_tile(square.name), f"square:{square.name}", label=label)


def _note(tile: Tile, names: Names, size: float, room: float, expand: bool = False) -> ft.Control:
    weight, ink = (theme.BOLD, None) if tile.owner or tile.covered else (None, theme.FAINT)
    size = fitting(tile.note, size, room)
    note = shortened(tile.note, names, size, room)
    return exact(note, size, weight=weight, color=ink, no_wrap=True, expand=expand or None)


def _figure(tile: Tile, size: float, room: float) -> ft.Text:
    if tile.idle:
        size = fitting(tile.idle, size * (0.62 if tile.owner else 0.78), room, smallest=9)
        return exact(tile.idle, size, color=theme.FAINT, text_align=_RIGHT, no_wrap=True)
    size = fitting(tile.figure, size, room)
    return exact(tile.figure, size, weight=theme.BOLD, text_align=_RIGHT, no_wrap=True)


def _pieces(tile: Tile, scale: float = 1) -> list[ft.Control]:
    """Hotels are wide and houses narrow, so that colour is not all that tells them apart."""
    pieces = [(11, theme.HOTEL)] * tile.hotels + [(4.5, theme.HOUSE)] * tile.houses
    marks: list[ft.Control] = [
        ft.Container(width=w * scale, height=6 * scale, bgcolor=colour) for w, colour in pieces
    ]
    return (
        [ft.Row(marks, spacing=1.2 * scale, alignment=ft.MainAxisAlignment.END, tight=True)] if marks else []
    )


def _spread(controls: list[ft.Control]) -> ft.Control:
    return ft.Column(
        controls,
        spacing=0,
        alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _small_face(tile: Tile, square: Square, names: Names, size: Size) -> ft.Control:
    room = size.width - 8
    figure = _figure(tile, min(size.height * 0.385, 24), room)
    return _spread([_note(tile, names, 11, room), *_pieces(tile, min(room / 59, 1)), figure])


def _own_name_face(tile: Tile, square: Square, names: Names, size: Size) -> ft.Control:
    """The name, the pieces, and under them the owner beside the figure."""
    room, large = size.width - 8, min(size.height * 0.34, 22)
    small = fitting(square.short_title, min(size.height * 0.25, 14), room, smallest=9)
    title = exact(shortened(square.short_title, (), small, room), small, weight=theme.MEDIUM, no_wrap=True)
    figure = _figure(tile, large, room * 0.62)
    taken = width_of(tile.idle or tile.figure, (figure.size or large) * display().text_scale)
    note = _note(tile, names, 11, room - taken - 2, expand=True)
    last = ft.Row([note, figure], spacing=0, vertical_alignment=ft.CrossAxisAlignment.END)
    return _spread([title, *_pieces(tile, min(room / 59, 0.9)), last])


def _named_face(tile: Tile, square: Square, names: Names, size: Size) -> ft.Control:
    title, colour = square.short_title, square.colour
    is_narrow = size.width < _NARROW
    stripe, indent = (4, 2) if is_narrow else (7, 6)
    room = size.width - 8 - stripe - indent
    # Of the name, the owner and the figure.
    sizes = (11, 11, 15) if is_narrow else (17, 15, 28) if size.height >= 70 else (13, 11.5, 18)
    icon = [ft.Icon(getattr(ft.Icons, tile.icon), size=sizes[0] + 3, color=theme.INK)] if tile.icon else []
    pieces = _pieces(tile, sizes[2] / 17)
    beside = room - (sizes[0] + 4) * len(icon)
    lines = 2 if is_narrow and not pieces and width_of(title, SMALLEST) > beside else 1
    name = fitted(title, sizes[0], beside, lines, weight=theme.MEDIUM, expand=True)
    first = ft.Row([name, *icon, *when(not is_narrow, *pieces)], spacing=1, vertical_alignment=_TOP)
    figure = _figure(tile, sizes[2], room)
    if is_narrow and lines == 1:
        # The owner has a line alone, or names that begin alike could not be told apart.
        rows = [first, _note(tile, names, sizes[1], room), *pieces, figure]
    else:
        taken = width_of(tile.idle, sizes[2] * 0.7) or width_of(tile.figure, sizes[2])
        note = _note(tile, names, sizes[1], room - taken - 2, expand=True)
        rows = [first, ft.Row([note, figure], spacing=2, vertical_alignment=ft.CrossAxisAlignment.END)]
    return ft.Container(_spread(rows), border=_stripe(colour, stripe), padding=ft.Padding.only(left=indent))
