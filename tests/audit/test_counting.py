"""The parts of the guided count, and taking a fix back."""

import pytest

from companion.audit import audit
from companion.audit.counting import LUMP, parts
from companion.calls.common import TakeBack
from tests.playing import classic, double_board, fortnite, triopoly

PAPER = "option money paper"


def todo(game, calls=""):
    table = game(calls, players="Ann, Bob")
    return {f"{part.whose}: {part.title}": part for part in parts(table.game, table.ledger)}


@pytest.mark.parametrize(
    ("game", "calls", "names"),
    [
        (classic, "", "Ann: Deeds, Bob: Deeds, The box: Houses, The box: Hotels"),
        (fortnite, "", "Ann: HP, Ann: Locations, Bob: HP, Bob: Locations, The pile: HP"),
        (triopoly, PAPER, "Ann: Cash, Ann: Deeds, Bob: Cash, Bob: Deeds, The till: Cash, The pot: Cash"),
        (
            double_board,
            f"{PAPER}\nBob resigns",
            "Ann: Dollars, Ann: Pounds, Ann: Deeds, The till: Dollars, The till: Pounds,"
            " The box: Houses, The box: Hotels",
        ),
    ],
)
def test_only_what_lies_on_the_table_is_counted(game, calls, names):
    assert ", ".join(todo(game, calls)) == names


def test_notes_are_added_up():
    table = triopoly(PAPER)
    part = todo(triopoly, PAPER)["Ann: Cash"]
    assert part.notes[:2] == (1000, 500)
    assert table.enter(part.call({1000: 3, 20: 2, LUMP: 7})).says == "Count: Ann holds $3,047"


def test_a_part_is_done_until_play_goes_on():
    calls = "count houses 3\nAnn passes GO\ncount hotels 1\ncount hotels 12\ncount Ann deeds Boardwalk"
    assert [part.found for part in todo(classic, calls).values()] == ["1 deed", "", "", "12 hotels"]


def test_every_fix_can_be_taken_back():
    calls = (
        f"{PAPER}\nAnn pays Bob 50\nAnn pays Bob 50\nAnn buys Baltic Avenue\ncount Ann 1390\ncount Bob 1550"
    )
    found = audit(classic(calls).ledger)
    assert [suspect.fix[0] for suspect in found.suspects].count("void 2") == 1
    for suspect in found.suspects:
        table = classic(calls)
        for _ in [table.enter(call) for call in suspect.calls]:
            table.enter(TakeBack())
        assert (table.book, audit(table.ledger).differences) == (found.ledger.book, found.differences)
