"""Counts in words and in JSON."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from companion.audit.counts import Count, Thing
from companion.calls.values import TILL
from companion.ledger.book import Book
from companion.ledger.entry import DEEDS
from companion.ledger.money import BANK, POT
from companion.lists import when
from companion.rules.game import Game
from companion.text.phrases import counted, listed, sentence


@dataclass(frozen=True)
class Comparison:
    """One count beside the book."""

    subject: str
    counted: str
    booked: str
    difference: str  # empty if they agree
    number: int

    @property
    def says(self) -> str:
        return f"{self.subject}: counted {self.counted}, booked {self.booked}: {self.difference or 'agreed'}."


def holder(game: Game, book: Book, thing: Thing) -> str:
    return game.terms.till if thing.holder == TILL else book.name(thing.holder)


def compare(game: Game, book: Book, count: Count) -> Comparison:
    thing, gap, words = count.thing, count.difference, game.terms
    subject = sentence(holder(game, book, thing)) + (", with the pot" if count.holds_the_pot else "")
    more = sum(gap.values())

    def figure(amount: int) -> str:
        if thing.what == DEEDS:
            return counted(amount, words.deed)
        return f"{amount:,}" if thing.holder == BANK else book.show(amount, thing.what)

    if thing.what == DEEDS:
        subject = f"{subject}'s {words.deed}s"
        extra, lacking = ([each.deed for each in gap if gap[each] == sign] for sign in (1, -1))
        parts = when(extra, f"{listed(extra)} extra") + when(lacking, f"{listed(lacking)} missing")
        difference = "; ".join(parts)
    else:
        subject = f"{sentence(thing.what)} in the box" if thing.holder == BANK else subject
        difference = f"{figure(abs(more))} {'over' if more > 0 else 'short'}" if more else ""
    booked = "as the opening figure" if count.opens else figure(sum(count.expected.values()))
    return Comparison(subject, figure(sum(count.counted.values())), booked, difference, count.number)


def miscounts(game: Game, book: Book, counts: Sequence[Count]) -> Iterator[str]:
    """A slip only puts notes in the wrong purse. If all the purses together are out, the count is."""
    for unit in book.units:
        purses = {c.thing.holder: c for c in counts if c.thing.what == unit and not c.opens}
        at_one_time = len({count.sitting for count in purses.values()}) == 1
        has_pot = book.balance(POT, unit) and not any(count.holds_the_pot for count in purses.values())
        if at_one_time and purses.keys() >= {TILL, *book.players, *when(has_pot, POT)}:
            more = sum(sum(count.difference.values()) for count in purses.values())
            if more:
                yield (
                    f"Together the counts are {book.show(abs(more), unit)} {'over' if more > 0 else 'short'},"
                    " which no wrong entry can cause. Count again, and look under the board."
                )


def as_json(book: Book, counts: Iterable[Count]) -> dict[str, Any]:
    amounts: dict[str, Any] = {}
    deeds: dict[str, dict[str, list[str]]] = {}
    for thing, more in (item for count in counts for item in count.difference.items()):
        name = book.names.get(thing.holder, thing.holder)
        if thing.holder == BANK:
            amounts[thing.what] = more
        elif thing.what == DEEDS:
            lists = deeds.setdefault(name, {"extra": [], "missing": []})
            lists["extra" if more > 0 else "missing"].append(thing.deed)
        else:
            amounts.setdefault(name, {})[thing.what] = more
    return {"differences": amounts, "deed_differences": deeds}
