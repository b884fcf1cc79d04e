"""A prompt is one thing on show, such as a rent card, with all that can be done from it."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from companion.board.squares import Square
from companion.calls.language import Language
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK
from companion.refusal import Refusal
from companion.seats import ANY_SEAT

if TYPE_CHECKING:
    from screens.flows.guide import Guide

P = ParamSpec("P")


@dataclass(frozen=True)
class Ask:
    """A prompt's function and arguments. It is worked out anew whenever the book moves."""

    make: Callable[..., "Prompt"]
    args: tuple[Any, ...] = ()
    state: Mapping[str, Any] = field(default_factory=dict)
    # Of a form: the bank, a player or ANY_SEAT. A phone that does not act for them is not offered it.
    enters_for: str = field(default="", compare=False)

    def but(self, **state: Any) -> "Ask":
        return replace(self, state={**self.state, **state})

    def for_bank(self) -> "Ask":
        return replace(self, enters_for=BANK)

    def for_seat(self, player: str = ANY_SEAT) -> "Ask":
        return replace(self, enters_for=self.enters_for or player)


def ask(make: Callable[Concatenate["Scene", P], "Prompt"], /, *args: P.args, **state: P.kwargs) -> Ask:
    """Pass by keyword whatever the prompt may later change with `Scene.again`."""
    return Ask(make, args, state)


# What a tap does. A bare call is entered, and closes the prompt; a bare Ask is shown.


@dataclass(frozen=True)
class Then:
    """Enter a call, and go on."""

    call: Call
    next: Ask | None
    is_sure: bool = False  # the table has been asked about it already


@dataclass(frozen=True)
class Save:
    """Hand the device a file."""

    name: str
    data: Callable[[], bytes]


@dataclass(frozen=True)
class Run:
    """Something of the screens' own, such as going to another page."""

    task: Callable[[], Awaitable[None]]


class Do(Enum):
    CLOSE = auto()
    DROP_TRADE = auto()


Action = Call | Then | Ask | Save | Run | Do


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    GRAVE = auto()


@dataclass(frozen=True)
class Choice:
    label: str
    action: Action | None
    hint: str = ""
    tone: Tone = Tone.PLAIN
    name: str = ""  # for a screen reader, where the label alone would not tell it from others
    colour: str = ""  # of a group


def for_seat(choices: Iterable[Choice], player: str = ANY_SEAT) -> list[Choice]:
    """Marks the forms that these choices open, unless they are marked already."""
    return [replace(c, action=c.action.for_seat(player)) if isinstance(c.action, Ask) else c for c in choices]


def toggle(label: str, is_on: bool, action: Action | None, hint: str = "", colour: str = "") -> Choice:
    return Choice(label, action, hint, Tone.CHOSEN if is_on else Tone.PLAIN, colour=colour)


@dataclass(frozen=True)
class Field:
    """Text from the system keyboard. What it holds is in `Scene.typed`, under its label."""

    label: str
    value: str = ""
    focus: bool = True


@dataclass(frozen=True)
class Row:
    text: str
    detail: str = ""
    choices: Sequence[Choice] = ()
    colour: str = ""
    struck: bool = False


@dataclass(frozen=True)
class Section:
    title: str = ""
    lines: Sequence[str] = ()
    choices: Sequence[Choice] = ()
    rows: Sequence[Row] = ()
    field: Field | None = None
    narrow: bool = False  # may stand beside another
    status: str = ""  # as a prompt's


@dataclass(frozen=True)
class Parked:
    """A half-entered trade, which outlasts whatever comes between."""

    ask: Ask
    deeds: Collection[str]
    call: Call | None

    @property
    def is_empty(self) -> bool:
        return not (self.deeds or self.call)


@dataclass(frozen=True)
class Prompt:
    title: str
    colour: str = ""
    figure: str = ""
    lines: Sequence[str] = ()
    choices: Sequence[Sequence[Choice]] = ()
    fields: Sequence[Field] = ()
    sections: Sequence[Section] = ()
    # The pad sets the prompt's argument `amount`.
    pad: bool = False
    # What finishes the typing, on the pad or in a field.
    enter: Choice | None = None
    # What each player's button says and does, and what a tile does, where that is not the usual.
    who: Callable[[str], Choice | None] | None = None
    tiles: Callable[[Square], Action | None] | None = None
    picked: Collection[str] = ()
    lit: Collection[str] | None = None
    # An old look-up must not become a phantom rent.
    lapses: bool = False
    parks: Parked | None = None
    # On a sheet, a line that its own buttons rewrite. It gets fixed room, so that they keep their places.
    status: str = ""
    # What has been typed and must not be lost. It is entered when the prompt is left, in whatever way.
    unsaved: Call | None = None

    @property
    def all_choices(self) -> list[Choice]:
        found = [choice for row in self.choices for choice in row] + ([self.enter] if self.enter else [])
        for section in self.sections:
            found += [*section.choices, *(choice for row in section.rows for choice in row.choices)]
        return found

    @property
    def all_fields(self) -> list[Field]:
        return [*self.fields, *(section.field for section in self.sections if section.field)]

    @property
    def covers_the_wall(self) -> bool:
        return bool(self.sections or self.pad or self.fields)


@dataclass(frozen=True)
class Scene:
    """All that a prompt may look at."""

    guide: "Guide"
    language: Language
    ledger: Ledger
    now: float
    ask: Ask | None = None
    typed: Mapping[str, str] = field(default_factory=dict)
    parked: Parked | None = None

    @property
    def book(self) -> Book:
        return self.ledger.book

    def name(self, account: str) -> str:
        return self.book.name(account)

    def again(self, **state: Any) -> Ask:
        """This prompt, with some of its arguments changed."""
        assert self.ask, "only a prompt that is on show can ask again"
        return self.ask.but(**state)

    def staying(self, call: Call) -> Then:
        return Then(call, self.ask)

    def foresee(self, call: Call) -> Entry | Refusal:
        try:
            return self.guide.game.judge(self.ledger, call)
        except Refusal as refusal:
            return refusal

    def would(self, call: Call) -> str:
        outcome = self.foresee(call)
        return f"{outcome.says}." if isinstance(outcome, Entry) else str(outcome)


def flipped(items: Iterable[str], item: str) -> tuple[str, ...]:
    """With the item if it was not there, and without it if it was."""
    items = tuple(items)
    return tuple(other for other in items if other != item) if item in items else (*items, item)


def clock_time(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%H:%M}" if time else ""
