"""The book against the table. A count holds for its moment, and play may go on after it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.audit.course import Course
from companion.audit.opening import Openings
from companion.audit.remarks import is_statement
from companion.calls.common import CountsCash, CountsDeeds, CountsPieces, TillHas
from companion.calls.values import TILL
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS, Entry, Revision, net
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT
from companion.rules.game import Game
from companion.rules.renames import Renames
from companion.work import Work

_COUNTS = CountsCash, CountsPieces, CountsDeeds, TillHas


class Thing(NamedTuple):
    """What can be counted: a purse in one unit, one kind of piece in the bank, or a player's deeds."""

    holder: str
    what: str
    deed: str = ""  # one of those deeds

    @property
    def whole(self) -> "Thing":
        return Thing(self.holder, self.what)


# How much there is of each thing, or how much more. What is zero is left out.
Amounts = dict[Thing, int]


def plus(one: Mapping[Thing, int], other: Mapping[Thing, int], times: int = 1) -> Amounts:
    sums = ((thing, one.get(thing, 0) + times * other.get(thing, 0)) for thing in {**one, **other})
    return {thing: amount for thing, amount in sums if amount}


def minus(one: Mapping[Thing, int], other: Mapping[Thing, int]) -> Amounts:
    return plus(one, other, -1)


@dataclass(eq=False)
class Count:
    thing: Thing
    moment: int  # the entry at which it was made
    number: int  # the entry that says so now: a correction, if there was one
    sitting: int  # counts with no play between them share one
    counted: Amounts
    booked: Amounts
    pot: int = 0  # for a till, what the book had in the pot
    holds_the_pot: bool = False
    opens: bool = False  # it only says what a till started from
    opened_by: "Count | None" = None
    earlier: "Count | None" = field(default=None, repr=False)

    @property
    def expected(self) -> Amounts:
        if self.opens:
            return self.counted
        opening = minus(self.opened_by.counted, self.opened_by.booked) if self.opened_by else {}
        return plus(plus(self.booked, opening), {self.thing: self.pot if self.holds_the_pot else 0})

    @property
    def difference(self) -> Amounts:
        return minus(self.counted, self.expected)

    @property
    def last_agreed(self) -> int:
        """The moment of the newest count of this thing that agrees, or 0."""
        count: Count | None = self
        while count and count.difference:
            count = count.earlier
        return count.moment if count else 0


def comparing(game: Game, ledger: Ledger) -> Work[dict[Thing, Count]]:
    """The latest count of each thing."""
    course, standing = Course(ledger), {}
    for entry in ledger.entries:
        if (now := course.now(entry)) and now.call.bookkeeping and isinstance(now.call.meant, _COUNTS):
            standing[entry.number] = now
        yield
    tally = _Tally(game, ledger, course)
    for entry in ledger.entries if standing else ():
        if entry.number in standing:
            tally.count(entry.number, standing[entry.number])
        tally.follow(entry)
        yield
    _find_the_pot(tally.latest)
    _rename_deeds(ledger, [count for count in tally.counts if count.thing.what == DEEDS])
    return tally.latest


class _Tally:
    def __init__(self, game: Game, ledger: Ledger, course: Course) -> None:
        self.game, self.ledger, self.book = game, ledger, Book.at(ledger.opening)
        self.course, self.openings = course, Openings(game, course, ledger.book.units[0])
        self.counts: list[Count] = []
        self.latest: dict[Thing, Count] = {}
        self._sitting = 0
        # By entry, the counts before it that it was added to.
        self._reached: dict[int, list[Count]] = {}
        # By count and revised charge, whether the table had paid the right amount all along.
        self._was_paid_rightly: dict[tuple[Count, int], bool] = {}

    def count(self, moment: int, entry: Entry) -> None:
        call = entry.call.meant
        thing, counted = reading(self.book, call)
        earlier = self.latest.get(thing)
        count = Count(
            thing, moment, entry.number, self._sitting, counted, self._booked(thing), earlier=earlier
        )
        if thing.holder == TILL:
            count.pot = self.book.balance(POT, thing.what)
            count.opens = self.openings.opens(thing.what, moment) or isinstance(call, TillHas)
            count.opened_by = earlier and (earlier if earlier.opens else earlier.opened_by)
        self.counts.append(count)
        self.latest[thing] = count

    def follow(self, entry: Entry) -> None:
        now, is_late = self.course.now(entry), self.course.is_late(entry)
        self.openings.follow(entry, self.book)
        is_play = not ((now.call.meant if now else entry.call).bookkeeping or is_late)
        if is_play or not self.counts:
            is_sitting = self.counts and self.counts[-1].sitting == self._sitting
            self._sitting += bool(is_sitting and now)
            self.book.apply(entry)
            return
        surely = list(dict.fromkeys([*self._surely_before(entry, is_late), *self._take_in_hand(entry)]))
        may_mend = is_late or is_statement(entry.call)
        perhaps = [count for count in self.latest.values() if may_mend and count not in surely]
        things = {count.thing for count in (*surely, *perhaps)}
        things |= {Thing(POT, thing.what) for thing in things if thing.holder == TILL}
        before = {thing: self._booked(thing) for thing in things}
        self.book.apply(entry)
        moved = {thing: minus(self._booked(thing), before[thing]) for thing in things}
        # Nothing says whether these came first. A count that agrees shows that they did not.
        mended = [c for c in perhaps if size(minus(c.difference, moved[c.thing])) < size(c.difference)]
        self._reached[entry.number] = [*surely, *mended]
        for count in self._reached[entry.number]:
            count.booked = plus(count.booked, moved[count.thing])
            if count.thing.holder == TILL:
                count.pot += sum(moved[Thing(POT, count.thing.what)].values())
            if entry.revisions:
                self._leave_out_revisions(count, entry.revisions)

    def _leave_out_revisions(self, count: Count, revisions: Sequence[Revision]) -> None:
        """A charge that is put right changes hands now, unless the count shows that it did so back then."""
        thing = count.thing

        def add(some: Iterable[Revision], times: int) -> None:
            moved = net(transfer for revision in some for transfer in revision.transfers)
            more = moved.get((BANK if thing.holder == TILL else thing.holder, thing.what), 0)
            count.booked = plus(count.booked, {thing: more}, times)
            if thing.holder == TILL:
                count.pot += times * moved.get((POT, thing.what), 0)

        known = self._was_paid_rightly
        add((r for r in revisions if not known.get((count, r.ref))), -1)
        new = [
            r for r in revisions if (count, r.ref) not in known and self.ledger[r.ref].after < count.moment
        ]
        without = size(count.difference)
        add(new, 1)
        if not (is_nearer := size(count.difference) < without):
            add(new, -1)
        known |= {(count, revision.ref): is_nearer for revision in new}

    def _surely_before(self, entry: Entry, is_late: bool) -> list[Count]:
        """The counts made so far that came after what this entry enters or takes back."""
        reached = []
        if entry.toggles:
            mended = entry.toggles[0]
            reached += [
                *self._after(self.ledger[self.ledger.first(mended)].number),
                *self._reached.get(mended, ()),
            ]
        if is_late:
            reached += [count for count in self.latest.values() if count.sitting == self.counts[-1].sitting]
        return reached

    def _take_in_hand(self, entry: Entry) -> list[Count]:
        """Cash stated before the first move never left the till. Returns the counts that it came before."""
        if not (in_hand := self.openings.in_hand(entry)):
            return []
        unit, stake = in_hand
        till = self.latest[Thing(TILL, unit)]
        if not till.opens:
            return []
        till.booked = minus(till.booked, {till.thing: stake})
        return [till, *(c for c in self.latest.values() if c.sitting == self._sitting and c.difference)]

    def _after(self, number: int) -> Iterator[Count]:
        for count in reversed(self.counts):
            if count.moment <= number:
                return
            yield count

    def _booked(self, thing: Thing) -> Amounts:
        book = self.book
        if thing.what == DEEDS:
            return {thing._replace(deed=d): 1 for d, held in book.deeds.items() if held.owner == thing.holder}
        if thing.holder == BANK:
            return {thing: self.game.buildings.stock(book).get(thing.what, 0)}
        if thing.holder == TILL:
            return {thing: (self.game.till or 0) + book.balance(BANK, thing.what)}
        return {thing: book.balance(thing.holder, thing.what)}


def reading(book: Book, call: Call) -> tuple[Thing, Amounts]:
    if isinstance(call, CountsDeeds):
        return Thing(call.player, DEEDS), {Thing(call.player, DEEDS, deed): 1 for deed in call.deeds}
    if isinstance(call, CountsPieces):
        return Thing(BANK, call.piece), {Thing(BANK, call.piece): call.number}
    assert isinstance(call, CountsCash | TillHas)
    thing = Thing(call.purse if isinstance(call, CountsCash) else TILL, call.amount.unit or book.units[0])
    return thing, {thing: call.amount.amount}


def size(amounts: Amounts) -> int:
    return sum(map(abs, amounts.values()))


def _rename_deeds(ledger: Ledger, counts: list[Count]) -> None:
    """To what they are called now, which is how a fix must name them."""
    renames = Renames(ledger)

    def present(amounts: Amounts, at: Entry) -> Amounts:
        named: Amounts = {}
        for thing, amount in amounts.items():
            named = plus(named, {thing._replace(deed=renames.now(thing.deed, at)): amount})
        return named

    for count in counts:
        at = ledger[count.moment]
        count.counted, count.booked = present(count.counted, at), present(count.booked, at)


def _find_the_pot(latest: Mapping[Thing, Count]) -> None:
    """A pot that was not counted by itself lay in the till, if that is what makes the notes add up."""
    apart = {count.sitting for thing, count in latest.items() if thing.holder == POT}
    surplus: Counter[tuple[int, str]] = Counter()
    for thing, count in latest.items():
        surplus[count.sitting, thing.what] += sum(count.difference.values())
    for thing, count in latest.items():
        if count.pot and not count.opens and count.sitting not in apart:
            count.holds_the_pot = surplus[count.sitting, thing.what] == count.pot
