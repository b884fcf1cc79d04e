"""The calls that strike and end deals between players."""

from companion.calls.forms import call
from companion.ledger.call import Act, Call
from companion.ledger.money import Money


@call(
    "exempts",
    "{player} exempts {other:player} on {deeds} [{times:number} times]",
    "{player} exempts {other:player} on {deeds} {times:number} time",
)
class Exempts(Act):
    other: str
    deeds: tuple[str, ...]
    times: int | None = None


@call("shares", "{player} shares {percent} of {deeds} with {other:player}")
class Shares(Act):
    percent: int
    deeds: tuple[str, ...]
    other: str


@call("lends", "{player} lends {other:player} {amount:money} for {repayment:money}")
class Lends(Act):
    other: str
    amount: Money
    repayment: Money


@call("repays", "{player} repays {other:player} {amount:money}")
class Repays(Act):
    other: str
    amount: Money


@call("promises", "{player} promises {other:player} {text}")
class Promises(Act):
    """Any other deal. The app only reminds its players of it."""

    other: str
    text: str


@call("deal_ends", "deal {number} ends")
class DealEnds(Call):
    number: int  # of the entry that made it
