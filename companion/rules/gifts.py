"""A doomed debtor's gift. No printed rule forbids it, but the creditor pays for it."""

from collections.abc import Iterator

from companion.calls.common import Gives, Plan, Trade
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import Entry, total
from companion.ledger.money import show_all
from companion.ledger.phrases import listed
from companion.rules.game import Game
from companion.rules.leaving import Leaving


def doomed_gifts(game: Game, before: Book, entry: Entry) -> Iterator[str]:
    """What the creditors stand to lose, of each debtor whom an entry leaves poorer and unable to pay."""
    if not (before.debts and before.keeps_money and isinstance(game, Leaving)):
        return
    after = before.copy()
    after.apply(entry)
    for debtor in after.players:
        creditors = list(dict.fromkeys(debt.payee for debt in before.debts_of(debtor).values()))
        if not creditors or game.can_survive(after, debtor):
            continue
        # What goes to a sole creditor is not lost to them.
        friends = before.names.keys() - {debtor, *(creditors if len(creditors) == 1 else ())}
        moved = (c for c in entry.changes_in("deeds") if c.before and c.after and _is_trade(entry.call))
        deeds = [c.key for c in moved if c.before.owner == debtor and c.after.owner in friends]
        kinds = ("payment", "loan", *(("trade",) if _is_trade(entry.call) else ()))
        cash = [t for t in entry.transfers if t.payer == debtor and t.payee in friends and t.kind in kinds]
        was, now = game.worth(before, debtor), game.worth(after, debtor)
        lost = {unit: was[unit] - now[unit] for unit in was if was[unit] > now[unit]}
        if lost and (deeds or cash):
            name, owed_to = before.name(debtor), listed(map(before.name, creditors))
            yield (
                f"{name} owes {owed_to} {show_all(before.owes(debtor))}, and cannot pay it after this."
                f" {name} parts with {listed([*deeds, *([total(cash)] if cash else [])])},"
                f" so {owed_to} {'stands' if len(creditors) == 1 else 'stand'} to lose"
                f" {show_all(lost)} in worth."
            )


def _is_trade(call: Call) -> bool:
    return any(map(_is_trade, call.steps)) if isinstance(call, Plan) else isinstance(call, Trade | Gives)
