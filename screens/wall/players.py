"""The players' buttons. They never move, and say what a tap will do."""

from collections.abc import Sequence
from math import ceil

import flet as ft

from companion.prompts.prompt import Tone
from screens import theme
from screens.drawing import Cell, handling, steady
from screens.wall.desk import Desk
from screens.wall.faces import Caption, Look, Seat
from screens.wall.tiles import Size
from screens.widgets import button, shortened

SIDE_BUTTON = 46


def players(
    desk: Desk, seated: Sequence[str], room: Size, row: float, columns: int, buttons: int
) -> ft.Control:
    faces = desk.faces
    width = (room.width + theme.GAP) / columns - theme.GAP - 0.01
    size = Size(width - buttons * (SIDE_BUTTON + theme.GAP), row - theme.GAP)
    cells: list[ft.Control] = [
        ft.Row(
            [
                _seat(desk, player, faces.seats[player], size),
                _buttons(desk, player, faces.buttons[player], buttons, size.height),
            ],
            spacing=theme.GAP if buttons else 0,
            width=width,
        )
        for player in seated
    ]
    grid = ft.Row(cells, wrap=True, spacing=theme.GAP, run_spacing=theme.GAP)
    has_more = ceil(len(seated) / columns) * row - theme.GAP > room.height + 1
    return ft.Column(
        [grid],
        scroll=ft.ScrollMode.ALWAYS if has_more else ft.ScrollMode.AUTO,
        width=room.width,
        height=room.height,
    )


@steady
def _seat(desk: Desk, player: str, cell: Cell[Seat], size: Size) -> ft.Control:
    seat, is_narrow = cell.value, size.width < 190
    name = ft.Text(
        shortened(seat.name, int((size.width - (70 if is_narrow else 105)) / 8.6)),
        size=15 if is_narrow else 17,
        weight=theme.BOLD,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=True,
    )
    figure = 15 if is_narrow or len(seat.purse) > 1 else 20
    purse = [_balance(balance, figure, size.width * 0.34) for balance in seat.purse]
    caption = _caption(desk.faces.captions[player], is_narrow)
    middle = ft.MainAxisAlignment.CENTER
    face: ft.Control
    if is_narrow:
        # The caption needs the whole width.
        below = ft.Row([ft.Container(caption, expand=True), *purse[1:]], spacing=2)
        face = ft.Column([ft.Row([name, *purse[:1]], spacing=2), below], spacing=0, alignment=middle)
    else:
        left = ft.Column([ft.Row([name]), caption], spacing=0, alignment=middle, expand=True)
        face = ft.Row(
            [
                left,
                ft.Column(purse, spacing=2, alignment=middle, horizontal_alignment=ft.CrossAxisAlignment.END),
            ],
            spacing=2,
        )
    box = ft.Container(
        face,
        width=size.width,
        height=size.height,
        bgcolor=theme.tint(seat.colour, 0.26),
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=6 if is_narrow else 10),
        opacity=0.4 if seat.is_out else 1,
        on_click=handling(lambda: desk.tap_player(player)),
    )
    return ft.Semantics(content=box, identifier=f"player:{seat.name}", button=True, container=True)


@steady
def _balance(cell: Cell[str | float], size: float, bar: float) -> ft.Control:
    if isinstance(value := cell.value, str):
        return ft.Text(value, size=size, weight=theme.BOLD)
    ink = theme.HOUSE if value > 1 / 3 else theme.HOTEL
    return ft.ProgressBar(value, width=bar, bar_height=8, color=ink, bgcolor=theme.LINE, border_radius=4)


@steady
def _caption(cell: Cell[Caption], is_narrow: bool) -> ft.Control:
    text, tone = cell.value
    return ft.Text(
        f"✓ {text}" if tone is Tone.CHOSEN else text,
        size=13 if is_narrow else 14,
        weight=None if tone is Tone.PLAIN else theme.BOLD,
        color=theme.GRAVE if tone is Tone.GRAVE else None,
        no_wrap=True,
        overflow=ft.TextOverflow.FADE,
    )


@steady
def _buttons(desk: Desk, player: str, cell: Cell[list[Look]], most: int, height: float) -> ft.Control:
    def one(index: int, look: Look) -> ft.Control:
        name = f"{look.name or look.label}: {desk.faces.seats[player].value.name}"
        return button(
            look.label,
            lambda: desk.tap_button(player, index),
            look.hint,
            look.tone,
            name=name,
            width=SIDE_BUTTON,
            height=height,
        )

    return ft.Row([one(*each) for each in enumerate(cell.value[:most])], spacing=theme.GAP)
