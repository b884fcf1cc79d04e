"""The largest rents of a game."""

from bisect import insort
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.calls.common import Lands
from companion.ledger.entry import DEBTS, Entry
from companion.ledger.ledger import Ledger
from companion.rules.rent import RENT, SHARED_RENT


def rent_charged(entry: Entry) -> Counter[str]:
    """What a landing charged, whether or not it could be paid. Settling it later is no new rent."""
    charged: Counter[str] = Counter()
    if not (isinstance(entry.call, Lands) or any(isinstance(step, Lands) for step in entry.call.inner)):
        return charged
    settled = [change.before for change in entry.changes_in(DEBTS) if not change.after]
    for bill in (*entry.transfers, *entry.new_debts):
        if bill.kind in (RENT, SHARED_RENT) and bill not in settled:
            charged[bill.unit] += bill.amount
    return charged


class Rank(NamedTuple):
    place: int  # from 1. Of equal rents, the earlier is the higher
    among: int  # about how many rents there have been


class _Index:
    """All rents by size, void and corrected ones too, so that a receipt need not read the whole game."""

    def __init__(self) -> None:
        self.read = 0
        self.rents: dict[str, list[tuple[int, int]]] = {}  # by unit: the amount, and the ref, negated

    def catch_up(self, ledger: Ledger) -> None:
        for new in ledger.refs[self.read :]:
            for ref in (new, *(revision.ref for revision in ledger[new].revisions if revision.ref in ledger)):
                for unit, amount in rent_charged(ledger.mended(ref)).items():
                    insort(self.rents.setdefault(unit, []), (amount, -ref))
        self.read = len(ledger.refs)


_INDEXES: WeakKeyDictionary[Ledger, _Index] = WeakKeyDictionary()


def rank_of_rent(ledger: Ledger, ref: int, most: int) -> Rank | None:
    """Where an entry's rent comes among those that stand, if it is one of the `most` largest."""
    charged = rent_charged(ledger.mended(ref))
    if len(charged) != 1:
        return None
    [unit] = charged
    index = _INDEXES.setdefault(ledger, _Index())
    index.catch_up(ledger)

    def largest() -> Iterator[int]:
        seen = set()
        for amount, negated in reversed(index.rents[unit]):
            is_live = (other := -negated) not in seen and ledger.stands(other)
            if is_live and rent_charged(ledger.mended(other))[unit] == amount:
                seen.add(other)
                yield other

    places = zip(range(1, most + 1), largest(), strict=False)
    return next((Rank(place, len(index.rents[unit])) for place, other in places if other == ref), None)
