"""Reading the boards and cards in `data/`."""

import csv
from functools import cache
from pathlib import Path

from companion.board.squares import Kind, Square

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; a checkout has it beside.
FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@cache
def rows(name: str) -> tuple[dict[str, str], ...]:
    return tuple(csv.DictReader((FOLDER / f"{name}.csv").read_text(encoding="utf-8").splitlines()))


def squares(name: str, unit: str) -> list[Square]:
    """A board that is listed in full. A row with no name is a deed, which each edition names."""

    def square(row: dict[str, str]) -> Square:
        figures = {column: int(cell) for column, cell in row.items() if cell.lstrip("-").isdecimal()}
        return Square(
            row["name"],
            row["name"],
            Kind(row["kind"]),
            unit,
            colour=row["colour"],
            position=figures.get("index", 0),
            price=figures.get("price", 0),
            house_cost=figures.get("house_cost", 0),
            rents=tuple(figure for column, figure in figures.items() if column.startswith("rent")),
            amount=figures.get("amount", 0),
        )

    return [square(row) for row in rows(name)]
