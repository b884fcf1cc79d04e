"""The deeds that players give back as they leave, which wait for an auction."""

from companion.calls.unsold import BankKeeps
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.ledger.phrases import listed
from companion.rules.game import Game, unowned
from companion.rules.past import happened
from companion.rules.renames import Renames


class Unsold(Game):
    def on_bank_keeps(self, draft: Draft, call: BankKeeps) -> str:
        return f"The bank keeps {listed(unowned(draft, name).name for name in call.deeds)}, still for sale"


def awaiting_auction(ledger: Ledger) -> list[str]:
    """Those that nobody has had since, and that the bank has not kept. The first leaver's come first."""
    book = ledger.book

    def now(name: str, entry: Entry) -> str:
        return name if name in book.squares else Renames(ledger).now(name, entry)

    returned = {
        name: left.number
        for player in sorted(book.out, key=book.out.__getitem__)
        if (left := next(ledger.changed("out", player), None))
        for change in left.changes_in("deeds")
        if (name := now(change.key, left)) in book.squares and name not in book.deeds
        if not any(ledger.changed("deeds", name, after=left.number))
    }
    for entry, call in happened(ledger, (BankKeeps,), after=min(returned.values())) if returned else ():
        for name in (now(place, entry) for place in call.places):
            if name in returned and returned[name] < entry.number:
                del returned[name]
    return list(returned)
