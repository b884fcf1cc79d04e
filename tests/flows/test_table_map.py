"""The map is true to the track; the wall's rows; and the beginning and the end of a game."""

from itertools import pairwise
from random import Random

import pytest

from companion.audit import audit
from companion.games import GAMES
from companion.rematch import rematch
from companion.rules.packing import token_places
from companion.rules.tokens import tokens_of
from companion.story.awards import awarding
from companion.work import at_once
from screens.flows.guides import GUIDES
from screens.flows.setup import DEALT, Setup
from screens.flows.table_map import TableMap
from screens.flows.tour import Tour, sample_game
from tests.browser.crawler.late_games import late_game
from tests.playing import check_round_trips, classic, double_board, fortnite, quadopoly
from tests.screens.hands import Hand, room_with


@pytest.mark.parametrize("game", [classic, quadopoly, double_board])
def test_each_step_of_the_track_leads_to_the_square_next_door(game):
    table = game()
    places = GUIDES[table.game.key].floor_plan(table.book).places
    lap = [places[square.name] for square in table.game.track(table.book.board).steps]
    assert {abs(a - x) + abs(b - y) for (a, b), (x, y) in pairwise([*lap, lap[0]])} == {1}


@pytest.mark.parametrize("game", GAMES)
def test_every_tile_has_one_place_on_the_wall_and_one_on_the_map(game):
    book, guide = late_game(game, 4).book, GUIDES[game]
    plan, wanted = guide.floor_plan(book), sorted(square.name for square in guide.on_the_wall(book))
    assert len(set(plan.places.values())) == len(plan.places) and set(wanted) <= plan.places.keys()
    assert all(0 <= each < plan.across for place in plan.places.values() for each in place)
    assert sorted(square.name for board in guide.wall(book) for square in board.squares) == wanted


def test_classics_wall_is_seven_full_rows_that_part_no_colour():
    [board] = GUIDES["classic"].wall(classic().book)
    assert [*map(len, board.rows)] == [4] * 7
    rows = {(deed.colour, n) for n, row in enumerate(board.rows) for deed in row if deed.house_cost}
    assert len(rows) == 8


def tap_on_map(hand, square):
    hand.room.clock.wait(2)
    hand.room.run(hand.wall.tap_on_map(square))
    return hand


def test_the_map_takes_a_rent_like_the_wall_and_stays(at):
    hand = at(quadopoly("Ann has Boardwalk C")).tap("More", "The table")
    tap_on_map(hand, "Baltic Avenue A")
    assert tap_on_map(hand, "Boardwalk C").wall.presenter.under.blocks[0].picked == ["Boardwalk C"]
    assert hand.tap("player:Bob").room.said == ["Bob pays Ann $50 for Boardwalk C"]
    assert hand.wall.navigator.flow == TableMap()
    assert tap_on_map(hand, "Income Tax B").tap("player:Cy").room.book.balance("p3", "USD") == 2800


def test_a_chance_on_the_map_shows_where_its_cards_lead(at):
    hand = at(quadopoly()).tap("Card", "Move somewhere…")
    last = hand.room.book.board.squares[-4]
    [picture] = tap_on_map(hand, last.name).prompt.pictures
    assert picture.picked == [last.name]
    assert {"Reading Railroad A", "Boardwalk D", "Electric Company A"} <= picture.pins.keys()


def test_packing_takes_one_tap_a_token(at):
    hand = at(quadopoly()).tap("More", "Pack away", "Tokens on the map")
    for square in ("Boardwalk C", "GO A", "Boardwalk C"):
        tap_on_map(hand, square)
    assert token_places(hand.room.table.ledger) == {"p1": "Boardwalk C", "p2": "GO A", "p3": "Boardwalk C"}
    assert [look.name for look in hand.prompt.pictures[0].pins["Boardwalk C"]] == ["Ann", "Cy"]
    assert "Bob on GO A" in hand.tap("Done").text


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_has_a_minutes_reading(game, tmp_path):
    with room_with(tmp_path, Setup(game).start(["Ann", "Bob"])) as room:
        hand, words = Hand(room).tap("Notice: Set up the table", "Teach me"), []
        while words.extend(" ".join(hand.prompt.lines).split()) or "Next" in hand.buttons()["choices"]:
            hand.tap("Next")
    assert 40 < len(words) < 200


def test_the_tour_pays_a_real_rent(tmp_path):
    with room_with(tmp_path, sample_game(1_800_000_000)) as room:
        hand = Hand(room)
        hand.wall.open(Tour())
        hand.tap(f"square:{hand.prompt.picked[0]}", "player:Bob", "Next", "Next", "Look around")
        assert (hand.prompt, room.said[-1]) == (None, "Bob pays Hana $1,410 for Baltic Avenue B")


def test_the_podium_comes_up_everywhere_and_goes_with_an_undo(at):
    tablet = at(classic("Cy resigns"))
    phone = Hand(tablet.room, "p1")
    tablet.room.elsewhere("Bob resigns")
    assert [hand.prompt.pictures[0].headline for hand in (tablet, phone)] == ["Ann wins"] * 2
    assert ["Rematch" in hand.buttons()["choices"] for hand in (tablet, phone)] == [True, False]
    assert tablet.tap("undo").prompt is None


def test_the_awards_count_what_stands():
    table = classic("""
        Ann has Boardwalk
        Bob has Baltic
        Cy lands Boardwalk
        Cy lands Baltic paying 30
        Cy lands Baltic paying 30
        Ann lands Baltic paying 500
        undo
        Cy jailed
    """)
    assert at_once(awarding(table.ledger)) == [
        ("Biggest rent", ["p1"], "$50 in one go"),
        ("Landlord", ["p2"], "$60 in rent"),
        ("Best tenant", ["p3"], "$110 paid in rent"),
        ("Jailbird", ["p3"], "1 stay inside"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_rematch_has_the_same_table_and_none_of_the_play(game):
    old = late_game(game, 4)
    new = rematch(old, Random(1))
    assert (new.book.names, new.book.options, new.book.squares) == (
        old.book.names,
        old.book.options,
        old.book.squares,
    )
    assert not (new.book.deeds or new.book.out or new.book.marks or new.book.debts)
    assert new.book.cash[("p1", new.book.units[0])] == old.opening.stake[new.book.units[0]]
    assert audit(new).ok


def test_a_rematch_seats_latecomers_keeps_tokens_and_deals_again():
    table = classic()
    table.ledger = Setup("classic").choosing({DEALT: "2"}).start(["Ann", "Bob"])
    table("Di joins\nDi picks the duck\noption minutes 5\nend")
    new = rematch(table.ledger, Random(1))
    assert [*tokens_of(new.book).values()] == ["dog", "car", "duck"]
    assert ([len(new.book.deeds_of(p)) for p in new.book.players], new.book.options["minutes"]) == (
        [2] * 3,
        "0",
    )
    check_round_trips(new)


def test_a_rematch_has_no_more_seats_than_the_game():
    table = fortnite("A resigns\nH joins\nend", players="A, B, C, D, E, F, G")
    assert [*rematch(table.ledger, Random(1)).book.names.values()] == [*"BCDEFGH"]
