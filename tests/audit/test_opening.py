"""The till's opening figure, and what was in hand by then."""

import pytest

from companion.audit.opening import tills_due
from tests.audit.test_counts import PAPER, differences, usd
from tests.playing import classic, double_board, fortnite

GO = "Ann passes GO"


def lines(calls):
    return calls.replace("; ", "\n")


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        # A recount replaces the first until a move is made.
        (f"count till 1000; count till 5000; count till 9000; {GO}; count till 8800", {}),
        (f"count till 1000; count till 9000; {GO}; count till 800", usd(till=-8000)),
        (f"count till 1000; count till 9000; undo; {GO}; count till 800", {}),
        (f"till has 1000; count till 9000; {GO}; count till 8800", {}),
        (f"{GO}; count till 1000; count till 9000; {GO}; count till 8800", {}),
        ("count till 1000; option free-parking-pot on; Bob jailed; Di joins; count till 9000", {}),
        (f"count till 1000; {GO}; undo; count till 9000; {GO}; count till 8800", {}),
        (f"count till 9000; {GO}; undo; count till 9000; redo", usd(till=200)),
        (f"count till 9000; {GO}; count till 8800; void 2", usd(till=-200)),
        (f"count till 9000; {GO}; correct 2 Bob passes GO; count till 9000", usd(till=200)),
        (f"count till 9000; {GO}; count till 8000; count till 8100", usd(till=-700)),
        (f"count till 9000; {GO}; till has 8000; count till 8100", usd(till=100)),
        # Cash stated before the first move was in hand.
        (f"count till 9000; Ann has 1200; Bob has 2000; {GO}; count till 8800; count Ann 1400", {}),
        (f"Ann has 1200; count till 9000; Bob has 800; {GO}; count till 8800", {}),
        (f"count till 9000; Ann has 1200; {GO}; count till 9100", usd(till=300)),
        (f"count till 9000; Ann has 1200; undo; {GO}; count till 8800", {}),
        (f"count till 9000; Ann has 120; {GO}; correct 2 Ann has 1200; count till 8800", {}),
        (f"count till 9000; {GO}; undo; Ann has 1200; {GO}; count till 8800", {}),
        (f"count till 9000; Bob jailed; Bob keeps jail card; Bob has 70; {GO}; count till 8800", {}),
        (f"count till 9000; option free-parking-pot on; pot has 300; {GO}; count till 8800", {}),
        (
            f"count till 9000; option free-parking-pot on; pot has 300; {GO}; count till 8800; count pot 300",
            {},
        ),
        (f"count till 9000; Ann has Boardwalk, Park Place at 1 house; Ann has 5; {GO}; count till 8800", {}),
        ("count Ann 1200; count till 9000; Ann has 120; Ann has 1200", {}),
        # After it, a statement moves notes to or from the till.
        (f"count till 9000; {GO}; Bob has 1200; count till 9100", {}),
        # A latecomer's stake comes out of the till, unless they had their cash already.
        (f"count till 9000; Di joins; {GO}; count till 7300", {}),
        (f"count till 9000; Di joins; Di has 70; Di has 700; {GO}; count till 8800", {}),
        (f"count till 9000; Di joins; Di has 700; undo; {GO}; count till 7300", {}),
        (f"count till 1; Di joins; count till 9000; Di has 700; {GO}; count till 8800", {}),
        (f"count till 9000; {GO}; Di joins; Di has 700; count till 8100", {}),
    ],
)
def test_a_paper_game_opens(calls, expected):
    assert differences(classic(PAPER + lines(calls))) == expected


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        (f"{GO}; {PAPER}count till 1; count till 9000; Bob has 700; {GO}; count till 8800", {}),
        (f"{GO}; count till 9000; {PAPER}Bob has 700; {GO}; count till 8700", usd(till=-100)),
        (
            f"{PAPER}count till 9000; option money deeds-only; Ann buys Boardwalk; "
            f"{PAPER}count till 5000; Ann has 3000; {GO}; count till 4800",
            {},
        ),
        (f"{PAPER}count till 9000; {GO}; option money cashless; {PAPER}count till 8700", usd(till=-100)),
    ],
)
def test_a_game_turns_to_paper(calls, expected):
    assert differences(classic(lines(calls))) == expected


def test_each_currency_opens_by_itself():
    calls = (
        "count till $9; count till £500; count till $900; Ann has $70; Ann has £30; Ann collects $5;"
        " count till $895; count till £490"
    )
    assert differences(double_board(PAPER + lines(calls))) == {"till": {"GBP": -10}}


def test_the_pile_has_no_opening():
    assert differences(fortnite("count till 65\nAnn has 10\ncount till 65")) == {"till": {"HP": -5}}


@pytest.mark.parametrize(
    ("game", "calls", "due"),
    [
        (classic, "", []),
        (fortnite, "", []),
        (classic, "option money deeds-only", []),
        (classic, PAPER, ["USD"]),
        (classic, PAPER + "Ann has 700; Di joins; count Ann 700; Bob jailed", ["USD"]),
        (classic, PAPER + "count till 9000", []),
        (classic, PAPER + "till has 9000", []),
        (classic, PAPER + "count till 9000; undo", ["USD"]),
        (classic, PAPER + "count till 900; correct 1 count till 9000", []),
        (classic, PAPER + GO, []),
        (classic, PAPER + f"{GO}; correct 1 Bob passes GO", []),
        (classic, PAPER + f"{GO}; undo", ["USD"]),
        (classic, f"{GO}; {PAPER}", ["USD"]),
        (classic, f"{PAPER}count till 9000; option money cashless; {GO}; {PAPER}", ["USD"]),
        (classic, f"{PAPER}count till 9000; {GO}; option money cashless; {PAPER}", []),
        (double_board, PAPER, ["USD", "GBP"]),
        (double_board, PAPER + "count till $900", ["GBP"]),
    ],
)
def test_the_till_is_asked_for_before_the_first_move(game, calls, due):
    table = game(lines(calls))
    assert tills_due(table.ledger) == due
