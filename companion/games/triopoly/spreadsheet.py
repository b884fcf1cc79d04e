"""A set of Triopoly deeds as a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from companion import limits
from companion.board.squares import Square
from companion.calls.common import DescribesDeed
from companion.games.triopoly.deeds import COLUMNS, NEEDED, BadCell, as_call, read_deed
from companion.refusal import Unreadable
from companion.text.files import Tell, check_is_plain, decode
from companion.text.phrases import did_you_mean, excerpt, listed
from companion.text.sheets import Row, Sheet, read_sheet
from companion.text.words import as_cell, from_cell

_LARGEST = 2 * 2**20
_HEADERS = ("name", *COLUMNS)
_AMOUNTS = tuple(column for column in COLUMNS if column.endswith(("price", "cost", "lease")))
_MOST_TROUBLES = 8
_REMARKS = re.compile(r"(?:note|remark|comment)s?|")


def read_set(data: bytes, board: Iterable[Square], tell: Tell) -> list[DescribesDeed]:
    """Every deed, or a refusal that names each row and column that could not be read."""
    check_is_plain(data, "In a spreadsheet, save it as CSV first.")
    if len(data) > _LARGEST:
        raise Unreadable(
            f"A set holds at most {limits.DEEDS:,} deeds, and this file is far larger than that."
        )
    sheet = read_sheet(decode(data, tell), lambda row: len({*map(_header, row)} & {*_HEADERS}))
    headers = _headers(sheet.titles)
    if not 1 <= len(sheet.rows) <= limits.DEEDS:
        raise Unreadable(f"A set holds 1 to {limits.DEEDS:,} deeds, and this has {len(sheet.rows):,}.")
    unread = [at for at, header in enumerate(headers) if header not in _HEADERS]
    # A number in one of these has probably been pushed there.
    wordy = [
        at
        for at in unread
        if _REMARKS.fullmatch(headers[at]) or not all(_is_number(row[at]) for row in sheet.rows)
    ]
    squares = {square.name: square for square in board}
    deeds: dict[str, Square] = {}
    troubles = []
    for row in sheet.rows:
        try:
            if sheet.delimiter == ",":
                _check_thousands(headers, wordy, row, squares, deeds, tell)
            deed = _deed(headers, row.cells, squares, deeds)
        except BadCell as trouble:
            troubles.append(f"Row {row.number}, column {trouble}")
        else:
            deeds[deed.name.casefold()] = squares[deed.name] = deed
    if troubles:
        more = [f"And {len(troubles) - _MOST_TROUBLES} more."] if len(troubles) > _MOST_TROUBLES else []
        raise Unreadable("\n".join(["Nothing was imported.", *troubles[:_MOST_TROUBLES], *more]))
    _tell_of_unread(sheet, unread, tell)
    return [as_call(deed) for deed in deeds.values()]


def _header(title: str) -> str:
    """`Gas Station Rent ($)` is gas_lease."""
    title = re.sub(r"\((?:in )?(?:\$|usd|dollars)\)|\b(?:in )?(?:\$|usd\b|dollars\b)", " ", title.casefold())
    header = "_".join(re.findall(r"[^\W_]+", title)).replace("gas_station", "gas")
    if found := re.fullmatch(r"(gas|mall|skyscraper)_?(?:1|([2-9]))?_?(cost|price|lease|rent)", header):
        return f"{found[1]}{found[2] or ''}_{'cost' if found[3] in ('cost', 'price') else 'lease'}"
    return header


def _headers(titles: Sequence[str]) -> list[str]:
    headers = [_header(title) for title in titles]
    if "lease" not in headers and "rent" in headers:
        headers[headers.index("rent")] = "lease"
    if missing := [header for header in ("name", *NEEDED) if header not in headers]:
        raise Unreadable(
            f"No row of headers has the {'column' if len(missing) == 1 else 'columns'} {listed(missing)}."
        )
    for title, header in zip(titles, headers, strict=True):
        if header in _HEADERS and headers.count(header) > 1:
            raise Unreadable(f"Two columns are headed {header}.")
        # A column of remarks is left out, but a misspelt facility's figures are wanted.
        if header not in _HEADERS and header.endswith(("cost", "lease")):
            raise Unreadable(f"A deed has no column {excerpt(title)}.{did_you_mean(header, COLUMNS)}")
    return headers


def _tell_of_unread(sheet: Sheet, unread: Sequence[int], tell: Tell) -> None:
    columns = [
        excerpt(sheet.titles[at]) if sheet.titles[at] else f"{at + 1} (no header)"
        for at in unread
        if sheet.titles[at] or any(row[at] for row in sheet.rows)
    ]
    if columns:
        which = "column" if len(columns) == 1 else "columns"
        tell(f"A deed has no place for the {which} {listed(columns, most=40)}, so that was left out.")


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"\$?[0-9.]+", cell))


def _check_thousands(
    headers: Sequence[str],
    wordy: Sequence[int],
    row: Row,
    squares: dict[str, Square],
    seen: dict[str, Square],
    tell: Tell,
) -> None:
    """A bare 1,200 is two cells, and moves all after it. But so are a lease of 20 and a cost of 100."""

    def reads(cells: Sequence[str]) -> bool:
        with suppress(BadCell):
            return bool(_deed(headers, cells, squares, seen))
        return False

    cells = row.cells
    pairs = [
        (len(first.lstrip("$")), at)
        for at, (header, (first, second)) in enumerate(zip(headers, pairwise(cells), strict=False))
        if header in _AMOUNTS and re.fullmatch(r"\$?[1-9][0-9]?,[0-9]{3}(?:\.0+)?", f"{first},{second}")
    ]
    for digits, at in sorted(pairs):
        amount = f"{cells[at]},{cells[at + 1]}"
        is_too_cheap = digits == 1 and not headers[at].endswith("lease")
        has_spilt = any(column > at and _is_number(row[column]) for column in wordy)
        may_be_split = digits == 1 or len(cells) > len(headers)
        joined = [*cells[:at], amount, *cells[at + 2 :]]
        if (
            cells[at + 1].startswith("0")
            or (is_too_cheap and len(cells) != len(headers))
            or (has_spilt and (may_be_split or headers[at] == "price"))
            or (may_be_split and not reads(cells) and reads(joined))
        ):
            raise BadCell(
                f"{at + 2} ({headers[at]})" if at + 1 == len(headers) else headers[at],
                f"the comma in {excerpt(amount)} splits it into two cells, and moves those after it."
                f" Write {amount.replace(',', '')}, or put it in quotes.",
            )
        if is_too_cheap:
            tell(f"Row {row.number}: {headers[at]} was read as {cells[at]}, and not as {amount}.")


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


def write_set(deeds: Sequence[DescribesDeed]) -> bytes:
    used = {column for deed in deeds for column, _ in deed.columns}
    usual = [column for column in COLUMNS if column in used or not re.search("[0-9]", column)]
    text = io.StringIO()
    writer = csv.DictWriter(text, ["name", *usual])
    writer.writeheader()
    for deed in deeds:
        writer.writerow({column: as_cell(cell) for column, cell in (("name", deed.title), *deed.columns)})
    return text.getvalue().encode("utf-8-sig")
