"""A fix that somebody entered as ordinary play is not paid a second time."""

import pytest

from companion.audit import audit
from companion.audit.suspects.case import Slip
from tests.audit.test_suspects import suspects
from tests.playing import double_board, fortnite, quadopoly, triopoly

OPENING = "option money paper / count till 9000 / Ann has Boardwalk A, Park Place A / Cy pays bank 1 / "
SALARY = "count Ann 3200 / count till 8801 / "


def played(calls, game=quadopoly, opening=OPENING):
    return game((opening + calls).replace(" / ", "\n"))


@pytest.mark.parametrize(
    ("calls", "fix"),
    [
        (SALARY + "Ann passes GO", "correct 6 Ann passes GO late"),
        (SALARY + "Bob passes GO / Ann passes GO / Ann passes GO", "correct 7 Ann passes GO late"),
        (SALARY + "Ann collects 200", "correct 6 Ann collects 200 late"),
        (SALARY + "Ann collects 200 / Ann passes GO", "correct 7 Ann passes GO late"),
        ("count Ann 3200 / Ann passes GO / count Bob 3000 / count till 8801", "correct 5 Ann passes GO late"),
        ("count Ann 3100 / count Bob 2900 / Bob lands Boardwalk A", "correct 6 Bob lands Boardwalk A late"),
        ("count Bob 2600 / Bob buys Boardwalk B", "correct 5 Bob buys Boardwalk B late"),
        (
            "count Bob 2683 / count Bob deeds Boardwalk B / Bob buys Boardwalk B for 317",
            "correct 6 Bob buys Boardwalk B for 317 late",
        ),
        (
            "count Ann 2600 / count houses 126 / Ann builds Boardwalk A / Ann builds Park Place A",
            "correct 6 Ann builds Boardwalk A late / correct 7 Ann builds Park Place A late",
        ),
        (
            "count Ann 3555 / count Bob deeds Boardwalk A"
            " / trade Ann gives Boardwalk A to Bob; Bob gives 555 to Ann",
            "correct 6 trade Ann gives Boardwalk A to Bob; Bob gives 555 to Ann late",
        ),
        ("count Ann 3200 / Ann mortgages Boardwalk A", "correct 5 Ann mortgages Boardwalk A late"),
        # Entered twice, the wrong player, the wrong way and swapped digits, each paid back
        (
            "Bob pays Ann 35 / Bob pays Ann 35 / count Ann 3035 / count Bob 2965 / Ann pays Bob 35",
            "correct 8 Ann pays Bob 35 late",
        ),
        (
            "Bob lands Boardwalk A / count Bob 3000 / count Cy 2899 / count till 9001"
            " / Bob collects 100 / Cy pays bank 100",
            "correct 8 Bob collects 100 late / correct 9 Cy pays bank 100 late",
        ),
        (
            "Bob lands Boardwalk A / count Ann 3100 / count Bob 3000 / count Cy 2899"
            " / void 4 / Cy lands Boardwalk A",
            "correct 9 Cy lands Boardwalk A late",
        ),
        ("Ann pays Bob 35 / count Ann 3035 / Bob pays Ann 70", "correct 6 Bob pays Ann 70 late"),
        ("Ann pays Bob 120 / count Bob 3210 / Ann pays Bob 90", "correct 6 Ann pays Bob 90 late"),
        # What would be written off
        ("count Ann 3013 / Ann collects 13", "correct 5 Ann collects 13 late"),
        ("count houses 120 / option houses 120", "correct 5 option houses 120 late"),
        (
            "count Ann 3200 / count Bob 3200 / Ann passes GO / Cy passes GO / Bob passes GO",
            "correct 6 Ann passes GO late / correct 8 Bob passes GO late",
        ),
    ],
)
def test_it_is_taken_as_the_fix_and_nothing_moves(calls, fix):
    table = played(calls)
    first, before = suspects(table.ledger)[0], table.book.copy()
    assert (first.slip, " / ".join(first.fix)) == (Slip.BY_HAND, fix)
    assert table("\n".join(first.fix) + "\n# now: audit ok").book == before


@pytest.mark.parametrize(
    ("calls", "fix"),
    [
        ("count Ann 3400 / Ann passes GO", "correct 5 Ann passes GO late / Ann passes GO late"),
        (
            "count Ann 3200 / count Bob 3200 / Bob passes GO",
            "correct 6 Bob passes GO late / Ann passes GO late",
        ),
        (
            "count Bob 2800 / count Bob deeds Boardwalk B / Bob buys Boardwalk B",
            "correct 6 Bob buys Boardwalk B late / Bob passes GO late",
        ),
        (
            "Bob pays Ann 37 / count Ann 3037 / count Bob 3000 / count Cy 2962 / Cy pays Ann 37",
            "correct 8 Cy pays Ann 37 late / void 4",
        ),
        (
            "count Ann 3037 / count Bob 2963 / count Cy 3012 / Bob pays Ann 37",
            "correct 7 Bob pays Ann 37 late / Cy has $3012 late",
        ),
    ],
)
def test_what_it_leaves_is_mended_with_it(calls, fix):
    assert " / ".join(suspects(played(calls).ledger)[0].fix) == fix


@pytest.mark.parametrize(
    ("game", "opening", "calls"),
    [
        (double_board, "option money paper / ", "count Ann £1000 / Ann passes GO in pounds"),
        (triopoly, "option money paper / ", "count Ann 3750 / Ann passes Pay Day tier 2"),
        (fortnite, "", "count Ann deeds Lazy Links / Ann claims Lazy Links"),
        (fortnite, "", "Ann loses 5 / count Ann 12 / count till 68 / Ann passes GO"),
        (quadopoly, OPENING, "count Bob 2600 / Bob buys Boardwalk B / Bob mortgages Boardwalk B"),
        (quadopoly, OPENING, SALARY + "Bob passes GO / correct 6 Ann passes GO"),
        (quadopoly, OPENING, SALARY + "Ann passes GO / Ann resigns"),
    ],
)
def test_in_any_game_and_whatever_has_come_of_it(game, opening, calls):
    table = played(calls, game, opening)
    first, before = suspects(table.ledger)[0], table.book.copy()
    assert first.slip == Slip.BY_HAND
    assert table("\n".join(first.fix)).book == before


def test_it_may_be_the_next_lap_so_the_salary_stays_on_offer():
    found = audit(played(SALARY + "Ann passes GO").ledger)
    first, second, *_ = found.as_json()["suspects"]
    assert (first["kind"], first["says"]) == ("by_hand", "Entry 6 may have mended this already")
    assert "If it really happened after the count" in first["evidence"]
    assert second["fix"] == ["Ann passes GO late"]
    assert second["evidence"].endswith("Choose this only if entry 6 really happened after the count.")
    assert "1. Entry 6 may have mended this already." in found.as_text()


def test_a_deed_in_hand_at_the_count_leaves_no_doubt():
    first = suspects(played("count Bob deeds Boardwalk B / Bob buys Boardwalk B").ledger)[0]
    assert first.says == "Entry 5 has mended this already"
    assert "Bob held Boardwalk B at the count" in first.evidence


@pytest.mark.parametrize(
    "later", ["Bob passes GO", "Ann passes GO / undo", "Ann collects 50", "Bob pays Ann 200"]
)
def test_other_play_is_not_taken_for_the_fix(later):
    assert suspects(played(SALARY + later).ledger)[0].fix == ("Ann passes GO late",)
