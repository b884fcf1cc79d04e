"""Tests that read as a little ledger: lines of calls, each with what it should do.

    classic('''
        Ann buys Boardwalk              # => Ann -400
        Bob lands Boardwalk             # => Bob -50, Ann +50; entry 2; says: pays Ann $50
        Bob buys Boardwalk              # => never: belongs to Ann
        # now: Ann 1150; Boardwalk is Ann's
    ''')

A call with no expectation must be accepted. The expectations, joined by `;`:

    Bob -50, pot +£50 | nothing     all that moves outside the bank
    entry 2 | no entry              the number that it takes
    says: WORDS                     in its sentence
    refused[: WORDS]                refused, with WORDS in the message
    forbidden[: WORDS]              likewise, and `anyway` would record it
    never[: WORDS]                  likewise, and `anyway` would not

`# now:` and `# end:` state facts about the position at that line; `Play.holds` lists them.
"""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.calls.script import read_script
from companion.export import export
from companion.games import language
from companion.ledger.entry import net
from companion.ledger.money import BANK, JAIL_CARD, POT, SIGNS
from companion.refusal import AgainstTheRules, Refusal
from companion.replay import replay
from companion.rules.worth import worth
from companion.storage.backup import read_backup, write_backup

SCENARIOS = Path(__file__).parent / "games"

_FIGURE = r"(?P<sign>[-+]?)(?P<symbol>[$£]?)(?P<digits>\d+)"
_UNITS = {symbol: unit for unit, symbol in SIGNS.items()}


class Play:
    """A game in memory. Calling it plays more lines."""

    def __init__(self, opening):
        opened = replay(opening.encode(), SCENARIOS)
        self.game, self.ledger = opened.game, opened.ledger

    @property
    def book(self):
        return self.ledger.book

    def id(self, name):
        return {called: player for player, called in self.book.names.items()}.get(name, name)

    def read(self, line):
        return language(self.game).read(line, self.book)

    def judge(self, line):
        """The entry that a line would make."""
        return self.game.judge(self.ledger, self.read(line))

    def enter(self, call):
        entry = self.game.judge(self.ledger, call)
        self.ledger.append(entry)
        return entry

    def __call__(self, lines):
        for line in map(str.strip, lines.splitlines()):
            if facts := re.match(r"# (?:now|end):(.*)", line):
                for fact in facts[1].split(";"):
                    assert self.holds(fact.strip()), f"Not so: {fact.strip()}"
            elif line and not line.startswith("#"):
                self._expect(line, line.partition("# =>")[2].strip())
        return self

    def _expect(self, line, expected):
        kind, _, words = expected.partition(":")
        if kind in ("refused", "forbidden", "never"):
            self._expect_refusal(line, kind, words.strip())
            return
        try:
            entry = self.enter(self.read(line))
        except Refusal as refusal:
            raise AssertionError(f"{line}\nwas refused: {refusal}") from None
        figures, _, words = expected.partition("says:")
        assert _mentions(entry.says, words.strip()), f"{line}\nsays: {entry.says}"
        for part in filter(None, map(str.strip, figures.split(";"))):
            if part == "no entry" or part.startswith("entry "):
                got = "no entry" if entry.aside else f"entry {entry.number}"
                assert got == part, f"{line}\ntook {got}"
            else:
                moved = {
                    (account, unit): amount
                    for (account, unit), amount in net(entry.transfers).items()
                    if account != BANK and unit != JAIL_CARD
                }
                assert moved == self._movements(part), f"{line}\nmoved {moved}: {entry.says}"

    def _expect_refusal(self, line, kind, words):
        before = self.book.copy()
        try:
            entry = self.judge(line)
        except Refusal as refusal:
            assert _mentions(str(refusal), words), f"{line}\nwas refused with: {refusal}"
            assert kind != "forbidden" or isinstance(refusal, AgainstTheRules), f"{line}\nis no mere rule"
        else:
            raise AssertionError(f"{line}\nwas accepted: {entry.says}")
        if kind != "refused":
            try:
                overrode = self.game.judge(self.ledger, replace(self.read(line), anyway=True)).overrode
            except Refusal as refusal:
                assert kind == "never", f"{line}\nis refused even anyway: {refusal}"
            else:
                assert kind == "forbidden" and overrode, f"{line}\nis recorded anyway"
        assert self.book == before

    def _movements(self, text):
        parts = [] if text == "nothing" else [re.fullmatch(f"(.+) {_FIGURE}", p) for p in text.split(", ")]
        return {(self.id(part[1]), self._unit(part)): _amount(part) for part in parts}

    def _unit(self, figure):
        return _UNITS.get(figure["symbol"], self.book.units[0])

    def _audit(self):
        from companion.audit import audit

        return audit(self.ledger).as_json()

    def holds(self, fact):
        book, game = self.book, self.game

        def owner(deed):
            return book.owner(book.squares[deed])

        plain = {
            "audit ok": lambda: self._audit()["ok"],
            "audit not ok": lambda: not self._audit()["ok"],
            r"(houses|hotels) (-?\d+)": lambda piece, left: game.buildings.stock(book)[piece] == int(left),
            "(.+) is unowned": lambda deed: owner(deed) is None,
            "(.+) is (.+)'s": lambda deed, name: owner(deed) == self.id(name),
            "(.+) is (un)?mortgaged": lambda deed, un: book.deeds[deed].mortgaged == (not un),
            r"(.+) at level (\d+)": lambda deed, level: book.deeds[deed].level == int(level),
            r"(.+) holds (\d+) jail cards?": lambda name, n: book.balance(self.id(name), JAIL_CARD) == int(n),
            "(.+) out": lambda name: self.id(name) in book.out,
            "(.+) in": lambda name: self.id(name) in book.players,
            "(.+) jailed": lambda name: self.id(name) in book.jail,
            "(.+) free": lambda name: self.id(name) in book.players and self.id(name) not in book.jail,
            "(.+) wins?": lambda names: (
                book.is_over and game.winners(book) == [self.id(name) for name in names.split(" and ")]
            ),
        }
        for pattern, test in plain.items():
            if found := re.fullmatch(pattern, fact):
                return test(*found.groups())
        found = re.fullmatch(f"(.+?)(?: (owes|worth|differs))? {_FIGURE}", fact)
        account, unit = self.id(found[1]), self._unit(found)
        if found[2] == "differs":
            return self._audit()["differences"][found[1]][unit] == _amount(found)
        assert account in (*book.names, POT), f"Nobody is called {account}"
        figures = {"owes": book.owes, "worth": partial(worth, game, book)}
        figure = figures[found[2]](account).get(unit, 0) if found[2] else book.balance(account, unit)
        return figure == _amount(found)


def _amount(figure):
    return int(figure["sign"] + figure["digits"])


def _mentions(text, words):
    return re.search(rf"(?<!\w){re.escape(words)}", text, re.IGNORECASE)


def check_round_trips(ledger):
    """A backup holds the very entries, and an export replays to the same position."""
    restored = read_backup(write_backup(ledger))
    assert (restored.opening, restored.everything()) == (ledger.opening, ledger.everything())
    replayed = replay(export(ledger).encode())
    assert replayed.refused == []
    assert replayed.ledger.book == restored.book == ledger.book
    assert [entry.call for entry in replayed.ledger.everything()] == [e.call for e in ledger.everything()]


def play(text):
    """Plays a whole file of calls, and checks that the game outlives an export and a backup."""
    lines = text.split("\n")
    calls = read_script(text.encode()).calls
    first = calls[0].number - 1 if calls else len(lines)
    played = Play("\n".join(lines[:first]))("\n".join(lines[first:]))
    check_round_trips(played.ledger)
    return played


def _table(game, *opening):
    def table(text="", players="Ann, Bob, Cy"):
        return play("\n".join([f"game {game}", f"players {players}", *opening, text]))

    return table


classic = _table("classic")
quadopoly = _table("quadopoly")
double_board = _table("double-board")
triopoly = _table("triopoly", "option set made_up_set.csv")
fortnite = _table("fortnite")
