"""A damaged game says what is lost, opens what it can, and overwrites nothing."""

import asyncio
import json
import random
import shutil

import pytest

from companion.audit import audit
from companion.export import export
from companion.refusal import Unreadable
from companion.storage import documents
from companion.storage.backup import read_backup, write_backup
from companion.storage.store import GameStore
from tests.chance import MODES, Chance, seeds
from tests.playing import classic, triopoly
from tests.storage.games import BANK, enter, files, reopened, salaries, table_with


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    table_with(folder, salaries(1))
    return folder, table_with(folder, salaries(205)).game_id


@pytest.fixture
def game(original, tmp_path):
    """The folder of a game of three pages, which lies beside another game."""
    shutil.copytree(original[0], tmp_path, dirs_exist_ok=True)
    return tmp_path / "games" / original[1]


def rewrite(path, change):
    path.write_bytes(change(path.read_bytes()))


def without_line(number):
    return lambda data: b"\n".join(line for n, line in enumerate(data.split(b"\n")) if n != number)


DAMAGE = {
    "cut short": lambda path: rewrite(path, lambda data: data[: len(data) // 2]),
    "emptied": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: rewrite(path, lambda data: bytes(len(data))),
    "missing": lambda path: path.unlink(),
    "another file": lambda path: path.write_text('{"entries": [1], "game": {"1": 2}, "index": 3}'),
    "altered": lambda path: rewrite(
        path, lambda data: data.replace(b"Ann", b"Anne", 1).replace(b":3}", b':"3"}')
    ),
    "a line gone": lambda path: rewrite(path, without_line(1)),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("name", ["opening.json", "opening-copy.json", "index.json", "../../current.json"])
def test_losing_one_small_file_loses_nothing(game, tmp_path, name, damage):
    damage(game / name)
    table = reopened(tmp_path)
    assert (len(table.ledger.entries), table.trouble) == (205, "")


@pytest.mark.parametrize(
    ("page", "damage", "words"),
    [
        (1, "cut short", "Entries 51 to 100 cannot be read"),
        (2, "emptied", "Entries 101 to 200 cannot be read"),
        (2, "zeroed", "Entries 101 to 200 cannot be read"),
        (2, "missing", "Entries 101 to 200 cannot be read"),
        (2, "another file", "Entries 101 to 200 cannot be read"),
        (2, "altered", "Entry 101 cannot be read"),
        (2, "a line gone", "Entry 101 cannot be read"),
        (3, "cut short", "entries after 202 are lost"),
        (3, "emptied", "entries after 200 are lost"),
        (3, "missing", "entries after 200 are lost"),
        (3, "altered", "Entry 201 cannot be read"),
    ],
)
def test_a_damaged_page(game, tmp_path, page, damage, words):
    DAMAGE[damage](game / f"entries-000{page}.json")
    before = files(game)
    table = reopened(tmp_path)
    assert words in table.trouble
    read = [entry.number for entry in table.ledger.entries if entry.transfers]
    assert table.ledger.book.balance("p1", "USD") == 1500 + sum(read)
    assert any(words in fault for fault in audit(table.ledger).faults)

    enter(table, "Bob passes GO")
    again = reopened(tmp_path)
    assert (again.trouble, again.ledger.book) == ("", table.ledger.book)
    assert read_backup(write_backup(again.ledger)).damage == table.ledger.damage
    assert files(game) == before
    assert sorted(summary.remark for summary in table.store.summaries()) == ["", "", "A recovered copy."]


@pytest.mark.parametrize("indexes", ["index.json", "index*"])
@pytest.mark.parametrize(("gone", "left"), [("entries-0003.json", 200), ("entries-*", 0)])
def test_a_last_file_that_goes_with_the_index_is_missed(game, tmp_path, indexes, gone, left):
    for path in [*game.glob(gone), *game.glob(indexes)]:
        path.unlink()
    assert f"entries after {left} are lost" in reopened(tmp_path).trouble


@pytest.mark.parametrize(("entries", "indexes"), [(0, "index.json"), (100, "index.json"), (99, "index*")])
def test_a_lost_index_raises_no_alarm_where_the_end_is_known(tmp_path, entries, indexes):
    table_with(tmp_path, salaries(entries))
    for path in list(tmp_path.rglob(indexes)):
        path.unlink()
    assert reopened(tmp_path).trouble == ""


def test_damage_that_costs_no_entry_is_still_told(game, tmp_path):
    rewrite(game / "entries-0001.json", lambda data: data[:-5])
    assert "every numbered entry could be read" in reopened(tmp_path).trouble


def test_a_page_in_the_place_of_another_is_not_counted_twice(game, tmp_path):
    shutil.copy(game / "entries-0001.json", game / "entries-0002.json")
    assert "Entries 101 to 200 cannot be read" in reopened(tmp_path).trouble


def test_a_game_that_a_tool_has_reformatted_is_whole(game, tmp_path):
    for path in game.iterdir():
        rewrite(path, lambda data: json.dumps(json.loads(data), indent=2, sort_keys=True).encode())
    table = reopened(tmp_path)
    assert (table.trouble, table.ledger.book) == ("", salaries(205).book)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: b"", "opening cannot be read"),
        (lambda data: data.replace(b'"format":2', b'"format":3'), "newer"),
    ],
)
def test_a_game_that_cannot_be_opened_leaves_the_others_alone(game, tmp_path, change, words):
    for path in game.glob("opening*"):
        rewrite(path, change)
    before = files(game)
    table = reopened(tmp_path)
    assert words in table.trouble and table.game_id is None
    other, damaged = table.store.summaries()
    assert words in damaged.remark
    asyncio.run(table.open(other.id, BANK))
    assert (len(table.ledger.entries), files(game)) == (1, before)


def test_an_entry_that_is_there_twice_counts_once(game, tmp_path):
    rewrite(
        game / "entries-0003.json", lambda data: b"\n".join(data.split(b"\n")[:3] + data.split(b"\n")[2:-3])
    )
    assert reopened(tmp_path).ledger.book == salaries(205).book


@pytest.mark.parametrize(
    "novelty", [{"call": {"is": "teleports"}}, {"changes": [["weather", "sky", None, "blue"]]}, {"tips": [5]}]
)
def test_what_a_newer_version_wrote_is_not_dropped_as_damage(game, tmp_path, novelty):
    def renew(data):
        line = next(line for line in data.split(b"\n") if line.startswith(b'"201"'))
        body = json.loads(line[6:-1]) | novelty
        del body["seal"]
        return data.replace(line, b'"201":%s,' % json.dumps(body | {"seal": documents._seal(body)}).encode())

    rewrite(game / "entries-0003.json", renew)
    table = reopened(tmp_path)
    assert "newer Companion" in table.trouble and table.game_id is None


def test_a_game_that_is_gone(tmp_path):
    with pytest.raises(Unreadable):
        GameStore(tmp_path).read("gone")


def test_a_latecomer_whose_arrival_is_lost_keeps_their_seat(tmp_path):
    table_with(tmp_path, classic("Di joins\nDi buys Baltic").ledger)
    rewrite(next(tmp_path.rglob("entries-0001.json")), without_line(1))
    book = reopened(tmp_path).ledger.book
    assert book.name(book.deeds["Baltic Avenue"].owner) == "Latecomer 1"


def test_undo_still_works_where_the_figures_of_an_owned_deed_are_lost(tmp_path):
    table_with(
        tmp_path,
        triopoly(
            'start\ndeed "X" city Y, city_size 1, tier 1, price 5, lease 1\nAnn buys X\nBob stocks +5'
        ).ledger,
    )
    rewrite(next(tmp_path.rglob("entries-0001.json")), without_line(1))
    table = reopened(tmp_path)
    assert [enter(table, "undo").toggles for _ in range(2)] == [(3,), (2,)]


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(("game", "money"), MODES[::3])
def test_whichever_entries_are_lost_the_game_can_be_played_audited_and_exported(tmp_path, game, money, seed):
    chance = Chance(game, money, seed)
    table_with(tmp_path, chance.play(150).ledger)
    dice = random.Random(seed)
    for page in tmp_path.rglob("entries-*.json"):
        rewrite(page, lambda data: b"\n".join(line for line in data.split(b"\n") if dice.random() < 0.8))
    chance.table.ledger = ledger = reopened(tmp_path).ledger
    chance.play(100)
    assert not audit(ledger).as_json()["ok"]
    assert export(ledger).startswith("game ")
    assert read_backup(write_backup(ledger)).book == ledger.book
