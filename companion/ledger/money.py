"""Accounts and amounts. Amounts are whole numbers, and unlike units are never added."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.text.phrases import counted, listed

# Every other account is a player's id.
BANK = "bank"
POT = "pot"

USD = "USD"
GBP = "GBP"
HP = "HP"
# Jail cards change hands as money does, so the ledger counts them as one more unit.
JAIL_CARD = "jail card"

SIGNS = {USD: "$", GBP: "£"}
CURRENCIES = {USD: "dollars", GBP: "pounds"}


@dataclass(frozen=True, slots=True)
class Money:
    """An amount as somebody said it. With no unit, it is in whichever the game or the square implies."""

    amount: int
    unit: str = ""


def show(amount: int, unit: str) -> str:
    minus = "−" if amount < 0 else ""
    if unit in SIGNS:
        return f"{minus}{SIGNS[unit]}{abs(amount):,}"
    if unit == JAIL_CARD:
        return counted(amount, unit)
    return f"{minus}{abs(amount):,} {unit}".rstrip()


def show_all(amounts: Mapping[str, int]) -> str:
    return listed(show(amount, unit) for unit, amount in amounts.items())


def percent(amount: int, rate: int) -> int:
    """A percentage, rounded up."""
    return -(-amount * rate // 100)
