"""Calls as people type them: in lists, with commas in amounts, and run on over lines."""

from pathlib import Path

import pytest

from companion.calls.common import Gives
from companion.calls.values import Goods
from companion.games import language
from companion.ledger.money import Money
from companion.refusal import Unreadable
from companion.replay import replay
from companion.text.amounts import read_amount
from tests.playing import check_round_trips, classic, play, triopoly

FILES = Path(__file__).parent / "files"


def played(calls, players="Ann, Bob"):
    return replay(f"game classic\nplayers {players}\n{calls}".encode())


@pytest.mark.parametrize("bullet", ["- ", "* ", "3. ", "12) ", "•\t", "– ", "  - ", "-", "3.", "\uf0b7 "])
@pytest.mark.parametrize(
    "line",
    ["Bob passes GO", "Di joins", "note pay late", "end", "trade Ann gives 5 to Bob", "Bob has 5 late"],
)
def test_a_bullet_changes_nothing(bullet, line):
    table = classic()
    assert table.read(bullet + line) == table.read(line)
    assert played(bullet + line).outcomes == played(line).outcomes


def test_the_opening_may_be_a_list_too():
    play("""1. game classic
        2. players Ann, Bob
        - option starting-cash 2k
        * start
        * option go-bonus 5     # => entry 1
        # end: Ann 2000
    """)
    assert played("-\n- Ann passes GO\n4.  # nothing yet").refused == []
    assert "Elm" in triopoly('- deed "Elm" city X, city_size 1, tier 1, price 5, lease 1').book.squares


def test_a_player_may_be_called_like_a_bullet():
    classic(
        """
        - passes GO             # => - +200
        3. pays - 50            # => 3. -50, - +50
        - - passes GO           # => - +200
        3. 3. passes GO         # => 3. +200
        - Ann passes GO         # => Ann +200
        * joins                 # => says: * joins
        - Zed passes GO         # => refused: called “Zed”
        """,
        players="-, 3., Ann",
    )


@pytest.mark.parametrize(
    ("text", "amount"),
    [("250k", 250_000), ("1.5M", 1_500_000), ("$2K", 2000), ("1.001k", 1001), ("1,200k", 1_200_000)],
)
def test_thousands_and_millions(text, amount):
    classic(
        f"""
        Ann collects {text}         # => Ann +{amount}
        Ann gives {text} to Bob     # => Ann -{amount}, Bob +{amount}
        """
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [("1.0005k", "whole"), (f"1.{'0' * 40}1M", "whole"), ("1001M", "too much"), ("k", "not an amount")],
)
def test_thousands_and_millions_that_are_no_amount(text, words):
    with pytest.raises(Unreadable, match=words):
        read_amount(text)


@pytest.mark.parametrize(
    "amount",
    ["12,50", "1, 200", "12, 50", "$1, 200", "12,5", "1234,567", "250, 000", "1,5k", "12,50$", "1 ,200"],
)
@pytest.mark.parametrize(
    "line", ["Ann gives {} to Bob", "trade Bob gives jail card, {} to Ann", "Ann pays Bob {}", "Ann has {}"]
)
def test_a_comma_that_splits_an_amount_is_named(line, amount):
    [refused] = played(line.format(amount)).refused
    assert refused.says.count("splits the amount") == 1


def test_sums_that_are_plainly_two():
    classic("""
        Ann gives 100, 200 to Bob   # => Ann -300, Bob +300
        Ann gives $1, $200 to Bob   # => Ann -201, Bob +201
    """)


def test_two_sums_are_written_so_that_they_read_back_even_without_comments():
    table = classic()
    gift = Gives("p1", Goods(cash=(Money(1), Money(200))), "p2")
    table.enter(gift)
    check_round_trips(table.ledger)
    assert table.read(language(table.game).write(gift, table.book)) == gift


@pytest.mark.parametrize("comment", ["entry 1, $213", "entry 1, 2026-01-02 19:30:00, $213, taken back"])
def test_two_sums_as_the_first_release_exported_them(comment):
    assert played(f"Ann gives 1, 200, 12 to Bob  # {comment}").ledger.book.balance("p2", "USD") == 1713


def test_a_split_amount_typed_into_an_export_is_refused():
    assert "splits the amount" in played("Ann gives 12,50 to Bob  # entry 1").refused[0].says


def test_a_team_that_is_only_paid_is_one_player_unless_a_member_makes_a_call():
    game = b"game classic\nplayers Bob, Tom and Jerry\nBob pays Tom and Jerry 50\n"
    assert [*replay(game).ledger.book.names.values()] == ["Bob", "Tom and Jerry"]
    assert [*replay(game + b"Tom passes GO").ledger.book.names.values()] == ["Bob", "Tom", "Jerry"]


def test_dots_before_a_whole_call_after_a_comment():
    game = replay((FILES / "dots-swallow-call.txt").read_bytes())
    assert [(each.line, each.entry.number) for each in game.outcomes] == [(4, 1), (5, 2)]
    assert game.ledger.book.balance("p2", "USD") == 1435


@pytest.mark.parametrize(
    ("lines", "whole"),
    [
        ("Ann buys Baltic  # auction\n... for 5", "Ann buys Baltic for 5"),
        ("Ann pays# rent\n...Bob 5", "Ann pays Bob 5"),
        ('note "a #\n... b" # c', 'note "a # b"'),
        (
            "trade Ann gives 5 to Bob;  # first\n... Bob gives 7 to Ann",
            "trade Ann gives 5 to Bob; Bob gives 7 to Ann",
        ),
    ],
)
def test_a_call_runs_on_past_a_comment(lines, whole):
    assert played(lines).outcomes == played(whole).outcomes


def test_a_refusal_names_the_line_that_ran_on():
    [refused] = played("Ann pays Bob 5  # rent\n... and so on").refused
    assert "Line 4 begins with “...”" in refused.says


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        ("Ann, Bob and Cy", ["Ann", "Bob", "Cy"]),
        ("Ann, Bob, and Cy", ["Ann", "Bob", "Cy"]),
        ("Ann AND Mary Lou & Cy", ["Ann", "Mary Lou", "Cy"]),
        ("Ann; Bob; Cy", ["Ann", "Bob", "Cy"]),
        ("Ann, And", ["Ann", "And"]),
        ('Ann, "Bob and Cy"', ["Ann", "Bob and Cy"]),
        ("Mum and Dad, Bob and Cy", ["Mum and Dad", "Bob and Cy"]),
    ],
)
def test_a_list_of_players(players, seated):
    ledger = played("", players).ledger
    assert list(ledger.book.names.values()) == seated
    check_round_trips(ledger)


def test_a_team_that_makes_a_call_is_one_player_and_refusals_show_it():
    told = []
    game = replay(
        b"game classic\nplayers Ann, Bob and Cy\nBob and Cy passes GO\nBob passes GO", tell=told.append
    )
    assert told == ["“Bob and Cy” is seated as one player, because of the call on line 3."]
    assert [each.says.endswith("The players are Ann and “Bob and Cy”.") for each in game.refused] == [True]


def test_a_near_miss_still_shows_who_is_seated():
    assert "Did you mean Ann? The players are Ann and Bob." in played("Anne passes GO").refused[0].says
