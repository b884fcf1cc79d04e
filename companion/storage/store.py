"""The data folder: all saved games, which one is in progress, and what is kept from game to game."""

import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from companion.board.edition import Edition
from companion.calls.common import DescribesDeed
from companion.ledger.call import Call
from companion.ledger.entry import Entry, Opening
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal, Unreadable
from companion.storage import documents
from companion.storage.atomic import Garbled, database, read_rows
from companion.storage.disk import discard_folder, rename_folder, replace_file, sync_folder
from companion.storage.saved_game import SavedGame

T = TypeVar("T")


class NotSaved(Refusal):
    pass


@dataclass(frozen=True)
class GameSummary:
    """What can be seen of a saved game without opening it."""

    id: str
    opening: Opening | None
    entries: int = 0
    played: float = 0
    remark: str = ""
    names: tuple[str, ...] = ()  # as they are now
    is_over: bool = False


async def _nothing_to_flush() -> None:
    pass


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotSaved(
            f"This could not be saved, so nothing has changed: {error.strerror or error}."
        ) from error
    except Garbled as error:
        raise NotSaved(
            "This could not be saved, because the game's file has been damaged."
            " Open the game again to recover it."
        ) from error


class GameStore:
    def __init__(self, folder: Path, flush: Callable[[], Awaitable[None]] | None = None) -> None:
        """`flush` is for a browser, where a file is kept only once the browser's storage has it."""
        self.folder = folder
        self._flush = flush or _nothing_to_flush
        self._games = folder / "games"
        self._in_use: SavedGame | None = None

    # Games

    def summaries(self) -> list[GameSummary]:
        """Most recently played first."""
        folders = [path for path in self._games.glob("[!.]*") if path.is_dir()]
        return sorted(map(_summary, folders), key=lambda summary: (summary.played, summary.id), reverse=True)

    def read(self, game_id: str) -> tuple[Ledger, bool]:
        """The game, and whether it is whole. Nothing is written."""
        # What is appended next must follow what is read now, not what was last written.
        self._in_use = None
        try:
            return SavedGame(self._games / game_id).read()
        except OSError as error:
            raise Unreadable(f"The saved game cannot be opened: {error.strerror}.") from error

    async def add(self, ledger: Ledger) -> str:
        game_id = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        # It is built out of sight, so that a game is either all there or not there.
        unfinished = self._games / f".{game_id}"
        with _saving():
            try:
                unfinished.mkdir(parents=True)
                SavedGame(unfinished).create(ledger)
                rename_folder(unfinished, self._games / game_id)
                sync_folder(self._games)
                sync_folder(self.folder)
                await self._flush()
            except OSError:
                for folder in (unfinished, self._games / game_id):
                    discard_folder(folder)
                raise
        return game_id

    async def append(self, game_id: str, entry: Entry) -> None:
        if not self._in_use or self._in_use.folder.name != game_id:
            self._in_use = SavedGame(self._games / game_id)
        with _saving():
            await self._in_use.append(entry, self._flush)

    async def delete(self, game_id: str) -> None:
        with _saving():
            gone = self._games / f".{game_id}"
            rename_folder(self._games / game_id, gone)
            discard_folder(gone)
            await self._flush()

    @property
    def current(self) -> str | None:
        """The game that opens next."""
        chosen = str(self.recall("current"))
        if chosen.replace("-", "").isalnum() and (self._games / chosen).is_dir():
            return chosen
        return next((summary.id for summary in self.summaries() if summary.opening), None)

    # Small things that outlast a game

    def recall(self, name: str) -> Any:
        """None if it was never kept, or cannot be read."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            return database(self.folder / f"{name}.json").table("kept").all()[0]["value"]
        return None

    async def remember(self, name: str, value: Any) -> None:
        with _saving():
            self.folder.mkdir(parents=True, exist_ok=True)
            kept = {"format": documents.FORMAT, "value": value}
            database(self.folder / f"{name}.json", is_new=True).table("kept").insert(kept)
            await self._flush()

    def kept_set(self, game: str) -> list[DescribesDeed]:
        """The figures that were typed in for earlier games of this kind."""
        return self._kept(f"set-{game}", "deeds", Call, DescribesDeed)[0]

    async def keep_set(self, game: str, deeds: Sequence[DescribesDeed]) -> None:
        await self._keep(f"set-{game}", "deeds", Call, deeds)

    def kept_boxes(self) -> dict[str, Edition]:
        """The tables' own boxes, by key."""
        return {box.key: box for box in self._kept("boxes", "boxes", Edition, Edition)[0]}

    async def keep_boxes(self, boxes: Iterable[Edition]) -> None:
        await self._keep("boxes", "boxes", Edition, boxes)

    def _kept(self, name: str, table: str, saved_as: type, kind: type[T]) -> tuple[list[T], bool]:
        """What can be read of a list that was typed in, and whether that is all of it."""
        rows, is_whole = read_rows(self.folder / f"{name}.json", table)
        values: list[object] = []
        for row in rows:
            with suppress(Unreadable):
                values.append(documents.read(row, saved_as))
        found = [value for value in values if isinstance(value, kind)]
        return found, is_whole and len(found) == len(rows)

    async def _keep(self, name: str, table: str, saved_as: type, values: Iterable[Call | Edition]) -> None:
        path = self.folder / f"{name}.json"
        with _saving():
            self.folder.mkdir(parents=True, exist_ok=True)
            if path.exists() and not self._kept(name, table, saved_as, saved_as)[1]:
                # It took an evening to type, and somebody may yet read more of it than we can.
                replace_file(path.with_suffix(f".damaged-{secrets.token_hex(3)}.json"), path.read_bytes())
            database(path, is_new=True).table(table).insert_multiple(map(documents.write, values))
            await self._flush()


def _summary(folder: Path) -> GameSummary:
    game = SavedGame(folder)
    try:
        (opening, damage), newest = game.head(), game.newest()
        book = game.seating(opening)
    except (Unreadable, OSError) as trouble:
        return GameSummary(folder.name, None, remark=str(trouble))
    played = max(opening.time, newest.time if newest else 0)
    entries, remark = newest.number if newest else 0, "A recovered copy." if damage else ""
    return GameSummary(
        folder.name, opening, entries, played, remark, tuple(book.names.values()), book.is_over
    )
