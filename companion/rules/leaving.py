"""Bankruptcy and resigning."""

from dataclasses import replace

from companion.calls.common import Bankrupt, Resigns
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEBTS, DEEDS, JAIL, OUT, Transfer
from companion.ledger.money import BANK, JAIL_CARD, POT
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.hooks import InLeaving
from companion.rules.part import Part, rule
from companion.rules.paying import redirect, shared, shares_of
from companion.text.phrases import listed


class Leaving(Part):
    registers = (OUT, DEEDS, DEBTS, JAIL)

    def raisable(self, book: Book, player: str) -> dict[str, int]:
        """The most cash that the player could have, with everything sold and mortgaged."""
        most = {unit: book.known_cash(player, unit) for unit in book.units}
        for deed in book.deeds_of(player):
            most[deed.unit] += sum(part.raisable(book, deed) for part in self.game.each(InLeaving))
        return most

    def can_survive(self, book: Book, player: str) -> bool:
        most = self.raisable(book, player)
        return all(most[unit] >= amount for unit, amount in book.owes(player).items())

    def check_bankrupt(self, draft: Draft, player: str) -> None:
        name, owed = draft.name(player), draft.book.owes(player)
        if not owed:
            draft.forbid(f"{name} owes nothing, so is not bankrupt. {name} may resign instead.")
        elif self.can_survive(draft.book, player):
            most = {unit: self.raisable(draft.book, player)[unit] for unit in owed}
            cash = {unit: draft.book.known_cash(player, unit) for unit in owed}
            draft.forbid(
                f"{name} is not bankrupt: {name} owes {draft.book.show_all(owed)}"
                f" and can raise {draft.book.show_all(most)} in all,"
                f" counting {draft.book.show_all(cash)} in cash."
            )

    @rule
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
        for part in self.game.each(InLeaving) if creditors != [BANK] else ():
            part.sell_up(draft, player)
        shares = self._pay_out(draft, debts, is_split=len(creditors) > 1)
        self.leave(draft, player, creditors[0], heir=creditors[0] if len(creditors) == 1 else BANK)
        named = dict.fromkeys(debt.payee for debt in debts) or creditors
        return f"{draft.name(player)} is bankrupt to {listed(map(draft.name, named))}{shared(draft, shares)}"

    @rule
    def on_resigns(self, draft: Draft, call: Resigns) -> str:
        self._pay_out(draft, [d for d in draft.book.debts_of(call.player).values() if d.payee == POT])
        self.leave(draft, call.player, BANK, BANK)
        return f"{draft.name(call.player)} resigns"

    def _pay_out(self, draft: Draft, debts: list[Transfer], is_split: bool = False) -> list[Transfer]:
        """Pay debts while the cash lasts, and return the shares taken from them.

        A sole creditor gets all that is left in any case, so then only the pot and the shares are paid here.
        """
        taken = []
        cash = {debt.unit: max(draft.book.balance(debt.payer, debt.unit), 0) for debt in debts}
        for debt in debts if is_split else sorted(debts, key=lambda debt: debt.payee != POT):
            paid = min(debt.amount, cash[debt.unit])
            cash[debt.unit] -= paid
            shares = shares_of(self.game, draft.book, replace(debt, amount=paid))
            rest = replace(debt, amount=paid - sum(share.amount for share in shares))
            for part in [*shares, *when(is_split or debt.payee == POT, rest)]:
                draft.move(Transfer(part.payer, part.payee, part.amount, part.unit, "bankruptcy"))
            taken += shares
        return taken

    def leave(self, draft: Draft, player: str, payee: str, heir: str) -> None:
        """The cash that is left goes to `payee`, and everything else to `heir`."""
        book = draft.book
        put_out(draft, player)
        for key in book.debts_of(player):
            draft.put(DEBTS, key, None)
        redirect(draft, player, heir)
        for (account, unit), cash in list(book.cash.items()):
            if account == player:
                # On paper the book may show less than nothing. That is the bank's to swallow.
                taker = heir if unit == JAIL_CARD else payee
                ends = (player, taker) if cash > 0 else (BANK, player)
                draft.post(Transfer(*ends, abs(cash), unit, "bankruptcy"))
        self.hand_over(draft, player, heir)

    def hand_over(self, draft: Draft, player: str, heir: str) -> None:
        for deed in (deeds := draft.book.deeds_of(player)):
            if heir == BANK:
                draft.put(DEEDS, deed.name, None)
            else:
                draft.alter(deed, owner=heir)
        for part in self.game.each(InLeaving):
            part.handed_over(draft, player, heir, deeds)


def put_out(draft: Draft, player: str) -> None:
    if draft.book.players == [player]:
        raise Refusal(f"{draft.name(player)} is the last one left, and has won.")
    draft.put(OUT, player, draft.number)
    draft.put(JAIL, player, None)
