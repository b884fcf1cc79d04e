"""Importing a spreadsheet of deeds, be it a Triopoly set or a box: all of it, or none."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Generic, TypeVar

from companion import limits
from companion.refusal import Unreadable
from companion.text.files import Tell, check_is_plain, decode
from companion.text.phrases import did_you_mean, excerpt, listed
from companion.text.sheets import Row, Sheet, read_sheet
from companion.text.words import tidy

T = TypeVar("T")
_MOST_TROUBLES = 8
_REMARKS = re.compile(r"(?:note|remark|comment)s?|")


class BadCell(Unreadable):
    def __init__(self, column: str, trouble: str) -> None:
        super().__init__(f"{column}: {trouble}")
        self.column, self.trouble = column, trouble


class Importer(ABC, Generic[T]):
    """It reads one file. A subclass says what the columns are, and what a row means."""

    columns: Sequence[str]
    needed: Sequence[str]
    amounts: Collection[str]
    small_amounts: Collection[str]  # those of which one digit is a likely figure
    holds: str  # how many rows a file may have, as a sentence without its end

    def __init__(self, tell: Tell) -> None:
        self.tell = tell
        self.headers: list[str] = []
        self.found: list[T] = []

    @abstractmethod
    def header(self, title: str) -> str:
        """The column that a title means."""

    @abstractmethod
    def row(self, index: int, cells: Mapping[str, str]) -> T:
        """What the filled cells of a row mean, after the rows `found` so far. Raises BadCell."""

    def text(self, data: bytes) -> str:
        check_is_plain(data, "In a spreadsheet, save it as CSV first.")
        if len(data) > limits.SPREADSHEET:
            raise Unreadable(f"{self.holds}, and this file is far larger than that.")
        return decode(data, self.tell)

    def sheet(self, text: str) -> Sheet:
        return read_sheet(text, self.headers_in)

    def headers_in(self, row: Sequence[str]) -> int:
        return len({*map(self.header, row)} & {*self.columns})

    def read_headers(self, sheet: Sheet) -> None:
        self.headers = headers = [self.header(title) for title in sheet.titles]
        # A bare “rent” is the first of the rents, unless that has a column of its own.
        if "rent" in headers and (first := next(iter(self.small_amounts))) not in headers:
            headers[headers.index("rent")] = first
        if missing := [header for header in self.needed if header not in headers]:
            raise Unreadable(
                f"No row of headers has the {'column' if len(missing) == 1 else 'columns'} {listed(missing)}."
            )
        for title, header in zip(sheet.titles, headers, strict=True):
            if header in self.columns and headers.count(header) > 1:
                raise Unreadable(f"Two columns are headed {header}.")
            # A column of remarks is left out, but misspelt figures are wanted.
            if header not in self.columns and re.search(r"(?:cost|lease)$|^rent_?[0-9h]", header):
                raise Unreadable(
                    f"A deed has no column {excerpt(title)}.{did_you_mean(header, self.columns)}"
                )

    def read_rows(self, sheet: Sheet) -> list[T]:
        """Every row, or a refusal that names each row and column that could not be read."""
        unread = [at for at, header in enumerate(self.headers) if header not in self.columns]
        # A number in one of these has probably been pushed there.
        wordy = [
            at
            for at in unread
            if _REMARKS.fullmatch(self.headers[at]) or not all(_is_number(row[at]) for row in sheet.rows)
        ]
        troubles = []
        for index, row in enumerate(sheet.rows):
            try:
                if sheet.delimiter == ",":
                    self._check_thousands(index, row, wordy)
                self.found.append(self._read(index, row.cells))
            except BadCell as trouble:
                troubles.append(f"Row {row.number}, column {trouble}")
        if troubles:
            more = [f"And {len(troubles) - _MOST_TROUBLES} more."] if len(troubles) > _MOST_TROUBLES else []
            raise nothing_imported(*troubles[:_MOST_TROUBLES], *more)
        self._tell_of_unread(sheet, unread)
        return self.found

    def _read(self, index: int, row: Sequence[str]) -> T:
        if any(row[len(self.headers) :]):
            raise BadCell(
                str(len(self.headers) + 1), "it has no header. Does a cell hold a comma without quotes?"
            )
        cells = zip(self.headers, row, strict=False)
        return self.row(index, {header: cell for header, cell in cells if header in self.columns and cell})

    def _check_thousands(self, index: int, row: Row, wordy: Sequence[int]) -> None:
        """A bare 1,200 is two cells, and moves all after it. But so are a lease of 20 and a cost of 100."""

        def reads(cells: Sequence[str]) -> bool:
            with suppress(BadCell):
                return bool(self._read(index, cells))
            return False

        cells, headers = row.cells, self.headers
        pairs = [
            (len(first.lstrip("$£€")), at)
            for at, (header, (first, second)) in enumerate(zip(headers, pairwise(cells), strict=False))
            if header in self.amounts
            and re.fullmatch(r"[$£€]?[1-9][0-9]?,[0-9]{3}(?:\.0+)?", f"{first},{second}")
        ]
        for digits, at in sorted(pairs):
            amount = f"{cells[at]},{cells[at + 1]}"
            is_too_cheap = digits == 1 and headers[at] not in self.small_amounts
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
                self.tell(f"Row {row.number}: {headers[at]} was read as {cells[at]}, and not as {amount}.")

    def _tell_of_unread(self, sheet: Sheet, unread: Sequence[int]) -> None:
        columns = [
            excerpt(sheet.titles[at]) if sheet.titles[at] else f"{at + 1} (no header)"
            for at in unread
            if sheet.titles[at] or any(row[at] for row in sheet.rows)
        ]
        if columns:
            which = "column" if len(columns) == 1 else "columns"
            self.tell(
                f"A deed has no place for the {which} {listed(columns, most=40)}, so that was left out."
            )


def nothing_imported(*troubles: str) -> Unreadable:
    return Unreadable("\n".join(["Nothing was imported.", *troubles]))


def read_name(column: str, text: str) -> str:
    if not 1 <= len(name := tidy(text)) <= limits.NAME:
        raise BadCell(
            column, f"a name holds 1 to {limits.NAME} characters, and {excerpt(name)} has {len(name):,}."
        )
    return name


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"\$?[0-9.]+", cell))
