"""Putting one thing in place of another in the past, unless something later rests on it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import islice
from operator import methodcaller

from companion.ledger.draft import Draft
from companion.ledger.entry import DEALS, DEBTS, ENDED, NAMES, SQUARES, Effects, Entry, cancelled, merged
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.text.phrases import listed, sentence

_MOST_NAMED = 20
_SUBJECTS = {DEBTS: "the debt", DEALS: "the deal", ENDED: "the end"}


def called(ref: int) -> str:
    return f"entry {ref}" if ref > 0 else f"landing {-ref}"


class RestsOn(Refusal):
    """Later entries stand in the way of mending an earlier one."""

    def __init__(self, ref: int, later: Sequence[Entry], trouble: str) -> None:
        # The first few are told, and the rest only numbered.
        named = listed(
            [*(f"{e.number} ({e.says})" for e in later[:3]), *(str(e.number) for e in later[3:])],
            most=_MOST_NAMED,
        )
        blame = f" See {'entry' if len(later) == 1 else 'entries'} {named}." if later else ""
        super().__init__(
            f"{sentence(called(ref))} cannot be changed by itself: {trouble.rstrip('.')}.{blame}"
        )


def blamed(ledger: Ledger, ref: int, is_in_the_way: Callable[[Entry], bool]) -> list[Entry]:
    """Later entries that stand, newest first; or else the later mendings."""
    mendings = (e for e in reversed(ledger.entries[ledger[ref].number :]) if e.toggles)
    for later in (ledger.timeline.newest_first(after=ledger.place(ref)), mendings):
        if found := list(islice((e for e in later if not e.aside and is_in_the_way(e)), _MOST_NAMED)):
            return found
    return []


def swap(draft: Draft, ref: int, old: Effects, new: Effects, free: Collection[str] = ()) -> None:
    """Bring the difference into the present. A line that both leave the same is in nobody's way.

    `free` holds the keys of debts that a later entry settled, and is about to let go of.
    """
    ledger, place = draft.ledger, draft.ledger.place(ref)
    changes = merged((*old.inverse().changes, *new.changes))
    paid, to_pay = old.settled, new.settled
    if any(debt != to_pay.get(key, debt) for key, debt in paid.items()):
        raise RestsOn(ledger.first(ref), [], "the debt that it settled has been mended since")
    for change in (c for c in changes if c.register != DEBTS or c.key not in free):
        later = list(islice(ledger.timeline.changed(change.register, change.key, after=place), _MOST_NAMED))
        concerned = methodcaller("concerns", change.key)
        if change.after is None and change.register in (NAMES, SQUARES):
            later = [e for e in ledger.timeline.newest_first(after=place) if not e.aside and concerned(e)]
        if later or draft.book.lines(change.register).get(change.key) != change.before:
            what = _SUBJECTS.get(change.register) or draft.before.names.get(change.key, change.key)
            later = later[:_MOST_NAMED] or blamed(ledger, ref, concerned)
            raise RestsOn(ledger.first(ref), later, f"something later depends on {what}")
    draft.apply(Effects("", cancelled((*old.inverse().transfers, *new.transfers)), changes))


def settled_in(ledger: Ledger, ref: int, old: Effects, new: Effects) -> dict[str, int]:
    """By debtor, the place of the later entry that settled a charge, if its debts are to change."""
    if old.opened == new.opened:
        return {}
    place, found, unsettled = ledger.place(ref), {}, set()
    for key, debt in old.opened.items():
        later = list(ledger.timeline.changed(DEBTS, key, after=place))
        if len(later) == 1 and key in later[0].effects.settled:
            found[debt.payer] = ledger.place(later[0].number)
        else:
            unsettled.add(debt.payer)
    # An earlier mending may have taken the debt away from its settlement.
    debtors = {debt.payer for debt in new.opened.values()}
    for each in sorted(ledger.revised) if debtors else ():
        for key, debt in ledger.revised[each].settled.items():
            if debt.payer in debtors and ledger.stands(each) and _opened_at(ledger, key) == place:
                found.setdefault(debt.payer, ledger.place(each))
    return {debtor: settled for debtor, settled in found.items() if debtor not in unsettled}


def _opened_at(ledger: Ledger, key: str) -> int:
    """The place of a debt's cause. See `Draft.in_place_of` for the keys."""
    number, second, *_ = map(int, key.split("."))
    return (
        ledger.hand_backs[key] if key in ledger.hand_backs else ledger.place(second if second < 0 else number)
    )


def without_debts(effects: Effects, keys: Collection[str]) -> Effects:
    if not keys:
        return effects
    return replace(
        effects, changes=tuple(c for c in effects.changes if c.register != DEBTS or c.key not in keys)
    )
