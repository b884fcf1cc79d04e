"""Our own pad for amounts, so that the system's keyboard need not cover the screen."""

from collections.abc import Callable
from string import digits

import flet as ft

from companion import limits
from screens import theme
from screens.drawing import memoised
from screens.lettering import fitted
from screens.widgets import button, share, stack

DELETE = "Delete"
ENTER_WIDTH = 92
# With the amount above the keys, and all as small as a finger allows.
LEAST_HEIGHT = 5 * theme.PITCH - theme.GAP

_ROWS = ("123", "456", "789", (DELETE, "0", "00"))

OnKey = Callable[[str], object]


def pad(figure: str, on_key: OnKey, width: float, room: float, enter: ft.Control | None = None) -> ft.Control:
    """The amount, and the same twelve keys everywhere. It grows a little if the `room` is higher.

    A key sends only itself, and `keyed` applies it: keys can arrive faster than the pad is drawn.
    """
    height = min(max(share(room, 5), theme.TOUCH), 54)
    free = width - (ENTER_WIDTH + theme.GAP if enter else 0)
    amount = fitted(figure, 36, free - 8, weight=theme.BOLD, text_align=ft.TextAlign.CENTER, width=free)
    shown = ft.Semantics(content=amount, identifier="amount", container=True, live_region=True)
    top = ft.Row([shown, *([enter] if enter else [])], spacing=theme.GAP, height=height)
    return stack([top, _keys(on_key, share(width, 3), height)], theme.GAP, width=width)


@memoised
def _keys(on_key: OnKey, width: float, height: float) -> ft.Control:
    def key(label: str) -> ft.Control:
        name, size = ("", 14) if label == DELETE else (f"Key {label}", 22)
        return button(
            label, lambda: on_key(label), name=name, size=size, width=width, height=height, repeats=True
        )

    return stack([ft.Row([*map(key, row)], spacing=theme.GAP) for row in _ROWS], theme.GAP)


def key_for(pressed: str) -> str | None:
    """The pad's key for one on a real keyboard, by Flutter's name for it."""
    name = pressed.removeprefix("Numpad ")
    return DELETE if name == "Backspace" else name if name in [*digits] else None


def keyed(amount: int | None, key: str) -> int | None:
    """What a pad holds after one more key."""
    if key == DELETE:
        return (amount or 0) // 10 or None
    typed = int(f"{amount or ''}{key}")
    return typed if typed <= limits.AMOUNT else amount
