"""What may stand where. One set of rules serves building, selling, mortgaging, trading and the audit."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from companion.board.squares import Group, Kind, Square
from companion.calls.values import HOTEL, level_words
from companion.ledger.book import Book
from companion.ledger.entry import Holding
from companion.refusal import Refusal
from companion.rules.building import refusals
from companion.rules.building.ladder import ladder
from companion.rules.option import Number
from companion.rules.part import Buildings, Fault
from companion.text.phrases import counted


def floor(book: Book, group: Group) -> int:
    """The level that every street of a group has reached."""
    return min(map(book.level, group))


HOUSES, HOTELS = Number("houses", "Houses in the bank", "32"), Number("hotels", "Hotels in the bank", "12")
STOCK = {option.name: option for option in (HOUSES, HOTELS)}


class Position(Buildings):
    top_level = HOTEL

    def ceiling(self, own_floor: int, floors: Sequence[int]) -> int:
        """How high a group's streets may stand, given the floors of all its owner's groups of that colour."""
        return self.top_level

    def height(self, book: Book, player: str, colour: str) -> int:
        floors = [floor(book, group) for group in book.groups_of(player, colour)]
        return max((self.ceiling(own, floors) for own in floors), default=0)

    def reach(self, book: Book, player: str, colour: str) -> int:
        groups = book.groups_of(player, colour)
        return self.ceiling(self.top_level, [self.top_level] * len(groups)) if groups else 0

    def gate(self, book: Book, owner: str, colour: str, level: int) -> str:
        """What it takes to stand above a ceiling."""
        return f"A street holds at most {level_words(self.top_level)}."

    def support(self, colour: str, level: int) -> str:
        """What must stand elsewhere for a street to stay above a ceiling, if anything would do."""
        return ""

    def pieces(self, level: int) -> tuple[int, int]:
        return divmod(level, HOTEL)

    def stands_on(self, deed: Square, level: int) -> str:
        return level_words(level)

    def stock(self, book: Book) -> dict[str, int]:
        levels = [holding.level for holding in book.deeds.values() if holding.level]
        hotels = sum([level // HOTEL for level in levels])
        houses = sum(levels) - hotels * HOTEL
        return {"houses": HOUSES.of(book) - houses, "hotels": HOTELS.of(book) - hotels}

    def cost(self, book: Book, deed: Square) -> int:
        return ladder(book).steps(0, book.level(deed)) * deed.house_cost

    def check_holding(self, book: Book, deed: Square, holding: Holding) -> None:
        if holding.level and deed.kind is not Kind.STREET:
            raise Refusal(f"Only streets are built on, and {deed.name} is a {deed.kind}.")
        if not 0 <= holding.level <= self.top_level:
            raise Refusal(f"{deed.name} can hold at most {level_words(self.top_level)}.")
        if not ladder(book).has(holding.level):
            raise Refusal(_fourth_house(deed))

    def faults(self, book: Book, colours: Collection[str]) -> Iterator[Fault]:
        for colour in colours:
            floors: dict[str, list[int]] = {}
            for group in book.board.groups(colour):
                for owner in dict.fromkeys(book.deeds[s.name].owner for s in group if book.level(s)):
                    if owner not in floors:
                        floors[owner] = [floor(book, whole) for whole in book.groups_of(owner, colour)]
                    yield from self._built_faults(book, owner, group, floors[owner])
        for piece, left in self.stock(book).items():
            if left < 0:
                stock = STOCK[piece].of(book)
                says = f"The book has {counted(stock - left, piece[:-1])} standing, of a stock of {stock:,}."
                built_on = tuple(name for name, holding in book.deeds.items() if holding.level)
                yield Fault(("stock", piece), -left, says, partial(self._shortage, piece, book), built_on)

    def _shortage(self, piece: str, then: Book, now: Book) -> str:
        return refusals.shortage(STOCK[piece], self.stock(now)[piece], self.stock(then)[piece], then, now)

    def _built_faults(self, book: Book, owner: str, group: Group, floors: Sequence[int]) -> Iterator[Fault]:
        name, names = group[0].group_name, tuple(street.name for street in group)
        own = [street for street in group if book.owner(street) == owner]
        rungs, levels = ladder(book), [book.level(street) for street in own]
        built, low, high = sum(levels), min(levels), max(levels)
        if mortgaged := [street for street in own if book.is_mortgaged(street)]:
            both = f"{refusals.has(book, max(own, key=book.level))}, and {refusals.are_mortgaged(mortgaged)}"
            says = f"Buildings and a mortgage cannot share a group: {both}."
            refusal = partial(refusals.mortgaged, group, book)
            yield Fault(("mortgaged", name, owner), built + len(mortgaged), says, refusal, names)
        for street, level in zip(own, levels, strict=True):
            if not rungs.has(level):
                says = _fourth_house(street)
                refusal = partial(_whatever_the_book, says)
                yield Fault(("fourth house", street.name), 1, says, refusal, (street.name,))
        if len(own) < len(group):
            refusal = partial(refusals.incomplete, owner, group, book)
            yield Fault(
                ("incomplete", name, owner), built, refusals.lacks(book, owner, group), refusal, names
            )
            return
        if (gap := rungs.steps(low, high)) > 1:
            highest, lowest = (refusals.has(book, own[levels.index(level)]) for level in (high, low))
            says = f"Building must be even, but {highest} and {lowest}."
            yield Fault(("uneven", name), gap, says, partial(refusals.uneven, group, book), names)
        colour = group[0].colour
        ceiling = self.ceiling(low, floors)
        for street, level in zip(own, levels, strict=True):
            if (excess := level - ceiling) > 0:
                says = (
                    f"{refusals.has(book, street)}, and cannot stand above {level_words(ceiling)}."
                    f" {self._gate_of(group, ceiling, book, book)}"
                )
                rests_on = tuple(other.name for each in book.board.groups(colour) for other in each)
                refusal = partial(self._too_high, group, floors, book)
                yield Fault(("gate", street.name), excess, says, refusal, rests_on)

    def _lags(self, book: Book, group: Group, ceiling: int) -> bool:
        """Whether it is the group's own lowest street that holds it down."""
        return floor(book, group) < ceiling < self.top_level

    def _gate_of(self, group: Group, ceiling: int, then: Book, now: Book) -> str:
        if self._lags(then, group, ceiling):
            return f"Going higher takes {level_words(ceiling)} on every street of its group."
        return self.gate(now, then.deeds[group[0].name].owner, group[0].colour, ceiling)

    def _too_high(self, group: Group, floors: Sequence[int], then: Book, now: Book) -> str:
        """One sentence serves all the streets of a colour that the same ceiling holds down."""
        colour, ceiling = group[0].colour, self.ceiling(floor(then, group), floors)
        streets = [
            street
            for other in then.groups_of(then.deeds[group[0].name].owner, colour)
            for street in other
            if then.level(street) > ceiling == self.ceiling(floor(then, other), floors)
        ]
        own = f"{level_words(ceiling)} on every street of its group"
        support = own if self._lags(then, group, ceiling) else self.support(colour, ceiling)
        return refusals.too_high(
            streets, ceiling, self._gate_of(group, ceiling, then, now), support, then, now
        )


def _fourth_house(street: Square) -> str:
    return f"A hotel follows three houses in this game, so {street.name} cannot have four."


def _whatever_the_book(says: str, _: Book) -> str:
    return says
