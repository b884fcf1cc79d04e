"""Why a position is refused. `now` is the book, and `then` what the call would leave."""

from collections.abc import Sequence

from companion.board.squares import Group, Square
from companion.calls.values import level_words
from companion.ledger.book import Book
from companion.rules.option import Number
from companion.text.phrases import counted, listed, sentence


def has(book: Book, street: Square) -> str:
    level = book.level(street)
    return f"{street.name} has {level_words(level)}" if level else f"{street.name} is empty"


def are_mortgaged(deeds: Sequence[Square]) -> str:
    return f"{_names(deeds)} {'is' if len(deeds) == 1 else 'are'} mortgaged"


def lacks(book: Book, owner: str, group: Group) -> str:
    missing = (f"{s.name} ({book.name(book.owner(s) or 'bank')})" for s in group if book.owner(s) != owner)
    return (
        f"Buildings need the whole group, and in {group[0].group_name}"
        f" {book.name(owner)} lacks {listed(missing)}."
    )


def parting(group: Group, now: Book) -> str:
    return (
        f"No deed of {group[0].group_name} can change hands while it has buildings."
        f" Sell those on {_names([*filter(now.level, group)])} first."
    )


def incomplete(owner: str, group: Group, then: Book, now: Book) -> str:
    is_parted = any(now.owner(street) != then.owner(street) for street in group)
    return parting(group, now) if is_parted and any(map(now.level, group)) else lacks(then, owner, group)


def mortgaged(group: Group, then: Book, now: Book) -> str:
    name = group[0].group_name
    pledged = [*filter(now.is_mortgaged, group)]
    asked = [street for street in group if then.is_mortgaged(street) and street not in pledged]
    if asked and (built := [f"{s.name} with {level_words(now.level(s))}" for s in group if now.level(s)]):
        return f"{_names(asked)} cannot be mortgaged while {name} has buildings. First clear {listed(built)}."
    if pledged and _rises(group, then, now):
        lift = "the mortgage" if len(pledged) == 1 else "the mortgages"
        return f"Nothing can be built on {name} while {are_mortgaged(pledged)}. Lift {lift} first."
    return f"Buildings and a mortgage would share {name}."


def uneven(group: Group, then: Book, now: Book) -> str:
    low, high = min(group, key=then.level), max(group, key=then.level)
    if _rises([high], then, now) and (behind := [s for s in group if now.level(s) < now.level(high)]):
        return (
            f"Building must be even: {has(now, high)} and {has(now, low)}. Build on {_names(behind)} first."
        )
    if _rises([low], now, then) and (ahead := [s for s in group if now.level(s) > now.level(low)]):
        return f"Selling must be even: {has(now, low)} and {has(now, high)}. Sell from {_names(ahead)} first."
    return f"Building must be even, and {high.name} would be more than a step above {low.name}."


def too_high(streets: Sequence[Square], ceiling: int, gate: str, support: str, then: Book, now: Book) -> str:
    """`streets` would stand above the ceiling. `gate` is how to pass it, and `support` what staying takes."""
    top = level_words(ceiling)
    if rising := [street for street in streets if _rises([street], then, now)]:
        return f"{sentence(_places(rising))} cannot go above {top}. {gate}"
    places, is_sale = _places(streets), _rises(now.board.deeds, now, then)
    return (
        f"{'That sale' if is_sale else 'That'} would leave {places} too high:"
        f" a street cannot stand above {top}{support and f' without {support}'}. Sell there first."
    )


def shortage(piece: Number, left: int, left_then: int, then: Book, now: Book) -> str:
    """`piece` is houses or hotels."""
    one = piece.name[:-1]
    if piece.of(then) != piece.of(now):
        stock, short = piece.of(then), counted(-left_then, one)
        return f"With {counted(stock - left_then, one)} standing, a stock of {stock:,} is {short} short."
    needed = left - left_then
    is_sale = _rises(now.board.deeds, now, then) and not _rises(now.board.deeds, then, now)
    asked = "That sale breaks a hotel into houses. It" if is_sale else "That"
    return f"{asked} takes {counted(needed, one)}, and {bank_has(left, needed - max(left, 0), one)}"


def bank_has(left: int, short: int, piece: str) -> str:
    return f"the bank has {f'{left:,}' if left > 0 else 'none'} left: {counted(short, piece)} short."


def _rises(streets: Sequence[Square], to: Book, start: Book) -> bool:
    return any(to.level(street) > start.level(street) for street in streets)


def _names(deeds: Sequence[Square]) -> str:
    return listed(deed.name for deed in deeds)


def _places(streets: Sequence[Square]) -> str:
    return streets[0].name if len(streets) == 1 else listed(dict.fromkeys(s.group_name for s in streets))
