"""Draws a deed's rent ladder, and a street's twins."""

import flet as ft

from screens import theme
from screens.badges import badge, sign
from screens.flows.rent_ladder import RentLadder, Rung
from screens.flows.twins import Twin, TwinRows
from screens.lettering import exact, fitted, fitting, shortened, span
from screens.signs import Sign
from screens.wall.blocks import Area, choice_box, render
from screens.widgets import share

LADDER_HEIGHT = 34


@render.register
def _ladder(block: RentLadder, area: Area) -> list[ft.Control]:
    width = share(area.width, len(block.rungs), 2)
    row = ft.Row([_rung(rung, width) for rung in block.rungs], spacing=2)
    return [ft.Container(row, height=LADDER_HEIGHT, bgcolor=theme.PAPER, border_radius=6)]


def _rung(rung: Rung, width: float) -> ft.Control:
    words = exact(
        f"{rung.signs}\n{rung.rent}",
        fitting(rung.rent, 12, width - 2, smallest=8),
        color=theme.ON_MAIN if rung.is_here else theme.FAINT,
        weight=theme.BOLD if rung.is_here else None,
        text_align=ft.TextAlign.CENTER,
        no_wrap=True,
        width=width,
        semantics_label=f"{rung.words}: {rung.rent}",
    )
    if not rung.is_here:
        return words
    return ft.Container(
        words, height=LADDER_HEIGHT, bgcolor=theme.MAIN, border_radius=6, alignment=ft.Alignment.CENTER
    )


@render.register
def _twins(block: TwinRows, area: Area) -> list[ft.Control]:
    def row(twin: Twin) -> ft.Control:
        tile, room = twin.tile, area.width - 190
        whose = exact(
            shortened(tile.note, (), 16, room),
            16,
            spans=[span(f"\n{tile.built}", fitting(tile.built, 12, room), theme.FAINT, False)]
            * bool(tile.built),
            weight=theme.BOLD,
            no_wrap=True,
            expand=True,
        )
        due = fitted(tile.idle, 15, 90, color=theme.FAINT) if tile.idle else None
        parts = [
            exact(twin.choice.label, 22, weight=theme.BOLD, width=18),
            badge(twin.owner, 32) if twin.owner else sign(Sign.TAG, 32, theme.LINE),
            whose,
            due or fitted(tile.figure, 24, 90, weight=theme.BOLD),
        ]
        return choice_box(
            area.wall, twin.choice, ft.Row(parts, spacing=8), area.width, theme.TOUCH, margin=10
        )

    return [*map(row, block.twins)]
