"""Keeps the second half of a double tap from whatever the first half put under the finger."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

from screens.drawing import Cell

DOUBLE_TAP_SECONDS = 0.5
DOUBLE_TAP_PIXELS = 30
TIP_SECONDS = 2
# A touch that waited while a slow device was drawing arrives within this of the drawing's end.
_QUEUED_SECONDS = 0.05

Spot = tuple[float, float]


class Timer(Protocol):
    def cancel(self) -> None: ...


Later = Callable[[float, Callable[[], None]], Timer]


class Tip(NamedTuple):
    """A few words beside the finger, on why its tap did nothing."""

    text: str
    spot: Spot


class TapGuard:
    def __init__(self, clock: Callable[[], float], later: Later) -> None:
        self._clock, self._later = clock, later
        self.tip: Cell[Tip | None] = Cell(None)
        # The button that acted as the finger came down, and must not again as it lifts.
        self.acted_early: str | None = None
        self._spot: Spot = (0, 0)
        # The same, from the corner of what was touched.
        self.inside: Spot = (0, 0)
        self._guarded: Spot = (0, 0)
        self._guarded_until = -math.inf
        self._fading: Timer | None = None

    def touched(self, spot: Spot, inside: Spot = (0, 0)) -> None:
        self._spot, self.inside = spot, inside

    def lets_through(self, repeats: bool = False) -> bool:
        """Judges a tap at the spot last touched. A key `repeats`: it moves nothing, and 11 is a number."""
        now = self._clock()
        is_second = now < self._guarded_until and math.dist(self._spot, self._guarded) < DOUBLE_TAP_PIXELS
        self._guarded = self._spot
        self._guarded_until = -math.inf if repeats and not is_second else now + DOUBLE_TAP_SECONDS
        if is_second:
            self.explain("A double tap counts once.")
        else:
            self.tip.set(None)
        return not is_second

    def tap_was_handled(self) -> None:
        def drawn() -> None:
            if self._guarded_until > -math.inf:
                self._guarded_until = max(self._guarded_until, self._clock() + _QUEUED_SECONDS)

        # Drawing holds the event loop, so this runs when that is over.
        self._later(0.01, drawn)

    def explain(self, text: str) -> None:
        if self._fading:
            self._fading.cancel()
        self.tip.set(Tip(text, self._spot))
        self._fading = self._later(TIP_SECONDS, lambda: self.tip.set(None))
