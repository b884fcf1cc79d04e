"""The calls for packing a game away, to go on another day."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Call


@call("{player} stands on {place:text}")
class Stands(Call):
    """Where a token stands, in the table's own words. An empty place strikes out an earlier one."""

    bookkeeping: ClassVar[bool] = True
    player: str
    place: str


@call("pack away [{parts:calls}]")
class PacksAway(Call):
    """The game stays packed away until its next move. The parts say where tokens stand."""

    bookkeeping: ClassVar[bool] = True
    parts: tuple[Call, ...] = ()

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(party for part in self.parts for party in part.parties)
