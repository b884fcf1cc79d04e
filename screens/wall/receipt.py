"""Draws the receipt: as a card where the wall has a place for one, and else as a strip."""

from collections.abc import Sequence

import flet as ft

from companion.lists import when
from screens import theme
from screens.badges import badge, sign
from screens.drawing import Cell, memoised
from screens.flows.looks import Look
from screens.flows.news import News
from screens.flows.receipt import NO_RECEIPT, OWED, TAKEN_BACK, Receipt
from screens.lettering import LINE_HEIGHT, exact, fitted, fitting, lines_of, shortened, width_of
from screens.signs import Sign
from screens.wall.arrangement import Size
from screens.wall.blocks import OUTLINE, Area, render

# Below the first height a card is drawn as a strip.
_LEAST_CARD, LEAST_RECEIPT = 124, theme.TOUCH
_MARGIN, _NEWS = 6, 34
_LARGEST_FIGURE, _LARGEST_DISC, _LARGEST_WORDS = 76, 48, 26
_CENTRE, _MIDDLE = ft.TextAlign.CENTER, ft.MainAxisAlignment.CENTER


def receipt_card(receipt: Receipt, room: Size) -> ft.Control:
    if room.height < _LEAST_CARD + _NEWS * any(news.is_great for news in receipt.news):
        return _strip(receipt, room)
    width, great = room.width - 2 * _MARGIN - 2, [news for news in receipt.news if news.is_great]
    great = great[: int((room.height - _LEAST_CARD) // _NEWS)]
    left = room.height - 2 * _MARGIN - _NEWS * len(great) - 20
    disc = min(left * 0.25, _LARGEST_DISC)
    parts = when(receipt.givers or receipt.link, _ends(receipt, disc, width))
    if receipt.figure:
        chip = min(left * 0.19, 34)
        large = min((left - disc - chip - 8) / LINE_HEIGHT, _LARGEST_FIGURE)
        # Among several, only the sentence says who pays what.
        is_crowd = len(receipt.givers) + len(receipt.takers) > 2
        said = (
            _sentence(receipt.says, Size(width, chip + 6), 20) if is_crowd else _subject(receipt, chip, width)
        )
        parts += [_figure(receipt, large, width), said]
    else:
        parts.append(_sentence(receipt.says, Size(width, left - disc * len(parts) - 8), _LARGEST_WORDS))
    parts += [*(_announcement(news, width) for news in great), _footnote(receipt, width)]
    column = ft.Column(parts, spacing=2, alignment=_MIDDLE, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
    return _framed(column, room, theme.CARD, _MARGIN)


@memoised
def receipt_strip(cell: Cell[Receipt | None], width: float) -> ft.Control:
    """Above a small wall's quick actions. It has its room from the start, so that the tiles never jump."""
    strip = _strip(cell.value or NO_RECEIPT, Size(width, LEAST_RECEIPT))
    return ft.Container(strip, padding=ft.Padding.only(bottom=theme.GAP))


@render.register
def _in_a_sheet(block: Receipt, area: Area) -> list[ft.Control]:
    """Only where the sheet hides the receipt's own place."""
    return when(area.wall.window.is_small, _strip(block, Size(area.width, LEAST_RECEIPT), "last entry"))


def _strip(receipt: Receipt, room: Size, name: str = "receipt") -> ft.Control:
    width, height = room.width - 14, room.height - 4
    great = next((news for news in receipt.news if news.is_great), None)
    disc, is_few = min(height - 10, 34), len(receipt.givers) + len(receipt.takers) <= 3
    ends = _badges(receipt, disc) if is_few else []
    width -= len(ends) * (disc + 4)
    ink, words, parts = theme.ink_on(theme.WARNING) if great else None, receipt.says, list[ft.Control]()
    if receipt.figure:
        large = fitting(receipt.figure, min(height * 0.7, 36), width * 0.5)
        parts.append(_figure(receipt, large, width * 0.5, ink))
        width -= width_of(receipt.figure, large) + 4
        words = ", ".join(filter(None, (receipt.subject, receipt.state)))
    if great:
        words = f"{receipt.subject}\n{great.sign} {great.text}".strip()
    said = _sentence(words, Size(width, height), 14 if "\n" in words else 16, ink)
    said.expand = True
    return _framed(
        ft.Row([*ends, *parts, said], spacing=4), room, theme.WARNING if great else theme.CARD, 0, name
    )


def _framed(content: ft.Control, room: Size, fill: str, margin: float, name: str = "receipt") -> ft.Control:
    padding = margin or ft.Padding.symmetric(horizontal=6)
    box = ft.Container(
        content,
        width=room.width,
        height=room.height,
        bgcolor=fill,
        border=OUTLINE,
        border_radius=12,
        padding=padding,
    )
    return ft.Semantics(content=box, identifier=name, container=True)


def _badges(receipt: Receipt, disc: float) -> list[ft.Control]:
    def named(look: Look) -> ft.Control:
        return ft.Semantics(content=badge(look, disc), label=look.name)

    link = when(receipt.link, sign(receipt.link, disc * 0.6, theme.FAINT))
    return [*map(named, receipt.givers), *link, *map(named, receipt.takers)]


def _ends(receipt: Receipt, disc: float, width: float) -> ft.Control:
    """A crowd has only tokens, and so have those whom a sentence names."""
    everybody = [*receipt.givers, *receipt.takers]
    if len(everybody) > 2 or not receipt.figure:
        disc = min(disc, width / (len(everybody) + 1) - 2)
        return ft.Row(_badges(receipt, disc), spacing=2, alignment=_MIDDLE)
    room = width - len(everybody) * (disc + 12) - disc * 0.6
    whole = sum(width_of(look.name, 1) for look in everybody) or 1
    size = max(min(disc * 0.54, room / whole), 14)
    shortest = min((width_of(look.name, size) for look in everybody), default=0)
    most = max(room / 2, room - shortest) if everybody[1:] else room

    def end(looks: Sequence[Look]) -> list[ft.Control]:
        return [
            part
            for look in looks
            for part in (
                badge(look, disc),
                exact(shortened(look.name, (), size, most + 1), size, weight=theme.BOLD),
            )
        ]

    link = when(receipt.link, sign(receipt.link, disc * 0.6))
    return ft.Row([*end(receipt.givers), *link, *end(receipt.takers)], spacing=6, alignment=_MIDDLE)


def _figure(receipt: Receipt, size: float, width: float, ink: str | None = None) -> ft.Control:
    ink = ink or {OWED: theme.LOSS, TAKEN_BACK: theme.FAINT}.get(receipt.state)
    return fitted(receipt.figure, size, width, weight=theme.BOLD, color=ink)


def _subject(receipt: Receipt, height: float, width: float) -> ft.Control:
    fill = theme.group_colour(receipt.colour)
    words = " · ".join(filter(None, (receipt.subject, receipt.state)))
    text = fitted(words, height * 0.58, width - 28, weight=theme.BOLD, color=theme.ink_on(fill))
    padding = ft.Padding.symmetric(horizontal=14, vertical=height * 0.15)
    return ft.Container(text, bgcolor=fill, border_radius=8, padding=padding)


def _sentence(text: str, room: Size, largest: int, ink: str | None = None) -> ft.Text:
    """As large as fits. One that is too long for that is cut: History has it whole."""
    sizes = range(largest, 11, -1)
    size = next((n for n in sizes if lines_of(text, n, room.width) * n * LINE_HEIGHT <= room.height), 12)
    lines = max(int(room.height // (size * LINE_HEIGHT)), 1)
    cut = ft.TextOverflow.ELLIPSIS
    return exact(text, size, weight=theme.BOLD, color=ink, text_align=_CENTRE, max_lines=lines, overflow=cut)


def _announcement(news: News, width: float) -> ft.Control:
    words = _sentence(f"{news.sign} {news.text}", Size(width - 24, 22), 17, theme.ink_on(theme.WARNING))
    padding, margin = ft.Padding.symmetric(horizontal=12, vertical=3), ft.Margin.only(top=4)
    pill = ft.Container(words, bgcolor=theme.WARNING, border_radius=8, padding=padding, margin=margin)
    return ft.Semantics(content=pill, live_region=True, container=True)


def _footnote(receipt: Receipt, width: float) -> ft.Control:
    words = " · ".join(["Saved", *(news.text for news in receipt.news if not news.is_great)])
    return fitted(f"{Sign.CHECK} {words}", 15, width, color=theme.FAINT)
