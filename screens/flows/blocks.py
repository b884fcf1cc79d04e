"""The kinds of block that views are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from screens.flows.flow import Block, Choice, View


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
class Lines(Block):
    lines: Sequence[str]


@dataclass(frozen=True)
class Status(Block):
    """A line that the buttons around it rewrite. It gets fixed room, so that they keep their places."""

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
