"""Lays out a sheet over the wall: a list, a form, or a pad with its other blocks."""

import flet as ft

from screens import theme
from screens.drawing import Cell, component
from screens.fields import Fields
from screens.flows.flow import Tone
from screens.flows.views import Field, Foot, Pad, PadSheet, Sheet, fields_in, lines_in
from screens.lettering import LINE_HEIGHT, grown, lines_of
from screens.pad import LEAST_HEIGHT, least_width
from screens.scrolling import scrolling
from screens.wall.arrangement import Arrangement, Size
from screens.wall.blocks import FRAME, TWO_COLUMNS, Area, Place, choice_button, framed, render_all, rows_high
from screens.wall.controller import WallController
from screens.widgets import stack

_SMALL = 420  # the width of one that does not fill the wall
_MARGIN, _PAD_MARGIN = 12, 6
_FOOT, _RULED = 60, ft.Border(top=ft.BorderSide(1, theme.LINE))
_SHADOW = ft.BoxShadow(blur_radius=16, color="#55000000")


@component
def sheet(wall: WallController, shown: Cell[Sheet | None], places: Arrangement) -> ft.Control:
    """It is no larger than what can be seen of it: even an empty container takes the taps of all beneath."""
    fields = ft.use_memo(Fields, [wall.navigator.key])
    if not (view := shown.value) or (wall.state.has_card.value and not places.card):
        return ft.Container(visible=False)
    place = places.wall if view.taps.needs_players else places.sheet
    fills = view.fills_wall or not places.card
    room = Size(place.width if fills else min(place.width, _SMALL), place.height)
    height = room.height - FRAME
    area = Area(wall, Place.SHEET, room.width - 2, fields=fields, height=height - 2 * _MARGIN)
    body = _with_pad(view, area, height, fills) if isinstance(view, PadSheet) else _plain(view, area, fills)
    box = framed(wall, view, body, room.width, shadow=None if fills else _SHADOW)
    # Or the wall would show at its corners.
    frame = ft.Container(box, bgcolor=theme.PAPER if fills else None)
    # Keyed, so that each sheet opens at its top with its fields afresh.
    frame.key = view.title if view.stays_under else wall.navigator.key
    frame.expand, frame.expand_loose = True, not fills
    is_low = places.card_is_below and not view.find(Field)
    column = ft.Column(
        [frame],
        alignment=ft.MainAxisAlignment.END if is_low else ft.MainAxisAlignment.START,
        height=room.height,
        expand=True,
        expand_loose=True,
    )
    spare = place.width - room.width
    # It hangs from the top and may reach the bottom, so the system's keyboard shortens it and hides no field.
    return ft.Column(
        [column], left=place.left + (spare / 2 if places.card_is_below else spare), top=place.top, bottom=0
    )


def _plain(view: Sheet, area: Area, fills: bool) -> ft.Control:
    feet = [_foot(foot, area) for foot in view.find(Foot)]
    area = area._replace(width=area.width - 2 * _MARGIN, height=area.height - _FOOT * len(feet))
    parts = render_all((block for block in view.blocks if not isinstance(block, Foot)), area)
    body = ft.Container(stack(parts), padding=_MARGIN)
    if not fills:
        return stack([body, *feet], 0)
    return stack([scrolling([body], expand=True), *feet], 0, expand=True)


def _foot(foot: Foot, area: Area) -> ft.Control:
    """A lone main button has two shares of the width."""
    is_lone = sum(choice.tone is Tone.MAIN for choice in foot.choices) == 1 and len(foot.choices) < 4
    shares = [1 + (is_lone and choice.tone is Tone.MAIN) for choice in foot.choices]
    each, height = (area.width - 2 * _PAD_MARGIN - 6 * (len(shares) - 1)) / sum(shares) - 0.01, _FOOT - 12
    row = [
        choice_button(area.wall, choice, width=each * n, height=height, size=13 + 2 * n)
        for choice, n in zip(foot.choices, shares, strict=True)
    ]
    return ft.Container(ft.Row(row, spacing=6), padding=_PAD_MARGIN, border=_RULED)


def _with_pad(view: PadSheet, area: Area, height: float, fills: bool) -> ft.Control:
    """The amount and the keys never scroll. All else does: above them where there is room, or beside them."""
    width, height = area.width - 2 * _PAD_MARGIN, height - 2 * _PAD_MARGIN
    said = sum(lines_of(text, grown(15), width) for text in lines_in(view)) * grown(15) * LINE_HEIGHT
    above = 170 if view.fills_wall else said + rows_high(view) * theme.PITCH + theme.GAP
    is_beside = (width >= TWO_COLUMNS and view.fills_wall) or height - above < LEAST_HEIGHT
    keys_width = (
        min(max(width * 0.45, least_width(area.wall.table.ledger.book.notation)), 300) if is_beside else width
    )
    keys_height = height if is_beside else height - above
    [keys] = render_all(view.find(Pad), area._replace(width=keys_width, size=keys_height))
    rest = width - keys_width - 8 if is_beside else width
    align = ft.TextAlign.START if view.fills_wall else ft.TextAlign.CENTER
    blocks = (block for block in view.blocks if not isinstance(block, Pad))
    parts = render_all(blocks, area._replace(place=Place.BY_PAD, width=rest, align=align))
    others = scrolling(parts, theme.GAP, expand=True) if fills or is_beside else stack(parts, theme.GAP)
    if is_beside:
        body: ft.Control = ft.Row([others, keys], spacing=8, vertical_alignment=ft.CrossAxisAlignment.START)
    else:
        keys = _unless(area.wall.window.has_keyboard_up, keys) if fields_in(view) else keys
        body = stack([others, keys], theme.GAP)
    return ft.Container(body, padding=_PAD_MARGIN, expand=fills or is_beside)


@component
def _unless(is_hidden: Cell[bool], content: ft.Control) -> ft.Control:
    return ft.Container(content, visible=not is_hidden.value)
