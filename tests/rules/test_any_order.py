"""Mendings in any order, in every game and every way of keeping money."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from companion.audit import audit
from companion.calls.common import Correct, PutBack, Restore, TakeBack, Undo, Void
from companion.ledger.book import Book
from companion.ledger.entry import net
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, JAIL_CARD
from companion.refusal import Refusal
from companion.rules.deals import SHARE, deals_on
from companion.rules.mending.charges import is_charge
from companion.rules.paying import repayment
from tests.chance import MODES, Chance, seeds
from tests.test_random_play import MENDINGS, check_the_book

pytestmark = [pytest.mark.parametrize(("game", "money"), MODES), pytest.mark.parametrize("seed", seeds(2))]

# The rarer things that mendings go wrong on.
OFTENER = {
    "{p} keeps jail card": 6,
    "option free-parking-pot on": 3,
    "{p} pays {account} {money}": 14,
    "{p} marks {deed}": 8,
}


def chance_for(game, money, seed, mendings=True):
    chance = Chance(game, money, seed, overrides=False)
    chance.lines |= {line: n for line, n in OFTENER.items() if line in chance.lines}
    if "option free-parking-pot on" in chance.lines:
        chance.lines |= {"{p} lands Income Tax {board}": 4, "{p} lands Free Parking {board}": 4}
    if not mendings:
        chance.lines = {line: n for line, n in chance.lines.items() if line.split()[0] not in MENDINGS}
    return chance


def check_calls_could_reach(game, ledger):
    book = ledger.book
    check_the_book(game, book)
    assert not list(game.faults(book, book.board.colours))
    assert -book.balance(BANK, JAIL_CARD) <= {"classic": 2, "quadopoly": 8, "double-board": 4}.get(
        game.key, 0
    )
    assert all(sum(d.amount for d in deals_on(book, SHARE, name).values()) <= 100 for name in book.deeds)
    assert book.marks.keys().isdisjoint(book.deeds)
    markers = [mark for mark in book.marks.values() if mark in book.names]
    assert len({*markers}) == len(markers) and {*markers} <= {*book.players}
    told = ledger.timeline.book_before(len(ledger.timeline))
    assert replace(told, marks={}) == replace(book, marks={})


def net_worth(game, book):
    """Cash as it will be once every debt is paid."""
    cash = Counter(book.cash)
    cash.update(net(t for debt in book.debts.values() for t in repayment(game, book, debt)))
    return {purse: amount for purse, amount in cash.items() if amount}


def take_everything_back(chance):
    table, ledger = chance.table, chance.table.ledger
    while standing := [entry.number for entry in ledger.standing()]:
        chance.dice.shuffle(standing)
        refs = [chance.pick(number, ledger.first(number)) for number in standing]
        calls = [Void(abs(ref), landing=ref < 0, onward=chance.pick(False, True)) for ref in refs]
        for call in [*calls, Undo()]:
            with suppress(Refusal):
                table.enter(call)
                break
        else:
            raise AssertionError("Nothing can be taken back")
        check_calls_could_reach(table.game, ledger)
    assert ledger.book == Book.at(ledger.opening)


def test_taking_back_everything_in_any_order_gives_the_opening_book(game, money, seed):
    chance = chance_for(game, money, seed)
    chance.play(120)
    take_everything_back(chance)


def test_money_that_went_round_and_was_spent_comes_back_in_any_order(game, money, seed):
    chance = chance_for(game, money, seed)
    table, ledger = chance.table, chance.table.ledger
    stake = min(ledger.book.balance("p1", table.book.units[0]), 900) or 900
    chance.price = lambda: chance.pick(
        stake // 3, stake, 2 * stake, ledger.book.balance(chance.player, "USD")
    )
    chance.lines = {
        **dict.fromkeys(["{p} pays {account} {money}", "{p} collects {money}", "{p} settles"], 6),
        **dict.fromkeys(["void {entry}", "{p} lands {theirs}", "{p} loses {roll}"], 4),
        **dict.fromkeys(["restore {entry}", "correct {entry} {slip}", "undo", "redo"], 1),
        "{p} bankrupt": 0.2,
    }
    chance.play(80)
    take_everything_back(chance)


def test_undo_never_jams(game, money, seed):
    table = chance_for(game, money, seed).play(150)
    ledger = table.ledger
    for _ in list(ledger.entries):
        if any(ledger.standing()):
            table.enter(Undo())
            check_calls_could_reach(table.game, ledger)
    assert ledger.book == Book.at(ledger.opening)


def test_taking_back_passes_through_the_very_books_that_were(game, money, seed):
    chance = chance_for(game, money, seed)
    table, ledger = chance.table, chance.table.ledger
    books = {len(ledger.done): ledger.book.copy()}
    first = len(ledger.done)
    for _ in range(120):
        depth = len(ledger.done)
        with suppress(Refusal):
            is_back = table.enter(table.read(chance.line())).call.direction and len(ledger.done) < depth
            if not is_back or len(ledger.done) < first:
                books[len(ledger.done)] = ledger.book.copy()
            check_calls_could_reach(table.game, ledger)
    steps = len(ledger.done) - first
    for call in [TakeBack()] * steps + [PutBack()] * steps:
        table.enter(call)
        assert ledger.book == books[len(ledger.done)]


def test_two_voids_come_to_the_same_in_either_order(game, money, seed):
    chance = chance_for(game, money, seed, mendings=False)
    table, compared = chance.play(100), 0
    for _ in range(30):
        pair = chance.dice.sample(range(1, len(table.ledger.entries) + 1), 2)
        ledgers = table.ledger.copy(), table.ledger.copy()
        with suppress(Refusal):
            for ledger, order in zip(ledgers, (pair, pair[::-1]), strict=True):
                for number in order:
                    ledger.append(table.game.judge(ledger, Void(number)))
            one, other = (
                replace(each.book, cash=net_worth(table.game, each.book), debts={}) for each in ledgers
            )
            assert one == other, pair
            compared += 1
    assert compared


def test_a_mending_onward_gives_the_book_of_a_game_without_the_slip(game, money, seed):
    chance = chance_for(game, money, seed, mendings=False)
    # What depends on cash is no charge, and is not worked out again.
    loose = (
        "has {money}",
        "paying",
        "Free Parking",
        "{square}",
        "option money",
        "plan",
        "resigns",
        "bankrupt",
        "undo",
    )
    chance.lines = {line: n for line, n in chance.lines.items() if not any(word in line for word in loose)}
    table = chance.play(120)
    game, ledger, compared = table.game, table.ledger, 0
    for slip in (entry for entry in ledger.entries if entry.changes and hasattr(entry.call, "player")):
        meant = replace(slip.call, player=chance.pick(*ledger.opening.players))
        mended, clean = ledger.copy(), Ledger(ledger.opening)
        with suppress(Refusal):
            mended.append(game.judge(mended, Correct(slip.number, meant, onward=True)))
            again = []
            for entry in ledger.everything():
                again.append(game.judge(clean, meant if entry is slip else entry.call))
                clean.append(again[-1])
            others = [
                (old.transfers, old.new_debts) == (new.transfers, new.new_debts)
                for old, new in zip(ledger.everything(), again, strict=True)
                if old is not slip and not is_charge(game, clean.book, old)
            ]
            if all(others) and not clean.book.out:
                assert net_worth(game, mended.book) == net_worth(game, clean.book), slip.says
                compared += 1
    assert compared or ledger.book.out


def test_a_mending_that_bears_on_nothing_finds_nothing_to_put_right(game, money, seed):
    chance = chance_for(game, money, seed, mendings=False)
    chance.lines = {line: n for line, n in chance.lines.items() if line.split()[0] not in ("take", "put")}
    note = chance.table.enter(chance.table.read("note a slip"))
    table = chance.play(150)
    if not table.ledger.stands(note.number):
        table.enter(Restore(note.number))
    mending = table.enter(Void(note.number, onward=True))
    assert (mending.transfers, mending.revisions) == ((), ())
    assert "left" not in audit(table.ledger).as_json()["remarks"]


def test_mended_debts_and_their_settlements_come_back_in_any_order(game, money, seed):
    chance = chance_for(game, money, seed)
    chance.lines = {
        **dict.fromkeys(["{p} lands {theirs} roll {roll} unpaid", "{p} settles", "{p} lands {theirs}"], 8),
        **dict.fromkeys(["correct {entry} {slip}{onward}", "void {entry}{onward}", "{p} buys {deed}"], 5),
        **dict.fromkeys(["restore {entry}{onward}", "{p} builds {mine}", "{p} claims {deed}", "undo"], 2),
        **dict.fromkeys(
            ["{p} shares {roll}% of {mine} with {q}", "plan {p} mortgages {mine}; {p} settles"], 2
        ),
        **dict.fromkeys(
            ["correct landing {roll} {p} lands {theirs}{onward}", "{p} pays each {money} unpaid"], 2
        ),
    }
    table = chance.play(150)
    assert not audit(table.ledger).faults
    take_everything_back(chance)
