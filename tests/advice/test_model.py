"""The compact state of the play-outs, held against the real rules."""

import random

import pytest

from companion.advice.model import BANK, Model
from companion.advice.play_out import FREE, PlayOut
from companion.board.squares import Kind
from companion.calls.common import Bankrupt, Lands, PassesGo, Pays
from companion.ledger.entry import Holding, net
from companion.ledger.ledger import Ledger
from companion.ledger.money import POT, Money
from companion.rules.leaving import Leaving
from companion.rules.worth import worth
from companion.work import at_once
from tests.advice.test_raising import build_up
from tests.chance import seeds
from tests.playing import classic, quadopoly

HOUSE_RULES = [
    "",
    "option double-when-mortgaged off\noption free-parking-pot on\noption pot-seed 500\noption go-bonus 200",
    "option edition london\noption scale 10000\noption speed-die on",
    "option salary 350\noption income-tax 75\noption jail-rent on",
]
DEALS = """option deals on
Ann has Boardwalk, Park Place at 3 houses
Ann has Reading, Water Works
Ann shares 33% of Boardwalk, Reading with Bob
Ann shares 50% of Boardwalk with Cy
Ann exempts Bob on Park Place 1 times
Ann exempts Cy on Water Works
Ann has $9000
Bob has $9000
Cy has $9000
"""


def played_on(table, seed, rounds):
    model = Model(table.game, table.book)
    play_out = PlayOut(model, [FREE] * len(model.ids), seed, rounds)
    at_once(play_out.shares(is_timed=True))
    return play_out.model


def book_of(model, start):
    """The same position as the real rules would hold it."""
    book, on, unit = start.copy(), model.layout, start.units[0]
    book.cash = {(player, unit): cash for player, cash in zip(model.ids, model.cash, strict=True)}
    book.deeds = {}
    for group, deeds in enumerate(on.groups):
        levels = model.standing(group).levels if on.rungs[group] else [0] * len(deeds)
        for deed, level in zip(deeds, levels, strict=True):
            if model.owner[deed] != BANK:
                book.deeds[on.deeds[deed].name] = Holding(
                    model.ids[model.owner[deed]], level, model.mortgaged[deed]
                )
    return book


def moved(game, book, call, opening):
    ledger = Ledger(opening)
    ledger.book = book
    return {account: amount for (account, _), amount in net(game.judge(ledger, call).transfers).items()}


def check_every_rent(game, book, model, opening):
    book, model, unit = book.copy(), model.copy(), book.units[0]
    book.debts, book.cash = {}, {(player, unit): 10**12 for player in model.ids}
    model.cash = [10**12] * len(model.ids)
    for number, deed in enumerate(model.layout.deeds):
        for visitor in [p for p in model.playing if model.owner[number] not in (p, BANK)][:2]:
            for by_card in (False, True)[: 1 + (deed.kind is not Kind.STREET)]:
                after, roll = model.copy(), 9 if deed.kind is Kind.UTILITY else None
                if after.rent[number]:
                    after.charge(visitor, number, 9, by_card)
                charged = {
                    p: cash - 10**12 for p, cash in zip(model.ids, after.cash, strict=True) if cash != 10**12
                }
                call = Lands(model.ids[visitor], deed.name, roll=roll, by_card=by_card)
                assert charged == moved(game, book, call, opening), call


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("game", [classic, quadopoly])
def test_all_through_a_play_out_the_position_is_legal_and_charges_what_the_rules_do(game, rules):
    early = "\noption hotel-after 3" * (game is classic and "salary" in rules)
    table = game(f"{rules}{early}", players="Ann, Bob, Cy, Di, Eve")
    real, built = table.game, 0
    for seed, rounds in enumerate((12, 40, 80, 120, 160, 300)):
        model = played_on(table, seed, rounds)
        book = book_of(model, table.book)
        assert not list(real.faults(book, book.board.colours))
        assert real.buildings.stock(book) == {"houses": model.houses, "hotels": model.hotels}
        for player in model.playing:
            assert model.cash[player] >= 0
            assert [model.worth(player)] == [*worth(real, book, model.ids[player]).values()]
            assert [model.raisable(player)] == [
                *real.part(Leaving).raisable(book, model.ids[player]).values()
            ]
        check_every_rent(real, book, model, table.ledger.opening)
        built += sum(model.rung)
    assert built


@pytest.mark.parametrize("seed", seeds(3))
@pytest.mark.parametrize("is_legal", [True, False], ids=["legal", "overridden"])
def test_it_starts_from_the_rents_of_the_book_and_plays_on_from_any_position(seed, is_legal):
    table = quadopoly()
    build_up(random.Random(seed), table.book, is_legal)
    check_every_rent(table.game, table.book, Model(table.game, table.book), table.ledger.opening)
    assert played_on(table, seed, 60).playing


def test_it_keeps_to_immunity_and_shares():
    table = classic(DEALS)
    model = Model(table.game, table.book)
    check_every_rent(table.game, table.book, model, table.ledger.opening)
    for _ in range(2):
        model.charge(1, model.layout.numbers["Park Place"], 7, False)
    assert model.cash[1] == 9000 - 1100


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_other_squares_pay_and_charge_what_the_rules_do(rules):
    table = quadopoly(f"{rules}\nAnn pays pot 77")
    model, opening = Model(table.game, table.book), table.ledger.opening
    for step, square in enumerate(model.layout.steps[:42]):
        if square.kind in (Kind.GO, Kind.INCOME_TAX, Kind.LUXURY_TAX, Kind.FREE_PARKING, Kind.JAIL):
            play_out = PlayOut(model, [FREE] * 3, 0, 1)
            play_out.at[0] = (step - 2) % len(model.layout.steps)
            play_out.move(0, 2, 2)
            real = moved(table.game, table.book, Lands("p1", square.name), opening)
            assert play_out.model.cash[0] - model.cash[0] == real.get("p1", 0), square.name
            assert play_out.model.pot - model.pot == real.get(POT, 0), square.name
    play_out = PlayOut(model, [FREE] * 3, 0, 1)
    play_out.at[0] = 39
    play_out.move(0, 12, 12)
    assert (
        play_out.model.cash[0] - model.cash[0] == moved(table.game, table.book, PassesGo("p1"), opening)["p1"]
    )


@pytest.mark.parametrize(("jail_rent", "due"), [("on", 50), ("off", 0)])
def test_a_prisoner_collects_as_the_house_rule_says(jail_rent, due):
    table = classic(f"option jail-rent {jail_rent}\nBob has Boardwalk")
    play_out = PlayOut(Model(table.game, table.book), [FREE, 0, FREE], 0, 1)
    play_out.at[0] = 35
    play_out.move(0, 4, 4)
    assert play_out.model.cash[:2] == [1500 - due, 1500 + due]


def test_a_bankrupt_hands_over_what_the_rules_say():
    table = classic("Ann has Boardwalk, Park Place at 2 houses\nAnn has Reading mortgaged")
    model = Model(table.game, table.book)
    assert not model.pay(0, 1, 9_000)
    table.enter(Pays("p1", ("p2",), Money(9_000)))
    table.enter(Bankrupt("p1"))
    assert book_of(model, table.book).deeds == table.book.deeds
    assert model.cash[1] == table.book.balance("p2", "USD")
