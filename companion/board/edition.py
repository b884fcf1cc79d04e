"""Editions: what one box prints on its board, and that board as it lies in a game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

from companion.board import data
from companion.board.squares import Square


@dataclass(frozen=True)
class Edition:
    key: str  # what an option calls it: "london", or a file's name for a table's own box
    title: str
    currency: str  # an ISO code, or M
    locale: str  # whose separators its amounts have
    scale: int  # how many times the standard figures it counts in
    squares: tuple[Square, ...]  # all forty, with the figures as printed

    @property
    def deeds(self) -> list[Square]:
        return [square for square in self.squares if square.is_deed]

    @property
    def is_typed(self) -> bool:
        return self.squares[0].is_typed

    def laid_out(self, board: str, unit: str, scale: int) -> list[Square]:
        """Its squares as one board of a game, in the game's money."""
        return named(
            replace(scaled(square, scale, self.scale), board=board, unit=unit) for square in self.squares
        )


@cache
def standard() -> tuple[Square, ...]:
    """The board that every edition fills in."""
    return tuple(replace(square, mortgage=half(square.price)) for square in data.squares("board", ""))


def half(price: int) -> int:
    return -(-price // 2)


def scaled(square: Square, to: int, printed_at: int = 1) -> Square:
    def figure(amount: int) -> int:
        return -(-amount * to // printed_at)

    if to == printed_at:
        return square
    price, is_usual = figure(square.price), square.mortgage == half(square.price)
    return replace(
        square,
        price=price,
        mortgage=half(price) if is_usual else figure(square.mortgage),
        house_cost=figure(square.house_cost),
        rents=tuple(map(figure, square.rents)),
        amount=figure(square.amount),
    )


def named(squares: Iterable[Square]) -> list[Square]:
    """Each gets its title and its board as a name. A second Chance is “Chance 2”."""
    squares = list(squares)
    titles, taken, found = {square.title for square in squares}, set(), []
    for square in squares:
        title = square.title
        if title in taken:
            numbered = (f"{square.title} {number}" for number in count(2))
            title = next(each for each in numbered if each not in titles and each not in taken)
        taken.add(title)
        found.append(replace(square, name=f"{title} {square.board}".rstrip()))
    return found
