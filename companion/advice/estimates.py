"""Answers that take a while. They are kept for as long as the position stands, and for no longer."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from companion.ledger.ledger import Ledger
from companion.work import Sharpening

T = TypeVar("T")


@dataclass(eq=False)
class Estimate(Generic[T]):
    _work: Sharpening[T]
    value: T | None = None  # the best so far
    is_final: bool = False

    def advance(self) -> bool:
        """Takes one small step, and tells whether there is news. Work that fails is final."""
        self.is_final = True
        try:
            rough = next(self._work)
        except StopIteration as done:
            self.value = done.value
            return True
        self.is_final = False
        if rough is not None:
            self.value = rough
        return rough is not None


class Estimates:
    """Those of one table. Devices that ask the same share the work."""

    def __init__(self) -> None:
        self._ledger: Ledger | None = None
        self._length = 0
        self._asked: dict[Hashable, Estimate[Any]] = {}

    @property
    def are_current(self) -> bool:
        return self._ledger is not None and len(self._ledger.refs) == self._length

    def of(self, ledger: Ledger, question: Hashable, work: Callable[[], Sharpening[T]]) -> Estimate[T]:
        if ledger is not self._ledger or not self.are_current:
            self._ledger, self._length, self._asked = ledger, len(ledger.refs), {}
        if question not in self._asked:
            self._asked[question] = Estimate(work())
        return self._asked[question]
