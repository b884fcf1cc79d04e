"""The benchmarks are run by hand, so these keep them from rotting unseen. Nothing here is timed."""

from importlib import import_module

import pytest

from companion.audit import audit
from tests.benchmarks import games, scale, suspects


@pytest.mark.parametrize("name", ["advice", "scale", "suspects", "tablet", "taps"])
def test_each_still_imports(name):
    assert callable(import_module(f"tests.benchmarks.{name}").run)


def test_the_late_game_is_as_long_as_asked():
    assert len(games.late_game(150).entries) == 150


def test_the_deepest_debt_is_owed_on_every_deed_at_full_height():
    book = games.deepest_debt().book
    assert len(book.deeds) == 112 and book.debts
    assert max(holding.level for holding in book.deeds.values()) == 20


def test_the_corrections_are_all_taken():
    assert len(scale.correcting(20)().entries) == 140


def test_the_long_game_is_out_by_the_slip_that_it_is_given():
    ledger = suspects.long_game(0, {("cash", "p1"): 200, ("cash", "bank"): -200})
    assert audit(ledger).suspects
