"""Editions, scales and currencies."""

import csv
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
from babel.numbers import format_currency

from companion import api
from companion.audit import audit
from companion.audit.counting import parts
from companion.audit.suspects.case import Slip
from companion.board import box_file
from companion.board.box_file import shipped, shipped_keys
from companion.calls import squares
from companion.calls.values import Goods
from companion.ledger.call import Call
from companion.ledger.money import Money, Notation
from companion.refusal import Refusal
from companion.rules.renames import renamed
from companion.story.report import report
from companion.story.spreadsheet import spreadsheet
from tests.chance import Chance, seeds
from tests.playing import SCENARIOS, Play, check_round_trips, classic, quadopoly

FOUR_BOXES = "option edition-b london\noption edition-c germany\noption edition-d made_up_edition.csv\n"


def test_eight_editions_ship_with_the_same_figures():
    def figures(key):
        return [
            (s.kind, s.colour, s.price, s.mortgage, s.rents, s.house_cost, s.amount)
            for s in shipped(key).squares
        ]

    assert len(shipped_keys()) == 8
    assert all(figures(key) == figures("atlantic-city") for key in shipped_keys())
    assert sum(deed.price for deed in shipped("poland").deeds) == 5690


def test_a_ninth_is_a_file(tmp_path, monkeypatch):
    text = "edition,Harbour\ncurrency,SEK\nlocale,sv_SE\n" + (SCENARIOS / "made_up_edition.csv").read_text()
    shutil.copytree(box_file._FOLDER, tmp_path, dirs_exist_ok=True)
    (tmp_path / "harbour.csv").write_text(text)
    monkeypatch.setattr(box_file, "_FOLDER", tmp_path)
    table = classic("option edition harbour\nAnn buys lighthouse  # => Ann -420")
    assert table.ledger[1].says == "Ann buys The Lighthouse for 420\xa0kr"


@pytest.mark.parametrize("key", shipped_keys())
@pytest.mark.parametrize("game", [classic, quadopoly])
def test_every_name_of_every_edition_reads_back(game, key):
    table = game(f"option edition {key}")
    for square in table.book.board.squares[-40:]:
        table.read(f"Ann lands {square.name}")
        assert table.read(f"Ann lands {square.name} paying 5").square == square.name
        if square.is_deed:
            assert table.read(f"Ann gives {square.name}, 5 to Bob").goods.deeds == (square.name,)
            assert square in squares.search(
                table.book.board, f"{square.short or square.title} {square.board}"
            )


@pytest.mark.parametrize(
    ("edition", "said", "title"),
    [
        ("germany", "Münchener Straße", "Münchner Straße"),
        ("germany", "muenchner strasse", "Münchner Straße"),
        ("germany", "Museumsstrasse", "Museumstraße"),
        ("germany", "Schloßallee", "Schlossallee"),
        ("germany", "GO", "Los"),
        ("germany", "Go To Jail", "Gehen Sie in das Gefängnis"),
        ("germany", "Chance", "Ereignisfeld"),
        ("netherlands", "Groote Markt", "Grote Markt"),
        ("netherlands", "Leidschestraat", "Leidsestraat"),
        ("netherlands", "akerkhof", "A-Kerkhof"),
        ("italy", "Viale Monte Rosa", "Viale Monterosa"),
        ("italy", "via", "Via!"),
        ("france", "Rue de la Fayette", "Rue La Fayette"),
        ("france", "boulevard saint michel", "Boulevard Saint-Michel"),
        ("france", "electricite", "Compagnie de distribution d'électricité"),
        ("poland", "plowiecka", "Ulica Płowiecka"),
        ("spain", "Income Tax", "Impuesto sobre el Capital"),
    ],
)
def test_other_spellings(edition, said, title):
    assert squares.find(classic(f"option edition {edition}").book.board, said).title == title


@pytest.mark.parametrize(
    ("options", "locale", "currency"),
    [
        ("edition germany", "de_DE", "EUR"),
        ("edition france", "fr_FR", "EUR"),
        ("edition netherlands", "nl_NL", "EUR"),
        ("edition italy", "it_IT", "EUR"),
        ("edition spain", "es_ES", "EUR"),
        ("edition london", "en_GB", "GBP"),
        ("edition atlantic-city", "en_US", "USD"),
        ("edition germany; currency dem", "de_DE", "DEM"),
        ("edition poland; currency PLN", "pl_PL", "PLN"),
        ("currency SEK", "sv_SE", "SEK"),
    ],
)
def test_money_is_printed_as_cldr_has_it_and_can_be_typed_so(options, locale, currency):
    table = classic("\n".join(f"option {option}" for option in options.split("; ")))
    printed = table.book.show(12500, currency)
    with_cents = format_currency(12500, currency, locale=locale, currency_digits=False)
    assert printed == with_cents.replace(",00", "").replace(".00", "")
    assert table.book.units == (currency,)
    table(f"Ann collects {printed}  # => Ann +12500\nAnn gives {printed} to Bob  # => Ann -12500, Bob +12500")


@pytest.mark.parametrize(
    ("amount", "printed"),
    [
        (0, "$0"),
        (999, "$999"),
        (20_000, "$20k"),
        (2_500, "$2,500"),
        (15_000_000, "$15M"),
        (-1_925_000, "−$1.925M"),
        (1_925_001, "$1,925,001"),
        (2_050_000, "$2.05M"),
    ],
)
def test_millions_are_short_and_exact(amount, printed):
    assert Notation(scale=10_000).show(amount, "USD") == printed


def test_a_box_in_millions_reads_its_own_amounts_and_the_limits_follow_the_scale():
    table = classic("""option edition germany
        option scale 10000
        Ann pays Bob 1,5M €                 # => Ann -1500000, Bob +1500000
        Ann pays Bob 1,925M                 # => Ann -1925000, Bob +1925000
        Ann repairs 250k/1M                 # => nothing
        Ann collects 10000000M              # => Ann +10000000000000
        Ann collects 10000001M              # => refused: at most
        Ann pays Bob $5                     # => refused: counted in euros
        option salary 2000M
        Bob passes GO                       # => Bob +2000000000
        option scale 1                      # => never: opening
        option edition london               # => never: opening
    """)
    assert table.ledger[1].says == "Ann pays Bob 1,5M\xa0€"


def test_monopolys_own_sign_is_no_player_and_no_million():
    classic(
        """option edition poland
        Ann pays M 200                      # => Ann -200, M +200
        Ann pays M M1 000                   # => Ann -1000, M +1000
    """,
        "Ann, M",
    )


def test_each_board_keeps_its_figures_until_an_option_names_one(tmp_path):
    rows = "".join(f'box "dear.csv" "Deed {n}"\n' for n in range(28))
    quadopoly(f"""option edition-c dear.csv
        box "dear.csv" salary, 300
        box "dear.csv" fine, 70
        box "dear.csv" luxury_tax, 75
        box "dear.csv" name
        {rows}
        Ann passes GO                       # => Ann +200
        Ann passes GO C                     # => Ann +300
        Ann lands Luxury Tax                # => refused: Say which
        Ann lands Luxury Tax C              # => Ann -75
        Ann jailed C
        Ann freed by fine                   # => Ann -70
        option luxury-tax 90
        Ann lands Luxury Tax C              # => Ann -90
    """)


def dear_box(*rows):
    return "\n".join(["option edition-c dear.csv", *(f'box "dear.csv" {row}' for row in rows), ""])


def test_a_complete_group_charges_what_its_own_box_prints():
    rows = [f'"Deed {n}"' for n in range(28)]
    rows[2] += ", 100, 200, 400, 800"
    rows[7] += ", 8, 20"
    quadopoly(f"""{dear_box("name, rent1, rent2, rent3, rent4", *rows)}
        Ann has Deed 2 C, Deed 10 C, Deed 17 C, Deed 25 C, Deed 7 C, Deed 20 C
        Bob lands Deed 2 C                  # => Bob -800, Ann +800
        Bob lands Deed 7 C roll 2           # => Bob -40, Ann +40
        Ann has Reading Railroad A, Pennsylvania Railroad A, B&O Railroad A, Short Line A
        Cy lands Deed 2 C                   # => Cy -2400, Ann +2400
        Cy lands Short Line A               # => Cy -600, Ann +600
    """)


def test_a_salary_from_the_wrong_board_is_suspected():
    table = quadopoly(f"""{dear_box("salary, 330", "name", *(f'"Deed {n}"' for n in range(28)))}
        option money paper
        Ann passes GO A
        count Ann 3330
        count Bob 3000
        count Cy 3000
    """)
    fixes = [suspect.fix for suspect in audit(table.ledger).suspects if suspect.slip is Slip.BOARD]
    assert fixes == [("correct 1 Ann passes GO C",)]


@pytest.mark.parametrize(
    ("option", "rates", "cost"),
    [
        ("edition germany", "25 €/100 €", 125),
        ("edition germany", "25 € / 100 €", 125),
        ("edition germany", "1.000/4.000", 5000),
        ("edition germany", "1,5k/4k", 5500),
        ("edition france", "1 000 €/4 000 €", 5000),
        ("currency CAD", "$25/$100", 125),
    ],
)
def test_the_rates_of_repairs_are_typed_as_printed(option, rates, cost):
    classic(f"""option {option}
        option starting-cash 9000
        Ann has {shipped(option[8:] if "edition" in option else "atlantic-city").deeds[0].title} at 1 hotel
        Ann has {shipped(option[8:] if "edition" in option else "atlantic-city").deeds[1].title} at 1 house
        Ann repairs {rates}                 # => Ann -{cost}
    """)


def test_a_space_between_thousands_does_not_reach_into_a_name():
    classic(
        """option edition france
        Ann pays Team 2 200                 # => Ann -200, Team 2 +200
        Ann pays team 2 1 000 €             # => Ann -1000, Team 2 +1000
        Team 2 collects 2 200               # => Team 2 +2200
    """,
        "Ann, Team 2",
    )


def test_a_house_rule_and_a_landing_on_go_are_told_in_the_boxs_words():
    table = classic("option edition germany\noption scale 10000\nAnn lands GO\noption salary 4M")
    assert [entry.says for entry in table.ledger.entries] == [
        "Ann lands on Los and collects 2M\xa0€",
        "House rule: salary is now 4M\xa0€",
    ]


def test_the_wrong_board_is_suspected_across_editions():
    table = quadopoly(f"""{FOUR_BOXES}option money paper
        Ann has Mayfair B, Schlossallee C, Parkstraße C
        Bob lands Mayfair B
        count Bob 2900
        count Ann 3100
        count Cy 3000
    """)
    fixes = [suspect.fix for suspect in audit(table.ledger).suspects if suspect.slip is Slip.BOARD]
    assert fixes == [("correct 2 Bob lands Schlossallee C",)]


def test_the_till_is_counted_in_the_boxs_notes():
    table = classic("option edition germany\noption scale 20\noption money paper")
    till = next(part for part in parts(table.game, table.ledger) if part.thing.holder == "till")
    assert till.notes == (10_000, 2_000, 1_000, 400, 200, 100, 20)
    assert till.figure(10_000) == "10.000\xa0€"


def test_the_report_and_the_spreadsheet_speak_the_games_names_and_money():
    ledger = classic("option edition france\nAnn buys Rue de la Paix\nBob lands paix").ledger
    page = report(ledger, audit(ledger))
    assert "Rue de la Paix" in page and "1\u202f150\xa0€" in page and "$" not in page.partition("<body")[2]
    rows = list(csv.DictReader(spreadsheet(ledger).decode("utf-8-sig").splitlines()))
    assert (rows[-1]["Square"], rows[-1]["Amount"], rows[-1]["Unit"]) == ("Rue de la Paix", "50", "EUR")


def test_a_rent_is_looked_up_in_any_edition():
    assert api.rent("Mayfair", edition="london", hotels=2) == api.rent("Schlossallee", hotels=2) == 6000
    assert api.rent("lighthouse", edition=SCENARIOS / "made_up_edition.csv") == 50
    with pytest.raises(Refusal, match="No square"):
        api.rent("Boardwalk", edition="london")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("option edition londn", "Did you mean london"),
        ("option edition nowhere.csv", "Cannot read"),
        ("option currency EURO", "ISO code"),
        ("option scale 0", "from 1 to"),
        ("option edition-a london", "no option"),
        ('box "x.csv"', "each row"),
    ],
)
def test_a_bad_opening_names_the_cause(line, words):
    with pytest.raises(Refusal, match=words):
        Play(f"game classic\nplayers Ann, Bob\n{line}")


def rescaled(value, scale):
    """A call with each of its amounts multiplied."""
    if isinstance(value, Money):
        return Money(value.amount * scale)
    if isinstance(value, tuple):
        return tuple(rescaled(each, scale) for each in value)
    if isinstance(value, Call | Goods):
        return replace(value, **{field: rescaled(each, scale) for field, each in vars(value).items()})
    return value


@pytest.mark.parametrize("game", ["classic", "quadopoly"])
@pytest.mark.parametrize("seed", seeds(4))
def test_the_same_game_under_any_edition_and_scale_gives_the_same_book(game, seed):
    """The plain game is played at a scale of 100, where no percentage of a printed figure is rounded."""
    rules = ["free-parking-pot on", "deals on", "speed-die on"][: seed % 4] + ["hotel-after 3"] * (
        game == "classic" and seed % 2
    )
    chance = Chance(game, "cashless", seed, options=["scale 100", "starting-cash 900000", *rules])
    chance.lines = {
        line: n for line, n in chance.lines.items() if "shares" not in line and " in {" not in line
    }
    plain, times = chance.table, chance.pick(1, 3, 100)
    boxes = [
        f"edition{board} {chance.pick(*shipped_keys())}"
        for board in ["", "-b", "-c", "-d"][: 1 + 3 * (game != "classic")]
    ]
    options = [*boxes, f"scale {100 * times}", f"starting-cash {900000 * times}", *rules]
    other = Chance(game, "cashless", seed, options=options).table
    names = dict(zip(plain.book.squares, other.book.squares, strict=True))

    def attempt(table, call):
        with suppress(Refusal):
            return table.enter(call)

    for _ in range(150):
        with suppress(Refusal):
            call = plain.read(line := chance.line())
            twin = renamed(rescaled(call, times), names.__getitem__)
            assert (attempt(plain, rescaled(call, 1)) is None) == (attempt(other, twin) is None), line

    (unit,), book = other.book.units, plain.book
    assert len(plain.ledger.entries) > 20
    assert other.book.deeds == {names[name]: holding for name, holding in book.deeds.items()}
    assert (other.book.jail, other.book.out, other.book.debts.keys()) == (
        book.jail,
        book.out,
        book.debts.keys(),
    )
    assert other.book.cash == {
        (account, unit if each == "USD" else each): amount * (times if each == "USD" else 1)
        for (account, each), amount in book.cash.items()
    }
    check_round_trips(other.ledger)


def test_a_scale_only_rounds_less():
    """Park Place lifts for 192.50, which the standard game rounds up."""
    for scale, lifting in ((1, 193), (20, 3850)):
        classic(
            f"option scale {scale}\nAnn has Park Place mortgaged\nAnn lifts Park Place  # => Ann -{lifting}"
        )
