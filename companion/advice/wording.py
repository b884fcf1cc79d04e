"""Advice in words. An estimate looks like one: rounded, and with "about"."""

from collections.abc import Mapping, Sequence

from companion.board.squares import Square
from companion.calls.values import level_words
from companion.ledger.book import Book
from companion.text.phrases import listed


def rounded(amount: float) -> int:
    """To two figures."""
    return round(float(f"{amount:.2g}"))


def roughly(book: Book, amount: float, unit: str) -> str:
    """For a table of figures whose heading says "about"."""
    return f"under {book.show(1, unit)}" if 0 < amount < 0.5 else book.show(rounded(amount), unit)


def about(book: Book, amount: float, unit: str) -> str:
    return "about " * (not 0 < amount < 0.5) + roughly(book, amount, unit)


def about_all(book: Book, amounts: Mapping[str, float]) -> str:
    return listed(about(book, amount, unit) for unit, amount in amounts.items())


def per_cent(chance: float) -> str:
    """Nothing is certain while the game goes on."""
    return "under 1%" if chance < 0.005 else "over 99%" if chance > 0.995 else f"{chance:.0%}"


def about_per_cent(chance: float) -> str:
    return "about " * (0.005 <= chance <= 0.995) + per_cent(chance)


def compact(book: Book, amount: int) -> str:
    """For a square of the map: 450, 3.1k, 12k."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if amount >= size:
            step = size // 10 if amount < 10 * size else size
            figure = f"{(amount + step // 2) // step * step / size:g}"
            return figure.replace(".", book.notation.decimal) + letter
    return str(amount)


def levels_on(streets: Sequence[Square], levels: Sequence[int]) -> str:
    """How a group stands, the highest streets first."""
    titles: dict[int, list[str]] = {}
    for level, street in sorted(zip(levels, streets, strict=True), key=lambda each: -each[0]):
        titles.setdefault(level, []).append(street.short_title)
    if len(titles) == 1:
        return level_words(levels[0])
    return ", and ".join(f"{level_words(level)} on {listed(some)}" for level, some in titles.items())
