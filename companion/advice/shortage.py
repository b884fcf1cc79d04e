"""Who could use the houses and hotels that the bank has left."""

from typing import NamedTuple

from companion.board.squares import Square
from companion.calls.values import HOTEL
from companion.ledger.book import Book
from companion.rules.building.ladder import ladder
from companion.rules.building.position import Position, floor


class Demand(NamedTuple):
    streets: list[Square]  # where the very next step is such a piece
    pieces: int  # how many could go up before a piece of the other kind is needed


def demand(rules: Position, book: Book, player: str, piece: str) -> Demand:
    """By the rules of building, whatever the stock and the player's cash. `piece` is "house" or "hotel"."""
    streets, pieces, rungs = [], 0, ladder(book)
    for colour in book.board.colours if not book.owes(player) else ():
        groups = [group for group in book.groups_of(player, colour) if group[0].house_cost]
        floors = [floor(book, group) for group in groups]
        for group, low in zip(groups, floors, strict=True):
            is_hotel = rungs.above(low) % HOTEL == 0
            is_free = rungs.above(low) <= rules.ceiling(low, floors) and not any(
                map(book.is_mortgaged, group)
            )
            if is_free and is_hotel == (piece == "hotel"):
                lowest = [street for street in group if book.level(street) == low]
                full = low - low % HOTEL + rungs.houses
                streets += lowest
                pieces += len(lowest) if is_hotel else sum(max(full - book.level(s), 0) for s in group)
    return Demand(streets, pieces)
