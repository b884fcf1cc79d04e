"""Quadopoly: four boards, and up to four hotels a street. The classic rules hold except as below."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from companion.board.squares import Board, Square
from companion.board.track import Track
from companion.calls.values import HOTEL, level_words
from companion.games.classic import MONOPOLY, Classic
from companion.ledger.book import Book
from companion.rules.boxes import Boxes, edition_on
from companion.rules.building.part import Building
from companion.rules.building.position import HOTELS, HOUSES, floor
from companion.rules.option import OFF, Option
from companion.rules.paying import STARTING_CASH
from companion.rules.rent import JAIL_RENT, PrintedRent, Quote
from companion.rules.short_game import ShortGame
from companion.rules.speed_die import SpeedDie
from companion.text.phrases import counted, listed

BOARDS = "ABCD"


class FourBoxes(Boxes):
    boards = BOARDS
    options = (*Boxes.options, *map(edition_on, BOARDS))


class FourHotels(Building):
    top_level = 4 * HOTEL

    def ceiling(self, own_floor: int, floors: Sequence[int]) -> int:
        """To stand above n hotels takes n + 1 groups at n hotels or more, its own among them."""
        for hotels in (1, 2, 3):
            level = hotels * HOTEL
            if own_floor < level or sum(other >= level for other in floors) <= hotels:
                return level
        return self.top_level

    def gate(self, book: Book, owner: str, colour: str, level: int) -> str:
        there = [group[0].board for group in book.groups_of(owner, colour) if floor(book, group) >= level]
        only = f", not only {listed(there)}" if there else ""
        return f"Going higher takes {self.support(colour, level)}{only}."

    def support(self, colour: str, level: int) -> str:
        return f"{level // HOTEL + 1} complete {colour} groups with {level_words(level)} on every street"


class GroupRent(PrintedRent):
    def railroad_rent(self, book: Book, deed: Square, held: int) -> Quote:
        return _by_groups(book, deed) or super().railroad_rent(book, deed, held)

    def utility_rate(self, book: Book, deed: Square, held: int) -> Quote:
        return _by_groups(book, deed) or super().utility_rate(book, deed, held)

    def in_complete_group(self, deed: Square, groups: int) -> int:
        return group_rents(deed)[groups - 1]


def group_rents(deed: Square) -> list[int]:
    """A railroad's or a utility's, by the number of complete groups that its owner has."""
    return [deed.rents[-1] * times for times in (1, 3, 6, 10)]


def _by_groups(book: Book, deed: Square) -> Quote | None:
    groups = book.groups_of(book.deeds[deed.name].owner, deed.colour)
    if all(group[0].board != deed.board for group in groups):
        return None
    return Quote(
        group_rents(deed)[len(groups) - 1],
        counted(len(groups), f"complete {deed.kind} group"),
    )


class Quadopoly(Classic):
    key = "quadopoly"
    title = "Quadopoly"
    parts = (FourBoxes, *MONOPOLY, FourHotels, GroupRent, SpeedDie, ShortGame)
    usual: ClassVar[Mapping[Option, str]] = {
        STARTING_CASH: "3000",
        HOUSES: "128",
        HOTELS: "48",
        JAIL_RENT: OFF,
    }

    def track(self, board: Board) -> Track:
        """Each GO is stepped on twice: on setting out round its board, and on coming back."""
        laps = ([square for square in board.squares if square.board == name] for name in BOARDS)
        return Track.through(*([*lap, lap[0]] for lap in laps))
