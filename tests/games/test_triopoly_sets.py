"""A set of deeds from a spreadsheet."""

import csv
import io
import random
import re

import pytest

from companion import api
from companion.calls.common import DescribesDeed
from companion.games import GAMES
from companion.games.triopoly.spreadsheet import write_set
from companion.refusal import Unreadable
from companion.rules.typed_deeds import TypedDeeds
from tests.chance import NAMES, seeds
from tests.playing import SCENARIOS

read_set = GAMES["triopoly"].part(TypedDeeds).read_set
CLEAN = (
    (SCENARIOS / "made_up_set.csv").read_text().replace("Test Street", "Café Street").replace("1100", "1200")
)
ROWS = list(csv.reader(CLEAN.splitlines()))


def saved(rows=ROWS, number=str, **dialect):
    text = io.StringIO()
    cells = [
        [number(int(cell)) if cell.isdecimal() and int(cell) > 3 else cell for cell in row] for row in rows
    ]
    csv.writer(text, **dialect).writerows(cells)
    return text.getvalue()


SAVED = {
    "semicolons": saved(delimiter=";").encode(),
    "Excel's hint": f"sep=;\r\n{saved(delimiter=';')}".encode(),
    "tabs in UTF-16": saved(delimiter="\t").encode("utf-16"),
    "BOM": saved().encode("utf-8-sig"),
    "Windows-1252": saved().encode("cp1252"),
    "all quoted": saved(quoting=csv.QUOTE_ALL).encode(),
    "CR": saved(lineterminator="\r").encode(),
    "spaces after commas": CLEAN.replace(",", ", ").encode(),
    "a title and empty rows": saved([["My deeds, by name"], [], ROWS[0], [""] * 12, *ROWS[1:], []]).encode(),
    "headers in any case": saved([[h.replace("_", " ").title() for h in ROWS[0]], *ROWS[1:]]).encode(),
    "columns in any order": saved([row[::-1] for row in ROWS]).encode(),
    "remarks": saved([[*row, "remarks", ""] for row in ROWS]).encode(),
    "$1,200": saved(number=lambda n: f"${n:,}").encode(),
    "650.00": saved(number=lambda n: f"{n:.2f}").encode(),
    "$ 1,200.00": saved(number=lambda n: f" $ {n:,.2f} ").encode(),
    "1.200,00": saved(number=lambda n: f"{n:,}".replace(",", ".") + ",00", delimiter=";").encode(),
    "1 200 $": saved(number=lambda n: f"{n:,} $".replace(",", "\xa0"), delimiter=";").encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_set_as_people_save_it_reads_like_a_clean_one(data):
    deeds = read_set(data)
    assert deeds == read_set(CLEAN.encode())
    assert (deeds[0].title, dict(deeds[2].columns)["skyscraper_lease"]) == ("Café Street", "1200")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (",240,", ",lots,", "Row 3, column price: “lots” is not an amount"),
        (",240,", ",240.50,", "Row 3, column price"),
        (",240,", ",,", "Row 3, column price"),
        (",1200", ",1,200", "Row 4, column 13"),
        (",1200", "", "Row 4, column skyscraper_lease"),
        ("Sample Avenue", "café street", "Row 3, column name: café street is listed twice"),
        ("Sample Avenue", "", "Row 3, column name"),
        ("Exampleton,2,2", "Exampleton,3,2", "Row 3, column city_size"),
        (",tier,", ",level,", "the column tier"),
        (",gas_cost,", ",price,", "Two columns are headed price"),
        (",mall_cost,", ",mal_cost,", "Did you mean mall_cost"),
    ],
)
def test_what_cannot_be_read_is_reported_by_row_and_column(old, new, words):
    with pytest.raises(Unreadable, match=words):
        read_set(CLEAN.replace(old, new).encode())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "No row of headers"),
        (saved(ROWS[:1]).encode(), "this has 0"),
        (b"PK\x03\x04", "save it as CSV"),
        (b'"' + b"x" * 200_000, "No row of headers"),
        (saved([ROWS[0], *[["x"]] * 20]).encode(), "And 12 more"),
    ],
    ids=["empty", "headers only", "workbook", "one huge cell", "many troubles"],
)
def test_a_file_that_is_no_set(data, words):
    with pytest.raises(Unreadable, match=words):
        read_set(data)


def test_a_set_is_exported_as_text_and_reads_back():
    figures = (("city_size", "1"), ("tier", "1"), ("price", "5"), ("lease", "1"))
    deeds = [DescribesDeed(name, (("city", name), *figures)) for name in (*NAMES, "'Tis", "@home", "-1")]
    data = write_set(deeds)
    assert read_set(data) == deeds
    assert not re.search(r'(^|,)"?[-=+@]', data.decode(), re.MULTILINE)


@pytest.mark.parametrize("seed", seeds(1))
def test_a_garbled_set_gives_deeds_or_a_message(seed):
    dice = random.Random(seed)
    for _ in range(300):
        data = bytearray(dice.choice([*SAVED.values()]))
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data))
            data[at : at + dice.randrange(9)] = dice.choice(
                [b"", b'"', b",", b"\n", b"\0", b"-", dice.randbytes(2)]
            )
        try:
            deeds = read_set(bytes(data))
        except Unreadable as refusal:
            assert 0 < len(str(refusal)) < 2000
        else:
            assert len(GAMES["triopoly"].open(["A", "B"], {}, deeds).squares) == 3 + len(deeds)


FILES = SCENARIOS.parent / "calls" / "files"
HEAD = "name,city,city_size,tier,price,lease"


def told_of(data):
    told = []
    return read_set(data, told.append), " ".join(told)


@pytest.mark.parametrize(
    "data",
    [
        (FILES / "set-headers-dropped.csv").read_bytes(),
        f"{HEAD},gas cost,gas rent\nA St,X,2,1,200,20,100,60".encode(),
        b"Name,City,City size,Tier,Price $,Rent,Gas station price,GasLease (USD)\nA St,X,2,1,200,20,100,60",
    ],
)
def test_headers_as_people_word_them(data):
    [deed], told = told_of(data)
    assert (deed.columns[-3:], told) == ((("lease", "20"), ("gas_cost", "100"), ("gas_lease", "60")), "")


def test_no_column_is_left_out_without_a_word():
    _, told = told_of(f"{HEAD},Petrol,,notes,\nA St,X,2,1,200,20,100,x,,".encode())
    assert "columns “Petrol”, 8 (no header) and “notes”," in told


def test_a_set_tells_of_its_encoding_through_the_file_that_names_it(tmp_path):
    (tmp_path / "set.csv").write_bytes(f"{HEAD}\n Улица Мира,Москва,2,1,200,20".encode("cp1251"))
    (tmp_path / "game.txt").write_text(
        "game triopoly\nplayers A, B\noption set set.csv\nA buys Мира", "utf-8"
    )
    result = api.replay(tmp_path / "game.txt")
    assert list(result["deeds"]) == ["Улица Мира"]
    assert result["notices"][0].startswith("set.csv: The encoding was assumed to be Windows-1251")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ((FILES / "set-unclosed-quote.csv").read_text(), "Row 2 has a quotation mark"),
        (f'{HEAD},notes\nA,X,2,1,200,20,"blue\nB,X,2,1,200,20,"red\n', "Row 2 has a quotation mark"),
        (f'{HEAD}\nA,X,2,1,200,20\n"B,X,2,1,200,20', "Row 3 has a quotation mark"),
        (f'{HEAD}\n"A' + ",X,2,1,200,20\n" * 10_000, "Row 2 has a quotation mark"),
        ((FILES / "set-thousands-shift.csv").read_text(), "Row 2, column price: the comma in “1,200”"),
        (f"{HEAD},notes\nA,X,2,1,200,1,200", "column lease: the comma in “1,200”"),
        (f"{HEAD},mortgage\nA,X,2,1,$2,000,20", "column price: the comma in “.2,000”"),
        (f"{HEAD},mortgage\nA,X,2,1,1,200,20,600", "column price: the comma in “1,200”"),
        (f"{HEAD},gas_cost,gas_lease\nA,X,2,1,12,500,20,,", "column price: the comma in “12,500”"),
        (f"{HEAD},gas_cost,gas_lease\nA,X,2,1,1,200,1,100,,", "column price: the comma in “1,200”"),
    ],
    ids=range(10),
)
def test_cells_that_have_run_together_or_apart(text, words):
    with pytest.raises(Unreadable, match=words):
        read_set(text.encode())


def test_what_only_looks_like_those():
    text = f'{HEAD},gas_cost,gas_lease,notes\nA,X,2,1,"1,200",20,100,60,"a,\nb"\nB,X,2,1,60,8,100,60'
    assert [dict(deed.columns)["lease"] for deed in read_set(text.encode())] == ["20", "8"]


@pytest.mark.parametrize("in_one_column", [False, True])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_an_exported_set_survives_a_spreadsheet_that_uses_semicolons(in_one_column, quoting):
    deeds = read_set(CLEAN.replace("Sample Avenue", '"Sample, ""Old"" Avenue"').encode())
    lines = write_set(deeds).decode("utf-8-sig").splitlines()
    rows = [[line, ""] for line in lines] if in_one_column else list(csv.reader(lines))
    assert read_set(saved(rows, delimiter=";", quoting=quoting).encode("cp1252")) == deeds
