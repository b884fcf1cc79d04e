"""Each check of the book against itself, made to fail."""

import asyncio
from dataclasses import replace

import pytest

from companion.audit import audit, auditing
from companion.ledger.entry import Holding
from companion.ledger.ledger import Ledger
from companion.work import at_once, patiently
from tests.audit.slips import Table, evening
from tests.playing import classic, double_board, fortnite, triopoly

GAME = """
    Ann buys Boardwalk
    Ann buys Park Place
    Bob lands Boardwalk
    Ann builds Boardwalk
"""


def failed(ledger):
    result = audit(ledger)
    assert result.ok == (not result.faults)
    return {check.claim: " ".join(check.faults) for check in result.checks if check.faults}


def with_entry(ledger, number, **fields):
    entries = [replace(entry, **fields) if entry.number == number else entry for entry in ledger.entries]
    return Ledger(ledger.opening, entries)


def test_a_sound_book_passes_every_check():
    result = audit(classic(GAME).ledger)
    assert (result.ok, len(result.checks), result.as_text()) == (True, 6, "The audit is clean.")


def test_cash_from_nowhere():
    ledger = classic(GAME).ledger
    ledger.book.cash["p1", "USD"] += 7
    found = failed(ledger)
    assert found["No cash is made or lost"] == "The accounts come to $7 too much."
    assert "not what its entries come to" in found["Every entry gives the same when run again"]


def test_dollars_do_not_make_up_for_pounds():
    ledger = double_board().ledger
    ledger.book.cash["p1", "USD"] += 5
    ledger.book.cash["p1", "GBP"] -= 5
    assert "£5 too little" in failed(ledger)["No cash is made or lost"]


def test_cash_below_zero_or_with_somebody_who_is_out():
    ledger = classic("Cy resigns").ledger
    ledger.book.cash.update({("p1", "USD"): -1, ("p3", "USD"): 1501})
    found = failed(ledger)["No cash is made or lost"]
    assert "Ann holds −$1" in found and "Cy is not in the game, and holds $1,501" in found


@pytest.mark.parametrize(
    ("deed", "owner", "says"),
    [("Baltic Avenue", "p3", "Cy, who is not in the game"), ("GO", "p1", "is no deed")],
)
def test_a_deed_in_no_proper_place(deed, owner, says):
    ledger = classic("Cy resigns").ledger
    ledger.book.deeds[deed] = Holding(owner)
    assert says in failed(ledger)["Every deed is in one place"]


def test_a_deed_sold_twice():
    ledger = classic("Ann buys Boardwalk").ledger
    again = classic("Cy passes GO\nBob buys Boardwalk").ledger[2]
    ledger.append(again)
    assert "already belongs to Ann" in failed(ledger)["Every entry gives the same when run again"]


def test_more_houses_than_the_box_holds():
    ledger = classic("option houses 3\nAnn has Boardwalk, Park Place at 2 houses").ledger
    assert failed(ledger) == {
        "The houses and hotels make up the stock": "The book has 4 houses standing, and the stock is 3."
    }


def test_more_hp_than_the_pile_holds():
    ledger = fortnite().ledger
    ledger.book.cash.update({("p1", "HP"): 81, ("bank", "HP"): -111})
    assert "hold 111 HP, and there are only 110 HP" in failed(ledger)["The tokens make up the stock"]


def test_an_illegal_position_is_a_fault_until_it_is_mended():
    table = classic(GAME + "Ann builds Boardwalk anyway")
    assert "Building must be even" in failed(table.ledger)["The position is legal"]
    assert audit(table("Ann builds Park Place").ledger).ok


def test_an_entry_with_another_amount_than_the_rules_give():
    ledger = classic(GAME).ledger
    altered = with_entry(ledger, 3, transfers=(replace(ledger[3].transfers[0], amount=10),))
    assert failed(altered) == {
        "Every entry gives the same when run again": "Entry 3 (Bob pays Ann $100 for Boardwalk) moved $10,"
        " and comes out otherwise when it is run again: Bob pays Ann $100 for Boardwalk."
    }


def test_other_words_are_no_fault():
    assert audit(with_entry(classic(GAME).ledger, 3, says="Rent, as an older release put it")).ok


def test_an_entry_on_a_deed_that_was_lost():
    ledger = triopoly("Ann buys Test Street").ledger
    squares = tuple(square for square in ledger.opening.squares if square.name != "Test Street")
    assert len(failed(Ledger(replace(ledger.opening, squares=squares), ledger.entries))) == 2


def test_a_damaged_save():
    ledger = classic(GAME).ledger
    ledger.damage = ["Entry 2 cannot be read."]
    assert failed(ledger) == {"No saved entry is missing or altered": "Entry 2 cannot be read."}


def test_what_the_table_chose_is_listed_and_is_no_fault():
    table = classic("""
        option jail-rent off
        Ann buys Boardwalk
        Bob lands Boardwalk paying 0
        Bob lands Boardwalk paying 20
        Ann jailed
        Ann jailed anyway
        Cy lands Boardwalk
        Bob has 1000
        void 2
        Cy passes GO
        undo
        Cy pays Bob 5000
        Bob pays Cy 1 late
    """)
    result = audit(table.ledger)
    assert result.ok
    assert {heading: [r.says for r in remarks] for heading, remarks in result.remarks.items()} == {
        "Overrides": ["Ann goes to jail. Set aside: Ann is in jail already."],
        "Stated, not played": ["Bob has $1,000, which moved $480"],
        "Rents waived or forgone": [
            "Bob pays nothing for Boardwalk: the rent is waived ($50 forgone)",
            "Cy pays nothing for Boardwalk: Ann is in jail ($50 forgone)",
        ],
        "Corrections": ["Entry 2 is void: Bob pays Ann $20 for Boardwalk", "Entered late: Bob pays Cy $1"],
        "Undone and redone": ["Undone: Cy passes GO and collects $200"],
        "Open debts": ["Cy owes Bob $5,000"],
    }
    agreed = audit(table("restore 2").ledger).as_json()["remarks"]["agreed"]
    assert agreed == [{"entry": 2, "says": "Bob pays Ann $20 for Boardwalk"}]


def test_play_goes_on_during_an_audit_and_does_not_disturb_it():
    game, opening, calls = evening("evening_six_players")
    table = Table(game, opening)
    for call in calls[:600]:
        table.play(call)
    expected = audit(table.ledger)

    def interrupted():
        for call, _ in zip(calls[600:], work := auditing(table.ledger), strict=False):
            table.play(call)
            yield
        return (yield from work)

    result = at_once(interrupted())
    assert len(table.ledger.entries) > len(result.ledger.entries) == len(expected.ledger.entries)
    assert result.as_json() == expected.as_json()


def test_patient_work_lets_other_tasks_run():
    others = []

    def work():
        while not others:
            yield
        return "done"

    async def both():
        asyncio.get_running_loop().call_soon(others.append, "a tap")
        return await patiently(work())

    assert asyncio.run(both()) == "done"
