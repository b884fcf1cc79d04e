"""What all calls share. The calls themselves are in `companion.calls` and in the games."""

from dataclasses import dataclass
from typing import ClassVar

BACK, FORWARD = -1, 1


@dataclass(frozen=True, kw_only=True)
class Call:
    """What somebody asked for. It names players by id, in fields called `player`, `other` and `others`."""

    tag: ClassVar[str]  # its name in saved games, and of its rule: `on_<tag>`
    stands: ClassVar[bool] = True  # False for those that only take back or restore another
    redoable: ClassVar[bool] = False
    direction: ClassVar[int] = 0  # BACK for an undo, FORWARD for a redo
    charges: ClassVar[bool] = False  # may be left `unpaid`
    bookkeeping: ClassVar[bool] = False  # is not play, so it may follow the end of the game
    states: ClassVar[bool] = False  # is believed even if it leaves an illegal position

    unpaid: bool = False
    late: bool = False
    anyway: bool = False

    @property
    def meant(self) -> "Call":
        """What happened at the table, also where a correction says so."""
        return self

    @property
    def parties(self) -> tuple[str, ...]:
        """The accounts that it names."""
        named = (getattr(self, "player", ""), getattr(self, "other", ""), *getattr(self, "others", ()))
        return tuple(filter(None, named))

    @property
    def places(self) -> tuple[str, ...]:
        """The squares that it names, in fields called `square`, `deed` and `deeds`."""
        named = (getattr(self, "square", ""), getattr(self, "deed", ""), *getattr(self, "deeds", ()))
        return tuple(filter(None, named))
