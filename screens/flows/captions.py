"""What a player's button says it will do, read off the entry that it would make."""

from companion.ledger.book import Book
from companion.ledger.entry import Entry, net
from companion.ledger.money import JAIL_CARD, show
from companion.refusal import Refusal, ShortOfCash


def figure(amount: int, unit: str, units: tuple[str, ...]) -> str:
    """Where space is short, the sign is left out unless there are two."""
    return show(amount, unit if len(units) > 1 else "")


def caption(verb: str, outcome: Entry | Refusal, player: str, book: Book, units: tuple[str, ...]) -> str:
    if isinstance(outcome, ShortOfCash):
        return f"short by {outcome.missing}"
    if isinstance(outcome, Refusal):
        return "may not"
    if debts := [debt for debt in outcome.new_debts if debt.payer == player]:
        owed, unit = sum(debt.amount for debt in debts), debts[0].unit
        if outcome.call.unpaid:
            return f"owes {figure(owed, unit, units)}"
        return f"short by {figure(owed - book.balance(player, unit), unit, units)}"
    for (account, unit), amount in net(outcome.transfers).items():
        if account == player and unit != JAIL_CARD:
            return f"{verb or ('gains' if amount > 0 else 'loses')} {figure(abs(amount), unit, units)}"
    return verb or "no change"
