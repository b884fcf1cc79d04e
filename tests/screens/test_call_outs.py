"""From the recogniser's words to the wall, and the one tap that enters them."""

import asyncio

import pytest

from companion.replay import replay
from screens.wall.controller import LAPSE_SECONDS
from tests.hearing.test_phrases import TABLES, table
from tests.playing import classic, quadopoly
from tests.screens.hands import Hand

BOX = "A square, or a whole call"
BLUES = "Cy has Boardwalk C, Park Place C at 1 house\nBob has Boardwalk A, Water Works B"


def named(hand):
    return [seat.value.look.name for seat in hand.wall.state.players.values() if seat.value.is_named]


def twins(hand):
    row = next(row for row in hand.prompt.choices if row and row[0].name.endswith(" A"))
    return [(choice.name, choice.label, choice.hint) for choice in row]


def test_a_rent_is_a_call_and_a_tap(at):
    hand = at(quadopoly(BLUES)).call_out("Ann's on Boardwalk, charlie.")
    assert (hand.prompt.title, hand.prompt.figure, named(hand), hand.room.said) == (
        "Boardwalk C",
        "$200",
        ["Ann"],
        [],
    )
    assert twins(hand) == [
        ("Boardwalk A", "A  50", "Bob"),
        ("Boardwalk B", "B", "for sale"),
        ("Boardwalk C", "C  200", "Cy"),
        ("Boardwalk D", "D", "for sale"),
    ]
    assert hand.told[-1]["say"] == "Boardwalk C: two hundred, to Cy."
    assert (hand.tap("player:Ann").room.said, named(hand)) == (["Ann pays Cy $200 for Boardwalk C"], [])


def test_another_board_is_one_tap_away_and_keeps_the_player_lit(at):
    hand = at(quadopoly(BLUES)).call_out("Ann is on Boardwalk C").tap("Boardwalk B")
    assert (hand.caption("Ann"), named(hand), len(twins(hand))) == ("buys 400", ["Ann"], 4)
    assert hand.tap("Boardwalk A", "player:Ann").room.said == ["Ann pays Bob $50 for Boardwalk A"]


def test_with_no_board_the_card_asks_which(at):
    hand = at(quadopoly(BLUES)).call_out("Park Place")
    assert (hand.prompt.title, hand.told[-1]["say"]) == (
        "Park Place C, or which board?",
        "Park Place: which board?",
    )
    assert hand.tap("Park Place C").prompt.title == "Park Place C"


def test_a_roll_that_is_said_or_tapped_stays_on_the_called_card(at):
    hand = at(quadopoly(BLUES)).call_out("Ann is on Water Works B with a nine")
    assert (hand.prompt.figure, hand.tap("Roll 4").prompt.figure) == ("$36", "$16")
    assert (named(hand), len(twins(hand))) == (["Ann"], 4)


def test_two_streets_are_offered_and_neither_is_chosen(at):
    hand = at(quadopoly()).call_out("Ann's on Pennsylvania, bravo")
    assert (hand.prompt.title, hand.prompt.who) == ("Which one?", None)
    assert (hand.tap("Pennsylvania Avenue B").prompt.figure, named(hand)) == ("$320", ["Ann"])


def test_a_street_that_was_nearly_heard_is_offered_on_the_card(at):
    hand = at(quadopoly()).call_out("Virginia delta", "Ventnor delta")
    assert hand.tap("Or Ventnor Avenue D?").prompt.title == "Ventnor Avenue D"


@pytest.mark.parametrize(
    ("tap", "said"),
    [("Enter", "Bob pays Ann $200"), ("player:Bob", "Bob pays Ann $200"), ("player:Cy", "Cy pays Ann $200")],
)
def test_a_payment_waits_for_a_tap_which_can_mend_the_payer(at, tap, said):
    hand = at(quadopoly()).call_out("Bob owes Ann two hundred")
    assert (hand.prompt.figure, hand.caption("Bob"), hand.room.said) == ("$200", "pays 200", [])
    assert hand.tap(tap).room.said == [said]


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Luxury Tax, bravo", "Luxury Tax B"),
        ("Chance, board four", "Chance D"),
        ("Go to jail, alpha", "Go To Jail A"),
        ("the oranges", "Orange"),
        ("Bob", "Bob"),
        ("Auction Vermont D", "Auction: Vermont Avenue D"),
        ("passed go", "Somebody passes GO"),
    ],
)
def test_what_has_no_tile_comes_up_too(at, said, title):
    assert at(quadopoly()).call_out(said).prompt.title == title


def test_chatter_leaves_what_is_open_and_says_what_was_heard(at):
    hand = at(classic()).tap("square:Boardwalk").call_out("Pass the crisps.")
    assert hand.prompt.title == "Boardwalk" and hand.told[-1]["show"] == "No call in “Pass the crisps”"


def test_a_call_that_is_not_understood_does_not_leave_the_last_one_ready_to_pay(at):
    assert at(quadopoly(BLUES)).call_out("Boardwalk charlie").call_out("Blessed pasta glow").prompt is None


@pytest.mark.parametrize("said", ["No, alpha.", "Board one", "A"])
def test_a_board_by_itself_turns_the_called_card(at, said):
    hand = at(quadopoly(BLUES)).call_out("Ann's on Boardwalk charlie").call_out(said)
    assert (hand.prompt.title, named(hand), hand.told[-1]["say"]) == (
        "Boardwalk A",
        ["Ann"],
        "Boardwalk A: fifty, to Bob.",
    )


def test_a_bare_number_is_no_board(at):
    assert at(quadopoly(BLUES)).call_out("Water Works bravo").call_out("Four").prompt is None


def test_doubt_about_the_name_lights_nobody_and_is_no_doubt_about_the_board(at):
    hand = at(quadopoly(BLUES))
    hand.window.voice.receive(
        {"heard": [["Ann is on Boardwalk alpha", 0], ["Cy is on Boardwalk alpha", -0.1]]}
    )
    assert (hand.prompt.title, named(hand)) == ("Boardwalk A", [])


@pytest.mark.parametrize(
    ("said", "taps", "entered"),
    [
        ("Bob pays bus fifty dollars", ["player:Cy"], "Bob pays Cy $50"),
        ("Bob O's and two hundred", ["player:Ann"], "Bob pays Ann $200"),
        ("Bob pays fifty", ["The bank"], "Bob pays the bank $50"),
        ("Bob pays fifty", ["player:Bob"], "Bob pays the bank $50"),
        ("Bob pays Ann fifty", ["To another", "player:Cy"], "Bob pays Cy $50"),
        ("Bob collects fifty from Harriet", ["player:Cy"], "Bob collects $50 from Cy"),
        ("Bob gets fifty from sigh there", ["From another", "player:Ann"], "Bob collects $50 from Ann"),
    ],
)
def test_a_payment_whose_other_side_was_not_heard_asks_for_it(at, said, taps, entered):
    assert at(quadopoly()).call_out(said).tap(*taps).room.said == [entered]


def test_a_reason_that_holds_for_several_houses_is_given_once(at):
    hand = at(quadopoly(BLUES)).call_out("Four houses on Boardwalk C")
    assert hand.text.count("must be even") == 1


def test_a_called_card_lapses(at):
    hand = at(quadopoly(BLUES)).call_out("Bob owes Ann two hundred")
    hand.room.clock.wait(LAPSE_SECONDS + 1)
    assert (hand.prompt, named(hand), hand.room.said) == (None, [], [])


def test_a_half_typed_amount_comes_back_after_the_rents(at):
    hand = at(quadopoly(BLUES)).tap("Pay", 120).call_out("Boardwalk alpha").call_out("Boardwalk charlie")
    assert hand.tap("Boardwalk A", "player:Ann").amount == 120


def test_each_half_typed_amount_comes_back_in_its_turn(at):
    hand = at(quadopoly(BLUES)).tap("Pay", 120).call_out("Auction Vermont D").tap(90)
    assert hand.call_out("Boardwalk alpha").tap("player:Ann").amount == 90
    assert hand.tap("player:Ann").amount == 120


@pytest.mark.parametrize("opened", ["Search", "Pay"])
def test_what_has_nothing_typed_on_it_does_not_come_back(at, opened):
    assert at(quadopoly(BLUES)).tap(opened).call_out("Boardwalk alpha").tap("player:Ann").prompt is None


def test_a_call_does_not_enter_what_was_being_typed(at):
    hand = at(quadopoly(BLUES)).tap("More", "Pack away")
    label = hand.prompt.all_fields[0].label

    async def calling():
        hand.fill(label, "Kent").call_out("Boardwalk alpha")
        await asyncio.gather(*hand.wall._saving)

    hand.room.run(calling())
    assert hand.room.said == []
    assert hand.tap("Close").wall.navigator.typed == {label: "Kent"}


@pytest.mark.parametrize("button", ["player:Bob", "Enter"])
def test_a_tap_that_was_on_its_way_does_not_enter_a_card_that_has_only_just_come_up(at, button):
    hand = at(quadopoly(BLUES)).tap("square:Boardwalk C").call_out("Bob owes Ann five hundred")
    assert (hand.tap(button, after=0.1).room.said, hand.tip) == ([], "That has just changed. Look again.")
    assert hand.tap(button, after=0.4).room.said == ["Bob pays Ann $500"]


def test_a_called_payment_closes_when_its_payer_has_never_joined_after_all(at):
    hand = at(quadopoly())
    hand.room.elsewhere("Dee joins")
    hand.call_out("Dee owes Ann fifty").room.elsewhere("undo")
    assert hand.prompt is None


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Two houses on Boardwalk C", "Cy builds Boardwalk C, 2 times"),
        ("Bob sells Boardwalk A to Ann for 300", "Bob sells Boardwalk A to Ann for $300"),
    ],
)
def test_a_call_of_several_parts_has_a_plain_title(at, said, title):
    assert at(quadopoly(BLUES)).call_out(said).prompt.title == title


def test_a_called_tax_is_named_by_the_board_that_it_is_turned_to(at, tmp_path):
    deeds = (TABLES.parents[1] / "games/made_up_edition.csv").read_text().splitlines()[1:]
    (tmp_path / "box.csv").write_text("\n".join(["luxury_tax,150", "", "name,price", *deeds]))
    hand = at(replay(b"game quadopoly\nplayers Ann, Bob\noption edition-b box.csv", tmp_path))
    assert (hand.call_out("Luxury Tax, alpha").tap("B").prompt.title, hand.prompt.figure) == (
        "Luxury Tax",
        "$150",
    )


def test_only_a_square_with_a_tile_has_a_state(at):
    hand = at(quadopoly()).tap("Search").fill(BOX, "free parking")
    assert "Free Parking A" in hand.text and "for sale" not in hand.text


def test_a_new_hold_takes_away_the_reason_why_the_last_one_failed(at):
    hand = at(classic()).tap("Pay", 120)
    hand.window.voice.receive({"trouble": "refused"})
    assert hand.prompt.title == "Companion cannot listen"
    hand.window.voice.listen()
    assert hand.amount == 120


@pytest.mark.parametrize(
    ("typed", "why"), [("Ann pays Zed 50", "Zed"), ("trade Ann gives Baltic A", "Write it as")]
)
def test_the_search_box_says_what_is_wrong_with_an_exact_call_that_it_can_only_guess_at(at, typed, why):
    assert why in at(quadopoly()).tap("Search").fill(BOX, typed).prompt.lines[0]


def test_a_seated_phones_owner_is_the_one_who_landed(at):
    phone = Hand(at(quadopoly(BLUES)).room, seat="p2").call_out("Boardwalk charlie")
    assert (named(phone), phone.caption("Ann"), len(twins(phone))) == (["Bob"], "may not", 4)
    assert phone.tap("player:Bob").room.said == ["Bob pays Cy $200 for Boardwalk C"]


def test_a_phone_cannot_call_out_what_it_may_not_tap(at):
    phone = Hand(at(quadopoly()).room, seat="p2").call_out("Ann owes Bob two hundred")
    assert "Enter" not in phone.buttons()["choices"] and phone.tap("player:Ann").room.said == []


def test_the_tables_names_are_sent_once_and_again_after_a_rename(at):
    hand = at(classic())

    def sent():
        hand.window.voice.listen()
        hand.room.clock.wait(1)
        return [[*message["expect"][2]] for message in hand.told if "expect" in message]

    assert sent() == sent() and len(sent()) == 1
    hand.room.elsewhere("rename Ann to Siobhan")
    assert "Siobhan" in sent()[1]


def test_away_from_the_wall_it_neither_listens_nor_opens_anything(at):
    hand = at(classic())
    hand.window.voice.place = None
    hand.window.voice.receive({"space": True})
    assert (hand.call_out("Boardwalk").prompt, hand.told) == (None, [])


def test_an_app_that_is_no_web_page_offers_dictation(at):
    hand = at(classic())
    hand.window.voice.send = None
    hand.window.voice.listen()
    assert hand.tap("Dictate or type it").prompt.title == "Search"


def test_the_search_box_takes_loose_words(at):
    hand = at(quadopoly(BLUES)).tap("Search").fill(BOX, "Ann's on bordwalk c!").tap("Enter")
    assert (hand.prompt.title, named(hand), hand.room.said) == ("Boardwalk C", ["Ann"], [])
    hand.tap("Search").fill(BOX, "ann passed go")
    assert hand.prompt.lines == ["Ann passes GO and collects $200."]
    assert hand.tap("Enter").room.said == ["Ann passes GO and collects $200"]


@pytest.mark.parametrize("name", sorted(path.stem for path in TABLES.glob("*.txt")))
def test_no_phrase_moves_money_or_fails_to_draw_spoken_or_typed(at, name, caplog):
    text = (TABLES / f"{name}.txt").read_text(encoding="utf-8").partition("\n>")[0]
    hand = at(replay(text.encode(), TABLES))
    for said, _ in table(name)[2]:
        hand.call_out(said)
        hand.wall.open(None)
        assert "is not a call" not in hand.tap("Search").fill(BOX, said).text
        hand.wall.open(None)
    assert (hand.room.said, caplog.records) == ([], [])
