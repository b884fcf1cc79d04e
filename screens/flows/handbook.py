"""A game's rules page, in the names and the money of the boxes on the table.

In data/handbook, `{$200}` and `{10}` follow the scale. `{stake}`, `{option fine}`, `{square 39 A}` and
`{rents railroad}` are read from the book.
"""

import re

from companion.board import data
from companion.board.squares import Kind
from companion.ledger.book import Book
from companion.rules.game import Game
from companion.rules.option import Amount
from companion.rules.paying import STARTING_CASH
from companion.text.phrases import listed


def handbook(game: Game, book: Book) -> list[str]:
    """In Markdown, a chapter each. The first is the set-up card."""
    unit = book.units[0]

    def filled(gap: re.Match[str]) -> str:
        match gap[1].split():
            case ["stake"]:
                return book.show_all(game.stake(book)) or book.show(STARTING_CASH.of(book), unit)
            case ["option", name]:
                option = game.option(name)
                return book.show(option.of(book), unit) if isinstance(option, Amount) else option.value(book)
            case ["square", position, board]:
                return next(
                    s.name for s in book.board.squares if (s.position, s.board) == (int(position), board)
                )
            case ["rents", kind]:
                rents = book.board.first(Kind(kind)).rents
                return listed(
                    (book.show(rent, unit if kind == Kind.RAILROAD else "") for rent in rents), "or"
                )
        return book.show(int(gap[1].lstrip("$")) * book.scale, unit if "$" in gap[1] else "")

    # A variant with no page of its own has that of the game that it is derived from.
    pages = (data.FOLDER / "handbook" / f"{vars(kind).get('key')}.md" for kind in type(game).__mro__)
    text = next(page for page in pages if page.is_file()).read_text(encoding="utf-8")
    return [re.sub(r"\{(.*?)\}", filled, chapter) for chapter in re.split(r"\n(?=## )", text)]


def setting_up(game: Game, book: Book) -> list[str]:
    """The points of the set-up card."""
    return [line.removeprefix("- ") for line in handbook(game, book)[0].splitlines() if line.startswith("- ")]
