"""The table as it lies: to look at and tap, to set up by, and to learn from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple, Self

from companion.advice.dangers import Danger
from companion.board.squares import Square
from companion.calls.common import Lands
from companion.hearing.guess import NOBODY
from companion.lists import when
from companion.rules.packing import token_places
from screens.flows.floor_plan import FloorPlan, Ring
from screens.flows.flow import Action, Block, Choice, Flow, Lesson, Scene, Tile, Tone, View
from screens.flows.handbook import setting_up
from screens.flows.looks import Look, look_of, looks
from screens.flows.views import Choices, Figure, Foot, Lines, Prose, Sheet, toggle

# How many squares across a lesson shows of the middle.
_CLOSE_UP = 4


class Plot(NamedTuple):
    square: Square
    tile: Tile
    owner: Look | None
    danger: Danger | None = None  # where its figure is what a player would pay


@dataclass(frozen=True)
class TablePicture(Block):
    plan: FloorPlan
    plots: Sequence[Plot]
    tap: Callable[[Square], Action | None] = field(compare=False)
    enlarge: Callable[[str], Flow] | None = field(default=None, compare=False)  # the same flow, on one board
    board: str = ""  # the one that is enlarged
    focus: Ring | None = None  # or another part that is
    lit: Collection[str] | None = None  # if given, all other squares are dimmed
    picked: Collection[str] = ()
    pins: Mapping[str, Sequence[Look]] = field(default_factory=dict)  # what stands on squares
    beside: Sequence[Block] = ()
    is_wordy: bool = False  # what is beside it needs more than a strip
    headline: str = ""
    notes: Mapping[str, str] = field(default_factory=dict)  # by board, for its middle

    @property
    def all_choices(self) -> Sequence[Choice]:
        return [choice for block in self.beside for choice in block.all_choices]

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self:
        return replace(self, beside=[kept for block in self.beside if (kept := block.only(is_allowed))])


def table_picture(s: Scene, tap: Callable[[Square], Action | None]) -> TablePicture:
    book, plan, known = s.book, s.guide.floor_plan(s.book), looks(s.book)
    on_the_wall = set(s.guide.on_the_wall(book))

    def plot(square: Square) -> Plot:
        tile = s.guide.tile(book, square) if square in on_the_wall else Tile()
        return Plot(square, tile, known.get(tile.owner))

    return TablePicture(plan, [plot(book.squares[name]) for name in plan.places], tap)


def opening_cards(s: Scene) -> Callable[[Square], Flow]:
    def card(square: Square) -> Flow:
        return s.guide.card(square.name) if square.is_deed else s.guide.called(s, Lands(NOBODY, square.name))

    return card


def enlarging(picture: TablePicture, board: str, to: Callable[[str], Flow]) -> TablePicture:
    """With buttons for one board at a time, where there are several."""
    if picture.plan.is_stacked or not picture.plan.rings[1:]:
        return picture
    names = ["", *(ring.name for ring in picture.plan.rings)]
    tabs = [
        toggle(name or "All", name == board, to(name), name=f"Enlarge {name}" * bool(name)) for name in names
    ]
    return replace(picture, board=board, enlarge=to, beside=[Choices(tabs), *picture.beside])


def standing(s: Scene) -> dict[str, list[Look]]:
    """The tokens whose places have been noted, by square."""
    pins: dict[str, list[Look]] = {}
    for player, place in token_places(s.ledger).items():
        pins.setdefault(place, []).append(look_of(s.book, player))
    return pins


@dataclass(frozen=True, kw_only=True)
class TableMap(Flow):
    board: str = ""

    def view(self, s: Scene) -> View:
        ways = [Choice("Set it up", Teaching()), Choice("Teach me", Teaching(step=1), "in a minute")]
        beside = [
            Choices(s.guide.map_choices(s)),
            Choices(ways),
            Lines(["A token marks the owner. Tap a square for its card.", *s.guide.about_the_table(s)]),
        ]
        picture = replace(table_picture(s, opening_cards(s)), pins=standing(s), beside=beside)
        return Sheet(
            "The table", [enlarging(picture, self.board, lambda b: TableMap(board=b))], stays_under=True
        )


@dataclass(frozen=True)
class Teaching(Flow):
    """The set-up card, and after it a few lessons."""

    _: KW_ONLY
    step: int = 0

    def view(self, s: Scene) -> View:
        lessons = [Lesson("Setting up", setting_up(s.guide.game, s.book)), *s.guide.lessons(s)]
        step = min(self.step, len(lessons) - 1)
        title, lines, squares, steps = lessons[step]
        picture = replace(
            table_picture(s, lambda _: None),
            lit=[square.name for square in squares] or None,
            pins={square.name: [Look(square.name, str(n))] for n, square in enumerate(steps, 1)},
            beside=[Figure(title), Prose(lines) if step else Lines(lines)],
            is_wordy=True,
        )
        if steps:
            corner = picture.plan.across // 2 - _CLOSE_UP // 2
            bare = [Plot(plot.square, Tile(), None) for plot in picture.plots]
            picture = replace(picture, plots=bare, focus=Ring("", corner, corner, _CLOSE_UP))
        is_last = step == len(lessons) - 1
        foot = [
            Choice("Back", Teaching(step=step - 1) if step else None),
            *when(is_last, Choice("Done", TableMap(), tone=Tone.MAIN)),
            *when(
                not is_last, Choice("Next" if step else "Teach me", Teaching(step=step + 1), tone=Tone.MAIN)
            ),
        ]
        heading = f"How to play: {step} of {len(lessons) - 1}" if step else "The set-up card"
        return Sheet(heading, [picture, Foot(foot)])
