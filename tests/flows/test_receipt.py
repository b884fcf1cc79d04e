"""What the table sees and hears of each entry."""

import pytest

from companion.games import GAMES
from screens.flows.looks import looks
from tests.browser.crawler.late_games import late_game
from tests.playing import classic, double_board, fortnite, quadopoly
from tests.screens.hands import Hand

BLUES = "Ann has Boardwalk, Park Place\n"


def shown(hand):
    receipt = hand.wall.state.receipt.value
    ends = ([look.name for look in side] for side in (receipt.givers, receipt.takers))
    return *ends, receipt.figure, receipt.subject, receipt.state


def news(hand):
    return [each.text for each in hand.wall.state.receipt.value.news]


@pytest.mark.parametrize(
    ("lines", "receipt"),
    [
        ("Bob lands Boardwalk", (["Bob"], ["Ann"], "$100", "Boardwalk", "")),
        ("Bob lands Boardwalk\nundo", (["Ann"], ["Bob"], "$100", "Boardwalk", "taken back")),
        ("Bob lands Boardwalk\nundo\nredo", (["Bob"], ["Ann"], "$100", "Boardwalk", "put back")),
        ("Bob has $5\nBob lands Boardwalk", (["Bob"], ["Ann"], "$100", "Boardwalk", "owed")),
        ("Cy passes GO", (["Bank"], ["Cy"], "$200", "Salary", "")),
        ("Cy buys Baltic", (["Cy"], ["Bank"], "$60", "Purchase: Baltic Avenue", "")),
        ("Cy pays each 50", (["Cy"], ["Ann", "Bob"], "$100", "Card or payment", "")),
        ("Bob has $60\nAnn collects 100 from each", (["Ann"], [], "", "", "")),
        ("Bob lands Boardwalk\ncorrect 2 Bob lands Boardwalk paying 80", (["Bob"], [], "", "", "")),
        ("Cy jailed", (["Cy"], [], "", "", "")),
        ("trade Ann gives Boardwalk to Bob; Bob gives 9 to Ann", (["Ann"], ["Bob"], "", "", "")),
    ],
)
def test_it_says_who_to_whom_how_much_and_what_for(at, lines, receipt):
    assert shown(at(classic(BLUES + lines))) == receipt


def test_each_balance_has_its_change_on_every_device_until_the_next_entry(at):
    tablet = at(double_board("Ann has Mayfair"))
    phone = Hand(tablet.room, "p3")
    tablet.tap("square:Mayfair", "player:Bob").room.clock.wait(1)
    for hand in (tablet, phone):
        assert [cell.value for cell in hand.wall.state.changes.values()] == [("", "+£50"), ("", "−£50"), ()]
    tablet.room.elsewhere("note tea")
    assert not any(cell.value for cell in phone.wall.state.changes.values())


@pytest.mark.parametrize(
    ("table", "lines", "told"),
    [
        (classic, "Ann has Boardwalk\nAnn buys Park Place", ["Ann completes dark blue"]),
        (classic, "Ann has Boardwalk\nAnn buys Park Place\nundo", []),
        (fortnite, "Ann claims Lazy Links\nAnn claims Tilted Towers", ["Ann completes dark blue"]),
        (classic, f"option houses 1\n{BLUES}Ann builds Boardwalk", ["That was the bank's last house"]),
        (
            quadopoly,
            "Ann has Boardwalk A, Park Place A, Boardwalk B at 1 hotel\nAnn has Park Place B at 4 houses\n"
            "Ann builds Park Place B",
            ["Ann may build dark blue to 2 hotels"],
        ),
    ],
)
def test_what_is_announced(at, table, lines, told):
    assert news(at(table(lines))) == told


def test_a_record_is_a_rent_larger_than_all_that_stand(at):
    hand = at(classic("Ann has Boardwalk, Baltic\nBob lands Baltic"))
    assert news(hand) == []
    for line in ["Bob lands Baltic"] * 5 + ["Bob lands Boardwalk paying 900", "undo", "Bob lands Boardwalk"]:
        hand.room.elsewhere(line)
    assert news(hand) == ["A record rent"]
    hand.room.elsewhere("Cy lands Boardwalk")
    assert news(hand) == []


def listening(hand):
    heard = []
    hand.window.effects.send = lambda effect: heard.extend([effect["sound"]] if "sound" in effect else [])
    return heard


def test_paying_collecting_and_a_refusal_each_have_a_sound(at):
    hand = at(classic("Ann has Boardwalk\nCy has $5"))
    heard = listening(hand)
    hand.tap("square:Boardwalk", "player:Bob", "GO: Bob", "square:Park Place", "player:Cy", "Close")
    hand.tap("square:Park Place", "player:Ann")
    assert heard == ["pay", "collect", "refuse", "fanfare"]
    hand.window.effects.has_sounds = False
    assert hand.tap("GO: Ann") and len(heard) == 4


def test_a_phone_sounds_only_for_its_own_money(at):
    tablet = at(classic("Ann has Boardwalk"))
    heard = [listening(Hand(tablet.room, seat)) for seat in ("p1", "p2", "p3")]
    tablet.tap("square:Boardwalk", "player:Bob").room.clock.wait(1)
    assert heard == [["collect"], ["pay"], []]


@pytest.mark.parametrize("game", GAMES)
def test_players_differ_in_token_and_initials_whatever_their_colours(game):
    known = looks(late_game(game, 12).book).values()
    assert len({look.sign for look in known}) == len({look.initials for look in known}) == len(known)


def test_a_phone_picks_its_own_token_but_takes_nobody_elses(at):
    phone = Hand(at(classic()).room, "p1")
    assert "another player's" in phone.tap("Token", "Car").text
    assert phone.tap("Back", "Duck").room.said == ["Ann picks the duck"]


def test_a_deeds_card_has_its_ladder_and_the_price_of_a_house(at):
    hand = at(quadopoly("Ann has Boardwalk A, Park Place A at 2 houses")).tap("square:Boardwalk A")
    [ladder] = hand.prompt.pictures
    assert [rung.rent for rung in ladder.rungs] == ["100", "200", "600", "1,400", "1,700", "2,000"]
    assert [rung.words for rung in ladder.rungs if rung.is_here] == ["2 houses"]
    assert "+ house $200 Boardwalk" in hand.text


def test_a_deed_for_sale_says_whose_ceiling_it_would_raise(at):
    hand = at(quadopoly("Ann has Boardwalk A, Park Place A, Boardwalk B"))
    assert "for Ann, who could then build to 2 hotels." in hand.tap("square:Park Place B").text
    assert "Completes" not in hand.tap("square:Park Place C").text


def test_names_that_begin_alike_keep_letters_for_initials():
    known = looks(classic(players="Ann, Anna, Anne").book)
    assert [look.initials for look in known.values()] == ["An", "Aa", "Ae"]


@pytest.mark.parametrize(("rule", "rent"), [("on", "100"), ("off", "50")])
def test_the_ladders_first_rung_is_the_rent_that_is_charged_beside_a_mortgage(at, rule, rent):
    hand = at(
        classic(f"option double-when-mortgaged {rule}\nAnn has Boardwalk\nAnn has Park Place mortgaged")
    )
    [ladder] = hand.tap("square:Boardwalk").prompt.pictures
    assert (hand.prompt.figure, ladder.rungs[0].rent) == (f"${rent}", rent)
