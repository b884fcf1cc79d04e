"""The guided count: what there is to count on this table, and the call that each part makes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from companion.audit.counts import Thing, reading
from companion.audit.opening import is_under_way
from companion.calls.common import CountsCash, CountsDeeds, CountsPieces
from companion.calls.values import TILL
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEEDS
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT, Money, Notation, currency_name
from companion.rules.game import Game
from companion.text.phrases import counted, sentence

# Among the notes of a purse, whatever was added up some other way.
LUMP = 0


@dataclass(frozen=True)
class Part:
    thing: Thing
    whose: str
    title: str
    notation: Notation
    notes: tuple[int, ...] = ()  # its denominations, if it has any
    found: str = ""  # what was counted, if it has been since the last move of the game
    advice: str = ""

    @property
    def is_deeds(self) -> bool:
        return self.thing.what == DEEDS

    def total(self, notes: Mapping[int, int]) -> int:
        return sum((note or 1) * number for note, number in notes.items())

    def figure(self, amount: int) -> str:
        return (
            counted(amount, self.thing.what[:-1])
            if self.thing.holder == BANK
            else self.notation.show(amount, self.thing.what)
        )

    def call(self, notes: Mapping[int, int]) -> Call:
        holder, what, _ = self.thing
        total = self.total(notes)
        return CountsPieces(what, total) if holder == BANK else CountsCash(holder, Money(total, what))


def has_purses(game: Game, book: Book) -> bool:
    """Whether what the players hold lies on the table."""
    return game.till is not None or (book.keeps_money and not book.holds_the_cash)


def parts(game: Game, ledger: Ledger) -> list[Part]:
    """In the order in which to go round the table."""
    book, words = ledger.book, game.terms
    units = book.units if has_purses(game, book) else ()
    notes = tuple(note * book.scale for note in game.notes)
    fresh = takewhile(lambda entry: entry.call.bookkeeping or entry.call.late, ledger.standing())
    counts = [
        entry.call for entry in fresh if isinstance(entry.call, CountsCash | CountsDeeds | CountsPieces)
    ]
    found = {thing: sum(amounts.values()) for thing, amounts in (reading(book, c) for c in reversed(counts))}

    def part(thing: Thing, whose: str, title: str, advice: str = "") -> Part:
        blank = Part(
            thing,
            sentence(whose),
            sentence(title),
            book.notation,
            notes if thing.what in units else (),
            "",
            advice,
        )
        if thing not in found:
            return blank
        return replace(
            blank, found=counted(found[thing], words.deed) if blank.is_deeds else blank.figure(found[thing])
        )

    def purses(holder: str, whose: str, advice: str = "") -> list[Part]:
        return [
            part(Thing(holder, u), whose, currency_name(u) if len(units) > 1 else words.cash, advice)
            for u in units
        ]

    listed = []
    for player in book.players:
        listed += purses(player, book.name(player))
        listed += (
            [part(Thing(player, DEEDS), book.name(player), f"{words.deed}s")] if book.board.deeds else []
        )
    is_opening = game.till is None and not is_under_way(ledger)
    opening = (
        "The first count of the till sets its opening figure. Until a move is made, a recount replaces it."
    )
    listed += purses(TILL, game.terms.till, opening if is_opening else "")
    listed += (
        purses(POT, book.name(POT), "Skip this if the pot lies in the till.")
        if game.pot.is_kept(book)
        else []
    )
    return listed + [part(Thing(BANK, piece), "the box", piece) for piece in game.buildings.stock(book)]
