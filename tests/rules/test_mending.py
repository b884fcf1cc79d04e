import pytest

from companion.audit import audit
from companion.calls.common import Correct, Pays
from companion.ledger.book import Book
from companion.ledger.money import Money
from tests.playing import check_round_trips, classic, double_board, fortnite, triopoly

COUNTS = "count houses 32\n" * 30
SALARIES = "Ann passes GO\n" * 30
MORTGAGES = "Ann mortgages Reading\nAnn lifts Reading\n" * 4


def test_undo_and_redo_go_to_any_depth_and_each_is_an_entry():
    classic("""
        undo                                # => never: nothing to undo
        redo                                # => never: nothing to redo
        Ann buys Boardwalk
        Bob lands Boardwalk
        Cy lands Chance
        undo                                # => Bob +50, Ann -50; entry 3
        undo                                # => Ann +400; entry 4
        undo                                # => never
        redo                                # => Ann -400; entry 5
        redo                                # => Bob -50, Ann +50; entry 6
        redo                                # => never
        undo                                # => Bob +50, Ann -50
    """)


def test_undo_passes_over_a_void_and_redo_never_restores_one():
    classic("""
        Ann collects 1
        Ann collects 2
        Ann collects 4
        void 3                              # => Ann -4
        redo                                # => never
        undo                                # => Ann -2
        Ann collects 8
        redo                                # => Ann +2
        restore 3                           # => Ann +4
    """)


def test_void_and_restore_need_an_entry_in_the_right_state():
    classic("""
        Ann passes GO
        restore 1                           # => never: stands already
        void 0                              # => never: no entry 0
        void 2                              # => never: newest is 1
        void 1
        void 1                              # => never: void already
        void 2                              # => never: only mends entry 1
    """)


def test_later_payments_stand():
    classic("""
        Ann buys Boardwalk
        Bob lands Boardwalk
        void 1                              # => Ann +400
        # now: Ann 1550; Bob 1450; Boardwalk is unowned; audit ok
    """)


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Ann buys Reading", "Ann mortgages Reading"),
        ("Ann buys Reading", "Ann gives Reading to Bob"),
        ("Ann builds Baltic", "Ann sells Baltic"),
        ("Ann jailed", "Ann freed by fine"),
        ("Ann pays Bob 5 unpaid", "Ann settles"),
        ("Ann keeps jail card", "Ann gives jail card to Bob"),
        ("Ann pays Bob 5", "Ann resigns"),
        ("Di joins", "Di passes GO"),
        ("rename Bob to Di", "rename Cy to Bob"),
        ("Ann builds Mediterranean", "plan Ann builds Baltic; Ann builds Baltic"),
    ],
)
def test_a_void_is_refused_naming_the_entry_in_the_way(first, later):
    classic(f"""
        Ann has Mediterranean, Baltic
        {first}
        {later}
        {COUNTS}
        void 2                              # => never: entry 3
        void 3
        void 2
    """)


def test_the_entry_in_the_way_is_named_among_many():
    classic(f"""
        Ann keeps jail card
        Ann gives jail card to Bob
        {SALARIES}
        void 1                              # => never: 2 (Ann gives
        Ann buys Reading                    # => entry 33
        {MORTGAGES}
        void 33                             # => never: 34
    """)


def test_a_void_may_not_take_pieces_that_are_gone():
    classic("""
        option houses 1
        Ann has Mediterranean, Baltic
        Bob has Park Place, Boardwalk
        Ann builds Baltic
        Ann sells Baltic
        Bob builds Boardwalk
        void 4                              # => never: 5
        Bob sells Boardwalk
        void 4
        undo                                # => Bob -100, Ann +25; says: all since is undone too, in entry 4
        # now: Boardwalk at level 1; Baltic Avenue at level 0
        redo                                # => Bob +100, Ann -25
    """)


def test_money_that_is_spent_comes_back_as_a_debt():
    classic("""
        Ann pays Bob 100
        Bob pays bank 1550
        void 1                              # => nothing; says: Bob now owes Ann $100
        # now: Bob 50; Bob owes 100; audit ok
        restore 1                           # => nothing
        # now: Bob owes 0
        void 1
        Bob passes GO
        Bob settles                         # => Bob -100, Ann +100
        restore 1                           # => Ann -100, Bob +100
    """)


def test_a_debt_that_a_void_hands_back_can_make_the_next_payer_short():
    classic("""
        Bob has 0
        trade Ann gives 100 to Bob; Bob gives 100 to Cy
        Cy has 0
        void 2                              # => nothing
        # now: Cy owes 100; Bob owes 100; audit ok
    """)


def test_the_bank_makes_good_a_pot_that_has_been_taken():
    classic("""
        option free-parking-pot on
        Ann lands Income Tax
        Bob lands Free Parking
        Cy pays pot 50
        void 1                              # => Ann +200, pot -50
        restore 1                           # => Ann -200, pot +50
        # now: audit ok
    """)


def test_the_bank_takes_back_what_it_made_good_only_when_the_cause_goes():
    classic("""
        option free-parking-pot on
        Ann lands Income Tax
        Bob lands Free Parking
        void 1                              # => Ann +200; says: The bank makes good $200 of the pot
        Cy lands Income Tax
        correct 4 Bob lands Income Tax      # => Bob -200, Cy +200
        Cy lands Luxury Tax
        Cy passes GO
        void 6                              # => Cy +100, pot -100
        void 2                              # => Bob -200; says: The bank takes back $200
    """)


def test_what_the_bank_made_good_is_owed_to_the_bank():
    classic("""
        option free-parking-pot on
        Ann pays pot 100
        Bob lands Free Parking
        Bob pays bank 1550
        void 1
        void 2                              # => nothing; says: Bob now owes the bank $100
        Bob passes GO
        Bob settles                         # => Bob -100
    """)


def test_voiding_an_open_charge_closes_it():
    classic("""
        Ann pays Bob 2000
        void 1                              # => nothing
        # now: Ann owes 0
    """)


def test_what_was_overridden_can_be_undone_and_redone():
    classic("""
        Ann has Boardwalk at 2 houses
        Ann builds Boardwalk anyway
        undo
        undo
        redo
        redo
        # now: Boardwalk at level 3
        Ann sells Boardwalk                 # => entry 7
        void 7
        # now: Boardwalk at level 3
    """)


def test_a_correction_is_at_the_prices_of_its_own_time():
    classic("""
        Ann buys Boardwalk
        Bob lands Boardwalk
        Ann buys Park Place
        correct 2 Cy lands Boardwalk        # => Bob +50, Cy -50; entry 4
        restore 2                           # => never: 4
        undo                                # => Bob -50, Cy +50
        redo                                # => Bob +50, Cy -50
        void 4
        void 2                              # => Bob +50, Ann -50
        restore 4                           # => never: entry 2 is void
        # now: audit ok
    """)


def test_a_correction_builds_on_the_mendings_of_earlier_entries():
    classic("""
        Ann buys Boardwalk
        Cy lands Boardwalk
        correct 1 Bob buys Boardwalk        # => Ann +400, Bob -400
        correct 2 Cy lands Boardwalk        # => Ann -50, Bob +50
        undo
        void 3
        void 1
        correct 2 Cy buys Boardwalk         # => Ann -50, Cy -350
        # now: audit ok
    """)


def test_a_correction_obeys_the_rules_then_and_now():
    classic("""
        Ann buys Boardwalk
        Bob buys Baltic
        correct 1 Ann buys Baltic           # => never: 2
        correct 2 Bob buys Boardwalk        # => never: Ann
        correct 2 undo                      # => never: really happened
        correct 2 Ann builds Boardwalk      # => forbidden: Park Place
        Di joins
        correct 2 Di buys Baltic            # => never
        correct 2 rename Di to Eve          # => never
        correct 2 Cy buys Baltic for 10     # => Bob +60, Cy -10
        # now: Baltic Avenue is Cy's
    """)


def test_the_flags_of_a_corrected_call_hold():
    table = classic("Ann pays Bob 5 unpaid")
    table.enter(Correct(1, Pays(table.id("Ann"), (table.id("Cy"),), Money(7), unpaid=True)))
    check_round_trips(table("# now: Ann 1500; Ann owes 7").ledger)


def test_no_mending_leaves_cash_below_zero_in_a_cashless_game():
    classic("""
        Ann passes GO
        option money paper
        Ann pays Bob 2000
        void 2                              # => never: 3
    """)


def test_no_mending_leaves_too_few_players_or_too_many():
    classic("Ann resigns\nundo\nBob resigns\nredo  # => never: 0 players", players="Ann, Bob")
    fortnite("A resigns\nH joins\nvoid 1  # => never: 8 players", players="A, B, C, D, E, F, G")


def test_undo_goes_on_past_a_marker_that_a_redo_cleared_away():
    table = double_board("""
        Cy buys Regent Street
        undo
        Ann marks Regent Street
        redo
        undo
        undo                                # => Cy +£300
    """)
    assert table.book == Book.at(table.ledger.opening)


def test_take_back_reaches_a_void_and_a_waived_landing():
    table = classic("""
        take back                           # => never: nothing to undo
        Ann buys Boardwalk
        Bob passes GO
        void 1
        take back                           # => Ann -400; says: Undone: Entry 1 is void
        Bob lands Boardwalk paying 0
        take back                           # => nothing; says: waived
        put back                            # => nothing
        put back                            # => never: nothing to redo
        take back
        take back                           # => Bob -200
    """)
    assert "forgone" not in audit(table.ledger).as_json()["remarks"]


def test_a_landing_that_took_no_number_can_be_voided_later():
    table = classic("""
        Ann buys Boardwalk
        Bob lands Boardwalk paying 0
        Bob passes GO
        void landing 2                      # => never: no landing 2
        void landing 1                      # => nothing
        void landing 1                      # => never: void already
    """)
    assert "forgone" not in audit(table.ledger).as_json()["remarks"]
    assert "forgone" in audit(table("restore landing 1").ledger).as_json()["remarks"]


def test_a_hand_back_stays_open_through_a_mending_that_has_nothing_to_do_with_it():
    classic("""
        Cy passes GO
        Ann pays Bob 100
        Bob pays bank 1550
        void 2
        Bob passes GO
        void 1                              # => Cy -200
        Bob settles                         # => Bob -100, Ann +100
        undo                                # => Bob +100, Ann -100
        # now: Bob owes 100
    """)


def test_a_settled_hand_back_goes_with_its_cause():
    table = classic("""
        Ann pays Bob 100
        Bob pays bank 1550
        void 1
        Bob passes GO
        Bob settles
        void 2
        void 4
        void 5                              # => nothing
    """)
    assert table.book == Book.at(table.ledger.opening)


def test_no_mending_shares_out_more_than_a_whole_rent():
    double_board("""
        Ann buys Mayfair
        Ann shares 60% of Mayfair with Bob
        void 2
        Ann shares 60% of Mayfair with Cy
        restore 2                           # => never: more than all
    """)


def test_no_mending_gives_a_city_two_sizes_or_two_deeds_one_name():
    triopoly()("""
        deed "Elm" city Oak, city_size 2, tier 1, price 9, lease 1
        void 1
        deed "Ash" city Oak, city_size 3, tier 1, price 9, lease 1
        restore 1                           # => never: how many
        void 3
        deed "ELM" city Oak, city_size 2, tier 1, price 9, lease 1
        restore 1                           # => never: two deeds
    """)
