"""A player's token on a disc of their colour."""

import flet as ft

from screens import theme
from screens.flows.looks import Look
from screens.lettering import exact


def colour_of(look: Look) -> str:
    return theme.BANK if look.seat is None else theme.seat_colour(look.seat)


def sign(letter: str, size: float, colour: str | None = None) -> ft.Text:
    """One that stands alone. A screen reader passes over it."""
    return exact(letter, size, color=colour, no_wrap=True)


def badge(look: Look, size: float) -> ft.Control:
    colour = colour_of(look)
    return ft.Container(
        sign(look.sign, size * 0.62, theme.ink_on(colour)),
        width=size,
        height=size,
        bgcolor=colour,
        shape=ft.BoxShape.CIRCLE,
        alignment=ft.Alignment.CENTER,
    )
