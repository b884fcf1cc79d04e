"""What a count is compared with."""

import pytest

from companion.audit import audit
from tests.playing import classic, double_board, fortnite

PAPER = "option money paper\n"
POT = PAPER + "option free-parking-pot on\ncount till 9000\nAnn lands Income Tax\n"


def differences(table):
    found = audit(table.ledger).as_json()
    assert found["ok"] == (not found["differences"] and not found["deed_differences"])
    return found["differences"] | found["deed_differences"]


def usd(**amounts):
    return {name: {"USD": amount} for name, amount in amounts.items()}


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ("count till 123", {}),
        ("count till 9000; Ann passes GO; count till 8800", {}),
        ("count till 9000; Ann passes GO; count till 9000", usd(till=200)),
        # It holds for its moment.
        ("count Ann 1500; Ann passes GO", {}),
        ("count Ann 1700; Ann passes GO", usd(Ann=200)),
        # Only the latest that stands is compared.
        ("count Ann 1; count Ann 1500", {}),
        ("count Ann 1; undo", {}),
        ("count Ann 1; undo; redo", usd(Ann=-1499)),
        ("count Ann 1; count Ann 1500; void 2", usd(Ann=-1499)),
        ("count Ann 1050; Ann passes GO; correct 1 count Ann 1500", {}),
        ("count till 1; undo; count till 9000", {}),
        # Later mendings of earlier entries
        ("Ann passes GO; count Ann 1500; void 1", {}),
        ("Ann passes GO; count Ann 1500; void 1; restore 1", usd(Ann=-200)),
        ("count Ann 1500; Ann passes GO; undo", {}),
        ("Ann passes GO; count Ann 1500; count Bob 1700; correct 1 Bob passes GO", {}),
        ("Ann passes GO; count Ann 1700; count Bob 1500; correct 1 Bob passes GO; undo", {}),
        ("Ann passes GO; count till 9000; void 1; count till 9000", {}),
        # Calls entered late
        ("count Ann 1700; Bob passes GO; Ann passes GO late", {}),
        ("count Ann 1700; Ann passes GO late; undo", usd(Ann=200)),
        ("count Ann 1700; Ann passes GO late; undo; redo", {}),
        ("count Ann 1500; Ann passes GO late", usd(Ann=-200)),
        (
            "count Ann 1700; count Bob 1500; Ann passes GO late; correct 3 Bob passes GO",
            usd(Ann=200, Bob=-200),
        ),
        # They came after an older count that agreed, and before one that they mend.
        ("count till 9000; Bob passes GO; count Ann 1700; Ann passes GO late; count till 8600", {}),
        ("count Ann 1700; Bob passes GO; count Bob 1700; Ann passes GO late", {}),
        ("count till 9000; count Ann 1700; Ann passes GO late; Bob passes GO; count till 8800", {}),
        # A statement mends a count that differs, and leaves alone one that agrees.
        ("count till 9000; count Ann 1510; count till 8990; Ann has 1510", {}),
        ("count Ann 1500; Bob passes GO; Ann has 1400", {}),
        ("count till 9000; count till 8000; till has 8000; Ann passes GO; count till 7800", {}),
        # Pieces and deeds
        ("Ann has Boardwalk, Park Place at 2 houses; count houses 28; count hotels 11", {"hotels": -1}),
        (
            "Ann has Boardwalk, Park Place; count houses 31; "
            "Ann builds Boardwalk; Ann builds Park Place late",
            {},
        ),
        (
            "Ann buys Boardwalk; count Ann deeds Park Place",
            {"Ann": {"extra": ["Park Place"], "missing": ["Boardwalk"]}},
        ),
        ("count Ann deeds nothing; Ann buys Boardwalk", {}),
        ("count Ann 1; rename Ann to Anne", usd(Anne=-1499)),
    ],
)
def test_a_count(calls, expected):
    assert differences(classic(PAPER + calls.replace("; ", "\n"))) == expected


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ("count till 9000; count pot 200", {}),
        ("count till 9000", {}),
        ("count till 9200", {}),
        ("count till 9200; count pot 0", usd(till=200, pot=-200)),
        ("count till 9150; count Bob 1550", usd(till=-50, Bob=50)),
        ("count till 9200; count Bob 1300", usd(till=200, Bob=-200)),
    ],
)
def test_the_pot_is_counted_apart_or_lies_in_the_till(calls, expected):
    assert differences(classic(POT + calls.replace("; ", "\n"))) == expected


def test_each_currency_is_counted_by_itself():
    table = double_board(
        PAPER + "count till $900\ncount till £500\ncount Ann $810\ncount Ann £790\ncount till £500"
    )
    assert differences(table) == {"Ann": {"USD": 10, "GBP": -10}}


def test_the_pile_needs_no_opening_count():
    assert differences(fortnite("Ann loses 3\ncount till 68")) == {}
    assert differences(fortnite("Ann loses 3\ncount till 65")) == {"till": {"HP": -3}}


def test_counts_that_no_slip_could_explain_are_to_be_made_again():
    counts = "count till 9000\nAnn passes GO\ncount till 8800\ncount Ann 1700\ncount Bob 1480\n"
    assert (
        audit(classic(PAPER + counts + "count Cy 1500").ledger)
        .cautions[0]
        .startswith("Together the counts are $20 short")
    )
    assert audit(classic(PAPER + counts).ledger).cautions == ["No good explanation was found."]


@pytest.mark.parametrize(
    ("ann", "bob"), [(1550, 1100), (1500, 1150)], ids=["to the book's", "to the true one"]
)
def test_a_count_agrees_after_a_mending_onward_whichever_landlord_was_paid(ann, bob):
    classic(f"""
        option money paper
        Ann buys Boardwalk
        Cy lands Boardwalk
        count Ann {ann}
        count Bob {bob}
        Cy lands Boardwalk
        correct 1 Bob buys Boardwalk onward
        # now: audit ok
        take back
        # now: Ann differs +{ann - 1150}; Bob differs -{1500 - bob}
    """)
