"""Files of calls as people save them, and exports."""

import codecs
import re
from dataclasses import replace

import pytest

from companion.calls.common import Joins, Note, Rename
from companion.export import export
from companion.ledger.ledger import Ledger
from companion.refusal import Unreadable
from companion.replay import read_file, replay
from tests.playing import SCENARIOS, check_round_trips, classic, quadopoly, triopoly

CLEAN = """game double-board
players Zoë, "O'Brien"
# a comment

Zoë buys King's Cross Station
"O'Brien" pays Zoë £1,200
"""
SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last newline": CLEAN.rstrip().encode(),
    "end of file mark": CLEAN.encode() + b"\x1a",
    "Windows-1252, curly": CLEAN.replace("'", "’").encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 LE, no BOM": CLEAN.encode("utf-16-le"),
    "UTF-16 BE, no BOM": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "indented": CLEAN.replace("\n", " \n \u2003\u200b").encode(),
    "loose accents": CLEAN.replace("ë", "e\u0308").encode(),
    "curly quotes": CLEAN.replace('"O', "“O").replace('n"', "n”").encode(),
    "spaced name of the game": CLEAN.replace("game double-board", "GAME Double Board").encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    outcomes = replay(data).outcomes
    assert outcomes == replay(CLEAN.encode()).outcomes
    assert [(outcome.line, outcome.entry.number) for outcome in outcomes] == [(5, 1), (6, 2)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("# only a comment\n", "empty"),
        ("Dear diary", "not “Dear diary”"),
        ("\x89PNG\0\0\0\0\0\0", "not a text file"),
        ("game classic\nplayers Ann, Bob\0\n", "not a text file"),
        ("game chess\nplayers A, B", "The games are"),
        ("game quadropoly\nplayers A, B", "Did you mean quadopoly"),
        ("game classic\nA passes GO", "players"),
        ("game classic\nplayers A", "2 to 16 players"),
        ("game classic\nplayers A, a", "already"),
        ('game classic\nplayers A, "B', "Line 2: The quotation mark"),
        ("game classic\ngame classic", "Line 2: There is a “game” line already"),
        ("game classic\nplayers A, B\noption houses", "Line 3: An option has a name and a value"),
        ("game classic\nplayers A, B\noption tiers 2", "no option “tiers”"),
        ("game classic\nplayers A, B\noption set made_up_set.csv", "takes no set"),
        ('game classic\nplayers A, B\ndeed "X" price 1', "Line 3: .* another game"),
        ("game triopoly\nplayers A, B\ndeed joins", "Line 3: .* describes one"),
        ("game triopoly\nplayers A, B\noption set nowhere.csv", "Cannot read “nowhere.csv”"),
        ("game fortnite\nplayers A, B\noption money paper", "It has minutes"),
    ],
)
def test_a_file_that_is_no_game_names_the_cause(text, words):
    with pytest.raises(Unreadable, match=words):
        replay(text.encode(), SCENARIOS)


def test_a_file_opened_in_the_app_may_not_name_another():
    with pytest.raises(Unreadable, match="only on the command line"):
        replay(b"game triopoly\nplayers A, B\noption set made_up_set.csv")


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(Unreadable, match="Cannot read"):
        read_file(tmp_path)


def test_replay_goes_on_after_a_refused_call_which_takes_no_number():
    played = replay(b"game classic\nplayers A, B\nA passes GO\nplayers C, D\nA lands Chance\nB passes GO")
    assert [outcome.line for outcome in played.refused] == [4]
    assert [entry.number for entry in played.ledger.entries] == [1, 2]


def test_an_export_writes_every_option_and_every_entry_with_its_number_time_and_amount():
    ledger = classic("Ann buys boardwalk\nBob lands boardwalk paying 0\nundo").ledger
    text = export(Ledger(ledger.opening, [replace(entry, time=1e9) for entry in ledger.everything()]))
    assert len(re.findall("^option ", text, re.MULTILINE)) == len(ledger.opening.options)
    assert re.sub(r"2001-09-0\d \d\d:\d\d:40", "TIME", text).splitlines()[-3:] == [
        "Ann buys Boardwalk  # entry 1, TIME, $400, taken back",
        "Bob lands Boardwalk paying 0  # no entry, TIME",
        "undo  # entry 2, TIME, $400",
    ]


def test_an_export_carries_its_set_and_keeps_a_first_house_rule_an_entry():
    text = export(triopoly("start\noption tiers 2  # => entry 1").ledger)
    assert 'deed "Test Street" city Exampleton, city_size 2, tier 1, price 200' in text


@pytest.mark.parametrize("text", ["two\nlines", "say “hi”", "x\r\nAnn passes GO", " O’Brien\t#1 "])
def test_text_from_a_screen_stays_text_in_an_export(text):
    table = classic()
    for call in (Note(text), Joins(text), Rename("p1", f"{text} too")):
        table.enter(call)
    replayed = replay(export(table.ledger).encode())
    assert [outcome.says for outcome in replayed.outcomes] == [entry.says for entry in table.ledger.entries]


def test_a_call_too_long_for_a_line_is_continued():
    table = quadopoly()
    table.enter(Note('"a #' * 500))
    table.enter(replace(table.read("Ann has Baltic A"), deeds=tuple(d.name for d in table.book.board.deeds)))
    assert max(map(len, export(table.ledger).splitlines())) <= 2000
    check_round_trips(table.ledger)
