"""Lines as people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.calls.forms import FORMS
from companion.refusal import Ambiguous, Refusal, Unreadable
from companion.text.words import quote, tidy
from tests.chance import LONGER, MODES, NAMES, Chance, seeds
from tests.playing import check_round_trips, classic, double_board, fortnite, quadopoly, triopoly

TABLE = quadopoly(players='Ann, Mary Lou, "Player 2"')
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100 * LONGER)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("boardwalk a", "Boardwalk A"),
        ("St James B", "St. James Place B"),
        ("saint james pl b", "St. James Place B"),
        ("Penn RR C", "Pennsylvania Railroad C"),
        ("Penn Ave C", "Pennsylvania Avenue C"),
        ("B and O D", "B&O Railroad D"),
        ("B & O B", "B&O Railroad B"),
        ("B.&O. RR A", "B&O Railroad A"),
        ("Marven Gardens A", "Marvin Gardens A"),
        ("Short Line Railroad B", "Short Line B"),
        ("States C", "States Avenue C"),
        ("Park A", "Park Place A"),
        ("Jail B", "Jail B"),
        ("Just Visiting B", "Jail B"),
        ("Go A", "GO A"),
        ("on Baltic D", "Baltic Avenue D"),
        ('"Baltic Avenue D"', "Baltic Avenue D"),
    ],
)
def test_a_square_as_people_say_it(said, name):
    assert TABLE.read(f"Ann lands {said}").square == name


@pytest.mark.parametrize(
    "said", ["King's Cross", "King’s Cross Station", "kings cross", "KINGS CROSS London"]
)
def test_an_apostrophe_makes_no_difference(said):
    assert double_board().read(f"Ann buys {said}").deed == "King's Cross Station"


@pytest.mark.parametrize("table", [classic, quadopoly, double_board, triopoly, fortnite])
def test_every_full_name_means_its_own_square(table):
    played = table()
    assert [played.read(f"Ann lands {name}").square for name in played.book.squares] == [*played.book.squares]


@pytest.mark.parametrize(
    ("said", "choices"),
    [
        ("Pennsylvania B", "Pennsylvania Railroad B or Pennsylvania Avenue B"),
        ("Boardwalk", "Boardwalk A, Boardwalk B, Boardwalk C or Boardwalk D"),
    ],
)
def test_words_that_could_mean_several_name_the_choices(said, choices):
    with pytest.raises(Ambiguous, match=choices):
        TABLE.read(f"Ann lands {said}")


@pytest.mark.parametrize("amount", ["1200", "1,200", "$1,200", "$1200", "+1200", "1200.00", "01200"])
def test_amounts(amount):
    assert TABLE.read(f"Ann pays Mary Lou {amount}").amount.amount == 1200


def test_any_other_comma_separates_a_list():
    goods = TABLE.read("Ann gives Baltic A,1,200,$50, +25,jail card,a jail card to Player 2").goods
    assert (goods.deeds, [m.amount for m in goods.cash], goods.jail_cards) == (
        ("Baltic Avenue A",),
        [1200, 50, 25],
        2,
    )


@pytest.mark.parametrize(
    "line",
    [
        'MARY LOU PAYS "PLAYER 2" 5 LATE',
        "\ufeff  Mary \t Lou\xa0pays Player 2   5 late  # a comment",
        "Mary Lou pays “Player 2” 5 late#",
    ],
)
def test_case_spaces_quotes_and_comments_change_nothing(line):
    assert TABLE.read(line) == TABLE.read('"Mary Lou" pays "Player 2" 5 late')


@pytest.mark.parametrize(
    ("said", "level"),
    [
        ("nothing", 0),
        ("1 house", 1),
        ("3 houses", 3),
        ("1 hotel", 5),
        ("2 hotels 3 houses", 13),
        ("2 hotels and 1 house", 11),
    ],
)
def test_levels(said, level):
    assert TABLE.read(f"Ann builds Dark-Blue a,b to {said}").level == level


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "empty"),
        ("Anne passes GO", "Did you mean Ann"),
        ("Zed passes GO", "The players are Ann, Mary Lou and Player 2"),
        ("Ann buys Bordwalk A", "Did you mean Boardwalk A"),
        ("Ann buys ...", "No square"),
        ("Ann byus Boardwalk A", "Did you mean buys"),
        ("Ann pays Mary Lou", r"Write it as PLAYER pays PLAYER\[, PLAYER\] AMOUNT"),
        ("Ann lands", r"\[by card\]"),
        ("Ann pays bank -5", "below zero"),
        ("Ann pays bank 1.5", "whole"),
        ("Ann pays bank 1.000", "whole"),
        ("Ann pays bank 1,20", "No player"),
        ("Ann pays bank 1,000,000,001", "at most 1,000,000,000"),
        ("Ann pays , 5", "A list needs"),
        ('Ann pays "Player 2 5', "never closed"),
        ("Ann builds oragne A to 1 house", "Did you mean orange"),
        ("Ann builds orange A to lots", "no level"),
        ("Ann marks Boardwalk A", r"another game \(The double board\)"),
        ("Ann wagers", "another game"),
        ("plan plan plan plan Ann settles", "deep"),
    ],
)
def test_an_unreadable_line_names_its_cause(line, words):
    with pytest.raises(Unreadable, match=words):
        TABLE.read(line)


@pytest.mark.parametrize(
    "name", ["Note", "Game Master", "Option", "Players", "Deed", "Start", "Trade", "Late", "Count"]
)
def test_a_player_may_be_called_by_a_word_of_the_language(name):
    classic(
        f"""
        option go-bonus 1
        {name} lands GO late                # => {name} +201; entry 1
        Bob collects 5 from {name}          # => Bob +5, {name} -5
        trade {name} gives 5 to Bob         # => Bob +5, {name} -5
        note Bob passes GO                  # => nothing
        """,
        players=f"{name}, Bob",
    )


@pytest.mark.parametrize("name", NAMES)
def test_any_name_outlives_an_export(name):
    name = quote(name)
    classic(
        f"""
        {name} pays Bob, bank 5
        Bob pays {name} 5
        trade Bob gives 5 to {name}; {name} gives 5 to Bob
        count {name} 1495
        rename {name} to Cy
        {name} joins
        """,
        players=f"{name}, Bob",
    )


@seeded
@given(st.text(st.characters() | st.sampled_from('e\xad\u0301\u200b "#'), max_size=12))
def test_tidy_text_stays_as_it_is(text):
    assert tidy(tidy(text)) == tidy(text)


def test_an_accent_finds_its_letter_across_a_soft_hyphen():
    assert tidy("Zoe\xad\u0308") == "Zoë"


def check_a_result_or_a_message(table, line):
    try:
        call = table.read(line)
        table.enter(call)
    except Refusal as refusal:
        assert 0 < len(str(refusal)) < 1500, line


WORDS = sorted(
    {word for forms in FORMS.values() for form in forms for word in form.keywords}
    | {
        "Ann",
        "Bob",
        "bank",
        "each",
        "till",
        "pot",
        "Baltic",
        "Test",
        "A",
        "brown",
        "London",
        "Retail",
        "price",
        "set",
    }
    | {
        ",",
        ";",
        '"',
        '""',
        "#",
        "0",
        "1",
        "-1",
        "$",
        "£7",
        "5%",
        "1/2",
        "1,",
        "²",
        "٣",
        "9" * 30,
        "anyway",
        "unpaid",
    }
)


@pytest.mark.parametrize("table", [classic, quadopoly, double_board, triopoly, fortnite])
@seeded
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=7))
def test_any_words_give_a_result_or_a_message(table, words):
    check_a_result_or_a_message(TABLES[table], " ".join(words))


TABLES = {table: table() for table in (classic, quadopoly, double_board, triopoly, fortnite)}


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize(("game", "money"), MODES[::3])
def test_a_mistyped_call_gives_a_result_or_a_message(game, money, seed):
    chance = Chance(game, money, seed)
    for _ in range(300):
        words = chance.line().split()
        at = chance.dice.randrange(len(words) + 1)
        words[at : at + chance.pick(0, 1)] = chance.dice.sample(WORDS + words, chance.pick(0, 1, 1, 2))
        check_a_result_or_a_message(chance.table, " ".join(words))
    check_round_trips(chance.table.ledger)


@pytest.mark.parametrize(
    "word", ["to", "lands on", "has at", "pays 1", ";", "a,", "plan", "correct 1", "gives to;"]
)
def test_the_longest_line_of_nonsense_ends_in_a_message(word):
    for start in ("Ann", "trade Ann"):
        with pytest.raises(Unreadable):
            TABLE.read(f"{start} {f'{word} ' * 999}"[:2000])
