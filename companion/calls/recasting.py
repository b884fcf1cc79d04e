"""The same call, with other players in it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.ledger.call import Call


def recast(call: Call, players: Mapping[str, str]) -> Call:
    fields: dict[str, Any] = {}
    for field in call.account_fields:
        value = getattr(call, field)
        is_one = isinstance(value, str)
        fields[field] = (
            players.get(value, value) if is_one else tuple(players.get(each, each) for each in value)
        )
    for field in call.call_fields:
        fields[field] = tuple(recast(part, players) for part in getattr(call, field))
    return replace(call, **fields)
