"""The history, the audit and the story of a deed that has been renamed or removed."""

import pytest

from companion.audit import audit
from companion.story.telling import telling
from companion.work import at_once
from tests.chance import Chance, seeds
from tests.playing import check_round_trips, triopoly

RENAMED = "Ann buys Test Street\nBob lands Test Street\nrename deed Test Street to Best Street\n"


def test_its_history_goes_back_and_an_old_lease_is_mended_by_taps(at):
    hand = at(triopoly(RENAMED)).tap("History", "One deed…", "square:Best Street", "Mend entry 2")
    assert "Cy pays Ann $20" in hand.tap("player:Cy", "Correct it").room.said[-1]
    check_round_trips(hand.room.table.ledger)


def test_an_entry_that_names_a_removed_deed_can_be_voided(at):
    hand = at(triopoly("Ann buys Test Street\nBob lands Test Street\nbank has Test Street\nremove deed Test"))
    assert "Entry 2 is void" in hand.tap("History", "Mend entry 2", "Void it").room.said[-1]


def test_the_story_keeps_what_it_cost_and_earned():
    table = triopoly(RENAMED + "Cy lands Best Street\nCy lands Best Street\nvoid 2")
    [(_, [deed])] = at_once(telling(table.game, table.ledger)).groups
    assert (deed.name, deed.cost, deed.earned) == ("Best Street", 200, 40)


def test_a_count_from_before_is_mended_by_the_new_name():
    table = triopoly("count Ann deeds Test Street\nrename deed Test Street to Best Street")
    assert "Best Street extra" in audit(table.ledger).as_text()
    table("Ann buys Best Street late\n# now: audit ok")


@pytest.mark.parametrize("seed", seeds(2))
def test_random_games_are_audited(seed):
    chance = Chance("triopoly", "cashless", seed)
    chance.lines |= {"rename deed {deed} to {name}": 8, "remove deed {deed}": 0.5}
    table = chance.play(250)
    assert audit(table.ledger).as_text() and at_once(telling(table.game, table.ledger)).standings
