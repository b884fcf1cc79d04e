"""Amounts in a call that are typed as the game's box prints them: `1.500 €`, `M200`, `1,5M`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from companion.ledger.money import Notation
from companion.text.words import Word, Words, join, tidy

_MOST_WORDS = 6


@cache
def _pattern(notation: Notation) -> re.Pattern[str]:
    sign = re.escape(tidy(notation.before + notation.after))
    group, decimal = re.escape(tidy(notation.group) or " "), re.escape(notation.decimal)
    # With M as the sign, “200 M” may still mean millions.
    after = f"(?: ?{sign})?" if notation.unit != "M" else ""
    # “Ann pays F 200” names a player.
    before = f"(?:{sign}{' ?' * (notation.before[-1:].isspace() or not sign.isalpha())})?"
    whole = rf"[0-9]{{1,3}}(?:{group}[0-9]{{3}})+(?![km])|[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![km])|[0-9]+"
    return re.compile(
        rf"([-+]?){before}({whole})(?:(?:(?:{decimal}|\.)([0-9]+))?([km]))?{after}", re.IGNORECASE
    )


def with_plain_amounts(words: Words, notation: Notation, names: Iterable[str] = ()) -> Words:
    """Each such amount as one word, whose key is its plain form. Its text stays, in case it is a name."""
    is_plain = (notation.before, notation.after, notation.group) == (
        "$" if notation.unit == "USD" else "£",
        "",
        ",",
    )
    return words if is_plain else list(_merged(words, _pattern(notation), _in_names(words, names)))


def _in_names(words: Words, names: Iterable[str]) -> set[int]:
    """Where a name of several words ends: “Team 2 200” holds no 2 200."""
    keys, long = [word.key for word in words], [name.casefold().split() for name in names if " " in name]
    return {at + len(n) - 1 for n in long for at in range(len(keys)) if keys[at : at + len(n)] == n}


def _merged(words: Words, amount: re.Pattern[str], in_names: set[int]) -> Iterator[Word]:
    at = 0
    while at < len(words):
        word, length = words[at], 1
        ends = range(min(at + _MOST_WORDS, len(words)), at, -1) if word.key and at not in in_names else ()
        for end in ends:
            # The rates of a repairs card are two amounts in one word.
            halves = (text := join(words[at:end])).split("/", 1)
            if len(found := [each for each in map(amount.fullmatch, halves) if each]) == len(halves):
                word, length = Word(text, "/".join(map(_plain, found)), word.spaced), end - at
                break
        yield word
        at += length


def _plain(amount: re.Match[str]) -> str:
    minus, whole, fraction, times = amount.groups("")
    return f"{minus}{re.sub('[^0-9]', '', whole)}{fraction and '.'}{fraction}{times.lower()}"
