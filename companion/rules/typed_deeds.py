"""Figures that Companion does not ship, and a table reads off its own cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

from companion.board.squares import Square
from companion.calls.common import DescribesDeed
from companion.ledger.entry import SQUARES, Register
from companion.refusal import Unreadable
from companion.rules.part import Part, Rules
from companion.text.files import Tell, tell_nobody


class TypedDeeds(Part, ABC):
    registers: ClassVar[tuple[Register[Any], ...]] = (SQUARES,)

    @abstractmethod
    def as_calls(self, squares: Iterable[Square]) -> list[DescribesDeed]:
        """What the table supplied of these, as the calls that would supply it again."""

    def read_set(self, data: bytes, tell: Tell = tell_nobody) -> list[DescribesDeed]:
        """The deeds in a spreadsheet."""
        raise takes_no_set(self.game)


def takes_no_set(game: Rules) -> Unreadable:
    return Unreadable(f"{game.title} comes with its deeds, and takes no set.")


def typed_deeds(game: Rules, squares: Iterable[Square]) -> list[DescribesDeed]:
    return part.as_calls(squares) if (part := game.find(TypedDeeds)) else []
