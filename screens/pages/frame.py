"""What every page but the wall looks like."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.ledger.money import Notation
from companion.lists import when
from screens import theme
from screens.drawing import Handler
from screens.lettering import fitted, grown
from screens.pad import OnKey, pad
from screens.routes import GAMES, WALL
from screens.scrolling import scrolling
from screens.widgets import button, icon_button, stack
from screens.window import Window

# Below this height the foot scrolls, or it would leave no room for a field above the system's keyboard.
_ROOM_FOR_A_FOOT = 300
_PAD_WIDTH = 300
_WHITE = ft.Colors.WHITE
_RULED = ft.Border(top=ft.BorderSide(1, theme.LINE))


class Keys(NamedTuple):
    """A page's pad."""

    figure: str
    on_key: OnKey
    enter: ft.Control
    notation: Notation
    # Then a real keyboard types into those, and not on the pad.
    is_beside_fields: bool = False


def page_frame(
    window: Window,
    title: str,
    body: Sequence[ft.Control],
    *,
    widest: float = 860,
    back: str | Handler | None = WALL,
    foot: ft.Control | None = None,
    keys: Keys | None = None,
) -> ft.Control:
    """A bar with the way back, a column that scrolls, and a foot or a pad that stays in view."""
    window.on_back = (
        partial(window.go, back if window.table.game_id else GAMES) if isinstance(back, str) else back
    )
    window.on_key = keys.on_key if keys and not keys.is_beside_fields else None
    way_back = [icon_button(ft.Icons.ARROW_BACK, "Back", window.on_back, _WHITE)] if window.on_back else []
    name = fitted(title, grown(19), window.width - 64, weight=theme.BOLD, color=_WHITE, expand=True)
    bar = ft.Container(
        ft.Row([*way_back, name], spacing=theme.GAP),
        bgcolor=theme.BAIZE,
        height=theme.BAR,
        padding=ft.Padding.only(left=theme.GAP if back else 16),
    )
    height, side = window.size.value[1], max((window.width - widest) / 2, 12)
    margin = ft.Padding.symmetric(vertical=6 if window.is_small else 12, horizontal=side)
    beside: list[ft.Control] = []
    if keys and not window.is_narrow:
        drawn = pad(keys.figure, keys.on_key, _PAD_WIDTH, height - theme.BAR - 24, keys.enter, keys.notation)
        beside = [ft.Container(drawn, padding=ft.Padding(0, margin.top, side, 0))]
    elif keys:
        foot = pad(
            keys.figure, keys.on_key, window.width - 2 * side, height * 0.36, keys.enter, keys.notation
        )
    padding = ft.Padding(side, margin.top, 12, margin.bottom) if beside else margin
    feet = when(foot, ft.Container(foot, padding=margin, border=_RULED))
    fixed, scrolled = (feet, []) if height >= _ROOM_FOR_A_FOOT else ([], feet)
    column = scrolling([ft.Container(stack(body, spacing=12), padding=padding), *scrolled], expand=True)
    middle = ft.Row(
        [column, *beside], spacing=0, vertical_alignment=ft.CrossAxisAlignment.STRETCH, expand=True
    )
    return ft.Column(
        [bar, middle, *fixed], spacing=0, expand=True, horizontal_alignment=ft.CrossAxisAlignment.STRETCH
    )


def file_button(window: Window, label: str, on_file: Callable[[bytes], Awaitable[None]]) -> ft.Control:
    """The browser opens the chooser within the tap itself, which is the only way that iOS allows."""
    # Set now, since a tap that the guard holds back opens the chooser too. No page has two of these.
    window.on_file = on_file
    action = ft.PickFiles(window.picker, with_data=True, cancel_upload_on_window_blur=False)
    return button(label, lambda: None, action=action)
