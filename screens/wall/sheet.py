"""A prompt as a sheet over the wall: a list, a pad or a form."""

from collections.abc import Sequence
from math import ceil

import flet as ft

from companion.lists import when
from screens import theme
from screens.drawing import Cell, component, memoised
from screens.fields import Fields
from screens.flows.prompt import Choice, Field, Prompt, Row, Section
from screens.lettering import LINE_HEIGHT, fitted, grown, lines_of, width_of
from screens.pad import ENTER_WIDTH, LEAST_HEIGHT, pad
from screens.scrolling import scrolling
from screens.wall.arrangement import Arrangement, Size
from screens.wall.desk import Desk
from screens.wall.parts import FRAME, choice_button, choice_rows, framed
from screens.widgets import chips, faint, heading, line, stack

_SMALL = 420  # the width of one that holds no list
_TWO_COLUMNS = 620
# About how wide a row's button is, and the least that its words need beside them.
_ROW_BUTTON, _ROW_WORDS = 76, 96
# So many letters need more room than that beside the buttons.
_LONG_TEXT, _LONG_ROW_WORDS = 100, 320
_MARGIN, _PAD_MARGIN = 12, 6
_SHADOW = ft.BoxShadow(blur_radius=16, color="#55000000")


@component
def sheet(desk: Desk, shown: Cell[Prompt | None], places: Arrangement) -> ft.Control:
    """It is no larger than what can be seen of it: even an empty container takes the taps of all beneath."""
    fields = ft.use_memo(Fields, [desk.form])
    if not (prompt := shown.value):
        return ft.Container(visible=False)
    place = places.wall if prompt.who else places.sheet
    fills = bool(prompt.sections) or not places.card
    room = Size(place.width if fills else min(place.width, _SMALL), place.height)
    inside = Size(room.width - 2, room.height - FRAME)
    body = (_with_pad if prompt.pad else _list)(desk, prompt, fields, inside, fills)
    box = framed(desk, prompt, body, room.width, shadow=None if fills else _SHADOW)
    # Or the wall would show at its corners.
    frame = ft.Container(box, bgcolor=theme.PAPER if fills else None)
    # Keyed, so that each sheet opens at its top with its fields afresh.
    frame.key, frame.expand, frame.expand_loose = desk.form, True, not fills
    is_low = places.card_is_below and not prompt.fields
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


def _list(desk: Desk, prompt: Prompt, fields: Fields, room: Size, fills: bool) -> ft.Control:
    width = room.width - 2 * _MARGIN
    enter = [choice_button(desk, prompt.enter)] if prompt.enter else []
    parts = [
        *(_field(desk, fields, field) for field in prompt.fields),
        *when(prompt.figure, fitted(prompt.figure, 36, width, weight=theme.BOLD)),
        *map(ft.Text, prompt.lines),
        *when(prompt.status, _status(prompt.status, width, 2, theme.INK)),
        *(_chips(desk, row) for row in prompt.choices),
        *enter,
        *when(prompt.sections, _sections(desk, fields, prompt.sections, width)),
    ]
    body = ft.Container(stack(parts), padding=_MARGIN)
    return scrolling([body], expand=True) if fills else body


def _with_pad(desk: Desk, prompt: Prompt, fields: Fields, room: Size, fills: bool) -> ft.Control:
    """The amount and the keys never scroll. All else does: above them where there is room, or beside them."""
    width, height = room.width - 2 * _PAD_MARGIN, room.height - 2 * _PAD_MARGIN
    said = sum(lines_of(text, grown(15), width) for text in prompt.lines) * grown(15) * LINE_HEIGHT
    above = 170 if prompt.sections else said + len(prompt.choices) * theme.PITCH + theme.GAP
    is_beside = (width >= _TWO_COLUMNS and bool(prompt.sections)) or height - above < LEAST_HEIGHT
    keys_width = min(max(width * 0.45, 176), 300) if is_beside else width
    rest = width - keys_width - 8 if is_beside else width
    enter = choice_button(desk, prompt.enter, width=ENTER_WIDTH) if prompt.enter else None
    keys = pad(prompt.figure, desk.press_key, keys_width, height if is_beside else height - above, enter)
    align = ft.TextAlign.START if prompt.sections else ft.TextAlign.CENTER
    rows = choice_rows(desk, _narrowed(prompt.choices, rest), rest)
    parts = [
        *(
            ft.Container(_field(desk, fields, field), padding=ft.Padding.only(top=6))
            for field in prompt.fields
        ),
        *(fitted(text, grown(15 if rest > 200 else 13), rest, 9, text_align=align) for text in prompt.lines),
        *when(prompt.sections, _sections(desk, fields, prompt.sections, rest)),
        *rows,
    ]
    others = scrolling(parts, theme.GAP, expand=True) if fills or is_beside else stack(parts, theme.GAP)
    if is_beside:
        body: ft.Control = ft.Row([others, keys], spacing=8, vertical_alignment=ft.CrossAxisAlignment.START)
    else:
        keys = _unless(desk.window.has_keyboard_up, keys) if prompt.all_fields else keys
        body = stack([others, keys], theme.GAP)
    return ft.Container(body, padding=_PAD_MARGIN, expand=fills or is_beside)


@component
def _unless(is_hidden: Cell[bool], content: ft.Control) -> ft.Control:
    return ft.Container(content, visible=not is_hidden.value)


def _narrowed(rows: Sequence[Sequence[Choice]], width: float) -> list[Sequence[Choice]]:
    """A row whose words would not fit the width is broken into several."""
    broken = []
    for row in rows:
        widest = max(width_of(word, 13) for choice in row for word in choice.label.split())
        most = max(
            int((width + theme.GAP) // (max(widest + 28 * (len(row) < 4) + 10, theme.TOUCH) + theme.GAP)), 1
        )
        across = ceil(len(row) / ceil(len(row) / most))
        broken += [row[start : start + across] for start in range(0, len(row), across)]
    return broken


def _chips(desk: Desk, choices: Sequence[Choice]) -> ft.Control:
    size, height, tab = (14, theme.PITCH, 104) if desk.window.is_small else (16, 54, 124)
    # A colour's hint changes as its houses rise, and must not move the tabs after it.
    return chips(
        [choice_button(desk, c, size=size, height=height, width=tab if c.colour else None) for c in choices]
    )


def _status(text: str, width: float, lines: int, ink: str) -> ft.Control:
    words = fitted(text, grown(14), width, lines, color=ink)
    return ft.Container(words, height=lines * grown(14) * LINE_HEIGHT + 2)


def _sections(desk: Desk, fields: Fields, sections: Sequence[Section], width: float) -> ft.Control:
    half = (width - 24) / 2 if width >= _TWO_COLUMNS else width
    columns = [_section(desk, fields, section, half if section.narrow else width) for section in sections]
    return ft.Row(
        columns, wrap=True, spacing=23, run_spacing=14, vertical_alignment=ft.CrossAxisAlignment.START
    )


def _section(desk: Desk, fields: Fields, section: Section, width: float) -> ft.Control:
    parts = [
        *([heading(section.title, 16)] if section.title else []),
        *([_chips(desk, section.choices)] if section.choices else []),
        *([_status(section.status, width, 2 + (width < 340), theme.FAINT)] if section.status else []),
        *map(faint, section.lines),
        *([_field(desk, fields, section.field)] if section.field else []),
        stack([_row(desk, row, width) for row in section.rows], 0),
    ]
    return stack(parts, spacing=6, width=width)


def _row(desk: Desk, row: Row, width: float) -> ft.Control:
    buttons = [choice_button(desk, choice) for choice in row.choices]
    least = _ROW_WORDS if len(row.text) < _LONG_TEXT else _LONG_ROW_WORDS
    if not buttons or width - len(buttons) * _ROW_BUTTON >= least:
        return line(row.text, row.detail, buttons, row.colour, row.struck)
    words = line(row.text, row.detail, [], row.colour, row.struck)
    return stack([words, ft.Container(chips(buttons), padding=ft.Padding.only(bottom=6))], 0)


@memoised
def _field(desk: Desk, fields: Fields, field: Field) -> ft.Control:
    text = desk.typed.get(field.label, field.value)
    return fields.draw(
        field.label,
        text,
        lambda typed: desk.type(field.label, typed),
        desk.press_enter,
        label=field.label,
        autofocus=field.focus,
    )
