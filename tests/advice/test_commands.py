"""`companion odds` and `companion advise`."""

import json

import pytest

from companion.advice.printed import Advice, with_odds
from companion.refusal import Refusal
from tests.command import companion
from tests.playing import classic, double_board, fortnite, play

GAME = """game quadopoly
players Ann, "Zoë = 2", Cy
Ann has St. James A, Tennessee A, New York A
Cy resigns
"""


def advice(table, *budgets):
    return Advice.on(with_odds(table.game), table.ledger, budgets)


def test_odds_are_given_for_every_deed():
    found = json.loads(companion("odds", "--game", "quadopoly", "--json").stdout)["odds"]
    assert (len(found), round(found["Illinois Avenue A"], 6)) == (112, 0.007789)
    assert companion("odds", "--game", "classic", "--stay").stdout.startswith(" 2.9955%  Illinois Avenue\n")


def test_advise_gives_chances_rents_and_calls_that_replay_reads(tmp_path):
    (file := tmp_path / "game.txt").write_text(GAME, encoding="utf-8")
    players = json.loads(companion("advise", file, "--budget", "ann=$1,000", "--json").stdout)["players"]
    assert {name: [*each] for name, each in players.items()} == {
        "Ann": ["chance", "rent_a_roll", "build"],
        "Zoë = 2": ["chance", "rent_a_roll"],
    }
    assert sum(each["chance"] for each in players.values()) == pytest.approx(1)
    assert players["Ann"]["rent_a_roll"] == pytest.approx(
        28 * 0.006823 + 28 * 0.007164 + 32 * 0.007536, rel=1e-4
    )
    play(GAME + "\n".join(players["Ann"]["build"]) + "\n# end: Ann 2000; New York Avenue A at level 4")


def test_for_people_it_rounds_and_says_how():
    text = "\n".join(advice(play(GAME), "Ann=300", "Zoë = 2=50").as_text())
    assert "The best use of Ann's $300 costs $300, and adds about $" in text
    assert "Zoë = 2 needs another complete group" in text and "playing the game out" in text


def test_without_one_currency_or_any_cash_there_is_no_chance():
    two = advice(double_board("Ann has Mayfair, Park Lane"), "Ann=£200")
    ann = two.as_json()["players"]["Ann"]
    assert ([*ann], [*ann["rent_a_roll"]], ann["build"]) == (
        ["rent_a_roll", "build"],
        ["USD", "GBP"],
        ["Ann builds Mayfair"],
    )
    assert "figure of eight" in "".join(two.as_text())
    assert advice(classic("option money deeds-only")).as_json()["players"]["Bob"] == {"rent_a_roll": 0}


@pytest.mark.parametrize(
    ("table", "budgets", "says"),
    [
        (classic, ["Ann"], "NAME=AMOUNT"),
        (classic, ["Anne=5"], "Did you mean Ann?"),
        *(
            (classic, [f"Ann={amount}"], "whole amount")
            for amount in ("", "lots", "-5", "1.5", "5 anyway", "9" * 20)
        ),
        (classic, ["Ann=£5"], "dollars"),
        (classic, ["Ann=5", "ann=6"], "two budgets"),
        (double_board, ["Ann=5"], "£"),
        (lambda: classic("Cy resigns"), ["Cy=5"], "out of the game"),
        (lambda: classic("option advice off"), [], "switched advice off"),
        (fortnite, [], "has no odds or advice"),
    ],
)
def test_what_cannot_be_advised_on_is_refused_with_the_cause(table, budgets, says):
    with pytest.raises(Refusal) as refusal:
        advice(table(), *budgets)
    assert says in str(refusal.value)
