"""Words in a box of fixed size. Flet cannot measure text, so their width is added up here."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import flet as ft
import flet.canvas as cv

from screens.display import display
from screens.signs import FONT, Sign, without_signs

LINE_HEIGHT = 1.2
SMALLEST = 10
# How much of the system's larger text a fixed box has room for. Text that can scroll takes it all.
_MOST_GROWTH = 1.2

# Roboto Bold, our widest face, in hundredths of its size.
_LETTERS = {
    28: " \xa0\u202f!',;[]ijl|",
    32: ".:I·",
    36: '"()`ft{}',
    40: "-/r",
    48: "*_\\^",
    52: "<>?svxyz",
    56: "+FJLacek×−",
    64: "BKRSTXYZ",
    68: "&ACDPUV~",
    72: "GHNOQ",
    76: "%w…",
    92: "@MWm",
}
_WIDTHS = {letter: width / 100 for width, letters in _LETTERS.items() for letter in letters}
_USUAL, _WIDE = 0.6, 1.2
_SIGNS = frozenset(Sign)


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in _SIGNS:
        return 1
    return _WIDTHS.get(letter) or (_WIDE if unicodedata.east_asian_width(letter) in "WF" else _USUAL)


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(map(_letter_width, unicodedata.normalize("NFD", text)))


def width_of(text: str, size: float) -> float:
    return _ems(text) * size


def lines_of(text: str, size: float, width: float) -> int:
    """How many it takes when wrapped."""
    lines, used = 1, 0.0
    for word in text.split(" "):
        if used and used + width_of(word, size) > width:
            lines, used = lines + 1, 0
        used += width_of(f"{word} ", size)
    return lines


def grown(size: float) -> float:
    return size * min(display().text_scale, _MOST_GROWTH)


def fitting(text: str, size: float, width: float, lines: int = 1, smallest: float = SMALLEST) -> float:
    """The largest size, up to `size`, at which no word is broken and it takes no more lines."""
    unbroken = text if lines == 1 else max(text.split(" "), key=_ems, default="")
    size = min(size, width / (_ems(unbroken) or 1))
    while lines > 1 and size > smallest and lines_of(text, size, width) > lines:
        size -= 0.5
    return max(size, smallest)


def exact(text: str, size: float, **style: Any) -> ft.Text:
    """Drawn at just this size, whatever the system's setting."""
    if not _SIGNS.isdisjoint(text):
        style = {"semantics_label": without_signs(text), **style}
    return ft.Text(text, size=size / display().text_scale, **style)


def span(text: str, size: float, colour: str | None = None, bold: bool = True) -> ft.TextSpan:
    """A part of an `exact` text, in another size or colour."""
    weight = ft.FontWeight.W_700 if bold else ft.FontWeight.W_400
    return ft.TextSpan(text, ft.TextStyle(size=size / display().text_scale, color=colour, weight=weight))


def painted(text: str, x: float, y: float, size: float, colour: str) -> cv.Text:
    """On a canvas, about its middle."""
    style = ft.TextStyle(
        size=size, color=colour, weight=ft.FontWeight.W_700, height=1.05, font_family_fallback=[FONT]
    )
    centre = ft.TextAlign.CENTER
    return cv.Text(x, y, text, style, alignment=ft.Alignment.CENTER, text_align=centre)


def fitted(text: str, size: float, width: float, lines: int = 1, /, **style: Any) -> ft.Text:
    size = fitting(text, size, width, lines)
    return exact(text, size, max_lines=lines, overflow=ft.TextOverflow.ELLIPSIS, **style)


def _letters_in_common(one: str, other: str) -> int:
    return next(
        (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )


def shortened(name: str, others: Iterable[str], size: float, width: float) -> str:
    """As much of a name as fits, keeping the place where it differs from the one most like it."""
    if width_of(name, size) <= width:
        return name

    def cut(tail: str) -> str:
        heads = (name[:end].rstrip() for end in range(len(name) - 1, 1, -1))
        return next((head for head in heads if width_of(f"{head}…{tail}", size) <= width), name[0])

    shared = max((_letters_in_common(name, other) for other in others if other != name), default=0)
    if shared < len(cut("")):
        return f"{cut('')}…"
    tails = (name[shared - 1 : shared + letters].strip() for letters in (3, 2, 1))
    tail = next((each for each in tails if width_of(f"{name[0]}…{each}", size) <= width), name[shared:][:1])
    return f"{cut(tail)}…{tail}"
