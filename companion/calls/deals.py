"""The calls that strike and end deals between players."""

from companion.calls.forms import call
from companion.ledger.call import Call
from companion.ledger.money import Money


@call(
    "{player} exempts {other:player} on {deeds} [{times:number} times]",
    "{player} exempts {other:player} on {deeds} {times:number} time",
)
class Exempts(Call):
    player: str
    other: str
    deeds: tuple[str, ...]
    times: int | None = None


@call("{player} shares {percent} of {deeds} with {other:player}")
class Shares(Call):
    player: str
    percent: int
    deeds: tuple[str, ...]
    other: str


@call("{player} lends {other:player} {amount:money} for {repayment:money}")
class Lends(Call):
    player: str
    other: str
    amount: Money
    repayment: Money


@call("{player} repays {other:player} {amount:money}")
class Repays(Call):
    player: str
    other: str
    amount: Money


@call("{player} promises {other:player} {text}")
class Promises(Call):
    """Any other deal. The app only reminds its players of it."""

    player: str
    other: str
    text: str


@call("deal {number} ends")
class DealEnds(Call):
    number: int  # of the entry that made it
