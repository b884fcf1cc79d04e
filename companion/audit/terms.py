"""The audit's own nouns. A game that is not played for money never hears of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.ledger.money import CURRENCIES
from companion.ledger.phrases import sentence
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
    kinds: Mapping[str, str]  # of transfer, where the saved word will not do

    def kind(self, kind: str) -> str:
        return sentence(self.kinds.get(kind, kind))


_MONEY = Terms(
    is_money=True,
    cash="cash",
    bank="the bank",
    deed="deed",
    salary="salary",
    purchase="purchase",
    worth="worth",
    kinds={
        "stake": "starting cash",
        "sale": "buildings sold",
        "lifting": "mortgage lifted",
        "payment": "card or payment",
        "stated": "stated or written off",
    },
)
_HEALTH = Terms(
    is_money=False,
    cash="HP",
    bank="the pile",
    deed="location",
    salary="GO",
    purchase="claim",
    worth="health",
    kinds={"stake": "starting HP", "salary": "GO", "fine": "leaving Jail", "stated": "stated or written off"},
)


def terms(game: Game) -> Terms:
    return _MONEY if game.units[0] in CURRENCIES else _HEALTH
