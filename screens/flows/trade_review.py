"""What a trade would do to each of its sides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.calls.values import level_words
from companion.ledger.book import Book
from companion.lists import when
from companion.text.phrases import listed
from screens.flows.ceilings import moved_ceilings
from screens.flows.flow import Block, Choice, Scene
from screens.flows.looks import Look, look_of


class Thing(NamedTuple):
    """A deed, a sum or a jail card that somebody gets."""

    title: str
    detail: str
    remove: Choice
    colour: str = ""  # a deed's
    terms: str = ""  # of a mortgaged deed
    lift: Choice | None = None


class Shift(NamedTuple):
    label: str
    before: str
    after: str
    is_gain: bool
    is_clear: bool = True  # or else the dice may have made it


class Side(NamedTuple):
    look: Look
    things: Sequence[Thing]
    won: str  # the groups that it completes, in words
    lost: str
    shifts: Sequence[Shift]
    estimates: Sequence[Shift] = ()


@dataclass(frozen=True)
class Sides(Block):
    sides: Sequence[Side]

    @property
    def all_choices(self) -> Sequence[Choice]:
        things = (thing for side in self.sides for thing in side.things)
        return [choice for thing in things for choice in (thing.remove, thing.lift) if choice]


def side(
    s: Scene, after: Book, moved: Mapping[tuple[str, str], int], player: str, things: Sequence[Thing]
) -> Side:
    """`after` has the deeds where they would be, and `moved` is what each purse would gain."""
    had, has = (s.guide.complete_groups(book, player) for book in (s.book, after))
    won, lost = [group for group in has if group not in had], [group for group in had if group not in has]
    return Side(
        look_of(s.book, player),
        things,
        f"Completes {listed(won)}." * bool(won),
        f"Breaks up {listed(lost)}." * bool(lost),
        [*_cash(s, moved, player), *_groups(s, after, player, len(had), len(has))],
    )


def _cash(s: Scene, moved: Mapping[tuple[str, str], int], player: str) -> Iterator[Shift]:
    book = s.book
    for unit in book.units if s.guide.game.terms.is_money else ():
        cash, gain = book.balance(player, unit), moved.get((player, unit), 0)
        if book.keeps_money:
            yield Shift("Cash", book.show(cash, unit), book.show(cash + gain, unit), gain > 0)
        elif gain:
            yield Shift(f"{'Gains' if gain > 0 else 'Pays'} in all", "", book.show(abs(gain), unit), gain > 0)


def _groups(s: Scene, after: Book, player: str, had: int, has: int) -> list[Shift]:
    def words(level: int) -> str:
        return level_words(level) if level else "none"

    return [
        *when(had or has, Shift("Complete groups", str(had), str(has), has > had)),
        *(
            Shift(f"Highest {each.colour}", words(each.before), words(each.after), each.after > each.before)
            for each in moved_ceilings(s, after, player)
        ),
    ]
