"""The few things that every screen is made of."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.display import display
from screens.drawing import Handler, handling
from screens.flows.flow import Tone
from screens.lettering import LINE_HEIGHT, fitted, grown, width_of

_LOOKS: dict[Tone, tuple[str, str, str]] = {
    Tone.PLAIN: (theme.CARD, theme.INK, theme.LINE),
    Tone.MAIN: (theme.MAIN, theme.ON_MAIN, theme.MAIN),
    Tone.CHOSEN: (ft.Colors.PRIMARY_CONTAINER, ft.Colors.ON_PRIMARY_CONTAINER, theme.MAIN),
    Tone.GRAVE: (theme.GRAVE, theme.ON_GRAVE, theme.GRAVE),
}
_BORDERS = {tone: ft.Border.all(2 if tone is Tone.CHOSEN else 1, line) for tone, (*_, line) in _LOOKS.items()}
# A chosen button's thicker border must not make it wider.
_PADDING = {False: ft.Padding.symmetric(horizontal=14), True: ft.Padding.symmetric(horizontal=13)}
_SHORT = 60
_RULED = ft.Border(top=ft.BorderSide(1, ft.Colors.with_opacity(0.5, theme.LINE)))
_CLEAR_OF_EDGE = ft.Padding.symmetric(horizontal=2)
_ROW_PADDING = ft.Padding.symmetric(vertical=4)
_CENTRE = ft.TextAlign.CENTER


def touchable(
    box: ft.Container,
    on_tap: Handler | None,
    name: str,
    repeats: bool = False,
    early: Callable[[], bool] | None = None,
    **semantics: Any,
) -> ft.Control:
    """Every tap comes through here, and so past the guard. Tests find the box by `name`.

    While `early` holds, it acts as the finger comes down. That is only for what records nothing.
    """

    async def act() -> None:
        guard = display().guard
        if on_tap and guard.lets_through(repeats):
            await handling(on_tap)()
            guard.tap_was_handled()

    async def touched(event: ft.TapEvent[ft.Container]) -> None:
        guard = display().guard
        if (spot := event.global_position) and (inside := event.local_position):
            guard.touched((spot.x, spot.y), (inside.x, inside.y))
        guard.acted_early = name if early and early() else None
        if guard.acted_early:
            await act()

    async def lifted() -> None:
        guard = display().guard
        has_acted, guard.acted_early = guard.acted_early == name, None
        if not has_acted:
            await act()

    if on_tap:
        box.on_tap_down, box.on_click = touched, lifted
    return ft.Semantics(content=box, identifier=name, container=True, **{"button": True, **semantics})


def button(
    label: str,
    on_tap: Handler | None,
    hint: str = "",
    tone: Tone = Tone.PLAIN,
    *,
    name: str = "",
    dim: bool = False,
    colour: str = "",
    sign: str = "",
    size: float = 14,
    width: float | None = None,
    height: float = theme.TOUCH,
    expand: bool = False,
    repeats: bool = False,
    action: ft.PickFiles | None = None,
) -> ft.Control:
    """As wide as its words unless told, and then they shrink to fit. Its name is its label unless told.

    It is no Material button, whose ripple makes every tap take three times as long.
    """
    look = Tone.PLAIN if dim and tone is Tone.MAIN else tone
    fill, ink, _ = _LOOKS[look]
    size, small = grown(size), grown(max(size - 3.5, 11))
    plain, label = label, f"{sign} {label}".strip()
    # A short word that changes, as Jail does to Free, must not change the button's width.
    is_short = width_of(label, size) <= _SHORT - 16 >= width_of(hint, small)
    width = width or (_SHORT if is_short and not expand else None)
    room = width - 6 if width else math.inf
    lines = 1 if hint or colour else 2
    words: list[ft.Control] = [
        *([_stripe(colour)] if colour else []),
        fitted(label, size, room, lines, weight=theme.MEDIUM, color=ink, text_align=_CENTRE),
        *([fitted(hint, small, room, color=ink)] if hint else []),
    ]
    box = ft.Container(
        ft.Column(
            words,
            spacing=0,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        ),
        bgcolor=fill,
        border=_BORDERS[look],
        border_radius=10,
        padding=_CLEAR_OF_EDGE if width or expand else _PADDING[look is Tone.CHOSEN],
        width=width,
        height=height,
        opacity=0.45 if dim or not on_tap else 1,
        action=action,
    )
    selected = tone is Tone.CHOSEN or None
    return touchable(
        box, on_tap, name or plain, repeats, label=name or None, selected=selected, expand=expand or None
    )


def _stripe(colour: str) -> ft.Control:
    return ft.Container(height=4, width=36, border_radius=2, bgcolor=theme.group_colour(colour))


def icon_button(icon: ft.IconData, name: str, on_tap: Handler, colour: str = theme.INK) -> ft.Control:
    box = ft.Container(
        ft.Icon(icon, color=colour, size=24),
        width=theme.TOUCH,
        height=theme.TOUCH,
        bgcolor=ft.Colors.TRANSPARENT,
    )
    return touchable(box, on_tap, name, label=name)


def share(width: float, among: int, gap: float = theme.GAP) -> float:
    """The width of each of so many things in a row."""
    return (width + gap) / among - gap - 0.01


def heading(text: str, size: float = 17) -> ft.Control:
    return ft.Text(text, size=size, weight=theme.BOLD)


def steady(text: str, size: float, width: float, lines: int, **style: Any) -> ft.Control:
    """Words that change have a room of fixed height, so that nothing under them moves."""
    return ft.Container(fitted(text, size, width, lines, **style), height=lines * size * LINE_HEIGHT + 2)


def faint(text: str, size: float = 14) -> ft.Control:
    return ft.Text(text, size=size, color=theme.FAINT)


def chips(controls: Sequence[ft.Control]) -> ft.Control:
    return ft.Row(list(controls), wrap=True, spacing=6, run_spacing=6)


def stack(controls: Sequence[ft.Control], spacing: float = 8, **more: Any) -> ft.Column:
    """One above another, each as wide as there is room."""
    return ft.Column(
        list(controls),
        spacing=spacing,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        tight=True,
        **more,
    )


def layer(control: ft.Control) -> ft.Control:
    """Painted apart from its neighbours. A Screenshot is Flet's only way to a repaint boundary."""
    return ft.Screenshot(control)


def card(controls: Sequence[ft.Control], **more: Any) -> ft.Control:
    return ft.Container(
        stack(controls), bgcolor=theme.CARD, border=_BORDERS[Tone.PLAIN], border_radius=12, padding=12, **more
    )


def line(
    text: str, detail: str = "", trailing: Sequence[ft.Control] = (), colour: str = "", struck: bool = False
) -> ft.Control:
    """One row of a list."""
    style = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH) if struck else None
    words = [
        ft.Text(text, style=style, color=theme.FAINT if struck else None),
        *([faint(detail, 12.5)] if detail else []),
    ]
    stripe = (
        [ft.Container(width=6, height=30, border_radius=3, bgcolor=theme.group_colour(colour))]
        if colour
        else []
    )
    row = ft.Row([*stripe, ft.Column(words, spacing=1, expand=True), *trailing], spacing=6)
    return ft.Container(row, border=_RULED, padding=_ROW_PADDING)
