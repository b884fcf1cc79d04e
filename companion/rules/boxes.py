"""Which boxes lie on the table, and in what money. That is settled at the opening."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from companion import limits
from companion.board.box_file import USUAL, shipped, shipped_keys
from companion.board.edition import Edition
from companion.ledger.entry import Opening
from companion.ledger.money import Notation
from companion.refusal import Unreadable
from companion.rules.option import Number, Option
from companion.rules.part import Part
from companion.text import cldr
from companion.text.phrases import did_you_mean, excerpt, listed


class BoxOption(Option):
    """One that cannot change once the game has begun."""


class EditionOption(BoxOption):
    def read(self, text: str, notation: Notation) -> str:
        """Any other name than a shipped edition's is that of a file."""
        return key if (key := text.casefold().replace(" ", "-").replace("_", "-")) in shipped_keys() else text


class CurrencyOption(BoxOption):
    def read(self, text: str, notation: Notation) -> str:
        return cldr.read_currency(text)


@dataclass(frozen=True)
class ScaleOption(Number, BoxOption):
    pass


EDITION, CURRENCY = EditionOption("edition", "Box"), CurrencyOption("currency", "Currency")
SCALE = ScaleOption("scale", "Scale", least=1, most=limits.SCALE)


def edition_on(board: str) -> EditionOption:
    return EditionOption(f"edition-{board.casefold()}", f"Board {board}") if board else EDITION


def find_edition(key: str, boxes: Mapping[str, Edition]) -> Edition:
    if key in (keys := shipped_keys()):
        return shipped(key)
    if key not in boxes:
        hint = did_you_mean(key, keys) or f" The editions are {listed(keys, most=30)}, or a .csv file."
        raise Unreadable(f"No edition is called {excerpt(key)}.{hint}")
    return boxes[key]


def notation_for(edition: Edition, currency: str = "", scale: int = 0) -> Notation:
    currency = currency or edition.currency
    return Notation(currency, *cldr.pattern(currency, edition.locale), scale or edition.scale)


class Boxes(Part):
    """One board from each box. The first gives the money, unless the table names another."""

    boards: Sequence[str] = ("",)
    options: ClassVar[tuple[Option, ...]] = (EDITION, CURRENCY, SCALE)

    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        options = opening.options
        keys = [
            options.get(edition_on(board).name, options.get(EDITION.name, USUAL)) for board in self.boards
        ]
        editions = [find_edition(key, boxes) for key in keys]
        money = notation_for(editions[0], options.get(CURRENCY.name, ""), int(options.get(SCALE.name, 0)))
        boards = (
            each.laid_out(board, money.unit, money.scale)
            for board, each in zip(self.boards, editions, strict=True)
        )
        # A box that every board has overridden is in no export, so it must not be named there.
        options = {name: key for name, key in options.items() if name != EDITION.name or key in keys}
        return replace(
            opening,
            options=options,
            squares=tuple(square for board in boards for square in board),
            editions=tuple({each.key: each for each in editions}.values()),
            notation=money,
        )
