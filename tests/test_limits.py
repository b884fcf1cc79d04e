"""Each stated limit: the largest is taken, and one more is refused in a short message."""

import sys
from dataclasses import replace

import pytest

from companion import limits
from companion.games import GAMES
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.replay import replay
from companion.rules.typed_deeds import TypedDeeds
from companion.storage.backup import read_backup, write_backup
from tests.command import companion, run
from tests.playing import classic, triopoly

OPENING = "game classic\nplayers Ann, Bob\n"


def refusal(attempt, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        attempt(*arguments, **options)
    assert len(str(refused.value)) < 200
    return str(refused.value)


def test_players():
    names = [f"P{seat}" for seat in range(17)]
    classic("P16 joins  # => never: 16\nP0 resigns\nP16 joins  # => never: 16", players=", ".join(names[:16]))
    assert "16 players, not 17" in refusal(classic, players=", ".join(names))


def test_a_name():
    classic(f"{'é' * 40} joins\n{'é' * 41} joins  # => never: 40 characters")
    assert "40 characters" in refusal(classic, players=f"Ann, {'x' * 1900}")


def test_a_line():
    longest = "note " + "x" * 1995
    assert "2,000 characters" in refusal(classic().read, longest + "x")
    played = replay(f"{OPENING}{longest}\n{longest}x".encode())
    assert [(outcome.line, len(outcome.says) < 200) for outcome in played.refused] == [(4, True)]
    assert "continued too often" in refusal(replay, (OPENING + "note\n" + "...x\n" * 100).encode())


def test_an_amount():
    classic(f"""
        Ann collects 1000000000
        Ann collects 1000000001             # => never: 1,000,000,000
        Ann collects {"9" * 1900}           # => never: 1,000,000,000
        option go-bonus 1000000001          # => never: 1,000,000,000
    """)
    triopoly("Ann gambles 1000000000 roll 8 anyway  # => refused: $1,000,000,000")


def a_set(deeds):
    rows = (f"Lot {n},City {n % 2},500,1,5,1" for n in range(deeds))
    return "\n".join(["name,city,city_size,tier,price,lease", *rows]).encode()


def test_a_set(monkeypatch):
    game = GAMES["triopoly"]
    assert len(game.part(TypedDeeds).read_set(a_set(1000))) == 1000
    assert "1,000 deeds" in refusal(game.part(TypedDeeds).read_set, a_set(1001))
    assert "1,000 deeds" in refusal(game.part(TypedDeeds).read_set, b"x" * 3 * 2**20)
    assert "1,000 deeds" in refusal(replay, ("game triopoly\n" + 'deed "X" price 1\n' * 1001).encode())
    monkeypatch.setattr(limits, "DEEDS", 3)
    triopoly('start\ndeed "X" city Y, city_size 1, tier 1, price 1, lease 1  # => never: at most 3 deeds')


def test_a_full_game_takes_no_more_entries(monkeypatch):
    table = classic("Ann passes GO\nAnn passes GO\nAnn passes GO")
    monkeypatch.setattr(limits, "ENTRIES", 3)
    table("Ann passes GO  # => never: this one is full")
    backup = write_backup(table.ledger)
    monkeypatch.setattr(limits, "ENTRIES", 2)
    assert "at most 2 entries" in refusal(read_backup, backup)


@pytest.mark.parametrize(
    ("command", "start", "size", "words"),
    [
        ("replay", OPENING, 20 * 2**20 + 1, "20 MB"),
        ("replay", OPENING, 3 * 2**30, "20 MB"),
        ("import", '{"is":"companion backup"', 3 * 2**30, "300 MB"),
        ("import", OPENING + "Ann passes GO\n" * 100_001, None, "100,000 entries"),
    ],
    ids=["calls", "calls beyond memory", "backup beyond memory", "entries"],
)
def test_a_file_past_a_limit_is_refused_within_1_gb(tmp_path, command, start, size, words):
    with (path := tmp_path / "huge").open("w") as file:
        file.write(start)
        file.truncate(size)
    done = companion("--data-dir", tmp_path / "data", command, path)
    path.unlink()
    assert done.returncode == 2 and words in done.stderr and len(done.stderr) < 200


def test_a_backup_of_the_largest_game_opens_within_1_gb(tmp_path):
    played = classic(
        "🎩 buys Baltic\n🎩 mortgages Baltic\nAnn pays 🎩 5\nbank has Baltic", players="🎩, Ann"
    ).ledger
    entries = (replace(played[n % 4 + 1], number=n + 1, time=1e9 + n) for n in range(limits.ENTRIES))
    (tmp_path / "backup").write_bytes(write_backup(Ledger(played.opening, entries)))
    opener = (
        "import sys, companion.storage.backup as b; print(len(b.read_backup(open(sys.argv[1],"
        " 'rb').read()).entries))"
    )
    assert run(sys.executable, "-c", opener, tmp_path / "backup").stdout == "100000\n"
