"""The ladder's checklist and the stock's list, held against the real rules, step by step."""

from random import Random

import pytest

from companion.advice.next_hotel import next_hotel
from companion.advice.shortage import demand
from companion.calls.common import Builds
from companion.calls.values import HOTEL
from companion.refusal import Refusal
from companion.rules.building.position import Position
from tests.playing import classic, quadopoly

PLENTY = "option houses 999\noption hotels 999\nAnn has $900000\n"


def builds(table, street):
    try:
        table.enter(Builds("p1", street.name))
    except Refusal:
        return False
    return True


def half_built(seed):
    chance = Random(seed)
    table, colour = quadopoly(PLENTY), chance.choice(["brown", "green"])
    groups = chance.sample([*table.book.board.groups(colour)], chance.randint(1, 4))
    streets = [street for group in groups for street in group]
    table(f"Ann has {', '.join(street.name for street in streets)}")
    for _ in range(chance.randint(0, 25 * len(streets))):
        builds(table, chance.choice(streets))
    return table, colour, streets


@pytest.mark.parametrize("seed", range(40))
def test_the_next_hotel_takes_the_steps_dollars_and_pieces_that_are_promised(seed):
    table, colour, streets = half_built(seed)
    rules, hotels = table.game.part(Position), max(map(table.book.level, streets)) // HOTEL + 1
    hotels = min(hotels, 4)
    way = next_hotel(rules, table.book, "p1", colour, hotels)
    assert len(way.groups) == hotels
    if way.missing:
        table(f"Ann has {', '.join(deed.name for deed in way.missing)}")
    # The bank gets just the pieces that were asked for.
    stock = rules.stock(table.book)
    table(f"option houses {999 - stock['houses'] + way.houses_at_once}")
    table(f"option hotels {999 - stock['hotels'] + way.hotels_taken}")
    cash, before = table.book.balance("p1", "USD"), len(table.ledger.entries)
    for hotel in range(1, hotels + 1):
        is_last = hotel == hotels
        for group in sorted(
            way.groups[:1] if is_last else way.groups, key=lambda g: -sum(map(table.book.level, g))
        ):
            while (max if is_last else min)(map(table.book.level, group)) < hotel * HOTEL:
                assert builds(table, min(group, key=table.book.level))
    assert len(table.ledger.entries) - before == way.to_the_gate.steps + way.to_the_hotel.steps
    assert (
        cash - table.book.balance("p1", "USD") == way.to_the_gate.cost["USD"] + way.to_the_hotel.cost["USD"]
    )
    assert rules.stock(table.book)["hotels"] == 0


def test_the_short_games_hotel_follows_three_houses():
    table = classic("option hotel-after 3\nAnn has Boardwalk, Park Place at 1 house")
    way = next_hotel(table.game.part(Position), table.book, "p1", "dark blue", 1)
    assert (way.to_the_hotel.steps, way.to_the_hotel.cost, way.houses_at_once) == (5, {"USD": 1000}, 4)


@pytest.mark.parametrize("seed", range(20))
def test_the_stock_names_just_the_streets_on_which_the_rules_allow_that_piece(seed):
    table, _, streets = half_built(seed)
    allowed = {"house": set(), "hotel": set()}
    for street in streets:
        if builds(table, street):
            allowed["house" if table.book.level(street) % HOTEL else "hotel"].add(street)
            table("undo")
    rules = table.game.part(Position)
    assert {piece: set(demand(rules, table.book, "p1", piece).streets) for piece in allowed} == allowed
