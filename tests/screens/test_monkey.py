"""Seeded random taps on the real controller, with entries from another device in between."""

import logging
import random
from collections import Counter

import pytest

from companion.games import language
from companion.refusal import Refusal
from companion.seats import Device
from tests.chance import MODES, NAMES, Chance, seeds
from tests.playing import check_round_trips
from tests.screens.hands import Hand

STEPS = 200
SIZES = [(1180, 820), (820, 1180), (390, 844), (844, 390)]
AMOUNTS = [None, 0, 1, 2, 3, 10, 50, 333, 5000, 999_999]
TEXTS = ["", " ", "penn rr", "board", '"', "undo", "x" * 3000, " a\t b", "late", "Exampleton", *NAMES]

AT_REST = {"tiles": 6, "players": 3, "beside": 2, "actions": 6, "notices": 4, "links": 3, "undo": 1}
STRAYING = dict.fromkeys([*AT_REST, "close"], 0.25)


class Monkey:
    def __init__(self, hand, chance):
        self.hand, self.chance, self.dice = hand, chance, random.Random(chance.dice.random())
        self.room = hand.room
        self.trail, self.tapped = [], Counter()
        # Whether the book has moved under what is on show, or under a trade that was put aside.
        self.is_disturbed = False

    def step(self):
        hand, prompt = self.hand, self.hand.prompt
        self.room.clock.wait(self.dice.choice([0.2, 2, 2, 2, 2, 2, 4]))
        if not (prompt or hand.wall.presenter.scene.trade):
            self.is_disturbed = False
        if self.dice.random() < 0.06:
            self._enter_elsewhere()
        elif prompt and prompt.pad and self.dice.random() < (0.7 if hand.amount is None else 0.1):
            hand.key_in(self._noted(self.dice.choice(AMOUNTS)))
        elif prompt and prompt.all_fields and self.dice.random() < 0.35:
            text = self.dice.choice([self.dice.choice(TEXTS), self.chance.line()])
            hand.fill(self.dice.choice(prompt.all_fields).label, self._noted(text))
        else:
            self._tap()

    def _noted(self, what):
        self.trail.append(what)
        return what

    def _enter_elsewhere(self):
        self.is_disturbed = True
        table = self.room.table
        try:
            call = self.chance.table.read(self._noted(self.chance.line()))
            self.room.run(table.submit(call, Device("laptop")))
        except Refusal:
            return
        # Sometimes the next tap falls before the screen has heard.
        if self.dice.random() < 0.7:
            self.room.clock.wait(0.1)
        else:
            self._tap()

    def _tap(self):
        prompt, book, weights = self.hand.prompt, self.room.book, AT_REST
        if prompt:
            asked = {"choices": 8, "players": 6 * bool(prompt.who), "tiles": 6 * bool(prompt.tiles)}
            weights = STRAYING | {part: weight for part, weight in asked.items() if weight}
        elif book.is_over:
            weights = AT_REST | {"undo": 20}
        parts = {
            part: buttons for part, buttons in self.hand.buttons().items() if buttons and part in weights
        }
        buttons = parts[self.dice.choices([*parts], [weights[part] for part in parts])[0]]
        name = self.dice.choices([*buttons], [self._appeal(name) for name in buttons])[0]
        self.tapped[self._noted(name)] += 1
        before, made = book.copy(), len(self.room.table.ledger.entries)
        self.room.run(buttons[name]())
        for entry in self.room.table.ledger.entries[made:]:
            # Undo and the buttons beside a player leave the prompt open.
            self.is_disturbed |= bool(self.hand.wall.presenter.scene.trade or prompt)
            words = language(self.room.table.game)
            assert words.read(words.write(entry.call, before), before) == entry.call

    def _appeal(self, name):
        """What is new draws the monkey, and so does a deed that has an owner."""
        return (8 if name.removeprefix("square:") in self.room.book.deeds else 1) / (1 + self.tapped[name])


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("lines", [0, 250], ids=["new", "late"])
@pytest.mark.parametrize(("game", "money"), MODES)
def test_no_run_of_taps_breaks_the_wall(at, caplog, game, money, lines, seed):
    caplog.set_level(logging.DEBUG, "companion")
    chance = Chance(game, money, seed)
    hand = at(chance.play(lines))
    room, first, start = hand.room, hand.room.table.ledger, len(chance.table.ledger.entries)
    phone = Hand(room, seat=room.book.players[0])
    monkeys = [Monkey(hand, chance), Monkey(phone, chance)]
    for step in range(STEPS):
        monkey, other = monkeys[:: 1 if step % 100 < 85 else -1]
        made = len(room.table.ledger.entries)
        if other.hand.prompt:
            # Then whatever is logged is about the device in use.
            other.hand.wall.open(None)
        try:
            monkey.step()
            other.is_disturbed |= len(room.table.ledger.entries) > made
            if step % 60 == 59 or step % 100 == 99:
                monkey.hand.draw(monkey.dice.choice(SIZES))
            for record in caplog.records:
                assert record.levelno == logging.DEBUG and monkey.is_disturbed, caplog.text
            caplog.clear()
        except Exception as error:
            error.add_note(f"The last taps: {[str(tap)[:60] for tap in monkey.trail[-12:]]}")
            raise
    # A rematch may have begun another game since.
    assert len(first.entries) > start or first is not room.table.ledger
    check_round_trips(first)
    check_round_trips(room.table.ledger)
