import cProfile

import pytest

from companion.calls.common import Collects
from companion.export import export
from companion.ledger.ledger import Ledger
from companion.ledger.money import Money, Notation, percent
from companion.replay import replay
from companion.storage.backup import read_backup, write_backup
from companion.text.phrases import listed
from tests.playing import classic


def test_amounts_are_shown_each_in_its_own_unit():
    assert (
        Notation().show_all({"USD": 1200, "GBP": -5, "HP": 3, "jail card": 2})
        == "$1,200, −£5, 3 HP and 2 jail cards"
    )
    assert Notation().show(0, "USD") == "$0"


def test_a_percentage_is_rounded_up_exactly():
    assert [percent(amount, 10) for amount in (0, 1, 70, 71, 10**18 + 1)] == [0, 1, 7, 8, 10**17 + 1]


def test_a_square_is_no_list_of_its_figures():
    with pytest.raises(TypeError):
        iter(classic().book.squares["GO"])


def test_a_long_list_ends_in_how_many_more():
    assert listed("ABCDE", most=3) == "A, B and 3 more"


def test_the_book_before_any_entry_is_as_it_was():
    table = classic()
    for _ in range(1001):
        table.enter(Collects("p1", Money(1)))
    numbers = [1001, 1, 500, 501, 502, 1002]
    assert [table.ledger.book_before(n).balance("p1", "USD") for n in numbers] == [1499 + n for n in numbers]


def test_a_copy_stays_as_it_is_while_the_game_goes_on():
    table = classic("Ann buys Baltic\nAnn mortgages Baltic")
    copy = table.ledger.copy()
    table("undo\nundo\nBob buys Baltic")
    assert [entry.number for entry in copy.timeline.changed("deeds", "Baltic Avenue")] == [2, 1]
    assert (copy.newest_undone, copy.book) == (None, Ledger(copy.opening, copy.entries).book)


SHAPES = {
    "deep undo": lambda n: "Ann jailed\nAnn freed by doubles\n" * n + "undo\n" * 2 * n + "redo\n" * 2 * n,
    "one deed": lambda n: "Ann has Baltic\n" + "Ann mortgages Baltic\nAnn lifts Baltic\nundo\nredo\n" * n,
    "old voids": lambda n: "Ann passes GO\n" * 3 * n + "".join(f"void {k + 1}\n" for k in range(3 * n)),
    "corrections": lambda n: (
        "Ann passes GO\n" * 9 * n
        + "".join(f"correct {k * 7 % (9 * n) + 1} Bob passes GO\n" for k in range(9 * n))
    ),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_playing_opening_and_exporting_take_steps_in_proportion_to_length(shape):
    def steps(n):
        with cProfile.Profile() as profile:
            played = replay(f"game classic\nplayers Ann, Bob\n{shape(n)}".encode())
            export(read_backup(write_backup(played.ledger)))
        assert played.refused == []
        return sum(line.callcount for line in profile.getstats())

    steps(1)
    assert steps(100) < 11.5 * steps(10)
