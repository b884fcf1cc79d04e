"""What has become of each entry. A correction counts in the place of the entry that it corrects."""

from math import inf

from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger


class Course:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._mendings: dict[int, list[Entry]] = {}
        self._late: set[int] = set()
        for mending in (entry for entry in ledger.entries if entry.toggles):
            mended = mending.toggles[0]
            self._mendings.setdefault(ledger.first(mended), []).append(mending)
            if mending.call.late or mended in self._late:
                self._late.add(mending.number)

    def now(self, entry: Entry) -> Entry | None:
        """What stands in its place: itself, a correction or nothing. A mending has no place of its own."""
        slot = None if entry.toggles else self._ledger.timeline[self._ledger.place(entry.number)]
        return self._ledger[slot.ref] if slot else None

    def mendings(self, entry: Entry) -> list[Entry]:
        return self._mendings.get(entry.number, [])

    def stood_until(self, entry: Entry) -> float:
        """The entry that took it back for good."""
        mendings = self.mendings(entry)
        return mendings[-1].number if mendings and not self.now(entry) else inf

    def is_late(self, entry: Entry) -> bool:
        """Whether it was marked so, when it was made or by a correction."""
        now = self.now(entry)
        return entry.call.late or (now is not None and now.number in self._late)
