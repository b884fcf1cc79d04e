"""Quadopoly. The classic rules hold except as below."""

from collections.abc import Iterable, Sequence

from companion.board import data
from companion.board.squares import Square
from companion.calls.values import HOTEL, level_words
from companion.games.classic import Classic, house_rules
from companion.ledger.book import Book
from companion.ledger.money import USD
from companion.rules.building.position import floor
from companion.rules.landing import Quote
from companion.text.phrases import counted, listed

BOARDS = "ABCD"
# By the number of complete groups that the owner has.
RAILROAD_GROUP_RENTS = (200, 600, 1200, 2000)
UTILITY_GROUP_RATES = (10, 30, 60, 100)


class Quadopoly(Classic):
    key = "quadopoly"
    title = "Quadopoly"
    options = house_rules(cash=3000, houses=128, hotels=48, jail_rent="off")
    jail_cards = 8
    top_level = 4 * HOTEL

    def squares(self) -> Iterable[Square]:
        return [square for board in BOARDS for square in data.squares("atlantic_city", USD, board)]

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

    def railroad_rent(self, book: Book, deed: Square, held: int) -> Quote:
        return _by_groups(book, deed, RAILROAD_GROUP_RENTS) or super().railroad_rent(book, deed, held)

    def utility_rate(self, book: Book, deed: Square, held: int) -> Quote:
        return _by_groups(book, deed, UTILITY_GROUP_RATES) or super().utility_rate(book, deed, held)


def _by_groups(book: Book, deed: Square, figures: Sequence[int]) -> Quote | None:
    groups = book.groups_of(book.deeds[deed.name].owner, deed.colour)
    if all(group[0].board != deed.board for group in groups):
        return None
    return Quote(figures[len(groups) - 1], counted(len(groups), f"complete {deed.kind} group"))
