"""What happened, whole. An entry holds all its effects, so a game opens without running any rule."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.ledger.board import Square
from companion.ledger.call import Call
from companion.ledger.money import show_all


@dataclass(frozen=True, slots=True)
class Transfer:
    payer: str
    payee: str
    amount: int  # below zero where it takes back an earlier one, so that totals by kind stay true
    unit: str
    kind: str
    square: str = ""

    def inverse(self) -> "Transfer":
        return replace(self, amount=-self.amount)


@dataclass(frozen=True, slots=True)
class Holding:
    owner: str
    level: int = 0
    mortgaged: bool = False


@dataclass(frozen=True, slots=True)
class Deal:
    """A promise that `granter` has made to `holder`."""

    kind: str
    granter: str
    holder: str
    deeds: tuple[str, ...] = ()
    amount: int = 0
    unit: str = ""
    text: str = ""


# All that the book holds besides cash, and the type of each value.
REGISTERS: Mapping[str, type] = {
    "names": str,  # by player, in seat order
    "out": int,  # by player: the entry with which they left
    "jail": str,  # by player: on which board
    "deeds": Holding,  # by square
    "marks": str,  # by square: what lies on it
    "squares": Square,
    "debts": Transfer,  # payments still to be made
    "deals": Deal,
    "options": str,
    "ended": bool,
}


@dataclass(frozen=True, slots=True)
class Change:
    """One line of a register, before and after. None is no line."""

    register: str
    key: str
    before: Any
    after: Any

    def inverse(self) -> "Change":
        return Change(self.register, self.key, self.after, self.before)


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    call: Call
    says: str
    transfers: tuple[Transfer, ...] = ()
    changes: tuple[Change, ...] = ()
    # The entry that this one takes back or restores; after it, the one that a correction had replaced.
    toggles: tuple[int, ...] = ()
    # Rent that was due and not asked for. Its kind says why.
    forgone: tuple[Transfer, ...] = ()
    # The rules that `anyway` set aside.
    overrode: tuple[str, ...] = ()
    # A landing that changed nothing has no number of its own, and bears that of the entry before it.
    aside: bool = False
    time: float = 0
    device: str = ""
    id: str = ""

    @property
    def after(self) -> int:
        """How many numbered entries came before it."""
        return self.number if self.aside else self.number - 1

    @property
    def is_kept(self) -> bool:
        """An aside is worth keeping only for the rent that it passed up."""
        return not self.aside or bool(self.forgone)

    def changes_in(self, register: str) -> list[Change]:
        return [change for change in self.changes if change.register == register]

    @property
    def new_debts(self) -> list[Transfer]:
        return [change.after for change in self.changes_in("debts") if not change.before]

    def concerns(self, subject: str) -> bool:
        """Whether a player, by id, a square or a unit has a part in it."""
        debts = [v for c in self.changes_in("debts") for v in (c.before, c.after) if v]
        holdings = [v for c in self.changes_in("deeds") for v in (c.before, c.after) if v]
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
    """How a game began. It carries its own figures, so no later edition of a board can change it."""

    game: str
    players: Mapping[str, str]  # names by id
    options: Mapping[str, str]
    squares: tuple[Square, ...]
    stake: Mapping[str, int] = field(default_factory=dict)  # what the bank hands each player
    time: float = 0


def net(transfers: Iterable[Transfer]) -> dict[tuple[str, str], int]:
    """What transfers come to, by account and unit."""
    totals: Counter[tuple[str, str]] = Counter()
    for transfer in transfers:
        totals[transfer.payer, transfer.unit] -= transfer.amount
        totals[transfer.payee, transfer.unit] += transfer.amount
    return {key: amount for key, amount in totals.items() if amount}


def total(transfers: Iterable[Transfer]) -> str:
    """Their sum in words, each unit by itself."""
    sums: Counter[str] = Counter()
    for transfer in transfers:
        sums[transfer.unit] += transfer.amount
    return show_all(sums)
