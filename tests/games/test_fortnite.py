import re

import pytest

from companion.audit import audit
from companion.refusal import Refusal
from tests.playing import SCENARIOS, fortnite, play


def test_two_to_seven_players_with_15_hp_on_32_spaces():
    table = fortnite("# now: A 15; audit ok\nH joins  # => never: 2 to 7", players="A, B, C, D, E, F, G")
    assert len(table.book.squares) == 32
    with pytest.raises(Refusal, match="2 to 7"):
        fortnite(players="A, B, C, D, E, F, G, H")


@pytest.mark.parametrize(
    "line", ["Ann buys Retail Row", "Ann pays Bob 5", "Ann collects 5", "Ann bankrupt", "Ann settles"]
)
def test_money_belongs_to_another_game(line):
    fortnite(f"{line}  # => never: another game")


def test_no_sentence_speaks_of_money():
    table = play((SCENARIOS / "fortnite.txt").read_text(encoding="utf-8"))
    assert not [e.says for e in table.ledger.entries if re.search(r"[$£]|cash|money|rent|pay", e.says)]


def test_gains_are_capped_and_losses_floored_as_they_happen():
    fortnite("""
        Ann heals 5                         # => nothing; entry 1
        Ann loses 1 HP                      # => Ann -1
        Ann bandages                        # => Ann +1
        Ann loses 0                         # => never: 1 HP or more
        Ann loses 99                        # => Ann -15; says: loot stays
        # now: Ann out
        Ann heals 5                         # => never: out
        Bob shoots Cy for 15                # => says: Bob wins
    """)


def test_locations_hurt_visitors_to_the_pile_and_a_pair_heals():
    fortnite("""
        Bob lands Flush Factory             # => nothing; no entry
        Ann loses 9
        Ann claims Flush Factory            # => nothing
        Bob claims Flush Factory            # => never: Ann
        Bob claims Campfire 1               # => never
        Bob lands Flush Factory             # => Bob -3
        Ann lands Flush Factory             # => nothing
        Ann claims Wailing Woods            # => nothing
        Ann lands Flush Factory             # => Ann +2
        Ann lands Wailing Woods             # => Ann +2
        Ann jailed
        Bob lands Wailing Woods             # => Bob -3
        Bob lands Wailing Woods paying 1    # => never: only the player and the space
    """)


def test_the_other_spaces():
    fortnite("""
        Ann lands Campfire 4                # => nothing; no entry
        Ann loses 9
        Ann passes GO                       # => Ann +2; says: Draw a Storm card
        Ann lands GO                        # => Ann +2; says: Draw a Storm card
        Ann passes GO in pounds             # => never: HP
        Ann lands Campfire 3                # => Ann +1
        Ann lands Campfire                  # => never: Campfire 1
        Ann lands Spike Trap 4              # => Ann -1
        Ann lands Loot Chest 2              # => nothing
        Ann lands Free Parking              # => nothing
        Ann lands Jail                      # => nothing
        # now: Ann free
    """)


def test_the_action_die():
    fortnite("""
        Ann shoots Bob                      # => Bob -1
        Ann shoots Bob for 4                # => Bob -4
        Ann shoots Ann                      # => never: another player
        Bob bandages                        # => Bob +2
        Cy jailed
        Ann bombs                           # => Bob -1, Cy -1; says: Clear the walls
        Ann bombs except Bob                # => Cy -1
        Ann bombs except Bob, Cy            # => nothing; says: nobody is hit
        Ann bombs except bank               # => never: players
        Bob has 1
        Cy has 1
        Ann bombs                           # => says: Ann wins
    """)


def test_a_covered_space_costs_2_and_does_nothing_else():
    fortnite("""
        storm takes GO                      # => nothing
        storm takes GO                      # => never: already
        storm takes Spike Trap 1
        storm takes Go To Jail
        Ann lands Spike Trap 1              # => Ann -2
        Ann passes GO                       # => nothing; says: Draw a Storm card
        Ann lands GO                        # => Ann -2; says: Draw a Storm card
        Ann lands Go To Jail                # => Ann -2
        # now: Ann free
    """)


def test_a_covered_location_has_no_owner_and_costs_what_its_card_says():
    fortnite("""
        Ann has Lazy Links, Tilted Towers
        Ann loses 3
        storm takes Lazy Links
        # now: Lazy Links is unowned
        Ann lands Tilted Towers             # => nothing
        Bob claims Lazy Links               # => never: Storm
        Bob has Lazy Links                  # => never: Storm
        Bob lands Lazy Links                # => never: storm costs Lazy Links
        storm costs Lazy Links 6
        Bob lands Lazy Links                # => Bob -6
    """)


def test_storm_costs_may_be_known_from_the_start():
    fortnite("""
        deed "lazy links" storm 5
        storm takes Lazy Links              # => entry 1
        Ann lands Lazy Links                # => Ann -5
        deed "Lazy Links" price 5           # => never: Storm cost
        deed "GO" storm 5                   # => never: location
    """)


def test_jail():
    fortnite("""
        Ann lands Go To Jail                # => nothing; says: Draw a Storm card
        Ann freed by doubles                # => never: fine or six
        Ann freed by fine unpaid            # => never
        Ann freed by fine                   # => Ann -2
        Ann jailed
        Ann has 2
        Ann freed by fine                   # => forbidden: fatal
        Ann freed by six                    # => nothing
        Bob jailed
        storm takes Jail                    # => nothing; says: frees Bob
        Bob lands Go To Jail                # => Bob -2; says: Draw a Storm card
        # now: Bob free
    """)


def test_the_locations_of_a_player_who_is_out_are_covered_until_that_is_undone():
    fortnite("""
        Ann claims Retail Row
        Ann resigns                         # => Ann -15
        Bob claims Retail Row               # => never: Storm
        undo
        # now: Retail Row is Ann's; Ann 15
        Ann has 16                          # => never: 0 to 15
        Ann has 0
        # now: Ann out; Retail Row is unowned
    """)


def test_only_locations_are_traded():
    fortnite("""
        Ann claims Retail Row
        Bob claims Loot Lake
        trade Ann gives Retail Row to Bob; Bob gives 2 to Ann           # => never: only locations
        trade Ann gives Retail Row to Bob; Bob gives Loot Lake to Ann
        # now: Loot Lake is Ann's
    """)


def test_a_location_is_worth_nothing_and_there_is_no_pot():
    fortnite("""
        Ann claims Retail Row
        pot has 5                           # => never: no pot
        Bob loses 1
        end
        # now: Ann worth 15; Ann and Cy win
    """)


def test_a_count_of_hp_finds_the_shot_that_was_not_entered():
    table = fortnite("count Bob 14\n# now: Bob differs -1")
    assert any("shoots Bob" in line for suspect in audit(table.ledger).suspects for line in suspect.fix)


def test_a_void_leaves_hp_in_range():
    fortnite("""
        Ann loses 14
        Ann heals 14
        void 1                              # => never: 2
        Ann loses 5
        void 2                              # => never: 3
    """)


def test_a_mending_puts_nothing_under_the_storm():
    fortnite("""
        Ann jailed
        undo
        storm takes Jail
        redo                                # => never: 3
        Ann claims Retail Row
        undo
        storm takes Retail Row
        redo                                # => never: Storm
    """)
