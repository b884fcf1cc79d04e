"""A Triopoly deed, as its owner types it in. Companion ships none."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion import limits
from companion.board.squares import Improvement, Kind, Square
from companion.calls.common import DescribesDeed
from companion.ledger.money import USD
from companion.refusal import Unreadable
from companion.text.amounts import read_amount
from companion.text.importer import BadCell, read_name
from companion.text.phrases import counted, did_you_mean, excerpt
from companion.text.words import tidy

GAS_STATION, MALL, SKYSCRAPER = "gas station", "mall", "skyscraper"
TIERS = ("marble", "water", "sky")
MOST_OF_A_KIND = 4
# A lot's level is one of these plus how many stand there. Saved games rest on them.
_CODES = {GAS_STATION: 100, MALL: 200, SKYSCRAPER: 300}


class Facility(NamedTuple):
    """What may stand on a lot: a mall, or a second mall where the card lists one."""

    kind: str
    number: int

    @property
    def level(self) -> int:
        return _CODES[self.kind] + self.number

    def column(self, figure: str) -> str:
        return f"{self.kind.split()[0]}{self.number if self.number > 1 else ''}_{figure}"

    def __str__(self) -> str:
        return f"a {self.kind}" if self.number == 1 else counted(self.number, self.kind)


FACILITIES = [
    Facility(kind, n) for kind in (GAS_STATION, MALL, SKYSCRAPER) for n in range(1, MOST_OF_A_KIND + 1)
]
NEEDED = ("city", "city_size", "tier", "price", "lease")
COLUMNS = (*NEEDED, *(facility.column(figure) for facility in FACILITIES for figure in ("cost", "lease")))


def facility_at(level: int) -> Facility | None:
    return next((facility for facility in FACILITIES if facility.level == level), None)


def offers(deed: Square, facility: Facility) -> Improvement | None:
    level = facility.level if facility in FACILITIES else None
    return next((listing for listing in deed.improvements if listing.level == level), None)


def figures_of(deed: Square) -> dict[str, int]:
    """By column."""
    figures = {"city_size": deed.city_size, "tier": deed.tier, "price": deed.price, "lease": deed.rents[0]}
    for facility in FACILITIES:
        if listing := offers(deed, facility):
            figures |= {facility.column("cost"): listing.cost, facility.column("lease"): listing.lease}
    return figures


def lot(name: str, city: str, figures: Mapping[str, int]) -> Square:
    listings = (
        Improvement(each.level, figures[each.column("cost")], figures[each.column("lease")])
        for each in FACILITIES
        if each.column("cost") in figures
    )
    return Square(
        *(name, name, Kind.LOT, USD),
        colour=city,
        price=figures["price"],
        rents=(figures["lease"],),
        is_typed=True,
        tier=figures["tier"],
        city_size=figures["city_size"],
        improvements=tuple(listings),
    )


def read_deed(call: DescribesDeed, squares: Mapping[str, Square]) -> Square:
    """A new deed, or a known one with some figures changed. An empty figure is struck out."""
    name = read_name("name", call.title)
    known = next((square for square in squares.values() if square.name.casefold() == name.casefold()), None)
    if known and not known.is_deed:
        raise BadCell("name", f"{known.name} is a square of the board, and has no deed.")
    name = known.name if known else name
    city, figures = (known.colour, figures_of(known)) if known else ("", {})
    for column, text in call.columns:
        if column not in COLUMNS:
            hint = did_you_mean(column, COLUMNS) or " A name of several words stands in quotes."
            raise Unreadable(f"A deed has no column {excerpt(column)}.{hint}")
        if column == "city":
            city = read_name(column, text)
        elif tidy(text):
            figures[column] = _figure(column, tidy(text))
        else:
            figures.pop(column, None)
    if neighbour := next(
        (s for s in squares.values() if s.is_deed and s.colour.casefold() == city.casefold()), None
    ):
        city = neighbour.colour
        figures.setdefault("city_size", neighbour.city_size)
    _check(name, city, figures, squares.values())
    return lot(name, city, figures)


def _figure(column: str, text: str) -> int:
    if column == "tier" and text.casefold() in TIERS:
        return TIERS.index(text.casefold()) + 1
    try:
        amount, sign = read_amount(text, signed=True)
    except Unreadable as refusal:
        raise BadCell(column, str(refusal)) from None
    least, most = {"tier": (1, len(TIERS)), "city_size": (1, limits.DEEDS), "price": (1, limits.AMOUNT)}.get(
        column, (0, limits.AMOUNT)
    )
    if not least <= amount <= most or sign not in ("", "$"):
        raise BadCell(column, f"{excerpt(text)} is not a number from {least} to {most:,}.")
    return amount


def _check(name: str, city: str, figures: Mapping[str, int], squares: Iterable[Square]) -> None:
    for column in NEEDED:
        if not (city if column == "city" else column in figures):
            raise BadCell(column, f"{name} needs this figure.")
    for facility in FACILITIES:
        cost, lease = facility.column("cost"), facility.column("lease")
        if (cost in figures) != (lease in figures):
            raise BadCell(lease if cost in figures else cost, f"{facility} needs both a cost and a lease.")
    deeds = 1 + sum(square.colour == city and square.name != name for square in squares)
    if deeds > figures["city_size"]:
        raise BadCell(
            "city_size", f"{city} has {counted(figures['city_size'], 'deed')}, and {name} makes {deeds}."
        )


def as_call(deed: Square) -> DescribesDeed:
    figures = [(column, str(figure)) for column, figure in figures_of(deed).items()]
    return DescribesDeed(deed.name, (("city", deed.colour), *figures))
