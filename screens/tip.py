"""A few words above the finger, when its tap did nothing."""

import flet as ft

from screens import theme
from screens.drawing import Cell, component
from screens.lettering import exact, grown, width_of
from screens.tap_guard import Tip
from screens.window import Window

_CLEAR_OF_FINGER = 36
_PADDING = ft.Padding.symmetric(horizontal=12, vertical=8)


@component
def tip(window: Window, shown: Cell[Tip | None]) -> ft.Control:
    if not shown.value:
        return ft.Container(visible=False)
    (text, (x, y)), (screen_width, screen_height), size = shown.value, window.size.value, grown(15)
    width = min(width_of(text, size) + 26, 320)
    words = exact(
        text, size, color=ft.Colors.ON_INVERSE_SURFACE, weight=theme.MEDIUM, text_align=ft.TextAlign.CENTER
    )
    is_above = y > 110
    return ft.Container(
        ft.Semantics(content=words, identifier="tip", container=True, live_region=True),
        left=max(min(x - width / 2, screen_width - width - theme.GAP), theme.GAP),
        top=None if is_above else y + _CLEAR_OF_FINGER,
        bottom=screen_height - y + _CLEAR_OF_FINGER if is_above else None,
        width=width,
        padding=_PADDING,
        bgcolor=ft.Colors.INVERSE_SURFACE,
        border_radius=10,
        ignore_interactions=True,
    )
