"""Payments. A bill that cash does not cover stays open as a debt; a purchase is refused."""

from dataclasses import replace
from enum import StrEnum, auto

from companion.calls.common import Collects, Pays, Settles
from companion.calls.values import EACH
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEBTS, Transfer
from companion.ledger.money import BANK, POT
from companion.refusal import Refusal, ShortOfCash
from companion.rules.checks import priced
from companion.rules.hooks import InRents
from companion.rules.option import MONEY, Amount
from companion.rules.part import Part, Rules, rule
from companion.text.phrases import listed, sentence

STARTING_CASH = Amount("starting-cash", "Starting cash", "1500")


class Outcome(StrEnum):
    """What became of a bill. It is also the verb that says so."""

    PAYS = auto()
    OWES = auto()


class Paying(Part):
    options = (MONEY, STARTING_CASH)
    registers = (DEBTS,)

    def stake(self, book: Book) -> int:
        return STARTING_CASH.of(book)

    @rule
    def on_pays(self, draft: Draft, call: Pays) -> str:
        amount, unit = priced(draft, call.amount)
        payees = [
            self.game.levies_go_to(draft.book) if p == POT else p
            for p in self.others(draft, call.player, call.others)
        ]
        verb = charge(draft, *(Transfer(call.player, payee, amount, unit, "payment") for payee in payees))
        return (
            f"{draft.name(call.player)} {verb} {_names(draft, payees)}"
            f" {draft.show(amount, unit)}{_each(payees)}"
        )

    @rule
    def on_collects(self, draft: Draft, call: Collects) -> str:
        amount, unit = priced(draft, call.amount)
        payers = self.others(draft, call.player, call.others or (BANK,))
        owing = []
        for payer in payers:
            payment = Transfer(payer, call.player, amount, unit, "payment")
            if payer == BANK:
                draft.move(payment)
            elif payer == POT:
                spend(draft, payment)
            elif charge(draft, payment) is Outcome.OWES:
                owing.append(payer)
        says = (
            f"{draft.name(call.player)} collects {draft.show(amount, unit)}{_each(payers)} from"
            f" {_names(draft, payers)}"
        )
        return says + (f"; {_names(draft, owing)} cannot pay yet" if owing else "")

    def others(self, draft: Draft, player: str, named: tuple[str, ...]) -> list[str]:
        if player in named:
            raise Refusal(f"{draft.name(player)} would be paying {draft.name(player)}. Name somebody else.")
        rest = [other for other in draft.book.players if other != player]
        return list(dict.fromkeys(other for name in named for other in (rest if name == EACH else [name])))

    @rule
    def on_settles(self, draft: Draft, call: Settles) -> str:
        debts, owed = draft.book.debts_of(call.player), draft.book.owes(call.player)
        if not debts:
            raise Refusal(f"{draft.name(call.player)} owes nothing.")
        for unit, amount in owed.items():
            afford(draft, call.player, amount, unit)
        for key, debt in debts.items():
            draft.put(DEBTS, key, None)
            draft.move(*repayment(self.game, draft.book, debt))
        creditors = list(dict.fromkeys(debt.payee for debt in debts.values()))
        shares = [t for debt in debts.values() for t in shares_of(self.game, draft.book, debt)]
        return (
            f"{draft.name(call.player)} settles {draft.book.show_all(owed)} with {_names(draft, creditors)}"
            f"{shared(draft, shares)}"
        )


def repayment(game: Rules, book: Book, debt: Transfer) -> list[Transfer]:
    """What moves when a debt is paid."""
    if debt.is_refund:
        return [Transfer(debt.payee, debt.payer, -debt.amount, debt.unit, debt.kind, debt.square)]
    return next(filter(None, (part.repayment(book, debt) for part in game.each(InRents))), [debt])


def shares_of(game: Rules, book: Book, bill: Transfer) -> list[Transfer]:
    """The parts of a bill that go to others than its payee."""
    return [share for share in repayment(game, book, bill)[1:] if share.amount]


def charge(draft: Draft, *bills: Transfer) -> Outcome:
    """Pay one player's bills, or leave them all open."""
    due = [bill for bill in bills if bill.amount and bill.payer != bill.payee]
    if not must_wait(draft, due):
        draft.move(*due)
        return Outcome.PAYS
    for bill in due:
        draft.add(DEBTS, bill)
    return Outcome.OWES


def must_wait(draft: Draft, due: list[Transfer]) -> bool:
    """Whether one player's bills stay open."""
    if not due:
        return False
    is_short = sum(bill.amount for bill in due) > draft.book.balance(due[0].payer, due[0].unit)
    return draft.call.unpaid or (is_short and draft.book.holds_the_cash)


def afford(draft: Draft, payer: str, amount: int, unit: str) -> None:
    cash = draft.book.balance(payer, unit)
    if draft.book.holds_the_cash and cash < amount and not draft.is_on_credit:
        missing = draft.show(amount - cash, unit)
        who = draft.name(payer) if payer in draft.book.names else sentence(draft.name(payer))
        raise ShortOfCash(
            f"{who} has {draft.show(cash, unit)} and needs {draft.show(amount, unit)}: {missing} short.",
            missing,
        )


def spend(draft: Draft, payment: Transfer) -> None:
    afford(draft, payment.payer, payment.amount, payment.unit)
    draft.move(payment)


def invest(draft: Draft, *payments: Transfer) -> None:
    """Buy, build or lift, which a player in debt may not."""
    player = payments[0].payer
    if owed := draft.book.owes(player):
        draft.forbid(
            f"{draft.name(player)} owes {draft.book.show_all(owed)}, and"
            " may not buy, build or lift until it is settled."
        )
    for unit in {payment.unit for payment in payments}:
        afford(draft, player, sum(payment.amount for payment in payments if payment.unit == unit), unit)
    draft.move(*payments)


def redirect(draft: Draft, creditor: str, heir: str) -> None:
    """What was owed to one is now owed to another."""
    for key, debt in list(draft.book.debts.items()):
        if debt.payee == creditor:
            draft.put(DEBTS, key, None if debt.payer == heir else replace(debt, payee=heir))


def shared(draft: Draft, shares: list[Transfer]) -> str:
    takers = dict.fromkeys(share.payee for share in shares)
    parts = (f"{draft.name(p)}'s share is {draft.total(s for s in shares if s.payee == p)}" for p in takers)
    return f"; {listed(parts)}" if shares else ""


def _names(draft: Draft, accounts: list[str]) -> str:
    return listed(map(draft.name, accounts), most=16)


def _each(accounts: list[str]) -> str:
    return " each" if len(accounts) > 1 else ""
