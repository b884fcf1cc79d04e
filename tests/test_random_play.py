"""What must hold after any calls at all, in every game and every way of keeping money."""

import asyncio
from collections import Counter

import pytest

from companion.advice.raising import raise_money
from companion.audit import audit
from companion.calls.common import Bankrupt, Plan, Redo, SellsTo, Settles, Undo
from companion.calls.values import Groups
from companion.games.classic import Classic
from companion.games.double_board.calls import Auctions
from companion.games.double_board.rules import DoubleBoard, Repossession
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, HP, JAIL_CARD, POT
from companion.refusal import Refusal
from companion.rules.leaving import Leaving
from companion.storage.store import GameStore
from tests.chance import MODES, Chance, seeds
from tests.playing import check_round_trips

LINES = 220
MENDINGS = ("redo", "void", "restore", "correct", "take", "put")


def check_the_book(game, book):
    totals = Counter()
    for (account, unit), amount in book.cash.items():
        totals[unit] += amount
        assert account in (BANK, POT, *book.players)
        if account != BANK and (book.holds_the_cash or unit == JAIL_CARD):
            assert amount > 0
    assert not any(totals.values())
    assert {holding.owner for holding in book.deeds.values()} <= set(book.players)
    assert book.deeds.keys() <= book.squares.keys()
    for debt in book.debts.values():
        assert debt.payer in book.players and debt.payee in (BANK, POT, *book.players)
        assert debt.amount > 0 and debt.payer != debt.payee
    if HP in book.units:
        assert all(1 <= book.balance(player, HP) <= 15 for player in book.players)
    if stock := game.buildings.stock(book):
        levels = [holding.level for holding in book.deeds.values()]
        assert stock["houses"] + sum(level % 5 for level in levels) == int(book.options["houses"])
        assert stock["hotels"] + sum(level // 5 for level in levels) == int(book.options["hotels"])


def check_undo_and_redo(game, ledger, before):
    trial = ledger.copy()
    trial.append(game.judge(trial, Undo()))
    assert trial.book == before
    trial.append(game.judge(trial, Redo()))
    assert trial.book == ledger.book


def check_a_way_out_of_debt(game, ledger, player):
    """With no override, a debtor can either pay or go bankrupt."""
    trial = ledger.copy()
    book = trial.book

    def enter(call):
        trial.append(game.judge(trial, call))

    if game.part(Leaving).can_survive(book, player):
        steps = raise_money(game, book, player).steps if isinstance(game, Classic) else ()
        enter(Plan((*steps, Settles(player))))
        return
    if isinstance(game, DoubleBoard) and game.part(Repossession).owes_a_player(book, player):
        for deed in book.deeds_of(player):
            if book.level(deed):
                enter(SellsTo(player, Groups(deed.colour, (deed.board,)), 0))
        for deed in book.deeds_of(player):
            # Another's buildings in a split group are there by an override, and yield to one.
            enter(Auctions(player, deed.name, anyway=any(map(book.level, book.board.group(deed)))))
    enter(Bankrupt(player))


@pytest.mark.parametrize("overrides", [False, True], ids=["by the rules", "with overrides"])
@pytest.mark.parametrize(("game", "money"), MODES)
@pytest.mark.parametrize("seed", seeds(1))
def test_any_calls_leave_a_sound_game(game, money, overrides, seed, tmp_path):
    chance = Chance(game, money, seed, overrides)
    table = chance.table
    game, ledger = table.game, table.ledger
    for _ in range(LINES):
        line, before, length = chance.line(), ledger.book.copy(), len(ledger.entries)
        try:
            entry = table.enter(table.read(line))
        except Refusal as refusal:
            assert str(refusal) and (ledger.book, len(ledger.entries)) == (before, length), line
            continue
        book = ledger.book
        check_the_book(game, book)
        if entry.aside:
            assert book == before
        elif entry.call.stands:
            check_undo_and_redo(game, ledger, before)
        if not overrides:
            assert not list(game.faults(book, book.board.colours)), line
        if book.owes(chance.player) and not book.is_over:
            check_a_way_out_of_debt(game, ledger, chance.player)

    assert len(ledger.entries) > LINES // 10
    findings = audit(ledger)
    findings.as_json()
    position_only = {"The position is legal", "The houses and hotels make up the stock"} if overrides else ()
    assert [check for check in findings.checks if check.faults and check.claim not in position_only] == []
    check_round_trips(ledger)
    store = GameStore(tmp_path)
    reopened, is_whole = store.read(asyncio.run(store.add(ledger)))
    assert is_whole and (reopened.book, reopened.everything()) == (ledger.book, ledger.everything())


@pytest.mark.parametrize(("game", "money"), MODES)
@pytest.mark.parametrize("seed", seeds(1))
def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward(game, money, seed):
    chance = Chance(game, money, seed)
    chance.lines = {line: n for line, n in chance.lines.items() if line.split()[0] not in MENDINGS}
    table = chance.play(LINES // 2)
    ledger, last = table.ledger, table.book.copy()
    depth = len(list(ledger.standing()))
    assert table("undo\n" * depth).book == Ledger(ledger.opening).book
    assert table("redo\n" * depth).book == last
