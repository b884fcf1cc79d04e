"""The one door for changes, with several devices at it."""

import asyncio

import pytest

from companion.refusal import Refusal
from companion.seats import EVERYTHING, LOOK, Device, NotAllowed
from companion.table import Duplicate, Stale
from tests.playing import classic, double_board, fortnite, triopoly
from tests.storage.games import BANK, call, enter, reopened, table_with

LAPTOP = Device("laptop")
ANN, BOB = (Device(f"phone {seat}", is_bank=False, seat=seat) for seat in ("p1", "p2"))


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


async def slow_flush():
    await asyncio.sleep(0)


@pytest.fixture
def table(tmp_path):
    ledger = classic("Ann has Park Place, Boardwalk\nBob has Baltic").ledger
    return table_with(tmp_path, ledger, slow_flush, clock=Clock())


def at_once(*submissions):
    async def together():
        return await asyncio.gather(*submissions, return_exceptions=True)

    return asyncio.run(together())


def test_an_entry_bears_its_time_and_device_and_every_screen_hears_of_it(table):
    heard = []
    table.listeners += [lambda *news: heard.append(news)] * 2
    entry = enter(table, "Bob lands Boardwalk", BOB)
    assert (entry.time, entry.device, heard) == (1000, "Bob's phone", [(entry, BOB)] * 2)


def test_a_screen_that_fails_keeps_no_other_from_hearing(table, caplog):
    heard = []
    table.listeners += [lambda *_: 1 / 0, lambda entry, _: heard.append(entry)]
    assert heard == [] and [enter(table, "Ann passes GO")] == heard
    assert "ZeroDivisionError" in caplog.text


def test_foreseeing_and_a_refusal_save_nothing(table, tmp_path):
    table.foresee(call(table, "Bob lands Boardwalk"), BANK)
    with pytest.raises(Refusal):
        enter(table, "Bob buys Boardwalk")
    assert len(table.ledger.everything()) == len(reopened(tmp_path).ledger.everything()) == 2


def test_a_waived_rent_is_saved_without_a_number(table, tmp_path):
    enter(table, "Bob lands Boardwalk paying 0")
    enter(table, "Cy lands Boardwalk paying 0")
    assert enter(table, "Ann passes GO").number == 3
    assert reopened(tmp_path).ledger.everything() == table.ledger.everything()


def test_a_call_with_an_id_is_applied_once_even_across_a_restart(table, tmp_path):
    salary = call(table, "Ann passes GO")
    first, second = at_once(table.submit(salary, BANK, "tap 1"), table.submit(salary, BANK, "tap 1"))
    table = reopened(tmp_path)
    assert first == second == enter(table, "Ann passes GO", id="tap 1")
    assert enter(table, "Ann passes GO", id="tap 2").number == first.number + 1


@pytest.mark.parametrize("meanwhile", ["Ann builds Boardwalk", "Ann mortgages Boardwalk", "Bob has 5"])
def test_a_tap_on_a_rent_that_has_just_changed_is_refused(table, meanwhile):
    shown = table.foresee(call(table, "Bob lands Boardwalk"), BOB)
    enter(table, meanwhile)
    with pytest.raises(Stale, match="It would now be"):
        enter(table, "Bob lands Boardwalk", BOB, shown=shown)


def test_an_entry_that_comes_between_does_not_make_a_rent_stale(table):
    shown = table.foresee(call(table, "Bob lands Boardwalk"), BOB)
    enter(table, "Cy lands Boardwalk")
    assert enter(table, "Bob lands Boardwalk", BOB, shown=shown).transfers == shown.transfers


def test_two_undos_at_once_take_back_one_entry(table):
    enter(table, "Ann passes GO")
    enter(table, "Ann passes GO")
    undo = call(table, "undo")
    shown = table.foresee(undo, BANK)
    first, second = at_once(*(table.submit(undo, by, shown=shown) for by in (BANK, LAPTOP)))
    assert first.toggles == (4,) and isinstance(second, Stale) and table.ledger.stands(3)


def test_two_people_entering_the_same_rent_are_asked(table):
    rent = call(table, "Bob lands Boardwalk")
    first, second = at_once(table.submit(rent, BANK), table.submit(rent, BOB))
    assert first.number == 3 and isinstance(second, Duplicate)
    table.clock.now += 20
    with pytest.raises(Duplicate, match="20 seconds ago by the bank"):
        enter(table, "Bob lands Boardwalk", BOB)
    assert enter(table, "Bob lands Boardwalk", BOB, confirmed=True).number == 4
    table.clock.now += 21
    assert enter(table, "Bob lands Boardwalk").number == 5


def test_what_was_undone_is_no_duplicate(table):
    enter(table, "Bob lands Boardwalk")
    enter(table, "undo")
    assert enter(table, "Bob lands Boardwalk", BOB).number == 5


@pytest.mark.parametrize(
    "line",
    [
        "Ann lands Baltic",
        "Ann buys Reading",
        "Ann builds Boardwalk",
        "Ann pays each 5",
        "Ann passes GO",
        "Ann collects 200",
        "Ann jailed",
        "plan Ann mortgages Boardwalk; Ann pays Bob 5",
        "note Back in five minutes",
    ],
)
def test_a_seat_acts_for_itself(table, line):
    assert enter(table, line, ANN).device == "Ann's phone"


@pytest.mark.parametrize(
    "line",
    [
        "Bob lands Boardwalk",
        "Bob passes GO",
        "Ann collects 5 from Bob",
        "Ann collects 5000 from Bob",
        "plan Ann passes GO; Bob pays Ann 5",
        "Ann lands Baltic paying 0",
        "Ann buys Reading for 1",
        "Ann builds Boardwalk for 1",
        "plan Ann lands Baltic paying 1",
        "Ann collects 201",
        "plan Ann collects 200; Ann collects 200",
        "Ann gives 5 to Bob",
        "trade Bob gives Baltic to Ann",
        "Ann has 9000",
        "Ann passes GO anyway",
        "Ann passes GO late",
        "undo",
        "void 1",
        "correct 2 Ann has Baltic",
        "option go-bonus 500",
        "rename Ann to Di",
        "Di joins",
        "end",
    ],
)
def test_everything_else_stays_with_the_bank(table, line):
    with pytest.raises(NotAllowed):
        enter(table, line, ANN)
    asyncio.run(table.let_phones(EVERYTHING, BANK))
    assert enter(table, line, ANN) == table.ledger.everything()[2]


@pytest.mark.parametrize(
    ("game", "line"), [(double_board, "Ann lends Bob £1 for £900"), (fortnite, "Ann shoots Bob")]
)
def test_a_seat_cannot_bind_or_hurt_another(tmp_path, game, line):
    with pytest.raises(NotAllowed, match="Bob"):
        enter(table_with(tmp_path, game().ledger), line, ANN)


def test_a_seat_takes_the_pot_only_by_landing(table):
    enter(table, "option free-parking-pot on")
    enter(table, "Bob pays pot 50")
    with pytest.raises(NotAllowed):
        enter(table, "Ann collects 50 from pot", ANN)
    assert "$50" in enter(table, "Ann lands Free Parking", ANN).says


def test_a_garbled_set_is_salvaged_and_put_aside(tmp_path):
    table = table_with(tmp_path, fortnite().ledger)
    enter(table, "storm costs Loot Lake 6")
    enter(table, "storm costs Retail Row 3")
    path = tmp_path / "set-fortnite.json"
    path.write_bytes(garbled := path.read_bytes().replace(b"Retail", b'"'))
    enter(table, "storm costs Lazy Links 7")
    assert [deed.title for deed in table.store.kept_set("fortnite")] == ["Loot Lake", "Lazy Links"]
    assert [aside.read_bytes() for aside in tmp_path.glob("set-fortnite.damaged-*")] == [garbled]
    asyncio.run(table.store.keep_set("fortnite", []))
    assert table.store.kept_set("fortnite") == []


def test_phones_that_only_look(table, tmp_path):
    with pytest.raises(NotAllowed, match="only look"):
        enter(table, "note hello", Device("seatless", is_bank=False))
    asyncio.run(table.let_phones(LOOK, BANK))
    with pytest.raises(NotAllowed, match="only look"):
        enter(reopened(tmp_path), "Ann passes GO", ANN)


def test_games_and_permissions_stay_with_the_bank(table):
    refusals = at_once(
        table.delete(table.game_id, ANN),
        table.open(table.game_id, ANN),
        table.start(classic().ledger, ANN),
        table.let_phones(EVERYTHING, ANN),
    )
    assert [type(refusal) for refusal in refusals] == [NotAllowed] * 4


def test_the_game_last_opened_opens_next_and_a_deleted_one_never(table, tmp_path):
    first = table.game_id
    asyncio.run(table.start(fortnite().ledger, BANK))
    second = table.game_id
    asyncio.run(table.open(first, BANK))
    assert reopened(tmp_path).game_id == first
    asyncio.run(table.delete(first, BANK))
    with pytest.raises(Refusal, match="No game is open"):
        asyncio.run(table.submit(classic().read("Ann passes GO"), BANK))
    assert reopened(tmp_path).game_id == second
    asyncio.run(table.delete(second, BANK))
    assert reopened(tmp_path).game_id is None


@pytest.mark.parametrize(
    ("game", "line", "kept"),
    [
        (fortnite, "storm costs Loot Lake 6", "Loot Lake"),
        (triopoly, 'deed "Test Street" price 7', "Test Street"),
    ],
)
def test_typed_figures_are_kept_for_later_games(tmp_path, game, line, kept):
    table = table_with(tmp_path, game().ledger)
    enter(table, line)
    later = table.game.open(["A", "B"], {}, table.store.kept_set(table.game.key))
    assert table.ledger.book.squares[kept] in later.squares
