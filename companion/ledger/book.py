"""The position: who has what. It is folded from the effects of entries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar

from companion.board.squares import Board, Group, Square
from companion.ledger.entry import (
    REGISTERS,
    SQUARES,
    Change,
    Deal,
    Effects,
    Entry,
    Holding,
    Opening,
    Register,
    Transfer,
)
from companion.ledger.money import BANK, POT, Money, Notation

T = TypeVar("T")
_ACCOUNTS = {BANK: "the bank", POT: "the pot"}
# The options that the book itself must know, and the ways of keeping money.
MONEY_OPTION, ENDS_AFTER_OPTION = "money", "ends-after"
CASHLESS, PAPER, DEEDS_ONLY = "cashless", "paper", "deeds-only"


@dataclass
class Book:
    """Cash, and the registers. Players go by id, and squares by name."""

    cash: dict[tuple[str, str], int] = field(
        default_factory=dict
    )  # by account and unit; the bank's is below 0
    names: dict[str, str] = field(default_factory=dict)  # of the players, in seat order
    out: dict[str, int] = field(default_factory=dict)  # the entry with which each left the game
    jail: dict[str, str] = field(default_factory=dict)  # the board on which each prisoner is held
    deeds: dict[str, Holding] = field(default_factory=dict)  # the owned ones
    marks: dict[str, str] = field(default_factory=dict)  # what lies on a square: a player's marker, the Storm
    squares: dict[str, Square] = field(default_factory=dict)
    debts: dict[str, Transfer] = field(default_factory=dict)  # keyed after the entry that made them
    deals: dict[str, Deal] = field(default_factory=dict)  # likewise
    options: dict[str, str] = field(default_factory=dict)  # read these through an `Option`
    ended: dict[str, bool] = field(default_factory=dict)  # has a line once the table has ended the game
    tokens: dict[str, str] = field(default_factory=dict)  # those that were picked; read with `tokens_of`
    misses: dict[str, int] = field(default_factory=dict)  # each prisoner's failed rolls
    notation: Notation = field(default_factory=Notation)
    _board: Board | None = field(default=None, compare=False, repr=False)

    @classmethod
    def at(cls, opening: Opening) -> Self:
        book = cls(
            names=dict(opening.players),
            options=dict(opening.options),
            squares={square.name: square for square in opening.squares},
            notation=opening.notation,
        )
        for transfer in opening.transfers:
            book.move(transfer)
        return book

    def lines(self, register: Register[T]) -> dict[str, T]:
        found: dict[str, T] = getattr(self, register)
        return found

    def copy(self) -> "Book":
        copies: dict[str, Any] = {name: getattr(self, name).copy() for name in _COPIED}
        return Book(**copies, notation=self.notation, _board=self.board)

    # Folding

    def apply(self, entry: Entry | Effects) -> None:
        for transfer in entry.transfers:
            self.move(transfer)
        for change in entry.changes:
            self.change(change)

    def move(self, transfer: Transfer) -> None:
        for account, amount in ((transfer.payer, -transfer.amount), (transfer.payee, transfer.amount)):
            if balance := self.cash.pop((account, transfer.unit), 0) + amount:
                self.cash[account, transfer.unit] = balance

    def change(self, change: Change) -> None:
        register = getattr(self, change.register)
        if change.after is None:
            register.pop(change.key, None)
        else:
            register[change.key] = change.after
        if change.register == SQUARES:
            self._board = None

    # Players

    @property
    def players(self) -> list[str]:
        """Those still in, in seat order."""
        return [player for player in self.names if player not in self.out]

    @property
    def is_over(self) -> bool:
        is_short = self.out and 0 < int(self.options.get(ENDS_AFTER_OPTION, 0)) <= len(self.out)
        return bool(self.ended or is_short) or len(self.names) - len(self.out) < 2

    def name(self, account: str) -> str:
        return self.names.get(account) or _ACCOUNTS.get(account, "a player who has left")

    # Money

    @property
    def keeps_money(self) -> bool:
        return self.options.get(MONEY_OPTION) != DEEDS_ONLY

    @property
    def holds_the_cash(self) -> bool:
        """Whether the book's word on cash is final. With notes on the table, it is the table's."""
        return self.options.get(MONEY_OPTION, CASHLESS) == CASHLESS

    @property
    def units(self) -> tuple[str, ...]:
        """What the game counts in: one currency, two, or HP."""
        return self.board.units

    @property
    def scale(self) -> int:
        return self.notation.scale

    def show(self, amount: int, unit: str = "") -> str:
        return self.notation.show(amount, unit)

    def show_money(self, money: Money) -> str:
        """In the first currency, unless it names its own."""
        return self.show(money.amount, money.unit or self.units[0])

    def show_all(self, amounts: Mapping[str, int]) -> str:
        return self.notation.show_all(amounts)

    def total(self, transfers: Iterable[Transfer]) -> str:
        """Their sum in words, each unit by itself."""
        sums: Counter[str] = Counter()
        for transfer in transfers:
            sums[transfer.unit] += transfer.amount
        return self.show_all(sums)

    def balance(self, account: str, unit: str) -> int:
        return self.cash.get((account, unit), 0)

    def known_cash(self, account: str, unit: str) -> int:
        """After a switch to deeds only, the balances lie unused and say nothing of the table."""
        return self.balance(account, unit) if self.keeps_money else 0

    def debts_of(self, player: str) -> dict[str, Transfer]:
        return {key: debt for key, debt in self.debts.items() if debt.payer == player}

    def owes(self, player: str) -> dict[str, int]:
        owed: Counter[str] = Counter()
        for debt in self.debts_of(player).values():
            owed[debt.unit] += debt.amount
        return dict(owed)

    # Deeds

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = Board(self.squares.values())
        return self._board

    def owner(self, deed: Square) -> str | None:
        return holding.owner if (holding := self.deeds.get(deed.name)) else None

    def level(self, deed: Square) -> int:
        return holding.level if (holding := self.deeds.get(deed.name)) else 0

    def is_mortgaged(self, deed: Square) -> bool:
        return holding.mortgaged if (holding := self.deeds.get(deed.name)) else False

    def deeds_of(self, player: str) -> list[Square]:
        """In board order."""
        return [deed for deed in self.board.deeds if self.owner(deed) == player]

    def holds(self, player: str, group: Group) -> bool:
        return all(self.owner(deed) == player for deed in group)

    def groups_of(self, player: str, colour: str) -> list[Group]:
        """The player's complete groups of one colour."""
        return [group for group in self.board.groups(colour) if self.holds(player, group)]


# The fields' own names, since Python is slow to match a `Register` as a keyword.
_COPIED = tuple(each.name for each in fields(Book) if each.name in ("cash", *REGISTERS))
