"""The night's awards."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from companion.calls.common import Trade
from companion.ledger.book import Book
from companion.ledger.entry import JAIL, Entry
from companion.ledger.ledger import Ledger
from companion.rules.rent import RENT, SHARED_RENT
from companion.story.records import rent_charged
from companion.text.phrases import counted
from companion.work import Work

BIGGEST_RENT, LANDLORD, TENANT, BUILDER = "Biggest rent", "Landlord", "Best tenant", "Master builder"
HARDEST_HIT, DEALER, TRAVELLER, JAILBIRD = "Hardest hit", "Deal maker", "Globetrotter", "Jailbird"
# By award: what is counted, unless it is an amount; and the words after the figure.
_WORDS = {
    BIGGEST_RENT: ("", "in one go"),
    LANDLORD: ("", "in rent"),
    TENANT: ("", "paid in rent"),
    BUILDER: ("", "built"),
    HARDEST_HIT: ("", "lost"),
    DEALER: ("trade", ""),
    TRAVELLER: ("lap", ""),
    JAILBIRD: ("stay", "inside"),
}


class Award(NamedTuple):
    title: str
    winners: list[str]
    says: str


def awarding(ledger: Ledger) -> Work[list[Award]]:
    """Unlike currencies are not added, so those for money go by the game's first."""
    book, tallies = ledger.book, defaultdict[str, Counter[str]](Counter)
    for entry in ledger.timeline.oldest_first():
        for title, player, amount in _merits(book, entry):
            if player in book.names:
                old = tallies[title][player]
                tallies[title][player] = max(old, amount) if title == BIGGEST_RENT else old + amount
        yield
    awards = []
    for title, (noun, words) in _WORDS.items():
        best = max(tallies[title].values(), default=0)
        winners = [player for player in book.names if tallies[title][player] == best]
        # What most of the table did is no distinction.
        if best > 0 and len(winners) <= min(2, len(book.names) - 1):
            figure = counted(best, noun) if noun else book.show(best, book.units[0])
            awards.append(Award(title, winners, f"{figure} {words}".strip()))
    return awards


def _merits(book: Book, entry: Entry) -> Iterator[tuple[str, str, int]]:
    unit = book.units[0]
    for transfer in entry.transfers:
        if transfer.kind == "salary":
            yield TRAVELLER, transfer.payee, 1
        elif transfer.unit != unit:
            continue
        elif transfer.kind in (RENT, SHARED_RENT):
            yield from (
                (LANDLORD, transfer.payee, transfer.amount),
                (TENANT, transfer.payer, transfer.amount),
            )
        elif transfer.kind == "building":
            yield BUILDER, transfer.payer, transfer.amount
        elif transfer.kind == "damage":
            yield HARDEST_HIT, transfer.payer, transfer.amount
    if charged := rent_charged(entry)[unit]:
        bills = (bill for bill in (*entry.transfers, *entry.new_debts) if bill.kind in (RENT, SHARED_RENT))
        yield BIGGEST_RENT, max(bills, key=lambda bill: bill.amount).payee, charged
    yield from ((JAILBIRD, change.key, 1) for change in entry.changes_in(JAIL) if change.before is None)
    if isinstance(entry.call, Trade):
        yield from ((DEALER, player, 1) for player in set(entry.call.parties))
