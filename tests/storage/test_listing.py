"""What the list of games knows of each without opening it."""

import json
from pathlib import Path

import pytest

from companion.storage import documents
from companion.storage.store import GameStore
from tests.playing import classic
from tests.storage.games import enter, table_with

RELEASED = sorted(path.parent for path in Path(__file__).parents[1].glob("saved/format-1/*/games"))


def listed(folder):
    [summary] = GameStore(folder).summaries()
    return ", ".join(summary.names), summary.is_over


def test_the_list_follows_names_seats_and_endings(tmp_path):
    table = table_with(tmp_path)
    for line, names, is_over in [
        ("rename Ann to Anna", "Anna, Bob, Cy", False),
        ("Di joins", "Anna, Bob, Cy, Di", False),
        ("end", "Anna, Bob, Cy, Di", True),
        ("undo", "Anna, Bob, Cy, Di", False),
        ("undo", "Anna, Bob, Cy", False),
        ("Bob resigns", "Anna, Bob, Cy", False),
        ("Cy resigns", "Anna, Bob, Cy", True),
        ("note what a game", "Anna, Bob, Cy", True),
    ]:
        enter(table, line)
        assert listed(tmp_path) == (names, is_over), line


def test_a_long_game_is_listed_from_its_last_file_and_the_entries_that_seat_somebody(tmp_path, monkeypatch):
    table_with(tmp_path, classic("rename Ann to Anna\n" + "Bob collects 1\n" * 499 + "end").ledger)
    for path in tmp_path.rglob("entries-*"):
        path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True))
    read, really_read = [], documents.read
    monkeypatch.setattr(documents, "read", lambda row, kind: read.append(row) or really_read(row, kind))
    assert listed(tmp_path) == ("Anna, Bob, Cy", True)
    assert len(read) < 10


@pytest.mark.parametrize("folder", RELEASED, ids=lambda folder: folder.name)
def test_a_game_of_the_first_release_is_listed_as_it_opens(folder):
    store = GameStore(folder)
    book = store.read(store.current)[0].book
    assert listed(folder) == (", ".join(book.names.values()), book.is_over)
