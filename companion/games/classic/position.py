"""What may stand where. One set of rules serves building, selling, mortgaging, trading and the audit."""

from collections.abc import Collection, Iterator, Sequence

from companion.calls.values import HOTEL, level_words
from companion.ledger.board import Group, Square
from companion.ledger.book import Book
from companion.ledger.entry import Holding
from companion.ledger.money import percent
from companion.ledger.phrases import counted, listed
from companion.ledger.refusal import Refusal
from companion.rules.game import Fault
from companion.rules.keeping import Keeping


def floor(book: Book, group: Group) -> int:
    """The level that every street of a group has reached."""
    return min(map(book.level, group))


class Position(Keeping):
    top_level = HOTEL

    def ceiling(self, own_floor: int, floors: Sequence[int]) -> int:
        """How high a group's streets may stand, given the floors of all its owner's groups of that colour."""
        return self.top_level

    def gate(self, book: Book, owner: str, colour: str, level: int) -> str:
        """What it takes to stand above a ceiling."""
        return f"A street holds at most {level_words(self.top_level)}."

    def pieces(self, level: int) -> tuple[int, int]:
        return divmod(level, HOTEL)

    def stands_on(self, deed: Square, level: int) -> str:
        return level_words(level)

    def stock(self, book: Book) -> dict[str, int]:
        levels = [holding.level for holding in book.deeds.values() if holding.level]
        return {
            "houses": book.number("houses") - sum(level % HOTEL for level in levels),
            "hotels": book.number("hotels") - sum(level // HOTEL for level in levels),
        }

    def value(self, book: Book, deed: Square) -> int:
        price = percent(deed["price"], 50) if book.is_mortgaged(deed) else deed["price"]
        return price + book.level(deed) * deed["house_cost"]

    def check_holding(self, deed: Square, holding: Holding) -> None:
        if holding.level and deed.kind != "street":
            raise Refusal(f"Only streets are built on, and {deed.name} is a {deed.kind}.")
        if not 0 <= holding.level <= self.top_level:
            raise Refusal(f"{deed.name} can hold at most {level_words(self.top_level)}.")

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
                says = (
                    f"The bank would be {counted(-left, piece[:-1])} short:"
                    f" it has {book.number(piece)} in all."
                )
                built_on = tuple(name for name, holding in book.deeds.items() if holding.level)
                yield Fault(("stock", piece), -left, says, built_on)

    def _built_faults(self, book: Book, owner: str, group: Group, floors: Sequence[int]) -> Iterator[Fault]:
        name, names = group[0].group_name, tuple(street.name for street in group)
        own = [street for street in group if book.owner(street) == owner]
        built = sum(map(book.level, own))
        if mortgaged := [street.name for street in own if book.is_mortgaged(street)]:
            high = max(own, key=book.level)
            says = (
                "Buildings and a mortgage cannot share a group:"
                f" {high.name} with {level_words(book.level(high))},"
                f" and {listed(mortgaged)} mortgaged. Lift the mortgage, or sell the buildings, first."
            )
            yield Fault(("mortgaged", name, owner), built + len(mortgaged), says, names)
        if len(own) < len(group):
            missing = [f"{s.name} ({book.name(book.owner(s) or 'bank')})" for s in group if s not in own]
            says = (
                f"Buildings need the whole group, and in {name} {book.name(owner)} lacks {listed(missing)}."
            )
            yield Fault(("incomplete", name, owner), built, says, names)
            return
        low, high = min(group, key=book.level), max(group, key=book.level)
        if (gap := book.level(high) - book.level(low)) > 1:
            says = (
                f"Building must be even: {high.name} with {level_words(book.level(high))} is more than a step"
                f" above {low.name} with {level_words(book.level(low))}."
            )
            yield Fault(("uneven", name), gap, says, names)
        colour = group[0].colour
        ceiling = self.ceiling(book.level(low), floors)
        for street in group:
            if (excess := book.level(street) - ceiling) > 0:
                says = (
                    f"{street.name} cannot stand above {level_words(ceiling)}."
                    f" {self.gate(book, owner, colour, ceiling)}"
                )
                rests_on = tuple(other.name for each in book.board.groups(colour) for other in each)
                yield Fault(("gate", street.name), excess, says, rests_on)
