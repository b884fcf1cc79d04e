"""What every page but the wall looks like."""

from collections.abc import Awaitable, Callable, Sequence

import flet as ft

from companion.lists import when
from screens import theme
from screens.routes import GAMES, WALL
from screens.widgets import button, icon_button, stack
from screens.window import Window

BAR = 48


def page_frame(
    window: Window,
    title: str,
    body: Sequence[ft.Control],
    *,
    widest: float = 860,
    back: str | None = WALL,
    foot: ft.Control | None = None,
) -> ft.Control:
    """A bar with the way back, a column that scrolls, and a foot that stays in view."""
    home = back if window.table.game_id else GAMES
    way_back = [icon_button(ft.Icons.ARROW_BACK, "Back", lambda: window.go(home or WALL), ft.Colors.WHITE)]
    name = ft.Text(title, size=19, weight=theme.BOLD, color=ft.Colors.WHITE, max_lines=1, expand=True)
    bar = ft.Container(
        ft.Row([*when(back, *way_back), name], spacing=theme.GAP),
        bgcolor=theme.BAIZE,
        height=BAR,
        padding=ft.Padding.only(left=theme.GAP if back else 16),
    )
    margin = ft.Padding.symmetric(vertical=12, horizontal=max((window.width - widest) / 2, 12))
    column = stack(
        [ft.Container(stack(body, spacing=12), padding=margin)], scroll=ft.ScrollMode.AUTO, expand=True
    )
    feet = (
        [ft.Container(foot, padding=margin, border=ft.Border(top=ft.BorderSide(1, theme.LINE)))]
        if foot
        else []
    )
    return ft.Column(
        [bar, column, *feet], spacing=0, expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH
    )


def file_button(window: Window, label: str, on_file: Callable[[bytes], Awaitable[None]]) -> ft.Control:
    """The browser opens the chooser within the tap itself, which is the only way that iOS allows."""

    def expect() -> None:
        window.on_file = on_file

    return button(label, expect, action=ft.PickFiles(window.picker, with_data=True))
