"""A set of Triopoly deeds as a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from companion import limits
from companion.calls.common import DescribesDeed
from companion.calls.words import as_cell, decode, from_cell, tidy
from companion.games.triopoly.deeds import COLUMNS, NEEDED, BadCell, as_call, read_deed
from companion.ledger.board import Square
from companion.ledger.phrases import did_you_mean, excerpt, listed
from companion.ledger.refusal import Unreadable

_LARGEST = 2 * 2**20
_HEADERS = ("name", *COLUMNS)
_MOST_TROUBLES = 8


def read_set(data: bytes, board: Iterable[Square]) -> list[DescribesDeed]:
    """Every deed, or a refusal that names each row and column that could not be read."""
    if len(data) > _LARGEST:
        raise Unreadable(
            f"A set holds at most {limits.DEEDS:,} deeds, and this file is far larger than that."
        )
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Unreadable("This is a workbook. In the spreadsheet, save it as CSV first.")
    headers, rows = _table(decode(data))
    if not 1 <= len(rows) <= limits.DEEDS:
        raise Unreadable(f"A set holds 1 to {limits.DEEDS:,} deeds, and this has {len(rows):,}.")
    squares = {square.name: square for square in board}
    deeds: dict[str, Square] = {}
    troubles = []
    for number, row in rows:
        try:
            deed = _deed(headers, row, squares, deeds)
        except BadCell as trouble:
            troubles.append(f"Row {number}, column {trouble}")
        else:
            deeds[deed.name.casefold()] = squares[deed.name] = deed
    if troubles:
        more = [f"And {len(troubles) - _MOST_TROUBLES} more."] if len(troubles) > _MOST_TROUBLES else []
        raise Unreadable("\n".join(["Nothing was imported.", *troubles[:_MOST_TROUBLES], *more]))
    return [as_call(deed) for deed in deeds.values()]


def _deed(
    headers: Sequence[str], row: Sequence[str], squares: dict[str, Square], seen: dict[str, Square]
) -> Square:
    if any(row[len(headers) :]):
        raise BadCell(str(len(headers) + 1), "it has no header. Does a cell hold a comma without quotes?")
    cells = {header: cell for header, cell in zip(headers, row, strict=False) if header in _HEADERS and cell}
    name = from_cell(cells.pop("name", ""))
    if name.casefold() in seen:
        raise BadCell("name", f"{name} is listed twice.")
    columns = (
        (column, from_cell(cell) if column == "city" else _plain_number(cell))
        for column, cell in cells.items()
    )
    deed = read_deed(DescribesDeed(name, tuple(columns)), squares)
    for other in seen.values():
        if other.colour == deed.colour and other["city_size"] != deed["city_size"]:
            raise BadCell("city_size", f"{deed.colour} has {other['city_size']} deeds in an earlier row.")
    return deed


def _plain_number(cell: str) -> str:
    """`$ 1 200`, `1.200,00` and `650,00` as a spreadsheet in another language shows them."""
    cell = re.sub(r"[ ']", "", cell).removesuffix("$")
    if found := re.fullmatch(r"\$?([1-9][0-9]{0,2}(?:\.[0-9]{3})+|[0-9]+)(?:,00?)?", cell):
        return found[1].replace(".", "")
    return cell


def _table(text: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headers, and the numbered rows under them. The delimiter is whichever finds most headers."""
    best: tuple[int, list[str], list[tuple[int, list[str]]]] = 0, [], []
    for delimiter in ",;\t|":
        try:
            read = enumerate(
                csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True), 1
            )
            rows = [(number, [tidy(cell) for cell in row]) for number, row in read if "".join(row).strip()]
        except csv.Error:
            continue
        for index, (_, row) in enumerate(rows[:20]):
            headers = [re.sub(r"[\s_-]+", "_", cell.casefold()).replace("gas_station", "gas") for cell in row]
            if (known := len(set(headers) & set(_HEADERS))) > best[0]:
                best = known, headers, rows[index + 1 :]
    _, headers, rows = best
    if missing := [header for header in ("name", *NEEDED) if header not in headers]:
        raise Unreadable(
            f"No row of headers has the {'column' if len(missing) == 1 else 'columns'} {listed(missing)}."
        )
    for header in headers:
        if header in _HEADERS and headers.count(header) > 1:
            raise Unreadable(f"Two columns are headed {header}.")
        # A column of remarks is left alone, but a misspelt facility would silently lose its figures.
        if header not in _HEADERS and header.endswith(("cost", "lease")):
            raise Unreadable(f"A deed has no column {excerpt(header)}.{did_you_mean(header, COLUMNS)}")
    return headers, rows


def write_set(deeds: Sequence[DescribesDeed]) -> bytes:
    used = {column for deed in deeds for column, _ in deed.columns}
    usual = [column for column in COLUMNS if column in used or not re.search("[0-9]", column)]
    text = io.StringIO()
    writer = csv.DictWriter(text, ["name", *usual])
    writer.writeheader()
    for deed in deeds:
        writer.writerow({column: as_cell(cell) for column, cell in (("name", deed.title), *deed.columns)})
    return text.getvalue().encode("utf-8-sig")
