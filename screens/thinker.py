"""Works out estimates between taps: in short slices, and only those that somebody is looking at."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from companion.advice.estimates import Estimate, Estimates
from companion.table import Table
from screens.drawing import log

_SLICE, _BREATH = 0.005, 0.0003
# After a drawing, which must reach its screen first.
_PAUSE = 0.05


class Onlooker(NamedTuple):
    table: Table
    estimates: Sequence[Estimate[Any]]
    is_looking: Callable[[], bool]
    on_news: Callable[[], object]


class Thinker:
    """One serves all of a table's devices, so that a tap waits for one slice at most."""

    def __init__(self) -> None:
        self.estimates = Estimates()
        self._onlookers: dict[object, Onlooker] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._slices = 0

    def follow(self, device: object, onlooker: Onlooker) -> None:
        """In place of what that device looked at before."""
        self._onlookers[device] = onlooker
        if self._wanted():
            self.wake_in(_PAUSE)

    def forget(self, device: object) -> None:
        self._onlookers.pop(device, None)

    def wake_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.think)

    def _wanted(self) -> list[Estimate[Any]]:
        looking = (
            each for each in self._onlookers.values() if self.estimates.are_current and each.is_looking()
        )
        return [estimate for onlooker in looking for estimate in onlooker.estimates if not estimate.is_final]

    def think(self) -> bool:
        """One slice, if there is anything to do."""
        if not (wanted := self._wanted()):
            return False
        if any(onlooker.table.is_saving for onlooker in self._onlookers.values()):
            # A save has many steps, and each would wait for a slice.
            self.wake_in(_PAUSE)
            return False
        self._slices += 1
        estimate, until, has_news = wanted[self._slices % len(wanted)], time.perf_counter() + _SLICE, False
        try:
            while not has_news and time.perf_counter() < until:
                has_news = estimate.advance()
        except Exception:
            log.exception("An estimate failed")
            has_news = True
        self.wake_in(_BREATH)
        for onlooker in [*self._onlookers.values()] if has_news else ():
            if estimate in onlooker.estimates:
                onlooker.on_news()
        return True
