"""The first 200 calls of a six-player evening, by the taps that a practised banker would use."""

from companion.calls import common as calls
from companion.calls.script import read_script
from companion.calls.values import EACH
from companion.ledger.refusal import Refusal
from companion.replay import replay
from tests.browser.taps import Player, game_file, saved
from tests.playing import SCENARIOS, Play

CALLS = 200
WAYS_OUT = {"fine": "Fine", "card": "Jail card", "doubles": "Doubles"}


def taps_for(call, book, tablet, built_on):
    """A deed's card stays open after a building: `built_on` is the group that it then offers."""

    def card(words):
        return tablet.sees(words, within="prompt").text("prompt")

    name = book.name(getattr(call, "player", ""))
    player = f"player:{name}"
    match call:
        case calls.PassesGo():
            yield f"GO: {name}"
        case calls.Jailed():
            yield f"Jail: {name}"
        case calls.Freed():
            yield from (f"Free: {name}", WAYS_OUT[call.way])
        case calls.Buys():
            yield f"square:{call.deed}"
            yield from ("Auction", call.price.amount, player) if call.price else [player]
        case calls.Lands() if not book.squares[call.square].is_deed:
            yield from (book.squares[call.square].title, player)
        case calls.Lands():
            yield f"square:{call.square}"
            if "No rent" not in card(call.square):
                yield from ["By card"] * call.by_card + [f"Roll {call.roll}"] * bool(call.roll)
            yield player
        case calls.Collects():
            yield from ("Card", f"Collect ${call.amount.amount}", player)
        case calls.Pays():
            yield from ("Card", f"Pay{' each' * (EACH in call.others)} ${call.amount.amount}", player)
        case calls.Builds():
            if book.squares[call.deed] not in built_on:
                yield f"square:{call.deed}"
            yield f"Build on {call.deed}"
        case calls.Trade(parts=(sale, payment)):
            price = f"{payment.goods.cash[0].amount:,}"
            yield from (f"square:{sale.goods.deeds[0]}", "Sell")
            yield from [price] * (f"${price}" not in card("Tap the buyer"))
            yield f"player:{book.name(sale.other)}"


def test_taps_reach_the_book_of_the_replay_at_no_more_than_2_2_a_call(serve, device, tmp_path):
    evening = (SCENARIOS / "evening_six_players.txt").read_text("utf-8")
    numbers = [line.number for line in read_script(evening.encode()).calls[:CALLS]]
    lines = evening.split("\n")[: numbers[-1]]
    opening = "\n".join(lines[: numbers[0] - 1])
    server = serve(game_file(tmp_path, opening))
    tablet, table = Player(device, server.url), Play(opening)
    book, built_on = table.book, ()

    for number in numbers:
        call = table.read(lines[number - 1])
        for target in taps_for(call, book, tablet, built_on):
            tablet.press(target)
        built_on = ()
        try:
            tablet.told(table.enter(call).says)
        except Refusal as refusal:
            tablet.sees(str(refusal), within="prompt")
        else:
            if isinstance(call, calls.Builds):
                built_on = book.board.group(book.squares[call.deed])

    assert saved(server).book == replay("\n".join(lines).encode()).ledger.book
    print(f"{tablet.taps} taps for {CALLS} calls: {tablet.taps / CALLS:.2f} a call")
    assert tablet.taps / CALLS <= 2.2
