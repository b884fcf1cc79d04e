"""A box as a CSV file: a few settings, and then a row for each deed or each square.

The editions that ship are such files too. A figure that is left out is the standard one.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from companion import limits
from companion.board import data
from companion.board.edition import Edition, half, scaled, standard
from companion.board.squares import Kind, Square
from companion.refusal import Unreadable
from companion.text import cldr
from companion.text.amounts import IN_MILLIONS, plain_number, read_amount
from companion.text.files import Tell, tell_nobody
from companion.text.importer import BadCell, Importer, nothing_imported, read_name
from companion.text.phrases import did_you_mean, excerpt
from companion.text.sheets import Row, Sheet, split_lines, write_sheet
from companion.text.spelling import spelling
from companion.text.words import as_cell, from_cell, tidy

USUAL = "atlantic-city"
RENTS = ("rent0", "rent1", "rent2", "rent3", "rent4", "rent_hotel")
FIGURES = ("price", *RENTS, "house_cost", "mortgage")
# The settings that give a square its amount.
AMOUNTS = {"salary": Kind.GO, "fine": Kind.JAIL, "income_tax": Kind.INCOME_TAX, "luxury_tax": Kind.LUXURY_TAX}
_SETTINGS = ("edition", "currency", "locale", "scale", *AMOUNTS)
_ALIASES = {"color": "colour", "cost": "price", "house_price": "house_cost", "mortgage_value": "mortgage"}
_ALIASES |= dict.fromkeys(("hotel", "hotel_rent", "rent5"), "rent_hotel")
_BLANK = Edition("", "Own box", "USD", "en_US", 1, ())
# No box prints a price so many times the usual one, or so small a part of it.
_FAR = 50
_FOLDER = data.FOLDER / "editions"


def shipped_keys() -> list[str]:
    return sorted((path.stem for path in _FOLDER.glob("*.csv")), key=lambda key: (key != USUAL, key))


@cache
def shipped(key: str) -> Edition:
    return _BoxImporter(tell_nobody, is_typed=False).read(key, (_FOLDER / f"{key}.csv").read_bytes())


def read_box(key: str, contents: bytes, tell: Tell = tell_nobody) -> Edition:
    """A table's own box. Without an `edition` row, it takes its title from the file's name, `key`."""
    return _BoxImporter(tell, is_typed=True).read(key, contents)


def read_square(usual: Square, cells: Mapping[str, str], others: Sequence[Square], box: Edition) -> Square:
    """The standard square with a box's name and figures. Raises BadCell."""
    title = read_name("name", from_cell(cells.get("name", usual.title)))
    namesakes = (other for other in others if _spelt(other.title) == _spelt(title))
    if twin := next((other for other in namesakes if usual.is_deed or other.is_deed), None):
        alike = f", once as {twin.title}: accents and punctuation do not count" * (twin.title != title)
        raise BadCell(
            "name", f"{title} is {f'listed twice{alike}' if twin.is_deed else 'another square of the board'}."
        )
    figures = {column: _figure(column, cells[column], box) for column in (*FIGURES, "tax") if column in cells}
    rents = RENTS[: len(usual.rents)]
    if usual.kind is not Kind.STREET and not figures.get("rent0"):
        # Without a rent0, the columns count what the owner holds.
        rents = RENTS[1 : len(rents) + 1]
    has = {"price": usual.price, "mortgage": usual.price, "house_cost": usual.house_cost, "tax": usual.amount}
    for column, figure in figures.items():
        if figure and not (has.get(column) or column in rents):
            raise BadCell(column, f"{title} has no such figure. Are the rows in board order?")
        if not figure and column != "tax" and has.get(column):
            raise BadCell(column, "it must be 1 or more.")
    price = figures.get("price", usual.price)
    also = [read_name("also", each) for each in from_cell(cells.get("also", "")).split("|") if tidy(each)]
    return replace(
        usual,
        name=title,
        title=title,
        price=price,
        mortgage=figures.get("mortgage", half(price)),
        house_cost=figures.get("house_cost", usual.house_cost),
        rents=tuple(figures.get(column, rent) for column, rent in zip(rents, usual.rents, strict=True)),
        amount=figures.get("tax", usual.amount),
        short=read_name("short", from_cell(cells["short"])) if "short" in cells else "",
        # GO, Jail and the like answer to their English names in every edition.
        also=tuple(each for each in dict.fromkeys((*also, usual.title)) if each and each != title),
    )


def _spelt(title: str) -> str:
    return "".join(spelling(title)) or title.casefold()


def _figure(column: str, cell: str, box: Edition) -> int:
    most = limits.SCALE if column == "scale" else limits.AMOUNT * box.scale
    printed = cldr.pattern(box.currency, box.locale)

    def unless_sign(letters: re.Match[str]) -> str:
        word = letters[0].rstrip(".")
        if word == cldr.MONOPOLY and letters.start():
            is_sign = box.currency == word and box.scale < IN_MILLIONS
        else:
            is_sign = word == tidy(printed.before + printed.after).rstrip(".") or cldr.is_sign(word)
        return "" if is_sign else letters[0]

    bare = "".join(c for c in cell if unicodedata.category(c) != "Sc").strip()
    try:
        bare = re.sub(r"^[^\W\d]{1,6}\.?|[^\W\d]{1,6}\.?$", unless_sign, bare)
        return read_amount(plain_number(bare, printed.decimal), most=most)[0]
    except Unreadable:
        raise BadCell(column, f"{excerpt(cell)} is not a whole number from 0 to {most:,}.") from None


class _BoxImporter(Importer[Square]):
    columns = ("index", "name", "kind", "colour", *FIGURES, "tax", "short", "also")
    needed = ("name",)
    amounts = (*FIGURES, "tax")
    small_amounts = RENTS
    holds = "A box has 28 deeds, or 40 squares"

    def __init__(self, tell: Tell, is_typed: bool) -> None:
        super().__init__(tell)
        self._is_typed = is_typed
        # The standard squares that the rows fill in, and those that no row does.
        self._listed: list[Square] = []
        self._rest: list[Square] = []
        self._box = _BLANK

    def header(self, title: str) -> str:
        header = "_".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)", "", title.casefold())))
        header = (
            re.sub(r"^(?:rent_?)?(?:with_)?([0-5])(?:_houses?)?$", r"rent\1", header)
            if header[1:]
            else header
        )
        return _ALIASES.get(header, header)

    def headers_in(self, row: Sequence[str]) -> int:
        return 0 if self.header(row[0]) in _SETTINGS else super().headers_in(row)

    def read(self, key: str, contents: bytes) -> Edition:
        sheet = self.sheet(text := self.text(contents))
        if "name" not in map(self.header, sheet.titles):
            sheet = self._bare_names(text) or sheet
        self.read_headers(sheet)
        stem = tidy(re.sub(r"(?i)^.*[/\\]|\.csv$", "", key))[: limits.NAME]
        self._box = blank = self._settings(sheet.above, replace(_BLANK, key=key, title=stem or _BLANK.title))
        if len(sheet.rows) not in (len(blank.deeds), len(blank.squares)):
            span = (
                f", from row {sheet.rows[0].number} to row {sheet.rows[-1].number}" if sheet.rows[1:] else ""
            )
            raise nothing_imported(
                f"{self.holds}, a row for each in board order. This has {len(sheet.rows):,}{span}."
            )
        self._listed = blank.deeds if len(sheet.rows) == len(blank.deeds) else list(blank.squares)
        self._rest = [square for square in blank.squares if square not in self._listed]
        squares = sorted((*self.read_rows(sheet), *self._rest), key=lambda square: square.position)
        for deed, usual in zip(squares, blank.squares, strict=True):
            if not usual.price / _FAR <= deed.price <= usual.price * _FAR:
                self.tell(
                    f"{deed.title} costs {deed.price:,}, where {usual.price:,} is usual."
                    f" Is the box's scale of {blank.scale:,} right?"
                )
                break
        return replace(blank, squares=tuple(squares))

    def _bare_names(self, text: str) -> Sheet | None:
        """A list with no headers, a name to a line, perhaps under some settings."""
        lines = {number: line for number, line in enumerate(text.splitlines(), 1) if tidy(line).strip(",;")}
        above = []
        for number, line in list(lines.items()):
            if not ((cells := split_lines([line])[0])[1:] and self.header(cells[0]) in _SETTINGS):
                break
            above.append(Row(number, cells))
            del lines[number]
        rows = [Row(*each) for each in zip(lines, split_lines(list(lines.values())), strict=True)]
        return Sheet("", ["name"], rows, above) if rows and not any(row[1] for row in rows) else None

    def _settings(self, rows: Sequence[Row], box: Edition) -> Edition:
        """The box before any row has named a square."""
        amounts: dict[Kind, int] = {}
        # An amount is read by the settings, wherever they stand.
        for row in sorted(rows, key=lambda row: self.header(row[0]) in AMOUNTS):
            setting, value = self.header(row[0]), from_cell(row[1])
            if value and setting not in _SETTINGS:
                hint = did_you_mean(setting, _SETTINGS)
                self.tell(f"Row {row.number} was left out: a box has no setting {excerpt(row[0])}.{hint}")
            try:
                if setting not in _SETTINGS or not value:
                    continue
                if any(row.cells[2:]) and setting != "edition":
                    raise Unreadable("it has more than one value. Does it hold a comma without quotes?")
                if setting == "edition":
                    box = replace(box, title=read_name(setting, value))
                elif setting == "currency":
                    box = replace(box, currency=cldr.read_currency(value))
                elif setting == "locale":
                    box = replace(box, locale=cldr.read_locale(value) if self._is_typed else value)
                elif setting == "scale":
                    box = replace(box, scale=_figure(setting, value, box))
                    if not box.scale:
                        raise Unreadable("it must be 1 or more.")
                else:
                    amounts[AMOUNTS[setting]] = _figure(setting, value, box)
            except Unreadable as refusal:
                why = refusal.trouble if isinstance(refusal, BadCell) else refusal
                raise nothing_imported(f"Row {row.number}, {setting}: {why}") from None
        squares = (scaled(square, box.scale) for square in standard())
        filled = (replace(s, amount=amounts.get(s.kind, s.amount), is_typed=self._is_typed) for s in squares)
        return replace(box, squares=tuple(filled))

    def row(self, index: int, cells: Mapping[str, str]) -> Square:
        usual = self._listed[index]
        # These two change nothing, but show a row that is out of its place.
        for column, known in (("kind", {*Kind}), ("colour", {square.colour for square in self._listed})):
            said, right = cells.get(column, "").casefold(), usual.kind if column == "kind" else usual.colour
            meant = next((each for each in known if each and spelling(each) == spelling(said)), right)
            if meant != right:
                raise BadCell(column, f"in board order, this row is {right or 'no deed'} and not {meant}.")
        return read_square(usual, cells, [*self.found, *self._rest], self._box)


def box_rows(box: Edition) -> Iterator[list[str]]:
    """All that differs from the standard board."""
    usual = [scaled(square, box.scale) for square in standard()]
    yield from (["edition", as_cell(box.title)], ["currency", box.currency], ["locale", box.locale])
    yield ["scale", str(box.scale)]
    for setting, kind in AMOUNTS.items():
        yield [setting, str(next(square.amount for square in box.squares if square.kind is kind))]
    has_all = any(
        s.title != u.title or s.also or s.short
        for s, u in zip(box.squares, usual, strict=True)
        if not s.is_deed
    )
    pairs = [
        (square, each) for square, each in zip(box.squares, usual, strict=True) if has_all or square.is_deed
    ]
    cells = [_cells(square, each) for square, each in pairs]
    columns = [
        column for column in ("name", *FIGURES, "short", "also") if any(column in row for row in cells)
    ]
    yield columns
    yield from ([row.get(column, "") for column in columns] for row in cells)


def _cells(square: Square, usual: Square) -> dict[str, str]:
    also = "|".join(each for each in square.also if each != usual.title)
    cells = {"name": as_cell(square.title), "short": as_cell(square.short), "also": as_cell(also)}
    cells["price"] = str(square.price) * (square.price != usual.price)
    cells["mortgage"] = str(square.mortgage) * (square.mortgage != half(square.price))
    cells["house_cost"] = str(square.house_cost) * (square.house_cost != usual.house_cost)
    if square.rents != usual.rents:
        cells |= zip(RENTS[square.kind is not Kind.STREET :], map(str, square.rents), strict=False)
    return {column: cell for column, cell in cells.items() if cell}


def write_box(box: Edition) -> bytes:
    return write_sheet(box_rows(box))
