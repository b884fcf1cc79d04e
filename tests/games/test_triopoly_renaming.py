"""A misspelt deed is renamed or removed in the middle of a game."""

import pytest

from companion.audit.checks import checking
from companion.work import at_once
from tests.chance import Chance, seeds
from tests.playing import check_round_trips, triopoly
from tests.storage.games import enter, table_with


def test_a_deed_keeps_its_owner_its_building_and_its_debts():
    table = triopoly("""
        Ann buys Test Street
        Ann builds gas station on Test Street
        Cy has 5
        Cy lands Test Street                    # => nothing
        rename deed Test Street to Best Street  # => nothing; says: Test Street is now called Best Street
        Bob lands Best Street                   # => Bob -60, Ann +60
        Bob lands Test Street                   # => refused: No square
        rename deed Best to best street
        # now: best street is Ann's; audit ok
    """)
    assert [debt.square for debt in table.book.debts.values()] == ["best street"]
    table("undo\nundo\nundo\n# now: Test Street is Ann's; audit ok")


def test_what_cannot_be_renamed_or_removed():
    triopoly(f"""
        rename deed Test Street to sample avenue    # => never: Sample Avenue is in the game already
        rename deed Test Street to Lottery          # => never: Lottery is in the game already
        rename deed Test Street to Test Street      # => never: is called that already
        rename deed Test Street to ""               # => never: 1 to 40 characters
        rename deed Test Street to {"x" * 41}       # => never: 1 to 40 characters
        rename deed Lottery to Raffle               # => refused: has no deed
        Ann buys Test Street
        remove deed Test Street                     # => never: belongs to Ann
    """)


def test_a_removed_deed_makes_room_in_its_city():
    triopoly("""
        start
        deed Third city Exampleton, tier 1, price 5, lease 1    # => refused: makes 3
        remove deed Test Street
        deed Third city Exampleton, tier 1, price 5, lease 1
        # now: audit ok
    """)


def test_a_lease_from_before_is_mended_by_the_new_name():
    triopoly("""
        Ann buys Test Street
        Bob lands Test Street
        Bob lands Test Street
        rename deed Test Street to Best Street
        rename deed Best Street to Rest Street
        correct 2 Cy lands Rest Street          # => Bob +20, Cy -20
        void 3                                  # => Bob +20, Ann -20
        # now: audit ok
    """)


def test_the_kept_set_follows(tmp_path):
    table = table_with(tmp_path, triopoly().ledger)
    for line, kept in [
        ("deed Tset city Town, city_size 2, tier 1, price 5, lease 1", ["Tset"]),
        ("rename deed Tset to tset", ["tset"]),
        ("rename deed tset to Set", ["Set"]),
        ("remove deed Set", []),
        ("undo", ["Set"]),
        ("undo", ["tset"]),
    ]:
        enter(table, line)
        assert [deed.title for deed in table.store.kept_set("triopoly")] == kept


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("money", ["cashless", "paper"])
def test_random_games_outlive_it(money, seed):
    chance = Chance("triopoly", money, seed)
    chance.lines |= {"rename deed {deed} to {name}": 8, "remove deed {deed}": 0.5}
    table = chance.play(250)
    assert any(entry.call.tag == "renames_deed" for entry in table.ledger.entries)
    check_round_trips(table.ledger)
    assert at_once(checking(table.game, table.ledger))[-1].faults == ()
