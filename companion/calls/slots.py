"""The gaps in a call's form: how each kind of value is read from words, and written back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol

from companion import limits
from companion.calls import squares
from companion.calls.values import EACH, HOTEL, TILL, Goods, Groups, level_words
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import BANK, JAIL_CARD, POT, SIGNS, Money, currency_name
from companion.lists import when
from companion.refusal import Ambiguous, Unreadable
from companion.text.amounts import AMOUNT, read_amount
from companion.text.phrases import counted, did_you_mean, excerpt, listed
from companion.text.words import Word, Words, join, parts, quote, tidy

# `12, 50`, `1, 200`, `1,200, 500` and `250, 000`; but `100, 200` is two sums.
_ONE_SPACED_AMOUNT = re.compile(r"(?:\D*[0-9]{1,2}|.*,[0-9]{3}), [0-9]{2}.*|.*, 0.*")
_LEVEL = re.compile(r"(?:([0-9]{1,4}) hotels?)?,? ?(?:and )?(?:([0-9]{1,4}) houses?)?")
_JAIL_CARDS = re.compile(r"(?:([1-9][0-9]?) |a )?jail cards?")
# Without quotes, one player called “Bob and Cy” would look like two.
_LIKE_A_LIST = re.compile(r"[,;&]|\band\b", re.IGNORECASE)
_UNITS = {sign: unit for unit, sign in SIGNS.items()}


class SplitAmount(Unreadable):
    """`12,50` or `1, 200`, which looks like one amount and would be read as two."""


class Scope(Protocol):
    """What a slot may ask while it reads or writes."""

    @property
    def book(self) -> Book: ...
    def read(self, words: Words) -> Call: ...
    def write(self, call: Call) -> str: ...
    def is_keyword(self, word: str) -> bool: ...


@dataclass(frozen=True)
class Slot:
    usage: str
    read: Callable[[Words, Scope], Any]
    write: Callable[[Any, Scope], str] = lambda value, _: str(value)
    most_words: int = 1
    # Slots that look like something, such as amounts, tell forms apart before anything is looked up.
    looks_like: re.Pattern[str] | None = None


def _read_money(word: Word, scope: Scope, signed: bool = False) -> Money:
    # Where the two differ by more than case, the key is the box's way of printing it, made plain.
    text = word.text if word.text.casefold() == word.key else word.key
    amount, sign = read_amount(text, signed, scope.book.notation.most)
    return Money(amount, _UNITS.get(sign, ""))


def _read_rates(words: Words, scope: Scope) -> tuple[Money, ...]:
    rates = "".join(word.key for word in words).split("/")
    return tuple(_read_money(Word(rate, rate), scope) for rate in rates)


def _beside_commas(words: Words) -> Iterator[tuple[int, Word, Word]]:
    """Each amount that a comma and bare digits follow, and where those digits stand."""
    for at, (comma, after) in enumerate(pairwise(words[1:]), 2):
        if comma.key == "," and after.key[:1].isdecimal():
            before = words[at - 2]
            if AMOUNT.fullmatch(before.key) and AMOUNT.fullmatch(after.key.rstrip("$£€")):
                yield at, before, after


def _split_amount(words: Words) -> SplitAmount | None:
    for _, before, after in _beside_commas(words):
        said = f"{before.text},{' ' * after.spaced}{after.text}"
        if not after.spaced or _ONE_SPACED_AMOUNT.fullmatch(said):
            return SplitAmount(
                f"The comma in {excerpt(said)} splits the amount in two."
                " Write a whole amount, like 1200 or 1,200."
            )
    return None


def explain_commas(refusal: Unreadable, words: Words) -> Unreadable:
    """A split amount derails any call, whose own refusal then points elsewhere."""
    cause = None if isinstance(refusal, SplitAmount) else _split_amount(words)
    return SplitAmount(f"{cause} {refusal}") if cause else refusal


def with_sums_apart(words: Words) -> list[Word]:
    """For an export of version 1.0, which wrote two sums as `1, 200` where today's writes `1, +200`."""
    signed = {
        at: Word(f"+{after.text}", f"+{after.key}") for at, _, after in _beside_commas(words) if after.spaced
    }
    return [signed.get(at, word) for at, word in enumerate(words)]


def _write_money(money: Money, _: Scope) -> str:
    return f"{'-' if money.amount < 0 else ''}{SIGNS.get(money.unit, '')}{abs(money.amount)}"


def _read_player(words: Words, scope: Scope) -> str:
    said = join(words)
    for player, name in scope.book.names.items():
        if name.casefold() == said.casefold():
            return player
    names = scope.book.names.values()
    seated = listed((excerpt(n) if _LIKE_A_LIST.search(n) else n for n in names), most=limits.PLAYERS)
    raise Unreadable(
        f"No player is called {excerpt(said)}.{did_you_mean(said, names)} The players are {seated}."
    )


def _write_name(name: str, scope: Scope) -> str:
    name = tidy(name)
    safe = all(word.isalpha() and not scope.is_keyword(word) for word in name.split())
    return name if name and safe else quote(name)


def _write_account(account: str, scope: Scope) -> str:
    return _write_name(scope.book.names[account], scope) if account in scope.book.names else account


def _account(*others: str) -> Callable[[Words, Scope], str]:
    def read(words: Words, scope: Scope) -> str:
        said = join(words).casefold()
        other = said.removeprefix("the ").removesuffix(" player")
        is_name = any(name.casefold() == said for name in scope.book.names.values())
        return other if other in others and not is_name else _read_player(words, scope)

    return read


def _read_square(words: Words, scope: Scope) -> str:
    return squares.find(scope.book.board, join(words)).name


def _read_deed(words: Words, scope: Scope) -> str:
    square = squares.find(scope.book.board, join(words))
    if not square.is_deed:
        raise Unreadable(f"{square.title} has no deed: nobody can own it.")
    return square.name


def _write_square(name: str, scope: Scope) -> str:
    # The editions that ship are known to read back. A deed that somebody typed in may be called anything.
    square = scope.book.squares.get(name)
    return name if square and not square.is_typed else quote(name)


def _read_board(words: Words, scope: Scope) -> str:
    boards = scope.book.board.names
    for board in boards:
        if board.casefold() == join(words).casefold():
            return board
    hint = f"The boards are {listed(boards)}." if boards else "This game has one board."
    raise Unreadable(f"No board is called {excerpt(join(words))}. {hint}")


def _read_groups(words: Words, scope: Scope) -> Groups:
    board = scope.book.board
    for length in range(1, min(len(words), 2) + 1):
        colour = re.sub("[-_]", " ", join(words[:length]).casefold())
        if colour in board.colours:
            named = [_read_board(part, scope) for part in parts(words[length:], ",")]
            if board.names and not named:
                raise Ambiguous(
                    f"Say on which board: {listed((f'{colour} {b}' for b in board.names), 'or')}."
                )
            return Groups(colour, tuple(dict.fromkeys(named)) or ("",))
    hint = did_you_mean(join(words), board.colours) or f" The colours are {listed(board.colours, most=12)}."
    raise Unreadable(f"{excerpt(join(words))} is no colour.{hint}")


def _read_level(words: Words, _: Scope) -> int:
    said = join(words).casefold()
    if said == "nothing":
        return 0
    if not (said and (found := _LEVEL.fullmatch(said))):
        raise Unreadable(
            f"{excerpt(said)} is no level. Write nothing, 3 houses, 1 hotel or 2 hotels 3 houses."
        )
    hotels, houses = int(found[1] or 0), int(found[2] or 0)
    if houses >= HOTEL:
        raise Unreadable(f"A street holds at most {HOTEL - 1} houses. The next step is a hotel.")
    return HOTEL * hotels + houses


def _read_unit(words: Words, scope: Scope) -> str:
    names = {unit: currency_name(unit) for unit in (*SIGNS, scope.book.notation.unit)}
    for unit, name in names.items():
        if words[0].key in (name.casefold(), SIGNS.get(unit)):
            return unit
    raise Unreadable(f"{excerpt(join(words))} is no currency. Say {listed(names.values(), 'or')}.")


def _read_goods(words: Words, scope: Scope) -> Goods:
    if refusal := _split_amount(words):
        raise refusal
    deeds, cash, cards = [], [], 0
    for item in parts(words, ","):
        said = " ".join(word.key for word in item)
        if AMOUNT.fullmatch(said):
            cash.append(_read_money(item[0], scope))
        elif found := _JAIL_CARDS.fullmatch(said):
            cards += int(found[1] or 1)
        else:
            deeds.append(_read_deed(item, scope))
    return Goods(tuple(deeds), tuple(cash), cards)


def _write_goods(goods: Goods, scope: Scope) -> str:
    cards = [JAIL_CARD if goods.jail_cards == 1 else counted(goods.jail_cards, JAIL_CARD)]
    deeds = [_write_square(deed, scope) for deed in goods.deeds]
    cash = [_write_money(money, scope) for money in goods.cash]
    cash[1:] = [f"+{amount}" if amount.isdecimal() else amount for amount in cash[1:]]
    return ", ".join(deeds + cash + when(goods.jail_cards, *cards))


def _list_of(slot: Slot, separator: str = ",") -> Slot:
    def read(words: Words, scope: Scope) -> tuple[Any, ...]:
        if not (items := parts(words, separator)):
            raise Unreadable(f"A list needs something besides “{separator}”.")
        return tuple(slot.read(item, scope) for item in items)

    def write(values: tuple[Any, ...], scope: Scope) -> str:
        return f"{separator} ".join(slot.write(value, scope) for value in values)

    return Slot(f"{slot.usage}[{separator} {slot.usage}]", read, write, _ANY)


_ANY = 10**6
_NAME = limits.NAME
_DEED = Slot("DEED", _read_deed, _write_square, _NAME)
_CALL = Slot("CALL", lambda words, scope: scope.read(words), lambda call, scope: scope.write(call), _ANY)
_COLUMN = Slot(
    "COLUMN VALUE",
    lambda words, _: (words[0].text.casefold(), join(words[1:])),
    lambda column, scope: (
        f"{column[0]} {column[1] if column[1].isdecimal() else _write_name(column[1], scope)}"
    ),
)

SLOTS = {
    "player": Slot("PLAYER", _read_player, _write_account, _NAME),
    "anybody": Slot("PLAYER", _read_player, _write_account, _NAME),  # who may be out of the game
    "accounts": _list_of(Slot("PLAYER", _account(BANK, POT, EACH), _write_account)),
    "purse": Slot("PLAYER", _account(TILL, POT), _write_account, _NAME),
    "square": Slot("SQUARE", _read_square, _write_square, _NAME),
    "deed": _DEED,
    "deeds": _list_of(_DEED),
    "board": Slot("BOARD", _read_board, most_words=2),
    "groups": Slot("COLOUR BOARD", _read_groups, most_words=12),
    "level": Slot("LEVEL", _read_level, lambda level, _: level_words(level), 6),
    "unit": Slot("CURRENCY", _read_unit, lambda unit, _: currency_name(unit)),
    "goods": Slot("DEED, AMOUNT", _read_goods, _write_goods, _ANY),
    "money": Slot(
        "AMOUNT", lambda words, scope: _read_money(words[0], scope), _write_money, looks_like=AMOUNT
    ),
    "signed": Slot(
        "AMOUNT", lambda words, scope: _read_money(words[0], scope, True), _write_money, looks_like=AMOUNT
    ),
    "number": Slot("N", lambda words, _: read_amount(words[0].text)[0], looks_like=AMOUNT),
    "percent": Slot(
        "N%",
        lambda words, _: int(words[0].text[:-1]),
        lambda rate, _: f"{rate}%",
        looks_like=re.compile("[0-9]{1,4}%"),
    ),
    "rates": Slot(
        "N/N",
        _read_rates,
        lambda rates, scope: "/".join(_write_money(rate, scope) for rate in rates),
        most_words=3,
        looks_like=re.compile(r"[-$£0-9.]+[km]? ?/ ?[-$£0-9.]+[km]?"),
    ),
    "word": Slot("NAME", lambda words, _: words[0].text, lambda word, _: word),
    "title": Slot('"NAME"', lambda words, _: words[0].text, lambda title, _: quote(title)),
    "name": Slot("NAME", lambda words, _: join(words), _write_name, _ANY),
    "value": Slot("VALUE", lambda words, _: join(words), most_words=_ANY),
    "text": Slot("TEXT", lambda words, _: join(words), lambda text, _: quote(text), _ANY),
    "columns": _list_of(_COLUMN),
    "call": _CALL,
    "calls": _list_of(_CALL, ";"),
}
