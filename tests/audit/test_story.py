"""The story, and the report and the spreadsheet that carry it home."""

import csv
import io
import re
from collections import Counter
from dataclasses import astuple

import pytest

from companion.audit import audit
from companion.games import GAMES
from companion.story.chart import Chart
from companion.story.report import report
from companion.story.spreadsheet import spreadsheet
from companion.story.telling import telling
from companion.work import at_once
from tests.chance import MODES, Chance
from tests.playing import classic, double_board, fortnite, quadopoly

GAME = """
    Ann buys Boardwalk A
    Ann buys Park Place A
    Ann mortgages Park Place A
    Ann lifts Park Place A
    Ann builds dark blue A to 2 houses
    Bob lands Boardwalk A               # => Bob -600, Ann +600
    Cy passes GO
    undo
    Ann sells Boardwalk A
    Ann jailed
    Bob lands Park Place A              # => nothing
    Cy resigns
"""


def story(table):
    return at_once(telling(table.game, table.ledger))


def page(ledger):
    return report(ledger, audit(ledger))


def rows(ledger):
    return list(csv.DictReader(io.StringIO(spreadsheet(ledger).decode("utf-8-sig"), newline="")))


def test_standings():
    assert [(row.place, row.name, row.worth, row.remark) for row in story(quadopoly(GAME)).standings] == [
        (1, "Ann", {"USD": 3482}, "leads"),
        (2, "Bob", {"USD": 2400}, ""),
        (3, "Cy", {}, "out at entry 11"),
    ]


def test_those_who_lead_in_one_currency_each_share_the_win():
    table = double_board("Ann passes GO in pounds\nBob passes GO in dollars\nend")
    places = [(row.place, row.remark) for row in story(table).standings]
    assert places == [(1, "shares the win"), (1, "shares the win"), (3, "")]


def test_a_statement_has_a_running_balance():
    lines = story(table := quadopoly(GAME)).statements["p3"]
    assert [(line.number, line.change(table.book), line.balance) for line in lines] == [
        (0, "+$3,000", 3000),
        (7, "+$200", 3200),
        (8, "−$200", 3000),
        (11, "−$3,000", 0),
    ]


def test_the_bank_by_kind_leaves_out_what_was_undone():
    assert {flow.kind: (flow.taken, flow.paid) for flow in story(quadopoly(GAME)).bank} == {
        "Starting cash": (0, 9000),
        "Bankruptcy": (3000, 0),
        "Building": (800, 0),
        "Purchase": (750, 0),
        "Mortgage lifted": (193, 0),
        "Mortgage": (0, 175),
        "Buildings sold": (0, 100),
        "In all": (4743, 9275),
    }


def test_what_each_deed_and_group_cost_and_earned():
    [(group, deeds)] = story(quadopoly(GAME)).groups
    assert [astuple(row) for row in (group, *deeds)] == [
        ("Dark blue A", "Ann", "USD", 1468, 600),
        ("Park Place A", "Ann", "USD", 350 + 18 + 400, 0),
        ("Boardwalk A", "Ann", "USD", 400 + 400 - 100, 600),
    ]


def test_the_largest_rent_and_rent_forgone_in_jail():
    assert story(quadopoly(GAME)).highlights == [
        ("Largest rent: $600", "At entry 6: Bob pays Ann $600 for Boardwalk A."),
        ("Rent forgone in jail: $500", "Ann $500 in 1 landing."),
    ]


def test_a_rent_counts_when_it_is_charged_and_not_if_it_is_void():
    table = classic("""
        Ann has Boardwalk, Park Place at 1 hotel
        Cy lands Boardwalk
        void 2
        Bob pays bank 1
        Bob lands Park Place
        Bob lands Park Place
        Bob collects 2000
        Bob settles
    """)
    assert story(table).highlights == [
        ("Largest rent: $1,500", "At entry 5: Bob owes Ann $1,500 for Park Place.")
    ]


def test_a_line_of_worth_runs_from_joining_to_leaving():
    worth = story(classic("Ann passes GO\nDi joins\nCy resigns\nDi passes GO")).worth["USD"]
    assert worth["p3"] == [(0, 1500), (1, 1500), (2, 1500), (3, 0)]
    assert worth["j2"] == [(2, 1500), (3, 1500), (4, 1700)]


def test_a_chart_has_round_marks_and_keeps_names_apart():
    chart = Chart.of({"p1": [(0, -120), (33, 940)], "p2": [(0, 0), (33, 950)]})
    assert (list(chart.figures.marks), chart.moments.high) == ([-200, 0, 200, 400, 600, 800, 1000], 33)
    assert chart.labels(apart=0.1) == pytest.approx({"p1": 0.9, "p2": 1})


def test_the_report_needs_nothing_else_and_shows_the_chart():
    html = page(quadopoly(GAME + "count Bob 2600").ledger)
    assert [part.count("<polyline") for part in html.split("Chance to win over time")] == [3, 3]
    assert "Bob&#39;s salary was not entered" in html
    assert not re.search(r"<script|<link|<img|src=|href=|url\(|https?:", html)


def test_names_and_notes_stay_text():
    table = classic(
        'note <script>alert(1)</script>\n"=1+1" pays "<b>" 5\n"<b>" buys Boardwalk\ncount "<b>" 7\nvoid 1',
        players='"<b>", "=1+1", "Zoë, 李"',
    )
    html = page(table.ledger)
    assert "<b>" not in html and "<script" not in html and "&lt;b&gt;" in html
    cells = [cell for row in rows(table.ledger) for cell in row.values()]
    assert {"'=1+1", "'=1+1 pays <b> $5", "Zoë, 李"} <= set(cells)
    assert not any(cell.startswith("=") for cell in cells)
    assert spreadsheet(table.ledger).startswith(b"\xef\xbb\xbfEntry,")


def test_fortnite_never_speaks_of_money():
    table = fortnite("""
        Ann claims Lazy Links
        Bob lands Lazy Links
        Bob passes GO
        Cy jailed
        Cy freed by fine
        Ann has 9
        count Ann 11
        count till 1
        count Bob deeds Tomato Town
    """)
    said = page(table.ledger) + spreadsheet(table.ledger).decode() + audit(table.ledger).as_text()
    said = re.sub(r"To mend it:.*|\n {7}.*", "", said)
    assert not re.findall(
        r"(?i)\$|\b(?:money|cash|bank|till|rent|salary|deed|paid|pays|cost|worth|note)s?\b", said
    )


@pytest.mark.parametrize(("game", "money"), MODES)
def test_statements_and_the_spreadsheet_come_to_the_book(game, money):
    ledger = Chance(game, money, 0).play(150).ledger
    book = ledger.book
    for player, lines in at_once(telling(GAMES[game], ledger)).statements.items():
        for unit in ledger.book.units:
            assert sum(line.amount for line in lines if line.unit == unit) == book.balance(player, unit)
    sums = Counter()
    for row in (row for row in rows(ledger) if row["Amount"]):
        sums[row["From"], row["Unit"]] -= int(row["Amount"])
        sums[row["To"], row["Unit"]] += int(row["Amount"])
    assert sorted(filter(None, sums.values())) == sorted(book.cash.values())
    assert page(ledger).rstrip().endswith("</html>")
