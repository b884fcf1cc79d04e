"""The till's opening figure. Until the first move after it, the table is still being set."""

from itertools import dropwhile
from typing import TypeGuard

from companion.audit.course import Course
from companion.calls.common import Correct, CountsCash, HasCash, Joins, PotHas, TillHas
from companion.calls.values import TILL
from companion.ledger.book import PAPER, Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, OPTIONS, Change, Entry
from companion.ledger.ledger import Ledger
from companion.ledger.money import is_currency
from companion.rules.game import Game
from companion.rules.option import MONEY


def is_move(entry: Entry) -> bool:
    """Play in which cash or deeds change hands. Seats, house rules and who is in jail only set the table."""
    call = entry.call.meant
    if call.bookkeeping or entry.call.late or call.sets_the_table:
        return False
    pays = any(is_currency(transfer.unit) and transfer.kind != "seed" for transfer in entry.transfers)
    return pays or bool(entry.changes_in(DEEDS)) or isinstance(entry.call, Correct)


def _gives_the_till(call: Call) -> TypeGuard[TillHas | CountsCash]:
    return isinstance(call, TillHas) or (isinstance(call, CountsCash) and call.purse == TILL)


def is_under_way(ledger: Ledger) -> bool:
    """Whether a move has been made since the till was first counted."""
    from_the_newest_move = dropwhile(lambda entry: not is_move(entry), ledger.standing())
    return any(_gives_the_till(entry.call.meant) for entry in from_the_newest_move)


def tills_due(ledger: Ledger) -> list[str]:
    """The currencies whose till is still to be counted before the first move on paper."""
    due = list(ledger.book.units) if _is_on_paper(ledger.book) else []
    was_on_paper = True
    for entry in ledger.standing() if due else ():
        call = entry.call.meant
        if is_move(entry):
            return [] if was_on_paper else due
        if _gives_the_till(call):
            due = [unit for unit in due if unit != (call.amount.unit or ledger.book.units[0])]
        elif switch := _switch(entry):
            was_on_paper = switch.before == PAPER
    return due


class Openings:
    """Follows a ledger, and knows at each entry which tills are still at their opening figure."""

    def __init__(self, game: Game, course: Course, usual_unit: str) -> None:
        self._game, self._course, self._usual_unit = game, course, usual_unit
        # For each currency that has an opening figure, until which entry some move since then stood.
        self._moved_until: dict[str, float] = {}
        # By currency and player, what latecomers were handed since then.
        self._stakes: dict[str, dict[str, int]] = {}
        self._moved_off_paper = False

    def _is_unmoved(self, unit: str, moment: int) -> bool:
        return self._moved_until.get(unit, moment) < moment

    def opens(self, unit: str, moment: int) -> bool:
        """Takes note of a figure for a till, and says whether the till starts from it."""
        is_under_way = unit in self._moved_until and not self._is_unmoved(unit, moment)
        if is_under_way or self._game.till is not None:
            return False
        self._moved_until[unit], self._stakes[unit] = 0, {}
        return True

    def follow(self, entry: Entry, before: Book) -> None:
        now = self._course.now(entry)
        if not entry.toggles and is_move(now or entry):
            until = self._course.stood_until(entry)
            self._moved_until = {unit: max(until, moved) for unit, moved in self._moved_until.items()}
            self._moved_off_paper |= now is not None and not _is_on_paper(before)
        elif now is entry and isinstance(entry.call, Joins):
            for stake in entry.transfers:
                self._stakes.setdefault(stake.unit, {})[stake.payee] = stake.amount
        elif now and (switch := _switch(now)) and switch.after == PAPER and self._moved_off_paper:
            # The notes come out again, and nobody knows what became of them meanwhile.
            self._moved_off_paper = False
            self._moved_until = {u: m for u, m in self._moved_until.items() if m < entry.number}

    def in_hand(self, entry: Entry) -> tuple[str, int] | None:
        """For cash stated before the first move: its currency, and any stake that was in hand with it."""
        now = self._course.now(entry)
        call = (now or entry).call.meant
        if entry.toggles or not isinstance(call, HasCash | PotHas):
            return None
        unit = call.amount.unit or self._usual_unit
        if not self._is_unmoved(unit, entry.number):
            return None
        return unit, self._stakes[unit].pop(call.player, 0) if now and isinstance(call, HasCash) else 0


def _is_on_paper(book: Book) -> bool:
    return book.keeps_money and not book.holds_the_cash


def _switch(entry: Entry) -> Change | None:
    return next((change for change in entry.changes_in(OPTIONS) if change.key == MONEY.name), None)
