"""One street on every board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.board.squares import Square
from screens.flows.flow import Block, Choice, Flow, Scene, Taps, Tile, View
from screens.flows.looks import Look, look_of
from screens.flows.views import Card


class Twin(NamedTuple):
    tile: Tile
    owner: Look | None
    choice: Choice  # its label is the board


@dataclass(frozen=True)
class TwinRows(Block):
    twins: Sequence[Twin]

    @property
    def rows_high(self) -> int:
        return len(self.twins)

    @property
    def all_choices(self) -> Sequence[Choice]:
        return [twin.choice for twin in self.twins]


@dataclass(frozen=True)
class Twins(Flow):
    name: str  # of any of them

    def view(self, s: Scene) -> View:
        square = s.square(self.name)
        twins = s.book.board.twins(square)

        def row(twin: Square) -> Twin:
            tile = s.guide.tile(s.book, twin)
            choice = Choice(twin.board, s.guide.card(twin.name), name=f"Show {twin.name}")
            return Twin(tile, look_of(s.book, tile.owner) if tile.owner else None, choice)

        taps = Taps(picked=[twin.name for twin in twins])
        return Card(square.title, [TwinRows([*map(row, twins)])], taps, colour=square.colour, lapses=True)
