"""Draws advice. It stands on a tint of its own, apart from the book's exact figures."""

import flet as ft

from companion.advice.dangers import Danger
from screens import theme
from screens.badges import badge, colour_of, sign
from screens.flows.advice.bids import Worths
from screens.flows.advice.building import BestUse
from screens.flows.advice.fairness import Scales
from screens.flows.advice.keeping import Legend
from screens.lettering import exact, fitted, width_of
from screens.signs import Sign
from screens.wall.blocks import TWO_COLUMNS, Area, choice_button, render
from screens.widgets import share, stack, steady

_MARGIN, _WIDEST_BOX = 8, 420
# A fill, and a sign for where no figure fits.
DANGERS = {
    Danger.SMALL: ("", ""),
    Danger.DEAR: ("#fbd3a9", ""),
    Danger.ABOVE_CASH: ("#d93a2f", "!"),
    Danger.RUIN: ("#6d0b0b", Sign.CROSS),
}


def _tinted(parts: list[ft.Control], width: float, gap: float = 3) -> ft.Control:
    return ft.Container(
        stack(parts, gap), width=width, padding=_MARGIN, bgcolor=theme.ADVICE, border_radius=12
    )


@render.register
def _best_use(block: BestUse, area: Area) -> list[ft.Control]:
    width = min(area.width, _WIDEST_BOX) if area.width >= TWO_COLUMNS else area.width
    inner = width - 2 * _MARGIN
    # As those that it would build are on the ladder.
    brick = ft.Container(
        sign(Sign.BULB, 14, theme.ink_on(theme.WARNING)),
        width=28,
        height=18,
        bgcolor=theme.WARNING,
        border_radius=3,
        alignment=ft.Alignment.CENTER,
    )
    shares = [0.36, 0.64] if block.choices[1:] else [1]
    buttons = [
        choice_button(area.wall, choice, width=(inner - theme.GAP) * part)
        for choice, part in zip(block.choices, shares, strict=True)
    ]
    parts = [
        ft.Row([brick, steady(block.title, 17, inner - 34, 1, weight=theme.BOLD)], spacing=6),
        steady(block.steps, 14, inner, 3 + (inner < 300)),
        steady(block.gain, 14, inner, 1 + (inner < 220), weight=theme.BOLD, color=theme.GAIN),
        steady(block.caution, 13, inner, 2, color=theme.LOSS if block.is_risky else theme.FAINT),
        ft.Row(buttons, spacing=theme.GAP),
    ]
    return [_tinted(parts, width)]


@render.register
def _scales(block: Scales, area: Area) -> list[ft.Control]:
    inner, is_narrow = area.width - 2 * _MARGIN, area.width < TWO_COLUMNS
    room = 84 if is_narrow else 130
    length, ((first, _), (second, _)) = inner - 2 * (24 + room + 2 * 4), block.ends
    colours = [colour_of(first), theme.LINE, colour_of(second)]
    left, right = (
        fitted(
            f" {Sign.ARROW} ".join(dict.fromkeys(chances)).replace("under ", "<"),
            15,
            room,
            width=room,
            text_align=ft.TextAlign.CENTER,
        )
        for _, chances in block.ends
    )
    beam = ft.Container(
        top=7, width=length, height=10, border_radius=5, gradient=ft.LinearGradient(colors=[*colours])
    )
    mark = ft.Container(
        left=(1 + (block.tilt or 0)) / 2 * (length - 12),
        width=12,
        height=24,
        bgcolor=theme.INK,
        border=ft.Border.all(2, theme.CARD),
        border_radius=6,
        visible=block.tilt is not None,
    )
    parts = [
        steady(block.verdict, 15 if is_narrow else 18, inner, 2 + is_narrow, weight=theme.BOLD),
        ft.Row(
            [
                badge(first, 24),
                left,
                ft.Stack([beam, mark], width=length, height=24),
                right,
                badge(second, 24),
            ],
            spacing=4,
        ),
        steady(f"{block.others} {block.method}".strip(), 13, inner, 2 + is_narrow, color=theme.FAINT),
    ]
    return [_tinted(parts, area.width)]


@render.register
def _worths(block: Worths, area: Area) -> list[ft.Control]:
    inner = area.width - 2 * _MARGIN
    each = share(inner, max(min(int(inner // 78), len(block.worths)), 1), 6)
    worths: list[ft.Control] = [
        ft.Row(
            [
                badge(look, 24),
                fitted(worth, 16, each - 28, weight=theme.MEDIUM, semantics_label=f"{look.name} {worth}"),
            ],
            spacing=4,
            width=each,
        )
        for look, worth in block.worths
    ]
    title = fitted(block.title, 13, inner, 3, color=theme.FAINT)
    return [_tinted([title, ft.Row(worths, wrap=True, spacing=6, run_spacing=4)], area.width)]


@render.register
def _legend(block: Legend, area: Area) -> list[ft.Control]:
    def entry(danger: Danger, name: str, begins: str) -> ft.Control:
        fill, letter = DANGERS[danger]
        mark = exact(letter, 13, weight=theme.BOLD, color=theme.ink_on(fill))
        swatch = ft.Container(
            mark, width=20, height=20, bgcolor=fill, border_radius=4, alignment=ft.Alignment.CENTER
        )
        room = min(area.width - 26, max(width_of(name, 14), width_of(begins, 12)) + 4)
        words = [fitted(name, 14, room, weight=theme.MEDIUM), fitted(begins, 12, room, 2, color=theme.FAINT)]
        return ft.Row([swatch, stack(words, 0, width=room)], spacing=6, tight=True)

    return [ft.Row([entry(*each) for each in block.entries], wrap=True, spacing=14, run_spacing=6)]
