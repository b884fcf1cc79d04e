"""Mendings that reach the later charges, and corrections of corrections."""

from companion.audit import audit
from companion.ledger.ledger import Ledger
from companion.story.standings import standings
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly


def left(table):
    return [
        (each["entry"], each["says"]) for each in audit(table.ledger).as_json()["remarks"].get("left", [])
    ]


def test_without_the_word_later_rents_stand_and_the_audit_lists_them():
    table = classic("""
        Ann buys Boardwalk
        Cy lands Boardwalk
        Cy lands Boardwalk paying 20
        correct 1 Bob buys Boardwalk        # => Ann +400, Bob -400
        Cy lands Boardwalk
        # now: audit ok
    """)
    says = "Cy pays Ann $50 for Boardwalk. As since mended: Cy pays Bob $50 for Boardwalk"
    assert left(table) == [(2, says), (3, says.replace("$50", "$20"))]
    table("""
        correct 2 Cy lands Boardwalk        # => Ann -50, Bob +50
        correct 3 Cy lands Boardwalk paying 20  # => Ann -20, Bob +20
    """)
    assert left(table) == []


def test_the_wrong_player_in_jail_is_put_right_both_ways():
    table = quadopoly("""
        Ann buys Boardwalk A
        Bob buys Park Place A
        Ann jailed
        Cy lands Boardwalk A                # => no entry
        Cy lands Park Place A               # => Cy -35, Bob +35
        correct 3 Bob jailed onward         # => Cy -15, Ann +50, Bob -35; says: 2 later charges put right
    """)
    forgone = audit(table.ledger).as_json()["remarks"]["forgone"]
    assert [each["says"] for each in forgone] == [
        "Cy pays nothing for Park Place A: Bob is in jail ($35 forgone)"
    ]
    table("undo  # => Cy +15, Ann -50, Bob +35")


def test_a_landing_that_moved_nothing_is_charged_too():
    classic("""
        Ann buys Boardwalk
        Ann lands Boardwalk                 # => no entry
        Bob buys Baltic
        Bob mortgages Baltic
        Cy lands Baltic                     # => no entry
        correct 1 Bob buys Boardwalk onward # => Ann +350, Bob -350
        void 3 onward                       # => Bob -26, Cy -4
    """)


def test_undo_reaches_the_opening_past_a_landing_that_a_mending_charged():
    quadopoly("""
        Ann buys Boardwalk A
        Ann jailed
        Bob lands Boardwalk A
        void 2 onward                       # => Bob -50, Ann +50
        undo                                # => Ann +350, Bob +50
    """)


def test_repairs_and_utilities_are_worked_out_again():
    classic("""
        Ann has Mediterranean, Baltic, Water Works
        Ann buys Electric Company
        Ann builds Baltic
        Bob lands Water Works roll 7        # => Bob -70, Ann +70
        Ann repairs 25/100                  # => Ann -25
        void 2 onward                       # => Ann +108, Bob +42
        void 3 onward                       # => Ann +75
    """)
    double_board("""
        Ann buys Water Works London
        Bob buys Mayfair
        Bob lands Water Works London        # => Bob -£5, Ann +£5
        void 2 onward                       # => Bob +£405, Ann -£5
    """)


def test_a_lease_and_a_location_are_worked_out_again():
    lot = triopoly().book.board.deeds[0]
    triopoly(f"""
        Ann buys {lot.name} for 1
        Cy lands {lot.name}
        correct 1 Bob buys {lot.name} for 1 onward  # => Ann -{lot.rents[0] - 1}, Bob +{lot.rents[0] - 1}
    """)
    place = fortnite().book.board.deeds[0]
    fortnite(f"""
        Ann claims {place.name}
        Bob lands {place.name}
        correct 1 Bob claims {place.name} onward    # => Bob +{-place.amount}
    """)


def test_a_rent_that_is_still_owed_is_owed_or_paid_at_its_right_amount():
    opening = "Ann has Park Place, Boardwalk\nAnn builds dark blue to 3 houses\n"
    classic(f"""{opening}
        Bob has 500
        Bob lands Boardwalk
        void 2 onward                       # => Ann +1300, Bob -100
        # now: Bob owes 0
        restore 2                           # => Ann -1300, Bob +100
        # now: Bob owes 1400
    """)
    classic(f"""{opening}
        Bob has 50
        Bob lands Boardwalk
        void 2 onward                       # => Ann +1200
        # now: Bob owes 100
        void 4                              # => nothing
        # now: Bob owes 0
    """)


def test_a_rent_that_was_settled_is_put_right_by_the_difference():
    classic("""
        Ann has Park Place, Boardwalk
        Ann builds dark blue to 3 houses
        Bob lands Boardwalk unpaid
        Bob settles
        void 2 onward                       # => Ann -100, Bob +1300
        correct 3 Cy lands Boardwalk        # => Bob +100, Cy -100
    """)


def test_rent_that_the_wrong_landlord_has_spent_is_owed_to_the_right_one():
    classic("""
        Ann has Boardwalk
        Cy lands Boardwalk
        Ann has 0
        correct 1 Bob has Boardwalk onward  # => nothing; says: Ann now owes Bob $50
        # now: Cy 1450; Cy owes 0
    """)


def test_a_revised_rent_is_taken_back_as_revised():
    classic("""
        Ann buys Boardwalk
        Cy lands Boardwalk
        correct 1 Bob buys Boardwalk onward
        void 2                              # => Cy +50, Bob -50
        restore 2                           # => Cy -50, Bob +50
        Ann passes GO
        void 3                              # => Ann -350, Bob +350
    """)


def test_onward_also_puts_right_what_an_earlier_mending_left():
    for mending, moves in (
        ("void 1", "Ann +10, Bob +50"),
        ("correct 2 Bob buys Boardwalk", "Ann -50, Bob +50"),
    ):
        table = classic(f"""
            Ann buys Baltic
            Ann buys Boardwalk
            Cy lands Boardwalk
            correct 2 Bob buys Boardwalk
            {mending} onward                # => {moves}
        """)
        assert left(table) == []


def test_a_landing_that_took_no_number_is_corrected():
    table = quadopoly("""
        Ann buys Water Works A
        Ann jailed
        Bob lands Water Works A
        correct 2 Cy jailed onward          # => nothing; says: 1 later charge stays
    """)
    assert "depends on the roll" in left(table)[0][1]
    table("correct landing 1 Bob lands Water Works A roll 7  # => Bob -28, Ann +28; says: Landing 1 is")
    assert left(table) == []
    table("""
        correct 4 Bob lands Water Works A roll 8    # => Bob -4, Ann +4; says: Landing 1 is
        undo                                # => Bob +4, Ann -4
        void landing 1                      # => Bob +28, Ann -28
        # now: audit ok
    """)


def test_health_that_was_gained_is_worked_out_again():
    slip = "Ann loses 3\nAnn heals 3\nAnn loses 5\n"
    fortnite(f"{slip}void 1 onward  # => nothing; says: Ann loses 3 HP")
    table = fortnite(f"{slip}void 1  # => Ann +3")
    assert [number for number, _ in left(table)] == [2]
    table("correct 3 Ann bandages  # => never")


def test_a_charge_of_somebody_who_has_left_stays_and_is_listed():
    table = classic("""
        Ann buys Boardwalk
        Cy lands Boardwalk
        Cy resigns
        void 1 onward                       # => Ann +400
    """)
    assert [number for number, _ in left(table)] == [2]


def test_the_rent_of_somebody_who_has_left_can_go_to_the_right_landlord():
    classic("""
        Ann buys Boardwalk
        Bob lands Boardwalk
        Bob resigns
        correct 1 Cy buys Boardwalk
        correct 2 Bob lands Boardwalk paying 5  # => never: out of the game
        correct 2 Bob lands Boardwalk       # => Ann -50, Cy +50
    """)


def test_a_corrected_deal_keeps_its_number():
    double_board("""
        Ann lends Bob $100 for $120
        Bob repays Ann $50
        correct 1 Ann lends Bob $110 for $120   # => Ann -$10, Bob +$10
        Ann promises Bob tea
        correct 4 Ann promises Cy tea
        deal 4 ends                         # => says: promises Cy
        undo
        deal 5 ends                         # => says: promises Cy
    """)


def test_a_corrected_leaver_left_in_the_entrys_own_time():
    table = classic("note x\nCy resigns\ncorrect 1 Bob resigns", players="Ann, Bob, Cy, Di")
    assert [(each.name, each.remark) for each in standings(table.game, table.book)][2:] == [
        ("Cy", "out at entry 2"),
        ("Bob", "out at entry 1"),
    ]


def test_only_a_mending_takes_the_word():
    classic("""
        Ann passes GO onward                # => refused: Only void, restore and correct
        rename Cy to Sir Onward
        Ann buys Baltic
        correct 2 Ann buys Baltic for 0 anyway onward   # => Ann +60
        correct 2 Ann buys Baltic for 5 onward late     # => Ann -5
        Sir Onward passes GO
    """)


def test_an_entry_is_corrected_any_number_of_times_and_voided_whole():
    classic("""
        Ann pays Bob 10
        correct 1 Ann pays Bob 20           # => Ann -10, Bob +10
        correct 1 Ann pays Cy 20            # => Bob -20, Cy +20
        correct 3 Ann pays Cy 30            # => Ann -10, Cy +10; says: Entry 1 is corrected
        void 2                              # => never: entry 4 has taken its place
        void 4                              # => Ann +10, Cy -10
        void 1                              # => Ann +20, Cy -20
        correct 1 Ann pays Bob 1            # => never: void already
        Bob passes GO
        restore 1                           # => Ann -20, Cy +20
        undo
        undo                                # => Cy -20, Bob +20
        undo                                # => Ann +10, Bob -10
        undo                                # => Ann +10, Bob -10
    """)


def test_a_later_mortgage_is_in_the_way_of_another_buyer_but_not_of_another_price():
    classic("""
        Ann buys Baltic for 45
        Ann mortgages Baltic
        correct 1 Ann buys Baltic for 54    # => Ann -9
        correct 1 Bob buys Baltic for 54    # => never: 2
        void 1                              # => never: 2
        void 3                              # => Ann +9
    """)


def test_a_landing_that_is_charged_at_last_is_a_debt_where_it_would_have_been_one():
    for money, landing in (("deeds-only", "unpaid"), ("cashless", "")):
        quadopoly(f"""
            option money {money}
            Ann has Boardwalk A, Park Place A at 1 hotel
            Ann jailed
            {"Bob has 5" if money == "cashless" else "note no cash"}
            Bob lands Boardwalk A {landing}
            void 2 onward                   # => nothing
            # now: Bob owes 2000
            undo
            undo
            # now: Bob owes 0
        """)


def test_a_lease_is_put_right_though_its_deed_has_since_moved_to_another_city():
    triopoly()("""
        deed "Elm" city Oak, city_size 2, tier 1, price 9, lease 4
        Ann buys Elm
        Cy lands Elm
        deed "Elm" city Ash
        correct 2 Bob buys Elm onward       # => Ann +5, Bob -5
    """)


def test_a_correction_outlives_the_loss_of_its_landing():
    table = classic("Ann buys Boardwalk\nAnn lands Boardwalk\ncorrect landing 1 Bob lands Boardwalk")
    table.ledger = Ledger(table.ledger.opening, table.ledger.entries)
    table("void 2  # => Bob +50, Ann -50")
