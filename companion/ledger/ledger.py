"""A game's entries, only ever appended, and the book that they come to.

An entry's `ref` is its number. A landing that took no number has a ref below zero: −1 for the first of them.
"""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from itertools import takewhile

from companion.ledger.book import Book
from companion.ledger.call import BACK, FORWARD
from companion.ledger.entry import DEBTS, Change, Effects, Entry, Opening, cancelled, is_top_up, merged
from companion.ledger.timeline import Slot, Timeline

_STRIDE = 500


class Ledger:
    def __init__(self, opening: Opening, entries: Iterable[Entry] = ()) -> None:
        self.opening = opening
        self.book = Book.at(opening)
        self.entries: list[Entry] = []
        self.asides: list[Entry] = []
        # What was wrong with the saved game that this was read from.
        self.damage: list[str] = []
        self.timeline = Timeline(self.book)
        # Every ref, in the order in which they were made. Its index is a place in the timeline.
        self.refs: list[int] = []
        # For the screen's Undo and Redo: the refs of the steps that led here, and of those just taken back.
        self.done: list[int] = []
        self.taken_back: list[int] = []
        # The keys of the debts that mendings opened, each with the mending's own place.
        self.hand_backs: dict[str, int] = {}
        # What the bank has put into the pot for mendings, by unit.
        self.top_ups: Counter[str] = Counter()
        # By ref, each charge or settlement that a mending has worked out again, as it was at first.
        self.revised: dict[int, Effects] = {}
        self._places: dict[int, int] = {}
        self._mended: dict[int, Entry] = {}
        self._standing: list[int] = []
        self._undone: dict[int, None] = {}  # a stack from which any can be taken
        self._moved_by: dict[int, int] = {}
        self._last_stood: dict[int, int] = {}  # by place
        # The place of each mending and the earliest that it touched, unless a later one reached further.
        self._reaches: list[tuple[int, int]] = []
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
        return twin

    def __getitem__(self, ref: int) -> Entry:
        return self.entries[ref - 1] if ref > 0 else self.asides[-ref - 1]

    def __contains__(self, ref: int) -> bool:
        return ref in self._places

    # Appending

    def append(self, entry: Entry) -> None:
        if entry.instead and entry.toggles[0] not in self:
            # A damaged game has lost the landing that this corrects, so it stands by itself.
            entry = replace(entry, call=entry.call.meant, toggles=(), instead=None)
        (self.asides if entry.aside else self.entries).append(entry)
        ref = -len(self.asides) if entry.aside else entry.number
        self.book.apply(entry)
        self._places[ref] = len(self.refs)
        self.refs.append(ref)
        if entry.toggles:
            self._mend(entry)
        else:
            self.timeline.append(Slot(ref, entry))
        if entry.call.stands and ref > 0:
            self._standing.append(ref)
        self._step(entry, ref)

    def _mend(self, mending: Entry) -> None:
        # A damaged game may have lost the landing that is meant.
        flipped = [ref for ref in mending.toggles if ref in self]
        revised = [revision for revision in mending.revisions if revision.ref in self]
        leaving = [ref for ref in flipped if self.stands(ref)]
        coming = [ref for ref in flipped if ref not in leaving]
        slots = {self.place(ref): self.timeline[self.place(ref)] for ref in flipped}
        slots |= {self.place(r.ref): self.timeline[self.place(r.ref)] for r in revised}
        if mending.call.stands:
            self._correct(mending)
            coming.append(mending.number)
        for revision in revised:
            self.revised.setdefault(revision.ref, revision.before)
            self._mended[revision.ref] = self.mended(revision.ref).with_effects(revision.after)
        refs = {place: slot.ref for place, slot in slots.items() if slot and slot.ref not in leaving}
        refs |= {self.place(ref): ref for ref in coming}
        for place in slots:
            self.timeline.put(place, Slot(refs[place], self.mended(refs[place])) if place in refs else None)
        self._last_stood |= {self.place(ref): ref for ref in leaving}
        self._note_remainder(
            mending, [slot.entry for slot in slots.values() if slot], [*map(self.mended, refs.values())]
        )
        self._note_reach(min(slots, default=0))
        self._moved_by |= dict.fromkeys(flipped, mending.number)
        for ref in (ref for ref in flipped if ref > 0):
            if ref in leaving:
                del self._standing[bisect_left(self._standing, ref)]
            else:
                insort(self._standing, ref)
                self._undone.pop(ref, None)
        if mending.call.redoable:
            self._undone[mending.toggles[0]] = None

    def _correct(self, correction: Entry) -> None:
        old = self.mended(correction.toggles[0])
        # A correction saved without `instead` holds only the difference that it made.
        effects = correction.instead or Effects(
            correction.says,
            cancelled(t for t in (*old.transfers, *correction.transfers) if not is_top_up(t)),
            merged((*old.changes, *correction.changes)),
            correction.forgone,
        )
        self._places[correction.number] = self.place(correction.toggles[0])
        self._mended[correction.number] = replace(
            old.with_effects(effects), call=correction.call.meant, overrode=correction.overrode
        )

    def _note_remainder(self, mending: Entry, old: list[Entry], new: list[Entry]) -> None:
        """What a mending did besides putting the new in place of the old."""
        theirs = {change.key for entry in (*old, *new) for change in entry.changes_in(DEBTS)}
        own = [change for change in mending.changes_in(DEBTS) if change.key not in theirs]
        # A mending's debt that these entries settled may be open or called in by now: copy it from the book.
        shared = (
            Change(DEBTS, key, ..., self.book.debts.get(key)) for key in theirs if key in self.hand_backs
        )
        taken_out = (transfer for entry in old for transfer in entry.transfers)
        put_in = (transfer.inverse() for entry in new for transfer in entry.transfers)
        cash = cancelled((*mending.transfers, *taken_out, *put_in))
        self.timeline.append_remainder(Effects(transfers=cash, changes=(*own, *shared)))
        for change in own:
            self.hand_backs.setdefault(change.key, len(self.refs) - 1)
        for transfer in filter(is_top_up, mending.transfers):
            self.top_ups[transfer.unit] += transfer.amount

    def _note_reach(self, place: int) -> None:
        while self._reaches and self._reaches[-1][1] >= place:
            self._reaches.pop()
        self._reaches.append((len(self.refs) - 1, place))

    def _step(self, entry: Entry, ref: int) -> None:
        for way, source, target in (
            (BACK, self.done, self.taken_back),
            (FORWARD, self.taken_back, self.done),
        ):
            if entry.call.direction == way and source and self.flips(source[-1])[0] == entry.toggles[0]:
                target.append(source.pop())
                return
        self.done.append(ref)
        self.taken_back.clear()

    # What stands

    def place(self, ref: int) -> int:
        """A correction has the place of what it corrects."""
        return self._places[ref]

    def first(self, ref: int) -> int:
        """The entry that a correction goes back to. Any other is its own."""
        return self.refs[self.place(ref)]

    def latest(self, ref: int) -> int:
        """The entry or correction that stands in this one's place, or else the last that did."""
        slot = self.timeline[place := self.place(ref)]
        return slot.ref if slot else self._last_stood.get(place, ref)

    def mended(self, ref: int) -> Entry:
        """An entry as it reads in its own place, whether or not it stands."""
        return self._mended.get(ref) or self[ref]

    def stands(self, ref: int) -> bool:
        slot = self.timeline[self._places[ref]] if ref in self._places else None
        return slot is not None and slot.ref == ref

    def standing(self, after: int = 0) -> Iterator[Entry]:
        """The numbered entries that still stand, newest first, as they were recorded."""
        return (self[number] for number in takewhile(lambda n: n > after, reversed(self._standing)))

    def flips(self, ref: int) -> tuple[int, ...]:
        """All that a step made stand, or stop standing."""
        return (ref, *self[ref].toggles) if self[ref].call.stands else self[ref].toggles

    @property
    def newest_undone(self) -> int | None:
        return next(reversed(self._undone), None)

    def last_moved_by(self, ref: int) -> int:
        """The entry that last took this one out or put it back, or else itself."""
        return self._moved_by.get(ref, ref)

    def is_mended_since(self, place: int) -> bool:
        """Whether a mending made after this place has touched one before it."""
        later = bisect_right(self._reaches, place, key=lambda reach: reach[0])
        return later < len(self._reaches) and self._reaches[later][1] < place

    # As it was recorded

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
        return [self[ref] for ref in self.refs]
