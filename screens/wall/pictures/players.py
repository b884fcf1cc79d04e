"""Draws a figure beside a player's token, and the tokens to pick from."""

import flet as ft

from screens import theme
from screens.badges import badge
from screens.flows.flow import Choice
from screens.flows.looks import Look
from screens.flows.tokens import TokenGrid
from screens.flows.views import Portrait
from screens.lettering import exact, fitted, shortened, width_of
from screens.wall.blocks import Area, Place, choice_box, render
from screens.widgets import chips, share


@render.register
def _portrait(block: Portrait, area: Area) -> list[ft.Control]:
    if area.place is Place.CARD:
        return [_owed_to(block, area.size, area.width)] if block.text else []
    room = area.width - 60
    figure = [fitted(block.text, 34, room, weight=theme.BOLD)] if block.text else []
    words = ft.Text(block.detail, color=theme.FAINT)
    if width_of(block.text, 34) + width_of(block.detail, 15) + 12 > room:
        return [
            ft.Row([badge(block.look, 48), ft.Column([*figure, words], spacing=0, expand=True)], spacing=12)
        ]
    return [ft.Row([badge(block.look, 48), *figure, words], spacing=12)]


def _owed_to(block: Portrait, size: float, width: float) -> ft.Control:
    """A rent, and beside it whose it is."""
    disc, letters = min(size * 0.9, 40), min(max(size * 0.5, 15), 24)
    name = shortened(block.look.name, (), letters, width * 0.24)
    room = width - disc - width_of(name, letters) - 24
    parts = [
        fitted(block.text, size, room, weight=theme.BOLD),
        badge(block.look, disc),
        exact(name, letters, weight=theme.BOLD),
    ]
    return ft.Row(parts, spacing=6, alignment=ft.MainAxisAlignment.CENTER)


@render.register
def _tokens(block: TokenGrid, area: Area) -> list[ft.Control]:
    width = share(area.width, 4, 6)
    disc = min(width * 0.5, 64)

    def offer(look: Look, choice: Choice) -> ft.Control:
        parts = [
            badge(look, disc),
            fitted(choice.label, 15, width - 8, weight=theme.MEDIUM),
            exact(shortened(choice.hint, (), 12, width - 8), 12, color=theme.FAINT, no_wrap=True),
        ]
        centred = ft.Column(
            parts,
            spacing=1,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        return choice_box(area.wall, choice, centred, width, disc + 52)

    return [chips([offer(*each) for each in block.tokens])]
