"""The calls that only Triopoly takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Act, Call
from companion.ledger.money import Money


@call(
    "passes_pay_day",
    "{player} passes Pay Day tier {tier:number}",
    "{player} lands [on] Pay Day tier {tier:number}",
)
class PassesPayDay(Act):
    tier: int


@call("gambles", "{player} gambles {times:number} roll {roll:number}")
class Gambles(Act):
    charges: ClassVar[bool] = True
    times: int
    roll: int


@call("builds_facility", "{player} builds [a] {facility=gas station|mall|skyscraper} on {deed}")
class BuildsFacility(Act):
    facility: str
    deed: str


@call("levels", "{player} levels {deed}")
class Levels(Act):
    deed: str


@call("stocks", "{player} stocks {amount:signed} [roll {roll:number}]")
class Stocks(Act):
    charges: ClassVar[bool] = True
    amount: Money
    roll: int | None = None


@call("has_facility", "{player} has {deeds} at [{count:number}] {facility=gas station|mall|skyscraper}")
class HasFacility(Act):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    deeds: tuple[str, ...]
    facility: str
    count: int = 1


@call("renames_deed", "rename deed {deed} to {name}")
class RenamesDeed(Call):
    bookkeeping: ClassVar[bool] = True
    deed: str
    name: str


@call("removes_deed", "remove deed {deed}")
class RemovesDeed(Call):
    bookkeeping: ClassVar[bool] = True
    deed: str
