import pytest

from companion.advice import rent_tables
from companion.calls.values import level_words
from companion.ledger.money import Notation
from companion.refusal import Refusal
from tests.playing import quadopoly


def browns(*levels):
    """Ann's brown groups on boards A, B, C and D."""
    return "\n".join(
        f"Ann has Mediterranean {board}, Baltic {board} at {level_words(level)}"
        for board, level in zip("ABCD", levels, strict=False)
    )


def railroads(board):
    return f"Reading {board}, Penn RR {board}, B&O {board}, Short Line {board}"


def test_the_set_up():
    board = quadopoly("# now: Ann 3000; houses 128; hotels 48").book.board
    kinds = [group[0].kind for groups in board.colours.values() for group in groups.values()]
    assert len(board.deeds) == 112
    assert [kinds.count(kind) for kind in ("street", "railroad", "utility")] == [32, 4, 4]


def test_there_are_eight_jail_cards():
    quadopoly("Ann keeps jail card\n" * 8 + "Bob keeps jail card  # => forbidden: 8 jail cards")


def test_a_group_lies_on_one_board():
    quadopoly("""
        Ann has Park Place A, Boardwalk B
        Bob lands Boardwalk B               # => Bob -50, Ann +50
        Ann builds Boardwalk B              # => forbidden: Park Place B
        Ann builds dark blue to 1 house     # => never: dark blue A, dark blue B
        Ann builds dark blue E to 1 house   # => never: A, B, C and D
    """)


def test_go_and_jail_are_the_same_on_every_board():
    quadopoly("""
        Ann passes GO B                     # => Ann +200
        Ann lands GO                        # => Ann +200
        Ann lands GO C                      # => Ann +200
        Ann lands Jail D                    # => no entry
        Ann lands Go To Jail C
        # now: Ann jailed
    """)


def test_a_jailed_owner_collects_no_rent_at_all():
    quadopoly("""
        Ann has Boardwalk A, Reading B, Water Works C
        Ann jailed
        Bob lands Boardwalk A               # => nothing; no entry
        Bob lands Reading B by card         # => nothing; no entry
        Bob lands Water Works C             # => nothing; no entry
        Bob pays Ann 10                     # => Bob -10, Ann +10
    """)


@pytest.mark.parametrize(
    "levels", [(10, 5, 0), (10, 10, 0), (11, 10, 10), (15, 10, 10, 0), (20, 15, 15, 15), (5,), (6, 5)]
)
def test_legal_heights(levels):
    quadopoly(f"{browns(*levels)}\n# now: audit ok")


@pytest.mark.parametrize("levels", [(6, 4), (11, 10, 9), (15, 15, 5, 5), (16, 15, 15, 14), (6,)])
def test_illegal_heights(levels):
    quadopoly(f"{browns(*levels)}\n# now: audit not ok")


@pytest.mark.parametrize("levels", [(5, 4), (10, 10, 9), (15, 15, 15, 14)])
def test_the_gate_is_at_the_first_house_after_a_hotel(levels):
    last = "ABCD"[len(levels) - 1]
    quadopoly(f"""
        {browns(*levels)}
        Ann builds Baltic A                 # => forbidden: {len(levels)} complete brown groups
        Ann builds Baltic {last}
        Ann builds Baltic A                 # => forbidden
        Ann builds Mediterranean {last}
        Ann builds Baltic A                 # => Ann -50
    """)


def test_only_the_owners_groups_of_that_colour_open_a_gate():
    quadopoly(f"""
        {browns(5)}
        Bob has Mediterranean B, Baltic B at 1 hotel
        Ann has Park Place A, Boardwalk A at 1 hotel
        Ann builds Baltic A                 # => forbidden: not only A
    """)


def test_either_supporter_may_go_but_not_both():
    quadopoly(f"""
        {browns(10, 5, 5)}
        Ann sells brown B, C to nothing     # => forbidden: cannot stand above 1 hotel
        Ann sells brown C to nothing        # => Ann +250
        Ann sells Baltic B                  # => forbidden
        Ann mortgages Baltic B              # => forbidden
        Ann gives Baltic B to Bob           # => forbidden
        Ann gives Baltic C to Bob
        Ann sells brown A, B to nothing     # => Ann +750
    """)


def test_one_colour_at_full_height_uses_every_hotel():
    streets = ", ".join(f"{s} {board}" for s in ("Oriental", "Vermont", "Connecticut") for board in "ABCD")
    quadopoly(f"""
        option starting-cash 12000
        Ann has {streets}
        Ann builds light blue A, B, C to 4 hotels       # => forbidden: 4 complete
        Ann builds light blue A, B, C, D to 4 hotels    # => Ann -12000
        # now: hotels 0; houses 128; Ann worth 13280
        Ann builds Vermont A                # => never: 4 hotels
        Ann repairs 25/100                  # => says: $4,800
    """)


def test_only_an_empty_street_doubles():
    quadopoly(f"""
        {browns(5, 0)}
        Bob lands Baltic A                  # => Bob -450, Ann +450
        Bob lands Baltic B                  # => Bob -8, Ann +8
    """)


def test_railroads_follow_complete_groups():
    quadopoly(f"""
        option starting-cash 20000
        Ann has {railroads("A")}
        Bob lands Reading A                 # => Bob -200, Ann +200
        Ann has {railroads("B")} mortgaged
        Ann has Reading C, B&O C, Short Line C
        Bob lands Reading A                 # => Bob -600, Ann +600
        Bob lands Reading C                 # => Bob -100, Ann +100
        Ann has Penn RR C
        Bob lands Reading C                 # => Bob -1200, Ann +1200
        Ann has {railroads("D")}
        Bob lands Reading A                 # => Bob -2000, Ann +2000
        Bob lands Reading A by card         # => Bob -4000, Ann +4000
    """)


def test_utilities_follow_complete_groups_but_the_card_is_as_printed():
    table = quadopoly()
    for board, rate in zip("ABCD", (10, 30, 60, 100), strict=True):
        table(f"""
            Ann has Water Works {board}
            Bob lands Water Works {board} roll 5            # => Bob -20, Ann +20
            Ann has Electric Company {board} mortgaged
            Bob lands Water Works A roll 5                  # => Bob -{5 * rate}, Ann +{5 * rate}
            Bob lands Water Works A roll 5 by card          # => Bob -50, Ann +50
        """)


def test_repairs_count_all_four_boards():
    quadopoly(f"""
        {browns(7, 5, 1, 2)}
        Ann repairs 25/100                  # => Ann -650
    """)


# Looking up with no game


@pytest.mark.parametrize(
    ("name", "title"),
    [("boardwalk", "Boardwalk"), ("Penn RR C", "Pennsylvania Railroad"), ("mayfair", "Mayfair")],
)
def test_a_deed_is_found_without_a_game(name, title):
    assert rent_tables.find_deed(name)[0].title == title


@pytest.mark.parametrize(
    ("name", "hotels", "houses", "words"),
    [
        ("Pennsylvania", 0, 0, "Pennsylvania Railroad or Pennsylvania Avenue"),
        ("Bordwok", 0, 0, "Did you mean Boardwalk"),
        ("Chance", 0, 0, "no rent"),
        ("Reading", 0, 1, "railroad"),
        ("Boardwalk", 4, 1, "no house after"),
        ("Boardwalk", 5, 0, "0 to 4 hotels"),
        ("Boardwalk", 0, 5, "0 to 4 houses"),
        ("Boardwalk", -1, 0, "0 to 4 hotels"),
    ],
)
def test_a_look_up_that_has_no_answer_says_why(name, hotels, houses, words):
    with pytest.raises(Refusal, match=words):
        rent_tables.rent_at(rent_tables.find_deed(name)[0], hotels, houses, Notation())


def test_the_railroad_and_utility_tables():
    railroad, utility = (
        rent_tables.rents_by_holding(*rent_tables.find_deed(name)) for name in ("Reading", "Water")
    )
    assert [rent for _, rent in railroad] == ["$25", "$50", "$100", "$200", "$600", "$1,200", "$2,000"]
    assert [rent for _, rent in utility] == [f"{rate} × the roll" for rate in (4, 10, 30, 60, 100)]
