"""What the search for a slip has to go on: the ledger, the counts, and what a call would do to them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from companion.audit.counts import Amounts, Count, Thing
from companion.calls.values import TILL
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, OPTIONS, Entry, net
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT
from companion.rules.game import Game


class Slip(StrEnum):
    SALARY = "salary not entered"
    RENT = "rent not entered"
    PURCHASE = "purchase not entered"
    BUILDING = "building not entered"
    TRADE = "trade not entered"
    OTHER = "something else not entered"
    TWICE = "entered twice"
    STRAY = "never happened"
    PLAYER = "wrong player"
    SWAPPED = "payer and payee swapped"
    BOARD = "wrong board"
    DIGITS = "swapped digits"
    SEVERAL = "several slips"
    BY_HAND = "mended by hand"
    WRITE_OFF = "write-off"


@dataclass(frozen=True)
class Lead:
    """One slip that would have made exactly the difference in question."""

    slip: Slip
    says: str
    evidence: str
    fixes: tuple[Call, ...]  # any one of them, best first
    effect: Amounts  # of mending it
    chance: float  # that a slip of its kind would be this one
    number: int = 0  # of the entry at fault


@dataclass(frozen=True)
class Suspect:
    slip: Slip
    says: str
    evidence: str
    entries: tuple[Entry, ...]  # as its fix would make them; together they make every count agree
    fix: tuple[str, ...]  # their calls, as text
    may_repeat: bool = False  # what somebody seems to have entered by hand since the count

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(entry.call for entry in self.entries)


class Case:
    def __init__(self, game: Game, ledger: Ledger, counts: Mapping[Thing, Count]) -> None:
        self.game, self.ledger, self.counts = game, ledger, counts
        self.book, self.words = ledger.book, game.terms
        self.gap = {thing: more for count in counts.values() for thing, more in count.difference.items()}
        self._sitting = max((count.sitting for count in counts.values()), default=0)
        self._differing = {thing.whole for thing in self.gap}
        self._heirs = {player: _heir(ledger, player) for player in self.book.out}

    def since(self, gap: Amounts) -> int:
        """The last count that agreed about any of these things."""
        return max(self.counts[thing.whole].last_agreed for thing in gap)

    def walk(self) -> Iterator[tuple[Entry, Book]]:
        """Each entry with the book before it, which holds only until the next step."""
        book = Book.at(self.ledger.opening)
        for entry in self.ledger.entries:
            yield entry, book
            book.apply(entry)

    def effect(self, of: Entry | Draft) -> Amounts:
        """What it does to the things that can be counted."""
        moved: Counter[Thing] = Counter()
        for (account, unit), amount in net(of.transfers).items():
            moved[Thing(TILL if account == BANK else account, unit)] += amount
        for change in (change for change in of.changes if change.register == DEEDS):
            for holding, sign in ((change.before, -1), (change.after, 1)):
                if holding:
                    moved[Thing(holding.owner, DEEDS, change.key)] += sign
                    for piece, used in zip(
                        ("hotels", "houses"), self.game.buildings.pieces(holding.level), strict=True
                    ):
                        moved[Thing(BANK, piece)] -= sign * used
        for change in of.changes:
            if change.register == OPTIONS and change.key in self.game.buildings.stock(self.book):
                moved[Thing(BANK, change.key)] += int(change.after) - int(change.before)
        return {thing: amount for thing, amount in moved.items() if amount}

    def heir(self, holder: str) -> str:
        """Whoever holds now what was theirs. A slip is inherited with a bankrupt's notes."""
        while holder in self._heirs:
            holder = self._heirs[holder]
        return holder

    def inherited(self, effect: Amounts) -> Amounts:
        moved: Counter[Thing] = Counter()
        for thing, amount in effect.items():
            moved[thing._replace(holder=self.heir(thing.holder))] += amount
        return {thing: amount for thing, amount in moved.items() if amount}

    def seen(self, effect: Amounts, at: Entry | None = None) -> Amounts:
        """As much of an effect as the counts would show, if it came at an entry or was never entered."""
        return self._shown(
            self.inherited(effect) if self._heirs else effect, lambda c: self._would_show(c, at)
        )

    def seen_if_late(self, effect: Amounts, at: Entry) -> Amounts:
        """As much of an entry's effect as the counts before it would show, if it had come before them."""
        before = [count for count in self.counts.values() if count.moment < at.number]
        sitting = max((count.sitting for count in before), default=0)
        reached = [c for c in before if not c.opens and (c.sitting == sitting or c.thing in self._differing)]
        return self._shown(effect, reached.__contains__)

    def _shown(self, effect: Amounts, shows: Callable[[Count], bool]) -> Amounts:
        shown: Counter[Thing] = Counter()
        for thing, amount in effect.items():
            till = self.counts.get(Thing(TILL, thing.what))
            if thing.holder == POT and till and till.holds_the_pot:
                thing = till.thing
            if (count := self.counts.get(thing.whole)) and shows(count):
                shown[thing] += amount
        return {thing: amount for thing, amount in shown.items() if amount}

    def _would_show(self, count: Count, at: Entry | None) -> bool:
        if count.opens:
            return False
        if at is None or at.call.late:
            return count.sitting == self._sitting or count.thing in self._differing
        return (count.opened_by.moment if count.opened_by else 0) < at.number < count.moment

    def unaccounted(self, gap: Amounts, units: Iterable[str]) -> set[str]:
        """The players who may have a part in a slip: those who differ, and those who were not counted."""
        differing = {thing.holder for thing in gap}
        sure = {
            thing.holder
            for thing, count in self.counts.items()
            if thing.what in units and count.sitting == self._sitting and not count.opens
        }
        return {
            player
            for player in self.book.names
            if self.heir(player) in differing or self.heir(player) not in sure
        }


def _heir(ledger: Ledger, player: str) -> str:
    left = ledger.mended(ledger.latest(ledger.book.out[player]))
    takers = [t.payee for t in left.transfers if t.payer == player and t.kind == "bankruptcy"]
    return takers[-1] if takers and takers[-1] in ledger.book.names else TILL
