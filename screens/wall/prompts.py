"""Drawing a prompt: as a card beside the wall, or as a sheet over it."""

from collections.abc import Awaitable, Sequence
from typing import Any

import flet as ft

from companion.lists import when
from companion.prompts.prompt import Choice, Do, Field, Prompt, Section, Tone
from screens import theme
from screens.drawing import Cell, component, handling, steady
from screens.wall.desk import NOTICES, Desk
from screens.wall.faces import Look, look_of
from screens.wall.tiles import Size
from screens.widgets import aside, button, chips, heading, icon_button, line, pad, stack

_CENTRE = ft.TextAlign.CENTER
_SHEET = 420  # the width of one that holds no list
_MARGIN = 12
_INDENT = ft.Padding.only(left=_MARGIN)
_TOP = ft.BorderRadius.vertical(top=11)
_OUTLINE = ft.Border.all(1, theme.LINE)


def _choice(desk: Desk, choice: Choice, **size: Any) -> ft.Control:
    # One that the rules refuse can still be tapped, to learn why.
    is_refused = desk.is_refused(choice)
    is_idle = choice.action is None and choice.tone is not Tone.CHOSEN
    return _button(desk, desk.place_of(choice), look_of(choice), choice.colour, is_refused, is_idle, **size)


@steady
def _button(
    desk: Desk, place: int, look: Look, colour: str, is_refused: bool, is_idle: bool, **size: Any
) -> ft.Control:
    def tap() -> Awaitable[None]:
        return desk.tap_choice(place, look.name or look.label)

    return button(
        look.label,
        tap,
        look.hint,
        look.tone,
        name=look.name,
        dim=is_refused or is_idle,
        colour=colour,
        **size,
    )


def _rows(desk: Desk, rows: Sequence[Sequence[Choice]]) -> list[ft.Control]:
    return [ft.Row([_choice(desk, choice, expand=True) for choice in row], spacing=theme.GAP) for row in rows]


def _chips(desk: Desk, choices: Sequence[Choice]) -> ft.Control:
    size, height = (14, theme.TOUCH + 4) if desk.window.is_narrow else (16, 54)
    return chips([_choice(desk, choice, size=size, height=height) for choice in choices])


def _framed(desk: Desk, prompt: Prompt, body: ft.Control, **more: Any) -> ft.Control:
    band = theme.group_colour(prompt.colour)
    ink = theme.ink_on(band)
    title = ft.Text(prompt.title, size=17, weight=theme.BOLD, color=ink, max_lines=2, expand=True)
    close = icon_button(ft.Icons.CLOSE, "Close", lambda: desk.do(Do.CLOSE), ink)
    head = ft.Container(ft.Row([title, close], spacing=0), bgcolor=band, padding=_INDENT, border_radius=_TOP)
    box = ft.Container(
        stack([head, body], spacing=0),
        bgcolor=theme.CARD,
        border=_OUTLINE,
        border_radius=12,
        **more,
    )
    return ft.Semantics(content=box, identifier="prompt", container=True)


def _body(controls: Sequence[ft.Control], padding: float, spacing: float, fills: bool) -> ft.Control:
    inside = ft.Container(stack(controls, spacing), padding=padding)
    return stack([inside], scroll=ft.ScrollMode.AUTO, expand=True) if fills else inside


@component
def card(desk: Desk, is_shown: Cell[bool], height: float | None) -> ft.Control:
    """With no height it is a phone's bottom sheet, which takes no room while nothing is selected.

    The last card is hidden and not dropped: changing its words costs far less than building the next.
    """
    parts: list[ft.Control] = [
        ft.Container(_card(desk, desk.faces.card, height), visible=is_shown.value),
        ft.Container(
            _at_rest(desk, desk.faces.notices, desk.faces.hint, bool(height)),
            visible=not is_shown.value,
            height=height,
        ),
    ]
    return stack(parts, 0)


@steady
def _card(desk: Desk, shown: Cell[Prompt | None], height: float | None) -> ft.Control:
    if not (prompt := shown.value):
        return ft.Container()
    is_crowded = len(prompt.lines) + len(prompt.choices) > 4 or len(prompt.figure) > 10
    size = 28 if is_crowded else 68 if (height or 0) > 340 and len(prompt.figure) < 9 else 46
    figure = (
        [ft.Text(prompt.figure, size=size, weight=theme.BOLD, text_align=_CENTRE)] if prompt.figure else []
    )
    lines = [
        ft.Text(text, size=15 if not prompt.figure else 13 if is_crowded else 14, text_align=_CENTRE)
        for text in prompt.lines
    ]
    body = _body([*figure, *lines, *_rows(desk, prompt.choices)], 6, theme.GAP, bool(height))
    return _framed(desk, prompt, body, height=height)


def _notice(desk: Desk, index: int, look: Look) -> ft.Control:
    return button(
        look.label,
        lambda: desk.tap_button(NOTICES, index),
        look.hint,
        look.tone,
        name=f"Notice: {look.label}",
    )


@steady
def _at_rest(desk: Desk, notices: Cell[list[Look]], words: Cell[str], has_room: bool) -> ft.Control:
    buttons = [_notice(desk, *each) for each in enumerate(notices.value)]
    if not has_room:
        return ft.Row(buttons, spacing=theme.GAP, scroll=ft.ScrollMode.HIDDEN)
    if buttons:
        return stack(buttons, theme.GAP, scroll=ft.ScrollMode.AUTO)
    hint = ft.Text(
        words.value,
        color=theme.FAINT,
        text_align=_CENTRE,
    )
    return ft.Container(hint, alignment=ft.Alignment.CENTER, border=_OUTLINE, border_radius=12)


@component
def cover(
    desk: Desk, shown: Cell[Prompt | None], room: Size, corner: ft.Alignment, players: float
) -> ft.Control:
    """`players` is the height of their buttons below, which are covered unless the prompt asks who."""
    if not (prompt := shown.value):
        return ft.Container(visible=False)
    is_list = bool(prompt.sections)
    width = room.width if is_list else min(room.width, _SHEET)
    fills = is_list or (prompt.pad and room.height - players < 560)
    inner = width - 2 * _MARGIN - 2
    is_roomy = inner >= 620
    align = _CENTRE if prompt.pad else ft.TextAlign.START
    figure = (
        [
            ft.Text(
                prompt.figure,
                size=36 if len(prompt.figure) < 16 else 26,
                weight=theme.BOLD,
                text_align=align,
            )
        ]
        if prompt.figure
        else []
    )
    fields = [_field(desk, field, desk.form) for field in prompt.fields]
    lines = [ft.Text(text, text_align=align) for text in prompt.lines]
    if is_list and not prompt.pad:
        choices = [_chips(desk, row) for row in prompt.choices]
    else:
        choices = _rows(desk, prompt.choices)
    if not prompt.pad:
        enter = [_choice(desk, prompt.enter)] if prompt.enter else []
        parts = [
            *fields,
            *figure,
            *lines,
            *choices,
            *enter,
            *when(is_list, _sections(desk, prompt.sections, inner)),
        ]
    else:
        last = _choice(desk, prompt.enter, expand=True, height=50) if prompt.enter else None
        keys = pad(desk.press_key, last)
        if not is_list:
            parts = [*figure, *lines, *choices, keys]
        elif is_roomy:
            left = stack([*fields, *lines, _sections(desk, prompt.sections, inner - 316)], expand=True)
            right = stack([*figure, keys, *choices], width=300)
            parts = [ft.Row([left, right], spacing=16, vertical_alignment=ft.CrossAxisAlignment.START)]
        else:
            parts = [*fields, *lines, *figure, keys, *choices, _sections(desk, prompt.sections, inner)]
    sheet = _framed(
        desk,
        prompt,
        _body(parts, _MARGIN, 8, fills),
        width=width,
        shadow=ft.BoxShadow(blur_radius=16, color="#55000000"),
    )
    return ft.Container(
        sheet,
        alignment=corner,
        bgcolor=theme.PAPER if is_list and not prompt.who else None,
        padding=ft.Padding.only(bottom=players if prompt.who else 0),
    )


def _sections(desk: Desk, sections: Sequence[Section], width: float) -> ft.Control:
    half = (width - 24) / 2 if width >= 620 else width
    columns: list[ft.Control] = [
        ft.Container(_section(desk, section), width=half if section.narrow else width) for section in sections
    ]
    return ft.Row(
        columns, wrap=True, spacing=23, run_spacing=14, vertical_alignment=ft.CrossAxisAlignment.START
    )


def _section(desk: Desk, section: Section) -> ft.Control:
    rows = [
        line(row.text, row.detail, [_choice(desk, choice) for choice in row.choices], row.colour, row.struck)
        for row in section.rows
    ]
    return stack(
        [
            *([heading(section.title, 16)] if section.title else []),
            *([_chips(desk, section.choices)] if section.choices else []),
            *map(aside, section.lines),
            *([_field(desk, section.field, desk.form)] if section.field else []),
            stack(rows, 0),
        ],
        spacing=6,
    )


@steady
def _field(desk: Desk, field: Field, form: int) -> ft.Control:
    """It is drawn once for each form: text sent back while somebody types would move their cursor."""

    async def typed(event: ft.Event[ft.TextField]) -> None:
        await handling(lambda: desk.type(field.label, event.control.value))()

    return ft.TextField(
        desk.typed.get(field.label, field.value),
        label=field.label,
        key=f"{form} {field.label}",
        autofocus=field.focus,
        autocorrect=False,
        border_color=theme.LINE,
        on_change=typed,
        on_submit=handling(desk.press_enter),
    )
