"""An entry in the making. Rules write to it and read their own effects back; the real book never moves."""

from typing import TypeVar

from companion.board.squares import Square
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, RULES, Change, Effects, Entry, Holding, Register, Revision, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import JAIL_CARD
from companion.refusal import AgainstTheRules

T = TypeVar("T")


class Draft:
    def __init__(self, ledger: Ledger, call: Call, book: Book | None = None) -> None:
        self.ledger = ledger
        self.call = call
        self.number = len(ledger.entries) + 1
        self.before = book or ledger.book
        self.book = self.before.copy()
        self.show, self.total = self.book.show, self.book.total
        self.transfers: list[Transfer] = []
        self.forgone: list[Transfer] = []
        self.overrode: list[str] = []
        self.toggles: tuple[int, ...] = ()
        self.instead: Effects | None = None
        self.revisions: list[Revision] = []
        # The refs of later charges: those that a mending bears on and revises, those that it bears on and
        # must leave, with the reason, and those that it revises because an earlier mending left them.
        self.borne_on: set[int] = set()
        self.unrevised: dict[int, str] = {}
        self.left_before: set[int] = set()
        # Within a plan, cash may dip below zero.
        self.is_on_credit = False
        self._changes: dict[tuple[str, str], Change] = {}
        self._key_stem, self._keys = str(self.number), 0

    @classmethod
    def in_place_of(cls, ledger: Ledger, ref: int, call: Call, book: Book) -> "Draft":
        """One that bears an earlier entry's number, so that its debts and deals keep their keys."""
        draft, first = cls(ledger, call, book), ledger.first(ref)
        draft.number = ledger[first].number
        draft._key_stem = str(first) if first > 0 else f"{draft.number}.{first}"
        return draft

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(change for change in self._changes.values() if change.before != change.after)

    def name(self, account: str) -> str:
        return self.book.name(account)

    def forbid(self, rule: str) -> None:
        """Refuse for a rule of the game, unless the table said `anyway`."""
        if not self.call.anyway:
            raise AgainstTheRules(rule)
        if rule not in self.overrode:
            self.overrode.append(rule)

    def move(self, *transfers: Transfer) -> None:
        for transfer in transfers:
            kept = self.book.keeps_money or transfer.unit == JAIL_CARD
            if kept and transfer.amount and transfer.payer != transfer.payee:
                self.post(transfer)

    def post(self, transfer: Transfer) -> None:
        """Enter a transfer just as it is."""
        self.transfers.append(transfer)
        self.book.move(transfer)

    def strike(self, transfer: Transfer) -> None:
        """Take one out again."""
        self.transfers.remove(transfer)
        self.book.move(transfer.inverse())

    def put(self, register: Register[T], key: str, value: T | None) -> None:
        """Write one line of a register; None strikes it out."""
        change = Change(register, key, self.before.lines(register).get(key), value)
        self._changes[register, key] = change
        self.book.change(change)

    def add(self, register: Register[T], value: T) -> None:
        """Write a new line, under a key that no other entry can use."""
        while (key := f"{self._key_stem}.{self._keys}") in self.book.lines(register):
            self._keys += 1
        self.put(register, key, value)

    def alter(
        self, deed: Square, owner: str = "", level: int | None = None, mortgaged: bool | None = None
    ) -> None:
        old = self.book.deeds[deed.name]
        level, mortgaged = (
            old.level if level is None else level,
            old.mortgaged if mortgaged is None else mortgaged,
        )
        self.put(DEEDS, deed.name, Holding(owner or old.owner, level, mortgaged))

    def apply(self, effects: Effects) -> None:
        for transfer in effects.transfers:
            self.post(transfer)
        for change in effects.changes:
            self.put(change.register, change.key, change.after)

    def effects(self, says: str) -> Effects:
        return Effects(says, tuple(self.transfers), self.changes, tuple(self.forgone))

    def entry(self, says: str, aside: bool = False) -> Entry:
        return Entry(
            self.number - 1 if aside else self.number,
            self.call,
            says,
            tuple(self.transfers),
            self.changes,
            self.toggles,
            tuple(self.forgone),
            tuple(self.overrode),
            aside,
            instead=self.instead,
            revisions=tuple(self.revisions),
            rules=RULES,
        )
