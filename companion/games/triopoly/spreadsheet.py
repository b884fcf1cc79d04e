"""A set of Triopoly deeds as a CSV file."""

import re
from collections.abc import Mapping, Sequence

from companion import limits
from companion.board import data
from companion.board.squares import Square
from companion.calls.common import DescribesDeed
from companion.games.triopoly.deeds import COLUMNS, NEEDED, as_call, read_deed
from companion.ledger.money import USD
from companion.refusal import Unreadable
from companion.text.amounts import plain_number
from companion.text.importer import BadCell, Importer
from companion.text.sheets import write_sheet
from companion.text.words import as_cell, from_cell


class SetImporter(Importer[Square]):
    columns = ("name", *COLUMNS)
    needed = ("name", *NEEDED)
    amounts = tuple(column for column in COLUMNS if column.endswith(("price", "cost", "lease")))
    small_amounts = tuple(column for column in COLUMNS if column.endswith("lease"))
    holds = f"A set holds at most {limits.DEEDS:,} deeds"

    def read(self, contents: bytes) -> list[DescribesDeed]:
        sheet = self.sheet(self.text(contents))
        self.read_headers(sheet)
        if not 1 <= len(sheet.rows) <= limits.DEEDS:
            raise Unreadable(f"A set holds 1 to {limits.DEEDS:,} deeds, and this has {len(sheet.rows):,}.")
        return [as_call(deed) for deed in self.read_rows(sheet)]

    def header(self, title: str) -> str:
        """`Gas Station Rent ($)` is gas_lease."""
        title = re.sub(
            r"\((?:in )?(?:\$|usd|dollars)\)|\b(?:in )?(?:\$|usd\b|dollars\b)", " ", title.casefold()
        )
        header = "_".join(re.findall(r"[^\W_]+", title)).replace("gas_station", "gas")
        if found := re.fullmatch(r"(gas|mall|skyscraper)_?(?:1|([2-9]))?_?(cost|price|lease|rent)", header):
            return f"{found[1]}{found[2] or ''}_{'cost' if found[3] in ('cost', 'price') else 'lease'}"
        return header

    def row(self, index: int, cells: Mapping[str, str]) -> Square:
        name = from_cell(cells.get("name", ""))
        if any(name.casefold() == other.name.casefold() for other in self.found):
            raise BadCell("name", f"{name} is listed twice.")
        columns = (
            (column, from_cell(cell) if column == "city" else plain_number(cell))
            for column, cell in cells.items()
            if column != "name"
        )
        squares = {square.name: square for square in (*data.squares("triopoly", USD), *self.found)}
        deed = read_deed(DescribesDeed(name, tuple(columns)), squares)
        for other in self.found:
            if other.colour == deed.colour and other.city_size != deed.city_size:
                raise BadCell("city_size", f"{deed.colour} has {other.city_size} deeds in an earlier row.")
        return deed


def write_set(deeds: Sequence[DescribesDeed]) -> bytes:
    rows = [{"name": deed.title, **dict(deed.columns)} for deed in deeds]
    columns = [c for c in SetImporter.columns if not re.search("[0-9]", c) or any(c in row for row in rows)]
    return write_sheet([columns, *([as_cell(row.get(column, "")) for column in columns] for row in rows)])
