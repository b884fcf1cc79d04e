"""The Speed Die, as far as it touches the bank."""

from companion.ledger.book import Book
from companion.rules.option import Switch
from companion.rules.part import Part

SPEED_DIE = Switch("speed-die", "Speed Die")
_MORE_CASH = 1_000


class SpeedDie(Part):
    options = (SPEED_DIE,)

    def stake(self, book: Book) -> int:
        return _MORE_CASH * book.scale * SPEED_DIE.is_on(book)


def rolls(book: Book) -> range:
    """What the dice can come to, at a utility."""
    return range(2, 16 if SPEED_DIE.is_on(book) else 13)
