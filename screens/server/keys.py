"""The two random keys of a shared table, kept beside the games so that its addresses outlast a restart."""

import contextlib
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from companion.refusal import Refusal

FILE_NAME = "share-keys.txt"
_KEY = re.compile(r"[\w-]{22}", re.ASCII)


@dataclass(frozen=True)
class Keys:
    bank: str
    phones: str


def load_keys(folder: Path) -> Keys:
    """The folder's keys; new ones if it has none that can be read."""
    path = folder / FILE_NAME
    with contextlib.suppress(OSError, ValueError):
        bank, phones = path.read_text(encoding="ascii").split()
        if bank != phones and _KEY.fullmatch(bank) and _KEY.fullmatch(phones):
            return Keys(bank, phones)
    keys = Keys(secrets.token_urlsafe(16), secrets.token_urlsafe(16))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with open(
            path, "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)
        ) as file:
            file.write(f"{keys.bank}\n{keys.phones}\n")
    except OSError as error:
        raise Refusal(f"The keys for sharing cannot be saved in {folder}: {error.strerror}.") from error
    return keys
