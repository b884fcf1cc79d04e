"""Every fix on offer makes all counts agree, and can be taken back wholly."""

from contextlib import suppress
from dataclasses import replace

import pytest

from companion.audit.counts import comparing
from companion.audit.suspects.case import Case
from companion.audit.suspects.search import suspecting
from companion.calls.common import CountsCash, CountsDeeds, CountsPieces, TakeBack
from companion.games import language
from companion.ledger.money import Money
from companion.refusal import Refusal
from companion.work import at_once
from tests.chance import MODES, Chance, seeds
from tests.playing import classic


def case_of(game, ledger):
    return Case(game, ledger, at_once(comparing(game, ledger)))


def check_every_fix(game, ledger):
    """Returns the suspects."""
    case = case_of(game, ledger)
    suspects = at_once(suspecting(case))
    for suspect in suspects:
        mended = ledger.copy()
        for line in suspect.fix:
            mended.append(game.judge(mended, language(game).read(line, mended.book)))
        assert case_of(game, mended).gap == {}, suspect.fix
        for _ in mended.entries[len(ledger.entries) :]:
            mended.append(game.judge(mended, TakeBack()))
        assert (mended.book, case_of(game, mended).gap) == (ledger.book, case.gap), suspect.fix
    return suspects


def count_with_a_slip(chance):
    """Some counts of a table that has seen a few more calls than the book, and perhaps lost a note."""
    table, dice = chance.table, chance.dice
    booked, table.ledger = table.ledger, table.ledger.copy()
    book = chance.play(4).book
    table.ledger = booked
    counts = [CountsPieces(piece, abs(left)) for piece, left in table.game.buildings.stock(book).items()]
    counts += [CountsDeeds(p, tuple(deed.name for deed in book.deeds_of(p))) for p in book.players]
    for unit in table.book.units:
        cash = {player: book.balance(player, unit) for player in [*book.players, "pot"]}
        cash["till"] = (table.game.till or 500_000) + book.balance("bank", unit)
        counts += [CountsCash(p, Money(abs(n + chance.pick(*[0] * 9, 13)), unit)) for p, n in cash.items()]
    for count in dice.sample(counts, len(counts) * 3 // 4):
        with suppress(Refusal):
            table.enter(count)


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize(("game", "money"), MODES)
def test_in_a_random_game(game, money, seed):
    chance = Chance(game, money, seed)
    table = chance.table
    for _ in range(2):
        chance.play(30)
        count_with_a_slip(chance)
    chance.play(chance.pick(0, 10))
    # Then somebody enters the first step of the best fix as ordinary play.
    for suspect in check_every_fix(table.game, table.ledger)[:1]:
        with suppress(Refusal):
            table.enter(replace(suspect.calls[0], late=False))
        check_every_fix(table.game, table.ledger)


def test_a_write_off_never_states_a_pot_below_nothing():
    calls = "option money paper\noption free-parking-pot on\nAnn lands Income Tax\ncount pot 187"
    table = classic(calls + "\nBob lands Free Parking")
    assert check_every_fix(table.game, table.ledger)


def test_a_count_put_in_by_a_correction_for_somebody_who_has_left():
    table = classic("Cy pays Bob 100\ncorrect 1 count Cy deeds Baltic\nCy resigns")
    assert [suspect.fix for suspect in check_every_fix(table.game, table.ledger)] == [("void 1",)]
