"""Mortgages, and what they mean for a deed that changes hands."""

from collections.abc import Iterable, Sequence

from companion.board.squares import Square
from companion.calls.common import Lifts, Mortgages
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Transfer
from companion.ledger.money import BANK, percent
from companion.refusal import Refusal
from companion.rules.checks import owned
from companion.rules.hooks import InLeaving, InTrades
from companion.rules.part import rule
from companion.rules.paying import charge, invest, spend
from companion.text.phrases import listed


def interest(deed: Square) -> int:
    return percent(deed.mortgage, 10)


def lifting_cost(deed: Square) -> int:
    return deed.mortgage + interest(deed)


def interest_due(book: Book, deeds: Iterable[Square]) -> list[Transfer]:
    """What the new owners of mortgaged deeds pay at once."""
    return [
        Transfer(book.deeds[deed.name].owner, BANK, interest(deed), deed.unit, "interest", deed.name)
        for deed in deeds
        if book.is_mortgaged(deed)
    ]


class Mortgaging(InTrades, InLeaving):
    registers = (DEEDS,)

    @rule
    def on_mortgages(self, draft: Draft, call: Mortgages) -> str:
        deeds = _turn_over(draft, call, mortgaged=True)
        loans = [Transfer(BANK, call.player, d.mortgage, d.unit, "mortgage", d.name) for d in deeds]
        draft.move(*loans)
        return f"{draft.name(call.player)} mortgages {listed(call.deeds)} for {draft.total(loans)}"

    @rule
    def on_lifts(self, draft: Draft, call: Lifts) -> str:
        deeds = _turn_over(draft, call, mortgaged=False)
        bills = [Transfer(call.player, BANK, lifting_cost(d), d.unit, "lifting", d.name) for d in deeds]
        invest(draft, *bills)
        return (
            f"{draft.name(call.player)} lifts the mortgage on {listed(call.deeds)} for {draft.total(bills)}"
        )

    def close_trade(self, draft: Draft, deeds: Sequence[Square], lifts: Sequence[Lifts]) -> list[str]:
        # Lifting comes first, so that a deed lifted in the same breath costs its 10% once.
        said = [self.on_lifts(draft, lift) for lift in lifts]
        fees = interest_due(draft.book, deeds)
        for fee in fees:
            spend(draft, fee)
        for payer in dict.fromkeys(fee.payer for fee in fees):
            said.append(
                f"{draft.name(payer)} pays {draft.total(fee for fee in fees if fee.payer == payer)} interest"
            )
        return said

    def raisable(self, book: Book, deed: Square) -> int:
        return 0 if book.is_mortgaged(deed) else deed.mortgage

    def handed_over(self, draft: Draft, player: str, heir: str, deeds: Sequence[Square]) -> None:
        fees = interest_due(draft.book, deeds)
        for unit in draft.book.units:
            charge(draft, *(fee for fee in fees if fee.unit == unit))


def _turn_over(draft: Draft, call: Mortgages | Lifts, mortgaged: bool) -> list[Square]:
    deeds = [owned(draft, call.player, name) for name in call.deeds]
    for deed in deeds:
        if draft.book.is_mortgaged(deed) == mortgaged:
            raise Refusal(f"{deed.name} is {'mortgaged already' if mortgaged else 'not mortgaged'}.")
        draft.alter(deed, mortgaged=mortgaged)
    return deeds
