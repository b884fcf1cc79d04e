"""Seats, house rules, statements, overrides and the three ways to keep money."""

import pytest

from companion.calls.common import HasDeeds, Lifts, Note, PassesGo, Rename
from companion.games.fortnite.calls import Bandages
from companion.refusal import Refusal
from tests.playing import classic, quadopoly


def test_a_latecomer_gets_the_starting_cash_and_the_last_seat():
    table = classic("""
        option starting-cash 700
        Mary Lou joins                      # => Mary Lou +700
        ann joins                           # => never: already
        Ann pays each 1                     # => Ann -3, Bob +1, Cy +1, Mary Lou +1
    """)
    assert table.book.name(table.book.players[-1]) == "Mary Lou"


@pytest.mark.parametrize("name", ["bank", "Pot", "EACH", "till", "houses", "hotels", "nobody", "BOB", '""'])
def test_names_that_cannot_be_had(name):
    classic(f"rename Ann to {name}  # => never\n{name} joins  # => never")
    with pytest.raises(Refusal):
        classic(players=f"Bob, Cy, {name}")


def test_renaming():
    classic("""
        rename Ann to ANN
        Bob resigns
        rename Bob to Robert
        rename Ann to Bob                   # => says: ANN is now called Bob
        Ann passes GO                       # => never: No player
        Bob passes GO                       # => Bob +200
    """)


def test_a_note_keeps_its_words():
    classic("""
        note Bob pays Ann 5, late           # => nothing; entry 1; says: Bob pays Ann 5, late
        note "seat #3"                      # => says: seat #3
        note ""                             # => never: nothing written
    """)


def test_a_changed_house_rule_is_an_entry():
    classic("""
        Ann has Mediterranean, Baltic at 2 houses
        option GO-BONUS 100                 # => entry 2
        option gobonus 100                  # => never: Did you mean go-bonus
        option go-bonus lots                # => never: whole number
        option go-bonus -1                  # => never: whole number
        option jail-rent maybe              # => never: on or off
        option houses 3                     # => forbidden: 1 house short
        undo
        Ann lands GO                        # => Ann +200
    """)


def test_has_is_believed_whatever_the_book_thought():
    classic("""
        Ann buys Boardwalk
        Bob has Boardwalk at 3 houses       # => nothing
        # now: Boardwalk is Bob's; houses 29; audit not ok
        Bob has Boardwalk at 2 hotels       # => never: 1 hotel
        Bob has Boardwalk at 5 houses       # => never: 4 houses
        Bob has Reading at 1 house          # => never: railroad
        bank has Boardwalk, Baltic          # => nothing
        Bob has 0                           # => Bob -1500
        Bob has $2,000                      # => Bob +2000
        Bob has -1                          # => never
        # now: Boardwalk is unowned; audit ok
    """)


def test_rules_refuse_only_what_a_call_newly_breaks():
    classic("""
        option houses 4
        Ann has Oriental, Vermont at 3 houses
        Ann passes GO
        Ann builds Oriental                 # => forbidden
        Ann buys Connecticut
        Ann sells Oriental
        Ann sells Vermont
        Ann builds Connecticut              # => forbidden: house
        Ann sells Vermont                   # => Ann +25
        Ann builds Connecticut
        # now: audit ok
    """)


def test_each_owner_of_a_split_group_can_sell_their_own_buildings():
    classic("""
        Ann has Park Place at 3 houses
        Bob has Boardwalk at 3 houses
        Ann sells dark blue to nothing      # => Ann +300
        Ann mortgages Park Place            # => Ann +175
        Bob sells Boardwalk                 # => Bob +100
    """)


def test_anyway_records_each_rule_that_it_sets_aside_once():
    table = classic("""
        Ann has Park Place mortgaged
        Ann has Boardwalk
        Ann passes GO anyway
        Ann builds Boardwalk anyway         # => Ann -200
    """)
    assert [len(entry.overrode) for entry in table.ledger.entries] == [0, 0, 0, 1]


def test_only_a_charge_can_be_unpaid():
    classic("""
        Ann has Boardwalk
        Bob lands Boardwalk unpaid          # => nothing; entry 2; says: owes Ann $50
        Bob lands Luxury Tax unpaid late
        Bob lands Chance unpaid             # => no entry
        Cy buys Baltic unpaid               # => never: unpaid
        # now: Bob 1500; Bob owes 150
    """)


def test_the_book_can_be_kept_after_the_end():
    classic("""
        end
        Ann passes GO                       # => forbidden: over
        Ann passes GO late                  # => Ann +200
        count Ann 1700
        count houses 32
        count Ann deeds nothing
        till has 100
        Bob has 5
        note Good game
        # now: audit ok
    """)


def test_the_pot_can_be_stated_only_where_there_is_one():
    classic("""
        pot has 50                          # => never: no pot
        option free-parking-pot on
        pot has 50                          # => pot +50
        option free-parking-pot off
        pot has 0                           # => pot -50
    """)


def test_on_paper_nothing_is_refused_or_left_open_for_lack_of_cash():
    classic("""
        option money paper
        Ann has 0
        Ann buys Boardwalk                  # => Ann -400
        Ann buys Park Place
        Ann builds Boardwalk                # => Ann -200
        Ann lands Income Tax                # => Ann -200
        Ann gives 50 to Bob                 # => Ann -50, Bob +50
        Ann gives jail card to Bob          # => never: jail card
        Ann pays Bob 10 unpaid              # => nothing
        Ann settles                         # => Ann -10, Bob +10
        # now: Ann -1210; audit ok
        option money cashless               # => never: Ann
        Ann has -5                          # => Ann +1205
    """)


def test_on_paper_the_table_says_who_is_bankrupt():
    classic("""
        option money paper
        Ann has Boardwalk
        Ann pays bank 1600
        Ann pays Bob 10 unpaid
        Ann bankrupt                        # => Ann +100
        # now: Boardwalk is Bob's
        Bob bankrupt                        # => Bob -1500
        # now: Boardwalk is unowned; Cy wins; audit ok
    """)


def test_deeds_only_keeps_no_money_and_still_quotes_rents():
    table = quadopoly("""
        option money deeds-only
        Ann buys Boardwalk A                # => nothing; entry 1
        Ann buys Park Place A
        Ann builds dark blue A to 1 hotel   # => nothing
        Ann builds Boardwalk A              # => forbidden
        Bob lands Boardwalk A               # => nothing; no entry; says: $2,000
        Bob lands Income Tax A at 10%       # => never: no cash
        Bob has 500                         # => never: no money
        count Bob 500                       # => never: no money
        Di joins                            # => nothing
        Bob has Baltic B
        Bob keeps jail card
        Bob lands Boardwalk A unpaid        # => nothing
        Bob bankrupt                        # => nothing
        # now: Baltic Avenue B is Ann's; Ann holds 1 jail card; audit ok
    """)
    assert {unit for _, unit in table.book.cash} == {"jail card"}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (Bandages("p1"), "no such call"),
        (Lifts("p1", ()), "Nothing"),
        (HasDeeds("p1", ()), "Nothing"),
        (Rename("j7", "Di"), "not in the game"),
        (PassesGo("j7"), "not in the game"),
        (Note("x" * 2001), "2,000"),
    ],
)
def test_a_call_that_no_line_could_say_is_refused_too(call, words):
    with pytest.raises(Refusal, match=words):
        classic().enter(call)
