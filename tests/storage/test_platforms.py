"""Saving on Windows and macOS, whose habits are simulated here."""

import asyncio
import errno
import os
import stat
import sys
import time
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from companion.storage.store import GameStore, NotSaved
from tests.storage.games import amounts, enter, reopened, salaries, table_with

F_FULLFSYNC = 51


class Scanner:
    """Holds each file open for the first few tries to rename or delete it, as on Windows."""

    def __init__(self, monkeypatch, winerror, tries):
        self.winerror, self.tries = winerror, tries
        self.pauses, self._refused = [], Counter()
        for owner, name in ((Path, "replace"), (Path, "rename"), (os, "unlink")):
            monkeypatch.setattr(owner, name, self._hindered(name, getattr(owner, name)))
        monkeypatch.setattr(time, "sleep", self.pauses.append)

    def _hindered(self, name, real):
        def hindered(path, *arguments, **options):
            if self._refused[name, path] < self.tries:
                self._refused[name, path] += 1
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = self.winerror
                raise error
            return real(path, *arguments, **options)

        return hindered


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_game_is_made_played_and_deleted_under_a_virus_scanner(tmp_path, monkeypatch, winerror):
    Scanner(monkeypatch, winerror, tries=1)
    table = table_with(tmp_path, salaries(1))
    enter(table, "Ann collects 2")
    assert amounts(reopened(tmp_path)) == [1, 2]
    asyncio.run(GameStore(tmp_path).delete(table.game_id))
    assert list((tmp_path / "games").iterdir()) == []


def test_a_file_that_stays_held_is_given_up_within_two_seconds_of_pauses(tmp_path, monkeypatch):
    table = table_with(tmp_path, salaries(1))
    scanner = Scanner(monkeypatch, 32, tries=1000)
    with pytest.raises(NotSaved, match="Access is denied"):
        enter(table, "Ann collects 2")
    assert 0 < sum(scanner.pauses) <= 2
    assert amounts(table) == amounts(reopened(tmp_path)) == [1]


@pytest.mark.parametrize("winerror", [None, 19], ids=["not Windows", "write-protected"])
def test_no_other_refusal_is_waited_for(tmp_path, monkeypatch, winerror):
    table = table_with(tmp_path)
    scanner = Scanner(monkeypatch, winerror, tries=1)
    with pytest.raises(NotSaved):
        enter(table, "Ann collects 1")
    assert scanner.pauses == []


class Mac:
    """Records how each file and folder is synced. With `refusal`, F_FULLFSYNC fails with that errno."""

    def __init__(self, monkeypatch, refusal=None):
        self.synced, self._refusal = [], refusal
        monkeypatch.setattr(sys, "platform", "darwin")
        monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=F_FULLFSYNC, fcntl=self._fcntl))
        monkeypatch.setattr(os, "fsync", lambda descriptor: self._note("fsync", descriptor))

    def _note(self, how, descriptor):
        self.synced.append((how, "folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file"))

    def _fcntl(self, descriptor, command):
        assert command == F_FULLFSYNC
        if self._refusal:
            raise OSError(self._refusal, os.strerror(self._refusal))
        self._note("full", descriptor)


@pytest.mark.parametrize(
    ("refusal", "how"), [(None, "full"), (errno.ENOTSUP, "fsync"), (errno.EINVAL, "fsync")]
)
def test_a_mac_empties_the_drives_cache_where_the_file_system_can(tmp_path, monkeypatch, refusal, how):
    mac = Mac(monkeypatch, refusal)
    enter(table_with(tmp_path), "Ann collects 1")
    assert set(mac.synced) == {(how, "file"), (how, "folder")}
    assert amounts(reopened(tmp_path)) == [1]


def test_a_mac_whose_drive_fails_does_not_say_that_it_saved(tmp_path, monkeypatch):
    table = table_with(tmp_path)
    Mac(monkeypatch, errno.EIO)
    with pytest.raises(NotSaved):
        enter(table, "Ann collects 1")


def test_the_copy_of_a_damaged_set_is_on_the_drive_before_the_set_is_replaced(tmp_path, monkeypatch):
    (tmp_path / "set-triopoly.json").write_text("{")
    mac = Mac(monkeypatch)
    asyncio.run(GameStore(tmp_path).keep_set("triopoly", []))
    assert mac.synced == [("full", "file"), ("full", "folder")] * 2
    assert [path.read_text() for path in tmp_path.glob("*.damaged-*")] == ["{"]
