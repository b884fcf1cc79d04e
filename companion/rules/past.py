"""What happened at the table, once every mending is counted."""

from collections.abc import Iterator

from companion.calls.common import Correct
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger


def happened(
    ledger: Ledger, kinds: tuple[type[Call], ...] = (Call,), after: int = 0
) -> Iterator[tuple[Entry, Call]]:
    """Calls of some kinds, oldest first. A corrected one keeps the place and time of its first entry."""
    corrected = {
        entry.call.number: entry.call.instead
        for entry in ledger.mendings(after)
        if isinstance(entry.call, Correct) and ledger.stands(entry.number)
    }
    for entry in ledger.entries[after:]:
        call = corrected.get(entry.number, entry.call)
        if isinstance(call, kinds) and (
            entry.number in corrected or (not entry.toggles and ledger.stands(entry.number))
        ):
            yield entry, call
