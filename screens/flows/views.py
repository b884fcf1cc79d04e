"""The kinds of view, and the kinds of block that they are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from companion.seats import ANY_SEAT
from screens.flows.flow import Action, Block, Choice, Flow, Tone, View
from screens.flows.looks import Look


class Card(View):
    """Stands beside the wall, which stays in use."""


@dataclass(frozen=True)
class Sheet(View):
    """Lies over the wall."""

    fills_wall: bool = True  # or else it is no larger than its blocks need
    stays_under: bool = False  # in view beside the cards that are opened from it


@dataclass(frozen=True)
class PadSheet(Sheet):
    """A sheet with a pad, which stays put while its other blocks scroll."""

    fills_wall: bool = False


@dataclass(frozen=True)
class Figure(Block):
    """The one large number or word."""

    text: str


@dataclass(frozen=True)
class Pad(Figure):
    """A figure with the keys that type it. They set the `amount` of a PadFlow."""

    enter: Choice | None = None  # what finishes the typing

    @property
    def all_choices(self) -> Sequence[Choice]:
        return [self.enter] if self.enter else []


@dataclass(frozen=True)
class Portrait(Figure):
    """A figure of a player's, beside their token."""

    look: Look
    detail: str = ""


@dataclass(frozen=True)
class Lines(Block):
    lines: Sequence[str]


class Prose(Lines):
    """For the whole table to read, and so larger where there is room."""


@dataclass(frozen=True)
class Status(Block):
    """A line that the buttons around it rewrite. It gets fixed room, so that they keep their places."""

    text: str


@dataclass(frozen=True)
class Remark(Block):
    """One small line above a card's buttons."""

    text: str


@dataclass(frozen=True)
class Choices(Block):
    """A row of buttons. An empty one takes no room."""

    choices: Sequence[Choice]

    @property
    def rows_high(self) -> int:
        return 1 if self.choices else 0

    @property
    def all_choices(self) -> Sequence[Choice]:
        return self.choices

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self | None:
        kept = [*filter(is_allowed, self.choices)]
        return replace(self, choices=kept) if kept else None


class Grid(Choices):
    """Buttons of one width, in as many rows as they need."""


class Foot(Choices):
    """The buttons that end a sheet. They stay in view while the rest scrolls."""


@dataclass(frozen=True)
class Field(Block):
    """Text from the system keyboard. What it holds is in `Scene.typed`, under its label."""

    label: str
    value: str = ""
    focus: bool = True


@dataclass(frozen=True)
class Enter(Block):
    """The button that finishes the typing in fields, as the Enter key does."""

    enter: Choice

    @property
    def all_choices(self) -> Sequence[Choice]:
        return [self.enter]


@dataclass(frozen=True)
class Row:
    """One line of a list, with its buttons."""

    text: str
    detail: str = ""
    choices: Sequence[Choice] = ()
    colour: str = ""
    struck: bool = False


@dataclass(frozen=True)
class Section(Block):
    """A part of a sheet: a heading, some blocks, and then a list."""

    title: str = ""
    blocks: Sequence[Block] = ()
    rows: Sequence[Row] = ()
    narrow: bool = False  # may stand beside another

    @property
    def all_choices(self) -> Sequence[Choice]:
        own = [choice for block in self.blocks for choice in block.all_choices]
        return own + [choice for row in self.rows for choice in row.choices]

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self | None:
        blocks = [kept for block in self.blocks if (kept := block.only(is_allowed))]
        rows = [replace(row, choices=[*filter(is_allowed, row.choices)]) for row in self.rows]
        left = replace(self, blocks=blocks, rows=rows)
        return left if rows or left.all_choices or not self.all_choices else None


def toggle(
    label: str, is_on: bool, action: Action | None, hint: str = "", name: str = "", colour: str = ""
) -> Choice:
    return Choice(label, action, hint, Tone.CHOSEN if is_on else Tone.PLAIN, name, colour)


def for_seat(choices: Iterable[Choice], player: str = ANY_SEAT) -> list[Choice]:
    """Marks the forms that these choices open, unless they are marked already."""
    return [
        replace(c, action=c.action.for_seat(player)) if isinstance(c.action, Flow) else c for c in choices
    ]


def buttons(title: str, choices: Sequence[Choice]) -> Section:
    return Section(title, [Choices(choices)])


def columns(lists: Mapping[str, Sequence[Row]]) -> list[Section]:
    """Lists that may stand side by side, by title. Empty ones are left out."""
    return [Section(title, rows=rows, narrow=True) for title, rows in lists.items() if rows]


def lines_in(view: View) -> list[str]:
    return [line for block in view.find(Lines) for line in block.lines]


def fields_in(view: View) -> list[Field]:
    inner = (block for section in view.find(Section) for block in section.blocks)
    return [block for block in (*view.blocks, *inner) if isinstance(block, Field)]


def enter_in(view: View) -> Choice | None:
    return next((block.enter for block in view.blocks if isinstance(block, Pad | Enter)), None)
