"""A game's entries, only ever appended, and the book that they come to."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import takewhile

from companion.ledger.book import Book
from companion.ledger.entry import Entry, Opening

_STRIDE = 500


class Ledger:
    def __init__(self, opening: Opening, entries: Iterable[Entry] = ()) -> None:
        self.opening = opening
        self.book = Book.at(opening)
        self.entries: list[Entry] = []
        self.asides: list[Entry] = []
        # What was wrong with the saved game that this was read from.
        self.damage: list[str] = []
        self._standing: list[int] = []
        self._undone: dict[int, None] = {}  # a stack from which any can be taken
        self._mendings: list[int] = []
        self._put_back_by: dict[int, int] = {}
        self._taken_out_by: dict[int, int] = {}
        self._changed_by: dict[tuple[str, str], list[int]] = {}
        # The book after 0, 1, 2… times _STRIDE entries, as far as anybody has looked back.
        self._milestones = [self.book.copy()]
        for entry in entries:
            self.append(entry)

    def copy(self) -> "Ledger":
        """One that stays as it is while this goes on. The entries are immutable, and are shared."""
        twin = copy(self)
        vars(twin).update(
            {name: value.copy() for name, value in vars(self).items() if hasattr(value, "copy")}
        )
        twin._changed_by = {line: numbers.copy() for line, numbers in self._changed_by.items()}
        return twin

    def __getitem__(self, number: int) -> Entry:
        return self.entries[number - 1]

    def append(self, entry: Entry) -> None:
        if entry.aside:
            self.asides.append(entry)
            return
        self.entries.append(entry)
        self.book.apply(entry)
        if entry.call.stands:
            for numbers in self._lists_of(entry):
                numbers.append(entry.number)
        if entry.toggles:
            self._toggle(entry)

    def _lists_of(self, entry: Entry) -> list[list[int]]:
        """The sorted lists that hold an entry's number for as long as it stands."""
        lines = (self._changed_by.setdefault((c.register, c.key), []) for c in entry.changes)
        return [self._standing, *lines]

    def _toggle(self, entry: Entry) -> None:
        target = entry.toggles[0]
        self._mendings.append(entry.number)
        for number in entry.toggles:
            if self.stands(number):
                for numbers in self._lists_of(self[number]):
                    del numbers[bisect_left(numbers, number)]
                self._taken_out_by[number] = entry.number if number == target else target
            else:
                for numbers in self._lists_of(self[number]):
                    insort(numbers, number)
        if self.stands(target):
            self._put_back_by[target] = entry.number
            self._undone.pop(target, None)
        elif entry.call.redoable:
            self._undone[target] = None

    def stands(self, number: int) -> bool:
        index = bisect_left(self._standing, number)
        return self._standing[index : index + 1] == [number]

    def standing(self, after: int = 0) -> Iterator[Entry]:
        """The entries that still stand, newest first."""
        return self._newest_first(self._standing, after)

    def _newest_first(self, numbers: list[int], after: int) -> Iterator[Entry]:
        return (self[number] for number in takewhile(lambda number: number > after, reversed(numbers)))

    @property
    def newest_undone(self) -> Entry | None:
        return self[next(reversed(self._undone))] if self._undone else None

    def last_moved_by(self, number: int) -> Entry:
        """The entry whose inverse takes this one out, or puts it back: itself, or its latest mending."""
        return self[(self._put_back_by if self.stands(number) else self._taken_out_by).get(number, number)]

    def changed(self, register: str, key: str, after: int = 0) -> Iterator[Entry]:
        """The standing entries that changed one line of the book, newest first."""
        return self._newest_first(self._changed_by.get((register, key), []), after)

    def mendings(self, after: int) -> Iterator[Entry]:
        """The entries that took out, put back or corrected another, newest first."""
        return self._newest_first(self._mendings, after)

    def book_before(self, number: int) -> Book:
        """It is folded forward, so it is the same as it was then, down to the order of its lines."""
        milestone = (number - 1) // _STRIDE
        for passed in range(len(self._milestones), milestone + 1):
            self._milestones.append(self._fold(passed - 1, until=passed * _STRIDE))
        return self._fold(milestone, until=number - 1)

    def _fold(self, milestone: int, until: int) -> Book:
        book = self._milestones[milestone].copy()
        for entry in self.entries[milestone * _STRIDE : until]:
            book.apply(entry)
        return book

    def everything(self) -> list[Entry]:
        """Entries and asides, in the order in which they were made."""
        return sorted((*self.entries, *self.asides), key=lambda entry: entry.number)
