"""Looking up a rent with no game in progress."""

from dataclasses import replace
from functools import lru_cache

from companion.board.box_file import USUAL, shipped, shipped_keys
from companion.board.edition import Edition
from companion.board.squares import Board, Kind, Square
from companion.calls import squares
from companion.calls.values import HOTEL
from companion.games.quadopoly import BOARDS, FourHotels, group_rents
from companion.ledger.money import Notation
from companion.refusal import Refusal
from companion.rules.boxes import notation_for
from companion.rules.rent import Quote, street_quote
from companion.text.phrases import counted

MOST_HOTELS = FourHotels.top_level // HOTEL


def find_deed(name: str, edition: Edition | None = None) -> tuple[Square, Notation]:
    """By its title, with or without a board's letter. With no edition named, any that has it will do."""
    editions = [edition] if edition else map(shipped, dict.fromkeys((USUAL, "london", *shipped_keys())))
    for each in editions:
        for letter in ("", *BOARDS):
            if squares.search(board := _board(each, letter), name):
                if not (square := squares.find(board, name)).is_deed:
                    raise Refusal(f"{square.title} charges no rent.")
                return square, notation_for(each)
    raise squares.not_found(_board(edition or shipped(USUAL), ""), name)


@lru_cache(maxsize=8)
def _board(edition: Edition, letter: str) -> Board:
    return Board(edition.laid_out(letter, edition.currency, edition.scale))


def rent_at(deed: Square, hotels: int, houses: int, notation: Notation) -> Quote:
    if deed.kind is not Kind.STREET:
        raise Refusal(f"Only streets are built on, and {deed.title} is a {deed.kind}.")
    if not (0 <= houses < HOTEL and 0 <= hotels * HOTEL <= FourHotels.top_level - houses):
        raise Refusal(
            f"A street holds 0 to {MOST_HOTELS} hotels and 0 to 4 houses, and no house after its last hotel."
        )
    quote = street_quote(deed, hotels * HOTEL + houses, notation)
    return (
        quote if hotels or houses else replace(quote, working=f"{quote.working}, doubled in a complete group")
    )


def levels() -> list[list[tuple[int, int]]]:
    """Every number of hotels and houses that a street can hold, a row for each number of hotels."""
    return [
        [(hotels, houses) for houses in range(HOTEL if hotels < MOST_HOTELS else 1)]
        for hotels in range(MOST_HOTELS + 1)
    ]


def rents_by_holding(deed: Square, notation: Notation) -> list[tuple[str, str]]:
    """What a railroad or a utility charges, by how many its owner has."""
    is_railroad = deed.kind is Kind.RAILROAD
    alone, grouped = deed.rents, group_rents(deed)
    rows = [(f"{held} on this board", figure) for held, figure in enumerate(alone[:-1], 1)]
    rows += [(counted(groups, "complete group"), figure) for groups, figure in enumerate(grouped, 1)]
    return [
        (held, notation.show(figure, deed.unit) if is_railroad else f"{notation.show(figure)} × the roll")
        for held, figure in rows
    ]
