from companion.rules.rent import Per, Rent, Visit
from tests.playing import double_board

# Two currencies


def test_the_start():
    double_board("# now: Ann $800; Ann £800; houses 64; hotels 24", players="Ann, Bob")


def test_everything_on_a_board_is_in_its_currency():
    double_board("""
        Ann buys Old Kent Road              # => Ann -£60
        Ann buys Baltic                     # => Ann -$60
        Ann buys Whitechapel for $60        # => never: pounds
        Ann buys Whitechapel for £40        # => Ann -£40
        Ann builds brown London to 1 house  # => Ann -£100
        Bob lands Whitechapel               # => Bob -£20, Ann +£20
        Bob lands Whitechapel paying $20    # => never: pounds
        Bob lands Whitechapel in dollars    # => never: no choice of currency
        Ann mortgages Baltic                # => Ann +$30
        Bob lands Income Tax                # => never: Income Tax Atlantic City or Income Tax London
        Bob lands Income Tax London at 10%  # => Bob -£78
        Bob lands Income Tax Atlantic City  # => Bob -$200
        Bob lands Super Tax                 # => Bob -£100
        Bob pays Ann 5                      # => never: $5 or £5
        Bob has 5                           # => never: currency
        count Bob 5                         # => never: currency
    """)


def test_salary_is_in_either_and_may_come_twice():
    double_board("""
        Ann lands GO                        # => never: currency
        Ann passes GO in euros              # => never: dollars or pounds
        Ann lands GO in pounds              # => Ann +£200
        Ann passes GO in dollars            # => Ann +$200
        Ann passes GO in dollars            # => Ann +$200
    """)


def test_rich_in_dollars_and_short_of_pounds_is_in_debt():
    double_board("""
        Ann has $9000
        Ann pays Bob £900                   # => nothing
        Ann settles                         # => never: £100 short
        Ann buys Baltic                     # => forbidden: owes
        trade Ann gives $500 to Cy; Cy gives £100 to Ann
        Ann settles                         # => Ann -£900, Bob +£900
    """)


def test_the_standings_never_add_the_currencies():
    double_board("""
        Ann has $9000
        Bob has £801
        end                                 # => says: Ann and Bob share the win
        # now: Ann worth $9000; Ann worth £800
    """)


def test_passing_the_dice():
    double_board("""
        Ann skips London                    # => Ann -£100
        Ann skips Atlantic City             # => Ann -$100
        Ann skips Paris                     # => never: Atlantic City and London
    """)


def test_one_stock_one_hotel_a_street_and_groups_per_board():
    double_board("""
        Ann has Mediterranean, Baltic, Old Kent Road, Whitechapel
        Ann builds brown London, Atlantic City to 1 hotel   # => Ann -$500, Ann -£500
        # now: hotels 20
        Ann builds Baltic                   # => never: 1 hotel
        Ann has Reading, Kings Cross, Marylebone, Boardwalk, Park Lane
        Bob lands Reading                   # => Bob -$25, Ann +$25
        Bob lands Marylebone                # => Bob -£50, Ann +£50
        Bob lands Boardwalk                 # => Bob -$50, Ann +$50
        Bob lands Marylebone paying 0       # => nothing
    """)


# Buying


def test_each_player_has_one_marker_and_a_deed_takes_one():
    table = double_board("""
        Cy has Baltic
        Ann marks Baltic                    # => never: Cy
        Ann marks Mayfair
        Bob marks Mayfair                   # => forbidden: Ann
        Ann marks Strand
        Bob marks Mayfair
    """)
    assert table.book.marks == {"Strand": table.id("Ann"), "Mayfair": table.id("Bob")}
    assert table("Bob resigns\nCy has Strand").book.marks == {}


def test_opening_bids():
    table = double_board("""
        Ann buys Baltic for 9               # => forbidden: $10
        Ann buys Baltic for 10
        Ann marks Strand
        Ann buys Strand                     # => forbidden: £440
        Ann buys Strand for 439             # => forbidden: £440
        Bob buys Strand for 449             # => forbidden: £450
        Ann buys Strand for 440             # => Ann -£440
    """)
    assert table.book.marks == {}
    assert table("undo").book.marks == {"Strand": table.id("Ann")}


def test_a_void_gives_nobody_a_second_marker():
    table = double_board("""
        Ann marks Strand
        Bob buys Strand for 450
        Ann marks Mayfair
        void 2                              # => Bob +£450
    """)
    assert table.book.marks == {"Mayfair": table.id("Ann")}


# Rent


def test_utilities_count_what_the_visitor_has_on_that_board():
    table = double_board("""
        Ann has Water Works London, Electric Company Atlantic City
        Bob lands Water Works London        # => nothing; no entry
        Bob has Old Kent Road at 1 hotel
        Bob has Whitechapel at 4 houses
        Bob has Strand, Boardwalk mortgaged
        Bob lands Water Works London roll 12    # => Bob -£40, Ann +£40
        Bob lands Water Works London by card    # => Bob -£80, Ann +£80
        Ann has Electric Company London mortgaged
        Bob lands Water Works London by card    # => Bob -£80, Ann +£80
        Bob lands Water Works London            # => Bob -£80, Ann +£80
        Bob lands Electric Company Atlantic City    # => Bob -$5, Ann +$5
    """)
    quote = table.game.part(Rent).quote(table.book, table.book.squares["Water Works London"], Visit())
    assert (quote.amount, quote.per) == (10, Per.VISITOR)


# Jail, cards and the casino


def test_fine_and_bail_are_in_the_jails_currency():
    double_board("""
        Ann has Strand
        Ann jailed                          # => never: Atlantic City or London
        Ann freed by fine anyway            # => refused: where Ann was jailed
        Ann lands Go To Jail London
        Bob lands Strand                    # => nothing
        Ann bails London                    # => forbidden: moment of arrest
        Ann freed by fine                   # => Ann -£50
        Ann jailed Atlantic City
        Ann gives Strand to Bob
        Ann freed by fine                   # => Ann -$50
        Ann bails London                    # => Ann -£200
        Ann bails London by card            # => forbidden: no jail card
        Ann keeps jail card
        Ann bails London by card            # => nothing
        # now: Ann free; Ann holds 0 jail cards
    """)


def test_cards_touch_one_board():
    double_board("""
        Ann has Mediterranean, Baltic, Old Kent Road, Whitechapel at 2 houses
        Ann repairs 25/100                  # => never: which board
        Ann repairs 25/100 London           # => Ann -£100
        Ann collects £10 from each          # => never: name the players
        Ann collects £10 from Bob, Cy       # => Ann +£20, Bob -£10, Cy -£10
    """)


def test_the_casino():
    double_board("""
        Ann wagers $100 roll 1              # => Ann -$100
        Ann wagers $100 roll 2              # => Ann +$100
        Ann wagers £100 roll 3              # => Ann +£200
        Ann wagers $800 roll 4              # => Ann +$2400
        Ann wagers $100 roll 5              # => Ann -$100
        Ann wagers $100 roll 11             # => forbidden: 1 to 10
        Ann wagers £1001 roll 4             # => never: £1 short
        Ann wagers 100 roll 4               # => never: currency
    """)


# Deals


def test_immunity_is_used_up_only_where_rent_would_be_due():
    double_board("""
        Ann has Strand, Mayfair, Water Works London
        Ann exempts Bob on Baltic           # => never: bank
        Ann exempts Ann on Strand           # => never: two players
        Ann exempts Bob on Strand 0 times   # => never
        Ann exempts Bob on Strand, Mayfair, Water Works London 2 times
        Cy lands Strand                     # => Cy -£18, Ann +£18
        Bob lands Water Works London        # => nothing; no entry
        Ann jailed London
        Bob lands Strand                    # => nothing; no entry
        Ann freed by doubles
        Bob lands Strand                    # => nothing; entry 6; says: immune
        Bob lands Mayfair                   # => nothing; entry 7
        Bob lands Mayfair                   # => Bob -£50, Ann +£50
    """)


def test_immunity_for_good_spares_a_counted_one():
    double_board("""
        Ann has Strand
        Ann exempts Bob on Strand 1 time
        Ann exempts Bob on Strand           # => says: for good
        Bob lands Strand                    # => nothing; no entry
        deal 3 ends
        deal 3 ends                         # => never: No deal
        Bob lands Strand                    # => nothing
        Bob lands Strand                    # => Bob -£18, Ann +£18
    """)


def test_shares_round_up_and_never_exceed_the_rent():
    double_board(
        """
        Ann has Strand
        Ann shares 30% of Strand with Bob
        Di lands Strand                     # => Di -£18, Ann +£12, Bob +£6
        Bob lands Strand                    # => Bob -£12, Ann +£12
        Di lands Strand paying 100          # => Di -£100, Ann +£70, Bob +£30
        Ann shares 71% of Strand with Cy    # => never: 70%
        Ann shares 0% of Strand with Cy     # => never
        Ann shares 70% of Strand with Cy
        Di lands Strand                     # => Di -£18, Bob +£6, Cy +£12
        Di lands Strand unpaid              # => nothing
        Di settles                          # => Di -£18, Bob +£6, Cy +£12
        """,
        players="Ann, Bob, Cy, Di",
    )


def test_immunity_and_shares_end_when_the_deed_changes_hands():
    double_board("""
        Ann has Strand, Mayfair
        Ann exempts Bob on Strand, Mayfair
        Ann shares 50% of Strand with Cy
        Ann gives Strand to Cy
        Cy gives Strand to Ann
        Bob lands Strand                    # => Bob -£18, Ann +£18
        Bob lands Mayfair                   # => nothing
        undo
        undo
        undo
        Bob lands Strand                    # => nothing
    """)


def test_a_purchase_on_which_a_deal_rests_cannot_be_voided():
    double_board("""
        Ann buys Strand
        Ann exempts Bob on Strand
        void 1                              # => never: 2
    """)


def test_a_loan_is_repaid_in_any_parts():
    double_board("""
        Ann lends Bob £801 for £900         # => never: £1 short
        Ann lends Bob £300 for 350          # => Ann -£300, Bob +£300
        Ann lends Bob $100 for £50          # => Ann -$100, Bob +$100
        Bob repays Ann $1                   # => never: $0
        Ann repays Bob £1                   # => never
        Bob repays Ann £100                 # => Bob -£100, Ann +£100; says: leaves £300
        Bob repays Ann £301                 # => never: £300
        Bob repays Ann £300                 # => says: leaves £0
        Bob repays Ann £1                   # => never
    """)


def test_a_loan_passes_to_the_lenders_creditor_and_other_deals_end():
    table = double_board(
        """
        Ann lends Bob £300 for £350
        Ann lends Cy £100 for £100
        Ann promises Bob first refusal on Mayfair   # => says: first refusal
        Bob promises Di "no more wagers"
        Ann pays Cy £900
        Ann bankrupt
        Bob repays Cy £50                   # => Bob -£50, Cy +£50
        deal 1 ends                         # => says: Bob is to repay Cy £300
        """,
        players="Ann, Bob, Cy, Di",
    )
    assert [deal.text for deal in table.book.deals.values()] == ["no more wagers"]


# Repossession


def test_deeds_are_auctioned_one_by_one_to_cover_a_debt():
    double_board("""
        Ann has Old Kent Road, Whitechapel at 1 house
        Ann has Mayfair, Baltic mortgaged
        Ann auctions Mayfair to Cy for 100  # => forbidden: owes nothing
        Ann pays Bob £1000
        Ann auctions Whitechapel to Cy for 100      # => forbidden: buildings
        Ann auctions Strand to Cy for 100   # => never: bank
        Ann auctions Mayfair to Ann for 100 # => never: own
        Ann auctions Mayfair to Cy for 790  # => never: £10 short
        Ann auctions Mayfair to Cy for 200  # => Ann +£200, Cy -£220
        Ann auctions Baltic to nobody       # => nothing
        Ann settles                         # => Ann -£1000, Bob +£1000
        # now: Mayfair is Cy's; Mayfair is mortgaged; Baltic Avenue is unowned; Ann in
    """)


def test_only_with_no_deed_left_does_the_creditor_take_both_currencies():
    double_board("""
        Ann has Baltic
        Ann pays Bob £5000
        Ann bankrupt                        # => forbidden: Baltic
        Ann auctions Baltic to Cy for 50
        Ann bankrupt                        # => Ann -$850, Ann -£800, Bob +$850, Bob +£800
    """)


def test_debts_to_the_bank_end_as_in_the_classic_game():
    double_board("""
        Ann has Strand, Boardwalk
        Ann pays bank £910
        Ann bankrupt                        # => forbidden: £910
        Ann has £799
        Ann bankrupt                        # => Ann -$800, Ann -£799
        # now: Strand is unowned; Boardwalk is unowned
    """)


def test_deeds_never_pass_to_a_creditor_even_on_paper():
    double_board("""
        option money paper
        Ann has Strand
        Ann pays Bob £5000 unpaid
        Ann bankrupt
        # now: Strand is unowned; Bob £1600
    """)


def test_a_shared_rent_is_told_with_its_parts_and_owed_as_one_debt():
    double_board("""
        Bob buys Mayfair
        Bob shares 10% of Mayfair with Ann
        Cy lands Mayfair                    # => says: Cy pays £50 for Mayfair: £45 to Bob and £5 to Ann
        Ann lands Mayfair                   # => Ann -£45, Bob +£45; says: £45 to Bob; Ann's own share is £5
        Cy lands Mayfair unpaid             # => says: Cy owes £50
        Cy settles                          # => Cy -£50, Bob +£45, Ann +£5; says: with Bob; Ann's share is £5
        Ann lands Mayfair unpaid
        Ann settles                         # => Ann -£45, Bob +£45
    """)
