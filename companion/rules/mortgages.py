"""Mortgages, and what they and buildings mean for a deed that changes hands."""

from collections.abc import Iterable, Sequence

from companion.board.squares import Square
from companion.calls.common import Lifts, Mortgages
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer, total
from companion.ledger.money import BANK, percent
from companion.refusal import Refusal
from companion.rules.building import refusals
from companion.rules.building.part import refund, take_down
from companion.rules.game import owned
from companion.rules.leaving import Leaving
from companion.rules.paying import charge, invest, spend
from companion.rules.trading import Trading
from companion.text.phrases import listed


def interest(deed: Square) -> int:
    return percent(deed["mortgage"], 10)


def lifting_cost(deed: Square) -> int:
    return deed["mortgage"] + interest(deed)


def interest_due(book: Book, deeds: Iterable[Square]) -> list[Transfer]:
    """What the new owners of mortgaged deeds pay at once."""
    return [
        Transfer(book.deeds[deed.name].owner, BANK, interest(deed), deed.unit, "interest", deed.name)
        for deed in deeds
        if book.is_mortgaged(deed)
    ]


class Mortgaging(Trading, Leaving):
    def on_mortgages(self, draft: Draft, call: Mortgages) -> str:
        deeds = _turn_over(draft, call, mortgaged=True)
        loans = [Transfer(BANK, call.player, d["mortgage"], d.unit, "mortgage", d.name) for d in deeds]
        draft.move(*loans)
        return f"{draft.name(call.player)} mortgages {listed(call.deeds)} for {total(loans)}"

    def on_lifts(self, draft: Draft, call: Lifts) -> str:
        deeds = _turn_over(draft, call, mortgaged=False)
        bills = [Transfer(call.player, BANK, lifting_cost(d), d.unit, "lifting", d.name) for d in deeds]
        invest(draft, *bills)
        return f"{draft.name(call.player)} lifts the mortgage on {listed(call.deeds)} for {total(bills)}"

    def check_parting(self, draft: Draft, deed: Square) -> None:
        if any(map(draft.book.level, group := draft.book.board.group(deed))):
            draft.forbid(refusals.parting(group, draft.book))

    def close_trade(self, draft: Draft, deeds: Sequence[Square], lifts: Sequence[Lifts]) -> list[str]:
        # Lifting comes first, so that a deed lifted in the same breath costs its 10% once.
        said = [self.on_lifts(draft, lift) for lift in lifts]
        fees = interest_due(draft.book, deeds)
        for fee in fees:
            spend(draft, fee)
        for payer in dict.fromkeys(fee.payer for fee in fees):
            said.append(
                f"{draft.name(payer)} pays {total(fee for fee in fees if fee.payer == payer)} interest"
            )
        return said

    def raisable(self, book: Book, player: str) -> dict[str, int]:
        most = {unit: book.known_cash(player, unit) for unit in self.units}
        for deed in book.deeds_of(player):
            most[deed.unit] += book.level(deed) * refund(deed)
            if not book.is_mortgaged(deed):
                most[deed.unit] += deed["mortgage"]
        return most

    def sell_up(self, draft: Draft, player: str) -> None:
        take_down(draft, draft.book.deeds_of(player), 0)

    def hand_over(self, draft: Draft, player: str, heir: str) -> None:
        deeds = draft.book.deeds_of(player)
        super().hand_over(draft, player, heir)
        fees = interest_due(draft.book, deeds)
        for unit in self.units:
            charge(draft, *(fee for fee in fees if fee.unit == unit))


def _turn_over(draft: Draft, call: Mortgages | Lifts, mortgaged: bool) -> list[Square]:
    deeds = [owned(draft, call.player, name) for name in call.deeds]
    for deed in deeds:
        if draft.book.is_mortgaged(deed) == mortgaged:
            raise Refusal(f"{deed.name} is {'mortgaged already' if mortgaged else 'not mortgaged'}.")
        draft.alter(deed, mortgaged=mortgaged)
    return deeds
