"""Bankruptcy and resigning."""

from abc import abstractmethod

from companion.calls.common import Bankrupt, Resigns
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.ledger.money import BANK, JAIL_CARD, show_all
from companion.ledger.phrases import listed
from companion.ledger.refusal import Refusal
from companion.rules.game import Game
from companion.rules.paying import redirect


class Leaving(Game):
    @abstractmethod
    def raisable(self, book: Book, player: str) -> dict[str, int]:
        """The most cash that the player could have, with everything sold and mortgaged."""

    def can_survive(self, book: Book, player: str) -> bool:
        most = self.raisable(book, player)
        return all(most[unit] >= amount for unit, amount in book.owes(player).items())

    def check_bankrupt(self, draft: Draft, player: str) -> None:
        name, owed = draft.name(player), draft.book.owes(player)
        if not owed:
            draft.forbid(f"{name} owes nothing, so is not bankrupt. {name} may resign instead.")
        elif self.can_survive(draft.book, player):
            most = {unit: self.raisable(draft.book, player)[unit] for unit in owed}
            cash = {unit: draft.book.balance(player, unit) for unit in owed}
            draft.forbid(
                f"{name} is not bankrupt: {name} owes {show_all(owed)} and can raise {show_all(most)} in all,"
                f" counting {show_all(cash)} in cash."
            )

    def on_bankrupt(self, draft: Draft, call: Bankrupt) -> str:
        book, player = draft.book, call.player
        if book.holds_the_cash:
            self.check_bankrupt(draft, player)
        seats = [*book.names]
        debts = sorted(
            book.debts_of(player).values(),
            key=lambda d: seats.index(d.payee) if d.payee in seats else len(seats),
        )
        creditors = list(dict.fromkeys(debt.payee if debt.payee in seats else BANK for debt in debts)) or [
            BANK
        ]
        if creditors != [BANK]:
            self.sell_up(draft, player)
        for debt in debts if len(creditors) > 1 else ():
            paid = min(debt.amount, max(book.balance(player, debt.unit), 0))
            draft.move(Transfer(player, debt.payee, paid, debt.unit, "bankruptcy"))
        self.leave(draft, player, creditors[0], heir=creditors[0] if len(creditors) == 1 else BANK)
        return f"{draft.name(player)} is bankrupt to {listed(map(draft.name, creditors))}"

    def on_resigns(self, draft: Draft, call: Resigns) -> str:
        self.leave(draft, call.player, BANK, BANK)
        return f"{draft.name(call.player)} resigns"

    def sell_up(self, draft: Draft, player: str) -> None:
        """Turn into cash whatever does not pass to a creditor as it is."""

    def leave(self, draft: Draft, player: str, payee: str, heir: str) -> None:
        """The cash that is left goes to `payee`, and everything else to `heir`."""
        book = draft.book
        put_out(draft, player)
        for key in book.debts_of(player):
            draft.put("debts", key, None)
        redirect(draft, player, heir)
        for (account, unit), cash in list(book.cash.items()):
            if account == player:
                # On paper the book may show less than nothing. That is the bank's to swallow.
                taker = heir if unit == JAIL_CARD else payee
                ends = (player, taker) if cash > 0 else (BANK, player)
                draft.post(Transfer(*ends, abs(cash), unit, "bankruptcy"))
        self.hand_over(draft, player, heir)

    def hand_over(self, draft: Draft, player: str, heir: str) -> None:
        for deed in draft.book.deeds_of(player):
            if heir == BANK:
                draft.put("deeds", deed.name, None)
            else:
                draft.alter(deed, owner=heir)


def put_out(draft: Draft, player: str) -> None:
    if draft.book.players == [player]:
        raise Refusal(f"{draft.name(player)} is the last one left, and has won.")
    draft.put("out", player, draft.number)
    draft.put("jail", player, None)
