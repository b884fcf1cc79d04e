"""Mend it and Take that back, with other devices at the table."""

import asyncio

import pytest

from companion.audit import audit
from companion.calls.common import PassesGo
from companion.seats import Device
from companion.table import Stale
from screens.audit.entering import enter_all, take_back
from tests.playing import classic

TABLET = Device("tablet")


@pytest.fixture
def room(at):
    return at(classic("option money paper\ncount Ann 1700")).room


def mend_it(room):
    """The button for the first suspect, as it is drawn now."""
    found = audit(room.table.ledger)
    return lambda: enter_all(room.table, TABLET, found.suspects[0].calls, after=found.ledger.entries[-1])


def anns_cash(room):
    return room.book.balance("p1", "USD")


def test_a_button_drawn_before_the_salary_was_entered_pays_nothing(room):
    old = mend_it(room)
    room.elsewhere("Ann passes GO")
    with pytest.raises(Stale):
        room.run(old())
    fix = room.run(mend_it(room)())
    assert (anns_cash(room), audit(room.table.ledger).ok) == (1700, True)
    room.run(take_back(room.table, TABLET, fix))
    assert (anns_cash(room), audit(room.table.ledger).ok) == (1700, False)


def test_nor_does_one_tapped_while_the_salary_is_being_saved(room, monkeypatch):
    old, save = mend_it(room), room.table.store.append

    async def slowly(*arguments):
        await asyncio.sleep(0)
        await save(*arguments)

    async def both():
        by_hand = room.table.submit(PassesGo("p1"), Device("laptop"))
        return await asyncio.gather(by_hand, old(), old(), return_exceptions=True)

    monkeypatch.setattr(room.table.store, "append", slowly)
    assert [type(result) for result in room.run(both())[1:]] == [Stale, Stale]
    assert anns_cash(room) == 1700


def test_a_fix_is_not_cut_short_by_its_like_from_another_device(at):
    room = at(classic("option money paper\ncount Ann 1700\ncount Bob 1900")).room
    room.elsewhere("Bob passes GO late")
    room.run(mend_it(room)())
    assert audit(room.table.ledger).ok
