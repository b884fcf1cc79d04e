"""The way that tokens go round. The app follows no token; this says where a move would end."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from companion.board.squares import Kind, Square


class Arrival(NamedTuple):
    step: int
    square: Square
    salaries: int  # how often GO paid on the way


@dataclass(frozen=True)
class Track:
    steps: tuple[Square, ...]  # one lap. A square that is stepped on twice is in it twice
    cards_keep_to_board: bool = False  # a card means a square of the board on which it was drawn

    @classmethod
    def through(cls, *stretches: Iterable[Square], cards_keep_to_board: bool = False) -> "Track":
        return cls(tuple(square for stretch in stretches for square in stretch), cards_keep_to_board)

    def move(self, step: int, by: int) -> Arrival:
        """Going back pays no salary."""
        end = (step + by) % len(self.steps)
        return Arrival(end, self.steps[end], sum(self._pays(step + n) for n in range(1, by + 1)))

    def ahead(self, step: int, is_meant: Callable[[Square], bool]) -> Arrival:
        """The next such square."""
        lap = len(self.steps)
        return self.move(step, next(n for n in range(1, lap + 1) if is_meant(self.steps[(step + n) % lap])))

    def _pays(self, step: int) -> bool:
        """Two GOs side by side are one crossing."""
        before, here = (self.steps[each % len(self.steps)].kind for each in (step - 1, step))
        return here is Kind.GO and before is not Kind.GO
