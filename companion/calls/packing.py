"""The calls for a break: pausing for dinner, or packing the game away to go on another day."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Act, Call


@call("stands", "{player} stands on {place:text}")
class Stands(Act):
    """Where a token stands, in the table's own words. An empty place strikes out an earlier one."""

    bookkeeping: ClassVar[bool] = True
    place: str


@call("packs_away", "pack away [{parts:calls}]")
class PacksAway(Call):
    """The game stays packed away until its next move. The parts say where tokens stand."""

    bookkeeping: ClassVar[bool] = True
    parts: tuple[Call, ...] = ()


@call("pauses", "pause")
class Pauses(Call):
    """The clock of play stands still until the next move."""

    bookkeeping: ClassVar[bool] = True


@call("plays_on", "play on")
class PlaysOn(Call):
    bookkeeping: ClassVar[bool] = True
