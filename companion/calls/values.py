"""The parts that calls are made of, where a number or a name is not enough."""

from dataclasses import dataclass

from companion.ledger.money import Money
from companion.text.phrases import counted

EACH = "each"
TILL = "till"
# These mean something else wherever a player's name may stand.
RESERVED_NAMES = frozenset({"bank", "pot", EACH, TILL, "houses", "hotels", "nobody"})

HOTEL = 5  # a street's level is 5 × hotels + houses


@dataclass(frozen=True)
class Groups:
    """One colour on one or more boards. The only board of a game is called ""."""

    colour: str
    boards: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.colour} {', '.join(self.boards)}".rstrip()


@dataclass(frozen=True)
class Goods:
    deeds: tuple[str, ...] = ()
    cash: tuple[Money, ...] = ()
    jail_cards: int = 0

    def __bool__(self) -> bool:
        return bool(self.deeds or self.cash or self.jail_cards)


def level_words(level: int) -> str:
    hotels, houses = divmod(level, HOTEL)
    pieces = [counted(number, piece) for number, piece in ((hotels, "hotel"), (houses, "house")) if number]
    return " ".join(pieces) or "nothing"
