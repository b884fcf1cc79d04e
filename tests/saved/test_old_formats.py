"""Games saved by earlier versions. Every later one must open them."""

import asyncio
import json
import shutil
from contextlib import suppress

import pytest

from companion.audit import audit
from companion.calls.common import Correct, Note, Undo
from companion.export import export
from companion.games import GAMES
from companion.ledger.book import Book
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.replay import replay
from companion.storage.backup import read_backup
from companion.storage.documents import FORMAT
from tests.playing import Play
from tests.saved.make import FOLDER, position, saved_fields
from tests.storage.games import BANK, enter, reopened

SAVED = sorted(FOLDER.glob("format-*/*/"))


def test_each_game_is_saved_in_the_present_format():
    assert {folder.name for folder in SAVED if folder.parent.name == f"format-{FORMAT}"} == set(GAMES)


def test_no_saved_field_has_lost_its_name_or_its_default():
    pinned = (FOLDER / f"format-{FORMAT}" / "fields.txt").read_text().splitlines()
    assert pinned and set(pinned) - set(saved_fields()) == set()


@pytest.mark.parametrize("folder", SAVED, ids=lambda folder: f"{folder.parent.name} {folder.name}")
def test_it_opens_whole_and_plays_on(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    table, backup = reopened(tmp_path), read_backup((folder / "backup.json").read_bytes())
    assert table.trouble == ""
    assert table.ledger.everything() == backup.everything()
    assert position(table.ledger) == position(backup) == json.loads((folder / "position.json").read_bytes())
    assert export(backup).count("# entry") == len(backup.entries)
    assert audit(backup).as_text()
    enter(table, "note Opened again")
    assert reopened(tmp_path).ledger[len(backup.entries) + 1].says == "Note: Opened again"


@pytest.mark.parametrize("folder", SAVED, ids=lambda folder: f"{folder.parent.name} {folder.name}")
def test_it_runs_again_as_it_was_and_can_be_undone_to_its_opening(folder):
    ledger = read_backup((folder / "backup.json").read_bytes())
    assert audit(ledger).checks[-1].faults == ()
    while any(ledger.standing()):
        ledger.append(GAMES[ledger.opening.game].judge(ledger, Undo()))
    assert ledger.book == Book.at(ledger.opening)


@pytest.mark.parametrize("folder", SAVED, ids=lambda folder: f"{folder.parent.name} {folder.name}")
def test_undo_and_corrections_reach_back_into_it_and_it_is_then_in_todays_format(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    table, mended = reopened(tmp_path), 0
    for entry in list(table.ledger.standing())[:25]:
        with suppress(Refusal):
            mended += bool(asyncio.run(table.submit(Correct(entry.number, Note("Instead")), BANK)))
    enter(table, "undo")
    again = reopened(tmp_path)
    assert mended and (again.trouble, again.ledger.book) == ("", table.ledger.book)
    assert audit(again.ledger).checks[-1].faults == ()
    assert all(
        f'"format":{FORMAT}' in path.read_text(encoding="utf-8") for path in tmp_path.rglob("opening*.json")
    )


@pytest.mark.parametrize("game", GAMES)
def test_an_old_game_has_the_very_squares_of_a_new_one(game):
    old = read_backup((FOLDER / "format-1" / game / "backup.json").read_bytes())
    new = replay(export(Ledger(old.opening)).encode()).ledger.opening
    assert (old.opening.squares, old.opening.editions) == (new.squares, new.editions)


def test_what_earlier_rules_moved_otherwise_stays_so_and_is_no_fault():
    """Voids that left money in the pot, a shared rent as two debts, the pot's debt paid to the bank."""
    table = Play("game double-board\nplayers Ann, Bob")
    table.ledger = read_backup((FOLDER / "format-1" / "earlier-rules.json").read_bytes())
    table("""
        # now: pot $200; audit ok
        Cy settles                          # => Cy -£50, Bob +£45, Ann +£5
        correct 8 Ann buys Strand for 301   # => Ann +£9
        void 8                              # => Ann +£301
        # now: audit ok
    """)
