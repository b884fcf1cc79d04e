"""The deeds that players give back as they leave, which wait for an auction."""

from itertools import islice

from companion.calls.unsold import BankKeeps
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, OUT, Entry
from companion.ledger.ledger import Ledger
from companion.rules.checks import unowned
from companion.rules.part import Part, rule
from companion.rules.renames import Renames
from companion.text.phrases import listed


class Unsold(Part):
    @rule
    def on_bank_keeps(self, draft: Draft, call: BankKeeps) -> str:
        return f"The bank keeps {listed(unowned(draft, name).name for name in call.deeds)}, still for sale"


def awaiting_auction(ledger: Ledger) -> list[str]:
    """Those that nobody has had since, and that the bank has not kept. The first leaver's come first."""
    book = ledger.book

    def now(name: str, entry: Entry) -> str:
        return name if name in book.squares else Renames(ledger).now(name, entry)

    timeline = ledger.timeline
    leavings = (entry for player in book.out for entry in islice(timeline.changed(OUT, player), 1))
    returned = {
        name: place
        for left in sorted(leavings, key=lambda entry: entry.number)
        for place in [ledger.place(left.number)]
        for change in left.changes_in(DEEDS)
        if (name := now(change.key, left)) in book.squares and name not in book.deeds
        if not any(timeline.changed(DEEDS, name, after=place))
    }
    for entry in timeline.oldest_first(after=min(returned.values())) if returned else ():
        for name in (
            (now(kept, entry) for kept in entry.call.deeds) if isinstance(entry.call, BankKeeps) else ()
        ):
            if name in returned and returned[name] < ledger.place(entry.number):
                del returned[name]
    return list(returned)
