"""An estimate looks like one: rounded, and with "about"."""

from collections.abc import Mapping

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
