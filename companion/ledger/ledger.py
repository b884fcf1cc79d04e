"""A game's entries, only ever appended, and the book that they come to."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator

from companion.ledger.book import Book
from companion.ledger.entry import Entry, Opening


class Ledger:
    def __init__(self, opening: Opening, entries: Iterable[Entry] = ()) -> None:
        self.opening = opening
        self.book = Book.at(opening)
        self.entries: list[Entry] = []
        self.asides: list[Entry] = []
        # What was wrong with the saved game that this was read from.
        self.damage: list[str] = []
        self._standing: list[int] = []
        self._undone: list[int] = []
        self._put_back_by: dict[int, int] = {}
        self._taken_out_by: dict[int, int] = {}
        self._changed_by: dict[tuple[str, str], list[int]] = {}
        self._earlier: tuple[int, Book] | None = None
        for entry in entries:
            self.append(entry)

    def __getitem__(self, number: int) -> Entry:
        return self.entries[number - 1]

    def append(self, entry: Entry) -> None:
        if entry.aside:
            self.asides.append(entry)
            return
        self.entries.append(entry)
        self.book.apply(entry)
        if entry.call.stands:
            self._standing.append(entry.number)
            for change in entry.changes:
                self._changed_by.setdefault((change.register, change.key), []).append(entry.number)
        if entry.toggles:
            self._toggle(entry)

    def _toggle(self, entry: Entry) -> None:
        target = entry.toggles[0]
        for number in entry.toggles:
            if self.stands(number):
                del self._standing[bisect_left(self._standing, number)]
                self._taken_out_by[number] = entry.number if number == target else target
            else:
                insort(self._standing, number)
        if self.stands(target):
            self._put_back_by[target] = entry.number
            if target in self._undone:
                self._undone.remove(target)
        elif entry.call.redoable:
            self._undone.append(target)

    def stands(self, number: int) -> bool:
        index = bisect_left(self._standing, number)
        return self._standing[index : index + 1] == [number]

    def standing(self, after: int = 0) -> Iterator[Entry]:
        """The entries that still stand, newest first."""
        for number in reversed(self._standing):
            if number <= after:
                return
            yield self[number]

    @property
    def newest_undone(self) -> Entry | None:
        return self[self._undone[-1]] if self._undone else None

    def last_moved_by(self, number: int) -> Entry:
        """The entry whose inverse takes this one out, or puts it back: itself, or its latest mending."""
        return self[(self._put_back_by if self.stands(number) else self._taken_out_by).get(number, number)]

    def changed(self, register: str, key: str) -> Iterator[Entry]:
        """The standing entries that changed one line of the book, newest first."""
        return (self[n] for n in reversed(self._changed_by.get((register, key), ())) if self.stands(n))

    def book_before(self, number: int) -> Book:
        # A correction is tried for every player at once, each time on the same old book.
        if self._earlier is None or self._earlier[0] != number:
            book = self.book.copy()
            for entry in reversed(self.entries[number - 1 :]):
                book.unapply(entry)
            self._earlier = number, book
        return self._earlier[1]

    def everything(self) -> list[Entry]:
        """Entries and asides, in the order in which they were made."""
        return sorted((*self.entries, *self.asides), key=lambda entry: entry.number)
