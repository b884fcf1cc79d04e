"""Where the tiles stand on the wall. They never move."""

from collections.abc import Sequence
from functools import partial
from math import floor
from typing import NamedTuple

import flet as ft

from companion.board.squares import Square
from companion.lists import when
from screens import theme
from screens.badges import sign
from screens.drawing import Cell, memoised
from screens.flows.flow import Choice, Tone, WallBoard
from screens.lettering import exact, fitted
from screens.scrolling import scrolling
from screens.signs import Sign
from screens.wall.arrangement import WHOLE_WALL, Size
from screens.wall.controller import WallController
from screens.wall.state import Layout, TileState
from screens.wall.tile_faces import NAMED_HEIGHT, RADIUS, Face, bare_face, label_colours, named_face
from screens.widgets import button, layer, share, touchable

GAP = 3
_APART = 8  # between boards, or halves
_HEAD = 20
_TALLEST, _LEAST_VACANCY = 104, 130
_TOP, _CENTRE = ft.CrossAxisAlignment.START, ft.TextAlign.CENTER


class _Fit(NamedTuple):
    height: float  # of a tile
    scrolls: bool


class _Drawn(NamedTuple):
    head: Sequence[ft.Control]
    tiles: ft.Control
    scrolls: bool


def tile_wall(
    wall: WallController, layout: Layout, shown: Cell[int], room: Size, is_docked: bool
) -> ft.Control:
    """A wall that shows every board is not given the cell, or each look-up would draw it anew."""
    has_tabs = len(layout.boards) > 1 and room.width < WHOLE_WALL
    return _wall(wall, layout.boards, shown if has_tabs else None, room, is_docked)


@memoised
def _wall(
    wall: WallController, boards: Sequence[WallBoard], shown: Cell[int] | None, room: Size, is_docked: bool
) -> ft.Control:
    """The boards' names stay at the top. A docked card takes its room from the tiles, which then scroll."""
    if shown is not None:
        drawn = _one_board(wall, boards, shown, room)
    elif wall.presenter.scene.guide.has_rows_by_position:
        drawn = _lettered(wall, boards, room, is_docked)
    else:
        drawn = _side_by_side(wall, boards, room, is_docked)
    tiles = scrolling([drawn.tiles], expand=True) if drawn.scrolls else drawn.tiles
    return ft.Column([*drawn.head, tiles], spacing=0)


def _fit(room: float, rows: int, least: float, is_docked: bool) -> _Fit:
    """Where they must scroll, the last row in view is cut in half, and so does not look like the last."""
    if (height := share(room, max(rows, 1), GAP)) >= least:
        return _Fit(min(height, _TALLEST), is_docked)
    whole = max(floor(room / (least + GAP) - 0.5), 1)
    return _Fit(max(room / (whole + 0.5) - GAP, least), True)


def _row(controls: Sequence[ft.Control], spacing: float = GAP) -> ft.Control:
    return ft.Row(list(controls), spacing=spacing, vertical_alignment=_TOP)


def _label(text: str, width: float) -> ft.Control:
    return fitted(text, 15, width, weight=theme.BOLD, height=_HEAD, text_align=_CENTRE, width=width)


def _tiles(
    wall: WallController, squares: Sequence[Square], size: Size, face: Face, fit: _Fit
) -> list[ft.Control]:
    return [_tile(wall, s, wall.state.tiles[s.name], size, face, not fit.scrolls) for s in squares]


def _grid(wall: WallController, board: WallBoard, number: int, room: Size, fit: _Fit) -> ft.Control:
    """Tiles that carry their own names. Each row fills the width."""
    width = room.width
    rows = [
        layer(_row(_tiles(wall, row, Size(share(width, len(row), GAP), fit.height), named_face, fit)))
        for row in board.rows
    ]
    left = room.height - len(rows) * (fit.height + GAP)
    if board.more and left >= _LEAST_VACANCY:
        rows.append(_vacancy(wall, board.more, theme.TIERS[number % len(theme.TIERS)], Size(width, left)))
    return ft.Column(rows, spacing=GAP, width=width)


def _vacancy(wall: WallController, more: Choice, fill: str, room: Size) -> ft.Control:
    """The part of a tier whose deeds are not known yet."""
    ink, skyline = theme.tint(theme.ink_on(fill), 0.8), Sign.GAS + Sign.TOWER + Sign.MALL
    parts: list[ft.Control] = [
        *when(room.height >= 2 * _LEAST_VACANCY, sign(skyline, min(room.width / 4.5, room.height / 6), ink)),
        exact(more.label, 16, color=ink, text_align=_CENTRE),
    ]
    middle = ft.Column(
        parts, alignment=ft.MainAxisAlignment.CENTER, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )
    panel = ft.Container(
        middle, width=room.width, height=room.height, bgcolor=fill, padding=12, border_radius=RADIUS
    )
    return touchable(panel, partial(wall.tap_vacancy, more), more.name)


def _one_board(wall: WallController, boards: Sequence[WallBoard], shown: Cell[int], room: Size) -> _Drawn:
    index = min(shown.value, len(boards) - 1)

    def tab(number: int) -> ft.Control:
        name, tone = boards[number].name, Tone.CHOSEN if number == index else Tone.PLAIN
        label = f"Board {name}" if len(name) == 1 else name
        return button(label, lambda: shown.set(number), tone=tone, width=share(room.width, len(boards), GAP))

    tabs = ft.Container(_row([*map(tab, range(len(boards)))]), padding=ft.Padding.only(bottom=GAP))
    left = room._replace(height=room.height - theme.TOUCH - GAP)
    fit = _fit(left.height, len(boards[index].rows), NAMED_HEIGHT, True)
    return _Drawn([tabs], _grid(wall, boards[index], index, left, fit), True)


def _side_by_side(wall: WallController, boards: Sequence[WallBoard], room: Size, is_docked: bool) -> _Drawn:
    width = share(room.width, len(boards), _APART)
    head = when(len(boards) > 1, _row([_label(board.name, width) for board in boards], _APART))
    rows = max(len(board.rows) for board in boards)
    each = Size(width, room.height - _HEAD * len(head))
    fit = _fit(each.height, rows, NAMED_HEIGHT, is_docked)
    return _Drawn(
        head, _row([_grid(wall, board, n, each, fit) for n, board in enumerate(boards)], _APART), fit.scrolls
    )


def _lettered(wall: WallController, boards: Sequence[WallBoard], room: Size, is_docked: bool) -> _Drawn:
    """A row for each position. Names stand down the side, or on the tiles where the boxes differ."""
    laps = [sorted(board.squares, key=lambda square: square.position) for board in boards]
    middle, half = len(laps[0]) // 2, share(room.width, 2, _APART)
    is_alike = len({tuple(square.title for square in lap) for lap in laps}) == 1
    fit = _fit(room.height - _HEAD, middle, theme.TOUCH, is_docked)
    margin, face = (min(half * 0.25, 112), bare_face) if is_alike else (-GAP, named_face)
    size = Size((half - margin) / len(boards) - GAP, fit.height)

    def street(square: Square) -> ft.Control:
        fill, ink = label_colours(square)
        box = ft.Container(
            fitted(square.short_title, 13, margin - 10, 2, weight=theme.BOLD, color=ink),
            width=margin,
            height=fit.height,
            bgcolor=fill,
            border_radius=RADIUS,
            alignment=ft.Alignment.CENTER_LEFT,
            padding=ft.Padding.only(left=6),
        )
        return touchable(box, partial(wall.tap_street, square.name), f"street:{square.title}")

    def column(controls: list[ft.Control]) -> ft.Control:
        return layer(ft.Column(controls, spacing=GAP))

    def letters() -> ft.Control:
        labels = (_label(board.name, size.width) for board in boards)
        return _row([*([ft.Container(width=margin)] if is_alike else []), *labels])

    def tiles(part: slice) -> ft.Control:
        streets = [column([*map(street, laps[0][part])])] if is_alike else []
        return _row([*streets, *(column(_tiles(wall, lap[part], size, face, fit)) for lap in laps)])

    halves = _row([tiles(slice(middle)), tiles(slice(middle, None))], _APART)
    return _Drawn([_row([letters(), letters()], _APART)], halves, fit.scrolls)


@memoised
def _tile(
    wall: WallController, square: Square, cell: Cell[TileState], size: Size, face: Face, is_still: bool
) -> ft.Control:
    """On a wall that `is_still`, no touch can be the start of a swipe, so a look-up need not wait."""
    box = face(cell.value, square, size)
    early = wall.is_looking_up if is_still else None
    return touchable(
        box, partial(wall.tap_tile, square.name), f"square:{square.name}", early=early, label=square.name
    )
