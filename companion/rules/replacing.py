"""Putting one thing in place of another in the past, unless something later rests on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from operator import methodcaller

from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Effects, Entry, Transfer, cancelled, merged
from companion.ledger.ledger import Ledger
from companion.ledger.phrases import listed, sentence
from companion.ledger.refusal import Refusal
from companion.rules.game import Game

_MOST_NAMED = 20
_SUBJECTS = {"debts": "the debt", "deals": "the deal", "ended": "the end"}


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


def swap(draft: Draft, ref: int, old: Effects, new: Effects) -> None:
    """Bring the difference into the present. A line that both leave the same is in nobody's way."""
    ledger, place = draft.ledger, draft.ledger.place(ref)
    changes = merged((*old.inverse().changes, *new.changes))
    for change in changes:
        later = list(islice(ledger.timeline.changed(change.register, change.key, after=place), _MOST_NAMED))
        concerned = methodcaller("concerns", change.key)
        if change.after is None and change.register in ("names", "squares"):
            later = [e for e in ledger.timeline.newest_first(after=place) if not e.aside and concerned(e)]
        if later or getattr(draft.book, change.register).get(change.key) != change.before:
            what = _SUBJECTS.get(change.register) or draft.before.names.get(change.key, change.key)
            later = later[:_MOST_NAMED] or blamed(ledger, ref, concerned)
            raise RestsOn(ledger.first(ref), later, f"something later depends on {what}")
    draft.apply(Effects("", cancelled((*old.inverse().transfers, *new.transfers)), changes))


def is_open(book: Book, effects: Effects) -> bool:
    """Whether it opened debts, and they are all still as it left them."""
    opened = effects.opened
    return bool(opened) and all(book.debts.get(key) == debt for key, debt in opened.items())


def bills(game: Game, book: Book, effects: Effects) -> list[Transfer]:
    """All that it moves, once its debts are paid."""
    return [*effects.transfers, *(t for debt in effects.opened.values() for t in game.repayment(book, debt))]


def by_difference(game: Game, book: Book, old: Effects, new: Effects) -> Effects:
    """The new, for where the old has been paid: its debts stay as they were, and cash makes up the rest."""
    paid = (transfer.inverse() for transfer in bills(game, book, replace(old, transfers=())))
    return replace(
        new,
        transfers=cancelled((*bills(game, book, new), *paid)),
        changes=(
            *(change for change in new.changes if change.key not in new.opened),
            *(change for change in old.changes if change.key in old.opened),
        ),
    )
