"""Lays out a card, which leaves the wall in use; and what stands in its place when there is none.

Its buttons stand at its foot, so that they keep their places whatever its words do.
"""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.lists import when
from screens import theme
from screens.drawing import Cell, component, memoised
from screens.flows.receipt import Receipt
from screens.flows.rent_ladder import RentLadder
from screens.flows.views import Card, Figure, Lines, Remark, lines_in
from screens.lettering import LINE_HEIGHT, exact, fitted, fitting, grown, lines_of
from screens.scrolling import scrolling
from screens.wall.arrangement import Size
from screens.wall.bars import action_bar
from screens.wall.blocks import (
    FRAME,
    OUTLINE,
    REMARK,
    Area,
    Place,
    band_width,
    framed,
    ink_of,
    render_all,
    rows_high,
)
from screens.wall.controller import WallController
from screens.wall.pictures.deeds import LADDER_HEIGHT
from screens.wall.presenter import NOTICES
from screens.wall.receipt import LEAST_RECEIPT, receipt_card, receipt_strip
from screens.wall.state import ButtonState
from screens.widgets import button, share, stack

HINT = "Call out a square, or tap its tile.\nThen tap who landed there.\nTap a player to open their sheet."

_CENTRE = ft.TextAlign.CENTER
_MARGIN = 4
_LEAST_FIGURE, _DOCKED_FIGURE, _LARGEST_FIGURE = 24, 36, 68
# From this width the words stand beside the buttons.
_WIDE, _WIDE_BUTTONS = 520, 320
# What a docked card leaves of the wall before it takes room for a ladder.
_TILES = 120
_BAND, _LADDER = 62, LADDER_HEIGHT + theme.GAP


@component
def card_slot(wall: WallController, is_shown: Cell[bool], room: Size) -> ft.Control:
    """The last card is hidden and not dropped: changing its words costs far less than building the next."""
    state = wall.state
    card = ft.Container(_card(wall, state.card, room, False), visible=is_shown.value)
    rest = _at_rest(wall, state.notices, state.lapsed, state.receipt, room)
    return stack([card, ft.Container(rest, visible=not is_shown.value, height=room.height)], 0)


@component
def dock(wall: WallController, is_shown: Cell[bool], room: Size) -> ft.Control:
    """At the foot of a small wall: the card, as low as it can be, or else the quick actions."""
    state = wall.state
    card = ft.Container(_card(wall, state.card, room, True), visible=is_shown.value)
    rest = [
        _docked_news(wall, state.notices, state.lapsed, room.width),
        receipt_strip(state.receipt, room.width),
        action_bar(wall, state.actions, room.width),
    ]
    return stack([card, stack(rest, 0, visible=not is_shown.value)], 0)


@memoised
def _card(wall: WallController, shown: Cell[Card | None], room: Size, is_docked: bool) -> ft.Control:
    if not (view := shown.value):
        return ft.Container()
    inner, rows = room.width - 2 * _MARGIN - 2, rows_high(view) * theme.PITCH
    rows += REMARK * len(view.find(Remark))
    free, is_wide = room.height - FRAME - 2 * _MARGIN, is_docked and inner >= _WIDE
    below = [block for block in view.blocks if not isinstance(block, Figure | Lines | RentLadder)]
    if not is_wide and free - rows < theme.TOUCH:
        # The card will scroll, and a remark must not push a button out of view.
        below.sort(key=lambda block: isinstance(block, Remark))
    foot = render_all(below, Area(wall, Place.CARD, _WIDE_BUTTONS if is_wide else inner))
    band, margin = None, _MARGIN
    if is_wide:
        height = min(max(rows - theme.GAP, theme.TOUCH if view.taps.tiles else 2 * theme.PITCH), free)
        parts = [_words(wall, view, Size(inner - _WIDE_BUTTONS - theme.GAP, height)), stack(foot, theme.GAP)]
        body: ft.Control = ft.Row(parts, spacing=theme.GAP, vertical_alignment=ft.CrossAxisAlignment.END)
    elif is_docked and view.taps.tiles:
        # It asks for deeds, and so must leave them all the room that it can.
        band, body, margin = _band(view, room.width), stack(foot, theme.GAP), _MARGIN * bool(foot)
    else:
        needed = _lines_height(view, grown(14), inner) + _DOCKED_FIGURE * LINE_HEIGHT * bool(_figure(view))
        if (ladder := view.find(RentLadder)) and needed + _LADDER + _TILES * is_docked <= free - rows:
            foot, rows = [*render_all(ladder, Area(wall, Place.CARD, inner)), *foot], rows + _LADDER
        height = min(needed, free - rows) if is_docked else free - rows
        is_crowded = height < min(needed, theme.TOUCH) and bool(_figure(view) or lines_in(view))
        parts = [_words(wall, view, Size(inner, theme.TOUCH if is_crowded else max(height, 0))), *foot]
        body = (
            scrolling(parts, theme.GAP, height=free) if is_crowded or height < 0 else stack(parts, theme.GAP)
        )
    return framed(wall, view, ft.Container(body, padding=margin), room.width, band)


def _figure(view: Card) -> str:
    return "".join(block.text for block in view.find(Figure))


def _lines_height(view: Card, size: float, width: float) -> float:
    return sum(lines_of(line, size, width) for line in lines_in(view)) * size * LINE_HEIGHT + 2


def _words(wall: WallController, view: Card, room: Size) -> ft.Control:
    """The lines shrink a little to be seen whole, and the figure takes what they leave."""
    least = _LEAST_FIGURE * LINE_HEIGHT * bool(_figure(view))
    sizes = (grown(14 if least else 16), 14, 13, 12)
    size = next((each for each in sizes if least + _lines_height(view, each, room.width) <= room.height), 12)
    height = _lines_height(view, size, room.width)
    large = min(max((room.height - height) / LINE_HEIGHT, _LEAST_FIGURE), _LARGEST_FIGURE)
    texts = render_all(view.find(Figure), Area(wall, Place.CARD, room.width, large))
    texts += render_all(view.find(Lines), Area(wall, Place.CARD, room.width, size))
    return _boxed(texts, room, least + height)


def _boxed(texts: Sequence[ft.Control], room: Size, needed: float) -> ft.Control:
    if needed > room.height + 4:
        return scrolling(texts, 0, width=room.width, height=room.height)
    return stack(texts, 0, alignment=ft.MainAxisAlignment.CENTER, width=room.width, height=room.height)


def _band(view: Card, width: float) -> ft.Control:
    ink, room = ink_of(view), band_width(width)
    title = fitted(
        " · ".join(filter(None, (view.title, _figure(view)))), 15, room, weight=theme.BOLD, color=ink
    )
    lines = " ".join(lines_in(view))
    size = fitting(lines, 13, room, 2, smallest=11)
    needed = (15 + lines_of(lines, size, room) * size) * LINE_HEIGHT
    return _boxed([title, exact(lines, size, color=ink)], Size(room, _BAND), needed)


def _notices(wall: WallController, notices: list[ButtonState], width: float) -> list[ft.Control]:
    def notice(index: int, shown: ButtonState) -> ft.Control:
        tap = partial(wall.tap_button, NOTICES, index)
        return button(shown.label, tap, shown.hint, shown.tone, name=f"Notice: {shown.label}", width=width)

    return [notice(*each) for each in enumerate(notices)]


def _remark(text: str, size: float) -> ft.Control:
    words = exact(text, grown(size), color=theme.FAINT, text_align=_CENTRE)
    return ft.Semantics(content=words, container=True, live_region=True)


@memoised
def _at_rest(
    wall: WallController,
    notices: Cell[list[ButtonState]],
    lapsed: Cell[str],
    receipt: Cell[Receipt | None],
    room: Size,
) -> ft.Control:
    """The receipt has all the room that the notices under it leave."""
    below = [*_notices(wall, notices.value, room.width), *when(lapsed.value, _remark(lapsed.value, 13))]
    said = sum(lines_of(line, grown(13), room.width) for line in lapsed.value.splitlines())
    left = room.height - len(notices.value) * theme.PITCH - (said * grown(13) * LINE_HEIGHT + 6) * bool(said)
    if receipt.value:
        top = [receipt_card(receipt.value, Size(room.width, max(left, LEAST_RECEIPT)))]
    elif left >= 2 * LEAST_RECEIPT:
        hint, centre = _remark(HINT, 15), ft.Alignment.CENTER
        top = [ft.Container(hint, alignment=centre, border=OUTLINE, border_radius=12, padding=8, height=left)]
    else:
        top = []
    return (stack if left >= LEAST_RECEIPT else scrolling)([*top, *below], theme.GAP)


@memoised
def _docked_news(
    wall: WallController, notices: Cell[list[ButtonState]], lapsed: Cell[str], width: float
) -> ft.Control:
    # Of more than two, the edge of the third shows that there are more.
    each = share(width, len(notices.value) or 1) if len(notices.value) <= 2 else width / 2.3
    row = ft.ListView(
        _notices(wall, notices.value, each), horizontal=True, spacing=theme.GAP, height=theme.TOUCH
    )
    parts = [*when(lapsed.value, _remark(lapsed.value, 13)), *when(notices.value, row)]
    return ft.Container(
        stack(parts, theme.GAP), padding=ft.Padding.only(bottom=theme.GAP), visible=bool(parts)
    )
