"""Looking up a rent with no game in progress."""

from dataclasses import replace
from functools import cache

from companion.board import data
from companion.board.squares import Board, Square
from companion.calls import squares
from companion.calls.values import HOTEL
from companion.games.quadopoly import RAILROAD_GROUP_RENTS, UTILITY_GROUP_RATES, Quadopoly
from companion.ledger.money import GBP, USD, show
from companion.refusal import Ambiguous, Refusal, Unreadable
from companion.rules.landing import Quote
from companion.rules.rent import RAILROAD_RENTS, UTILITY_RATES, street_rent
from companion.text.phrases import counted

MOST_HOTELS = Quadopoly.top_level // HOTEL


@cache
def board() -> Board:
    return Board(data.squares("atlantic_city", USD))


def find_deed(name: str) -> Square:
    """By its title, with or without a board's letter. London's streets are known too."""
    try:
        square = squares.find(board(), name)
    except Ambiguous:
        raise
    except Unreadable:
        others = Board(Quadopoly().squares()), Board(data.squares("london", GBP))
        if not (knows := [other for other in others if squares.search(other, name)]):
            raise
        square = squares.find(knows[0], name)
    if not square.is_deed:
        raise Refusal(f"{square.title} charges no rent.")
    return square


def rent_at(deed: Square, hotels: int, houses: int) -> Quote:
    if deed.kind != "street":
        raise Refusal(f"Only streets are built on, and {deed.title} is a {deed.kind}.")
    if not (0 <= houses < HOTEL and 0 <= hotels * HOTEL <= Quadopoly.top_level - houses):
        raise Refusal(
            f"A street holds 0 to {MOST_HOTELS} hotels and 0 to 4 houses, and no house after its last hotel."
        )
    quote = street_rent(deed, hotels * HOTEL + houses)
    return (
        quote if hotels or houses else replace(quote, working=f"{quote.working}, doubled in a complete group")
    )


def levels() -> list[list[tuple[int, int]]]:
    """Every number of hotels and houses that a street can hold, a row for each number of hotels."""
    return [
        [(hotels, houses) for houses in range(HOTEL if hotels < MOST_HOTELS else 1)]
        for hotels in range(MOST_HOTELS + 1)
    ]


def rents_by_holding(deed: Square) -> list[tuple[str, str]]:
    """What a railroad or a utility charges, by how many its owner has."""
    is_railroad = deed.kind == "railroad"
    alone, grouped = (
        (RAILROAD_RENTS, RAILROAD_GROUP_RENTS) if is_railroad else (UTILITY_RATES, UTILITY_GROUP_RATES)
    )
    rows = [(f"{held} on this board", figure) for held, figure in enumerate(alone[:-1], 1)]
    rows += [(counted(groups, "complete group"), figure) for groups, figure in enumerate(grouped, 1)]
    return [
        (held, show(figure, deed.unit) if is_railroad else f"{figure} × the roll") for held, figure in rows
    ]
