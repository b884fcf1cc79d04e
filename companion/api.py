"""The public Python names. Everything else in the package may change between releases."""

from pathlib import Path
from typing import Any

from companion import replay as _replay
from companion.advice import rent_tables as _tables
from companion.refusal import Refusal
from companion.replay_json import as_json as _as_json

__all__ = ["Refusal", "rent", "replay"]


def rent(street: str, *, hotels: int = 0, houses: int = 0, edition: str | Path | None = None) -> int:
    """A street's rent, undoubled. Raises Refusal if there is no such street, level or edition."""
    deed, notation = _tables.find_deed(street, _replay.edition_named(str(edition)) if edition else None)
    return _tables.rent_at(deed, hotels, houses, notation).amount


def replay(file: str | Path) -> dict[str, Any]:
    """Return what `companion replay --json` prints for a file. Raises Refusal if it is no game."""
    return _as_json(*_replay.replay_file(Path(file)))
