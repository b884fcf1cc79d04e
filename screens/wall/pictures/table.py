"""Draws the table's map, and tells which square a finger meant."""

from collections.abc import Mapping, Sequence
from math import dist

import flet as ft
import flet.canvas as cv

from screens import theme
from screens.badges import colour_of
from screens.display import display
from screens.drawing import memoised
from screens.flows.floor_plan import FloorPlan, Ring
from screens.flows.table_map import Plot, TablePicture
from screens.lettering import LINE_HEIGHT
from screens.scrolling import scrolling
from screens.wall.blocks import TWO_COLUMNS, Area, Place, render, render_all
from screens.wall.controller import WallController
from screens.wall.pictures.boards import Frame, boards, disc
from screens.widgets import layer, steady, touchable

_STRIP, _COLUMN, _APART = 140, 300, 12
_LEAST_SIDE = 220
# A smaller square is not tapped: its board is enlarged first.
_LEAST_SQUARE = 26
# How far from a square's middle a finger still means it, in squares.
_REACH = 1.2
_VEIL = ft.Colors.with_opacity(0.78, theme.CARD)


@render.register
def _table(block: TablePicture, area: Area) -> list[ft.Control]:
    if not block.headline:
        return _with_strip(block, area)
    size, lines = (21, 1) if area.width >= TWO_COLUMNS else (15, 3)
    headline = steady(block.headline, size, area.width, lines, weight=theme.BOLD)
    return [
        headline,
        *_with_strip(block, area._replace(height=area.height - size * lines * LINE_HEIGHT - 10)),
    ]


def _with_strip(block: TablePicture, area: Area) -> list[ft.Control]:
    side = min(area.width - (_COLUMN if block.is_wordy else _STRIP) - _APART, area.height)
    under = min(area.width, area.height - (200 if block.is_wordy else 60))
    if side < max(under * 0.75, _LEAST_SIDE):
        picture = ft.Row(
            [_map(area.wall, block, max(under, _LEAST_SIDE))], alignment=ft.MainAxisAlignment.CENTER
        )
        return [picture, *render_all(block.beside, area)]
    width = area.width - side - _APART
    # In a narrow strip, buttons share its width evenly.
    place = area.place if block.is_wordy else Place.BY_PAD
    strip = area._replace(width=width, place=place, align=ft.TextAlign.START)
    beside = scrolling(render_all(block.beside, strip), width=width, height=area.height)
    return [
        ft.Row(
            [_map(area.wall, block, side), beside],
            spacing=_APART,
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
    ]


def _map(wall: WallController, block: TablePicture, side: float) -> ft.Control:
    plan = block.plan
    whole = block.focus or Ring("", 0, 0, plan.across)
    frame = Frame(
        next((ring for ring in plan.rings if block.board and ring.name == block.board), whole), side
    )

    async def tapped() -> None:
        left, top = display().guard.inside
        x, y = frame.shown.left + left / frame.cell, frame.shown.top + top / frame.cell
        middles = {name: (a + 0.5, b + 0.5) for name, (a, b) in plan.places.items() if frame.shown.has(a, b)}
        near = [name for name, middle in middles.items() if dist(middle, (x, y)) <= _REACH]
        ring = next((ring for ring in plan.rings if ring.has(x, y)), None)
        if block.enlarge and not block.board and ring and (frame.cell < _LEAST_SQUARE or not near):
            await wall.do(block.enlarge(ring.name))
        elif near:
            await wall.tap_on_map(min(near, key=lambda name: dist(middles[name], (x, y))))
        elif block.enlarge and block.board:
            await wall.do(block.enlarge(""))
        else:
            display().guard.explain("Tap a square.")

    layers = [
        _boards(plan, block.plots, block.notes, frame),
        cv.Canvas(_marks(block, frame), width=side, height=side),
    ]
    box = ft.Container(ft.Stack(layers), width=side, height=side, bgcolor=ft.Colors.TRANSPARENT)
    return touchable(box, tapped, "map", button=False, label=f"A map of {block.board or 'the table'}")


@memoised
def _boards(plan: FloorPlan, plots: Sequence[Plot], notes: Mapping[str, str], frame: Frame) -> ft.Control:
    return layer(cv.Canvas(boards(plan, plots, frame, notes), width=frame.side, height=frame.side))


def _marks(block: TablePicture, frame: Frame) -> list[cv.Shape]:
    places = {name: place for name, place in block.plan.places.items() if frame.shown.has(*place)}
    dim: list[cv.Path.PathElement] = [
        frame.square(*place)
        for name, place in places.items()
        if block.lit is not None and name not in block.lit
    ]
    picked: list[cv.Path.PathElement] = [
        frame.square(*places[name]) for name in block.picked if name in places
    ]
    pen = ft.Paint(color=theme.INK, stroke_width=3, style=ft.PaintingStyle.STROKE)
    shapes: list[cv.Shape] = [cv.Path(dim, ft.Paint(color=_VEIL)), cv.Path(picked, pen)]
    size = min(max(frame.cell * 0.95, 20), 28)
    # On a large square a pin leaves the name and the picture in view.
    spot = 0.8 if frame.cell >= 2 * size else 0.5
    for name, looks in ((name, looks) for name, looks in block.pins.items() if name in places):
        x, y = frame.at(places[name][0] + spot, places[name][1] + spot)
        x, y = (min(max(each, size / 2 + 2), frame.side - size / 2 - 2) for each in (x, y))
        # Several on one square fan out towards the map's middle.
        lean = size * (0.6 if looks[0].seat is not None else 1.1) * (1 if x < frame.side / 2 else -1)
        for n, look in enumerate(looks):
            shapes.append(cv.Circle(x + n * lean, y, size / 2 + 2, ft.Paint(color=theme.INK)))
            shapes += disc(
                look.sign, theme.WARNING if look.seat is None else colour_of(look), (x + n * lean, y), size
            )
    return shapes
