"""A table's own box while it is being typed in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from companion.board.box_file import read_box, read_square
from companion.board.edition import Edition, half, scaled
from companion.board.squares import Kind, Square
from companion.calls.values import level_words
from companion.refusal import Refusal
from companion.text.files import Tell
from companion.text.importer import BadCell, read_name
from companion.text.phrases import sentence
from companion.text.sheets import split_lines
from companion.text.words import Word, join, tidy, without_bullet

# So few that each must hold several of the 28 names.
_FEW_LINES = 14
_AMOUNTS = {
    Kind.GO: "Salary",
    Kind.JAIL: "Jail fine",
    Kind.INCOME_TAX: "Income Tax",
    Kind.LUXURY_TAX: "Luxury Tax",
}


class Figure(NamedTuple):
    """One number that a box prints."""

    position: int
    field: str  # of the square
    label: str
    rent: int = 0  # which of its rents

    def of(self, box: Edition) -> int:
        square = box.squares[self.position]
        return square.rents[self.rent] if self.field == "rents" else int(getattr(square, self.field))

    def set(self, box: Edition, value: int) -> Edition:
        old = box.squares[self.position]
        if self.field == "rents":
            new = replace(old, rents=(*old.rents[: self.rent], value, *old.rents[self.rent + 1 :]))
        elif self.field == "price" and old.mortgage == half(old.price):
            new = replace(old, price=value, mortgage=half(value))
        else:
            new = replace(old, **{self.field: value})  # type: ignore[arg-type]
        return replace(box, squares=tuple(new if square is old else square for square in box.squares))


def figures(box: Edition, deed: Square | None) -> Iterator[Figure]:
    """A deed's, or with none, those of the board itself."""
    if not deed:
        yield from (Figure(s.position, "amount", _AMOUNTS[s.kind]) for s in box.squares if s.kind in _AMOUNTS)
        return
    yield Figure(deed.position, "price", "Price")
    for n in range(len(deed.rents)):
        labels = {
            Kind.RAILROAD: f"Rent with {n + 1} held",
            Kind.UTILITY: f"Times the roll, with {n + 1} held",
        }
        yield Figure(deed.position, "rents", labels.get(deed.kind) or f"Rent with {level_words(n)}", n)
    if deed.house_cost:
        yield Figure(deed.position, "house_cost", "A house costs")
    yield Figure(deed.position, "mortgage", "Mortgage")


def place_of(box: Edition, deed: Square) -> str:
    """Such as “Light blue 2”."""
    group = [other.position for other in box.deeds if other.colour == deed.colour]
    return f"{sentence(deed.colour)} {group.index(deed.position) + 1}"


def at_scale(box: Edition, scale: int) -> Edition:
    return replace(
        box, scale=scale, squares=tuple(scaled(square, scale, box.scale) for square in box.squares)
    )


def pasted(text: str, tell: Tell) -> list[str]:
    """The names in a list, be it one to a line, many to a line, or a column of a spreadsheet."""
    lines = [line for line in text.splitlines() if tidy(line)]
    if not lines:
        raise Refusal("Paste the names first.")
    if len(lines) <= _FEW_LINES:
        lines = [name for line in lines for name in line.split(max("\t;,", key=text.count))]
    elif columns := list(zip_longest(*split_lines(lines), fillvalue="")):
        lines = [*max(columns, key=lambda cells: len({c for c in cells if re.search(r"[^\W\d]", c)}))]
        if columns[1:]:
            tell("Only the names were taken. Figures come in with a file.")
    names = (join(without_bullet([Word(word, word) for word in tidy(line).split()])) for line in lines)
    return [deed.title for deed in read_box("", "\n".join(names).encode(), tell).deeds]


def finished(box: Edition, title: str, names: Mapping[int, str], taken: Sequence[str]) -> Edition:
    """`names` go by position. A deed with none keeps its old one. `taken` are other boxes' titles."""
    if not tidy(title):
        raise Refusal("The box needs a name.")
    squares = [square for square in box.squares if not square.is_deed]
    deed = None
    try:
        title = read_name("name", title)
        for deed in box.deeds:
            name = read_square(
                deed, {"name": tidy(names.get(deed.position, "")) or deed.title}, squares, box
            ).title
            squares.append(
                deed if name == deed.title else replace(deed, name=name, title=name, short="", also=())
            )
            if not (deed.price and deed.mortgage and (deed.house_cost or deed.kind is not Kind.STREET)):
                raise BadCell("price", "its price, mortgage and house price must be 1 or more.")
    except BadCell as bad:
        raise Refusal(f"{place_of(box, deed) if deed else 'The box'}: {bad.trouble}") from None
    if title.casefold() in (other.casefold() for other in taken):
        raise Refusal(f"There is a box called {title} already.")
    in_order = sorted(squares, key=lambda square: square.position)
    return replace(
        box, key=f"{title}.csv", title=title, squares=tuple(replace(s, is_typed=True) for s in in_order)
    )
