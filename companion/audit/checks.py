"""The book against itself. Each check is a plain function that says what it finds wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from companion.ledger.entry import DEBTS, REGISTERS, RULES, Entry
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, POT
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.building.position import STOCK
from companion.rules.game import Game
from companion.text.phrases import counted, listed, sentence
from companion.work import Work


@dataclass(frozen=True)
class Check:
    claim: str  # what is so if it finds nothing
    faults: tuple[str, ...]


def conserved(game: Game, ledger: Ledger) -> Iterator[str]:
    book = ledger.book
    for unit in dict.fromkeys(unit for _, unit in book.cash):
        if extra := sum(amount for (_, held), amount in book.cash.items() if held == unit):
            yield (
                f"The accounts come to {book.show(abs(extra), unit)} too {'much' if extra > 0 else 'little'}."
            )
    for (account, unit), amount in book.cash.items():
        if account not in (BANK, POT, *book.players):
            yield f"{sentence(book.name(account))} is not in the game, and holds {book.show(amount, unit)}."
        elif amount < 0 and account != BANK and book.holds_the_cash:
            yield (
                f"{sentence(book.name(account))} holds {book.show(amount, unit)}, which is less than nothing."
            )


def deeds_in_one_place(game: Game, ledger: Ledger) -> Iterator[str]:
    book = ledger.book
    for name, holding in book.deeds.items():
        if name not in book.squares or not book.squares[name].is_deed:
            yield f"{book.name(holding.owner)} holds {name}, which is no {game.terms.deed} of this game."
        elif holding.owner not in book.players:
            yield f"{name} belongs to {book.name(holding.owner)}, who is not in the game."


def pieces_make_up_the_stock(game: Game, ledger: Ledger) -> Iterator[str]:
    book = ledger.book
    for piece, left in game.buildings.stock(book).items():
        if left < 0:
            stock = STOCK[piece].of(book)
            yield f"The book has {counted(stock - left, piece[:-1])} standing, and the stock is {stock:,}."
    for unit in book.units:
        if game.till is not None and (out := -book.balance(BANK, unit)) > game.till:
            yield f"The players hold {book.show(out, unit)}, and there are only {book.show(game.till, unit)}."


def legal_position(game: Game, ledger: Ledger) -> Iterator[str]:
    faults = game.faults(ledger.book, ledger.book.board.colours)
    return (fault.says for fault in faults if fault.key[0] != "stock")


def nothing_lost(game: Game, ledger: Ledger) -> Iterator[str]:
    return iter(ledger.damage)


def is_rerun(entry: Entry) -> bool:
    """What mendings and debts move has changed with the rules, and an older one was right in its day."""
    return entry.rules >= RULES or not (entry.toggles or entry.changes_in(DEBTS))


def rerun(game: Game, before: Ledger, entry: Entry) -> Iterator[str]:
    """One entry, against the recorded entries before it."""
    if not is_rerun(entry):
        return
    recorded = f"{'After entry' if entry.aside else 'Entry'} {entry.number} ({entry.says})"
    try:
        again = game.judge(before, entry.call)
    except Refusal as refusal:
        yield f"{recorded} is refused when it is run again: {refusal}"
    except LookupError:
        yield f"{recorded} rests on something that is not in the book."
    else:
        if _effects(again) != _effects(entry):
            moves = before.book.total(entry.transfers) or "nothing"
            yield f"{recorded} moved {moves}, and comes out otherwise when it is run again: {again.says}."


def _effects(entry: Entry) -> object:
    """Not its words, which a later release may put better."""
    revised = [
        (revision.ref, revision.after.transfers, revision.after.changes) for revision in entry.revisions
    ]
    return entry.number, entry.transfers, entry.changes, entry.toggles, entry.forgone, revised


def book_is_its_entries(ledger: Ledger, refolded: Ledger) -> Iterator[str]:
    parts = [p for p in ("cash", *REGISTERS) if getattr(ledger.book, p) != getattr(refolded.book, p)]
    if parts:
        yield f"The book is not what its entries come to, in its {listed(parts)}."


def checking(game: Game, ledger: Ledger) -> Work[list[Check]]:
    refolded, reruns = Ledger(ledger.opening), list[str]()
    for entry in ledger.everything():
        reruns += rerun(game, refolded, entry)
        refolded.append(entry)
        yield
    words = game.terms
    pieces = listed(game.buildings.stock(ledger.book)) or ("tokens" if game.till is not None else "")
    checks: list[tuple[str, Callable[[Game, Ledger], Iterator[str]]]] = [
        (f"No {words.cash} is made or lost", conserved),
        (f"Every {words.deed} is in one place", deeds_in_one_place),
        *when(pieces, (f"The {pieces} make up the stock", pieces_make_up_the_stock)),
        ("The position is legal", legal_position),
        ("No saved entry is missing or altered", nothing_lost),
    ]
    return [
        *(Check(claim, tuple(check(game, ledger))) for claim, check in checks),
        Check("Every entry gives the same when run again", (*reruns, *book_is_its_entries(ledger, refolded))),
    ]
