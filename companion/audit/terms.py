"""The audit's own nouns. A game that is not played for money never hears of it."""

from dataclasses import dataclass

from companion.ledger.money import CURRENCIES
from companion.rules.game import Game


@dataclass(frozen=True)
class Terms:
    is_money: bool
    cash: str
    bank: str
    deed: str
    salary: str
    purchase: str
    worth: str


_MONEY = Terms(True, "cash", "the bank", "deed", "salary", "purchase", "worth")
_HEALTH = Terms(False, "HP", "the pile", "location", "GO", "claim", "health")


def terms(game: Game) -> Terms:
    return _MONEY if game.units[0] in CURRENCIES else _HEALTH
