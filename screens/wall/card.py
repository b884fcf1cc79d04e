"""A prompt as a card, which leaves the wall in use; and what stands in its place when there is none.

Its buttons stand at its foot, so that they keep their places whatever its words do.
"""

from collections.abc import Sequence

import flet as ft

from companion.lists import when
from screens import theme
from screens.drawing import Cell, component, memoised
from screens.flows.prompt import Prompt
from screens.lettering import LINE_HEIGHT, exact, fitted, fitting, grown, lines_of
from screens.scrolling import scrolling
from screens.wall.arrangement import Size
from screens.wall.bars import action_bar
from screens.wall.desk import NOTICES, Desk
from screens.wall.faces import Look
from screens.wall.parts import FRAME, OUTLINE, band_width, choice_rows, framed, ink_of
from screens.widgets import button, share, stack

HINT = "Tap a tile, then who landed there.\nTap a player to open their sheet."

_CENTRE = ft.TextAlign.CENTER
_MARGIN = 4
_LEAST_FIGURE, _DOCKED_FIGURE, _LARGEST_FIGURE = 24, 36, 68
# From this width the words stand beside the buttons.
_WIDE, _WIDE_BUTTONS = 520, 320
_BAND = 62


@component
def card_slot(desk: Desk, is_shown: Cell[bool], room: Size) -> ft.Control:
    """The last card is hidden and not dropped: changing its words costs far less than building the next."""
    faces = desk.faces
    card = ft.Container(_card(desk, faces.card, room, False), visible=is_shown.value)
    rest = _at_rest(desk, faces.notices, faces.lapsed, faces.sheet, room.width)
    return stack([card, ft.Container(rest, visible=not is_shown.value, height=room.height)], 0)


@component
def dock(desk: Desk, is_shown: Cell[bool], room: Size) -> ft.Control:
    """At the foot of a small wall: the card, as low as it can be, or else the quick actions."""
    faces = desk.faces
    card = ft.Container(_card(desk, faces.card, room, True), visible=is_shown.value)
    rest = [
        _docked_news(desk, faces.notices, faces.lapsed, room.width),
        action_bar(desk, faces.actions, room.width),
    ]
    return stack([card, stack(rest, 0, visible=not is_shown.value)], 0)


@memoised
def _card(desk: Desk, shown: Cell[Prompt | None], room: Size, is_docked: bool) -> ft.Control:
    if not (prompt := shown.value):
        return ft.Container()
    inner, rows = room.width - 2 * _MARGIN - 2, len(prompt.choices) * theme.PITCH
    free = room.height - FRAME - 2 * _MARGIN
    band, margin = None, _MARGIN
    if is_docked and inner >= _WIDE:
        width = inner - _WIDE_BUTTONS - theme.GAP
        height = min(max(rows - theme.GAP, theme.TOUCH if prompt.tiles else 2 * theme.PITCH), free)
        buttons = stack(choice_rows(desk, prompt.choices, _WIDE_BUTTONS), theme.GAP)
        body: ft.Control = ft.Row(
            [_words(prompt, Size(width, height)), buttons],
            spacing=theme.GAP,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
    elif is_docked and prompt.tiles:
        # It asks for deeds, and so must leave them all the room that it can.
        band, body = _band(prompt, room.width), stack(choice_rows(desk, prompt.choices, inner), theme.GAP)
        margin = _MARGIN * bool(prompt.choices)
    else:
        needed = _lines_height(prompt, grown(14), inner) + _DOCKED_FIGURE * LINE_HEIGHT * bool(prompt.figure)
        height = min(needed, free - rows) if is_docked else free - rows
        is_crowded = height < min(needed, theme.TOUCH)
        parts = [_words(prompt, Size(inner, theme.TOUCH if is_crowded else height))]
        parts += choice_rows(desk, prompt.choices, inner)
        body = scrolling(parts, theme.GAP, height=free) if is_crowded else stack(parts, theme.GAP)
    return framed(desk, prompt, ft.Container(body, padding=margin), room.width, band)


def _lines_height(prompt: Prompt, size: float, width: float) -> float:
    return sum(lines_of(line, size, width) for line in prompt.lines) * size * LINE_HEIGHT + 2


def _words(prompt: Prompt, room: Size) -> ft.Control:
    """The lines shrink a little to be seen whole, and the figure takes what they leave."""
    least = _LEAST_FIGURE * LINE_HEIGHT * bool(prompt.figure)
    sizes = (grown(14 if prompt.figure else 16), 14, 13, 12)
    size = next(
        (each for each in sizes if least + _lines_height(prompt, each, room.width) <= room.height), 12
    )
    left = (room.height - _lines_height(prompt, size, room.width)) / LINE_HEIGHT
    large = min(max(left, _LEAST_FIGURE), _LARGEST_FIGURE)
    figure = fitted(prompt.figure, large, room.width - 16, weight=theme.BOLD, text_align=_CENTRE)
    texts = [*when(prompt.figure, figure), *(exact(line, size, text_align=_CENTRE) for line in prompt.lines)]
    return _boxed(texts, room, least + _lines_height(prompt, size, room.width))


def _boxed(texts: Sequence[ft.Control], room: Size, needed: float) -> ft.Control:
    if needed > room.height + 4:
        return scrolling(texts, 0, width=room.width, height=room.height)
    return stack(texts, 0, alignment=ft.MainAxisAlignment.CENTER, width=room.width, height=room.height)


def _band(prompt: Prompt, width: float) -> ft.Control:
    ink, room = ink_of(prompt), band_width(width)
    title = fitted(
        " · ".join(filter(None, (prompt.title, prompt.figure))), 15, room, weight=theme.BOLD, color=ink
    )
    lines = " ".join(prompt.lines)
    size = fitting(lines, 13, room, 2, smallest=11)
    needed = (15 + lines_of(lines, size, room) * size) * LINE_HEIGHT
    return _boxed([title, exact(lines, size, color=ink)], Size(room, _BAND), needed)


def _notices(desk: Desk, notices: list[Look], width: float) -> list[ft.Control]:
    def notice(index: int, look: Look) -> ft.Control:
        name = f"Notice: {look.label}"
        return button(
            look.label, lambda: desk.tap_button(NOTICES, index), look.hint, look.tone, name=name, width=width
        )

    return [notice(*each) for each in enumerate(notices)]


def _remark(text: str, size: float) -> ft.Control:
    words = exact(text, grown(size), color=theme.FAINT, text_align=_CENTRE)
    return ft.Semantics(content=words, container=True, live_region=True)


@memoised
def _at_rest(
    desk: Desk, notices: Cell[list[Look]], lapsed: Cell[str], sheet: Cell[Prompt | None], width: float
) -> ft.Control:
    if notices.value:
        parts = [*_notices(desk, notices.value, width), *when(lapsed.value, _remark(lapsed.value, 15))]
        return scrolling(parts, theme.GAP)
    hint = _remark("" if sheet.value else lapsed.value or HINT, 15)
    return ft.Container(hint, alignment=ft.Alignment.CENTER, border=OUTLINE, border_radius=12, padding=8)


@memoised
def _docked_news(desk: Desk, notices: Cell[list[Look]], lapsed: Cell[str], width: float) -> ft.Control:
    # Of more than two, the edge of the third shows that there are more.
    each = share(width, len(notices.value) or 1) if len(notices.value) <= 2 else width / 2.3
    row = ft.ListView(
        _notices(desk, notices.value, each), horizontal=True, spacing=theme.GAP, height=theme.TOUCH
    )
    parts = [*when(lapsed.value, _remark(lapsed.value, 13)), *when(notices.value, row)]
    return ft.Container(
        stack(parts, theme.GAP), padding=ft.Padding.only(bottom=theme.GAP), visible=bool(parts)
    )
