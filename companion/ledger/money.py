"""Accounts and amounts. Amounts are whole numbers, and unlike units are never added."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion import limits
from companion.text.amounts import IN_MILLIONS
from companion.text.phrases import counted, listed

# Every other account is a player's id.
BANK = "bank"
POT = "pot"

USD = "USD"
GBP = "GBP"
HP = "HP"
# Jail cards change hands as money does, so the ledger counts them as one more unit.
JAIL_CARD = "jail card"
# No account holds these, but a chart shows them as it does money.
PER_CENT = "%"

SIGNS = {USD: "$", GBP: "£"}
_NAMES = {USD: "dollars", GBP: "pounds", "EUR": "euros"}


@dataclass(frozen=True, slots=True)
class Money:
    """An amount as somebody said it. With no unit, it is in whichever the game or the square implies."""

    amount: int
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Notation:
    """How a game's box prints money. It is saved with the game, and the defaults are Atlantic City's."""

    unit: str = USD
    before: str = "$"  # the sign stands before the figure, or after it
    after: str = ""
    group: str = ","  # between thousands
    decimal: str = "."
    scale: int = 1  # every figure of the board and the rules is so many times the standard one

    @property
    def most(self) -> int:
        """The largest amount that is taken."""
        return limits.AMOUNT * self.scale

    @property
    def is_in_millions(self) -> bool:
        return self.scale >= IN_MILLIONS

    def show(self, amount: int, unit: str = "") -> str:
        """With no unit, it is the bare figure."""
        if unit == JAIL_CARD:
            return counted(amount, unit)
        minus, figure = "−" * (amount < 0), self.figure(abs(amount), self.is_in_millions)
        if unit == PER_CENT:
            return f"{minus}{abs(amount)}%"
        if unit == self.unit:
            return f"{minus}{self.before}{figure}{self.after}"
        return f"{minus}{SIGNS[unit]}{figure}" if unit in SIGNS else f"{minus}{figure} {unit}".rstrip()

    def show_all(self, amounts: Mapping[str, int]) -> str:
        return listed(self.show(amount, unit) for unit, amount in amounts.items())

    def figure(self, amount: int, is_short: bool = False) -> str:
        """Short or not, it is exact: 1.925M, but 1,925,001."""
        for size, letter in ((1_000_000, "M"), (1_000, "k")) if is_short else ():
            whole, rest = divmod(amount, size)
            if whole and not rest % 1_000:
                fraction = f"{rest // 1_000:03}".rstrip("0")
                return f"{self.figure(whole)}{self.decimal * bool(rest)}{fraction}{letter}"
        return f"{amount:,}".replace(",", self.group)


def is_currency(unit: str) -> bool:
    return unit not in (HP, JAIL_CARD)


def currency_name(unit: str) -> str:
    return _NAMES.get(unit, unit)


def percent(amount: int, rate: int) -> int:
    """A percentage, rounded up."""
    return -(-amount * rate // 100)
