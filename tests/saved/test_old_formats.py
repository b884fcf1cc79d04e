"""Games saved by earlier versions. Every later one must open them."""

import json
import shutil

import pytest

from companion.audit import audit
from companion.calls.common import Undo
from companion.export import export
from companion.games import GAMES
from companion.ledger.book import Book
from companion.storage.backup import read_backup
from companion.storage.documents import FORMAT
from tests.playing import Play
from tests.saved.make import FOLDER, position, saved_fields
from tests.storage.games import enter, reopened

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
