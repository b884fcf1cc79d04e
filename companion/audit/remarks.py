"""What the table chose to do, and an auditor would want to know. None of it is a fault."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from companion.calls.common import HasCash, Lands, Mend, PotHas, TillHas
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.rules.game import Game
from companion.rules.gifts import doomed_gifts
from companion.rules.mending.charges import as_it_should_be, as_since_mended
from companion.work import Work


class Heading(StrEnum):
    """The names are the keys in JSON."""

    LEFT = "Charges that a mending left as they were"
    GIFTS = "Gifts by a debtor who could not pay"
    OVERRIDES = "Overrides"
    STATEMENTS = "Stated, not played"
    FORGONE = "Rents waived or forgone"
    AGREED = "Agreed amounts"
    CORRECTIONS = "Corrections"
    UNDONE = "Undone and redone"
    DEBTS = "Open debts"


@dataclass(frozen=True)
class Remark:
    number: int  # of its entry, or the one before an aside
    says: str
    ref: int = 0  # where it is about a charge or a move

    @property
    def place(self) -> str:
        return f"{'After entry' if self.ref < 0 else 'Entry'} {self.number:,}"


def is_statement(call: Call) -> bool:
    """`has`, in any of its forms."""
    of_deeds = call.bookkeeping and call.states and not isinstance(call, Mend)
    return of_deeds or isinstance(call, HasCash | PotHas | TillHas)


def remarking(game: Game, ledger: Ledger) -> Work[dict[Heading, list[Remark]]]:
    """By heading, leaving out those with nothing under them."""
    remarks: dict[Heading, list[Remark]] = {heading: [] for heading in Heading}
    book = Book.at(ledger.opening)
    for place, ref in enumerate(ledger.refs):
        recorded, slot = ledger[ref], ledger.timeline[place]
        if recorded.toggles and (not recorded.call.stands or ledger.stands(ref)):
            heading = Heading.UNDONE if recorded.call.direction else Heading.CORRECTIONS
            remarks[heading].append(Remark(ref, recorded.says))
        if slot:
            entry = slot.entry
            found = [*_remarks_on(book, entry, is_corrected=slot.ref != ref)]
            found += [(Heading.GIFTS, f"{entry.says}. {loss}") for loss in doomed_gifts(game, book, entry)]
            if ledger.is_mended_since(place) and (right := as_it_should_be(game, ledger, slot.ref, book)):
                found.append((Heading.LEFT, f"{entry.says}. {as_since_mended(right)}"))
            for heading, says in found:
                remarks[heading].append(Remark(entry.number, says, ref))
        book.apply(ledger.timeline.effects(place))
        yield
    remarks[Heading.DEBTS] = list(_debts(ledger.book))
    return {heading: found for heading, found in remarks.items() if found}


def _remarks_on(book: Book, entry: Entry, is_corrected: bool) -> Iterator[tuple[Heading, str]]:
    call = entry.call
    if entry.overrode:
        yield Heading.OVERRIDES, f"{entry.says}. Set aside: {' '.join(entry.overrode)}"
    if is_statement(call):
        yield (
            Heading.STATEMENTS,
            entry.says + (f", which moved {book.total(entry.transfers)}" if entry.transfers else ""),
        )
    if entry.forgone:
        due = any(rent.amount for rent in entry.forgone)
        yield Heading.FORGONE, entry.says + (f" ({book.total(entry.forgone)} forgone)" if due else "")
    elif isinstance(call, Lands) and call.paying and not entry.aside:
        yield Heading.AGREED, entry.says
    if call.late and not is_statement(call) and not is_corrected:
        yield Heading.CORRECTIONS, f"Entered late: {entry.says}"


def _debts(book: Book) -> Iterator[Remark]:
    for key, debt in book.debts.items():
        owes = f"{book.name(debt.payer)} owes {book.name(debt.payee)} {book.show(debt.amount, debt.unit)}"
        yield Remark(int(key.partition(".")[0]), owes + (f" for {debt.square}" if debt.square else ""))
