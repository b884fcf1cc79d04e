"""Seeded random play: legal and illegal lines, chosen so that games get somewhere.

COMPANION_LONG=N runs N times as many seeds.
"""

import os
import random
from dataclasses import replace

from companion.calls.common import HasDeeds
from companion.calls.values import level_words
from companion.games import language
from companion.ledger.money import SIGNS
from companion.refusal import Refusal
from companion.text.words import quote
from tests.playing import Play

LONGER = int(os.environ.get("COMPANION_LONG", "1"))

NAMES = [
    *(
        "Ann",
        "Mary Lou",
        "Player 2",
        "Zoë",
        "李雷",
        "مريم",
        "🎩",
        "👩‍👩‍👧",
        "O'Brien",
        'The "Duke"',
        "D.C., Jr.",
    ),
    *(
        "#1",
        "a;b",
        "=1+1",
        "<b>",
        "1,200",
        "$5",
        "...",
        "Late",
        "note",
        "Option",
        "start",
        "to",
        "A",
        "London",
    ),
    *("the bank", "each player", "Ann pays Bob", "Boardwalk", "jail card", "Count", "x" * 40),
]
MODES = [
    *(
        (game, money)
        for game in ("classic", "quadopoly", "double-board", "triopoly")
        for money in ("cashless", "paper", "deeds-only")
    ),
    ("fortnite", ""),
]


def seeds(count):
    return range(count * LONGER)


# Each line has its weight. A word in braces is filled by the `Chance` method of that name.
_EVERY_GAME = {
    "{p} lands {square}": 8,
    "{p} lands {theirs}": 12,
    "{p} jailed {board}": 2,
    "trade {p} gives {mine} to {q}; {q} gives {theirs} to {p}": 3,
    "{p} resigns": 0.1,
    "{name} joins": 0.7,
    "rename {p} to {name}": 0.7,
    "{p} picks the hat": 0.3,
    "pause": 0.2,
    "play on": 0.2,
    "note {name}": 0.5,
    "end": 0.1,
    "count {p} {money}": 0.5,
    "count till {money}": 0.3,
    "count {p} deeds {mine}": 0.3,
    "count houses {roll}": 0.2,
    "plan {call}; {call}": 2,
    "{p} has {money}": 1,
    "pot has {money}": 0.2,
    "till has {money}": 0.2,
    "{p} gives {mine} to {q}": 1,
    "undo": 5,
    "redo": 3,
    "void {entry}": 5,
    "restore {entry}": 3,
    "correct {entry} {call}": 4,
    "correct {entry} {slip}{onward}": 4,
    "void {entry} onward": 2,
    "restore {entry} onward": 1,
    "void landing {roll}": 0.3,
    "correct landing {roll} {p} lands {theirs}{onward}": 1,
    "restore landing {roll}": 0.3,
    "take back": 2,
    "put back": 1,
}
_OVERRIDES = {"{p} has {deed}": 1, "bank has {deed}": 1, "{call} anyway": 8, "{call} late": 1}
_MONEY = {
    "{p} buys {wanted}": 10,
    "{p} buys {deed} for {price}": 3,
    "{p} lands {theirs} roll {roll} by card": 2,
    "{p} lands {theirs} paying {price}": 2,
    "{p} lands {theirs} roll {roll} unpaid": 1,
    "{p} pays {account} {money}": 4,
    "{p} collects {money} from {account}": 6,
    "trade {p} gives {mine}, {money} to {q}": 2,
    "{p} settles": 12,
    "{p} bankrupt": 0.7,
    "option money {money_mode}": 0.2,
}
_BUILDING = {
    "{p} builds {mine}": 12,
    "{p} builds {groups} to {level}": 25,
    "{p} sells {mine}": 8,
    "{p} sells {groups} to {level}": 6,
    "{p} mortgages {mine}": 3,
    "{p} lifts {mine}": 6,
    "trade {p} gives {mine} to {q}; {q} lifts {mine}": 1,
    "trade {p} gives jail card to {q}": 1,
    "plan {p} sells {groups} to nothing; {p} mortgages {mine}; {p} settles": 1,
    "{p} repairs 25/100 {board}": 1,
    "{p} passes GO in {currency}": 3,
    "{p} freed by {way}": 3,
    "{p} misses doubles": 1,
    "{p} keeps jail card": 1,
    "option free-parking-pot on": 1,
    "option houses {roll}": 0.5,
}
_DEALS = {
    "{p} exempts {q} on {mine} 2 times": 3,
    "{p} shares {roll}% of {mine} with {q}": 3,
    "{p} lends {q} {money} for {money}": 2,
    "{p} repays {q} {money}": 4,
    "{p} promises {q} {name}": 1,
    "deal {entry} ends": 2,
}
_OWN = {
    "classic": _MONEY | _BUILDING,
    "quadopoly": _MONEY | _BUILDING,
    "double-board": _MONEY
    | _BUILDING
    | {
        "{p} marks {deed}": 4,
        "{p} skips {board}": 1,
        "{p} bails {board}": 1,
        "{p} wagers {money} roll {roll}": 1,
        "{p} auctions {mine} to {q} for {price}": 3,
        "{p} auctions {mine} to nobody": 2,
    }
    | _DEALS,
    "triopoly": _MONEY
    | {
        "deed {name} city {name}, city_size {roll}, tier 2, price 90, lease 9": 4,
        "deed {deed} gas_cost 5, gas_lease {price}, mall2_cost 7, mall2_lease 700": 2,
        "{p} builds {facility} on {mine}": 12,
        "{p} has {mine} at {facility}": 1,
        "{p} levels {mine}": 2,
        "{p} passes Pay Day tier {roll}": 3,
        "{p} gambles 100 roll {roll}": 2,
        "{p} stocks {price} roll {roll}": 2,
        "{p} freed by waiting": 2,
    },
    "fortnite": {
        "{p} claims {wanted}": 8,
        "{p} passes GO": 6,
        "{p} bandages": 8,
        "{p} shoots {q}": 3,
        "{p} bombs except {q}": 2,
        "{p} heals {roll}": 6,
        "{p} loses {roll}": 1,
        "{p} freed by {way}": 3,
        "deed {deed} storm {roll}": 0.5,
        "storm takes {square}": 2,
        "storm costs {deed} {roll}": 3,
    },
}


class Chance:
    def __init__(self, game, money, seed, overrides=True, options=()):
        self.dice = random.Random(f"{game} {money} {seed}")
        names = ", ".join(map(quote, self.dice.sample(NAMES, 4)))
        opening = [f"game {game}", f"players {names}"]
        opening += [f"option money {money}", f"option starting-cash {self.pick(900, 20000, 20000)}"] * bool(
            money
        )
        opening += ["option set made_up_set.csv"] * (game == "triopoly")
        opening += [f"option {option}" for option in options]
        self.table = Play("\n".join(opening))
        self.lines = _EVERY_GAME | _OWN[game] | (_OVERRIDES if overrides else {})
        if "deals on" in options:
            self.lines |= _DEALS
        if overrides and "{p} builds {mine}" in self.lines:
            self.lines |= {"{p} has {mine} at {level}": 2, "{p} has {mine} mortgaged": 1}
        self.player = self.other = ""
        self.named = 0
        if "{p} builds {mine}" in self.lines:
            self._deal_out_colours()

    def _deal_out_colours(self):
        """Whole groups would otherwise be rare, and hotels never seen."""
        book = self.table.book
        for player, colour in zip(
            book.players, self.dice.sample(("brown", "pink", "dark blue"), 2), strict=False
        ):
            deeds = tuple(deed.name for group in book.board.groups(colour) for deed in group)
            self.table.enter(HasDeeds(player, deeds))

    def pick(self, *choices):
        return self.dice.choice(choices)

    def line(self):
        book = self.table.book
        self.player = self.pick(*book.players, *book.players[:1] * 2, self.pick(*book.names))
        self.other = self.pick(*book.names)
        return "undo" if book.is_over and self.pick(True, False) else self.call()

    def play(self, lines):
        for _ in range(lines):
            try:
                self.table.enter(self.table.read(self.line()))
            except Refusal:
                continue
        return self.table

    def __getitem__(self, gap):
        return getattr(self, gap)()

    def call(self):
        return self.dice.choices([*self.lines], [*self.lines.values()])[0].format_map(self)

    def p(self):
        return quote(self.table.book.name(self.player))

    def q(self):
        return quote(self.table.book.name(self.other))

    def name(self):
        return quote(self.pick(*NAMES))

    def account(self):
        return self.pick(self.q(), self.q(), "bank", "bank", "pot", "each")

    def _among(self, squares):
        return quote(self.pick(*squares or self.table.book.board.deeds).name)

    def square(self):
        return self._among(self.table.book.board.squares)

    def deed(self):
        return self._among([])

    def mine(self):
        return self._among(self.table.book.deeds_of(self.player))

    def theirs(self):
        return self._among(self.table.book.deeds_of(self.other))

    def wanted(self):
        """One that goes toward a colour, on every board."""
        book = self.table.book
        colours = {deed.colour for deed in book.deeds_of(self.player)[:1]}
        return self._among([d for d in book.board.deeds if d.colour in colours and not book.owner(d)])

    def groups(self):
        book = self.table.book
        colour = self.pick(*book.deeds_of(self.player) or book.board.deeds).colour
        boards = [group[0].board for group in book.groups_of(self.player, colour)] or [self.board()]
        return f"{colour} {', '.join(self.dice.sample(boards, self.pick(1, len(boards))))}"

    def board(self):
        return self.pick(*self.table.book.board.names or [""])

    def level(self):
        return level_words(self.pick(0, 1, 2, 4, 5, 5, 6, 10, 11, 15, 20))

    def price(self):
        return self.pick(0, 1, 7, 15, 50, 333, 900, 5000) * self.table.book.scale

    def money(self):
        return f"{SIGNS.get(self.pick(*self.table.book.units), '')}{self.price()}"

    def currency(self):
        return self.pick("dollars", "dollars", "pounds")

    def roll(self):
        return self.dice.randint(1, 12)

    def way(self):
        return self.pick("fine", "card", "doubles", "six")

    def facility(self):
        return self.pick("gas station", "mall", "skyscraper")

    def money_mode(self):
        return self.pick("cashless", "paper", "deeds-only")

    def entry(self):
        newest = len(self.table.ledger.entries)
        self.named = max(newest - self.dice.randrange(self.pick(4, 15, newest + 1)), 0)
        return self.named

    def slip(self):
        """The entry that was just named, with another player in it."""
        ledger = self.table.ledger
        call = ledger.mended(ledger.latest(self.named)).call if self.named else None
        if not hasattr(call, "player") or not {*call.parties} <= ledger.book.names.keys():
            return self.call()
        return language(self.table.game).write(replace(call, player=self.player), ledger.book)

    def onward(self):
        return self.pick("", " onward")
