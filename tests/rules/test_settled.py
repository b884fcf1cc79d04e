"""Mending a charge whose debt has since been settled, or has gone with its debtor."""

import pytest

from tests.playing import classic, double_board
from tests.rules.test_onward import left

SETTLED = """
    Ann buys Boardwalk
    Bob pays bank 1490
    Bob lands Boardwalk
    Bob collects 200
    Bob settles
"""
SHARED = """
    Ann has Boardwalk, Park Place at 3 houses
    Ann shares 25% of Boardwalk with Cy
    Bob lands Boardwalk unpaid
    Bob collects $1000
"""


@pytest.mark.parametrize("call", ["undo", "void 5"])
def test_a_debt_whose_cause_is_gone_does_not_come_back_with_its_settlement(call):
    classic(f"""{SETTLED}
        void 1 onward                       # => Ann +350, Bob +50; says: 1 later charge and 1 settlement
        {call}                              # => nothing
        # now: Bob owes 0; Bob 210; Ann 1500; audit ok
    """)


def test_the_settlement_is_taken_back_at_the_corrected_amount():
    classic(f"""{SETTLED}
        correct 3 Bob lands Boardwalk paying 35     # => Ann -15, Bob +15
        void 5                              # => Ann -35, Bob +35
        # now: Bob owes 35
    """)


def test_the_settlement_pays_again_when_the_mending_is_taken_back():
    classic(f"""{SETTLED}
        void 1 onward
        Cy passes GO
        restore 1                           # => Ann -350, Bob -50
        correct 3 Cy lands Boardwalk        # => Bob +50, Cy -50
        Cy passes GO
        void 9                              # => Bob -50, Cy +50
        # now: Bob owes 0; audit ok
    """)


def test_another_debtor_has_not_settled():
    classic(f"""{SETTLED}
        correct 3 Cy lands Boardwalk unpaid # => Ann -50, Bob +50
        # now: Cy owes 50; Bob owes 0
    """)


def test_one_plan_that_settled_two_rents_keeps_its_other_steps():
    classic("""
        Ann has Boardwalk
        Bob has Baltic
        Bob lands Boardwalk unpaid
        Bob lands Boardwalk unpaid
        plan Bob mortgages Baltic; Bob settles
        correct 1 Cy has Boardwalk onward   # => Ann -100, Cy +100
        void 1 onward                       # => Cy -100, Bob +100
        # now: Baltic Avenue is mortgaged; Bob 1530; audit ok
    """)


@pytest.mark.parametrize(
    ("mending", "moves"),
    [
        ("void 2", "Cy -$350, Ann +$350"),
        ("correct 2 Ann shares 50% of Boardwalk with Cy", "Cy +$350, Ann -$350"),
    ],
)
def test_a_share_of_a_settled_rent_is_put_right(mending, moves):
    double_board(f"{SHARED}\nBob settles\n{mending} onward  # => {moves}")
    assert [number for number, _ in left(double_board(f"{SHARED}\nBob settles\n{mending}"))][-1] == 5


def test_a_share_that_ended_before_the_settlement_pays_nothing_back():
    double_board(f"""{SHARED}
        deal 2 ends
        Bob settles
        correct 1 Ann has Boardwalk, Park Place at 2 houses onward  # => Ann -$800, Bob +$800
    """)


@pytest.mark.parametrize("way", ["bankrupt", "resigns"])
def test_a_debt_that_went_with_its_debtor_was_never_paid(way):
    table = classic(f"""
        Ann has Boardwalk, Park Place at 1 hotel
        Bob pays bank 1400
        Bob lands Boardwalk
        Bob {way}
        correct 1 Cy has Boardwalk, Park Place at 1 hotel onward    # => nothing; says: 1 later charge stays
        # now: Ann owes 0
        correct 3 Bob lands Boardwalk       # => never: 4
    """)
    assert [number for number, _ in left(table)] == [3]


def test_a_settlement_of_the_old_amount_does_not_come_back():
    classic("""
        Bob pays Ann 50 unpaid
        Bob settles
        correct 2 Bob settles
        correct 1 Bob pays Cy 35 unpaid     # => Ann -50, Bob +15, Cy +35
        void 3                              # => never: debt
        void 2                              # => Bob +35, Cy -35
        void 1                              # => nothing
    """)


def test_a_debt_that_goes_to_another_and_comes_back_is_still_settled():
    classic("""
        Ann collects 50 from each unpaid
        Cy settles
        correct 1 Bob pays Ann 50 unpaid    # => Cy +50, Ann -50
        correct 1 Cy pays Ann 50 unpaid     # => Cy -50, Ann +50
        # now: Cy owes 0; Bob owes 0
    """)


def test_a_tax_in_a_settling_plan_is_not_worked_out_again():
    table = classic("""
        Cy pays Bob 500
        Bob pays Ann 50 unpaid
        plan Bob lands Income Tax at 10%; Bob settles
        void 1 onward                       # => Cy +500, Bob -500
        correct 2 Bob pays Ann 40 unpaid    # => never: settled since
    """)
    assert left(table) == []


def test_a_plan_in_which_somebody_leaves_is_no_charge():
    assert left(classic("note x\nBob pays Ann 50 unpaid\nplan Bob settles; Bob resigns\nvoid 1")) == []


def test_no_payment_is_told_that_has_become_a_debt():
    table = classic("Bob pays Ann 1600\nBob collects 200\nBob settles\ncorrect 1 Bob pays Ann 1800")
    assert table.ledger.entries[-1].says.endswith(". 1 settlement put right. Bob now owes Ann $1,800")
