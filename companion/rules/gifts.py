"""A doomed debtor's gift. No printed rule forbids it, but the creditor pays for it."""

from collections.abc import Iterator

from companion.calls.common import Gives, Lands, Plan, Trade
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, Entry, Transfer
from companion.ledger.money import JAIL_CARD
from companion.rules.leaving import Leaving
from companion.rules.part import Rules
from companion.rules.rent import RENT, Rent, Visit
from companion.rules.worth import estate
from companion.text.phrases import listed


def doomed_gifts(game: Rules, before: Book, entry: Entry) -> Iterator[str]:
    """What the creditors stand to lose, of each debtor whom an entry leaves poorer and unable to pay."""
    if not (before.debts and before.keeps_money and (leaving := game.find(Leaving))):
        return
    after = before.copy()
    after.apply(entry)
    for debtor in after.players:
        creditors = list(dict.fromkeys(debt.payee for debt in before.debts_of(debtor).values()))
        if not creditors or leaving.can_survive(after, debtor):
            continue
        # What goes to a sole creditor is not lost to them.
        friends = before.names.keys() - {debtor, *(creditors if len(creditors) == 1 else ())}
        moved = (c for c in entry.changes_in(DEEDS) if c.before and c.after and _is_trade(entry.call))
        deeds = [c.key for c in moved if c.before.owner == debtor and c.after.owner in friends]
        kinds = ("payment", "loan", *(("trade",) if _is_trade(entry.call) else ()))
        cash = [t for t in entry.transfers if t.payer == debtor and t.payee in friends and t.kind in kinds]
        was, now = estate(game, before, debtor), estate(game, after, debtor)
        lost = {unit: was[unit] - now[unit] for unit in was if was[unit] > now[unit]}
        if (
            (extra := _overpaid(game, before, entry.call))
            and extra.payer == debtor
            and extra.payee in friends
        ):
            cash, lost = [extra], {extra.unit: extra.amount}
        # A jail card adds nothing to a player's worth, so it is a gift if nothing is got for it.
        cards = [t for t in cash if t.unit == JAIL_CARD]
        if (lost and (deeds or cash)) or (cards and was == now):
            name, owed_to = before.name(debtor), listed(map(before.name, creditors))
            yield (
                f"{name} owes {owed_to} {before.show_all(before.owes(debtor))}, and cannot pay it after this."
                f" {name} parts with {listed([*deeds, *([before.total(cash)] if cash else [])])},"
                f" so {owed_to} {'stands' if len(creditors) == 1 else 'stand'} to lose"
                f" {f'{before.show_all(lost)} in worth' if lost else before.total(cards)}."
            )


def _overpaid(game: Rules, book: Book, call: Call) -> Transfer | None:
    """What an agreed rent comes to beyond the usual one."""
    if not (isinstance(call, Lands) and call.paying):
        return None
    if not ((deed := book.squares.get(call.square)) and (owner := book.owner(deed))):
        return None
    usual = game.part(Rent).quote(book, deed, Visit(call.player, call.roll, call.by_card))
    extra = call.paying.amount - (0 if usual.excused else usual.amount)
    return Transfer(call.player, owner, extra, deed.unit, RENT) if extra > 0 and not usual.per else None


def _is_trade(call: Call) -> bool:
    return any(map(_is_trade, call.steps)) if isinstance(call, Plan) else isinstance(call, Trade | Gives)
