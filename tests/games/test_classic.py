import pytest

from companion.ledger.entry import Holding
from tests.playing import classic

BLUES = "Oriental, Vermont, Connecticut"

# The bank


def test_the_start_and_the_salary():
    classic("""
        # now: Ann 1500; houses 32; hotels 12
        Ann passes GO                       # => Ann +200
        Ann lands GO                        # => Ann +200
        Ann passes GO in pounds             # => never: dollars
        Ann collects 1,000,000,000          # => Ann +1000000000
    """)


def test_taxes():
    classic("""
        Ann lands Income Tax                # => Ann -200
        Ann lands Luxury Tax                # => Ann -100
        Ann lands Luxury Tax paying 75      # => Ann -75
        Ann lands Luxury Tax paying 0       # => nothing; no entry
        Ann lands Luxury Tax at 10%         # => never: cannot be paid at 10%
    """)


def test_a_tenth_counts_mortgaged_deeds_in_full_and_buildings_at_cost_and_rounds_up():
    classic("""
        Ann has 1001
        Ann has Park Place, Boardwalk at 1 hotel
        Ann has Reading mortgaged
        Ann lands Income Tax at 10%         # => Ann -396
    """)


def test_squares_that_do_nothing_take_no_number():
    classic("""
        Ann lands Chance                    # => nothing; no entry
        Ann lands Jail                      # => nothing; no entry
        Ann lands Free Parking              # => nothing; no entry
        Ann lands Chance paying 50          # => never: Nothing is paid
        Ann passes GO                       # => entry 1
        # now: Ann free
    """)


# Deeds and rent


def test_buying():
    classic("""
        Ann buys Boardwalk                  # => Ann -400
        Ann buys Boardwalk                  # => never: Ann
        Bob buys Baltic for 1               # => Bob -1
        Bob buys Reading for 0              # => forbidden: $1
        Bob buys Reading for 1500           # => never: $1 short
        Bob buys Reading for £20            # => never: dollars
        Bob buys Reading for 1499           # => Bob -1499
        Bob buys Chance                     # => never: no deed
    """)


def test_nothing_is_due_on_an_own_an_unowned_or_a_mortgaged_deed():
    classic("""
        Ann lands Boardwalk                 # => nothing; no entry; says: $400
        Ann lands Boardwalk paying 50       # => never: nobody to pay
        Ann has Boardwalk
        Ann lands Boardwalk                 # => nothing; no entry
        Ann has Boardwalk, Water Works mortgaged
        Bob lands Boardwalk                 # => nothing; no entry; says: mortgaged
        Bob lands Water Works               # => nothing; no entry
    """)


def test_a_jailed_owner_collects_unless_the_house_says_otherwise():
    classic("""
        Ann has Boardwalk
        Ann jailed
        Bob lands Boardwalk                 # => Bob -50, Ann +50
        option jail-rent off
        Bob lands Boardwalk                 # => nothing; no entry; says: Ann is in jail
    """)


def test_another_amount_or_none_may_be_agreed():
    table = classic("""
        Ann has Boardwalk, Water Works
        Bob lands Boardwalk paying 70       # => Bob -70, Ann +70
        Bob lands Water Works paying 30     # => Bob -30, Ann +30
        Bob lands Boardwalk paying 0        # => nothing; no entry; says: waived
    """)
    assert [rent.amount for aside in table.ledger.asides for rent in aside.forgone] == [50]


def test_an_empty_street_of_a_whole_group_doubles_beside_houses_and_mortgages():
    classic("""
        Ann has Park Place, Boardwalk
        Ann builds Park Place
        Bob lands Boardwalk                 # => Bob -100, Ann +100
        Bob lands Park Place                # => Bob -175, Ann +175
        Ann sells Park Place
        Ann mortgages Park Place
        Bob lands Boardwalk                 # => Bob -100, Ann +100
        option double-when-mortgaged off
        Bob lands Boardwalk                 # => Bob -50, Ann +50
    """)


def test_railroads_count_mortgaged_ones_and_double_by_card():
    classic("""
        Ann has Reading
        Bob lands Reading                   # => Bob -25, Ann +25
        Ann has Short Line mortgaged
        Bob lands Reading                   # => Bob -50, Ann +50
        Ann has B&O
        Bob lands Reading                   # => Bob -100, Ann +100
        Ann has Penn RR
        Bob lands Reading                   # => Bob -200, Ann +200
        Bob lands Reading by card           # => Bob -400, Ann +400
    """)


def test_utilities():
    classic("""
        Ann has Water Works
        Bob lands Water Works               # => never: roll
        Bob lands Water Works roll 1        # => forbidden: 2 to 12
        Bob lands Water Works roll 13       # => forbidden: 2 to 12
        Bob lands Water Works roll 2        # => Bob -8, Ann +8
        Bob lands Water Works roll 3 by card    # => Bob -30, Ann +30
        Bob lands Water Works by card roll 3    # => Bob -30, Ann +30
        Ann has Electric Company mortgaged
        Bob lands Water Works roll 12       # => Bob -120, Ann +120
        Bob lands Water Works roll 12 by card   # => Bob -120, Ann +120
    """)


# Buildings


def test_a_hotel_costs_a_house_and_hands_four_back():
    classic("""
        Ann has Mediterranean, Baltic at 4 houses
        # now: houses 24; hotels 12
        Ann builds Baltic                   # => Ann -50; says: a hotel
        # now: houses 28; hotels 11; Baltic Avenue at level 5
        Ann builds Baltic                   # => never: at most 1 hotel
        Ann builds brown to 1 hotel 1 house # => never: at most 1 hotel
        Ann sells Baltic                    # => Ann +25; says: a hotel
        # now: houses 24; hotels 12
    """)


def test_building_needs_the_whole_group_unmortgaged():
    classic("""
        Ann has Oriental, Vermont, Reading
        Ann builds Oriental                 # => forbidden: Connecticut
        Ann builds light blue to 1 house    # => never: Connecticut
        Bob builds Oriental                 # => never: Ann
        Ann builds Reading                  # => never: railroad
        Ann builds railroad to 1 house      # => never
        Ann has Connecticut mortgaged
        Ann builds Oriental                 # => forbidden: mortgage
        Ann builds light blue to 1 house    # => forbidden: mortgage
    """)


def test_building_and_selling_are_even():
    classic(f"""
        Ann has {BLUES}
        Ann sells Oriental                  # => never: No house
        Ann builds Oriental
        Ann builds Oriental                 # => forbidden: even
        Ann builds light blue to 1 house    # => Ann -100
        Ann builds Vermont
        Ann sells Oriental                  # => forbidden: Vermont
    """)


def test_builds_never_lowers_a_street_nor_sells_raises_one():
    classic(f"""
        Ann has {BLUES} at 2 houses
        Ann builds Vermont
        Ann builds light blue to 2 houses   # => never: already
        Ann sells light blue to 3 houses    # => never: more than
        Bob sells light blue to nothing     # => never: Ann
        Ann sells light blue to 2 houses    # => Ann +25
    """)


def test_building_is_refused_for_want_of_cash_and_a_contested_piece_costs_what_was_bid():
    classic("""
        Ann has Park Place, Boardwalk
        Ann builds dark blue to 4 houses    # => never: $100 short
        Ann builds Boardwalk for 0          # => forbidden
        Ann builds Boardwalk for 310        # => Ann -310
        Ann sells Boardwalk                 # => Ann +100
    """)


def test_no_jumping_to_hotels_in_a_house_shortage():
    classic(f"""
        option houses 11
        Ann has {BLUES}
        Ann builds light blue to 1 hotel    # => forbidden: 1 house short
        Ann builds light blue to 4 houses   # => forbidden: 1 house short
        option houses 12
        option hotels 2
        Ann builds light blue to 1 hotel    # => forbidden: 1 hotel short
    """)


def test_a_sale_is_judged_by_where_it_ends():
    classic(f"""
        option houses 3
        Ann has {BLUES} at 1 hotel
        Ann sells Vermont                   # => forbidden: house
        Ann sells light blue to 2 houses    # => forbidden: house
        Ann sells light blue to 1 house     # => Ann +300
        # now: houses 0; hotels 12; audit ok
    """)


def test_a_second_hotel_in_the_book_is_a_fault():
    table = classic()
    table.book.deeds = dict.fromkeys(("Park Place", "Boardwalk"), Holding(table.id("Ann"), 6))
    assert "at most 1 hotel" in next(table.game.faults(table.book, ["dark blue"])).says


def test_repairs_count_what_stands():
    classic("""
        Ann repairs 25/100                  # => nothing
        Ann has Mediterranean at 4 houses
        Ann has Baltic at 1 hotel
        Ann repairs 25/100                  # => Ann -200
        Ann repairs $40 / $115              # => Ann -275
    """)


# Mortgages and trades


@pytest.mark.parametrize(
    ("deed", "loan", "lifting"), [("Park Place", 175, 193), ("Water Works", 75, 83), ("Reading", 100, 110)]
)
def test_mortgaging_and_lifting(deed, loan, lifting):
    classic(f"""
        Ann has {deed}
        Ann lifts {deed}                    # => never: not mortgaged
        Ann mortgages {deed}                # => Ann +{loan}
        Ann mortgages {deed}                # => never: already
        Ann lifts {deed}                    # => Ann -{lifting}
    """)


def test_mortgaging_needs_an_empty_group_and_is_all_or_nothing():
    classic("""
        Ann has Park Place, Boardwalk, Reading
        Ann builds Boardwalk
        Ann mortgages Reading, Park Place   # => forbidden: Boardwalk with 1 house
        Ann mortgages Reading, Baltic       # => never: Baltic
        Ann mortgages Reading, Reading      # => never
        Ann has Reading, Short Line mortgaged
        Ann has 219
        Ann lifts Reading, Short Line       # => never: $1 short
    """)


def test_a_trade_among_three_is_all_or_nothing():
    classic("""
        Ann has Boardwalk
        Bob keeps jail card
        trade Ann gives Boardwalk to Bob; Cy gives Baltic to Ann        # => never: Baltic
        trade Ann gives Boardwalk to Bob; Cy gives jail card to Ann     # => never: jail card
        trade Ann gives Boardwalk to Bob; Bob gives Boardwalk to Cy     # => never: twice
        trade Ann gives Boardwalk to Ann                                # => never: somebody else
        trade Ann gives 5 to Bob; Bob passes GO                         # => never: made of
        trade Ann gives Boardwalk to Bob; Bob gives jail card, 10 to Cy; Cy gives 1,200 to Ann
        # now: Ann 2700; Bob 1490; Cy 310; Boardwalk is Bob's; Cy holds 1 jail card
    """)


def test_only_the_end_of_a_trade_must_not_be_below_zero():
    classic("""
        Ann gives 1501 to Bob                                   # => never: $1 short
        trade Ann gives 2000 to Bob; Cy gives 500 to Ann        # => Ann -1500, Bob +2000, Cy -500
        Bob has Boardwalk mortgaged
        Bob gives Boardwalk to Ann                              # => never: $20 short
        trade Bob gives Boardwalk, 20 to Ann                    # => Bob -20
    """)


def test_no_street_changes_hands_while_its_group_has_a_building():
    classic("""
        Ann has Park Place, Boardwalk
        Ann builds Boardwalk
        Ann gives Park Place to Bob                 # => forbidden: Boardwalk
        Ann gives Park Place, Boardwalk to Bob      # => forbidden: buildings
    """)


def test_interest_is_paid_twice_unless_the_deed_is_lifted_in_the_trade():
    classic("""
        Ann has Park Place, Boardwalk mortgaged
        Ann gives Park Place to Bob                             # => Bob -18
        Bob lifts Park Place                                    # => Bob -193
        trade Ann gives Boardwalk to Bob; Ann lifts Boardwalk   # => never: Bob
        trade Bob lifts Boardwalk; Ann gives Boardwalk to Bob   # => Bob -220
        # now: Boardwalk is unmortgaged
    """)


# Jail


def test_into_jail_and_the_three_ways_out():
    classic("""
        Ann freed by fine                   # => forbidden: not in jail
        Ann lands Go To Jail                # => nothing; entry 1
        # now: Ann jailed
        Ann jailed                          # => forbidden: already
        Ann freed by six                    # => never: doubles
        Ann freed by card                   # => forbidden: no jail card
        Ann freed by doubles                # => nothing
        Ann jailed
        Ann freed by fine                   # => Ann -50
        Ann keeps jail card
        Ann jailed
        Ann freed by card                   # => nothing
        # now: Ann free; Ann holds 0 jail cards
    """)


def test_there_is_one_jail_card_a_deck():
    classic("""
        Ann keeps jail card
        Ann keeps a jail card
        Bob keeps jail card                 # => forbidden: 2 jail cards
        Ann gives 2 jail cards to Bob
        # now: Bob holds 2 jail cards
    """)


# House rules


def test_the_pot_takes_taxes_fines_repairs_and_what_is_paid_to_it():
    classic("""
        Ann pays pot 50                     # => Ann -50
        option free-parking-pot on
        Ann pays pot 50                     # => Ann -50, pot +50
        Ann pays bank 50                    # => Ann -50
        Ann lands Income Tax                # => Ann -200, pot +200
        Ann has Mediterranean, Baltic at 1 house
        Ann repairs 25/100                  # => Ann -50, pot +50
        Ann jailed
        Ann freed by fine                   # => Ann -50, pot +50
        Bob collects 351 from the pot       # => never: The pot has $350
        Bob collects 50 from pot            # => Bob +50, pot -50
        Bob lands Free Parking              # => Bob +300, pot -300
        Cy lands Free Parking               # => nothing; no entry
    """)


def test_the_other_house_rules():
    classic("""
        option starting-cash $2,500
        option go-bonus 150
        option luxury-tax 75
        option houses 40
        option hotels 0
        # now: Ann 2500; houses 40; hotels 0
        Ann lands GO                        # => Ann +350
        Ann passes GO                       # => Ann +200
        Ann lands Luxury Tax                # => Ann -75
    """)
