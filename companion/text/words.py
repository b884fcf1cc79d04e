"""From text to words, as people really type them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.refusal import Unreadable
from companion.text.phrases import excerpt

_PLAIN: dict[int, str | None] = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " "),
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys([0xFEFF, 0x200B, 0xAD, *range(0xD800, 0xE000)]),
}
_WORD = re.compile(
    r"""(?P<space>\ ?)
    (?: (?P<comment>\#.*)
      | "(?P<quoted>(?:[^"]|"")*+)"
      | (?P<plain>[-+$£]{0,2}[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?[kKmM]?(?![^\ ,;\#])  # 1,200 is one word
                | [,;]
                | [^\ ,;\#"][^\ ,;\#]*)
      | (?P<unclosed>".*))""",
    re.VERBOSE,
)
# U+F0B7 is the bullet that Word pastes.
_BULLET = re.compile(r"(?:[-*+•◦‣▪●·—\uf0b7]|[0-9]{1,6}\.|\(?[0-9]{1,6}\))(?=[^\W\d]|$)")


class Word(NamedTuple):
    text: str
    key: str  # what keywords are compared with; empty if it stood in quotes
    spaced: bool = True


Words = Sequence[Word]


def tidy(text: str) -> str:
    """One plain form for text that looks the same: quotes, dashes, accents, spaces."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_PLAIN)).split())


def split(line: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(tidy(line)):
        spaced = bool(found["space"])
        if found["plain"]:
            words.append(Word(found["plain"], found["plain"].casefold(), spaced))
        elif found["quoted"] is not None:
            words.append(Word(found["quoted"].replace('""', '"').strip(), "", spaced))
        elif found["unclosed"]:
            raise Unreadable(f"The quotation mark in {excerpt(found['unclosed'])} is never closed.")
    return words


def without_bullet(words: Words) -> Words:
    """Less the bullet or number of a list, if they begin with one."""
    if not (words and (bullet := _BULLET.match(words[0].key))):
        return words
    rest = words[0].text[bullet.end() :]
    return [Word(rest, rest.casefold()), *words[1:]] if rest else words[1:]


def without_comments(pieces: Sequence[str]) -> list[str]:
    """The pieces of one continued line, each less its comment. A quotation may run on into the next."""
    bare, still_open = [], ""
    for piece in pieces:
        text = still_open + re.sub(r"\s", " ", piece.translate(_PLAIN))
        *_, last = None, *_WORD.finditer(text)
        bare.append((text[: last.start()] + " " if last and last["comment"] else text)[len(still_open) :])
        still_open = '"' if last and last["unclosed"] else ""
    return bare


def join(words: Words) -> str:
    """The words as they were typed, less the quotes around the whole."""
    if len(words) == 1:
        return words[0].text
    return "".join(
        (" " if word.spaced else "") + (word.text if word.key else quote(word.text)) for word in words
    ).strip()


def parts(words: Words, separator: str) -> list[Words]:
    """The items of a list. A stray separator makes no empty item."""
    ends = [-1, *(i for i, word in enumerate(words) if word.key == separator), len(words)]
    return [words[start + 1 : end] for start, end in pairwise(ends) if end > start + 1]


def quote(text: str) -> str:
    # Text from a screen may hold a line break, or curly quotes that would be read as the end.
    return '"' + tidy(text).replace('"', '""') + '"'


_FORMULA = ("=", "+", "-", "@", "'")


def as_cell(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return f"'{text}" if text.startswith(_FORMULA) else text


def from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell
