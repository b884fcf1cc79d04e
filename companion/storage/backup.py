"""A whole game as one JSON file, which opens without running any rule."""

import json
from collections.abc import Iterator
from typing import Any

from companion import limits
from companion.ledger.entry import Entry, Opening
from companion.ledger.ledger import Ledger
from companion.refusal import Unreadable
from companion.storage import documents
from companion.storage.documents import Damaged
from companion.text.files import decode
from companion.text.words import tidy

_MARK = "companion backup"
# Plain ASCII outlasts any console or mail program, and takes a byte a character in memory.
dumps = json.JSONEncoder(separators=(",", ":")).encode


def write_backup(ledger: Ledger) -> bytes:
    def pieces() -> Iterator[str]:
        entries = ledger.everything()
        head = {"is": _MARK, "format": documents.FORMAT, "count": len(entries), "damage": ledger.damage}
        yield f'{dumps(head)[:-1]},\n"opening":{dumps(documents.write(ledger.opening))},\n"entries":['
        for index, entry in enumerate(entries):
            yield f"{',' if index else ''}\n{dumps(documents.write(entry))}"
        yield "\n]}\n"

    return b"".join(piece.encode() for piece in pieces())


def read_backup(data: bytes) -> Ledger:
    claims_to_be = _MARK.encode() in data[:400].replace(b"\0", b"")
    if len(data) > (limits.BACKUP if claims_to_be else limits.FILE_OF_CALLS):
        raise Unreadable(
            f"This is no Companion backup, or is larger than the {limits.BACKUP // 2**20} MB of one."
        )
    try:
        backup = json.loads(decode(data), object_hook=_read_at_once)
    except (ValueError, RecursionError) as error:
        if not claims_to_be:
            raise Unreadable("This is not a Companion backup.") from None
        where = f" at line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(f"This backup is damaged: it is cut short or garbled{where}.") from None
    if not isinstance(backup, dict) or backup.get("is") != _MARK:
        raise Unreadable("This is another program's file, not a Companion backup.")
    part = "its head"
    try:
        documents.check_format(backup.get("format"))
        entries, damage = backup.get("entries"), backup.get("damage")
        if not (isinstance(entries, list) and isinstance(damage, list)):
            raise Damaged("it is not whole")
        part = "its opening"
        ledger = Ledger(documents.read(backup.get("opening"), Opening))
        for entry in entries:
            part = f"entry {len(ledger.entries) + 1:,}"
            if not isinstance(entry, Entry):
                raise entry if isinstance(entry, Damaged) else Damaged("it is not whole")
            if not documents.follows(entry, len(ledger.entries)):
                raise Damaged("it is missing")
            if entry.number > limits.ENTRIES:
                raise Unreadable(f"A game holds at most {limits.ENTRIES:,} entries, and this one has more.")
            ledger.append(entry)
        if len(entries) != backup.get("count"):
            part = "its end"
            raise Damaged("entries are missing")
    except Damaged as trouble:
        raise Unreadable(f"This backup is damaged at {part}: {trouble}.") from None
    ledger.damage = [tidy(str(note)) for note in damage]
    return ledger


def _read_at_once(document: dict[str, Any]) -> Any:
    """An entry is far smaller than its document, so a long game never lies in memory as JSON."""
    if "seal" not in document or "says" not in document:
        return document
    try:
        return documents.read(document, Entry)
    except Damaged as trouble:
        return Damaged(str(trouble))
