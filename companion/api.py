"""The public Python names. Everything else in the package may change between releases."""

from pathlib import Path
from typing import Any

from companion import replay as _replay
from companion.advice import rent_tables as _tables
from companion.audit import audit as _audit
from companion.ledger.entry import Entry, net
from companion.ledger.money import BANK, POT
from companion.refusal import Refusal

__all__ = ["Refusal", "rent", "replay"]


def rent(street: str, *, hotels: int = 0, houses: int = 0) -> int:
    """A street's rent, undoubled. Raises Refusal if there is no such street or level."""
    return _tables.rent_at(_tables.find_deed(street), hotels, houses).amount


def replay(file: str | Path) -> dict[str, Any]:
    """Return what `companion replay --json` prints for a file. Raises Refusal if it is no game."""
    path = Path(file)
    notices: list[str] = []
    played = _replay.replay(_replay.read_file(path), path.parent, notices.append)
    game, book = played.game, played.ledger.book
    units = game.units if book.keeps_money else ()
    names = {BANK: BANK, POT: POT, **played.ledger.opening.players}

    def changes(entry: Entry) -> dict[str, dict[str, int]]:
        names.update({c.key: c.after for c in entry.changes_in("names") if c.after})
        moved: dict[str, dict[str, int]] = {}
        for (account, unit), amount in net(entry.transfers).items():
            if unit in game.units:
                moved.setdefault(names[account], {})[unit] = amount
        return moved

    return {
        "format": 1,
        "game": game.key,
        "notices": notices,
        "calls": [
            {
                "line": outcome.line,
                "ok": outcome.entry is not None,
                "entry": outcome.entry.number if outcome.entry and not outcome.entry.aside else None,
                "says": outcome.says,
                "changes": changes(outcome.entry) if outcome.entry else {},
            }
            for outcome in played.outcomes
        ],
        "players": {
            name: {
                "balance": {unit: book.balance(player, unit) for unit in units},
                "owes": book.owes(player),
                "worth": game.worth(book, player),
                "jailed": player in book.jail,
                "out": player in book.out,
            }
            for player, name in book.names.items()
        },
        "deeds": {
            deed.name: {
                "owner": book.name(holding.owner),
                **dict(zip(("hotels", "houses"), game.pieces(holding.level), strict=True)),
                "mortgaged": holding.mortgaged,
                "built": game.stands_on(deed, holding.level),
            }
            for deed in book.board.deeds
            if (holding := book.deeds.get(deed.name))
        },
        "stock": game.stock(book),
        "winners": [book.name(player) for player in game.winners(book)] if book.is_over else [],
        "audit": _audit(played.ledger).as_json(),
    }
