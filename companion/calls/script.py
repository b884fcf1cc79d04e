"""A file of calls as numbered lines: its opening, and the calls after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from companion import limits
from companion.calls.language import is_players_call, too_long
from companion.calls.words import Word, decode, join, parts, split, tidy
from companion.ledger.phrases import excerpt
from companion.ledger.refusal import Unreadable

# A line that begins so continues the one before, which lets an export write a call of any length.
CONTINUED = "..."
# Ends the opening where the first call would be taken for part of it.
START = "start"

_LONGEST_CALL = 100 * limits.LINE
_SAYS_SOMETHING = re.compile(
    r"^(?:[^\S\n]|[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff])*+[^#\n].*", re.MULTILINE
)
_LANDS = re.compile(r"\slands\s", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    pieces: tuple[str, ...]  # more than one where it is continued

    def words(self) -> list[Word]:
        for piece in self.pieces:
            if len(piece) > limits.LINE:
                raise too_long(piece)
        return split("".join(self.pieces))


@dataclass
class Script:
    game: str = ""
    players: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    deeds: list[Line] = field(default_factory=list)
    calls: list[Line] = field(default_factory=list)


def read_script(data: bytes) -> Script:
    if len(data) > limits.FILE_OF_CALLS:
        raise Unreadable(f"A file of calls holds at most {limits.FILE_OF_CALLS // 2**20} MB.")
    script = Script()
    started = False
    numbered = 0
    for line in _lines(decode(data)):
        verb = "" if started else _verb(script, line)
        if verb == START and len(tidy(line.pieces[0].partition("#")[0])) == len(START):
            started = True
        elif verb in ("game", "players", "option", "deed"):
            _open_with(script, verb, line)
        else:
            started = True
            script.calls.append(line)
            # A landing may take no number, so it counts only toward a looser bound.
            numbered += not _LANDS.search(line.pieces[0])
        if numbered > limits.ENTRIES or len(script.calls) > 2 * limits.ENTRIES:
            raise Unreadable(f"A game holds at most {limits.ENTRIES:,} entries, and this file has more.")
    if not script.game:
        found = (
            f", not {excerpt(tidy(script.calls[0].pieces[0]))}" if script.calls else ", and this one is empty"
        )
        raise Unreadable(f"A file of calls begins with a line like “game quadopoly”{found}.")
    if not script.players:
        raise Unreadable("A line like “players Ann, Bob” must come before the first call.")
    return script


def _verb(script: Script, line: Line) -> str:
    words = tidy(line.pieces[0][: limits.LINE]).partition("#")[0].casefold().split() or [""]
    return "" if is_players_call(words, script.players) else words[0]


def _open_with(script: Script, verb: str, line: Line) -> None:
    try:
        rest = line.words()[1:]
        if verb == "deed":
            if len(script.deeds) == limits.DEEDS:
                raise Unreadable(f"A set holds at most {limits.DEEDS:,} deeds.")
            script.deeds.append(line)
        elif getattr(script, verb, None):
            raise Unreadable(f"There is a “{verb}” line already.")
        elif verb == "game":
            script.game = join(rest)
        elif verb == "players":
            script.players = [join(name) for name in parts(rest, ",")]
        elif len(rest) < 2 or len(script.options) > 100:
            raise Unreadable("An option has a name and a value, as in “option starting-cash 2500”.")
        else:
            script.options[rest[0].text.casefold()] = join(rest[1:])
    except Unreadable as refusal:
        raise Unreadable(f"Line {line.number}: {refusal}") from None


def _lines(text: str) -> Iterator[Line]:
    """Those that hold more than a comment."""
    held: Line | None = None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    number, counted_to = 1, 0
    for found in _SAYS_SOMETHING.finditer(text):
        number += text.count("\n", counted_to, found.start())
        raw, counted_to = found[0], found.start()
        if held and raw.startswith(CONTINUED):
            held = Line(held.number, (*held.pieces, raw.removeprefix(CONTINUED)))
            if len(held.pieces) * limits.LINE > _LONGEST_CALL:
                raise Unreadable(f"Line {held.number} is continued too often.")
        else:
            if held:
                yield held
            held = Line(number, (raw,))
    if held:
        yield held


def wrap(call: str) -> list[str]:
    """A call as lines that stay well within the limit, and end in no space that an editor could trim."""
    lines = []
    while len(call) > limits.LINE - 200:
        cut = len(call[: limits.LINE - 200].rstrip())
        lines.append(call[:cut])
        call = CONTINUED + call[cut:]
    return [*lines, call]
