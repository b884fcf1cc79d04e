"""The levels that a street climbs. In the short game a hotel follows three houses, so one rung is missing."""

from dataclasses import dataclass

from companion.calls.values import HOTEL
from companion.ledger.book import Book
from companion.rules.option import OneOf
from companion.rules.part import Part

HOTEL_AFTER = OneOf("hotel-after", "Houses before a hotel", "4", ("4", "3"))


class EarlyHotels(Part):
    options = (HOTEL_AFTER,)


@dataclass(frozen=True)
class Ladder:
    houses: int  # that a street has before its hotel

    def has(self, level: int) -> bool:
        return level % HOTEL <= self.houses

    def above(self, level: int) -> int:
        return level + 1 if self.has(level + 1) else level + 2

    def below(self, level: int) -> int:
        return level - 1 if self.has(level - 1) else level - 2

    def levels(self, top: int) -> list[int]:
        return [level for level in range(top + 1) if self.has(level)]

    def steps(self, low: int, high: int) -> int:
        """How many house prices lie between two levels. It is below zero if `high` is the lower."""
        return high - low - (low <= self.houses < HOTEL - 1 < high)


_LADDERS = {choice: Ladder(int(choice)) for choice in HOTEL_AFTER.choices}


def ladder(book: Book) -> Ladder:
    return _LADDERS[HOTEL_AFTER.value(book)]
