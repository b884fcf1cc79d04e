"""The calls that only Fortnite takes."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Call


@call("{player} claims {deed}")
class Claims(Call):
    player: str
    deed: str


@call("{player} bandages")
class Bandages(Call):
    player: str


@call("{player} shoots {other:player} [for {hp:number}]")
class Shoots(Call):
    player: str
    other: str
    hp: int = 1


@call("{player} bombs [except {others:accounts}]")
class Bombs(Call):
    player: str
    others: tuple[str, ...] = ()


@call("{player} heals {hp:number} [HP]")
class Heals(Call):
    player: str
    hp: int


@call("{player} loses {hp:number} [HP]")
class Loses(Call):
    player: str
    hp: int


@call("storm takes {square}")
class StormTakes(Call):
    square: str


@call("storm costs {deed} {hp:number}")
class StormCosts(Call):
    deed: str
    hp: int


@call("storm skips [{cards:number}]")
class StormSkips(Call):
    """Storm cards were due, and the table lets them go."""

    bookkeeping: ClassVar[bool] = True
    cards: int = 1
