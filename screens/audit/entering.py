"""Entering a fix, and taking it back."""

from collections.abc import Sequence

from companion.audit.suspects.fixes import rehearse
from companion.calls.common import TakeBack
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.seats import Device
from companion.table import Stale, Table

_CHANGED = "The game has just changed, so nothing was mended. Look at the audit again first."


async def enter_all(table: Table, by: Device, calls: Sequence[Call], after: Entry) -> list[Entry]:
    """Calls that were meant for the game as it stood after one entry: all of them, or none."""
    if table.ledger.entries[-1:] != [after]:
        raise Stale(_CHANGED)
    rehearse(table.game, table.ledger, calls)
    entered: list[Entry] = []
    for number, call in enumerate(calls, after.number + 1):
        # The id keeps a second tap from entering it again.
        entry = await table.submit(call, by, f"fix {number}", confirmed=True)
        # An entry that was still being saved has come first, and may be this very fix.
        if not entered and entry.number != number:
            await table.submit(TakeBack(), by, f"unfix {number}", confirmed=True)
            raise Stale(_CHANGED)
        entered.append(entry)
    return entered


async def take_back(table: Table, by: Device, fix: Sequence[Entry]) -> None:
    await enter_all(table, by, [TakeBack()] * len(fix), after=fix[-1])
