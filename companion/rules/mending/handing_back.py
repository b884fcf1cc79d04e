"""Making ends meet after a mending, when money that must go back has been spent."""

from dataclasses import replace
from itertools import accumulate

from companion.ledger.draft import Draft
from companion.ledger.entry import DEBTS, Effects, Transfer, is_top_up, net, top_up
from companion.ledger.money import BANK, POT, is_currency
from companion.lists import when
from companion.rules.part import Rules
from companion.rules.paying import repayment
from companion.text.phrases import listed


def make_ends_meet(game: Rules, draft: Draft, place: int, new: Effects) -> str:
    """`new` is what now stands in the mended `place`. Returns what there is to tell of debts."""
    called_in = _call_in(game, draft, place, new)
    opened = _withhold(draft) if draft.book.holds_the_cash else []
    top_ups = _top_up_the_pot(draft, place, new)
    gone = [debt for debt in called_in if debt not in opened]
    told = [
        *(f"{draft.name(d.payer)} no longer owes {draft.name(d.payee)} {draft.total([d])}" for d in gone),
        *(
            f"{draft.name(d.payer)} now owes {draft.name(d.payee)} {draft.total([d])}"
            for d in opened
            if d not in called_in
        ),
    ]
    return "".join(f". {news}" for news in (*when(told, listed(told)), *top_ups))


def _call_in(game: Rules, draft: Draft, place: int, new: Effects) -> list[Transfer]:
    """Pay the debts of earlier mendings whose cause may be gone. What is still short is withheld anew."""
    ledger = draft.ledger

    def is_inherited(key: str) -> bool:
        """A bankruptcy that passed it on could not be taken back without it."""
        others = (e for e in ledger.timeline.changed(DEBTS, key) if e.number != ledger.refs[place])
        return any(others) or any(change.key == key for change in new.changes)

    in_doubt = {
        key: debt
        for key, debt in draft.book.debts.items()
        if (opened_at := ledger.hand_backs.get(key)) is not None
        if place < opened_at or ledger.is_mended_since(opened_at)
        if not is_inherited(key)
    }
    gains = net(draft.transfers)

    def is_eased(key: str, debt: Transfer) -> bool:
        return place < ledger.hand_backs[key] and gains.get((debt.payer, debt.unit), 0) > 0

    # They may be owed to one another, so it is all of them or none.
    if not any(is_eased(key, debt) or draft.before.debts.get(key) != debt for key, debt in in_doubt.items()):
        return []
    for key, debt in in_doubt.items():
        draft.put(DEBTS, key, None)
        for transfer in repayment(game, draft.book, debt):
            draft.post(transfer)
    return list(in_doubt.values())


def _withhold(draft: Draft) -> list[Transfer]:
    """Turn each payment that its payer cannot cover into an open debt, whole."""
    debts = []

    def uncovered(transfer: Transfer) -> Transfer | None:
        debt = replace(transfer.forward(), is_refund=transfer.amount < 0)
        is_short = debt.payer in draft.book.players and draft.book.balance(debt.payer, debt.unit) < 0
        return debt if is_short and is_currency(debt.unit) else None

    while found := next(((t, debt) for t in reversed(draft.transfers) if (debt := uncovered(t))), None):
        transfer, debt = found
        draft.strike(transfer)
        # Rent that went to the wrong landlord is owed to the right one, and the visitor is left out of it.
        again = (t for t in draft.transfers if t == replace(transfer.inverse(), payee=t.payee))
        if debt.is_refund and (rightful := next(again, None)) and rightful.payee != debt.payer:
            draft.strike(rightful)
            debt = Transfer(debt.payer, rightful.payee, debt.amount, debt.unit, "payment", debt.square)
        elif debt.payee == POT and draft.ledger.top_ups[debt.unit]:
            # The bank steps in, so that it can have back at once what it has put in the pot.
            draft.post(Transfer(BANK, POT, debt.amount, debt.unit, "payment"))
            debt = Transfer(debt.payer, BANK, debt.amount, debt.unit, "payment")
        draft.add(DEBTS, debt)
        debts.append(debt)
    return debts


def _top_up_the_pot(draft: Draft, place: int, new: Effects) -> list[str]:
    """Nobody could settle a debt of the pot's. The bank makes it good, until the cause is gone."""
    told = []
    for unit in draft.book.units:
        pot, given = draft.book.balance(POT, unit), draft.ledger.top_ups[unit]
        if pot >= 0 and not (given and any(POT in (t.payer, t.payee) for t in draft.transfers)):
            continue
        spare = max(given - _overdrawn(draft, place, new, unit), 0)
        if more := max(-pot, -spare) if draft.book.holds_the_cash else -spare:
            draft.post(top_up(more, unit))
            does = "makes good {} of the pot" if more > 0 else "takes back {} that it had put in the pot"
            told.append(f"The bank {does.format(draft.show(abs(more), unit))}")
    return told


def _overdrawn(draft: Draft, place: int, new: Effects, unit: str) -> int:
    """The most that was taken from the pot beyond what had gone in, in the game as this mending leaves it."""
    ledger, timeline = draft.ledger, draft.ledger.timeline
    standing = {each: slot.entry.transfers for each in range(len(timeline)) if (slot := timeline[each])}
    standing |= {ledger.place(each.ref): each.after.transfers for each in draft.revisions}
    standing[place] = new.transfers
    moves = (
        net(t for t in standing[each] if not is_top_up(t)).get((POT, unit), 0) for each in sorted(standing)
    )
    return -min(accumulate(moves, initial=ledger.opening.pot.get(unit, 0)))
