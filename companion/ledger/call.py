"""What all calls share. The calls themselves are in `companion.calls` and in the games."""

from dataclasses import dataclass
from typing import Any, ClassVar

from companion.ledger.money import BANK, Money

BACK, FORWARD = -1, 1


@dataclass(frozen=True, kw_only=True)
class Call:
    """What somebody asked for. It names players by id, and squares by name."""

    tag: ClassVar[str]  # what saved games call it
    # The fields that its form fills with accounts, with squares, and with further calls.
    account_fields: ClassVar[tuple[str, ...]] = ()
    square_fields: ClassVar[tuple[str, ...]] = ()
    call_fields: ClassVar[tuple[str, ...]] = ()
    needed_fields: ClassVar[tuple[str, ...]] = ()  # those with no default
    stands: ClassVar[bool] = True  # False for those that only take back or restore another
    redoable: ClassVar[bool] = False
    direction: ClassVar[int] = 0  # BACK for an undo, FORWARD for a redo
    charges: ClassVar[bool] = False  # may be left `unpaid`
    bookkeeping: ClassVar[bool] = False  # is not play, so it may follow the end of the game
    states: ClassVar[bool] = False  # is believed even if it leaves an illegal position
    sets_the_table: ClassVar[bool] = False  # is no move yet, though cash or deeds may change hands

    unpaid: bool = False  # the charge stays open as a debt
    late: bool = False  # it happened before the latest count
    anyway: bool = False  # rules that it breaks are set aside

    @property
    def actor(self) -> str:
        """Who does it, and so whose phone may enter it."""
        return BANK

    @property
    def agreed(self) -> Money | None:
        """The amount that the table has put in place of the printed one."""
        return None

    @property
    def meant(self) -> "Call":
        """What happened at the table, also where a correction says so."""
        return self

    @property
    def inner(self) -> tuple["Call", ...]:
        """The parts of a trade, or the steps of a plan."""
        return self._named(self.call_fields)

    @property
    def parties(self) -> tuple[str, ...]:
        """The accounts that it names, at any depth."""
        return (*self._named(self.account_fields), *(party for call in self.inner for party in call.parties))

    @property
    def places(self) -> tuple[str, ...]:
        """The squares that it names."""
        return self._named(self.square_fields)

    def _named(self, fields: tuple[str, ...]) -> tuple[Any, ...]:
        found: tuple[Any, ...] = ()
        for field in fields:
            if value := getattr(self, field):
                found += value if isinstance(value, tuple) else (value,)
        return found


@dataclass(frozen=True)
class Act(Call):
    """A call that one player makes."""

    player: str

    @property
    def actor(self) -> str:
        return self.player
