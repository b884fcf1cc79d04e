"""What the new-game page chooses, and the form for a table's own box."""

from dataclasses import replace

import pytest

from companion.board.box_file import read_box, shipped, write_box
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.rules.boxes import SCALE
from companion.rules.paying import STARTING_CASH
from screens.flows.box_form import at_scale, figures, finished, pasted
from screens.flows.handbook import handbook
from screens.flows.setup import PRESETS, Setup, last_table
from tests.board.test_own_box import NAMES
from tests.playing import check_round_trips
from tests.storage.games import table_with

PRESET = {preset.title: preset for preset in PRESETS}
USUAL = shipped("atlantic-city")
HARBOUR = finished(
    USUAL, "Harbour", {d.position: name for d, name in zip(USUAL.deeds, NAMES, strict=True)}, []
)


def test_house_rules_outlast_a_switch_of_game_and_each_game_takes_its_own():
    chosen = {"money": "paper", "starting-cash": "2500", "free-parking-pot": "on"}
    setup = Setup("quadopoly", chosen)
    assert setup.with_game("classic").options == chosen
    assert setup.with_game("triopoly").options == {"money": "paper", "starting-cash": "2500"}
    assert setup.with_game("fortnite").options == {}
    assert setup.with_game("fortnite").with_game("quadopoly").options == chosen


def test_chosen_amounts_follow_the_scale():
    setup = Setup("classic").choosing({STARTING_CASH: "2000"}).toggling(PRESET["Seeded pot"])
    millions = setup.choosing({SCALE: "10000"})
    assert (millions.book.balance("p1", "USD"), millions.book.balance("pot", "USD")) == (
        20_000_000,
        5_000_000,
    )
    assert millions.has(PRESET["Seeded pot"])
    assert millions.with_game("triopoly").book.balance("p1", "USD") == 2000


@pytest.mark.parametrize(("title", "each", "is_free"), [("Short game", 2, False), ("US short game", 3, True)])
def test_a_short_game_deals_the_deeds(title, each, is_free):
    ledger = Setup("classic").toggling(PRESET[title]).start(["Ann", "Bob", "Cy"])
    for player in ledger.book.players:
        deeds = ledger.book.deeds_of(player)
        assert len(deeds) == each
        assert ledger.book.balance(player, "USD") == 1500 - sum(deed.price for deed in deeds if not is_free)
    assert ledger.book.options["hotel-after"] == "3"
    check_round_trips(ledger)


def test_a_preset_goes_off_without_taking_another_along():
    short, timed = PRESET["Short game"], PRESET["Time limit"]
    setup = Setup("classic").toggling(short).toggling(timed).toggling(short)
    assert (setup.has(short), setup.has(timed), setup.toggling(timed).chosen) == (False, True, {})
    assert short not in Setup("quadopoly").presets and PRESET["Deals"] in Setup("quadopoly").presets


def test_a_preset_that_is_no_longer_lit_leaves_nothing_behind():
    us, timed = Setup("classic").toggling(PRESET["US short game"]), PRESET["Time limit"]
    assert us.with_game("quadopoly").chosen == us.toggling(timed).toggling(timed).chosen == {}
    both = Setup("classic").toggling(PRESET["Short game"]).toggling(timed)
    assert both.with_game("quadopoly").chosen == Setup("quadopoly").toggling(timed).chosen


def test_the_last_table_is_remembered_and_a_lost_box_or_a_garbled_file_does_no_harm():
    boxes = {HARBOUR.key: HARBOUR}
    setup = Setup(boxes=boxes).with_edition("london").with_edition(HARBOUR.key, "C")
    remembered = setup.choosing({STARTING_CASH: "5"}).to_remember(["Ann", "Bob"])
    assert last_table(remembered, boxes) == (setup, ["Ann", "Bob"])
    assert [setup.edition(board).title for board in "ABCD"] == ["London", "London", "Harbour", "London"]
    assert setup.with_boxes({}).edition("C").title == "London"
    assert last_table(remembered, {}) == (Setup(), ["Ann", "Bob"])
    assert last_table(None, {}) == last_table({"names": 5}, {}) == (Setup(), [])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(NAMES),
        ", ".join(NAMES),
        "\t".join(NAMES),
        "\r\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
        ", ".join(NAMES[:9]) + ",\n" + ", ".join(NAMES[9:]),
        "\n".join(f"{n}\t{name}" for n, name in enumerate(NAMES, 1)),
        "\n".join(f"{n},{name}" for n, name in enumerate(NAMES, 1)),
        "Name\tColour\tPrice\n" + "\n".join(f"{name}\tbrown\t${n}0" for n, name in enumerate(NAMES, 1)),
    ],
)
def test_names_are_pasted_however_they_were_listed(text):
    assert pasted(text, print) == NAMES


def test_an_empty_paste_asks_for_the_names():
    with pytest.raises(Refusal, match="Paste the names first"):
        pasted(" \n", print)


def test_a_paste_tells_of_the_columns_that_it_leaves_out():
    told = []
    pasted("\n".join(f"{name}\t61" for name in NAMES), told.append)
    assert told == ["Only the names were taken. Figures come in with a file."]


def test_any_figure_can_be_changed_and_is_saved_in_the_file():
    box = at_scale(HARBOUR, 20)
    for deed in (None, *box.deeds[:3], box.deeds[7]):
        for figure in figures(box, deed):
            box = figure.set(box, figure.of(box) + 7)
    assert (box.deeds[0].price, box.deeds[2].rents, box.squares[0].amount) == (
        1207,
        (507, 1007, 2007, 4007),
        4007,
    )
    box = replace(box, currency="M")
    assert read_box(box.key, write_box(box)) == box


@pytest.mark.parametrize(
    ("title", "names", "words"),
    [
        (" ", {}, "needs a name"),
        ("london", {}, "called london already"),
        ("Mine", {1: "Mud", 8: "MUD"}, "Light blue 2: MUD is listed twice"),
        ("Mine", {1: "Boardwalk"}, "Dark blue 2: Boardwalk is listed twice"),
        ("Mine", {5: "x" * 41}, "Railroad 1: a name holds 1 to 40"),
    ],
)
def test_the_form_says_which_name_is_wrong(title, names, words):
    with pytest.raises(Refusal, match=words):
        finished(USUAL, title, names, ["London"])


def test_a_box_that_came_in_a_backup_is_kept(tmp_path):
    opening = Setup(boxes={HARBOUR.key: HARBOUR}).with_edition(HARBOUR.key, "B").start(["Ann", "Bob"]).opening
    assert table_with(tmp_path, Ledger(opening)).store.kept_boxes() == {HARBOUR.key: HARBOUR}


@pytest.mark.parametrize("key", ["classic", "quadopoly"])
def test_the_rules_speak_the_games_names_and_money(key):
    setup = Setup(key).with_edition("germany").choosing({SCALE: "10000"})
    page = "\n".join(handbook(setup.game, setup.book))
    assert "2M\xa0€" in page and not {"$", "{"} & {*page} and "Boardwalk" not in page
