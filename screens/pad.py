"""Our own pad for amounts, so that the system's keyboard need not cover the screen."""

from collections.abc import Callable
from string import digits

import flet as ft

from companion.ledger.money import Notation
from screens import theme
from screens.drawing import memoised
from screens.lettering import fitted
from screens.widgets import button, share, stack

DELETE = "Delete"
ENTER_WIDTH = 92
# With the amount above the keys, and all as small as a finger allows.
LEAST_HEIGHT = 5 * theme.PITCH - theme.GAP

POINT, THOUSAND, MILLION = ".", "k", "M"
_ROWS = ("123", "456", "789", (DELETE, "0", "00"))
_ROWS_FOR_MILLIONS = ("123M", "456k", "789.", (DELETE, "0", "00", "000"))
_TIMES = {POINT: 1_000_000, THOUSAND: 1_000, MILLION: 1_000_000}

OnKey = Callable[[str], object]


def pad(
    figure: str, on_key: OnKey, width: float, room: float, enter: ft.Control | None, notation: Notation
) -> ft.Control:
    """The amount, and the same keys throughout a game. It grows a little if the `room` is higher.

    A key sends only itself, and `keyed` applies it: keys can arrive faster than the pad is drawn.
    """
    height = min(max(share(room, 5), theme.TOUCH), 54)
    free = width - (ENTER_WIDTH + theme.GAP if enter else 0)
    amount = fitted(figure, 36, free - 8, weight=theme.BOLD, text_align=ft.TextAlign.CENTER, width=free)
    shown = ft.Semantics(content=amount, identifier="amount", container=True, live_region=True)
    top = ft.Row([shown, *([enter] if enter else [])], spacing=theme.GAP, height=height)
    return stack([top, _keys(on_key, width, height, notation)], theme.GAP, width=width)


def least_width(notation: Notation) -> float:
    return 4 * theme.PITCH - theme.GAP if notation.is_in_millions else 176


@memoised
def _keys(on_key: OnKey, width: float, height: float, notation: Notation) -> ft.Control:
    rows = _ROWS_FOR_MILLIONS if notation.is_in_millions else _ROWS

    def key(label: str) -> ft.Control:
        name, size = ("", 14) if label == DELETE else (f"Key {label}", 22)
        return button(
            notation.decimal if label == POINT else label,
            lambda: on_key(label),
            name=name,
            size=size,
            width=share(width, len(rows[0])),
            height=height,
            repeats=True,
        )

    return stack([ft.Row([*map(key, row)], spacing=theme.GAP) for row in rows], theme.GAP)


def key_for(pressed: str) -> str | None:
    """The pad's key for one on a real keyboard, by Flutter's name for it."""
    name = pressed.removeprefix("Numpad ")
    others = {"Backspace": DELETE, "K": THOUSAND, "M": MILLION, ".": POINT, ",": POINT, "Decimal": POINT}
    return name if name in [*digits] else others.get(name)


class _Multiplied(int):
    """An amount that k, M or the point has had a part in. It remembers how, for the next key."""

    before: int | None  # what Delete goes back to
    place: int  # what the next digit after the point is worth, or 0 once the amount is whole


def keyed(amount: int | None, key: str, notation: Notation) -> int | None:
    """What a pad holds after one more key. A point means millions until k says otherwise: 1.5 is 1.5M."""
    if isinstance(amount, _Multiplied):
        if key == DELETE:
            return amount.before
        if not amount.place or key == POINT:
            return amount
        if key in _TIMES:
            value, place = amount * _TIMES[key] // _TIMES[POINT], 0
        else:
            place = amount.place // 10 ** len(key)
            value = amount + int(key) * amount.place // 10 ** (len(key) - 1)
    elif key == DELETE:
        return (amount or 0) // 10 or None
    elif key not in _TIMES:
        return typed if (typed := int(f"{amount or ''}{key}")) <= notation.most else amount
    elif notation.is_in_millions and (amount or key == POINT):
        value, place = (amount or 0) * _TIMES[key], _TIMES[POINT] // 10 * (key == POINT)
    else:
        return amount
    new = _Multiplied(value)
    new.before, new.place = amount, place
    return new if value <= notation.most else amount
