import pytest

from companion.story.standings import standings
from screens.flows.standings import Ranks, Standings
from tests.playing import classic, double_board, triopoly
from tests.screens.hands import Hand, room_with


def rows(table):
    return [(each.place, each.name, each.remark) for each in standings(table.game, table.book)]


def test_nobody_wins_before_the_end_and_equals_share_a_place():
    table = classic("Cy passes GO")
    assert rows(table) == [(1, "Cy", "leads"), (2, "Ann", ""), (2, "Bob", "")]
    assert rows(table("Bob passes GO"))[:2] == [(1, "Bob", "shares the lead"), (1, "Cy", "shares the lead")]
    assert rows(table("Ann resigns\nend")) == [
        (1, "Bob", "shares the win"),
        (1, "Cy", "shares the win"),
        (3, "Ann", "out at entry 3"),
    ]


def test_a_lead_in_one_currency_each_is_shared():
    table = double_board("Ann passes GO in pounds\nBob passes GO in dollars")
    assert [(place, name) for place, name, _ in rows(table)] == [(1, "Ann"), (1, "Bob"), (3, "Cy")]


@pytest.mark.parametrize("game", [classic, triopoly])
def test_cash_that_is_no_longer_kept_ranks_nobody(game):
    table = game()
    table(f"Ann collects 5000\nBob buys {table.book.board.deeds[0].name}\noption money deeds-only")
    assert rows(table) == [(1, "Bob", "leads"), (2, "Ann", ""), (2, "Cy", "")]


def test_the_wall_shows_the_same_standings(tmp_path):
    with room_with(tmp_path, classic("Cy passes GO").ledger) as room:
        [shown] = Standings().view(Hand(room).wall.presenter.scene).find(Ranks)
    assert [(rank.place, rank.look.name, rank.bars) for rank in shown.ranks] == [
        (1, "Cy", [("$1,700", 1, 1)]),
        (2, "Ann", [("$1,500", 15 / 17, 15 / 17)]),
        (2, "Bob", [("$1,500", 15 / 17, 15 / 17)]),
    ]
