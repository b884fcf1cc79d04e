"""The ledger as a workbook for people, and as the CSV that programs already read."""

import csv
import io
from dataclasses import replace
from datetime import datetime

import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from companion.ledger.ledger import Ledger
from companion.story.spreadsheet import spreadsheet, workbook
from companion.text.words import from_cell
from tests.chance import MODES, Chance
from tests.playing import classic

GAME = "Ann keeps jail card\nAnn gives jail card, 30 to Bob\nundo"


def sheet(ledger):
    head, *rows = load_workbook(io.BytesIO(workbook(ledger))).active.values
    return [dict(zip(head, row, strict=True)) for row in rows]


def test_the_csv_is_as_it_was_released():
    assert spreadsheet(classic(GAME, players="Ann, Bob").ledger).decode().split("\r\n") == [
        "\ufeffEntry,Time,What happened,From,To,Amount,Unit,Kind,Square,Stands,Entered by",
        "0,,The game begins,the bank,Ann,1500,USD,Starting cash,,yes,",
        "0,,The game begins,the bank,Bob,1500,USD,Starting cash,,yes,",
        "1,,Ann keeps a jail card,the bank,Ann,1,jail card,Card,,yes,",
        "2,,Ann gives Bob $30 and 1 jail card,Ann,Bob,30,USD,Trade,,no,",
        "2,,Ann gives Bob $30 and 1 jail card,Ann,Bob,1,jail card,Trade,,no,",
        "3,,Undone: Ann gives Bob $30 and 1 jail card,Ann,Bob,-30,USD,Trade,,,",
        "3,,Undone: Ann gives Bob $30 and 1 jail card,Ann,Bob,-1,jail card,Trade,,,",
        "",
    ]


def test_jail_cards_have_a_column_of_their_own():
    rows = sheet(classic(GAME).ledger)
    assert [(row["Amount"], row["Unit"], row["Jail cards"]) for row in rows if row["Entry"]] == [
        (None, None, 1),
        (30, "USD", None),
        (None, None, 1),
        (-30, "USD", None),
        (None, None, -1),
    ]


def test_a_time_is_a_date_in_the_workbook_and_text_in_the_csv():
    began = datetime(2026, 3, 6, 19, 30, 5)
    ledger = Ledger(replace(classic().ledger.opening, time=began.timestamp()))
    assert sheet(ledger)[0]["Time"] == began
    assert b"\n0,2026-03-06 19:30:05,The game begins," in spreadsheet(ledger)


@pytest.mark.parametrize("name", ["=1+1", "<b>&amp;", "Zoë; 李 🎩", "007", "_x0041_", "a\x01\uffffb"])
def test_a_name_stays_the_text_that_it_was(name):
    ledger = Ledger(replace(classic().ledger.opening, players={"p1": name}))
    cell = load_workbook(io.BytesIO(workbook(ledger))).active["E2"]
    assert (unescape(cell.value), cell.data_type) == (name, "s")


@pytest.mark.parametrize(("game", "money"), MODES)
def test_the_workbook_holds_all_that_the_csv_does(game, money):
    ledger = Chance(game, money, 0).play(60).ledger
    lines = csv.DictReader(io.StringIO(spreadsheet(ledger).decode("utf-8-sig"), newline=""))
    for line, row in zip(lines, sheet(ledger), strict=True):
        if cards := row.pop("Jail cards"):
            row |= {"Amount": cards, "Unit": "jail card"}
        assert {name: "" if cell is None else str(cell) for name, cell in row.items()} == {
            name: from_cell(cell) for name, cell in line.items()
        }
