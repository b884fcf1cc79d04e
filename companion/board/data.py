"""Reading the boards and cards in `data/`."""

import csv
from functools import cache
from pathlib import Path

from companion.board.squares import Square

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folder inside the package; a checkout has it beside.
FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@cache
def rows(name: str) -> tuple[dict[str, str], ...]:
    return tuple(csv.DictReader((FOLDER / f"{name}.csv").read_text(encoding="utf-8").splitlines()))


def squares(name: str, unit: str, board: str = "") -> list[Square]:
    """One board's squares. Those with one name, such as the three Chances, are one square."""
    by_title: dict[str, Square] = {}
    for row in rows(name):
        title = row["name"]
        figures = {column: int(cell) for column, cell in row.items() if cell.lstrip("-").isdecimal()}
        square = Square(f"{title} {board}".rstrip(), title, row["kind"], unit, board, row["colour"], figures)
        by_title.setdefault(title, square)
    return list(by_title.values())
