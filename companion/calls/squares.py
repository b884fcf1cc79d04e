"""Finding a square by what people call it: `penn rr c`, `St James B`, `B and O D`."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from companion.board.squares import Board, Square
from companion.refusal import Ambiguous, Unreadable
from companion.text.phrases import did_you_mean, excerpt, listed

_SHORT = {"rr": "railroad", "rd": "road", "pl": "place", "saint": "st", "marven": "marvin", "gdns": "gardens"}
# What a square is also called, besides its title.
_ALSO = {"railroad": ("railroad", "station"), "jail": ("just", "visiting")}

Key = tuple[str, ...]


@lru_cache(maxsize=2048)
def _key(text: str) -> Key:
    plain = "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
    plain = plain.replace("'", "").replace("&", " and ")
    return tuple(_SHORT.get(word, word) for word in re.split(r"[\s.,/_-]+", plain) if word and word != "the")


def _in_order(said: Key, title: Key, same: Callable[[str, str], bool]) -> bool:
    rest = iter(title)
    return all(any(same(word, part) for word in rest) for part in said)


@lru_cache(maxsize=8)
def _index(board: Board) -> tuple[dict[str, Square], list[tuple[Key, Key, Square]]]:
    titles = [(_key(s.title), _key(s.title) + _ALSO.get(s.kind, ()), s) for s in board.squares]
    return {square.name.casefold(): square for square in board.squares}, titles


def _titled(board: Board, said: Key, on: str | None) -> list[Square]:
    """A whole title beats whole words, and those beat the starts of words."""
    titles = [title for title in _index(board)[1] if on in (None, title[2].board)]
    return (
        [square for exact, _, square in titles if exact == said]
        or [square for _, words, square in titles if _in_order(said, words, str.__eq__)]
        or [square for _, words, square in titles if _in_order(said, words, str.startswith)]
    )


def search(board: Board, text: str) -> list[Square]:
    """Every square that the words could mean."""
    if square := _index(board)[0].get(text.casefold()):
        return [square]
    said = _key(text)
    for name in board.names:
        ending = _key(name)
        title = said[: -len(ending)]
        if title and said[-len(ending) :] == ending and (found := _titled(board, title, name)):
            return found
    return _titled(board, said, None) if said else []


def _all_alike(squares: Sequence[Square]) -> bool:
    """Whether the board makes no difference, as between GO A and GO B."""
    return not squares[0].is_deed and len({(square.title, square.unit) for square in squares}) == 1


def find(board: Board, text: str) -> Square:
    found = search(board, text)
    if not found:
        hint = did_you_mean(text, (square.name for square in board.squares))
        raise Unreadable(f"No square is called {excerpt(text)}.{hint}")
    if len(found) > 1 and not _all_alike(found):
        raise Ambiguous(f"{excerpt(text)} could be {listed((s.name for s in found), 'or')}. Say which.")
    return found[0]
