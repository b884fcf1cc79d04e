"""One renderer for each kind of block, found by its type; and the frame that cards and sheets share."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import partial, singledispatch
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

import flet as ft

from screens import theme
from screens.drawing import memoised
from screens.fields import Fields
from screens.flows.flow import Block, Choice, Do, Tone, View
from screens.flows.views import (
    Choices,
    Enter,
    Field,
    Figure,
    Grid,
    Lines,
    Pad,
    Prose,
    Remark,
    Row,
    Section,
    Status,
)
from screens.lettering import exact, fitted, grown, width_of
from screens.pad import ENTER_WIDTH, pad
from screens.wall.controller import WallController
from screens.wall.state import ButtonState
from screens.widgets import button, chips, faint, heading, icon_button, line, share, stack, steady, touchable

OUTLINE = ft.Border.all(1, theme.LINE)
# The height that a frame takes for itself.
FRAME = theme.TOUCH + 2

TWO_COLUMNS = 620
REMARK = 20

# About how wide a row's button is, and the least that its words need beside them.
_ROW_BUTTON, _ROW_WORDS = 76, 96
# So many letters need more room than that beside the buttons.
_LONG_TEXT, _LONG_ROW_WORDS = 100, 320
_CENTRE = ft.TextAlign.CENTER
_INDENT = 10
_HEAD_PADDING = ft.Padding.only(left=_INDENT)
_TOP = ft.BorderRadius.vertical(top=11)


class Place(Enum):
    """What a block is drawn in."""

    CARD = auto()
    SHEET = auto()
    SECTION = auto()
    BY_PAD = auto()


class Area(NamedTuple):
    """The room that a renderer is given."""

    wall: WallController
    place: Place
    width: float
    size: float = 0  # of a card's letters, or the height that a pad may take
    align: ft.TextAlign = _CENTRE  # of the lines by a pad
    fields: Fields | None = None  # those of its sheet
    height: float = 0  # of all that a sheet shows without scrolling


def render_all(blocks: Iterable[Block], area: Area) -> list[ft.Control]:
    """Sections that follow one another are laid out together, so that narrow ones can stand side by side."""
    controls: list[ft.Control] = []
    for are_sections, run in groupby(blocks, lambda block: isinstance(block, Section)):
        drawn = [control for block in run for control in render(block, area)]
        top = ft.CrossAxisAlignment.START
        if are_sections:
            drawn = [ft.Row(drawn, wrap=True, spacing=23, run_spacing=14, vertical_alignment=top)]
        controls += drawn
    return controls


@singledispatch
def render(block: Block, area: Area) -> list[ft.Control]:
    """A block's controls, from top to bottom. An empty block has none."""
    raise NotImplementedError(type(block))


@render.register
def _figure(block: Figure, area: Area) -> list[ft.Control]:
    if not block.text:
        return []
    if area.place is Place.CARD:
        return [fitted(block.text, area.size, area.width - 16, weight=theme.BOLD, text_align=_CENTRE)]
    return [fitted(block.text, 36, area.width, weight=theme.BOLD)]


@render.register
def _pad(block: Pad, area: Area) -> list[ft.Control]:
    enter = choice_button(area.wall, block.enter, width=ENTER_WIDTH) if block.enter else None
    return [
        pad(
            block.text,
            area.wall.press_key,
            area.width,
            area.size,
            enter,
            area.wall.table.ledger.book.notation,
        )
    ]


@render.register
def _lines(block: Lines, area: Area) -> list[ft.Control]:
    if area.place is Place.CARD:
        return [exact(text, area.size, text_align=_CENTRE) for text in block.lines]
    if area.place is Place.BY_PAD:
        size = grown(15 if area.width > 200 else 13)
        return [fitted(text, size, area.width, 9, text_align=area.align) for text in block.lines]
    return [faint(text) if area.place is Place.SECTION else ft.Text(text) for text in block.lines]


@render.register
def _prose(block: Prose, area: Area) -> list[ft.Control]:
    return [ft.Text(text, size=16 if area.wall.window.is_small else 20) for text in block.lines]


@render.register
def _status(block: Status, area: Area) -> list[ft.Control]:
    lines, ink = (2 + (area.width < 340), theme.FAINT) if area.place is Place.SECTION else (2, theme.INK)
    return [steady(block.text, grown(14), area.width, lines, color=ink)]


@render.register
def _remark(block: Remark, area: Area) -> list[ft.Control]:
    words = fitted(block.text, 13, area.width, color=theme.FAINT, text_align=_CENTRE)
    return [ft.Container(words, height=REMARK - theme.GAP)]


@render.register
def _choices(block: Choices, area: Area) -> list[ft.Control]:
    wall, row, width = area.wall, block.choices, area.width
    if not row:
        return []
    if area.place in (Place.SHEET, Place.SECTION):
        size, height, tab = (14, theme.PITCH, 104) if wall.window.is_small else (16, 54, 124)
        # A colour's hint changes as its houses rise, and must not move the tabs after it.
        drawn = [
            choice_button(wall, c, size=size, height=height, width=tab if c.colour else None) for c in row
        ]
        return [chips(drawn)]
    return [
        ft.Row(
            [choice_button(wall, choice, width=share(width, len(part))) for choice in part], spacing=theme.GAP
        )
        for part in (_narrowed(row, width) if area.place is Place.BY_PAD else [row])
    ]


def _narrowed(row: Sequence[Choice], width: float) -> list[Sequence[Choice]]:
    """A row whose words would not fit the width is broken into several."""
    widest = max(width_of(word, 13) for choice in row for word in choice.label.split())
    each = max(widest + 28 * (len(row) < 4) + 10, theme.TOUCH) + theme.GAP
    across = ceil(len(row) / ceil(len(row) / max(int((width + theme.GAP) // each), 1)))
    return [row[start : start + across] for start in range(0, len(row), across)]


@render.register
def _grid(block: Grid, area: Area) -> list[ft.Control]:
    width = share(area.width, 4 if area.width >= TWO_COLUMNS else 2, 6)
    return [chips([choice_button(area.wall, c, size=16, height=54, width=width) for c in block.choices])]


@render.register
def _field(block: Field, area: Area) -> list[ft.Control]:
    assert area.fields, "only a sheet has fields"
    field = _text_field(area.wall, area.fields, block)
    return [ft.Container(field, padding=ft.Padding.only(top=6)) if area.place is Place.BY_PAD else field]


@render.register
def _enter(block: Enter, area: Area) -> list[ft.Control]:
    return [choice_button(area.wall, block.enter)]


@render.register
def _section(block: Section, area: Area) -> list[ft.Control]:
    width = (area.width - 24) / 2 if block.narrow and area.width >= TWO_COLUMNS else area.width
    parts = [heading(block.title, 16)] if block.title else []
    parts += render_all(block.blocks, area._replace(place=Place.SECTION, width=width))
    rows = stack([_row(area.wall, row, width) for row in block.rows], 0)
    return [stack([*parts, rows], spacing=6, width=width)]


def _row(wall: WallController, row: Row, width: float) -> ft.Control:
    buttons = [choice_button(wall, choice) for choice in row.choices]
    least = _ROW_WORDS if len(row.text) < _LONG_TEXT else _LONG_ROW_WORDS
    if not buttons or width - len(buttons) * _ROW_BUTTON >= least:
        return line(row.text, row.detail, buttons, row.colour, row.struck)
    words = line(row.text, row.detail, [], row.colour, row.struck)
    return stack([words, ft.Container(chips(buttons), padding=ft.Padding.only(bottom=6))], 0)


def choice_button(wall: WallController, choice: Choice, **size: Any) -> ft.Control:
    # One that the rules refuse can still be tapped, to learn why.
    is_pale = wall.presenter.is_refused(choice) or (choice.action is None and choice.tone is not Tone.CHOSEN)
    place = wall.presenter.place_of(choice)
    return _button(wall, place, ButtonState.of(choice), choice.colour, is_pale, **size)


def choice_box(
    wall: WallController,
    choice: Choice,
    face: ft.Control,
    width: float,
    height: float,
    margin: float = 0,
    is_bare: bool = False,
) -> ft.Control:
    """A button with a face of its own."""
    is_chosen, name = choice.tone is Tone.CHOSEN, choice.name or choice.label
    is_pale = wall.presenter.is_refused(choice)
    fill = theme.MAIN if choice.tone is Tone.MAIN and not is_pale else theme.CARD
    box = ft.Container(
        face,
        width=width,
        height=height,
        bgcolor=ft.Colors.PRIMARY_CONTAINER if is_chosen else fill,
        opacity=0.45 if is_pale else 1,
        border=None if is_bare else OUTLINE,
        border_radius=10,
        padding=ft.Padding.symmetric(horizontal=margin),
    )
    tap = partial(wall.tap_choice, wall.presenter.place_of(choice), name)
    return touchable(box, tap, name, label=choice.name or None, selected=is_chosen or None)


@memoised
def _button(
    wall: WallController, place: int, shown: ButtonState, colour: str, is_pale: bool, **size: Any
) -> ft.Control:
    label, hint, tone, name, sign = shown
    tap = partial(wall.tap_choice, place, name or label)
    return button(label, tap, hint, tone, name=name, dim=is_pale, sign=sign, colour=colour, **size)


@memoised
def _text_field(wall: WallController, fields: Fields, field: Field) -> ft.Control:
    label, text = field.label, wall.navigator.typed.get(field.label, field.value)
    on_type = partial(wall.type, label)
    return fields.draw(label, text, on_type, wall.press_enter, label=label, autofocus=field.focus)


def rows_high(view: View) -> int:
    return sum(block.rows_high for block in view.blocks)


def ink_of(view: View) -> str:
    """For words on the frame's band."""
    return theme.ink_on(theme.group_colour(view.colour))


def band_width(width: float) -> float:
    return width - theme.TOUCH - _INDENT - 2


def _with_twins(wall: WallController, view: View, width: float) -> ft.Control:
    """A phone's wall, and one of mixed boxes, has no street's name to tap but this."""
    ink = ink_of(view)
    title = fitted(view.title, grown(20), band_width(width) - 26, weight=theme.BOLD, color=ink)
    row = ft.Row([title, ft.Icon(ft.Icons.GRID_VIEW, size=18, color=ink)], spacing=8)
    box = ft.Container(row, height=theme.TOUCH, bgcolor=ft.Colors.TRANSPARENT)
    return touchable(box, partial(wall.tap_street, view.twins_of), "Every board", label="Every board")


def framed(
    wall: WallController,
    view: View,
    body: ft.Control,
    width: float,
    band: ft.Control | None = None,
    **more: Any,
) -> ft.Control:
    """`band` stands in place of the title."""
    ink = ink_of(view)
    if view.twins_of:
        words = _with_twins(wall, view, width)
    else:
        words = band or fitted(view.title, grown(20), band_width(width), weight=theme.BOLD, color=ink)
    words.expand = True
    close = icon_button(ft.Icons.CLOSE, "Close", lambda: wall.do(Do.CLOSE), ink)
    head = ft.Container(
        ft.Row([words, close], spacing=0),
        bgcolor=theme.group_colour(view.colour),
        padding=_HEAD_PADDING,
        border_radius=_TOP,
    )
    box = ft.Container(
        stack([head, body], spacing=0),
        bgcolor=theme.CARD,
        border=OUTLINE,
        border_radius=12,
        width=width,
        **more,
    )
    return ft.Semantics(content=box, identifier="prompt", container=True)
