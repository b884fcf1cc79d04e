"""A refusal speaks of what stands and of what was asked; a fault in the audit, of what is so."""

from dataclasses import replace

import pytest

from companion.refusal import AgainstTheRules
from tests.playing import classic, double_board, quadopoly

STREETS = """
option houses 8
Ann has Oriental, Vermont at 1 house
Ann has Connecticut at 2 houses
Ann has Boardwalk, Park Place at 1 hotel
Ann has Baltic mortgaged
Ann has Mediterranean
"""
BROWNS = """
Ann has Baltic A, Mediterranean A at 2 hotels
Ann has Baltic B, Mediterranean B at 1 hotel
Ann has Baltic C, Mediterranean C
Ann has 9000
"""


def why(table, line):
    with pytest.raises(AgainstTheRules) as refusal:
        table.judge(line)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Ann builds Connecticut", "Building must be even: Connecticut Avenue has 2 houses and Oriental"),
        ("Ann sells Vermont", "Selling must be even: Vermont Avenue has 1 house and Connecticut"),
        ("Ann mortgages Boardwalk", "Boardwalk cannot be mortgaged while dark blue has buildings."),
        ("Ann builds Mediterranean", "Nothing can be built on brown while Baltic Avenue is mortgaged."),
        ("Ann builds light blue to 3 houses", "That takes 5 houses, and the bank has 4 left: 1 house short."),
        ("Ann sells dark blue to 3 houses", "That sale breaks a hotel into houses. It takes 6 houses, and"),
        ("Ann builds light blue to 1 hotel", "Each street needs four houses before its hotel, and the bank"),
        ("Ann gives Vermont to Bob", "No deed of light blue can change hands while it has buildings."),
        ("option houses 3", "With 4 houses standing, a stock of 3 is 1 house short."),
    ],
)
def test_a_refusal_is_worded_for_what_was_asked(line, words):
    assert why(classic(STREETS), line).startswith(words)


def test_a_sale_that_pulls_a_support_away_is_refused_once_and_as_a_sale():
    assert why(quadopoly(BROWNS), "Ann sells Baltic B") == (
        "That sale would leave brown A too high: a street cannot stand above 1 hotel"
        " without 2 complete brown groups with 1 hotel on every street. Sell there first."
    )


def test_a_gate_counts_only_the_groups_that_stand():
    assert "not only" not in why(quadopoly(BROWNS), "Ann builds brown A, B, C to 4 hotels")


def test_a_group_held_down_by_its_own_street_is_not_told_to_find_more_groups():
    table = quadopoly(BROWNS + "Ann builds brown C to 4 houses\nAnn builds Baltic C")
    assert why(table, "Ann builds Baltic C").endswith("takes 1 hotel on every street of its group.")


def test_a_bank_that_is_overdrawn_has_none_left():
    table = classic(STREETS + "option houses 2 anyway")
    assert (
        why(table, "Ann builds Vermont") == "That takes 1 house, and the bank has none left: 1 house short."
    )


@pytest.mark.parametrize("cash", [0, 1500])
def test_a_refusal_names_every_rule_that_is_broken(cash):
    table = classic(f"{STREETS}Ann has {cash}\nAnn pays Bob 9000")
    said = why(table, "Ann builds brown to 4 houses")
    assert all(words in said for words in ("is mortgaged", "4 houses short", "owes $9,000"))


@pytest.mark.parametrize(
    "line", ["Ann builds brown to 4 houses", "plan Ann sells Vermont; Ann mortgages Boardwalk"]
)
def test_anyway_sets_aside_just_what_the_refusal_named(line):
    table = classic(STREETS)
    overrode = table.game.judge(table.ledger, replace(table.read(line), anyway=True)).overrode
    assert len(overrode) == 2 and " ".join(overrode) == why(table, line)


def test_a_fault_says_what_is_so():
    table = classic(STREETS + "Ann builds brown to 4 houses anyway\nAnn sells Vermont anyway")
    assert [fault.says for fault in table.game.faults(table.book, table.book.board.colours)] == [
        "Buildings and a mortgage cannot share a group:"
        " Mediterranean Avenue has 4 houses, and Baltic Avenue is mortgaged.",
        "Building must be even, but Connecticut Avenue has 2 houses and Vermont Avenue is empty.",
        "The book has 11 houses standing, of a stock of 8.",
    ]


def test_an_entry_names_only_the_boards_that_it_moved():
    quadopoly(f"""{BROWNS}
        Ann builds brown A, B, C to 1 hotel     # => says: builds brown C to 1 hotel
        Ann sells brown A, B, C to 1 hotel      # => says: sells brown A to 1 hotel
    """)


def test_a_refused_bankruptcy_says_that_the_cash_is_counted():
    table = double_board("Ann has Boardwalk\nAnn pays bank $900")
    assert why(table, "Ann bankrupt").endswith("can raise $1,000 in all, counting $800 in cash.")
