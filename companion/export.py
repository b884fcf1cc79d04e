"""A game written out as calls, which replay to the same position."""

from collections.abc import Iterator
from datetime import datetime

from companion.board.box_file import box_rows
from companion.calls.common import DescribesDeed, SetsOption
from companion.calls.script import START, wrap
from companion.games import game_called, language
from companion.ledger.book import Book
from companion.ledger.entry import Entry, net
from companion.ledger.ledger import Ledger
from companion.rules.typed_deeds import typed_deeds
from companion.text.words import quote


def export(ledger: Ledger) -> str:
    return "".join(f"{line}\n" for line in _lines(ledger))


def _lines(ledger: Ledger) -> Iterator[str]:
    opening = ledger.opening
    game = game_called(opening.game)
    writer, book = language(game), Book.at(opening)
    yield f"game {opening.game}"
    yield f"players {', '.join(name if name.isalpha() else quote(name) for name in opening.players.values())}"
    boxes = {edition.key: edition for edition in opening.editions if edition.is_typed}
    for name, value in opening.options.items():
        yield f"option {name} {quote(value) if value in boxes else value}"
    for key, box in boxes.items():
        for row in box_rows(box):
            yield f"box {quote(key)} {', '.join(cell if cell.isdecimal() else quote(cell) for cell in row)}"
    yield from (writer.write(deed, book) for deed in typed_deeds(game, opening.squares))
    entries = ledger.everything()
    yield START if entries and isinstance(entries[0].call, SetsOption | DescribesDeed) else ""
    for entry in entries:
        *first, last = wrap(writer.write(entry.call, book))
        yield from first
        yield f"{last}  # {_comment(ledger, entry)}"
        book.apply(entry)


def _comment(ledger: Ledger, entry: Entry) -> str:
    moved: dict[str, int] = {}
    for (_, unit), amount in net(entry.transfers).items():
        moved[unit] = moved.get(unit, 0) + max(amount, 0)
    facts = [
        "no entry" if entry.aside else f"entry {entry.number}",
        datetime.fromtimestamp(entry.time).strftime("%Y-%m-%d %H:%M:%S") if entry.time else "",
        *(ledger.book.show(amount, unit) for unit, amount in moved.items()),
        "taken back" if entry.call.stands and not entry.aside and not ledger.stands(entry.number) else "",
    ]
    return ", ".join(filter(None, facts))
