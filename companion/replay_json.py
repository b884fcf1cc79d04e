"""A file of calls, played, as `replay --json` prints it."""

from typing import Any

from companion.audit import audit
from companion.ledger.entry import NAMES, Entry, net
from companion.ledger.money import BANK, POT
from companion.replay import Replay
from companion.rules.worth import worth


def as_json(played: Replay, notices: list[str]) -> dict[str, Any]:
    game, book = played.game, played.ledger.book
    units = book.units if book.keeps_money else ()
    names = {BANK: BANK, POT: POT, **played.ledger.opening.players}

    def changes(entry: Entry) -> dict[str, dict[str, int]]:
        names.update({c.key: c.after for c in entry.changes_in(NAMES) if c.after})
        moved: dict[str, dict[str, int]] = {}
        for (account, unit), amount in net(entry.transfers).items():
            if unit in book.units:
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
                "worth": worth(game, book, player),
                "jailed": player in book.jail,
                "out": player in book.out,
            }
            for player, name in book.names.items()
        },
        "deeds": {
            deed.name: {
                "owner": book.name(holding.owner),
                **dict(zip(("hotels", "houses"), game.buildings.pieces(holding.level), strict=True)),
                "mortgaged": holding.mortgaged,
                "built": game.buildings.stands_on(deed, holding.level),
            }
            for deed in book.board.deeds
            if (holding := book.deeds.get(deed.name))
        },
        "stock": game.buildings.stock(book),
        "winners": [book.name(player) for player in game.winners(book)] if book.is_over else [],
        "audit": audit(played.ledger).as_json(),
    }
