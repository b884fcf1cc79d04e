import json
import random
from dataclasses import replace

import pytest

from companion.ledger.ledger import Ledger
from companion.refusal import Refusal, Unreadable
from companion.rules.game import Game
from companion.storage.backup import read_backup, write_backup
from companion.storage.importing import RefusedLines, read_game
from tests.chance import seeds
from tests.playing import classic
from tests.storage.games import enter, table_with

LEDGER = classic(
    "Zoë buys Baltic\nAnn lands Baltic\nAnn lands Baltic paying 0\nundo", players="Zoë, Ann"
).ledger
BACKUP = write_backup(LEDGER)
LINES = BACKUP.split(b"\n")


def test_a_backup_keeps_times_and_devices_and_opens_without_running_a_rule(tmp_path, monkeypatch):
    table = table_with(tmp_path, clock=lambda: 1234.5)
    enter(table, "Ann buys Baltic")
    monkeypatch.delattr(Game, "judge")
    restored = read_backup(write_backup(table.ledger))
    assert (restored.opening.time, restored[1].time, restored[1].device) == (1234.5, 1234.5, "the bank")
    assert restored.book == table.ledger.book


SAVED = {
    "BOM": BACKUP.decode().encode("utf-8-sig"),
    "UTF-16, as PowerShell redirects": BACKUP.decode().encode("utf-16"),
    "through a console's code page": BACKUP.decode("cp437").encode("utf-16"),
    "CRLF": BACKUP.replace(b"\n", b"\r\n"),
    "reformatted": json.dumps(json.loads(BACKUP), indent=2, sort_keys=True).encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_backup_as_people_save_it(data):
    ledger, _ = read_game(data)
    assert (ledger.everything(), [*ledger.book.names.values()]) == (LEDGER.everything(), ["Zoë", "Ann"])


BAD = {
    "not a Companion backup": b"hello",
    "another program's": b'{"name": "package"}',
    "another program's file": b"[1, 2]",
    "This is not a Companion": b"[" * 100_000,
    "cut short or garbled at line 4": b"\n".join(LINES[:4])[:-9],
    "newer Companion, in format 3": BACKUP.replace(b'"format":2', b'"format":3'),
    "no format version": BACKUP.replace(b'"format":2', b'"format":"2"'),
    "its head": BACKUP.replace(b'"entries"', b'"entry"'),
    "its opening: it has been altered": BACKUP.replace(b"1500", b"9500"),
    "entry 2: it has been altered": BACKUP.replace(b'"amount":4,', b'"amount":5,'),
    "entry 1: it is missing": b"\n".join(LINES[:3] + LINES[4:]),
    "entry 1: it is not whole": b"\n".join([*LINES[:3], b"7,", *LINES[4:]]),
    "its end: entries are missing": b"\n".join([*LINES[:5], LINES[5][:-1], *LINES[7:]]),
    "does not know": write_backup(Ledger(replace(LEDGER.opening, game="sixth"))),
}


@pytest.mark.parametrize(("words", "data"), BAD.items(), ids=BAD)
def test_a_bad_backup_names_the_cause(words, data):
    with pytest.raises(Unreadable, match=words):
        read_backup(data)


def test_half_a_character_in_the_unsealed_head_cannot_stop_a_save(tmp_path):
    ledger = read_backup(BACKUP.replace(b'"damage":[]', b'"damage":["lost\\ud800"]'))
    assert table_with(tmp_path, ledger).ledger.damage == ["lost"]


def test_calls_are_taken_whole_or_with_the_refused_ones_skipped():
    data = b"game classic\nplayers A, B\nA passes GO\n" + b"C passes GO\n" * 7
    with pytest.raises(RefusedLines, match=r"(?s)Line 4: No player.*And 2 more"):
        read_game(data)
    ledger, skipped = read_game(data, skip_refused=True)
    assert (len(ledger.entries), len(skipped)) == (1, 7)


@pytest.mark.parametrize("seed", seeds(1))
def test_a_garbled_backup_gives_the_same_game_or_a_message(seed):
    dice = random.Random(seed)
    pieces = [b"", b"null", b"[]", b"{}", b'"', b"1e999", b"-1", b"\0", b"\xff", b'"\\ud800"', b"9" * 5000]
    for _ in range(400):
        data = bytearray(BACKUP)
        at = dice.choice([dice.randrange(90), len(data) - dice.randrange(1500), dice.randrange(len(data))])
        data[at : at + dice.randrange(6)] = dice.choice(pieces)
        try:
            ledger, _ = read_game(bytes(data))
        except Refusal as refusal:
            assert 0 < len(str(refusal)) < 300
        else:
            assert (
                ledger.everything() == read_backup(write_backup(ledger)).everything() == LEDGER.everything()
            )
