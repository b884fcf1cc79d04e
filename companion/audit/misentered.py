"""Entries that say something other than what happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from companion.audit import variants
from companion.audit.case import Case, Lead, Slip
from companion.audit.counts import Amounts, minus
from companion.audit.work import Work
from companion.calls.common import Collects, Correct, CountsCash, Lands, Pays, Trade, Void
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry
from companion.ledger.money import Money, show
from companion.ledger.phrases import counted
from companion.ledger.refusal import Refusal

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
    loose = case.unaccounted(gap, kinds)
    leads, chances = [], Counter[Slip]()
    for entry, book in case.walk():
        yield
        if not suspected(case, entry, since):
            continue
        chances.update(_open_to(entry))
        recorded = case.recorded(entry)
        if kinds.isdisjoint(thing.what for thing in recorded):
            continue
        if case.seen(void := minus({}, recorded), entry) == gap:
            leads.append(_surplus(case, entry, void))
        for slip, says, meant, chance in _meanings(case, entry, book, gap, loose):
            draft = Draft(case.ledger, meant, book)
            try:
                instead = case.game.play(draft, meant, book)
            except Refusal:
                continue
            if case.seen(effect := minus(case.effect(draft), recorded), entry) == gap:
                evidence = f"It says “{entry.says}”. The count fits “{instead}”."
                fix = Correct(entry.number, meant)
                leads.append(
                    Lead(
                        slip, f"Entry {entry.number:,} {says}", evidence, (fix,), effect, chance, entry.number
                    )
                )
    return [replace(lead, chance=lead.chance / max(chances[lead.slip], 1)) for lead in leads]


def _open_to(entry: Entry) -> Iterator[Slip]:
    """The slips that could have been made in it."""
    yield from (Slip.TWICE, Slip.STRAY, Slip.PLAYER)
    if isinstance(entry.call, Pays | Collects | Trade):
        yield from (Slip.SWAPPED, Slip.DIGITS)
    if entry.call.places:
        yield Slip.BOARD


def _surplus(case: Case, entry: Entry, effect: Amounts) -> Lead:
    number, fixes = entry.number, (Void(entry.number),)
    if not (first := twin(case, entry)):
        evidence = f"It says “{entry.says}”, and without it the count agrees."
        return Lead(Slip.STRAY, f"Entry {number:,} never happened", evidence, fixes, effect, 1, number)
    apart = f", {counted(round(entry.time - first.time), 'second')} apart" * bool(first.time)
    evidence = f"Entries {first.number:,} and {number:,} both say “{entry.says}”{apart}."
    chance = _TWINS_TELL / (number - first.number) ** 2
    return Lead(Slip.TWICE, f"Entry {number:,} was made twice", evidence, fixes, effect, chance, number)


def _meanings(
    case: Case, entry: Entry, book: Book, gap: Amounts, loose: set[str]
) -> Iterator[tuple[Slip, str, Call, float]]:
    """What an entry may have been meant to be. Running the rules is slow, so plain misfits are left out."""
    call, name = entry.call, case.book.name
    sums = {abs(more) for thing, more in gap.items() if thing.what in case.game.units}
    moves_a_missing_deed = not {thing.deed for thing in gap}.isdisjoint(c.key for c in entry.changes)
    if moves_a_missing_deed or any(total % t.amount == 0 for total in sums for t in entry.transfers):
        for named, meant, other in variants.other_players(call, [p for p in book.players if p in loose]):
            says = f"names {name(named)} in place of {name(meant)}"
            yield Slip.PLAYER, says, other, 1 / (len(book.players) - 1 or 1)
        for other in variants.the_other_way(call):
            yield Slip.SWAPPED, "has payer and payee swapped", other, 1
    if moves_a_missing_deed or (isinstance(call, Lands) and any(t.payee in loose for t in entry.transfers)):
        for other in (others := list(variants.other_boards(call, book.board))):
            yield Slip.BOARD, "names the wrong board", other, 1 / len(others)
    # Swapping two digits always changes an amount by a multiple of nine.
    if sums and all(total % 9 == 0 for total in sums):
        for other in (others := list(variants.other_amounts(call))):
            yield Slip.DIGITS, "has two digits swapped", other, 1 / len(others)


def the_count_itself(case: Case, gap: Amounts) -> Iterator[Lead]:
    thing, more = next(iter(gap.items()))
    count = case.counts[thing.whole]
    if len(gap) > 1 or not isinstance(call := case.ledger[count.number].call, CountsCash):
        return
    said, meant = call.amount.amount, call.amount.amount - more
    if meant in variants.digits_swapped(said):
        fix = Correct(count.number, replace(call, amount=Money(meant, call.amount.unit)))
        evidence = f"It says {show(said, thing.what)}, and the book has {show(meant, thing.what)}."
        says = f"The count at entry {count.number:,} has two digits swapped"
        yield Lead(Slip.DIGITS, says, evidence, (fix,), gap, 1, count.number)
