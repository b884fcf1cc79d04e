"""The slip is named, and every fix that is offered makes the counts agree."""

import random

import pytest

from companion.audit import audit
from companion.audit.suspects.case import Slip
from companion.calls.common import CountsCash, CountsDeeds, CountsPieces
from companion.games import GAMES, language
from companion.ledger.money import Money
from tests.audit.slips import SLIPS, game_with
from tests.chance import MODES, Chance, seeds
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly


def suspects(ledger):
    """Those of a game that differs. Each fix is played from its text, as somebody would type it."""
    result = audit(ledger)
    assert result.suspects[-1].slip == Slip.WRITE_OFF
    for suspect in result.suspects:
        mended = ledger.copy()
        for line in suspect.fix:
            mended.append(result.game.judge(mended, language(result.game).read(line, mended.book)))
        after = audit(mended)
        assert after.differences == [], suspect
        assert len(after.faults) <= len(result.faults) or any(" has " in line for line in suspect.fix), (
            suspect
        )
    return result.suspects


def on_paper(game, calls):
    return game("option money paper\n" + calls.replace(" / ", "\n")).ledger


BLUE = "Ann has Boardwalk A, Park Place A / "
TILL = "count till 9000 / Cy pays Bob 1 / Bob pays Cy 1 / "


@pytest.mark.parametrize(
    ("calls", "says", "fix"),
    [
        (TILL + "count Ann 3200 / count till 8800", "Ann's salary was not entered", "Ann passes GO late"),
        ("count Ann 3200", "Ann's salary was not entered", "Ann passes GO late"),
        (
            BLUE + "count Ann 3100 / count Bob 2900 / count Cy 3000",
            "A rent of $100 from Bob to Ann was not entered",
            "Bob lands Boardwalk A late",
        ),
        (
            BLUE + "Ann builds dark blue A to 1 house / count Ann 2670 / count Bob 2930",
            "A rent of $70 from Bob to Ann was not entered",
            "Bob lands Park Place A paying $70 late",
        ),
        (
            "Ann has Water Works B / count Ann 3028 / count Cy 2972",
            "A rent of $28 from Cy to Ann was not entered",
            "Cy lands Water Works B roll 7 late",
        ),
        (
            "Ann has Boardwalk A / note later / Cy has Boardwalk A / count Ann 3050 / count Bob 2950",
            "A rent of $50 from Bob to Ann was not entered",
            "Bob pays Ann $50 late",
        ),
        (
            BLUE + "Bob lands Boardwalk A / Bob lands Boardwalk A / count Ann 3100 / count Bob 2900",
            "Entry 3 was made twice",
            "void 3",
        ),
        (
            BLUE + "Bob lands Boardwalk A / count Ann 3100 / count Bob 3000 / count Cy 2900",
            "Entry 2 names Bob in place of Cy",
            "correct 2 Cy lands Boardwalk A",
        ),
        (
            "Ann pays Bob 35 / count Ann 3035 / count Bob 2965",
            "Entry 1 has payer and payee swapped",
            "correct 1 Ann collects 35 from Bob",
        ),
        (
            "Ann has Boardwalk A / Cy has Boardwalk B, Baltic Avenue A / Bob lands Boardwalk A"
            " / count Ann 3000 / count Cy 3050",
            "Entry 3 names the wrong board",
            "correct 3 Bob lands Boardwalk B",
        ),
        (
            "Ann buys Boardwalk A / count Ann deeds Boardwalk C",
            "Entry 1 names the wrong board",
            "correct 1 Ann buys Boardwalk C",
        ),
        (
            "Ann pays Bob 120 / count Ann 2790 / count Bob 3210",
            "Entry 1 has two digits swapped",
            "correct 1 Ann pays Bob 210",
        ),
        (
            "Ann pays Bob 120 / count Bob 3102",
            "The count at entry 2 has two digits swapped",
            "correct 2 count Bob 3120",
        ),
        (
            "count Ann 2600 / count Ann deeds Boardwalk D",
            "Ann's purchase of Boardwalk D was not entered",
            "Ann buys Boardwalk D late",
        ),
        (
            "count Ann 2683 / count Ann deeds Boardwalk D",
            "An auction was not entered: Ann buys Boardwalk D for $317",
            "Ann buys Boardwalk D for 317 late",
        ),
        (
            BLUE + "count Ann 2200 / count houses 124",
            "Ann's building on Park Place A and Boardwalk A was not entered",
            "Ann builds dark blue A to 2 houses late",
        ),
        (
            BLUE + "count Ann 3555 / count Bob 2445 / count Bob deeds Boardwalk A",
            "A trade was not entered: Ann gives Bob Boardwalk A; Bob gives Ann $555",
            "trade Ann gives Boardwalk A to Bob; Bob gives $555 to Ann late",
        ),
        (
            TILL + "count Ann 3400 / count Bob 3200 / count till 8400",
            "Ann's salary was not entered. Ann's salary was not entered. Bob's salary was not entered",
            "Ann passes GO late / Ann passes GO late / Bob passes GO late",
        ),
        (
            # Cy's notes went to Bob with the rest.
            "Ann pays Cy 35 / Cy pays Bob 9000 unpaid / Cy bankrupt / count Ann 3035 / count Bob 5965",
            "Entry 1 has payer and payee swapped",
            "Bob pays Ann $70 late",
        ),
        (
            "count Ann 2600 / count Ann deeds Boardwalk D / count Bob 3013 / count Cy 3001",
            "Ann's purchase of Boardwalk D was not entered. The rest is written off",
            "Ann buys Boardwalk D late / Bob has $3013 late / Cy has $3001 late",
        ),
    ],
)
def test_the_first_suspect(calls, says, fix):
    first = suspects(on_paper(quadopoly, calls))[0]
    assert (first.says, " / ".join(first.fix)) == (says, fix)


@pytest.mark.parametrize(
    ("ledger", "fix"),
    [
        (lambda: on_paper(double_board, "count Ann £1000 / count Ann $800"), "Ann passes GO in pounds late"),
        (lambda: on_paper(triopoly, "count Ann 3750"), "Ann passes Pay Day tier 2 late"),
        (lambda: classic("count Ann deeds Boardwalk").ledger, "Ann buys Boardwalk late"),
        (lambda: fortnite("count Ann deeds Lazy Links").ledger, "Ann claims Lazy Links late"),
        (lambda: fortnite("Ann loses 5\ncount Ann 12\ncount till 68").ledger, "Ann passes GO late"),
    ],
)
def test_each_game_has_its_own_slips(ledger, fix):
    assert suspects(ledger())[0].fix == (fix,)


def test_the_search_begins_at_the_last_count_that_agreed():
    def blamed(between):
        calls = f"Ann pays Bob 35 / {between} / count Ann 3035 / count Bob 2965"
        return [suspect.slip for suspect in suspects(on_paper(quadopoly, calls))]

    assert blamed("note no count") == [Slip.SWAPPED, Slip.WRITE_OFF]
    assert blamed("count Ann 2965") == [Slip.WRITE_OFF]


def test_a_missing_salary_points_at_the_longest_wait():
    calls = "Ann passes GO / Bob passes GO / " * 4 + "Bob passes GO / " * 5 + "Ann passes GO / count Ann 4200"
    evidence = suspects(on_paper(quadopoly, calls))[0].evidence
    assert "Ann had none from entry 7 to entry 14, and usually had one every 2." in evidence


@pytest.mark.parametrize(
    ("calls", "fix"),
    [
        ("count Ann 3013 / Ann passes GO", "Ann has $3213 late"),
        (TILL + "count till 8987 / Ann passes GO", "till has $8787"),
        ("count houses 120", "option houses 120 late"),
        ("option free-parking-pot on / count pot 13", "pot has $13 late"),
        (BLUE + "count Ann deeds Park Place A", "bank has Boardwalk A late"),
        ("count Cy 3013 / Cy resigns", "void 1"),
        ("count Cy 3011 / count Cy 3017 / correct 2 count Cy 3013 / Cy resigns", "void 2 / void 1"),
        (BLUE + "count Ann deeds Boardwalk A, Park Place A / count Bob deeds Boardwalk A", "void 3"),
    ],
)
def test_with_no_good_explanation_it_says_so_and_offers_the_write_off(calls, fix):
    ledger = on_paper(quadopoly, calls)
    assert [" / ".join(suspect.fix) for suspect in suspects(ledger)] == [fix]
    assert "No good explanation was found." in audit(ledger).as_text()


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_in_an_evening_is_among_the_first_three_suspects(slip):
    ledger = game_with(slip, seed=1, name="evening_six_players", calls_played=400)
    assert slip in [suspect.slip for suspect in suspects(ledger)[:3]]


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize(("game", "money"), [mode for mode in MODES if mode[1] != "deeds-only"])
def test_whatever_is_counted_in_a_random_game_can_be_mended(game, money, seed):
    rng, ledger, rules = random.Random(seed), Chance(game, money, seed).play(120).ledger, GAMES[game]
    book, unit = ledger.book, rng.choice(ledger.book.units)
    counts = [
        CountsPieces(piece, abs(left + rng.randint(-1, 1)))
        for piece, left in rules.buildings.stock(book).items()
    ]
    for player in book.players:
        cash = abs(book.balance(player, unit) + rng.choice([0, 0, -1, 2, 50, 200]))
        deeds = {deed.name for deed in book.deeds_of(player)} ^ {rng.choice(book.board.deeds).name}
        counts += [CountsCash(player, Money(cash, unit)), CountsDeeds(player, tuple(sorted(deeds)))]
    counts = [*rng.sample(counts, 3), counts[-1]] + [
        CountsCash("till", Money(amount, unit)) for amount in (50, 49)
    ]
    for count in counts:
        # The dice may have turned money off.
        if book.keeps_money or not isinstance(count, CountsCash):
            ledger.append(rules.judge(ledger, count))
    assert suspects(ledger)
