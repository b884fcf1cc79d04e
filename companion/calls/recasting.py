"""The same call, with other players in it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.ledger.call import Call


def recast(call: Call, players: Mapping[str, str]) -> Call:
    fields: dict[str, Any] = {}
    for field, value in vars(call).items():
        if field in ("player", "other", "purse"):
            fields[field] = players.get(value, value)
        elif field == "others":
            fields[field] = tuple(players.get(other, other) for other in value)
        elif field in ("parts", "steps"):
            fields[field] = tuple(recast(part, players) for part in value)
    return replace(call, **fields)
