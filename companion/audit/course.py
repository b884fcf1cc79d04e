"""What has become of each entry. A correction counts in the place of the entry that it corrects."""

from math import inf

from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger


class Course:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._corrections: dict[int, Entry] = {}
        self._mendings: dict[int, list[Entry]] = {}
        self._late: set[int] = set()
        places: dict[int, int] = {}
        for mending in (entry for entry in ledger.entries if entry.toggles):
            mended = mending.toggles[0]
            place = places[mending.number] = places.get(mended, mended)
            self._mendings.setdefault(place, []).append(mending)
            if mending.call.late or mended in self._late:
                self._late.add(mending.number)
            if ledger.stands(mending.number):
                self._corrections[place] = mending

    def now(self, entry: Entry) -> Entry | None:
        """What stands in its place: itself, a correction or nothing. A mending has no place of its own."""
        if not entry.toggles and self._ledger.stands(entry.number):
            return entry
        return self._corrections.get(entry.number)

    def mendings(self, entry: Entry) -> list[Entry]:
        return self._mendings.get(entry.number, [])

    def stood_until(self, entry: Entry) -> float:
        """The entry that took it back for good."""
        mendings = self.mendings(entry)
        return mendings[-1].number if mendings and not self.now(entry) else inf

    def is_late(self, entry: Entry) -> bool:
        """Whether it was marked so, when it was made or by a correction."""
        correction = self._corrections.get(entry.number)
        return entry.call.late or (correction is not None and correction.number in self._late)
