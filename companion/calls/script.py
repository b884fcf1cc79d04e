"""A file of calls as numbered lines: its opening, and the calls after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from companion import limits
from companion.calls.language import is_players_call, too_long
from companion.calls.slots import with_sums_apart
from companion.refusal import Unreadable
from companion.text.files import Tell, check_is_plain, decode, tell_nobody
from companion.text.phrases import excerpt
from companion.text.words import Word, Words, join, parts, split, tidy, without_bullet, without_comments

# A line that begins so continues the one before, which lets an export write a call of any length.
CONTINUED = "..."
# Ends the opening where the first call would be taken for part of it.
START = "start"

_LONGEST_CALL = 100 * limits.LINE
_SAYS_SOMETHING = re.compile(
    r"^(?:[^\S\n]|[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff])*+[^#\n].*", re.MULTILINE
)
_LANDS = re.compile(r"\slands\s", re.IGNORECASE)
# How an export ends each line.
_EXPORTED = re.compile(r"  # entry [0-9]+(?:,[^#\"]*)?$")
_MOST_BOX_ROWS = 1_000
_AND = ("and", "&")


class Line(NamedTuple):
    number: int
    pieces: tuple[str, ...]  # more than one where it is continued
    continued_at: tuple[int, ...] = ()

    def words(self) -> list[Word]:
        for piece in self.pieces:
            if len(piece) > limits.LINE:
                raise too_long(piece)
        words = split("".join(without_comments(self.pieces) if self.continued_at else self.pieces))
        return with_sums_apart(words) if _EXPORTED.search(self.pieces[-1]) else words

    def apart(self) -> list["Line"]:
        """Its pieces as lines of their own, if a comment ends each and no list runs on. Otherwise none."""
        if not self.continued_at or any(len(piece) > limits.LINE for piece in self.pieces):
            return []
        numbers = (self.number, *self.continued_at)
        for at, bare in enumerate(without_comments(self.pieces)[:-1]):
            has_comment = bare.count("#") < self.pieces[at].count("#") or numbers[at + 1] > numbers[at] + 1
            if not has_comment or bare.rstrip().endswith((",", ";")):
                return []
        return [Line(number, (piece,)) for number, piece in zip(numbers, self.pieces, strict=True)]

    def explain(self, refusal: Exception) -> str:
        if not self.continued_at:
            return str(refusal)
        return f"Line {self.continued_at[0]} begins with “{CONTINUED}”, so it continues this one. {refusal}"


@dataclass
class Script:
    game: str = ""
    players: list[str] = field(default_factory=list)
    # The last on the `players` line, if that is “Bob and Cy”, and the players whom it was taken for.
    joined: tuple[str, int] | None = None
    options: dict[str, str] = field(default_factory=dict)
    boxes: dict[str, list[list[str]]] = field(default_factory=dict)  # by name, the rows of each one's file
    deeds: list[Line] = field(default_factory=list)
    calls: list[Line] = field(default_factory=list)


def read_script(data: bytes, tell: Tell = tell_nobody) -> Script:
    check_is_plain(data)
    if len(data) > limits.FILE_OF_CALLS:
        raise Unreadable(f"A file of calls holds at most {limits.FILE_OF_CALLS // 2**20} MB.")
    script = Script()
    started = False
    numbered = 0
    for line in _lines(decode(data, tell)):
        keys = [] if started else _opening_keys(script, line)
        verb = keys[0] if keys else ""
        if keys == [START]:
            started = True
        elif verb in ("game", "players", "option", "deed", "box"):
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
    _keep_a_team_together(script, tell)
    return script


def _keys(line: Line) -> tuple[list[str], list[str]]:
    """A line's words, with a list's bullet and without. Quotes are not heeded, so this never fails."""
    keys = tidy(line.pieces[0][: limits.LINE]).partition("#")[0].casefold().split()
    return keys, [word.key for word in without_bullet([Word(key, key) for key in keys])]


def _opening_keys(script: Script, line: Line) -> list[str]:
    """None if the line is a player's call, however much it looks like part of the opening."""
    keys, bare = _keys(line)
    return [] if is_players_call(keys, script.players) or is_players_call(bare, script.players) else bare


def _seat(script: Script, words: Words) -> None:
    names = [name for part in parts(words, ";") for name in parts(part, ",")]
    script.players = [join(name) for name in names]
    # In “Mum and Dad, Bob and Cy” the word joins teams, and not the list.
    if names and not any(word.key in _AND for name in names[:-1] for word in name):
        last = [word._replace(key="and") if word.key in _AND else word for word in names[-1]]
        if (several := parts(last, "and")) and several != [last]:
            script.joined = script.players[-1], len(several)
            script.players[-1:] = map(join, several)


def _keep_a_team_together(script: Script, tell: Tell) -> None:
    """“Mum and Dad” is one player after all if a call is theirs, or names them and none is Mum's or Dad's."""
    if not script.joined:
        return
    team, count = script.joined
    others, members = script.players[:-count], script.players[-count:]
    said = [line for line in script.calls if team.casefold() in tidy(line.pieces[0]).casefold()]

    def first_by(players: list[str], lines: list[Line]) -> Line | None:
        return next((line for line in lines if is_players_call(_keys(line)[1], players)), None)

    line = first_by([team], said)
    if not line and (line := first_by(others, said)) and first_by(members, script.calls):
        return
    if line:
        script.players[-count:] = [team]
        tell(f"{excerpt(team)} is seated as one player, because of the call on line {line.number}.")


def _open_with(script: Script, verb: str, line: Line) -> None:
    try:
        rest = without_bullet(line.words())[1:]
        if verb == "deed":
            if len(script.deeds) == limits.DEEDS:
                raise Unreadable(f"A set holds at most {limits.DEEDS:,} deeds.")
            script.deeds.append(line)
        elif verb == "box":
            _add_box_row(script, rest)
        elif getattr(script, verb, None):
            raise Unreadable(f"There is a “{verb}” line already.")
        elif verb == "game":
            script.game = join(rest)
        elif verb == "players":
            _seat(script, rest)
        elif len(rest) < 2 or len(script.options) > 100:
            raise Unreadable("An option has a name and a value, as in “option starting-cash 2500”.")
        else:
            script.options[rest[0].text.casefold()] = join(rest[1:])
    except Unreadable as refusal:
        raise Unreadable(f"Line {line.number}: {line.explain(refusal)}") from None


def _add_box_row(script: Script, words: Words) -> None:
    if len(words) < 2 or sum(map(len, script.boxes.values())) >= _MOST_BOX_ROWS:
        raise Unreadable('A box has a line for each row of its file, as in: box "mine.csv" "Mud Flat", 60.')
    script.boxes.setdefault(words[0].text, []).append([join(cell) for cell in parts(words[1:], ",")])


def _lines(text: str) -> Iterator[Line]:
    """Those that hold more than a comment."""
    held: Line | None = None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    number, counted_to = 1, 0
    for found in _SAYS_SOMETHING.finditer(text):
        number += text.count("\n", counted_to, found.start())
        raw, counted_to = found[0], found.start()
        if held and raw.startswith(CONTINUED):
            held = Line(
                held.number, (*held.pieces, raw.removeprefix(CONTINUED)), (*held.continued_at, number)
            )
            if len(held.pieces) * limits.LINE > _LONGEST_CALL:
                raise Unreadable(f"Line {held.number} is continued too often.")
        elif not _is_an_empty_item(raw):
            if held:
                yield held
            held = Line(number, (raw,))
    if held:
        yield held


def _is_an_empty_item(raw: str) -> bool:
    said = raw.partition("#")[0].strip()
    return len(said) < 9 and not without_bullet([Word(said, said)])


def wrap(call: str) -> list[str]:
    """A call as lines that stay well within the limit, and end in no space that an editor could trim."""
    lines = []
    while len(call) > limits.LINE - 200:
        cut = len(call[: limits.LINE - 200].rstrip())
        lines.append(call[:cut])
        call = CONTINUED + call[cut:]
    return [*lines, call]
