"""What a seated phone can give itself."""

import pytest

from companion.calls.common import Plan
from companion.ledger.entry import Entry
from companion.seats import OWN_SEAT, Device, NotAllowed, check_seat
from tests.playing import classic, double_board, fortnite, quadopoly, triopoly

ANN = Device("phone", is_bank=False, seat="p1")
POT = "option free-parking-pot on\nBob pays pot 900"


def check(table, line):
    check_seat(ANN, OWN_SEAT, table.judge(line), table.book)


@pytest.mark.parametrize(
    ("game", "before", "line"),
    [
        (triopoly, "", "Ann stocks 1000000"),
        (triopoly, "", "Ann stocks 201 roll 4"),
        (triopoly, "", "Ann gambles 100 roll 12"),
        (triopoly, "", "plan Ann stocks 200; Ann stocks 200"),
        (triopoly, "", "plan Ann passes Pay Day tier 1; Ann passes Pay Day tier 2"),
        (triopoly, "", "plan Ann pays bank 900; Ann stocks 1000"),
        (triopoly, "Bob lands Shopping Spree", "Ann collects 5 from pot"),
        (double_board, "", "Ann wagers £800 roll 4"),
        (double_board, "option money paper", "Ann wagers $1000000 roll 2"),
        (double_board, "", "plan Ann passes GO in dollars; Ann passes GO in pounds"),
        (classic, "", "plan Ann passes GO; Ann lands GO"),
        (classic, "", "plan Ann keeps jail card; Ann keeps jail card"),
        (classic, "", "plan Ann buys Baltic; Ann buys Boardwalk"),
        (classic, "", "plan Ann gives 5 to Bob"),
        (quadopoly, POT, "plan Ann lands Free Parking; Ann collects 200"),
        (fortnite, "Ann loses 14", "Ann heals 14"),
        (fortnite, "Ann loses 14", "plan Ann bandages; Ann bandages"),
        (fortnite, "", "plan Ann claims Loot Lake; Ann claims Lazy Links"),
    ],
)
def test_a_seat_does_not_help_itself(game, before, line):
    with pytest.raises(NotAllowed):
        check(game(before), line)


@pytest.mark.parametrize(
    ("game", "before", "line"),
    [
        (triopoly, "", "Ann passes Pay Day tier 1"),
        (triopoly, "", "Ann stocks 200"),
        (triopoly, "", "Ann stocks -900"),
        (triopoly, "", "Ann gambles 10 roll 12"),
        (triopoly, "Bob stocks -900", "Ann lands Lottery"),
        (double_board, "", "Ann wagers $100 roll 3"),
        (classic, "option go-bonus 400", "Ann lands GO"),
        (classic, "", "Ann keeps jail card"),
        (classic, "option money paper\nAnn pays bank 9000", "Ann resigns"),
        (
            classic,
            "Ann has Boardwalk, Park Place at 1 hotel\nAnn pays Bob 2600",
            "plan Ann sells dark blue to nothing; Ann mortgages Boardwalk, Park Place; Ann settles",
        ),
        (fortnite, "Ann loses 14", "Ann bandages"),
        (fortnite, "", "Ann claims Loot Lake"),
    ],
)
def test_a_seat_takes_what_one_move_gives(game, before, line):
    check(game(before), line)


def test_a_trade_in_a_plan_stays_with_the_bank():
    table = classic()
    plan = Plan((table.read("trade Ann gives 5 to Bob"), table.read("Ann settles")))
    with pytest.raises(NotAllowed, match="Trades"):
        check_seat(ANN, OWN_SEAT, Entry(1, plan, ""), table.book)
