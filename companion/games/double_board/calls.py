"""The calls that only the double board takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Act
from companion.ledger.money import Money


@call("marks", "{player} marks {deed}")
class Marks(Act):
    deed: str


@call("skips", "{player} skips {board}")
class Skips(Act):
    charges: ClassVar[bool] = True
    board: str


@call("wagers", "{player} wagers {amount:money} roll {roll:number}")
class Wagers(Act):
    amount: Money
    roll: int


@call("bails", "{player} bails {board} [{by_card=by card}]")
class Bails(Act):
    charges: ClassVar[bool] = True
    board: str
    by_card: bool = False


@call(
    "auctions",
    "{player} auctions {deed} to nobody",
    "{player} auctions {deed} to {other:player} for {price:money}",
)
class Auctions(Act):
    deed: str
    other: str = ""
    price: Money | None = None

    @property
    def agreed(self) -> Money | None:
        return self.price
