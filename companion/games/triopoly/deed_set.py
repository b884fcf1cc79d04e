"""The table's own set of deeds, which may be added to and mended in play."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion import limits
from companion.board.squares import Square
from companion.calls.common import Correct, DescribesDeed
from companion.games.triopoly.calls import RemovesDeed, RenamesDeed
from companion.games.triopoly.deeds import as_call, facility_at, offers, read_deed
from companion.games.triopoly.spreadsheet import SetImporter
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEBTS, DEEDS, SQUARES
from companion.refusal import Refusal
from companion.rules.part import rule
from companion.rules.renames import Renames, renamed
from companion.rules.typed_deeds import TypedDeeds
from companion.text.files import Tell, tell_nobody
from companion.text.importer import read_name


class DeedSet(TypedDeeds):
    registers = (SQUARES, DEEDS, DEBTS)

    def read_set(self, data: bytes, tell: Tell = tell_nobody) -> list[DescribesDeed]:
        return SetImporter(tell).read(data)

    def as_calls(self, squares: Iterable[Square]) -> list[DescribesDeed]:
        return [as_call(square) for square in squares if square.is_deed]

    @rule
    def on_describes_deed(self, draft: Draft, call: DescribesDeed) -> str:
        book = draft.book
        deed = read_deed(call, book.squares)
        others = [square for square in book.squares.values() if square.is_deed and square.name != deed.name]
        if len(others) >= limits.DEEDS:
            raise Refusal(f"A set holds at most {limits.DEEDS:,} deeds.")
        if (standing := facility_at(book.level(deed))) and not offers(deed, standing):
            raise Refusal(f"{deed.name} has {standing} on it, so it needs that cost and lease.")
        says = (
            f"The deed of {deed.name}, {deed.colour},"
            f" is {'changed' if deed.name in book.squares else 'entered'}"
        )
        draft.put(SQUARES, deed.name, deed)
        for other in others:
            if other.colour == deed.colour and other.city_size != deed.city_size:
                draft.put(
                    SQUARES,
                    other.name,
                    replace(other, city_size=deed.city_size),
                )
        return says

    @rule
    def on_renames_deed(self, draft: Draft, call: RenamesDeed) -> str:
        book, old, new = draft.book, call.deed, read_name("name", call.name)
        if new == old:
            raise Refusal(f"{old} is called that already.")
        if taken := [name for name in book.squares if name != old and name.casefold() == new.casefold()]:
            raise Refusal(f"{taken[0]} is in the game already.")
        draft.put(SQUARES, new, replace(_deed(book, old), name=new, title=new))
        draft.put(SQUARES, old, None)
        draft.put(DEEDS, new, book.deeds.get(old))
        draft.put(DEEDS, old, None)
        for key, debt in list(book.debts.items()):
            if debt.square == old:
                draft.put(DEBTS, key, replace(debt, square=new))
        return f"{old} is now called {new}"

    @rule
    def on_removes_deed(self, draft: Draft, call: RemovesDeed) -> str:
        if owner := draft.book.owner(_deed(draft.book, call.deed)):
            raise Refusal(
                f"{call.deed} belongs to {draft.name(owner)}. Rename it instead, or first void its purchase."
            )
        draft.put(SQUARES, call.deed, None)
        return f"The deed of {call.deed} is removed from the set"

    def before_call(self, draft: Draft, call: Call) -> Call:
        """A correction names deeds as they are called now, and is played in a book of earlier names."""
        squares = draft.book.squares

        def present(name: str) -> str:
            if name not in squares:
                raise Refusal(f"{name} is no longer in the set by that name.")
            return name

        def as_then(name: str) -> str:
            if name in squares:
                return name
            return next((old for old in Renames(draft.ledger).earlier(name) if old in squares), name)

        if isinstance(call, Correct):
            call = renamed(call, present)
        elif isinstance(draft.call, Correct):
            call = renamed(call, as_then)
        return call

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        for deed in draft.book.board.deeds:
            if (standing := facility_at(draft.book.level(deed))) and not offers(deed, standing):
                yield deed.name, f"{deed.name} would have {standing} and no figures for it"
        names = Counter(name.casefold() for name in draft.book.squares)
        for deed in draft.book.board.deeds:
            if names[deed.name.casefold()] > 1:
                yield deed.name, f"two deeds would be called {deed.name}"
            if deed.city_size != draft.book.board.group(deed)[0].city_size:
                yield deed.name, f"the deeds of {deed.colour} would differ on how many they are"


def _deed(book: Book, name: str) -> Square:
    if not (square := book.squares[name]).is_deed:
        raise Refusal(f"{name} is a square of the board, and has no deed.")
    return square
