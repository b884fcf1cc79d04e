"""Draws the standings as bars, each with its trend."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from companion.lists import when
from screens import theme
from screens.badges import badge, colour_of
from screens.drawing import memoised
from screens.flows.standings import Bar, Rank, Ranks
from screens.lettering import exact, fitted, shortened, width_of
from screens.signs import Sign
from screens.wall.blocks import TWO_COLUMNS, Area, render
from screens.widgets import stack, steady

_TREND, _LOW_TREND, _CHANCE = 96, 64, 76


class Sizes(NamedTuple):
    figure: float
    disc: float
    room: float  # for the name, the bars and their figures
    bar: float
    trend: float


@render.register
def _ranks(block: Ranks, area: Area) -> list[ft.Control]:
    is_wide = area.width >= TWO_COLUMNS
    figures = [bar.figure for rank in block.ranks for bar in rank.bars]
    pitch = min((area.height - 50 - 100 * bool(block.verdict)) / len(block.ranks), 90) if is_wide else 0
    size = 15 if not is_wide else 26 if pitch >= 70 and len(block.ranks[0].bars) < 2 else 20
    kept = max((width_of(figure, size) for figure in figures), default=0) + 8
    chance = (_CHANCE if is_wide else _LOW_TREND) * bool(block.verdict)
    # A phone has room for one of the two.
    has_trend = any(rank.trend for rank in block.ranks) and (is_wide or not chance)
    trend = (_TREND if is_wide else _LOW_TREND) * has_trend
    disc = 2 * size if is_wide else 32
    room = area.width - disc - trend - chance - 22 - 8 * (3 + bool(trend and chance))

    def row(rank: Rank) -> ft.Control:
        parts = [
            _standing(rank._replace(chance=""), Sizes(size, disc, room, room - kept, trend)),
            *([_chance(rank.chance, chance, size)] if rank.chance else []),
        ]
        return ft.Row(parts, spacing=8, opacity=1 if rank.bars else 0.55)

    verdict = steady(block.verdict, 21 if is_wide else 15, area.width, 2 - is_wide, weight=theme.BOLD)
    return [*when(block.verdict, verdict), stack([*map(row, block.ranks)], 16 if pitch >= 62 else 10)]


# A forecast redraws the sheet as it sharpens, and no tap should wait for all the rest.
@memoised
def _standing(rank: Rank, sizes: Sizes) -> ft.Control:
    name = shortened(rank.look.name, (), 17, sizes.room * 0.5)
    head = [exact(name, 17, weight=theme.BOLD), ft.Text(rank.detail, size=13, color=theme.FAINT, expand=True)]
    bars = [_bar(bar, colour_of(rank.look), sizes.bar, sizes.figure) for bar in rank.bars]
    parts = [
        exact(
            str(rank.place), 17, weight=theme.BOLD, color=theme.FAINT, width=22, text_align=ft.TextAlign.RIGHT
        ),
        badge(rank.look, sizes.disc),
        stack([ft.Row([*head], spacing=8), *bars], 2, width=sizes.room),
        *([_trend(rank, sizes.trend)] if sizes.trend and rank.trend else []),
    ]
    return ft.Row(parts, spacing=8, tight=True)


@memoised
def _chance(chance: str, width: float, size: float) -> ft.Control:
    *words, figure = chance.split()
    centre = ft.TextAlign.CENTER
    parts = [
        fitted(f"wins {''.join(words) or 'about'}", 11, width - 4, color=theme.FAINT, text_align=centre),
        fitted(figure, size, width - 8, weight=theme.BOLD, text_align=centre),
    ]
    return ft.Container(stack(parts, 0), width=width, padding=2, bgcolor=theme.ADVICE, border_radius=8)


def _bar(bar: Bar, colour: str, room: float, size: float) -> ft.Control:
    cash = ft.Container(width=bar.cash * room, height=size, bgcolor=colour, border_radius=5)
    whole = ft.Container(
        cash,
        width=max(bar.share * room, 2),
        height=size,
        bgcolor=theme.tint(colour, 0.4),
        border_radius=5,
        alignment=ft.Alignment.CENTER_LEFT,
    )
    return ft.Row([whole, exact(bar.figure, size, weight=theme.BOLD)], spacing=6)


def _trend(rank: Rank, width: float) -> ft.Control:
    is_up = rank.change.startswith("+")
    ink = theme.FAINT if not rank.change else theme.GAIN if is_up else theme.LOSS
    words = f"{Sign.UP if is_up else Sign.DOWN} {rank.change}" if rank.change else "no change"
    line = cv.Canvas([_line(rank.trend, width, 26, colour_of(rank.look))], width=width, height=26)
    change = fitted(words, 13, width, weight=theme.MEDIUM, color=ink, text_align=ft.TextAlign.RIGHT)
    return stack([line, change], 2, width=width)


def _line(values: Sequence[float], width: float, height: float, colour: str) -> cv.Shape:
    first, *rest = [
        (n * width / max(len(values) - 1, 1), (1 - value) * height) for n, value in enumerate(values)
    ]
    pen = ft.Paint(
        color=colour, stroke_width=2, style=ft.PaintingStyle.STROKE, stroke_join=ft.StrokeJoin.ROUND
    )
    return cv.Path([cv.Path.MoveTo(*first), *(cv.Path.LineTo(*point) for point in rest)], pen)
