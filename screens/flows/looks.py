"""How a player is known at a glance, by token, colour and initials; and a square, by its sign."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.board.squares import Kind, Square
from companion.ledger.book import Book
from companion.ledger.money import POT
from companion.rules.tokens import tokens_of
from companion.text.phrases import sentence
from screens.signs import Sign

_SQUARES = {
    Kind.GO: Sign.GO,
    Kind.RAILROAD: Sign.TRAIN,
    Kind.CHANCE: Sign.CHANCE,
    Kind.COMMUNITY_CHEST: Sign.CHEST,
    Kind.INCOME_TAX: Sign.CASH,
    Kind.LUXURY_TAX: Sign.TAX,
    Kind.JAIL: Sign.JAIL,
    Kind.GO_TO_JAIL: Sign.POLICE,
    Kind.FREE_PARKING: Sign.PARKING,
    Kind.SHOPPING_SPREE: Sign.CART,
    Kind.LOTTERY: Sign.TICKET,
    Kind.RENTAL_CAR: Sign.CAR,
    Kind.CAMPFIRE: Sign.CAMPFIRE,
    Kind.LOOT_CHEST: Sign.CHEST,
    Kind.SPIKE_TRAP: Sign.SPIKES,
}
_FREE_PARKING = 20


def square_sign(square: Square) -> str:
    """A street has none. In every edition the first utility is the power, and the second the water."""
    if square.kind is Kind.UTILITY:
        return Sign.BULB if square.position < _FREE_PARKING else Sign.WATER
    return _SQUARES.get(square.kind, "")


class Look(NamedTuple):
    name: str
    sign: str  # their token
    seat: int | None = None  # which gives the colour. The bank and the pot have none.
    initials: str = ""  # no two players' are the same


def looks(book: Book) -> dict[str, Look]:
    """By player, in seat order."""
    tokens, initials = tokens_of(book), _initials(tuple(book.names.values()))
    return {
        player: Look(name, Sign[tokens[player].upper()], seat, initials[seat])
        for seat, (player, name) in enumerate(book.names.items())
    }


def look_of(book: Book, account: str) -> Look:
    """Of a player, the bank or the pot."""
    if account in book.names:
        return looks(book)[account]
    return Look(sentence(book.name(account).removeprefix("the ")), Sign.POT if account == POT else Sign.BANK)


@lru_cache(maxsize=8)
def _initials(names: Sequence[str]) -> list[str]:
    taken: list[str] = []
    for seat, name in enumerate(names, 1):
        others = {next(_shortenings(other), "").casefold() for other in names if other != name}
        free = [each for each in _shortenings(name) if each.casefold() not in map(str.casefold, taken)]
        taken.append(min(free, key=lambda each: each.casefold() in others, default=str(seat)))
    return taken


def _shortenings(name: str) -> Iterator[str]:
    """The likeliest first: Anna is An, and beside Ann she is Aa."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    if not (letters := "".join(words)):
        return
    yield letters[:2]
    yield from (letters[0] + word[0] for word in [*filter(None, words)][1:])
    yield from (letters[0] + letter for letter in letters[2:])
