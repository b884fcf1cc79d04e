"""The ledger as CSV: a row for each transfer, so that a column sums and a pivot table works."""

import csv
import io
from collections.abc import Sequence
from datetime import datetime

from companion.audit.story import stakes
from companion.audit.work import Work, at_once
from companion.calls.words import as_cell
from companion.games import GAMES
from companion.ledger.entry import Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT


def spreadsheet(ledger: Ledger) -> bytes:
    return at_once(tabulating(ledger))


def tabulating(ledger: Ledger) -> Work[bytes]:
    """An entry that was taken back keeps its rows, and those of its undoing cancel them."""
    words = GAMES[ledger.opening.game].terms
    # One name for each player throughout, or their rows would not add up.
    names = {BANK: words.bank, POT: "the pot", **ledger.opening.players}
    for entry in ledger.entries:
        names |= {c.key: c.after for c in entry.changes_in("names") if c.after}
        yield
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(
        [
            "Entry",
            "Time",
            "What happened",
            "From",
            "To",
            "Amount",
            "Unit",
            "Kind",
            "Square",
            "Stands",
            "Entered by",
        ]
    )

    def write(
        number: int, time: float, says: str, transfers: Sequence[Transfer], stands: str, by: str
    ) -> None:
        when = f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M:%S}" if time else ""
        moves: list[list[str | int]] = [
            [
                names.get(t.payer, t.payer),
                names.get(t.payee, t.payee),
                t.amount,
                t.unit,
                words.kind(t.kind),
                t.square,
            ]
            for t in transfers
        ]
        for move in moves or [[""] * 6]:
            row = [number, when, says, *move, stands, by]
            sheet.writerow(as_cell(cell) if isinstance(cell, str) else cell for cell in row)

    write(0, ledger.opening.time, "The game begins", stakes(ledger.opening), "yes", "")
    for entry in ledger.entries:
        stands = ("yes" if ledger.stands(entry.number) else "no") * entry.call.stands
        write(entry.number, entry.time, entry.says, entry.transfers, stands, entry.device)
        yield
    # Without the mark, Excel takes UTF-8 for its own code page.
    return text.getvalue().encode("utf-8-sig")
