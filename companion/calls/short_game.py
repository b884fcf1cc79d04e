"""The call that hands out deeds before the first move."""

from typing import ClassVar

from companion.calls.forms import call
from companion.ledger.call import Act
from companion.ledger.money import BANK


@call("is_dealt", "{player} is dealt {deeds} [{is_free=for free}]")
class IsDealt(Act):
    sets_the_table: ClassVar[bool] = True

    deeds: tuple[str, ...]
    is_free: bool = False

    @property
    def actor(self) -> str:
        return BANK
