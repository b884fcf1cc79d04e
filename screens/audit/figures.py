"""Rows of figures, and long lists that show their start."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.drawing import component
from screens.widgets import button, chips, line, stack

_AT_A_TIME = 30


def figure(text: str, width: float, bold: bool = False, colour: str | None = None) -> ft.Control:
    weight = theme.BOLD if bold else None
    return ft.Text(text, width=width, text_align=ft.TextAlign.RIGHT, weight=weight, color=colour, size=14.5)


def columns(titles: Sequence[str], width: float) -> ft.Control:
    """The titles over the figures at the end of each line."""
    words = [
        ft.Text(t, width=width, text_align=ft.TextAlign.RIGHT, size=12.5, color=theme.FAINT) for t in titles
    ]
    return ft.Row([*words], alignment=ft.MainAxisAlignment.END, spacing=6)


def row(
    text: str, figures: Sequence[str], width: float, detail: str = "", bold: bool = False, colour: str = ""
) -> ft.Control:
    return line(text, detail, [figure(each, width, bold) for each in figures], colour)


@component
def some(items: Sequence[Any], draw: Callable[[Any], ft.Control], first: int) -> ft.Control:
    shown, set_shown = ft.use_state(first)
    rows = [draw(item) for item in items[:shown]]
    if (left := len(items) - shown) > 0:
        rows.append(chips([button("Show more", lambda: set_shown(shown + _AT_A_TIME), f"{left:,} left")]))
    return stack(rows, spacing=0)
