import csv

import pytest

from companion import api
from companion.ledger.entry import Holding
from tests.playing import SCENARIOS, play, quadopoly

FILES = sorted(SCENARIOS.glob("*.txt"))
RENTS = list(csv.DictReader((SCENARIOS / "quadopoly_rent_table.csv").read_text().splitlines()))


def test_nothing_is_left_out():
    assert (len(FILES), len(RENTS)) == (28, 462)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_scenario_holds(file):
    assert play(file.read_text(encoding="utf-8")).ledger.entries


def test_a_look_up_gives_every_figure_of_the_published_table():
    found = [api.rent(row["street"], hotels=int(row["hotels"]), houses=int(row["houses"])) for row in RENTS]
    assert found == [int(row["rent"]) for row in RENTS]


def test_a_landing_charges_every_figure_of_the_published_table():
    table = quadopoly("option money paper")
    for row in RENTS:
        level = 5 * int(row["hotels"]) + int(row["houses"])
        table.book.deeds = {f"{row['street']} C": Holding(table.id("Ann"), level)}
        table(f"Bob lands {row['street']} C  # => Bob -{row['rent']}, Ann +{row['rent']}")


@pytest.mark.parametrize(
    "line",
    [
        "Ann buys Boardwalk A  # => Ann -399",
        "Ann buys Boardwalk A  # => nothing",
        "Ann buys Boardwalk A  # => refused",
        "Ann buys Boardwalk A  # => entry 2",
        "Ann buys Boardwalk A  # => says: Baltic",
        "Ann buys Boardwalk",
        "Ann buys Boardwalk  # => refused: Baltic",
        "Ann buys Boardwalk  # => forbidden",
        "Ann bankrupt  # => never",
        "Ann jailed\n# now: Ann free",
        "Ann jailed\n# end: Ann 2999",
    ],
)
def test_a_wrong_expectation_fails(line):
    with pytest.raises(AssertionError):
        quadopoly(line)
