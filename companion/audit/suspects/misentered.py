"""Entries that say something other than what happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.audit.counts import Amounts, minus
from companion.audit.suspects import variants
from companion.audit.suspects.case import Case, Lead, Slip
from companion.board.squares import Kind
from companion.calls.common import Collects, Correct, CountsCash, Lands, PassesGo, Pays, Trade, Void
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Transfer
from companion.ledger.money import Money
from companion.refusal import Refusal
from companion.text.phrases import counted
from companion.work import Work

_TYPED = Pays, Collects, Trade  # those with an amount that somebody typed
_TWINS_WITHIN = 12  # entries
# How much oftener an entry follows its like by a slip than by chance.
_TWINS_TELL = 100


def suspected(case: Case, entry: Entry, since: int) -> bool:
    is_play = not entry.call.bookkeeping and bool(entry.transfers or entry.changes)
    return entry.number > since and is_play and case.ledger.stands(entry.number)


def twin(case: Case, entry: Entry) -> Entry | None:
    """The same call, standing shortly before."""
    before = case.ledger.entries[max(entry.number - 1 - _TWINS_WITHIN, 0) : entry.number - 1]
    return next((e for e in reversed(before) if e.call == entry.call and case.ledger.stands(e.number)), None)


def entries(case: Case, gap: Amounts) -> Work[list[Lead]]:
    since, kinds = case.since(gap), {thing.what for thing in gap}
    sieve = _Sieve(case, gap, case.unaccounted(gap, kinds))
    leads, examined = [], []
    for entry, book in case.walk():
        yield
        if not suspected(case, entry, since):
            continue
        examined.append(entry)
        if sieve.may_be_surplus(entry) and case.seen(void := minus({}, case.effect(entry)), entry) == gap:
            leads.append(_surplus(case, entry, void))
        for slip, fault, meant, chance in sieve.meanings(entry, book):
            draft = Draft(case.ledger, meant, book)
            try:
                instead = case.game.play(draft, meant, book)
            except Refusal:
                continue
            if case.seen(effect := minus(case.effect(draft), case.effect(entry)), entry) == gap:
                says = f"Entry {entry.number:,} {fault}"
                evidence = f"It says “{entry.says}”. The count fits “{instead}”."
                fix = Correct(entry.number, meant)
                leads.append(Lead(slip, says, evidence, (fix,), effect, chance, entry.number))
    chances = Counter[Slip]()
    for entry in examined if leads else ():
        chances.update(_open_to(entry))
        yield
    return [replace(lead, chance=lead.chance / max(chances[lead.slip], 1)) for lead in leads]


def _open_to(entry: Entry) -> Iterator[Slip]:
    """The slips that could have been made in it."""
    yield from (Slip.TWICE, Slip.STRAY, Slip.PLAYER)
    if isinstance(entry.call, _TYPED):
        yield from (Slip.SWAPPED, Slip.DIGITS)
    if entry.call.places:
        yield Slip.BOARD


def _surplus(case: Case, entry: Entry, effect: Amounts) -> Lead:
    number, fixes = entry.number, (Void(entry.number),)
    if not (first := twin(case, entry)):
        evidence = f"It says “{entry.says}”, and without it the count agrees."
        return Lead(Slip.STRAY, f"Entry {number:,} never happened", evidence, fixes, effect, 1, number)
    apart = f", {counted(round(entry.time - first.time), 'second')} apart" if first.time else ""
    evidence = f"Entries {first.number:,} and {number:,} both say “{entry.says}”{apart}."
    chance = _TWINS_TELL / (number - first.number) ** 2
    return Lead(Slip.TWICE, f"Entry {number:,} was made twice", evidence, fixes, effect, chance, number)


class _Sieve:
    """Running the rules is slow, so what plainly cannot make the difference is never run."""

    def __init__(self, case: Case, gap: Amounts, loose: set[str]) -> None:
        self.case, self.loose = case, loose
        cash = {thing: more for thing, more in gap.items() if thing.what in case.book.units}
        self.sums = {abs(more) for more in cash.values()}
        # Swapping two digits always changes an amount by a multiple of nine.
        self.in_nines = bool(self.sums) and all(total % 9 == 0 for total in self.sums)
        self.differing = {thing.holder for thing in cash}
        self.deeds = {thing.deed for thing in gap if thing.deed}
        self.salaries_differ = len({go.amount for go in case.book.board.of_kind(Kind.GO)}) > 1

    def may_be_surplus(self, entry: Entry) -> bool:
        is_plain = self.sums and len(entry.transfers) == 1
        return not is_plain or entry.transfers[0].amount in self.sums

    def meanings(self, entry: Entry, book: Book) -> Iterator[tuple[Slip, str, Call, float]]:
        """What an entry may have been meant to be, each with its share of the slips of that kind."""
        call, name, sums = entry.call, self.case.book.name, self.sums
        amounts = {transfer.amount for transfer in entry.transfers}
        has_a_stray_deed = bool(self.deeds) and any(change.key in self.deeds for change in entry.changes)
        is_shared = len(entry.transfers) > 1 and any(total % each == 0 for total in sums for each in amounts)
        if has_a_stray_deed or is_shared or amounts == sums:
            for named, meant, other in variants.other_players(
                call, [p for p in book.players if p in self.loose]
            ):
                yield (
                    Slip.PLAYER,
                    f"names {name(named)} in place of {name(meant)}",
                    other,
                    1 / len(book.players),
                )
        if is_shared or {2 * amount for amount in amounts} == sums:
            for other in variants.the_other_way(call):
                yield Slip.SWAPPED, "has payer and payee swapped", other, 1
        is_astray = isinstance(call, Lands) and any(map(self._may_be_astray, entry.transfers))
        if has_a_stray_deed or is_astray or (self.salaries_differ and isinstance(call, PassesGo)):
            for other in (others := list(variants.other_boards(call, book.board))):
                yield Slip.BOARD, "names the wrong board", other, 1 / len(others)
        if self.in_nines and any(map(self._may_be_mistyped, amounts)):
            for other in (others := list(variants.other_amounts(call))):
                yield Slip.DIGITS, "has two digits swapped", other, 1 / len(others)

    def _may_be_mistyped(self, amount: int) -> bool:
        return any(min(self.sums) % (other - abs(amount)) == 0 for other in variants.digits_swapped(amount))

    def _may_be_astray(self, rent: Transfer) -> bool:
        """Either another owner should have had all of it, or this one another amount."""
        if rent.payee not in self.loose or not self.sums:
            return False
        is_counted = self.case.heir(rent.payee) in self.differing
        return (
            not is_counted or rent.amount in self.sums or (len(self.sums) == 1 and rent.payer in self.loose)
        )


def the_count_itself(case: Case, gap: Amounts) -> Iterator[Lead]:
    thing, more = next(iter(gap.items()))
    count = case.counts[thing.whole]
    if len(gap) > 1 or not isinstance(call := case.ledger[count.number].call, CountsCash):
        return
    said, meant = call.amount.amount, call.amount.amount - more
    if meant in variants.digits_swapped(said):
        fix = Correct(count.number, replace(call, amount=Money(meant, call.amount.unit)))
        evidence = (
            f"It says {case.book.show(said, thing.what)}, and the"
            f" book has {case.book.show(meant, thing.what)}."
        )
        says = f"The count at entry {count.number:,} has two digits swapped"
        yield Lead(Slip.DIGITS, says, evidence, (fix,), gap, 1, count.number)
