"""What streets, railroads and utilities charge."""

from dataclasses import replace

from companion.board.squares import Square
from companion.calls.values import HOTEL, level_words
from companion.ledger.book import Book
from companion.rules.landing import IN_JAIL, MORTGAGED, Landing, Quote, Visit
from companion.text.phrases import counted

RAILROAD_RENTS = (25, 50, 100, 200)
UTILITY_RATES = (4, 10)
UTILITY_CARD_RATE = 10


def street_rent(street: Square, level: int, doubled: bool = False) -> Quote:
    """Up to one hotel this is the deed card as printed."""
    hotels, houses = divmod(level, HOTEL)
    if not level:
        base = street["rent0"]
        return Quote(2 * base, f"whole group: 2 × {base}") if doubled else Quote(base, "base rent")
    terms = [
        (hotels * (hotels + 1) // 2, street["rent_hotel"]),
        (hotels + 1, street[f"rent{houses}"] if houses else 0),
    ]
    terms = [(times, rent) for times, rent in terms if times and rent]
    working = " + ".join(f"{rent:,}" if times == 1 else f"{times} × {rent:,}" for times, rent in terms)
    pieces = level_words(level)
    return Quote(
        sum(times * rent for times, rent in terms), f"{pieces}: {working}" if level > HOTEL else pieces
    )


class Rent(Landing):
    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        owner = book.deeds[deed.name].owner
        if deed.kind == "street":
            return street_rent(deed, book.level(deed), self.doubles(book, owner, deed))
        held = sum(book.owner(other) == owner for other in book.board.group(deed))
        if deed.kind == "utility":
            return self.utility_rent(book, deed, held, visit)
        rent = self.railroad_rent(book, deed, held)
        return (
            Quote(2 * rent.amount, f"{rent.working}, by card: 2 × {rent.amount:,}") if visit.by_card else rent
        )

    def quote(self, book: Book, deed: Square, visit: Visit = Visit()) -> Quote:  # noqa: B008 (it is frozen)
        quote = super().quote(book, deed, visit)
        if book.is_mortgaged(deed):
            return replace(quote, excused=MORTGAGED)
        if book.owner(deed) in book.jail and not book.is_on("jail-rent"):
            return replace(quote, excused=IN_JAIL)
        return quote

    def doubles(self, book: Book, owner: str, street: Square) -> bool:
        group = book.board.group(street)
        spoilt = not book.is_on("double-when-mortgaged") and any(map(book.is_mortgaged, group))
        return book.holds(owner, group) and not spoilt

    def railroad_rent(self, book: Book, deed: Square, held: int) -> Quote:
        return Quote(RAILROAD_RENTS[held - 1], counted(held, "railroad"))

    def utility_rate(self, book: Book, deed: Square, held: int) -> Quote:
        return Quote(UTILITY_RATES[held - 1], "one utility" if held == 1 else "both utilities")

    def utility_rent(self, book: Book, deed: Square, held: int, visit: Visit) -> Quote:
        rate = Quote(UTILITY_CARD_RATE, "by card") if visit.by_card else self.utility_rate(book, deed, held)
        if visit.roll is None:
            return Quote(rate.amount, f"{rate.working}: {rate.amount} × the roll", per="roll")
        return Quote(rate.amount * visit.roll, f"{rate.working}: {rate.amount} × {visit.roll}")
