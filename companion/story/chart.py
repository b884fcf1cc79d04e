"""Where the lines and marks of a chart over time go, for the report and for the screen."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from companion.rules.clock import hours

_MOST_STEPS = 6
_MINUTES = (1, 5, 10, 15, 30, 60, 120)
Points = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Axis:
    low: int
    high: int
    step: int

    @classmethod
    def around(cls, values: Iterable[int]) -> "Axis":
        """From zero or below, in round steps."""
        low, high = min(values := [0, 1, *values]), max(values)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if (high - low) / step <= _MOST_STEPS)
        return cls(low // step * step, -(-high // step) * step, step)

    @property
    def marks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def share(self, value: int) -> float:
        """How far along it a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Chart:
    lines: Mapping[str, Points]  # by player
    moments: Axis  # seconds of play, or else entries
    figures: Axis
    is_timed: bool

    @classmethod
    def of(cls, lines: Mapping[str, Points], is_timed: bool = False) -> "Chart":
        points = [point for line in lines.values() for point in line]
        last = max(1, *(moment for moment, _ in points))
        moments = replace(Axis.around([last]), high=last)
        if is_timed:
            steps = chain(_MINUTES, count(180, 180))
            moments = replace(moments, step=next(60 * n for n in steps if last / (60 * n) <= _MOST_STEPS + 2))
        return cls(lines, moments, Axis.around(y for _, y in points), is_timed)

    @property
    def measure(self) -> str:
        return "Hours of play" if self.is_timed else "Entry"

    def moment(self, mark: int) -> str:
        return hours(mark) if self.is_timed else f"{mark:,}"

    def labels(self, apart: float) -> dict[str, float]:
        """How high each name stands beside the chart: level with its line's end, and clear of the others."""
        heights, floor = {}, 0.0
        for player in sorted(self.lines, key=lambda player: self.lines[player][-1][::-1]):
            heights[player] = max(self.figures.share(self.lines[player][-1][1]), floor)
            floor = heights[player] + apart
        ceiling = 1.0
        for player in reversed(heights):
            heights[player] = min(heights[player], ceiling)
            ceiling = heights[player] - apart
        return heights
