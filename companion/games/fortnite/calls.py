"""The calls that only Fortnite takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Act, Call


@call("claims", "{player} claims {deed}")
class Claims(Act):
    deed: str


@call("bandages", "{player} bandages")
class Bandages(Act):
    pass


@call("shoots", "{player} shoots {other:player} [for {hp:number}]")
class Shoots(Act):
    other: str
    hp: int = 1


@call("bombs", "{player} bombs [except {others:accounts}]")
class Bombs(Act):
    others: tuple[str, ...] = ()


@call("heals", "{player} heals {hp:number} [HP]")
class Heals(Act):
    hp: int


@call("loses", "{player} loses {hp:number} [HP]")
class Loses(Act):
    hp: int


@call("storm_takes", "storm takes {square}")
class StormTakes(Call):
    square: str


@call("storm_costs", "storm costs {deed} {hp:number}")
class StormCosts(Call):
    deed: str
    hp: int


@call("storm_skips", "storm skips [{cards:number}]")
class StormSkips(Call):
    """Storm cards were due, and the table lets them go."""

    bookkeeping: ClassVar[bool] = True
    cards: int = 1
