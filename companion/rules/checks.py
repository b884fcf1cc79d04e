"""What many rules ask of a call before they act on it."""

from collections.abc import Iterable

from companion import limits
from companion.board.squares import Square
from companion.calls.values import RESERVED_NAMES
from companion.ledger.draft import Draft
from companion.ledger.money import Money, currency_name
from companion.refusal import Refusal
from companion.text.phrases import excerpt, listed
from companion.text.words import tidy


def priced(draft: Draft, money: Money, unit: str = "", least: int = 1) -> tuple[int, str]:
    """An amount and its unit. `unit` is the one that a square implies."""
    allowed, most = (unit,) if unit else draft.book.units, draft.book.notation.most
    if money.unit and money.unit not in allowed:
        currencies = listed(map(currency_name, allowed), "or")
        raise Refusal(f"This is counted in {currencies}, not in {currency_name(money.unit)}.")
    if not money.unit and len(allowed) > 1:
        raise Refusal(
            f"Say in which currency: {listed((draft.show(money.amount, u) for u in allowed), 'or')}."
        )
    unit = money.unit or allowed[0]
    if not least <= money.amount <= most:
        raise Refusal(f"The amount must be from {draft.show(least, unit)} to {draft.show(most, unit)}.")
    return money.amount, unit


def bid(draft: Draft, price: Money, unit: str) -> int:
    """What an auction came to."""
    if not (amount := priced(draft, price, unit, least=0)[0]):
        draft.forbid(f"An auction ends at {draft.show(1, unit)} or more.")
    return amount


def unit_on(draft: Draft, board: str) -> str:
    """The currency of a board, which must be named where they differ."""
    book = draft.book
    if not board and len(book.units) > 1:
        raise Refusal(f"Say on which board: {listed(book.board.names, 'or')}.")
    return next((square.unit for square in book.board.squares if square.board == board), book.units[0])


def check_roll(draft: Draft, roll: int, least: int = 2, most: int = 12) -> None:
    if not least <= roll <= most:
        draft.forbid(f"A roll is from {least} to {most}, not {roll:,}.")


def some_text(text: str) -> str:
    if not (text := tidy(text)):
        raise Refusal("There is nothing written in it.")
    if len(text) > limits.LINE:
        raise Refusal(f"A note holds at most {limits.LINE:,} characters, and this has {len(text):,}.")
    return text


def free_name(name: str, taken: Iterable[str]) -> str:
    name = tidy(name)
    if not name:
        raise Refusal("A player needs a name.")
    if len(name) > limits.NAME:
        raise Refusal(
            f"A name holds at most {limits.NAME} characters, and {excerpt(name)} has {len(name):,}."
        )
    if name.casefold() in RESERVED_NAMES:
        raise Refusal(f"A player cannot be called {excerpt(name)}: the word has a meaning of its own here.")
    if name.casefold() in (other.casefold() for other in taken):
        raise Refusal(f"There is a player called {name} already.")
    return name


def owned(draft: Draft, player: str, name: str) -> Square:
    """A deed, which must be the player's."""
    deed = draft.book.squares[name]
    owner = draft.book.owner(deed)
    if owner != player:
        raise Refusal(f"{name} belongs to {draft.name(owner or 'bank')}, not to {draft.name(player)}.")
    return deed


def unowned(draft: Draft, name: str) -> Square:
    deed = draft.book.squares[name]
    if owner := draft.book.owner(deed):
        raise Refusal(f"{name} already belongs to {draft.name(owner)}.")
    return deed
