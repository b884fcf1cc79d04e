"""The calls that only Triopoly takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Call
from companion.ledger.money import Money


@call("{player} passes Pay Day tier {tier:number}", "{player} lands [on] Pay Day tier {tier:number}")
class PassesPayDay(Call):
    player: str
    tier: int


@call("{player} gambles {times:number} roll {roll:number}")
class Gambles(Call):
    charges: ClassVar[bool] = True
    player: str
    times: int
    roll: int


@call("{player} builds [a] {facility=gas station|mall|skyscraper} on {deed}")
class BuildsFacility(Call):
    player: str
    facility: str
    deed: str


@call("{player} levels {deed}")
class Levels(Call):
    player: str
    deed: str


@call("{player} stocks {amount:signed} [roll {roll:number}]")
class Stocks(Call):
    charges: ClassVar[bool] = True
    player: str
    amount: Money
    roll: int | None = None


@call("{player} has {deeds} at [{count:number}] {facility=gas station|mall|skyscraper}")
class HasFacility(Call):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    player: str
    deeds: tuple[str, ...]
    facility: str
    count: int = 1


@call("rename deed {deed} to {name}")
class RenamesDeed(Call):
    bookkeeping: ClassVar[bool] = True
    deed: str
    name: str


@call("remove deed {deed}")
class RemovesDeed(Call):
    bookkeeping: ClassVar[bool] = True
    deed: str
