"""A doomed debtor's gift is legal, asked about, and listed."""

import pytest

from companion.audit import audit
from tests.playing import classic

DOOMED = "Ann has Boardwalk, Baltic\nAnn pays Bob 9000\n"


def gifts(ledger):
    return [each["says"] for each in audit(ledger).as_json()["remarks"].get("gifts", [])]


def test_it_says_what_the_creditor_stands_to_lose_before_it_is_entered(at):
    hand = at(classic(DOOMED)).tap("Trade", "square:Boardwalk", "player:Cy", "Review", "Shake hands")
    assert "Ann parts with Boardwalk, so Bob stands to lose $400" in hand.text and hand.room.said == []
    hand.tap("Enter it")
    assert hand.room.said == ["Ann gives Cy Boardwalk"] and not hand.wall.presenter.scene.trade
    assert "Bob stands to lose $400" in gifts(hand.room.table.ledger)[0]


@pytest.mark.parametrize(
    ("calls", "is_listed"),
    [
        (DOOMED + "Ann pays Cy 1500", True),
        (DOOMED + "trade Ann gives Boardwalk to Cy; Cy gives 1 to Ann", True),
        ("Ann has Boardwalk\nAnn pays Bob 1600\nAnn gives Boardwalk to Cy", True),
        (DOOMED + "trade Ann gives Boardwalk to Cy; Cy gives 400 to Ann", False),
        (DOOMED + "Cy has Reading\nAnn lands Reading paying 900", True),
        (DOOMED + "Ann keeps jail card\nAnn gives jail card to Cy", True),
        (DOOMED + "Cy has Reading\nAnn lands Reading paying 20", False),
        (DOOMED + "Cy has Reading\nAnn lands Reading", False),
        (DOOMED + "Ann gives Boardwalk to Bob", False),
        (DOOMED + "Ann mortgages Boardwalk", False),
        (DOOMED + "Ann pays Cy 1500\nundo", False),
        ("Ann has Boardwalk, Baltic\nAnn pays Bob 1600\nAnn gives Baltic to Cy", False),
    ],
)
def test_only_what_leaves_a_creditor_worse_off_is_one(calls, is_listed):
    assert bool(gifts(classic(calls).ledger)) == is_listed
