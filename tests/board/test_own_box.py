"""A table's own box, as a file."""

import asyncio

import pytest

from companion.board.box_file import read_box, shipped, shipped_keys, write_box
from companion.export import export
from companion.refusal import Unreadable
from companion.replay import replay
from companion.storage.store import GameStore
from tests.playing import SCENARIOS, play

CLEAN = (SCENARIOS / "made_up_edition.csv").read_text()
NAMES = [line.partition(",")[0] for line in CLEAN.splitlines()[1:]]


def box(text, tell=lambda _: None):
    return read_box("harbour.csv", text if isinstance(text, bytes) else text.encode(), tell)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "Our harbour box\n\n" + CLEAN.replace("name,price", " Name , Price (£) ") + ",\n,\n",
        CLEAN.replace("420", '"£420.00"'),
        CLEAN.replace(",", ";").replace("420", "420,00 €"),
        CLEAN.replace("420", "M420").replace("Captain's", "Captain’s"),
    ],
)
def test_however_it_was_saved(saved):
    assert box(saved) == box(CLEAN)


@pytest.mark.parametrize("top", ["edition;Quay|currency;SEK", "edition,Quay;|currency,SEK;"])
@pytest.mark.parametrize("pad", ["", ";"])
def test_names_under_settings_however_a_spreadsheet_with_semicolons_pads_them(top, pad):
    top = top.split("|")
    names = [name + (pad or ";" * top[0].endswith(";")) for name in ["name", *NAMES]]
    assert box("\n".join(top + names)) == box("\n".join(["edition,Quay", "currency,SEK", "name", *NAMES]))


def test_a_misspelt_setting_is_told_of():
    told = []
    assert box("Our box\ncurency,SEK\n" + CLEAN, told.append) == box(CLEAN)
    assert told == ["Row 2 was left out: a box has no setting “curency”. Did you mean currency?"]


def test_names_alone_make_a_box():
    bare = box("\n".join(NAMES))
    assert [deed.title for deed in bare.deeds] == NAMES
    assert (bare.title, bare.deeds[-1].price, bare.deeds[-1].mortgage) == ("harbour", 400, 200)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("Mud Flat,\n", ""), "28 deeds, or 40 squares.* has 27, from row 2 to row 28"),
        (CLEAN.replace("Reed Bed", "MUD-FLAT"), "Row 3, column name: MUD-FLAT is listed twice"),
        (CLEAN.replace("Reed Bed", "Free Parking"), "Row 3, column name: Free Parking is another square"),
        (
            CLEAN.replace("price", "rent2").replace("420", "lots"),
            "Row 29, column rent2: “lots” is not a whole",
        ),
        (CLEAN.replace("420", "0"), "Row 29, column price: it must be 1 or more"),
        (CLEAN.replace("420", "1,200"), "Row 29, .*splits it into two cells"),
        (CLEAN.replace("Reed Bed,", ",60"), "Row 3, column name"),
        (
            CLEAN.replace("price", "house cost").replace("North Ferry,", "North Ferry,50"),
            "Row 4, .*no such figure",
        ),
        (CLEAN.replace("price", "colour").replace("420", "Red"), "Row 29, .*dark blue and not red"),
        ("currency,doubloons\n" + CLEAN, "Row 1, currency: .*ISO code"),
        ("locale,xx_YY\n" + CLEAN, "Row 1, locale"),
        ("scale,0\n" + CLEAN, "Row 1, scale"),
        (CLEAN.replace("name", "street"), "column name|has 29"),
    ],
)
def test_a_slip_is_reported_by_row_and_nothing_is_imported(text, words):
    with pytest.raises(Unreadable, match=words):
        box(text)


def test_figures_are_as_printed_at_the_boxs_scale_and_the_rest_follow_it():
    rows = [f"{name}," for name in NAMES[:-1]]
    rows[2] += ",300k,600k,1.2M,2.4M"
    text = "\n".join(
        ["scale,10000", "luxury tax,750k", "name,price,rent1,rent2,rent3,rent4", *rows, "Light,4.2M"]
    )
    millions = box(text)
    assert (millions.deeds[0].price, millions.deeds[-1].mortgage) == (600_000, 2_100_000)
    assert (millions.deeds[2].rents, millions.squares[38].amount) == (
        (300_000, 600_000, 1_200_000, 2_400_000),
        750_000,
    )
    assert [s.price for s in millions.laid_out("", "USD", 1) if s.is_deed][::27] == [60, 420]
    assert box(write_box(millions)) == millions


@pytest.mark.parametrize("key", shipped_keys())
def test_a_saved_file_gives_the_same_box(key):
    own = box(write_box(shipped(key)))
    assert [(s.title, s.short, s.also) for s in own.squares] == [
        (s.title, s.short, s.also) for s in shipped(key).squares
    ]
    assert box(write_box(own)) == own


def test_any_name_stays_text_and_travels_in_exports_and_backups(tmp_path):
    odd = ["=1+1", "for 5", 'The "Duke", Jr.', "#1", "100", "late", "Chance 2", "a;b", "<b>", "李雷"]
    cells = ['"' + name.replace('"', '""') + '"' for name in odd] + NAMES[len(odd) :]
    (tmp_path / "my box.csv").write_text("\n".join(["name", *cells]), encoding="utf-8")
    ledger = replay(b"game classic\nplayers Ann, Bob\noption edition my box.csv", tmp_path).ledger
    table = play(export(ledger) + "\n".join(f"Ann has {cell}" for cell in cells[: len(odd)]))
    assert list(table.book.deeds) == odd
    assert table.ledger.opening == ledger.opening
    assert b"'=1+1" in write_box(ledger.opening.editions[0])


def test_it_is_kept_for_later_games(tmp_path):
    asyncio.run(GameStore(tmp_path).keep_boxes([box(CLEAN)]))
    assert GameStore(tmp_path).kept_boxes() == {"harbour.csv": box(CLEAN)}


def priced(top, cell, tell=lambda _: None):
    return box(top + "\n" + CLEAN.replace("420", f'"{cell}"'), tell).deeds[-1].price


@pytest.mark.parametrize(
    ("top", "cell", "price"),
    [
        ("currency,M", "420 M", 420),
        ("currency,M\nscale,10000", "M4.2M", 4_200_000),
        ("scale,10000", "4 M", 4_000_000),
        ("currency,SEK", "420 kr", 420),
        ("currency,PLN", "420 zł", 420),
        ("", "420 CHF", 420),
        ("scale,20", "8.400 DM", 8_400),
        ("scale,10000\nlocale,de_DE", "4.200k", 4_200_000),
        ("scale,10000\nlocale,de_DE", "4,200M", 4_200_000),
        ("scale,10\nlocale,de_DE", "4,200k", 4_200),
        ("scale,10000", "4,200k", 4_200_000),
    ],
)
def test_a_figure_is_read_with_the_boxs_own_sign_and_separators(top, cell, price):
    assert priced(top, cell) == price


@pytest.mark.parametrize("cell", ["4 Mio", "4 mln", "600 Tsd.", "600 tys", "4 MIO"])
def test_a_word_that_is_no_currency_is_never_dropped(cell):
    with pytest.raises(Unreadable, match=r"column price: .* is not a whole number"):
        priced("scale,10000", cell)


def test_a_setting_is_read_by_the_separators_of_a_locale_below_it():
    assert box("salary,2.000k\nscale,10000\nlocale,de_DE\n" + CLEAN).squares[0].amount == 2_000_000


def test_a_price_that_is_far_from_the_scale_is_told_of():
    told = []
    assert priced("", "4.2M", told.append) == 4_200_000
    assert told == ["The Lighthouse costs 4,200,000, where 400 is usual. Is the box's scale of 1 right?"]


def test_names_that_a_call_could_not_tell_apart_are_both_named():
    with pytest.raises(Unreadable, match=r"Pier 11 is listed twice, once as Pier 1\.1"):
        box(CLEAN.replace("Mud Flat", "Pier 1.1").replace("Reed Bed", "Pier 11"))


def test_bare_names_keep_their_quotes_and_may_stand_under_settings():
    names = ['"Sloppy" Joe', '"The ""Duke"", Jr."', *NAMES[2:]]
    own = box("\n".join(["edition,Quay", *names]))
    assert (own.title, own.deeds[0].title, own.deeds[1].title) == ("Quay", '"Sloppy" Joe', 'The "Duke", Jr.')


@pytest.mark.parametrize("line", ["{n},{name}", "{name},brown", "{name}\t{n}", "{n};{name}"])
def test_columns_with_no_headers_are_not_taken_for_names(line):
    with pytest.raises(Unreadable, match="No row of headers"):
        box("\n".join(line.format(n=n, name=name) for n, name in enumerate(NAMES, 1)))
