"""A CSV file as rows under headers, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product

from companion.refusal import Unreadable
from companion.text.words import tidy

_DELIMITERS = ",;\t|"
# Added as a last row, which a quotation that is still open swallows. No text holds it.
_END = "\0"


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    delimiter: str
    titles: list[str]
    rows: list[Row]
    above: list[Row]  # what stands before the headers


def read_sheet(text: str, known: Callable[[Sequence[str]], int]) -> Sheet:
    """`known` counts the headers in a row. The delimiter, and the row of headers, are those with most."""
    best, delimiter, headed = (1, False, -1), ",", 0
    for each, version in product(_DELIMITERS, dict.fromkeys((text, _out_of_one_column(text)))):
        if top := dict(islice(_filled_rows(version, each), 20)):
            counts = {number: known([*map(tidy, row)]) for number, row in top.items()}
            at = max(counts, key=counts.__getitem__)
            # A lone header suits any delimiter. Then its padding tells, or the rows above it.
            is_bare = not top[at][-1].endswith((*_DELIMITERS,))
            fit = counts[at], is_bare, sum(any(row[1:]) for number, row in top.items() if number < at)
            if fit > best:
                best, text, delimiter, headed = fit, version, each, at
    if not headed:
        return Sheet(delimiter, [], [], [])
    found = list(_rows(text, delimiter))
    head, *rows = (row for row in found if row.number >= headed)
    return Sheet(delimiter, head.cells, rows, [row for row in found if row.number < headed])


def split_lines(lines: Sequence[str]) -> list[list[str]]:
    """The cells of lines that have no headers. “Smith, John” is one cell, and so is a stray comma's line."""

    def columns(delimiter: str) -> int:
        between = rf"(?!, [^\W\d]){re.escape(delimiter)} *[^\s{re.escape(_DELIMITERS)}]"
        return sum(bool(re.search(between, re.sub('"[^"]*"', "x", line))) for line in lines)

    if columns(delimiter := max(_DELIMITERS, key=columns)) > len(lines) / 2:
        with suppress(csv.Error):
            return [[*map(tidy, next(_reader(line, delimiter), []))] for line in lines]
    cells = (tidy(line).rstrip(",;") for line in lines)
    return [[c[1:-1].replace('""', '"') if re.fullmatch('"(?:[^"]|"")*"', c) else c] for c in cells]


def write_sheet(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the mark, Excel takes UTF-8 for its own code page.
    return text.getvalue().encode("utf-8-sig")


def _reader(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )


def _filled_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """As far as they can be read."""
    with suppress(csv.Error):
        yield from ((number, row) for number, row in enumerate(_reader(text, delimiter), 1) if any(row))


def _out_of_one_column(text: str) -> str:
    """A spreadsheet that expects another delimiter puts each line into one cell, and saves it so."""
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            rows = list(_reader(text, delimiter, strict=True))
            if not any(any(row[1:]) for row in rows):
                return "\n".join("".join(row) for row in rows)
    return text


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(_reader(f"{text}\n{_END}", delimiter), 1):
            if cells == [_END]:
                return
            if any(_has_swallowed_rows(cell, delimiter) for cell in cells):
                raise _unclosed(number)
            if "".join(cells).strip():
                yield Row(number, [tidy(cell) for cell in cells])
    except csv.Error:
        # A cell has grown past all reason.
        raise _unclosed(number + 1) from None


def _has_swallowed_rows(cell: str, delimiter: str) -> bool:
    """A remark may have several lines, but not lines of figures."""
    return _END in cell or any(
        sum(bool(re.fullmatch(r"[\s$\"]*[0-9][0-9.,\s$\"]*", part)) for part in line.split(delimiter)) >= 3
        for line in cell.splitlines()[1:]
    )


def _unclosed(row: int) -> Unreadable:
    return Unreadable(
        f"Row {row} has a quotation mark that is never closed, so the rows after it cannot be read."
        " Close it, or take it out."
    )
