"""The first calls of a six-player evening, by the taps that a practised banker would use."""

from companion.calls import common as calls
from companion.calls.script import read_script
from companion.calls.values import EACH
from companion.refusal import Refusal
from companion.replay import replay
from tests.playing import SCENARIOS, Play

WAYS_OUT = {"fine": "Fine", "card": "Jail card", "doubles": "Doubles"}


def taps_for(call, book, card, built_on):
    """A deed's card stays open after a building: `built_on` is the group that it then offers."""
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


class Evening:
    def __init__(self, count):
        text = (SCENARIOS / "evening_six_players.txt").read_text("utf-8")
        self._numbers = [line.number for line in read_script(text.encode()).calls[:count]]
        self._lines = text.split("\n")[: self._numbers[-1]]
        self.opening = "\n".join(self._lines[: self._numbers[0] - 1])
        self.book = replay("\n".join(self._lines).encode()).ledger.book

    def play(self, press, card, told):
        """`card(words)` is the open card's text, once it holds the words. `told` waits for an entry's."""
        table, built_on = Play(self.opening), ()
        for number in self._numbers:
            call = table.read(self._lines[number - 1])
            for target in taps_for(call, table.book, card, built_on):
                press(target)
            built_on = ()
            try:
                told(table.enter(call).says)
            except Refusal as refusal:
                card(str(refusal))
            else:
                if isinstance(call, calls.Builds):
                    built_on = table.book.board.group(table.book.squares[call.deed])
