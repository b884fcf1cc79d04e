"""A call's form: one template that both reads it and writes it.

    {player} lands {square} [roll {roll:number}] [{by_card=by card}]

`{field:slot}` is a gap, and the slot is called as the field unless it is named. `{field=a|b}` is a choice of
words; a field that is False by default is set by them. Square brackets hold what may be left out.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from companion.calls.slots import SLOTS, Scope, Slot
from companion.ledger.call import Call
from companion.text.words import Words

# The words that may end any call, and the one more that may end a mending.
FLAGS = ("unpaid", "late", "anyway")
ONWARD = "onward"

C = TypeVar("C", bound=Call)


class Gap(NamedTuple):
    field: str
    slot: Slot
    kind: str  # the slot's name


class Choice(NamedTuple):
    field: str
    phrases: tuple[str, ...]


class Optional(NamedTuple):
    pieces: tuple["Piece", ...]


Piece = str | Gap | Choice | Optional


class Shape(NamedTuple):
    """One way in which words fit a form, before any name in them is looked up."""

    certainty: int = 0  # how many of the words are the form's own, or look as it expects
    gaps: tuple[tuple[Gap, Words], ...] = ()
    chosen: tuple[tuple[str, str], ...] = ()


def _pieces(template: str) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    for optional, field, mark, detail, word in re.findall(r"\[(.*?)\]|\{(\w+)([:=]?)(.*?)\}|(\S+)", template):
        if optional:
            pieces.append(Optional(_pieces(optional)))
        elif mark == "=":
            pieces.append(Choice(field, tuple(detail.split("|"))))
        else:
            pieces.append(word or Gap(field, SLOTS[detail or field], detail or field))
    return tuple(pieces)


def _flat(pieces: tuple[Piece, ...]) -> Iterator[str | Gap | Choice]:
    for piece in pieces:
        if isinstance(piece, Optional):
            yield from _flat(piece.pieces)
        else:
            yield piece


def _fields(pieces: tuple[Piece, ...]) -> set[str]:
    return {piece.field for piece in _flat(pieces) if not isinstance(piece, str)}


def _fit(pieces: tuple[Piece, ...], words: Words, at: int, so_far: Shape) -> Iterator[Shape]:
    if not pieces:
        if at == len(words):
            yield so_far
        return
    piece, rest = pieces[0], pieces[1:]
    certainty, gaps, chosen = so_far
    if isinstance(piece, Optional):
        yield from _fit(piece.pieces + rest, words, at, so_far)
        yield from _fit(rest, words, at, so_far)
    elif isinstance(piece, str):
        if at < len(words) and words[at].key == piece.casefold():
            yield from _fit(rest, words, at + 1, Shape(certainty + 1, gaps, chosen))
    elif isinstance(piece, Choice):
        for phrase in piece.phrases:
            keys = phrase.split()
            if [word.key for word in words[at : at + len(keys)]] == keys:
                shape = Shape(certainty + len(keys), gaps, (*chosen, (piece.field, phrase)))
                yield from _fit(rest, words, at + len(keys), shape)
    else:
        look = piece.slot.looks_like
        last = min(at + piece.slot.most_words, len(words))
        follows = rest[0].casefold() if rest and isinstance(rest[0], str) else None
        for end in range(at + 1 if rest else max(at + 1, len(words)), last + 1):
            if follows and (end == len(words) or words[end].key != follows):
                continue
            if not look or look.fullmatch(" ".join(word.key for word in words[at:end])):
                shape = Shape(certainty + bool(look), (*gaps, (piece, words[at:end])), chosen)
                yield from _fit(rest, words, end, shape)


class Form:
    def __init__(self, call: type[Call], template: str) -> None:
        self.call = call
        self._pieces = _pieces(template)
        self.flags = [field.name for field in fields(call) if field.name in (*FLAGS, ONWARD)]
        self._defaults = {field.name: field.default for field in fields(call) if field.name not in self.flags}
        # By field, the name of its slot, or the phrases that it chooses among.
        self.kinds = {
            piece.field: piece.kind if isinstance(piece, Gap) else piece.phrases
            for piece in _flat(self._pieces)
            if not isinstance(piece, str)
        }
        self._needed = {piece.field for piece in self._pieces if isinstance(piece, Gap | Choice)}
        self.may_be_none = {
            field for field in self.kinds.keys() - self._needed if self._defaults[field] is None
        }
        self.verb = next(piece for piece in self._pieces if isinstance(piece, str)).casefold()
        self.keywords = {
            word.casefold()
            for piece in _flat(self._pieces)
            if not isinstance(piece, Gap)
            for word in (piece if isinstance(piece, str) else " ".join(piece.phrases)).split()
        }

    def shapes(self, words: Words) -> Iterator[Shape]:
        return _fit(self._pieces, words, 0, Shape())

    def choices(self, shape: Shape) -> dict[str, Any]:
        return {field: self._defaults[field] is False or phrase for field, phrase in shape.chosen}

    def _given(self, call: Call) -> set[str]:
        return {
            name for name, usual in self._defaults.items() if usual is MISSING or getattr(call, name) != usual
        }

    def can_say(self, call: Call) -> bool:
        return self._needed <= self._given(call) <= self.kinds.keys()

    def write(self, call: Call, scope: Scope) -> str:
        given = self._given(call)

        def words(pieces: tuple[Piece, ...]) -> Iterator[str]:
            for piece in pieces:
                if isinstance(piece, str):
                    yield piece
                elif isinstance(piece, Optional):
                    yield from words(piece.pieces) if _fields(piece.pieces) & given else ()
                elif isinstance(piece, Gap):
                    yield piece.slot.write(getattr(call, piece.field), scope)
                else:
                    value = getattr(call, piece.field)
                    yield piece.phrases[0] if value is True else value

        return " ".join(words(self._pieces))

    @property
    def usage(self) -> str:
        def shown(piece: Piece) -> str:
            if isinstance(piece, Optional):
                return f"[{' '.join(map(shown, piece.pieces))}]"
            if isinstance(piece, Choice):
                return "|".join(piece.phrases)
            return piece if isinstance(piece, str) else piece.slot.usage

        return " ".join(map(shown, self._pieces))


# Every kind of call by its tag, and its forms. A game's own calls join as the game is imported.
CALLS: dict[str, type[Call]] = {}
FORMS: dict[type[Call], tuple[Form, ...]] = {}


def _filled_by(forms: tuple[Form, ...], *slots: str) -> tuple[str, ...]:
    return tuple({field: None for form in forms for field, kind in form.kinds.items() if kind in slots})


@dataclass_transform(frozen_default=True)
def call(tag: str, *templates: str) -> Callable[[type[C]], type[C]]:
    """Declare a call, under the tag that saved games know it by.

    It is read in any of its forms, and written in the first that can say it.
    """

    def declare(cls: type[C]) -> type[C]:
        cls = dataclass(frozen=True)(cls)
        if tag in CALLS:
            raise TypeError(f"{cls.__name__} and {CALLS[tag].__name__} have the same tag.")
        cls.tag, CALLS[tag] = tag, cls
        FORMS[cls] = forms = tuple(Form(cls, template) for template in templates)
        cls.account_fields = _filled_by(forms, "player", "accounts", "purse")
        cls.square_fields = _filled_by(forms, "square", "deed", "deeds")
        cls.call_fields = _filled_by(forms, "calls")
        cls.needed_fields = tuple(field.name for field in fields(cls) if field.default is MISSING)
        return cls

    return declare
