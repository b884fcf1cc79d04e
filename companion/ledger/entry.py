"""What happened, whole. An entry holds all its effects, so a game opens without running any rule."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from companion.board.edition import Edition
from companion.board.squares import Square
from companion.ledger.call import Call
from companion.ledger.money import BANK, POT, Notation

# Counts the changes to what a call moves. The audit does not hold an entry to later rules.
RULES = 2

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Transfer:
    """A payment. In the register of debts, it is one that is still to be made."""

    payer: str  # a player's id, BANK or POT
    payee: str
    amount: int  # below zero where it takes back an earlier one, so that totals by kind stay true
    unit: str
    kind: str  # what it is for, such as "rent" or "salary"
    square: str = ""  # the name of the square that it is about
    is_refund: bool = False  # of a debt: paying it takes back an earlier transfer

    def inverse(self) -> "Transfer":
        # Corrections make many of these, and `replace` takes twice as long.
        return Transfer(
            self.payer, self.payee, -self.amount, self.unit, self.kind, self.square, self.is_refund
        )

    def forward(self) -> "Transfer":
        """The same, from whoever really pays."""
        return self if self.amount >= 0 else replace(self.inverse(), payer=self.payee, payee=self.payer)


@dataclass(frozen=True, slots=True)
class Holding:
    """How an owned deed stands."""

    owner: str
    level: int = 0  # what is built: 5 × hotels + houses, or in Triopoly a facility's code
    mortgaged: bool = False


@dataclass(frozen=True, slots=True)
class Deal:
    """A promise that `granter` has made to `holder`."""

    kind: str  # immunity, share, loan or promise
    granter: str
    holder: str
    deeds: tuple[str, ...] = ()
    amount: int = 0  # the landings left (0 is for good), the percentage, or what is still to repay
    unit: str = ""
    text: str = ""


class Register(str, Generic[T]):
    """One of the book's lists besides cash: its saved name, and the type of its lines."""

    kind: type[T]


def _register(name: str, kind: type[T]) -> Register[T]:
    register = Register[T](name)
    register.kind = kind
    return register


# Each is the field of `Book` that has its name.
NAMES, OUT, JAIL = _register("names", str), _register("out", int), _register("jail", str)
DEEDS, MARKS, SQUARES = _register("deeds", Holding), _register("marks", str), _register("squares", Square)
DEBTS, DEALS = _register("debts", Transfer), _register("deals", Deal)
OPTIONS, ENDED = _register("options", str), _register("ended", bool)
TOKENS, MISSES = _register("tokens", str), _register("misses", int)
REGISTERS: tuple[Register[Any], ...] = (
    *(NAMES, TOKENS, OUT, JAIL, MISSES, DEEDS, MARKS),
    *(SQUARES, DEBTS, DEALS, OPTIONS, ENDED),
)


@dataclass(frozen=True, slots=True)
class Change:
    """One line of a register, before and after. None is no line."""

    register: Register[Any]
    key: str
    before: Any
    after: Any

    def inverse(self) -> "Change":
        return Change(self.register, self.key, self.after, self.before)


@dataclass(frozen=True, slots=True)
class Effects:
    """What a call came to."""

    says: str = ""
    transfers: tuple[Transfer, ...] = ()
    changes: tuple[Change, ...] = ()
    forgone: tuple[Transfer, ...] = ()

    def inverse(self) -> "Effects":
        return Effects(
            "", tuple(t.inverse() for t in self.transfers), tuple(c.inverse() for c in self.changes)
        )

    @property
    def opened(self) -> dict[str, Transfer]:
        """The debts that it opens, by key."""
        return {c.key: c.after for c in self.changes if c.register == DEBTS and not c.before}

    @property
    def settled(self) -> dict[str, Transfer]:
        """The debts that it pays, by key. Those that go with a player who leaves were not paid."""
        if any(change.register == OUT for change in self.changes):
            return {}
        return {c.key: c.before for c in self.changes if c.register == DEBTS and not c.after}


@dataclass(frozen=True, slots=True)
class Revision:
    """A charge that a mending worked out again."""

    ref: int  # see `Ledger`
    before: Effects
    after: Effects

    def inverse(self) -> "Revision":
        return Revision(self.ref, self.after, self.before)

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        return (*self.before.inverse().transfers, *self.after.transfers)


@dataclass(frozen=True, slots=True)
class Entry:
    """One accepted call, with all that it did."""

    number: int  # from 1
    call: Call
    says: str  # its sentence in the history. It is only ever shown
    transfers: tuple[Transfer, ...] = ()
    changes: tuple[Change, ...] = ()
    # The refs of what this takes back or restores: first the one that was meant, then any that go with it.
    toggles: tuple[int, ...] = ()
    # Rent that was due and not asked for. Its kind says why.
    forgone: tuple[Transfer, ...] = ()
    # The rules that `anyway` set aside.
    overrode: tuple[str, ...] = ()
    # A landing that changed nothing has no number of its own, and bears that of the entry before it.
    aside: bool = False
    time: float = 0  # in Unix seconds; 0 for one from a file of calls
    device: str = ""  # where it was entered, in words
    id: str = ""  # of the tap, so that a repeat enters nothing
    # For a correction, what the call that it puts in comes to by itself.
    instead: Effects | None = None
    revisions: tuple[Revision, ...] = ()  # the later charges that a mending worked out again
    rules: int = 1  # what RULES was when it was made

    @property
    def after(self) -> int:
        """How many numbered entries came before it."""
        return self.number if self.aside else self.number - 1

    @property
    def effects(self) -> Effects:
        return Effects(self.says, self.transfers, self.changes, self.forgone)

    def with_effects(self, new: Effects) -> "Entry":
        return replace(self, says=new.says, transfers=new.transfers, changes=new.changes, forgone=new.forgone)

    def changes_in(self, register: Register[T]) -> list[Change]:
        return [change for change in self.changes if change.register == register]

    @property
    def new_debts(self) -> list[Transfer]:
        return [change.after for change in self.changes_in(DEBTS) if not change.before]

    def concerns(self, subject: str) -> bool:
        """Whether a player, by id, a square or a unit has a part in it."""
        debts = [v for c in self.changes_in(DEBTS) for v in (c.before, c.after) if v]
        holdings = [v for c in self.changes_in(DEEDS) for v in (c.before, c.after) if v]
        return (
            subject in (*self.call.parties, *self.call.places)
            or any(
                subject in (t.payer, t.payee, t.square, t.unit)
                for t in (*self.transfers, *self.forgone, *debts)
            )
            or any(change.key == subject for change in self.changes)
            or any(holding.owner == subject for holding in holdings)
        )


@dataclass(frozen=True)
class Opening:
    """How a game began. It carries its own figures, so no later change to the data can alter it."""

    game: str
    players: Mapping[str, str]  # names by id
    options: Mapping[str, str]  # house rules by name, as they were at the start
    squares: tuple[Square, ...] = ()  # of all its boards, in the game's money
    stake: Mapping[str, int] = field(default_factory=dict)  # what the bank hands each player
    time: float = 0
    pot: Mapping[str, int] = field(default_factory=dict)  # what the bank seeds the pot with
    editions: tuple[Edition, ...] = ()  # the boxes that its boards came from, each once
    notation: Notation = field(default_factory=Notation)

    @property
    def transfers(self) -> list[Transfer]:
        """What the bank hands out before the first move."""
        stakes = (Transfer(BANK, p, n, unit, "stake") for p in self.players for unit, n in self.stake.items())
        return [*stakes, *(Transfer(BANK, POT, amount, unit, "seed") for unit, amount in self.pot.items())]


def net(transfers: Iterable[Transfer]) -> dict[tuple[str, str], int]:
    """What transfers come to, by account and unit."""
    totals: Counter[tuple[str, str]] = Counter()
    for transfer in transfers:
        totals[transfer.payer, transfer.unit] -= transfer.amount
        totals[transfer.payee, transfer.unit] += transfer.amount
    return {key: amount for key, amount in totals.items() if amount}


def settlements(moved: Mapping[tuple[str, str], int]) -> list[Transfer]:
    """A few payments that come to the same as `net`."""
    left, payments = dict(moved), []
    for unit in dict.fromkeys(unit for _, unit in moved):
        purses = [purse for purse in left if purse[1] == unit]
        while True:
            payer, payee = min(purses, key=left.__getitem__), max(purses, key=left.__getitem__)
            if (amount := min(-left[payer], left[payee])) <= 0:
                break
            left[payer] += amount
            left[payee] -= amount
            payments.append(Transfer(payer[0], payee[0], amount, unit, "payment"))
    return payments


def cancelled(transfers: Iterable[Transfer]) -> tuple[Transfer, ...]:
    """Less each pair of which one takes back the other."""
    left: Counter[Transfer] = Counter()
    for transfer in transfers:
        if left[inverse := transfer.inverse()]:
            left[inverse] -= 1
        else:
            left[transfer] += 1
    return tuple(left.elements())


def merged(changes: Iterable[Change]) -> tuple[Change, ...]:
    """One change for each line that ends up otherwise than it began."""
    lines: dict[tuple[str, str], Change] = {}
    for change in changes:
        first = lines.get(line := (change.register, change.key))
        lines[line] = Change(*line, first.before, change.after) if first else change
    return tuple(change for change in lines.values() if change.before != change.after)


def top_up(amount: int, unit: str) -> Transfer:
    """The bank makes good a pot that a mending would overdraw."""
    return Transfer(BANK, POT, amount, unit, "pot")


def is_top_up(transfer: Transfer) -> bool:
    return transfer == top_up(transfer.amount, transfer.unit)
