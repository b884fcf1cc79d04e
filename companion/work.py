"""Long work that can pause. Every device shares one event loop, and there are no threads."""

import asyncio
import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")
# It yields wherever it could pause, and returns its result.
Work = Generator[None, None, T]
# The same, but now and then it yields a rough result.
Sharpening = Generator[T | None, None, T]

_SECONDS_AT_A_TIME = 0.004


def at_once(work: Sharpening[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def quietly(work: Sharpening[T]) -> Work[T]:
    """Without its rough results."""
    try:
        while True:
            next(work)
            yield
    except StopIteration as done:
        result: T = done.value
        return result


async def patiently(work: Sharpening[T], on_rough: Callable[[T], object] = lambda _: None) -> T:
    """Do the work between other people's taps."""
    try:
        while True:
            pause_at = time.perf_counter() + _SECONDS_AT_A_TIME
            while time.perf_counter() < pause_at:
                if (rough := next(work)) is not None:
                    on_rough(rough)
            await asyncio.sleep(0)
    except StopIteration as done:
        result: T = done.value
        return result


class Shared(Generic[T]):
    """Work that several wait for. Each takes it further, and it is done once."""

    def __init__(self, work: Work[T]) -> None:
        self._work, self._results = work, list[T]()

    def joined(self) -> Work[T]:
        while not self._results:
            try:
                next(self._work)
            except StopIteration as done:
                self._results.append(done.value)
            yield
        return self._results[0]
