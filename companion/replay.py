"""Playing a file of calls by today's rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from companion import limits
from companion.board.box_file import read_box
from companion.board.edition import Edition
from companion.calls.common import DescribesDeed
from companion.calls.language import Language
from companion.calls.script import Line, Script, read_script
from companion.games import game_called, language
from companion.ledger.book import Book
from companion.ledger.entry import Entry, Opening
from companion.ledger.ledger import Ledger
from companion.ledger.money import Notation
from companion.refusal import Refusal, Unreadable
from companion.rules.boxes import EDITION, EditionOption, find_edition
from companion.rules.game import Game
from companion.rules.typed_deeds import TypedDeeds, takes_no_set
from companion.text.files import Tell, tell_nobody
from companion.text.phrases import excerpt
from companion.text.sheets import write_sheet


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


def replay_file(path: Path) -> tuple[Replay, list[str]]:
    """With what was assumed or left out in reading it."""
    notices: list[str] = []
    return replay(read_file(path), path.parent, notices.append), notices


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


def edition_named(name: str, tell: Tell = tell_nobody) -> Edition:
    """One that ships, or a box's file."""
    if _is_a_file(name):
        return _box(name, read_file(Path(name)), tell)
    return find_edition(EDITION.read(name, Notation()), {})


def _is_a_file(name: str) -> bool:
    return "." in name


def _beside(folder: Path | None, option: str, name: str) -> bytes:
    if folder is None:
        raise Unreadable(f"“option {option}” names another file, which works only on the command line.")
    return read_file(folder / name.replace("\\", "/"))


def _about(name: str, tell: Tell) -> Tell:
    return lambda notice: tell(f"{name}: {notice}")


def _box(key: str, data: bytes, tell: Tell) -> Edition:
    try:
        return read_box(key, data, _about(key, tell))
    except Unreadable as refusal:
        raise Unreadable(f"{key}: {refusal}") from None


def _opening(game: Game, script: Script, folder: Path | None, tell: Tell) -> Opening:
    options = dict(script.options)
    deeds: list[DescribesDeed] = []
    if name := options.pop("set", None):
        if not (part := game.find(TypedDeeds)):
            raise takes_no_set(game)
        deeds = part.read_set(_beside(folder, "set", name), _about(name, tell))
    boxes = {key: _box(key, write_sheet(rows), tell) for key, rows in script.boxes.items()}
    for option, key in options.items():
        if isinstance(game.option(option), EditionOption) and _is_a_file(key) and key not in boxes:
            boxes[key] = _box(key, _beside(folder, option, key), tell)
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
        return game.open(script.players, options, typed(), boxes)
    except Refusal as refusal:
        raise Unreadable(f"Line {at_line}: {refusal}" if at_line else str(refusal)) from None
