"""Where the wall, the prompt and the players stand: side by side, one above the other, or on a phone."""

from math import ceil

import flet as ft

from screens import theme
from screens.drawing import Cell, component
from screens.pages.frame import BAR
from screens.wall.bars import action_bar, top_bar, undo_bar
from screens.wall.desk import Desk
from screens.wall.faces import Layout
from screens.wall.players import SIDE_BUTTON, players
from screens.wall.prompts import card, cover
from screens.wall.tiles import Size, one_board, wall
from screens.widgets import layer, stack

_EDGE = 6
_ROW = theme.TOUCH + theme.GAP  # the least pitch of buttons
_CARD = Size(320, 262)


@component
def wall_page(desk: Desk, cell: Cell[Layout]) -> ft.Control:
    layout, faces = cell.value, desk.faces
    width, height = desk.window.size.value
    is_phone = desk.window.is_narrow
    is_wide = not is_phone and (width >= 1000 or width > height)
    inner = width - 2 * _EDGE
    undo = undo_bar(desk, faces.undoing)
    bars = [action_bar(desk, faces.actions, inner), undo]
    if not is_phone:
        actions = action_bar(desk, faces.actions, inner * (0.56 if width >= 1000 else 0.62))
        bars = [ft.Row([ft.Container(undo, expand=True), actions], spacing=8)]
    room = Size(inner, height - BAR - _ROW * len(bars) - 3 * _EDGE + theme.GAP)
    body = (_phone if is_phone else _wide if is_wide else _upright)(desk, layout, room)
    below = ft.Container(stack([body, stack(bars, theme.GAP)], _EDGE), padding=_EDGE)
    return stack([layer(top_bar(desk, layout.title)), below], 0, key=f"{layout.game_id} {is_phone} {is_wide}")


def _under(desk: Desk, below: ft.Control, room: Size, corner: ft.Alignment, players: float = 0) -> ft.Control:
    sheet = cover(desk, desk.faces.cover, room, corner, players)
    return ft.Stack(
        [_beneath(desk.faces.is_covered, below), sheet],
        width=room.width,
        height=room.height,
        fit=ft.StackFit.EXPAND,
    )


@component
def _beneath(is_covered: Cell[bool], content: ft.Control) -> ft.Control:
    """A screen reader must not reach what a sheet hides."""
    return ft.Semantics(content=content, exclude_semantics=is_covered.value)


def _slot(desk: Desk, size: Size) -> ft.Control:
    return ft.Container(card(desk, desk.faces.has_card, size.height), width=size.width, height=size.height)


def _wide(desk: Desk, layout: Layout, room: Size) -> ft.Control:
    panel = max(_CARD.width, 220 + layout.buttons * (SIDE_BUTTON + theme.GAP))
    seats = len(layout.players)
    row = min(max((room.height - _CARD.height) / seats, _ROW), 72)
    below = min(row * seats, max(room.height - _CARD.height, room.height * 0.4))
    left = Size(room.width - panel - 8, room.height)
    right = [
        _slot(desk, Size(panel, room.height - below - 2)),
        players(desk, layout.players, Size(panel, below - theme.GAP), row, 1, layout.buttons),
    ]
    deeds = _under(desk, wall(desk, layout.boards, left), left, ft.Alignment.TOP_RIGHT)
    return ft.Row([deeds, ft.Column(right, spacing=_EDGE)], spacing=8)


def _upright(desk: Desk, layout: Layout, room: Size) -> ft.Control:
    width, seats = room.width - _CARD.width - 8, len(layout.players)
    # Two columns where that leaves each player their buttons; otherwise one, which takes more height.
    columns = 2 if seats > 5 and width / 2 - layout.buttons * (SIDE_BUTTON + theme.GAP) >= 130 else 1
    rows = ceil(seats / columns)
    below = min(max(rows * _ROW - theme.GAP, _CARD.height + 20), room.height * 0.38)
    top = Size(room.width, room.height - below - _EDGE)
    row = min(max((below + theme.GAP) / rows, _ROW), 76)
    panel = [
        _slot(desk, Size(_CARD.width, below)),
        players(desk, layout.players, Size(width, below), row, columns, layout.buttons),
    ]
    deeds = _under(desk, wall(desk, layout.boards, top), top, ft.Alignment.BOTTOM_CENTER)
    return ft.Column([deeds, ft.Row(panel, spacing=8)], spacing=_EDGE)


def _phone(desk: Desk, layout: Layout, room: Size) -> ft.Control:
    columns = 1 if len(layout.players) <= 4 else 2
    # Half a row shows that there are more.
    below = min(ceil(len(layout.players) / columns), 4.5) * _ROW - theme.GAP
    deeds = one_board(
        desk, layout.boards, desk.faces.board, Size(room.width, room.height - below - 2 * theme.GAP)
    )
    # Where the others do not fit, they are in each player's sheet. One of several salaries would mislead.
    buttons = layout.buttons if columns == 1 else int(layout.buttons == 2)
    column = [
        ft.Container(deeds, expand=True),
        card(desk, desk.faces.has_card, None),
        players(desk, layout.players, Size(room.width, below), _ROW, columns, buttons),
    ]
    return _under(
        desk, ft.Column(column, spacing=theme.GAP), room, ft.Alignment.BOTTOM_CENTER, below + theme.GAP
    )
