"""Mending the past. Nothing is ever erased: the inverse of an entry is a new entry."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from operator import methodcaller

from companion import limits
from companion.calls.common import Correct, Mend, Redo, Restore, Undo, Void
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Change, Entry, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, CURRENCIES, JAIL_CARD, POT, show
from companion.ledger.phrases import counted, listed
from companion.ledger.refusal import Refusal
from companion.rules.game import Game

_MOST_NAMED = 20


class RestsOn(Refusal):
    """Later entries stand in the way of mending an earlier one."""

    def __init__(self, number: int, later: Sequence[Entry], trouble: str) -> None:
        # The first few are told, and the rest only numbered.
        named = listed(
            [*(f"{e.number} ({e.says})" for e in later[:3]), *(str(e.number) for e in later[3:])],
            most=_MOST_NAMED,
        )
        blame = f" See {'entry' if len(later) == 1 else 'entries'} {named}." if later else ""
        super().__init__(f"Entry {number} cannot be changed by itself: {trouble.rstrip('.')}.{blame}")


class Mending(Game):
    def on_undo(self, draft: Draft, call: Undo) -> str:
        entry = next(draft.ledger.standing(), None)
        if entry is None:
            raise Refusal("There is nothing to undo.")
        self._toggle(draft, entry)
        return f"Undone: {entry.says}{self._balance(draft, entry)}"

    def on_redo(self, draft: Draft, call: Redo) -> str:
        entry = draft.ledger.newest_undone
        if entry is None:
            raise Refusal("There is nothing to redo.")
        self._toggle(draft, entry)
        return f"Redone: {entry.says}{self._balance(draft, entry)}"

    def on_void(self, draft: Draft, call: Void) -> str:
        entry = _entry(draft, call.number, stands=True)
        self._toggle(draft, entry)
        return f"Entry {entry.number} is void: {entry.says}{self._balance(draft, entry)}"

    def on_restore(self, draft: Draft, call: Restore) -> str:
        entry = _entry(draft, call.number, stands=False)
        self._toggle(draft, entry)
        return f"Entry {entry.number} stands again: {entry.says}{self._balance(draft, entry)}"

    def on_correct(self, draft: Draft, call: Correct) -> str:
        entry = _entry(draft, call.number, stands=True)
        if isinstance(call.instead, Mend):
            raise Refusal("A correction says what really happened at the table.")
        if entry.toggles:
            raise Refusal(
                f"Entry {entry.number} is a correction. Void it, and correct {entry.toggles[0]} anew."
            )
        then = Draft(draft.ledger, call, _mended_book_before(draft.ledger, entry.number))
        says = self.play(then, call.instead, then.before)
        self._toggle(draft, entry)
        _carry(draft, entry, then.transfers, then.changes)
        draft.forgone, draft.overrode = then.forgone, then.overrode
        return f"Entry {entry.number} is corrected: {says}{self._balance(draft, entry, then.book)}"

    def _toggle(self, draft: Draft, entry: Entry) -> None:
        """Take an entry out if it stands, and put it back if it does not."""
        ledger = draft.ledger
        mover = ledger.last_moved_by(entry.number)
        if mover is not entry and mover.call.stands:
            raise RestsOn(entry.number, [mover], "a correction has taken its place")
        for replaced in entry.toggles:
            if ledger.stands(replaced) == ledger.stands(entry.number):
                raise RestsOn(entry.number, [ledger.last_moved_by(replaced)], f"entry {replaced} is void")
        draft.toggles = (entry.number, *entry.toggles)
        _carry(draft, entry, (t.inverse() for t in mover.transfers), (c.inverse() for c in mover.changes))

    def _balance(self, draft: Draft, entry: Entry, then: Book | None = None) -> str:
        """Check the position that a mending leaves, and say which debts it opens.

        `then` is what the mending would have made of the book in the entry's own time.
        """
        ledger = draft.ledger
        debts = _withhold(draft) if draft.book.holds_the_cash else []
        for subject, trouble in self.impossibilities(draft):
            # A game that has lost entries may be impossible already, and must still be mendable.
            if (subject, trouble) not in self.impossibilities(Draft(ledger, draft.call)):
                raise RestsOn(
                    entry.number, _blamed(ledger, entry, methodcaller("concerns", subject)), trouble
                )
        if faults := self.newly_broken(draft, draft.before):
            # What the table had overridden by then is no later entry's doing.
            then = then or ledger.book_before(entry.number + (not ledger.stands(entry.number)))
            known = {fault.key: fault.size for fault in self.faults(then, then.board.colours)}
            if fault := next((fault for fault in faults if fault.size > known.get(fault.key, 0)), None):
                later = _blamed(ledger, entry, lambda e: any(c.key in fault.deeds for c in e.changes))
                raise RestsOn(entry.number, later, fault.says)
        owing = (
            f"{draft.name(d.payer)} now owes {draft.name(d.payee)} {show(d.amount, d.unit)}" for d in debts
        )
        return f". {listed(owing)}" if debts else ""

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        """What no table could show, with the player or square at the bottom of it."""
        book = draft.book
        seated = {*book.players, BANK, POT}
        holders = [
            *(account for account, _ in book.cash),
            *(holding.owner for holding in book.deeds.values()),
            *(party for debt in book.debts.values() for party in (debt.payer, debt.payee)),
            *(party for deal in book.deals.values() for party in (deal.granter, deal.holder)),
            *book.jail,
        ]
        for gone in (holder for holder in holders if holder not in seated):
            yield gone, f"{draft.before.name(gone)} would be out of the game and still have a part in it"
        for (account, unit), balance in book.cash.items():
            if balance >= 0 or account == BANK:
                continue
            if unit == JAIL_CARD:
                yield unit, f"{book.name(account)} no longer has the jail card to hand back"
            elif book.holds_the_cash and (
                balance < draft.before.balance(account, unit) or not draft.before.holds_the_cash
            ):
                yield account, f"{book.name(account)} would have {show(balance, unit)}"
        for name in book.deeds.keys() - book.squares.keys():
            yield name, f"the deed of {name} is no longer entered"
        names = [name.casefold() for name in book.names.values()]
        for player, name in book.names.items():
            if names.count(name.casefold()) > 1 and draft.before.names.get(player) == name:
                yield player, f"two players would be called {name}"
        if not 1 <= len(book.players) <= self.seats[-1] or len(book.names) > limits.PLAYERS:
            yield "", f"the game would have {counted(len(book.players), 'player')}"


def _entry(draft: Draft, number: int, stands: bool) -> Entry:
    ledger = draft.ledger
    if not 1 <= number <= len(ledger.entries):
        raise Refusal(f"There is no entry {number}. The newest is {len(ledger.entries)}.")
    entry = ledger[number]
    if not entry.call.stands:
        raise Refusal(
            f"Entry {number} only mends entry {entry.toggles[0]}. Void or restore that one instead."
        )
    if ledger.stands(number) != stands:
        raise Refusal(f"Entry {number} {'is void already' if stands else 'stands already'}.")
    return entry


def _mended_book_before(ledger: Ledger, number: int) -> Book:
    """The book as it should have been then, by what has since been mended in the entries before."""
    book = ledger.book_before(number)
    for mending in reversed([e for e in ledger.mendings(after=number) if e.toggles[-1] < number]):
        # A debt that the mending opened belongs to its own time.
        changes = tuple(c for c in mending.changes if not (c.register == "debts" and c.after))
        book.apply(replace(mending, changes=changes))
    return book


def _blamed(ledger: Ledger, entry: Entry, is_in_the_way: Callable[[Entry], bool]) -> list[Entry]:
    """Later entries that stand, newest first; or else the later mendings."""
    mendings = (e for e in reversed(ledger.entries[entry.number :]) if not e.call.stands)
    for later in (ledger.standing(after=entry.number), mendings):
        if found := list(islice(filter(is_in_the_way, later), _MOST_NAMED)):
            return found
    return []


def _carry(draft: Draft, entry: Entry, transfers: Iterable[Transfer], changes: Iterable[Change]) -> None:
    """Bring old effects into the present, unless a later entry has changed the same thing."""
    ledger = draft.ledger
    for change in changes:
        later = list(islice(ledger.changed(change.register, change.key, after=entry.number), _MOST_NAMED))
        if change.after is None and change.register in ("names", "squares"):
            later = [e for e in ledger.standing(after=entry.number) if e.concerns(change.key)]
        if later or getattr(draft.book, change.register).get(change.key) != change.before:
            subject = draft.before.names.get(change.key, change.key)
            what = {"debts": "the debt", "deals": "the deal", "ended": "the end"}.get(
                change.register, subject
            )
            later = later or _blamed(ledger, entry, methodcaller("concerns", change.key))
            raise RestsOn(entry.number, later[:_MOST_NAMED], f"something later depends on {what}")
        draft.put(change.register, change.key, change.after)
    for transfer in transfers:
        draft.post(transfer)


def _withhold(draft: Draft) -> list[Transfer]:
    """Turn each payment that its payer cannot cover into an open debt, whole."""
    debts = []

    def uncovered(transfer: Transfer) -> Transfer | None:
        payer, payee = transfer.payer, transfer.payee
        if transfer.amount < 0:
            payer, payee = payee, payer
        is_short = payer in draft.book.players and draft.book.balance(payer, transfer.unit) < 0
        if is_short and transfer.unit in CURRENCIES:
            return Transfer(payer, payee, abs(transfer.amount), transfer.unit, transfer.kind, transfer.square)
        return None

    while found := next(((t, debt) for t in reversed(draft.transfers) if (debt := uncovered(t))), None):
        transfer, debt = found
        draft.transfers.remove(transfer)
        draft.book.move(transfer.inverse())
        draft.add("debts", debt)
        debts.append(debt)
    # Nobody could settle a debt of the pot's. Whoever took the pot keeps it, and the bank makes it good.
    for unit in CURRENCIES:
        draft.move(Transfer(BANK, POT, max(-draft.book.balance(POT, unit), 0), unit, "pot"))
    return debts
