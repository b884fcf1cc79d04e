"""What a game calls the things that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.text.phrases import sentence

_KINDS = {
    "stake": "starting cash",
    "seed": "seeding the pot",
    "sale": "buildings sold",
    "lifting": "mortgage lifted",
    "payment": "card or payment",
    "stated": "stated or written off",
}


@dataclass(frozen=True)
class Terms:
    is_money: bool = True
    cash: str = "cash"
    bank: str = "the bank"
    till: str = "the till"
    deed: str = "deed"
    salary: str = "salary"
    purchase: str = "purchase"
    worth: str = "worth"
    kinds: Mapping[str, str] = field(default_factory=dict)  # of transfer, where the saved word will not do

    def kind(self, kind: str) -> str:
        return sentence(self.kinds.get(kind) or _KINDS.get(kind, kind))
