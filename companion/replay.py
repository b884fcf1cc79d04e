"""Playing a file of calls by today's rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from companion import limits
from companion.calls.common import DescribesDeed
from companion.calls.language import Language
from companion.calls.script import Line, Script, read_script
from companion.games import game_called, language
from companion.ledger.book import Book
from companion.ledger.entry import Entry, Opening
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal, Unreadable
from companion.rules.game import Game
from companion.text.files import Tell, tell_nobody
from companion.text.phrases import excerpt


@dataclass(frozen=True, slots=True)
class Outcome:
    line: int
    says: str
    entry: Entry | None = None  # None if the call was refused


@dataclass(frozen=True)
class Replay:
    game: Game
    ledger: Ledger
    outcomes: list[Outcome]

    @property
    def refused(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.entry is None]


def read_file(path: Path, most: int = limits.FILE_OF_CALLS) -> bytes:
    """At most one byte more than the limit, so that the reader can refuse without holding it all."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(
            f"Cannot read {excerpt(path.name or str(path))}: {getattr(error, 'strerror', error)}."
        ) from None


def replay(data: bytes, folder: Path | None = None, tell: Tell = tell_nobody) -> Replay:
    """`folder` is where the file lies. Without one, it may not name another file."""
    script = read_script(data, tell)
    game = game_called(script.game)
    ledger = Ledger(_opening(game, script, folder, tell))
    reader = language(game)
    outcomes = []
    for line in _one_call_each(script.calls, reader, ledger):
        try:
            entry = game.judge(ledger, reader.read_words(line.words(), ledger.book))
        except Refusal as refusal:
            outcomes.append(Outcome(line.number, line.explain(refusal)))
            continue
        ledger.append(entry)
        outcomes.append(Outcome(line.number, entry.says, entry))
    return Replay(game, ledger, outcomes)


def _one_call_each(lines: Iterable[Line], reader: Language, ledger: Ledger) -> Iterator[Line]:
    """After a comment, “...” before a whole call only means “and then”."""
    for line in lines:
        apart = line.apart()
        try:
            for each in apart:
                reader.read_words(each.words(), ledger.book)
        except Unreadable:
            apart = []
        yield from apart or [line]


def _opening(game: Game, script: Script, folder: Path | None, tell: Tell) -> Opening:
    options = dict(script.options)
    deeds: list[DescribesDeed] = []
    if name := options.pop("set", None):
        if folder is None:
            raise Unreadable("“option set” names another file, which works only on the command line.")
        data = read_file(folder / name.replace("\\", "/"))
        deeds = game.read_set(data, lambda notice: tell(f"{name}: {notice}"))
    at_line = 0

    def typed() -> Iterator[DescribesDeed]:
        nonlocal at_line
        yield from deeds
        for line in script.deeds:
            at_line = line.number
            call = language(game).read_words(line.words(), Book())
            if not isinstance(call, DescribesDeed):
                raise Unreadable("Before the first call, a line that begins with “deed” describes one.")
            yield call

    try:
        return game.open(script.players, options, typed())
    except Refusal as refusal:
        raise Unreadable(f"Line {at_line}: {refusal}" if at_line else str(refusal)) from None
