"""Labels that must name the right thing."""

from companion.audit import audit
from companion.audit.counting import parts
from companion.audit.remarks import Heading
from tests.playing import classic

BUILT = "Ann has Boardwalk, Park Place at 2 houses\nAnn has Reading\n"


def test_pack_away_calls_the_stock_the_banks(at):
    assert "Left with the bank: Houses 28 of 32" in at(classic(BUILT)).tap("More", "Pack away").text


def test_keeping_a_street_with_houses_keeps_its_group(at):
    hand = at(classic(f"{BUILT}Ann pays Bob 1700")).tap("Notice: Ann owes $1,700", "Keep Park Place")
    assert [choice.label for choice in hand.prompt.all_choices if choice.hint == "kept"] == ["Dark blue"]


def test_a_corrected_plan_still_says_what_to_take_off(at):
    plan = "plan Ann sells dark blue to {}; Ann mortgages Reading"
    hand = at(classic(f"{BUILT}{plan.format('nothing')}\ncorrect 3 {plan.format('1 house')}"))
    assert "take off 1 house" in hand.tap("History", "Off the board").text


def test_a_waived_rent_comes_after_an_entry():
    table = classic("Ann has Boardwalk\nBob lands Boardwalk paying 0")
    assert [remark.place for remark in audit(table.ledger).remarks[Heading.FORGONE]] == ["After entry 1"]


def test_the_till_is_said_to_open_only_until_a_move_follows_its_count():
    def advised(table):
        return any("opening figure" in part.advice for part in parts(table.game, table.ledger))

    table = classic("option money paper\ncount till 9000")
    assert advised(table) and not advised(table("Ann passes GO"))


def test_a_fix_that_may_pay_twice_is_marked():
    table = classic("option money paper\ncount till 9000\nBob pays bank 5\ncount Ann 1700\nAnn passes GO")
    assert [suspect.may_repeat for suspect in audit(table.ledger).suspects[:2]] == [False, True]
