"""What deeds charge."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.board.decks import Effect, cards
from companion.board.squares import Kind, Square
from companion.calls.values import HOTEL, level_words
from companion.ledger.book import Book
from companion.ledger.money import Notation
from companion.rules.hooks import InRents
from companion.rules.option import ON, Switch
from companion.rules.part import Part
from companion.text.phrases import counted

# Kinds of transfer. A shared rent is a debt from which shares are taken as it is paid.
RENT, SHARED_RENT = "rent", "shared rent"
# Those of a rent that is forgone, which say why.
MORTGAGED, IN_JAIL, WAIVED, IMMUNE = "mortgaged", "in jail", "waived", "immune"

JAIL_RENT = Switch("jail-rent", "A jailed owner collects rent", ON)
DOUBLE_WHEN_MORTGAGED = Switch("double-when-mortgaged", "Double rent beside a mortgage", ON)


class Per(Enum):
    """What must still be known before a rate is a rent."""

    ROLL = auto()
    VISITOR = auto()


@dataclass(frozen=True)
class Visit:
    """As much as is known of a landing."""

    player: str | None = None
    roll: int | None = None
    by_card: bool = False


@dataclass(frozen=True)
class Quote:
    """A rent and the sum behind it. The wall, the rent card and the entry all show the same one."""

    amount: int
    working: str
    per: Per | None = None  # the amount is then a rate
    excused: str = ""  # why it is not collected


class Rent(Part, ABC):
    @abstractmethod
    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        """What an owned deed charges, if it is collected."""

    def quote(self, book: Book, deed: Square, visit: Visit = Visit()) -> Quote:
        """The same, and whether it is."""
        return self.rent(book, deed, visit)

    def rests_on(self, deed: Square, colours: Collection[str]) -> bool:
        """Whether a landing there can depend on how the deeds of these colours stand."""
        return deed.colour in colours


def is_doubled(book: Book, street: Square) -> bool:
    """Whether it would charge double with nothing built."""
    owner, group = book.owner(street), book.board.group(street)
    is_spoilt = not DOUBLE_WHEN_MORTGAGED.is_on(book) and any(map(book.is_mortgaged, group))
    return bool(owner and book.holds(owner, group)) and not is_spoilt


def street_rent(street: Square, level: int, doubled: bool = False) -> int:
    return (
        sum(times * rent for times, rent in _terms(street, level))
        if level
        else street.rents[0] * (1 + doubled)
    )


def street_quote(street: Square, level: int, notation: Notation, doubled: bool = False) -> Quote:
    if not level:
        working = f"whole group: 2 × {notation.show(street.rents[0])}" if doubled else "base rent"
    elif level <= HOTEL:
        working = level_words(level)
    else:
        terms = (f"{times} × " * (times > 1) + notation.show(rent) for times, rent in _terms(street, level))
        working = f"{level_words(level)}: {' + '.join(terms)}"
    return Quote(street_rent(street, level, doubled), working)


def _terms(street: Square, level: int) -> list[tuple[int, int]]:
    """Up to one hotel this is the deed card as printed."""
    hotels, houses = divmod(level, HOTEL)
    terms = [
        (hotels * (hotels + 1) // 2, street.rents[HOTEL]),
        (hotels + 1, street.rents[houses] if houses else 0),
    ]
    return [(times, rent) for times, rent in terms if times and rent]


class PrintedRent(Rent):
    """Streets, railroads and utilities."""

    options = (JAIL_RENT, DOUBLE_WHEN_MORTGAGED)

    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        owner, group = book.deeds[deed.name].owner, book.board.group(deed)
        if deed.kind is Kind.STREET:
            return street_quote(deed, book.level(deed), book.notation, is_doubled(book, deed))
        held = sum(book.owner(other) == owner for other in group)
        if deed.kind is Kind.UTILITY:
            return self.utility_rent(book, deed, held, visit)
        rent = self.railroad_rent(book, deed, held)
        return (
            Quote(2 * rent.amount, f"{rent.working}, by card: 2 × {book.show(rent.amount)}")
            if visit.by_card
            else rent
        )

    def quote(self, book: Book, deed: Square, visit: Visit = Visit()) -> Quote:
        quote = self.rent(book, deed, visit)
        if book.is_mortgaged(deed):
            return replace(quote, excused=MORTGAGED)
        if book.owner(deed) in book.jail and not JAIL_RENT.is_on(book):
            return replace(quote, excused=IN_JAIL)
        for part in self.game.each(InRents) if quote.amount else ():
            if excuse := part.excuse(book, deed, visit.player):
                return replace(quote, excused=excuse)
        return quote

    def railroad_rent(self, book: Book, deed: Square, held: int) -> Quote:
        return Quote(deed.rents[held - 1], counted(held, "railroad"))

    def utility_rate(self, book: Book, deed: Square, held: int) -> Quote:
        return Quote(deed.rents[held - 1], "one utility" if held == 1 else "both utilities")

    def in_complete_group(self, deed: Square, groups: int) -> int:
        """A railroad's rent or a utility's rate, where its owner has so many complete groups of that kind."""
        return deed.rents[-1]

    def utility_rent(self, book: Book, deed: Square, held: int, visit: Visit) -> Quote:
        rate = self.utility_rate(book, deed, held)
        if visit.by_card:
            rate = Quote(cards(book.scale, Effect.NEXT_UTILITY)[0].amount, "by card")
        working = f"{rate.working}: {book.show(rate.amount)} ×"
        if visit.roll is None:
            return Quote(rate.amount, f"{working} the roll", Per.ROLL)
        return Quote(rate.amount * visit.roll, f"{working} {visit.roll}")
