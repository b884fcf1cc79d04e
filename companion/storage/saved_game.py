"""One game on disk: a folder of small TinyDB files, so that a save costs the same at any length."""

import gc
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from tinydb import TinyDB
from tinydb.table import Document

from companion import limits
from companion.calls.common import Note
from companion.ledger.book import Book
from companion.ledger.entry import ENDED, NAMES, OPTIONS, OUT, Change, Entry, Opening
from companion.ledger.ledger import Ledger
from companion.refusal import Unreadable
from companion.storage import documents
from companion.storage.atomic import database, read_rows, storage_of
from companion.text.phrases import listed
from companion.text.words import tidy

PAGE = 100
# Without its opening nothing else of a game makes sense, so that is kept twice.
_OPENINGS = ("opening.json", "opening-copy.json")
# Likewise the index, without which a lost last file leaves no trace.
_INDEXES = ("index.json", "index-copy.json")
# The registers that say who sits at the table, and whether they still play.
_SEATING = (NAMES, OUT, ENDED, OPTIONS)


def _page_of(entry: Entry) -> int:
    return max(entry.number - 1, 0) // PAGE + 1


def _table_of(entry: Entry) -> str:
    return "asides" if entry.aside else "entries"


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Reading makes many objects and no cycles, so the collector would only go over them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class SavedGame:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: tuple[int, TinyDB] | None = None
        self._indexed = 0

    def _path(self, page: int) -> Path:
        return self.folder / f"entries-{page:04}.json"

    # Writing

    def create(self, ledger: Ledger) -> None:
        for name in _OPENINGS:
            self._write_head(name, ledger.opening, ledger.damage)
        page = 0
        for page, on_page in groupby(ledger.everything(), _page_of):
            entries = list(on_page)
            db = database(self._path(page), is_new=True)
            db.table("entries").insert_multiple(
                Document(documents.write(e), e.number) for e in entries if not e.aside
            )
            if asides := [documents.write(entry) for entry in entries if entry.aside]:
                db.table("asides").insert_multiple(asides)
        self._write_index(page)

    def _write_head(self, name: str, opening: Opening, damage: list[str]) -> None:
        head = {"format": documents.FORMAT, "opening": documents.write(opening), "damage": damage}
        database(self.folder / name, is_new=True).table("game").insert(head)

    def _upgrade(self) -> None:
        """A game that takes an entry of today's format must say that it is in it. Its old entries stay."""
        for name in _OPENINGS:
            heads, is_whole = read_rows(self.folder / name, "game")
            with suppress(Unreadable, LookupError, TypeError):
                if is_whole and (head := heads[0])["format"] < documents.FORMAT:
                    self._write_head(name, documents.read(head["opening"], Opening), head["damage"])

    async def append(self, entry: Entry, flush: Callable[[], Awaitable[None]]) -> None:
        page = _page_of(entry)
        if not self._open:
            self._upgrade()
        if not self._open or self._open[0] != page:
            self._open = page, database(self._path(page), is_new=not self._path(page).exists())
        db, document = self._open[1], documents.write(entry)
        with storage_of(db).or_not_at_all():
            db.table(_table_of(entry)).insert(document if entry.aside else Document(document, entry.number))
            if page > self._indexed:
                self._write_index(page)
            await flush()

    def _write_index(self, pages: int) -> None:
        """It is written after the page that it counts, so it shows a lost last file and never a false one."""
        for name in _INDEXES:
            database(self.folder / name, is_new=True).table("index").insert({"pages": pages})
        self._indexed = pages

    # Reading

    def head(self) -> tuple[Opening, list[str]]:
        """The opening, and the damage that this game was recovered from."""
        for name in _OPENINGS:
            for head in read_rows(self.folder / name, "game")[0]:
                with suppress(documents.Damaged, LookupError, TypeError):
                    documents.check_format(head["format"])
                    return documents.read(head["opening"], Opening), [
                        tidy(str(note)) for note in head["damage"]
                    ]
        raise Unreadable(
            "Its opening cannot be read, so neither can any of its entries. The files are left as they are."
        )

    def _pages_indexed(self) -> int:
        """-1 if no index can be read."""
        rows = (row for name in _INDEXES for row in read_rows(self.folder / name, "index")[0])
        return max((row["pages"] for row in rows if type(row.get("pages")) is int), default=-1)

    def _pages(self) -> int:
        names = (re.fullmatch(r"entries-([0-9]{4})\.json", path.name) for path in self.folder.iterdir())
        pages = [0, self._pages_indexed(), *(int(name[1]) for name in names if name)]
        return min(max(pages), limits.ENTRIES // PAGE)

    def _read_page(self, page: int) -> tuple[list[Entry], bool]:
        rows, is_whole = read_rows(self._path(page), "entries", "asides")
        entries = []
        for row in rows:
            try:
                entry = documents.read(row, Entry)
            except documents.Damaged:
                is_whole = False
            else:
                entries += [entry] if _page_of(entry) == page else []
                is_whole &= _page_of(entry) == page
        return entries, is_whole

    def newest(self) -> Entry | None:
        """Found without reading the whole game."""
        pages = range(self._pages(), 0, -1)
        entries = next(filter(None, (self._read_page(page)[0] for page in pages)), [])
        return max(entries, key=lambda entry: entry.number, default=None)

    def seating(self, opening: Opening) -> Book:
        """A book that is right only in its names, who is out, and whether the game is over."""
        book = Book(names=dict(opening.players), options=dict(opening.options))
        for page in range(1, self._pages() + 1):
            with suppress(OSError):
                status = (path := self._path(page)).stat()
                for change in _seating_changes(path, (status.st_ino, status.st_mtime_ns, status.st_size)):
                    book.change(change)
        return book

    @_without_collecting()
    def read(self) -> tuple[Ledger, bool]:
        """All that can be read, and whether that is everything. A note stands in for each lost entry."""
        opening, damage = self.head()
        pages = [self._read_page(page) for page in range(1, self._pages() + 1)]
        entries = sorted((entry for page, _ in pages for entry in page), key=lambda e: (e.number, e.aside))
        ledger, lost = Ledger(opening), []
        parties = {party for entry in entries for party in entry.call.parties}
        for entry in entries:
            while len(ledger.entries) < entry.after:
                lost.append(len(ledger.entries) + 1)
                ledger.append(_stand_in(lost[-1], parties))
            if documents.follows(entry, len(ledger.entries)):
                ledger.append(entry)
        found = [f"{'Entry' if len(lost) == 1 else 'Entries'} {_spans(lost)} cannot be read."] if lost else []
        if pages and not pages[-1][1]:
            found.append(
                f"The last file is damaged or missing: any entries after {len(ledger.entries)} are lost."
            )
        elif len(ledger.entries) == len(pages) * PAGE and self._pages_indexed() < len(pages):
            found.append(
                "The index is damaged or missing, and a last file may have gone with it:"
                f" any entries after {len(ledger.entries)} are lost."
            )
        elif not found and not all(is_whole for _, is_whole in pages):
            found.append("A file is damaged, though every numbered entry could be read.")
        ledger.damage = damage + found
        return ledger, not found


@lru_cache(maxsize=4096)
def _seating_changes(path: Path, version: tuple[int, ...]) -> tuple[Change, ...]:
    """Few files have any, so most are searched and never parsed. Each `version` is looked at once."""
    data = path.read_bytes()
    if not any(f'"{register}"'.encode() in data for register in _SEATING):
        return ()
    entries = []
    for row in read_rows(path, "entries")[0]:
        with suppress(documents.Damaged, LookupError, TypeError):
            if any(change[0] in _SEATING for change in row.get("changes", ())):
                entries.append(documents.read(row, Entry))
    entries.sort(key=lambda entry: entry.number)
    return tuple(change for entry in entries for change in entry.changes if change.register in _SEATING)


def _stand_in(number: int, parties: set[str]) -> Entry:
    says = "This entry could not be read from the saved game"
    # If it seated a latecomer, their later entries still need somebody to belong to.
    latecomer = f"j{number}"
    changes = (Change(NAMES, latecomer, None, f"Latecomer {number}"),) if latecomer in parties else ()
    return Entry(number, Note(says), says, changes=changes)


def _spans(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return listed(str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)
