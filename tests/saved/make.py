"""Makes the saved games of a new format: `python -m tests.saved.make`. Older ones are never remade."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import MISSING, fields
from itertools import count
from pathlib import Path

from companion.board.edition import Edition
from companion.board.squares import Improvement, Square
from companion.calls.forms import CALLS
from companion.calls.values import Goods, Groups
from companion.games import GAMES
from companion.ledger.entry import Deal, Entry, Holding, Opening, Transfer
from companion.ledger.money import Money, Notation
from companion.refusal import Refusal
from companion.seats import Device
from companion.storage.backup import write_backup
from companion.storage.documents import FORMAT
from companion.storage.store import GameStore
from companion.table import Table
from tests.chance import Chance

FOLDER = Path(__file__).parent
BOXES = {
    "classic": (
        "edition france",
        "currency FRF",
        "scale 100",
        "deals on",
        "free-parking-pot on",
        "pot-seed 500",
    ),
    "quadopoly": ("edition-b london", "edition-c germany", "edition-d made_up_edition.csv", "speed-die on"),
}


def position(ledger):
    """The gist of a book, in terms that no format decides."""
    book = ledger.book
    return {
        "standing": [entry.number for entry in ledger.standing()],
        "cash": {f"{book.name(account)}, {unit}": amount for (account, unit), amount in book.cash.items()},
        "owes": {name: book.owes(player) for player, name in book.names.items()},
        "deeds": {deed: [book.name(h.owner), h.level, h.mortgaged] for deed, h in book.deeds.items()},
    }


def saved_fields():
    """Each field with its default, which is what a document means by leaving it out."""
    values = (
        Opening,
        Edition,
        Notation,
        Improvement,
        Square,
        Entry,
        Transfer,
        Holding,
        Deal,
        Money,
        Goods,
        Groups,
    )
    kinds = CALLS | {kind.__name__: kind for kind in values}
    return [
        f"{name}.{field.name}" + f" = {field.default!r}" * (field.default is not MISSING)
        for name, kind in kinds.items()
        for field in fields(kind)
    ]


async def save_a_few_calls_of_each_kind(game, folder):
    chance = Chance(game.key, "cashless" * game.terms.is_money, seed=FORMAT, options=BOXES.get(game.key, ()))
    chance.lines = {line: n for line, n in chance.lines.items() if not line.startswith("option money")}
    chance.lines["{p} pays {q} {money} unpaid"] = 30
    device, seconds = Device("tablet"), count(1_800_000_000, 30)
    table = Table(GameStore(folder), clock=lambda: float(next(seconds)))
    await table.start(chance.table.ledger, device)
    seen = Counter()
    for _ in range(5000):
        with suppress(Refusal):
            call = chance.table.read(chance.line())
            if seen[call.tag] < 3 or (table.ledger.book.is_over and call.tag == "undo"):
                await table.submit(call, device, str(seen.total()))
                seen[call.tag] += 1
    return table.ledger


if __name__ == "__main__":
    for game in GAMES.values():
        folder = FOLDER / f"format-{FORMAT}" / game.key
        folder.mkdir(parents=True)
        ledger = asyncio.run(save_a_few_calls_of_each_kind(game, folder))
        (folder / "backup.json").write_bytes(write_backup(ledger))
        (folder / "position.json").write_text(json.dumps(position(ledger)) + "\n")
    (FOLDER / f"format-{FORMAT}" / "fields.txt").write_text("\n".join(saved_fields()) + "\n")
