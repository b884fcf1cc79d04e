"""Picking tokens on the new-game page."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.rules.tokens import ALL_TOKENS
from screens import theme
from screens.badges import badge
from screens.drawing import Handler
from screens.flows.looks import Look
from screens.signs import Sign
from screens.widgets import chips, faint, stack, touchable


def token_button(token: str, seat: int, name: str, on_tap: Handler, is_chosen: bool = False) -> ft.Control:
    box = ft.Container(
        badge(Look("", Sign[token.upper()], seat), 38),
        width=theme.TOUCH,
        height=theme.TOUCH,
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.INK if is_chosen else ft.Colors.TRANSPARENT,
        border_radius=theme.TOUCH / 2,
    )
    return touchable(box, on_tap, name, label=name, selected=is_chosen or None)


def token_choice(tokens: Sequence[str], seat: int, put: Callable[[tuple[str, ...]], None]) -> ft.Control:
    """`tokens` has one for every seat. Whoever had the one that is picked gets this seat's."""

    def pick(token: str) -> None:
        swap = {token: tokens[seat], tokens[seat]: token}
        put(tuple(swap.get(each, each) for each in tokens))

    offered = [token_button(t, seat, t.title(), partial(pick, t), t == tokens[seat]) for t in ALL_TOKENS]
    return stack([faint(f"Which token is player {seat + 1}'s?"), chips(offered)])
