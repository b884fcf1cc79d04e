"""The deeds, in board order. Tiles never move."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import flet as ft

from companion.ledger.board import Square
from companion.lists import when
from companion.prompts.guide import Tile, WallBoard
from companion.prompts.prompt import Tone
from screens import theme
from screens.drawing import Cell, component, handling, steady
from screens.wall.desk import Desk
from screens.wall.faces import TileFace
from screens.widgets import button, layer, shortened, stack

GAP = 3
_HEAD = 22
_TALLEST = 96
_PICKED = ft.Border.all(3, theme.INK)
_PLAIN = ft.Border.all(1, theme.LINE)
_RIGHT = ft.TextAlign.RIGHT


class Size(NamedTuple):
    width: float
    height: float


def wall(desk: Desk, boards: Sequence[WallBoard], room: Size) -> ft.Control:
    """All boards at once. Copies of one board share their names, down the side."""
    titles = {tuple(square.title for side in board.sides for square in side) for board in boards}
    if len(boards) > 1 and len(titles) == 1 and next(iter(titles)):
        halves = [
            _lettered(desk, boards, sides, Size((room.width - 8) / 2, room.height))
            for sides in ((0, 1), (2, 3))
        ]
    else:
        share = Size(
            (room.width - 8 * (len(boards) - 1)) / len(boards),
            room.height - (_HEAD if len(boards) > 1 else 0),
        )
        rows = max(len(column) for board in boards for column in _columns(board, len(boards) == 1))
        halves = [
            stack(
                [
                    *when(len(boards) > 1, _label(board.name, share.width)),
                    _named(desk, board, share, rows, len(boards) == 1),
                ],
                0,
                width=share.width,
            )
            for board in boards
        ]
    row = ft.Row(halves, spacing=8, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Column([row], scroll=ft.ScrollMode.AUTO, width=room.width, height=room.height)


@component
def one_board(desk: Desk, boards: Sequence[WallBoard], shown: Cell[int], room: Size) -> ft.Control:
    """A phone's wall."""
    index = min(shown.value, len(boards) - 1)

    def tab(number: int) -> ft.Control:
        name, tone = boards[number].name, Tone.CHOSEN if number == index else Tone.PLAIN
        label = f"Board {name}" if len(name) == 1 else name
        return button(label, lambda: shown.set(number), tone=tone, expand=True)

    tabs = [ft.Row([tab(number) for number in range(len(boards))], spacing=GAP)] if len(boards) > 1 else []
    size = Size(room.width, room.height - (theme.TOUCH + GAP) * len(tabs))
    tiles = _named(desk, boards[index], size, max(map(len, boards[index].sides)), True)
    return ft.Column([*tabs, ft.Column([tiles], scroll=ft.ScrollMode.AUTO, expand=True)], spacing=GAP)


def _columns(board: WallBoard, by_side: bool) -> Sequence[Sequence[Square]]:
    first, second, third, fourth = board.sides
    return board.sides if by_side else [[*first, *second], [*third, *fourth]]


def _tile_height(room: float, rows: int, least: float = theme.TOUCH) -> float:
    return min(max((room + GAP) / max(rows, 1) - GAP - 0.01, least), _TALLEST)


def _label(text: str, width: float) -> ft.Control:
    return ft.Text(
        text, size=15, weight=theme.BOLD, width=width, height=_HEAD, text_align=ft.TextAlign.CENTER
    )


def _named(desk: Desk, board: WallBoard, room: Size, rows: int, by_side: bool) -> ft.Control:
    columns = _columns(board, by_side)
    width = (room.width + GAP) / len(columns) - GAP
    size = Size(width, _tile_height(room.height, rows, theme.TOUCH if width >= 150 else 52))
    guide = desk.scene.guide

    def tiles(column: Sequence[Square]) -> ft.Control:
        cells = [_tile(desk, s, desk.faces.tiles[s.name], size, guide.short_title(s)) for s in column]
        return layer(ft.Column(cells, spacing=GAP))

    return ft.Row([*map(tiles, columns)], spacing=GAP, vertical_alignment=ft.CrossAxisAlignment.START)


def _lettered(desk: Desk, boards: Sequence[WallBoard], sides: tuple[int, int], room: Size) -> ft.Control:
    columns = [[square for side in sides for square in board.sides[side]] for board in boards]
    margin = min(room.width * 0.27, 124)
    size = Size(
        (room.width - margin) / len(boards) - GAP, _tile_height(room.height - _HEAD - GAP, len(columns[0]))
    )
    guide = desk.scene.guide

    def name(square: Square) -> ft.Control:
        text = ft.Text(
            guide.short_title(square), size=13 if margin > 110 else 12, weight=theme.MEDIUM, max_lines=2
        )
        return ft.Container(
            text,
            width=margin,
            height=size.height,
            alignment=ft.Alignment.CENTER_LEFT,
            padding=ft.Padding.only(left=5),
            border=_stripe(square.colour, 7),
        )

    def tiles(board: WallBoard, column: Sequence[Square]) -> ft.Control:
        cells = [_tile(desk, square, desk.faces.tiles[square.name], size, "") for square in column]
        return layer(ft.Column([_label(board.name, size.width), *cells], spacing=GAP))

    names = ft.Column([_label("", margin), *map(name, columns[0])], spacing=GAP)
    return ft.Row([layer(names), *map(tiles, boards, columns)], spacing=GAP)


@cache
def _stripe(colour: str, width: int) -> ft.Border:
    return ft.Border(left=ft.BorderSide(width, theme.group_colour(colour) if colour else theme.LINE))


@steady
def _tile(desk: Desk, square: Square, cell: Cell[TileFace], size: Size, title: str) -> ft.Control:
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
        _named_face(tile, size, title, square.colour) if title else _small_face(tile, size),
        width=size.width,
        height=size.height,
        bgcolor=fill or ft.Colors.TRANSPARENT,
        border=_PICKED if picked else _PLAIN,
        border_radius=7,
        padding=ft.Padding(inset + 1, inset, inset + 1, inset),
        opacity=0.22 if dim else 1,
        on_click=handling(lambda: desk.tap_tile(square.name)),
    )
    label = ", ".join(filter(None, (square.name, tile.built)))
    return ft.Semantics(
        content=box, identifier=f"square:{square.name}", label=label, button=True, container=True
    )


def _note(tile: Tile, size: float, room: float, expand: bool = False) -> ft.Control:
    weight, ink = (theme.BOLD, None) if tile.owner or tile.covered else (None, theme.FAINT)
    return ft.Text(
        shortened(tile.note, int(room / (0.56 * size))) if tile.owner else tile.note,
        size=size,
        weight=weight,
        color=ink,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=expand or None,
    )


def _figure(tile: Tile, size: float) -> ft.Control:
    if tile.idle:
        return ft.Text(
            tile.idle,
            size=size * (0.62 if tile.owner else 0.78),
            color=theme.FAINT,
            text_align=_RIGHT,
            no_wrap=True,
        )
    return ft.Text(tile.figure, size=size, weight=theme.BOLD, text_align=_RIGHT, no_wrap=True)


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


def _small_face(tile: Tile, size: Size) -> ft.Control:
    figure = min(size.height * 0.385, (size.width - 8) / (0.56 * max(len(tile.figure), 1)))
    return _spread(
        [
            _note(tile, 11, size.width - 8),
            *_pieces(tile, min((size.width - 8) / 59, 1)),
            _figure(tile, figure),
        ]
    )


def _named_face(tile: Tile, size: Size, title: str, colour: str) -> ft.Control:
    is_narrow = size.width < 150
    # Of the name, the owner and the figure.
    sizes = (11, 11, 15) if is_narrow else (17, 15, 28) if size.height >= 70 else (13, 11.5, 18)
    pieces = _pieces(tile, sizes[2] / 17)
    lines = 2 if is_narrow and not pieces else 1
    name = ft.Text(
        title,
        size=sizes[0],
        weight=theme.MEDIUM,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=True,
    )
    icon: list[ft.Control] = (
        [ft.Icon(getattr(ft.Icons, tile.icon), size=sizes[0] + 3, color=theme.INK)] if tile.icon else []
    )
    first = ft.Row(
        [name, *icon, *when(not is_narrow, *pieces)],
        spacing=1,
        vertical_alignment=ft.CrossAxisAlignment.START,
    )
    last = ft.Row(
        [
            _note(tile, sizes[1], size.width - 16 - 0.56 * sizes[2] * len(tile.figure), expand=True),
            _figure(tile, sizes[2]),
        ],
        spacing=2,
        vertical_alignment=ft.CrossAxisAlignment.END,
    )
    face = _spread([first, *when(is_narrow, *pieces), last])
    return ft.Container(
        face,
        border=_stripe(colour, 4 if is_narrow else 7),
        padding=ft.Padding.only(left=2 if is_narrow else 6),
    )
