"""The rents of a deed at the steps around the one on which it stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.board.squares import Square
from companion.calls.values import HOTEL, level_words
from companion.ledger.book import Book
from companion.rules.building.ladder import ladder
from companion.rules.rent import is_doubled, street_rent
from screens.flows.captions import figure
from screens.flows.flow import Block
from screens.signs import Sign


class Rung(NamedTuple):
    signs: str
    words: str  # the same, for a screen reader
    rent: str
    is_here: bool


@dataclass(frozen=True)
class RentLadder(Block):
    """A card leaves it out where room is short."""

    rungs: Sequence[Rung]


def level_signs(level: int) -> str:
    hotels, houses = divmod(level, HOTEL)
    return f"{Sign.HOTEL}{hotels}" * bool(hotels) + f"{Sign.HOUSE}{houses}" * bool(houses)


def street_ladder(book: Book, street: Square, top: int) -> RentLadder:
    """From the hotel below to the hotel above."""
    here, owner = book.level(street), book.owner(street)
    low = min(here // HOTEL * HOTEL, top - HOTEL)
    doubled = is_doubled(book, street)
    return RentLadder(
        [
            Rung(
                level_signs(level) or (Sign.GROUP if doubled else "bare"),
                level_words(level),
                figure(book, street_rent(street, level, doubled), street.unit),
                bool(owner) and level == here,
            )
            for level in ladder(book).levels(low + HOTEL)
            if level >= low
        ]
    )


def listed_ladder(book: Book, deed: Square, steps: Iterable[tuple[str, str, int]], due: int) -> RentLadder:
    """Each step is its signs, its words and its rent."""
    return RentLadder(
        [Rung(signs, words, figure(book, rent, deed.unit), rent == due) for signs, words, rent in steps]
    )
