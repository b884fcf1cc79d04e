"""The few things that every screen is made of."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion import limits
from companion.prompts.prompt import Tone
from screens import theme
from screens.drawing import Handler, handling

_LOOKS: dict[Tone, tuple[str, str, str]] = {
    Tone.PLAIN: (theme.CARD, theme.INK, theme.LINE),
    Tone.MAIN: (theme.MAIN, theme.ON_MAIN, theme.MAIN),
    Tone.CHOSEN: (ft.Colors.PRIMARY_CONTAINER, ft.Colors.ON_PRIMARY_CONTAINER, theme.MAIN),
    Tone.GRAVE: (theme.GRAVE, theme.ON_GRAVE, theme.GRAVE),
}
_BORDERS = {tone: ft.Border.all(2 if tone is Tone.CHOSEN else 1, line) for tone, (*_, line) in _LOOKS.items()}
_PADDING = {False: ft.Padding.symmetric(horizontal=14), True: ft.Padding.symmetric(horizontal=2)}
_RULED = ft.Border(top=ft.BorderSide(1, ft.Colors.with_opacity(0.5, theme.LINE)))
_ROW_PADDING = ft.Padding.symmetric(vertical=4)
_DELETE = "Delete"
_CENTRE = ft.TextAlign.CENTER


def button(
    label: str,
    on_tap: Handler | None,
    hint: str = "",
    tone: Tone = Tone.PLAIN,
    *,
    name: str = "",
    dim: bool = False,
    colour: str = "",
    size: float = 14,
    width: float | None = None,
    height: float = theme.TOUCH,
    expand: bool = False,
    action: ft.PickFiles | None = None,
) -> ft.Control:
    """As wide as its words unless told. Tests find it by `name`, or else by its label.

    It is no Material button, whose ripple makes every tap take three times as long.
    """
    fill, ink, _ = _LOOKS[Tone.PLAIN if dim and tone is Tone.MAIN else tone]
    is_pale = dim or not on_tap
    words = [
        ft.Text(
            label,
            size=size,
            weight=theme.MEDIUM,
            color=ink,
            text_align=_CENTRE,
            max_lines=1 if hint else 2,
            overflow=ft.TextOverflow.ELLIPSIS,
        )
    ]
    if hint:
        words.append(
            ft.Text(hint, size=max(size - 3.5, 11), color=ink, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
        )
    stripe: list[ft.Control] = (
        [
            ft.Container(
                height=4,
                width=36,
                margin=ft.Margin.only(bottom=2),
                border_radius=2,
                bgcolor=theme.group_colour(colour),
            )
        ]
        if colour
        else []
    )
    box = ft.Container(
        ft.Column(
            [*stripe, *words],
            spacing=0,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        ),
        bgcolor=fill,
        border=_BORDERS[Tone.PLAIN if dim and tone is Tone.MAIN else tone],
        border_radius=10,
        padding=_PADDING[expand or width is not None],
        width=width or (height + 4 if len(label) < 4 and len(hint) < 2 and not expand else None),
        height=height,
        opacity=0.45 if is_pale else 1,
        on_click=handling(on_tap) if on_tap else None,
        action=action,
    )
    if box.width:
        box.padding = _PADDING[True]
    return ft.Semantics(
        content=box,
        identifier=name or label,
        label=name or None,
        button=True,
        container=True,
        selected=tone is Tone.CHOSEN or None,
        expand=expand or None,
    )


def icon_button(icon: ft.IconData, name: str, on_tap: Handler, colour: str = theme.INK) -> ft.Control:
    box = ft.Container(
        ft.Icon(icon, color=colour, size=24),
        width=theme.TOUCH,
        height=theme.TOUCH,
        bgcolor=ft.Colors.TRANSPARENT,
        on_click=handling(on_tap),
    )
    return ft.Semantics(content=box, identifier=name, label=name, button=True, container=True)


def shortened(name: str, letters: int) -> str:
    """Names that begin alike usually differ at the end, so that is kept."""
    letters = max(letters, 6)
    return name if len(name) <= letters + 1 else f"{name[: letters - 3].rstrip()}…{name[-2:].lstrip()}"


def heading(text: str, size: float = 17) -> ft.Control:
    return ft.Text(text, size=size, weight=theme.BOLD)


def aside(text: str, size: float = 14) -> ft.Control:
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
        *([aside(detail, 12.5)] if detail else []),
    ]
    stripe = (
        [ft.Container(width=6, height=30, border_radius=3, bgcolor=theme.group_colour(colour))]
        if colour
        else []
    )
    row = ft.Row([*stripe, ft.Column(words, spacing=1, expand=True), *trailing], spacing=6)
    return ft.Container(row, border=_RULED, padding=_ROW_PADDING)


def pad(on_key: Callable[[str], object], last: ft.Control | None = None) -> ft.Control:
    """A large pad for amounts, so that the system's keyboard need not cover the screen.

    A key sends only itself, and `keyed` applies it: keys can arrive faster than the pad is drawn.
    """

    def key(digits: str) -> ft.Control:
        return button(digits, lambda: on_key(digits), name=f"Key {digits}", size=22, height=50, expand=True)

    delete = button(_DELETE, lambda: on_key(_DELETE), height=50, expand=True)
    rows = [
        *([key(digit) for digit in row] for row in ("123", "456", "789")),
        [delete, key("0"), last or key("00")],
    ]
    return stack([ft.Row(row, spacing=6) for row in rows], spacing=6)


def keyed(amount: int | None, key: str) -> int | None:
    """What a pad holds after one more key."""
    if key == _DELETE:
        return (amount or 0) // 10 or None
    typed = int(f"{amount or ''}{key}")
    return typed if typed <= limits.AMOUNT else amount
