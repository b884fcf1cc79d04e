"""The game as it should have been entered: each entry that stands, in its own place, as last mended."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any, NamedTuple

from companion.ledger.book import Book
from companion.ledger.entry import Change, Effects, Entry, Register, merged, net

# The sums of runs of places are kept, so that the book at any place is a few additions away.
_FAN = 4
_RUNS = [_FAN**power for power in range(8, -1, -1)]

Purse = tuple[str, str]  # an account and a unit


class _Sum(NamedTuple):
    cash: Mapping[Purse, int]
    changes: tuple[Change, ...]


class Slot(NamedTuple):
    """What stands in one place."""

    ref: int  # of the entry, or of the correction that has taken its place
    entry: Entry  # with the number and time of the first, and the call and effects of the latest


class Timeline:
    """Places count entries and unnumbered landings alike, from 0."""

    def __init__(self, opening: Book) -> None:
        self._opening = opening.copy()
        self._slots: list[Slot | None] = []
        # In a mending's own place: the debts and top-ups with which it made ends meet.
        self._remainders: dict[int, Effects] = {}
        self._sums: dict[tuple[int, int], _Sum] = {}
        # By register and line, the places in which it is changed.
        self._changed: dict[str, dict[str, list[int]]] = {}

    def copy(self) -> "Timeline":
        twin = copy(self)
        twin._slots, twin._remainders, twin._sums = self._slots.copy(), {**self._remainders}, {**self._sums}
        twin._changed = {
            register: {key: places.copy() for key, places in lines.items()}
            for register, lines in self._changed.items()
        }
        return twin

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, place: int) -> Slot | None:
        return self._slots[place]

    def append(self, slot: Slot) -> None:
        for places in self._lines_of(slot):
            places.append(len(self._slots))
        self._slots.append(slot)

    def append_remainder(self, remainder: Effects) -> None:
        self._remainders[len(self._slots)] = remainder
        self._slots.append(None)

    def put(self, place: int, slot: Slot | None) -> None:
        for places in self._lines_of(self._slots[place]):
            del places[bisect_left(places, place)]
        for places in self._lines_of(slot):
            insort(places, place)
        self._slots[place] = slot
        for run in _RUNS:
            self._sums.pop((run, place // run), None)

    def _lines_of(self, slot: Slot | None) -> list[list[int]]:
        changes = slot.entry.changes if slot else ()
        return [self._changed.setdefault(c.register, {}).setdefault(c.key, []) for c in changes]

    def newest_first(self, after: int = -1) -> Iterator[Entry]:
        return (slot.entry for place in range(len(self) - 1, after, -1) if (slot := self._slots[place]))

    def oldest_first(self, after: int = -1) -> Iterator[Entry]:
        return (slot.entry for slot in self._slots[after + 1 :] if slot)

    def changed(self, register: Register[Any], key: str, after: int = -1) -> Iterator[Entry]:
        """Those that changed one line of the book, newest first."""
        places = self._changed.get(register, {}).get(key, [])
        later = range(len(places) - 1, bisect_right(places, after) - 1, -1)
        return (slot.entry for index in later if (slot := self._slots[places[index]]))

    def lines(self, register: Register[Any]) -> list[str]:
        """Those that any entry has changed."""
        return list(self._changed.get(register, ()))

    def effects(self, place: int) -> Effects | Entry:
        slot = self._slots[place]
        return slot.entry if slot else self._remainders.get(place, Effects())

    def book_before(self, place: int) -> Book:
        parts, reached = [], 0
        for run in _RUNS:
            while reached + run <= place:
                parts.append(self._sum(run, reached // run))
                reached += run
        book = self._opening.copy()
        book.cash = _added([book.cash, *(part.cash for part in parts)])
        for change in (change for part in parts for change in part.changes):
            book.change(change)
        return book

    def _sum(self, run: int, index: int) -> _Sum:
        if (found := self._sums.get((run, index))) is None:
            if run == 1:
                found = _Sum(net(self.effects(index).transfers), self.effects(index).changes)
            else:
                parts = [self._sum(run // _FAN, index * _FAN + each) for each in range(_FAN)]
                found = _Sum(
                    _added(part.cash for part in parts), merged(c for part in parts for c in part.changes)
                )
            self._sums[run, index] = found
        return found


def _added(amounts: Iterable[Mapping[Purse, int]]) -> dict[Purse, int]:
    sums: dict[Purse, int] = {}
    for each in amounts:
        for purse, amount in each.items():
            sums[purse] = sums.get(purse, 0) + amount
    return {purse: amount for purse, amount in sums.items() if amount}
