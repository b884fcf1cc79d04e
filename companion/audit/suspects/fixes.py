"""The calls that mend a slip. Each is tried on a copy of the game before it is offered."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from companion.audit.counts import Amounts, Count, comparing
from companion.audit.suspects.case import Case, Lead, Slip, Suspect
from companion.calls.common import (
    BankHas,
    Collects,
    Correct,
    CountsCash,
    HasCash,
    HasDeeds,
    Pays,
    PotHas,
    SetsOption,
    TillHas,
    Void,
)
from companion.calls.values import TILL
from companion.games import language
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, Entry, settlements
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT, Money
from companion.refusal import Refusal
from companion.rules.building.position import STOCK
from companion.rules.game import Game
from companion.work import Work


class Trial:
    def __init__(self, case: Case) -> None:
        self.case, self.game = case, case.game
        self.ledger = case.ledger.copy()
        self.entries: list[Entry] = []
        self.lines: list[str] = []

    def enter(self, *calls: Call, effect: Amounts | None = None) -> bool:
        """The first of the calls that the rules take, and that has the effect if one is given."""
        words, book = language(self.game), self.ledger.book
        for call in calls:
            try:
                entry = self.game.judge(self.ledger, call)
                # A fix is also offered as text, and the rules take a few calls that nobody could type.
                words.read(line := words.write(call, book), book)
            except Refusal:
                continue
            recounts = isinstance(call, Correct) and isinstance(call.instead, CountsCash)
            if effect is None or recounts or self.case.effect(entry) == effect:
                self.entries.append(entry)
                self.lines.append(line)
                self.ledger.append(entry)
                return True
        return False

    def as_suspect(self, slip: Slip, says: str, evidence: str) -> Suspect:
        return Suspect(slip, says, evidence, tuple(self.entries), tuple(self.lines))

    def differing(self) -> Work[list[Count]]:
        counts = yield from comparing(self.game, self.ledger)
        return [count for count in counts.values() if count.difference]

    def mend(self, lead: Lead) -> bool:
        """Where later entries rest on the slip, or a player in it has left, only its outcome is entered."""
        if self.enter(*lead.fixes, effect=lead.effect):
            return True
        outcome = self.case.inherited(lead.effect)
        if any(thing.holder == BANK for thing in outcome):
            return False
        return self._state_deeds(outcome) and all(map(self.enter, _payments(outcome, self.ledger.book.units)))

    def write_off(self) -> Work[bool]:
        """Make the book say what was counted, and say whether all counts then agree."""
        # Each step may move what the next one counts.
        differing = yield from self.differing()
        ticks = Counter(thing.deed for count in self.case.counts.values() for thing in count.counted)
        gap = (item for count in differing for item in count.difference.items())
        if deeds := {thing: more for thing, more in gap if thing.deed and ticks[thing.deed] < 2}:
            self._state_deeds(deeds)
            differing = yield from self.differing()
        for count in differing:
            if count.thing.what != DEEDS and count.thing.holder != TILL:
                self.enter(_statement(self.ledger.book, count))
        for count in (yield from self.differing()):
            if count.thing.holder == TILL:
                now = (self.game.till or 0) + self.ledger.book.balance(BANK, count.thing.what)
                since = now - count.booked.get(count.thing, 0) - (count.pot if count.holds_the_pot else 0)
                self.enter(TillHas(Money(count.counted[count.thing] + since, count.thing.what)))
        # What no book could say, such as one deed in two hands, is struck out.
        return (yield from self.strike_out())

    def strike_out(self) -> Work[bool]:
        """Void the counts that differ, newest first, and say whether all counts then agree."""
        while differing := (yield from self.differing()):
            struck = [count for count in differing if self.enter(Void(count.moment))]
            if not struck:
                return False
        return True

    def _state_deeds(self, moved: Amounts) -> bool:
        """Returns False if the rules refused any."""
        holders = {thing.deed: "" for thing in moved if thing.deed}
        holders |= {t.deed: t.holder for t, more in moved.items() if t.deed and more > 0 and t.holder != TILL}
        refused = [
            deed for deed, to in holders.items() if not self.enter(*_holdings(self.ledger.book, deed, to))
        ]
        return not refused


def rehearse(game: Game, ledger: Ledger, calls: Iterable[Call]) -> None:
    """Raises what the rules would, so that a fix is not begun unless all of it will be taken."""
    ledger = ledger.copy()
    for call in calls:
        ledger.append(game.judge(ledger, call))


def _holdings(book: Book, deed: str, holder: str) -> Iterator[Call]:
    if not holder:
        yield BankHas((deed,), late=True)
        return
    if held := book.deeds.get(deed):
        yield HasDeeds(holder, (deed,), held.level, held.mortgaged, late=True)
    yield HasDeeds(holder, (deed,), late=True)


def _statement(book: Book, count: Count) -> Call:
    (holder, what, _), more = count.thing, count.difference[count.thing]
    if holder == BANK:
        return SetsOption(what, str(STOCK[what].of(book) + more), late=True)
    amount = Money(book.balance(holder, what) + more, what)
    return PotHas(amount, late=True) if holder == POT else HasCash(holder, amount, late=True)


def _payments(moved: Amounts, units: Collection[str]) -> Iterator[Call]:
    cash = {(BANK if t.holder == TILL else t.holder, t.what): n for t, n in moved.items() if t.what in units}
    for due in settlements(cash):
        amount = Money(due.amount, due.unit)
        if due.payer in (BANK, POT):
            yield Collects(due.payee, amount, (due.payer,), late=True)
        else:
            yield Pays(due.payer, (due.payee,), amount, late=True)
