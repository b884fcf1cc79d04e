"""What cards and sheets are both made of: a frame, and a prompt's choices as buttons."""

from collections.abc import Awaitable, Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.drawing import memoised
from screens.flows.prompt import Choice, Do, Prompt, Tone
from screens.lettering import fitted, grown
from screens.wall.desk import Desk
from screens.wall.faces import Look, look_of
from screens.widgets import button, icon_button, share, stack

OUTLINE = ft.Border.all(1, theme.LINE)
# The height that a frame takes for itself.
FRAME = theme.TOUCH + 2

_INDENT = 10
_HEAD_PADDING = ft.Padding.only(left=_INDENT)
_TOP = ft.BorderRadius.vertical(top=11)


def choice_button(desk: Desk, choice: Choice, **size: Any) -> ft.Control:
    # One that the rules refuse can still be tapped, to learn why.
    is_pale = desk.is_refused(choice) or (choice.action is None and choice.tone is not Tone.CHOSEN)
    return _button(desk, desk.place_of(choice), look_of(choice), choice.colour, is_pale, **size)


@memoised
def _button(desk: Desk, place: int, look: Look, colour: str, is_pale: bool, **size: Any) -> ft.Control:
    def tap() -> Awaitable[None]:
        return desk.tap_choice(place, look.name or look.label)

    return button(look.label, tap, look.hint, look.tone, name=look.name, dim=is_pale, colour=colour, **size)


def choice_rows(desk: Desk, rows: Sequence[Sequence[Choice]], width: float) -> list[ft.Control]:
    return [
        ft.Row(
            [choice_button(desk, choice, width=share(width, len(row))) for choice in row], spacing=theme.GAP
        )
        for row in rows
    ]


def ink_of(prompt: Prompt) -> str:
    """For words on the frame's band."""
    return theme.ink_on(theme.group_colour(prompt.colour))


def band_width(width: float) -> float:
    return width - theme.TOUCH - _INDENT - 2


def framed(
    desk: Desk, prompt: Prompt, body: ft.Control, width: float, band: ft.Control | None = None, **more: Any
) -> ft.Control:
    """`band` stands in place of the title."""
    ink = ink_of(prompt)
    words = band or fitted(prompt.title, grown(17), band_width(width), weight=theme.BOLD, color=ink)
    words.expand = True
    close = icon_button(ft.Icons.CLOSE, "Close", lambda: desk.do(Do.CLOSE), ink)
    head = ft.Container(
        ft.Row([words, close], spacing=0),
        bgcolor=theme.group_colour(prompt.colour),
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
