"""The ledger with a row for each transfer, so that a column sums and a pivot table works.

People get a workbook, since Excel splits CSV by the separator of its locale. Programs get CSV.
"""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import datetime

from companion.games import GAMES
from companion.ledger.entry import NAMES, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, JAIL_CARD, POT
from companion.story.xlsx import Cell, packing
from companion.text.words import as_cell
from companion.work import Work, at_once

Row = dict[str, Cell]

_WIDTHS = {
    "Entry": 7,
    "Time": 20,
    "What happened": 60,
    "From": 14,
    "To": 14,
    "Amount": 11,
    "Unit": 6,
    "Jail cards": 10,
    "Kind": 16,
    "Square": 26,
    "Stands": 8,
    "Entered by": 14,
}
# Programs read these, so they stay as they are. A jail card is an Amount whose Unit says so.
_CSV_COLUMNS = [column for column in _WIDTHS if column != "Jail cards"]


def spreadsheet(ledger: Ledger) -> bytes:
    return at_once(tabulating(ledger))


def workbook(ledger: Ledger) -> bytes:
    return at_once(filling_workbook(ledger))


def tabulating(ledger: Ledger) -> Work[bytes]:
    """As CSV."""
    names = yield from _naming(ledger)
    text = io.StringIO()
    sheet = csv.DictWriter(text, _CSV_COLUMNS)
    sheet.writeheader()
    for row in _rows(ledger, names):
        sheet.writerow({name: as_cell(cell) if isinstance(cell, str) else cell for name, cell in row.items()})
        yield
    # Without the mark, Excel takes UTF-8 for its own code page.
    return text.getvalue().encode("utf-8-sig")


def filling_workbook(ledger: Ledger) -> Work[bytes]:
    """As .xlsx."""
    names = yield from _naming(ledger)
    return (yield from packing(_WIDTHS, map(_with_cards_apart, _rows(ledger, names))))


def _with_cards_apart(row: Row) -> list[Cell]:
    if row.get("Unit") == JAIL_CARD:
        row = row | {"Jail cards": row["Amount"], "Amount": "", "Unit": ""}
    return [row.get(column, "") for column in _WIDTHS]


def _naming(ledger: Ledger) -> Work[dict[str, str]]:
    """One name for each account throughout, or a renamed player's rows would not add up."""
    names = {BANK: GAMES[ledger.opening.game].terms.bank, POT: "the pot", **ledger.opening.players}
    for entry in ledger.entries:
        names |= {c.key: c.after for c in entry.changes_in(NAMES) if c.after}
        yield
    return names


def _rows(ledger: Ledger, names: dict[str, str]) -> Iterator[Row]:
    """An entry that was taken back keeps its rows, and those of its undoing cancel them."""
    words = GAMES[ledger.opening.game].terms

    def rows(
        number: int, time: float, says: str, transfers: Sequence[Transfer], stands: str, by: str
    ) -> Iterator[Row]:
        row: Row = {"Entry": number, "What happened": says, "Stands": stands, "Entered by": by}
        if time:
            row["Time"] = datetime.fromtimestamp(time).replace(microsecond=0)
        if not transfers:
            yield row
        for transfer in transfers:
            yield row | {
                "From": names.get(transfer.payer, transfer.payer),
                "To": names.get(transfer.payee, transfer.payee),
                "Amount": transfer.amount,
                "Unit": transfer.unit,
                "Kind": words.kind(transfer.kind),
                "Square": transfer.square,
            }

    yield from rows(0, ledger.opening.time, "The game begins", ledger.opening.transfers, "yes", "")
    for entry in ledger.entries:
        stands = ("yes" if ledger.stands(entry.number) else "no") * entry.call.stands
        yield from rows(entry.number, entry.time, entry.says, entry.transfers, stands, entry.device)
