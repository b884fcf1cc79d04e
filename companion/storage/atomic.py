"""A TinyDB storage that is replaced whole or not at all. TinyDB's own overwrites in place."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from tinydb import Storage, TinyDB

from companion.storage.disk import replace_file
from companion.storage.documents import dumps

Tables = dict[str, dict[str, Any]]

# The last table of each file counts its documents, so that a missing line shows.
_TALLY = "tally"
_DOCUMENT = re.compile(rb'^"[0-9]+":(\{.*\}),?\r?$', re.MULTILINE)


class Garbled(ValueError):
    """A file that is not as it was written."""


class AtomicStorage(Storage):
    """Writes one document a line, so that the others can be read if one is damaged."""

    def __init__(self, path: Path, is_new: bool = False) -> None:
        self.path = path
        self._tables: Tables | None = {} if is_new else None

    def read(self) -> Tables:
        """Raises OSError or Garbled if the file is missing or damaged."""
        if self._tables is None:
            try:
                tables = json.loads(self.path.read_bytes())
                tally = tables.pop(_TALLY)["1"]["documents"]
                documents = sum(len(table.keys()) for table in tables.values())
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                raise Garbled(self.path) from error
            if documents != tally:
                raise Garbled(self.path)
            self._tables = tables
        # TinyDB changes what it is given, before it is known whether the write will succeed.
        return dict(self._tables)

    def write(self, data: Tables) -> None:
        tally = {_TALLY: {"1": {"documents": sum(map(len, data.values()))}}}
        tables = (
            f'"{name}":{{\n'
            + ",\n".join(f'"{key}":{dumps(document)}' for key, document in table.items())
            + "\n}"
            for name, table in (data | tally).items()
        )
        replace_file(self.path, ("{" + ",\n".join(tables) + "}\n").encode())
        self._tables = data

    @contextmanager
    def or_not_at_all(self) -> Iterator[None]:
        """A save can fail after its rename. Then the file is put back, now or with the next save."""
        before = self.read()
        try:
            yield
        except BaseException:
            with suppress(OSError):
                self.write(before)
            self._tables = before
            raise


def database(path: Path, is_new: bool = False) -> TinyDB:
    return TinyDB(path, is_new=is_new, storage=AtomicStorage)


def storage_of(db: TinyDB) -> AtomicStorage:
    return cast(AtomicStorage, db.storage)


def read_rows(path: Path, *tables: str) -> tuple[list[Any], bool]:
    """A file's documents, and whether it is whole."""
    try:
        db = database(path)
        return [row for table in tables for row in db.table(table).all()], True
    except (OSError, ValueError, TypeError):
        return list(_salvage(path)), False


def _salvage(path: Path) -> Iterator[Any]:
    """The documents that can still be read from a damaged file."""
    with suppress(OSError):
        for found in _DOCUMENT.finditer(path.read_bytes()):
            with suppress(ValueError, RecursionError):
                yield json.loads(found[1])
