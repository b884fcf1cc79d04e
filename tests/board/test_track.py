"""The track, and where cards lead."""

import pytest

from companion.board.decks import Card, Effect, deck
from companion.board.squares import Kind
from tests.playing import classic, double_board, quadopoly


def track_of(table):
    return table.game.track(table.book.board)


def step_of(track, name):
    return [square.name for square in track.steps].index(name)


def test_a_lap_of_each_game():
    laps = [track_of(table()) for table in (classic, quadopoly, double_board)]
    assert [(len(t.steps), t.move(0, len(t.steps)).salaries) for t in laps] == [(40, 1), (164, 4), (80, 2)]


def test_quadopoly_steps_on_both_gos_and_pays_once():
    track = track_of(quadopoly("option edition-b london"))
    moves = [track.move(step_of(track, "Boardwalk A"), by) for by in (1, 2, 3, -3)]
    assert [(move.square.name, move.salaries) for move in moves] == [
        ("GO A", 1),
        ("GO B", 1),
        ("Old Kent Road B", 1),
        ("Chance 3 A", 0),
    ]


@pytest.mark.parametrize(
    ("table", "drawn", "card", "square", "salaries"),
    [
        (classic, "Chance", Card(Effect.BACK, 3), "Income Tax", 0),
        (classic, "Chance 3", Card(Effect.NEXT_RAILROAD), "Reading Railroad", 1),
        (classic, "Chance 3", Card(Effect.JAIL), "Jail", 0),
        (quadopoly, "Chance 2 D", Card(Effect.ADVANCE, position=11), "St. Charles Place A", 1),
        (quadopoly, "Chance 2 D", Card(Effect.NEXT_UTILITY), "Water Works D", 0),
        (quadopoly, "Chance 3 B", Card(Effect.JAIL), "Jail B", 0),
        (quadopoly, "Chance B", Card(Effect.ADVANCE), "GO B", 1),
        (double_board, "Chance 3 London", Card(Effect.ADVANCE, position=24), "Trafalgar Square", 2),
        (double_board, "Chance 3 London", Card(Effect.ADVANCE), "GO", 1),
    ],
)
def test_where_a_card_leads(table, drawn, card, square, salaries):
    track = track_of(table())
    arrival = card.leads_to(track, step_of(track, drawn))
    assert (arrival.square.name, arrival.salaries) == (square, salaries)


def test_ten_chance_cards_and_two_of_the_chest_move_a_token():
    table = classic()
    track, decks = table.game.track(table.book.board), [deck(Kind.CHANCE), deck(Kind.COMMUNITY_CHEST)]
    assert [sum(bool(card and card.leads_to(track, 7)) for card in each) for each in decks] == [10, 2]
    assert [*map(len, decks)] == [16, 16]
