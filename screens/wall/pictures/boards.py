"""Paints boards on a canvas. Squares of one colour share a path, which keeps 160 of them cheap."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from companion.board.squares import Kind
from screens import theme
from screens.badges import colour_of
from screens.flows.floor_plan import FloorPlan, Point, Ring
from screens.flows.looks import square_sign
from screens.flows.rent_ladder import level_signs
from screens.flows.table_map import Plot
from screens.lettering import fitting, painted, shortened
from screens.signs import Sign
from screens.wall.pictures.advice import DANGERS

# From this size a square carries its name.
_NAMED, _LEAST_NAME = 42, 8.5
# From this one it has room for what it costs.
_FIGURED = 19
_FADED = ft.Colors.with_opacity(0.62, theme.CARD)
_FELT = ft.Colors.PRIMARY_CONTAINER


class Frame(NamedTuple):
    """The part of a plan that is on show, and how large."""

    shown: Ring
    side: float  # in pixels

    @property
    def cell(self) -> float:
        return self.side / self.shown.across

    def at(self, x: float, y: float) -> Point:
        return (x - self.shown.left) * self.cell, (y - self.shown.top) * self.cell

    def square(self, x: int, y: int) -> cv.Path.Rect:
        left, top = self.at(x, y)
        return cv.Path.Rect(left + 0.5, top + 0.5, self.cell - 1, self.cell - 1, border_radius=self.cell / 9)


def boards(
    plan: FloorPlan, plots: Sequence[Plot], frame: Frame, notes: Mapping[str, str] = {}
) -> list[cv.Shape]:
    fills: dict[str, list[cv.Path.PathElement]] = defaultdict(list)
    stripes: dict[str, list[cv.Path.PathElement]] = defaultdict(list)
    words: list[cv.Shape] = []
    for plot in (plot for plot in plots if frame.shown.has(*plan.places[plot.square.name])):
        rect, square = frame.square(*plan.places[plot.square.name]), plot.square
        fill, ink = _colours(plot)
        fills[fill].append(rect)
        is_striped = (
            square.is_deed and square.kind not in (Kind.RAILROAD, Kind.UTILITY) and not plot.tile.covered
        )
        stripe = rect.height * 0.24 * is_striped
        if is_striped:
            stripes[theme.group_colour(square.colour)].append(
                cv.Path.Rect(rect.x, rect.y, rect.width, stripe, 2)
            )
        words += _face(plot, cv.Path.Rect(rect.x, rect.y + stripe, rect.width, rect.height - stripe), ink)
    outline = ft.Paint(color=theme.LINE, stroke_width=1, style=ft.PaintingStyle.STROKE)
    return [
        *_floors(plan, notes, frame),
        *(cv.Path(rects, ft.Paint(color=fill)) for fill, rects in (*fills.items(), *stripes.items())),
        cv.Path([rect for rects in fills.values() for rect in rects], outline),
        _arrows(plan, frame),
        *words,
    ]


def _colours(plot: Plot) -> tuple[str, str]:
    if plot.danger and (fill := DANGERS[plot.danger][0]):
        return fill, theme.ink_on(fill)
    if plot.tile.covered:
        return theme.STORM, theme.ink_on(theme.STORM)
    if plot.square.kind in (Kind.GO, Kind.CAMPFIRE, Kind.SPIKE_TRAP, Kind.LOOT_CHEST):
        fill = theme.space_colour(plot.square.kind)
        return fill, theme.ink_on(fill)
    return theme.CARD, theme.INK if plot.square.is_deed else theme.FAINT


def _face(plot: Plot, room: cv.Path.Rect, ink: str) -> list[cv.Shape]:
    """The owner's token, or else the square's own sign. A large square adds its name and its rent."""
    square, tile, owner, danger = plot
    x, middle, is_named = room.x + room.width / 2, room.y + room.height / 2, room.width >= _NAMED
    go = f"GO {square.board}".strip() if is_named else "GO"
    picture = Sign.STORM if tile.covered else go if square.kind is Kind.GO else square_sign(square)
    shapes: list[cv.Shape] = []
    size = min(room.height, room.width * 0.8) * 0.86
    if is_named and square.kind is not Kind.GO:
        letters = fitting(square.short_title, room.width / 5.6, room.width - 3, smallest=7.5)
        lines = [square.short_title]
        if letters < _LEAST_NAME and " " in square.short_title:
            lines = square.short_title.rsplit(" ", 1)
            letters = min(fitting(line, _LEAST_NAME, room.width - 3, smallest=7.5) for line in lines)
        title = "\n".join(shortened(line, (), letters, room.width - 2) for line in lines)
        taken = letters * 1.05 * len(lines) + 2
        shapes.append(painted(title, x, room.y + taken / 2 + 1, letters, ink))
        middle, size = (
            middle + taken / 2,
            min(room.width * (0.36 if owner else 0.46), room.height - taken - 2),
        )
    if danger:
        letters = fitting(tile.figure, min(size * 0.8, 20), room.width - 2, smallest=0)
        text, letters = (tile.figure, letters) if room.width >= _FIGURED else (DANGERS[danger][1], size)
        return [*shapes, *[painted(text, x, middle, letters, ink)] * bool(text)]
    if not owner:
        text = picture or (f"{Sign.TAG}{tile.idle}" if is_named and tile.idle and not tile.owner else "")
        letters = fitting(text, size * (0.8 if picture else 0.45), room.width - 4, smallest=5)
        return [*shapes, *[painted(text, x, middle, letters, ink if picture else theme.FAINT)] * bool(text)]
    if is_named:
        due = "\n".join(
            filter(
                None,
                (
                    tile.facility or level_signs(5 * tile.hotels + tile.houses),
                    tile.idle_sign if tile.idle else tile.figure,
                ),
            )
        )
        left = room.width - size - 4
        letters = min(fitting(line, room.width / 4.8, left, smallest=7) for line in due.split("\n"))
        shapes.append(painted(due, room.x + size + 3 + left / 2, middle, letters, ink))
        x = room.x + size / 2 + 2
    shapes += disc(owner.sign, colour_of(owner), (x, middle), size)
    if tile.idle:
        shapes.append(cv.Circle(x, middle, size / 2 + 0.5, ft.Paint(color=_FADED)))
    if not is_named and (tile.hotels or tile.houses):
        piece, colour = (Sign.HOTEL, theme.HOTEL) if tile.hotels else (Sign.HOUSE, theme.HOUSE)
        corner = room.x + room.width * 0.8, room.y + room.width * 0.04
        shapes += [
            cv.Circle(*corner, room.width * 0.22, ft.Paint(color="#ffffff")),
            painted(piece, *corner, room.width * 0.32, colour),
        ]
    return shapes


def disc(letter: str, colour: str, middle: Point, size: float) -> list[cv.Shape]:
    circle = cv.Circle(*middle, size / 2, ft.Paint(color=colour))
    return [circle, *[painted(letter, *middle, size * 0.66, theme.ink_on(colour))] * (size >= 9)]


def _floors(plan: FloorPlan, notes: Mapping[str, str], frame: Frame) -> list[cv.Shape]:
    shapes: list[cv.Shape] = []
    for number, ring in enumerate(plan.rings):
        if not frame.shown.has(ring.left + 1, ring.top + 1) or frame.shown.across < ring.across:
            continue
        (left, top), side = frame.at(ring.left, ring.top), ring.across * frame.cell
        fill = theme.TIERS[number % len(theme.TIERS)] if plan.is_stacked else _FELT
        shapes.append(cv.Rect(left, top, side, side, frame.cell / 6, ft.Paint(color=fill)))
        if plan.is_stacked:
            edge = (0, ring.across - 1)
            spots = ((x, y) for x in range(ring.across) for y in range(ring.across) if x in edge or y in edge)
            unknown = [frame.square(ring.left + x, ring.top + y) for x, y in spots]
            shapes.append(cv.Path([*unknown], ft.Paint(color=theme.tint("#ffffff", 0.45))))
            size = fitting(ring.name, frame.cell * 0.4, side - 2.2 * frame.cell, smallest=8)
            shapes.append(
                painted(ring.name, left + side / 2, top + 1.5 * frame.cell, size, theme.ink_on(fill))
            )
            continue
        x, y, note = left + side / 2, top + side / 2, notes.get(ring.name, "")
        if ring.name:
            size = fitting(ring.name, side / (5 if note else 4), side / 2)
            shapes.append(painted(ring.name, x, y - side / 10 * bool(note), size, theme.MAIN))
        if note:
            size = fitting(note.partition("\n")[0], min(max(side / 15, 11), 28), side * 0.56, smallest=8)
            shapes.append(painted(note, x, y + side / 10 * bool(ring.name), size, theme.INK))
    return shapes


def _arrows(plan: FloorPlan, frame: Frame) -> cv.Shape:
    lines: list[cv.Path.PathElement] = []
    for tail, head in (
        arrow for arrow in plan.arrows if frame.shown.has(*arrow[0]) and frame.shown.has(*arrow[1])
    ):
        (x0, y0), (x1, y1) = frame.at(*tail), frame.at(*head)
        dx, dy = (x1 - x0) * 0.22, (y1 - y0) * 0.22
        lines += [cv.Path.MoveTo(x0, y0), cv.Path.LineTo(x1, y1), cv.Path.MoveTo(x1 - dx - dy, y1 - dy + dx)]
        lines += [cv.Path.LineTo(x1, y1), cv.Path.LineTo(x1 - dx + dy, y1 - dy - dx)]
    pen = ft.Paint(color=theme.MAIN, stroke_width=max(frame.cell / 14, 1.5), style=ft.PaintingStyle.STROKE)
    pen.stroke_cap, pen.stroke_join = ft.StrokeCap.ROUND, ft.StrokeJoin.ROUND
    return cv.Path(lines, pen)
