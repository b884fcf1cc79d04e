"""Where each square lies on the table, on a grid of squares, and which way the tokens go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from companion.board.squares import Square
from companion.board.track import Track

Point = tuple[float, float]


class Ring(NamedTuple):
    """One board, or one tier."""

    name: str
    left: int
    top: int
    across: int

    def has(self, x: float, y: float) -> bool:
        return self.left <= x < self.left + self.across and self.top <= y < self.top + self.across


@dataclass(frozen=True)
class FloorPlan:
    across: int
    places: Mapping[str, tuple[int, int]]  # by square
    rings: Sequence[Ring]
    arrows: Sequence[tuple[Point, Point]] = ()  # from and to, in squares
    is_stacked: bool = False  # its rings lie one on another


def _round(step: int, side: int) -> tuple[int, int]:
    """From GO at the bottom right, clockwise."""
    edge, along = divmod(step, side)
    return ((side - along, side), (0, side - along), (along, 0), (side, along))[edge]


def along(track: Track) -> FloorPlan:
    """Each further board is the first, turned about the GO corner. A square of no board is shared."""
    squares = list(dict.fromkeys(track.steps))
    boards = list(dict.fromkeys(square.board for square in squares if square.board)) or [""]
    side = (1 + max(square.position for square in squares)) // 4
    is_shared = any(not square.board for square in squares)
    across = 2 * side + 2 - is_shared if boards[1:] else side + 1

    def turned(x: int, y: int, board: str) -> tuple[int, int]:
        for _ in range(boards.index(board) * 4 // len(boards) if board else 0):
            x, y = y, across - 1 - x
        return x, y

    places = {square.name: turned(*_round(square.position, side), square.board) for square in squares}
    corners = {board: min(turned(x, y, board) for x in (0, side) for y in (0, side)) for board in boards}
    rings = [Ring(board, *corners[board], side + 1) for board in boards]
    return FloorPlan(across, places, rings, _arrows(track, places, side))


def _arrows(track: Track, places: Mapping[str, tuple[int, int]], side: int) -> list[tuple[Point, Point]]:
    """Inside each edge. Those beside GO stand near it, and so show the way from board to board."""
    arrows = []
    for step, square in enumerate(track.steps):
        if square.position in (3, side * 3 // 2, side * 5 // 2, 4 * side - 3):
            (x, y), (next_x, next_y) = (places[track.steps[step + n].name] for n in (0, 1))
            dx, dy = next_x - x, next_y - y
            # Tokens go clockwise, so the board's middle is on their right.
            mid_x, mid_y = x + 0.5 - 1.1 * dy, y + 0.5 + 1.1 * dx
            arrows.append(((mid_x - dx * 0.7, mid_y - dy * 0.7), (mid_x + dx * 0.7, mid_y + dy * 0.7)))
    return arrows


def stacked(tiers: Mapping[str, Sequence[Square]]) -> FloorPlan:
    """Tiers seen from above, the lowest first. Their squares' printed order is not known."""
    sides: list[int] = []
    for squares in reversed([*tiers.values()]):
        inner, needed = sides[0] if sides else 1, ceil(len(squares) / 4)
        sides.insert(0, inner + max(2 * ceil((needed - inner) / 2), 4 if sides else 2))
    places, rings = {}, []
    for (name, squares), side in zip(tiers.items(), sides, strict=True):
        inset = (sides[0] - side) // 2
        rings.append(Ring(name, inset, inset, side + 1))
        for step, square in enumerate(squares):
            x, y = _round(step, side)
            places[square.name] = x + inset, y + inset
    return FloorPlan(sides[0] + 1, places, rings, is_stacked=True)
