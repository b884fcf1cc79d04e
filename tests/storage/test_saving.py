"""A save that fails at any step loses nothing and doubles nothing."""

import asyncio
import errno
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion.storage.store import GameStore, NotSaved
from tests.storage.games import BANK, amounts, call, enter, files, reopened, salaries, table_with


class Disk:
    """Counts the steps of saving, and fails at one of them, or from one of them on."""

    def __init__(self, monkeypatch):
        self.steps, self._fails = [], lambda: False
        for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "rename"), (Path, "mkdir")):
            monkeypatch.setattr(owner, name, self._watched(name, getattr(owner, name)))
        # So that the steps are the same on a Mac, which syncs by another call.
        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.setattr(Path, "open", self._opener(Path.open))

    def _step(self, name, code=errno.EIO):
        self.steps.append(name)
        if self._fails():
            raise OSError(code, os.strerror(code))

    def _watched(self, name, real):
        def watched(*arguments, **options):
            self._step(name)
            return real(*arguments, **options)

        return watched

    def _opener(self, real):
        def opener(path, mode="r", *arguments, **options):
            if mode == "wb":
                self._step("open", errno.EROFS)
                with real(path, mode) as file:
                    file.write(b'{"entries":{\n"1":{"num')
                self._step("write", errno.ENOSPC)
            return real(path, mode, *arguments, **options)

        return opener

    async def flush(self):
        self._step("flush")

    @contextmanager
    def failing(self, step, lasting=False):
        self.steps = []
        self._fails = lambda: len(self.steps) == step or (lasting and len(self.steps) > step)
        yield
        self._fails = lambda: False


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_an_entry_is_on_the_disk_before_anybody_hears_of_it(tmp_path, disk):
    table = table_with(tmp_path, flush=disk.flush)
    enter(table, "Ann collects 1")
    table.listeners.append(lambda entry, by: disk.steps.append("told"))
    disk.steps.clear()
    enter(table, "Ann collects 2")
    folder = ["fsync"] * (os.name != "nt")
    assert disk.steps == ["open", "write", "fsync", "replace", *folder, "flush", "told"]


# The first entry of a page writes the index too.
@pytest.mark.parametrize(("saved", "step"), [(saved, n) for saved in (0, 100) for n in range(1, 12)])
@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
def test_each_step_of_a_save_failing_in_turn(tmp_path, disk, saved, step, lasting):
    table = table_with(tmp_path, GAMES[saved].copy(), disk.flush)
    table.listeners.append(lambda *_: pytest.fail("The screens were told of an entry that is not saved"))
    before, kept = table.ledger.book.copy(), amounts(table)
    with disk.failing(step, lasting), pytest.raises(NotSaved, match="nothing has changed"):
        enter(table, "Ann collects 5000")
    assert table.ledger.book == before
    # A disk that takes a rename and then nothing more cannot be made to give the entry back.
    assert amounts(reopened(tmp_path)) in ([kept, [*kept, 5000]] if lasting else [kept])

    table.listeners.clear()
    enter(table, "Ann collects 7000")
    again = reopened(tmp_path)
    assert (amounts(again), again.trouble, again.ledger.book) == ([*kept, 7000], "", table.ledger.book)


GAMES = {entries: salaries(entries) for entries in (0, 100)}


def test_an_entry_that_could_not_be_taken_back_is_kept_once_it_has_been_seen(tmp_path, disk):
    table = table_with(tmp_path, flush=disk.flush)
    enter(table, "Ann collects 1")
    with disk.failing(5, lasting=True), pytest.raises(NotSaved):
        enter(table, "Ann collects 2")
    asyncio.run(table.open(table.game_id, BANK))
    enter(table, "Ann collects 3")
    assert amounts(table) == amounts(reopened(tmp_path)) == [1, 2, 3]


def test_a_save_that_is_cancelled_is_taken_back(tmp_path):
    async def cancel():
        if cancelling:
            raise asyncio.CancelledError

    cancelling = False
    table, cancelling = table_with(tmp_path, flush=cancel), True
    with pytest.raises(asyncio.CancelledError):
        enter(table, "Ann collects 1")
    assert amounts(table) == amounts(reopened(tmp_path)) == []


def test_a_new_game_is_all_there_or_not_there(tmp_path, disk):
    store, ledger = GameStore(tmp_path, disk.flush), salaries(2)
    first = asyncio.run(store.add(ledger))
    disk.steps.clear()
    asyncio.run(store.delete(asyncio.run(store.add(ledger))))
    for step in range(1, disk.steps.index("flush") + 2):
        with disk.failing(step), pytest.raises(NotSaved):
            asyncio.run(store.add(ledger))
        assert [path.name for path in (tmp_path / "games").iterdir()] == [first]


def test_a_game_opens_on_a_full_disk(tmp_path, disk):
    table_with(tmp_path, salaries(2))
    with disk.failing(1, lasting=True):
        assert amounts(reopened(tmp_path)) == [1, 2]


def test_a_file_damaged_under_a_running_game_is_not_overwritten(tmp_path):
    table = table_with(tmp_path, salaries(2))
    next(tmp_path.rglob("entries-0001.json")).write_text("{")
    before = files(tmp_path)
    with pytest.raises(NotSaved, match="damaged"):
        enter(table, "Ann collects 3")
    assert files(tmp_path) == before


def test_a_save_writes_one_small_file_at_any_length(tmp_path):
    table = table_with(tmp_path, salaries(201))
    before = files(tmp_path)
    asyncio.run(table.submit(call(table, "Ann collects 202"), BANK))
    assert [path.name for path, data in files(tmp_path).items() if data != before[path]] == [
        "entries-0003.json"
    ]
