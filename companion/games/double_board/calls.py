"""The calls that only the double board takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Call
from companion.ledger.money import Money


@call("{player} marks {deed}")
class Marks(Call):
    player: str
    deed: str


@call("{player} skips {board}")
class Skips(Call):
    charges: ClassVar[bool] = True
    player: str
    board: str


@call("{player} wagers {amount:money} roll {roll:number}")
class Wagers(Call):
    player: str
    amount: Money
    roll: int


@call("{player} bails {board} [{by_card=by card}]")
class Bails(Call):
    charges: ClassVar[bool] = True
    player: str
    board: str
    by_card: bool = False


@call("{player} auctions {deed} to nobody", "{player} auctions {deed} to {other:player} for {price:money}")
class Auctions(Call):
    player: str
    deed: str
    other: str = ""
    price: Money | None = None
