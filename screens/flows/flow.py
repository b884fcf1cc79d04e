"""The core types: a flow looks at a scene and gives a view, whose choices enter calls or open other flows.

A game's guide says which flows it has. These types all refer to one another, and so share a module.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self, TypeVar

from companion.advice.estimates import Estimate, Estimates
from companion.board.squares import Kind, Square
from companion.calls.common import DescribesDeed, HasDeeds, Lands
from companion.calls.language import Language
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK
from companion.refusal import Refusal
from companion.rules.game import Game
from companion.saleroom import Saleroom, Step
from companion.seats import ANY_SEAT
from companion.text.phrases import listed
from screens.flows import tile_rows
from screens.flows.floor_plan import FloorPlan

B = TypeVar("B", bound="Block")


@dataclass(frozen=True)
class Flow(ABC):
    """One thing that can be open, such as a rent card. Its view is worked out anew whenever the book moves.

    Positional fields are its subject: what it is about. Keyword-only fields are its state, which taps change
    with `replace`. Back leaves a flow in one step, however often its state has changed.
    """

    # Whose entries it makes: the bank's, a player's or ANY_SEAT's. Other phones are not offered it.
    enters_for: str = field(default="", compare=False, kw_only=True)

    @abstractmethod
    def view(self, s: "Scene") -> "View": ...

    @property
    def subject(self) -> tuple[object, ...]:
        return tuple(getattr(self, each.name) for each in fields(self) if not each.kw_only)

    def for_bank(self) -> Self:
        return replace(self, enters_for=BANK)

    def for_seat(self, player: str = ANY_SEAT) -> Self:
        return replace(self, enters_for=self.enters_for or player)


class SubjectGone(Exception):
    """A flow's player, deed or entry no longer exists, as when another device undoes a purchase."""


@dataclass(frozen=True)
class Then:
    """Enter a call, and then open a flow."""

    call: Call
    next: Flow | None
    is_sure: bool = False  # the players have been asked about it already


@dataclass(frozen=True)
class Save:
    """Hand the device a file."""

    name: str
    data: Callable[[], bytes]


@dataclass(frozen=True)
class Run:
    """Something of the screens' own, such as going to another page."""

    task: Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class InSaleroom:
    """A bid, or another step of an auction, and then a flow to open."""

    step: Step
    next: Flow | None = None


class Do(Enum):
    CLOSE = auto()
    DROP_TRADE = auto()


class Errand(Enum):
    """Something of the screens' own that a flow can name, having no window to run it on."""

    SAVE_PICTURE = auto()
    REMATCH = auto()
    AUDIT = auto()
    STORY = auto()
    NEW_GAME = auto()


# What a tap does. A bare call is entered, and closes the view; a flow is opened.
Action = Call | Then | Flow | Save | Run | InSaleroom | Errand | Do


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    CHOSEN = auto()
    GRAVE = auto()


@dataclass(frozen=True)
class Choice:
    """A button."""

    label: str
    action: Action | None  # with none, it is pale
    hint: str = ""
    tone: Tone = Tone.PLAIN
    name: str = ""  # for a screen reader, where the label alone would not tell it from others
    colour: str = ""  # of a group
    sign: str = ""  # stands before the label


class Block:
    """One part of a view. The kinds are in views.py, and each has its renderer in wall/blocks.py."""

    @property
    def rows_high(self) -> int:
        """The room that it needs on a card or above a pad, in rows of buttons. Words are measured instead."""
        return 0

    @property
    def all_choices(self) -> Sequence[Choice]:
        return ()

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self | None:
        """Without the choices that a phone is not offered. None if that leaves nothing."""
        return self


@dataclass(frozen=True)
class Taps:
    """What the players' buttons and the tiles do while a view is open. By default, they do as usual."""

    who: Callable[[str], Choice | None] | None = None  # what a player's button says and does
    tiles: Callable[[Square], Action | None] | None = None  # what a tile does
    picked: Collection[str] = ()  # the squares that are outlined
    lit: Collection[str] | None = None  # if given, all other squares are dimmed
    named: str = ""  # the player whose button is lit
    is_optional: bool = False  # on a small screen, a sheet may cover the players' buttons all the same

    @property
    def needs_players(self) -> bool:
        return bool(self.who) and not self.is_optional


@dataclass(frozen=True)
class PendingTrade:
    """A half-entered trade, which outlasts whatever comes between."""

    flow: Flow  # what goes on with it
    deeds: Collection[str]  # those in it so far
    call: Call | None  # what it would enter as it stands

    @property
    def is_empty(self) -> bool:
        return not (self.deeds or self.call)


@dataclass(frozen=True)
class View:
    """What a flow shows now. Its type, a Card, a Sheet or a PadSheet, says where it stands."""

    title: str
    blocks: Sequence[Block]  # from top to bottom
    taps: Taps = Taps()
    _: KW_ONLY
    colour: str = ""  # of a group, behind the title
    twins_of: str = ""  # a square: a tap on the title shows it on every board
    lapses: bool = False  # closes by itself, so that an old look-up cannot become a phantom rent
    trade: PendingTrade | None = None  # kept for this seat when the view is left
    unsaved: Call | None = None  # what has been typed, to be entered when the view is left
    aloud: str = ""  # how it answers a call-out, if not with its title
    redraws_in: float | None = None  # seconds, for one that changes with the time

    def find(self, kind: type[B]) -> list[B]:
        return [block for block in self.blocks if isinstance(block, kind)]

    @property
    def all_choices(self) -> list[Choice]:
        return [choice for block in self.blocks for choice in block.all_choices]


@dataclass(frozen=True)
class Scene:
    """All that a flow may look at."""

    guide: "Guide"
    language: Language
    ledger: Ledger
    now: float
    flow: Flow | None = None  # the one on show
    typed: Mapping[str, str] = field(default_factory=dict)  # what its fields hold, by label
    trade: PendingTrade | None = None  # the one that this seat has begun
    seat: str = ""  # whose phone it is
    saleroom: Saleroom = field(default_factory=Saleroom)
    permits: Callable[[Action], bool] = lambda _: True  # whether this device may do that
    estimates: Estimates = field(default_factory=Estimates)
    asked: list[Estimate[Any]] = field(default_factory=list)  # those that the view rests on

    @property
    def book(self) -> Book:
        return self.ledger.book

    @property
    def speaker(self) -> str:
        """Who is meant by a call-out that names nobody."""
        return self.seat if self.seat in self.book.players else ""

    def name(self, account: str) -> str:
        return self.book.name(account)

    def names(self, accounts: Iterable[str]) -> str:
        return listed(map(self.name, accounts))

    def square(self, name: str) -> Square:
        self.require(name, self.book.squares)
        return self.book.squares[name]

    def require(self, subject: object, among: Container[object]) -> None:
        if subject not in among:
            raise SubjectGone(subject)

    def staying(self, call: Call) -> Then:
        """Enters the call, and leaves this flow open."""
        return Then(call, self.flow)

    def foresee(self, call: Call) -> Entry | Refusal:
        try:
            return self.guide.game.judge(self.ledger, call)
        except Refusal as refusal:
            return refusal

    def would(self, call: Call) -> str:
        """One reason is enough here. Record anyway lists them all."""
        outcome = self.foresee(call)
        return f"{outcome.says}." if isinstance(outcome, Entry) else outcome.reasons[0]


@dataclass(frozen=True)
class WallBoard:
    name: str
    rows: Sequence[Sequence[Square]]
    more: Choice | None = None  # fills the room under its tiles, where more may come

    @property
    def squares(self) -> list[Square]:
        return [square for row in self.rows for square in row]


@dataclass(frozen=True)
class Tile:
    """What a square shows on the wall."""

    owner: str = ""
    note: str = ""
    figure: str = ""
    idle: str = ""  # stands in place of a figure, and says why nothing is due
    hotels: int = 0
    houses: int = 0
    built: str = ""  # in words
    facility: str = ""  # in signs, what is neither a house nor a hotel
    idle_sign: str = ""
    is_complete: bool = False  # its owner has the whole group
    city: str = ""  # its group, where a colour does not say it
    covered: bool = False  # out of play for good


class Lesson(NamedTuple):
    title: str
    lines: Sequence[str]
    squares: Sequence[Square] = ()  # those that are lit
    steps: Sequence[Square] = ()  # those that are numbered, in a close-up of the table's middle


class Guide(ABC):
    """What one game shows: its wall, its buttons and the flows that they open."""

    blurb: str
    in_jail = "in jail"
    has_rent_table = False
    least_raise = 1  # in an auction
    has_rows_by_position = False  # its boards stand side by side on the wall, twins in one row
    # Whether the table brings its own deeds, as a spreadsheet or typed in.
    takes_a_set = False

    def __init__(self, game: Game) -> None:
        self.game = game

    def write_set(self, deeds: Sequence[DescribesDeed]) -> bytes:
        raise NotImplementedError

    # The wall

    def on_the_wall(self, book: Book) -> Sequence[Square]:
        return book.board.deeds

    def wall(self, book: Book) -> list[WallBoard]:
        squares = self.on_the_wall(book)
        return [
            WallBoard(name, tile_rows.by_colour([square for square in squares if square.board == name]))
            for name in book.board.names or ("",)
        ]

    @abstractmethod
    def tile(self, book: Book, square: Square) -> Tile: ...

    @abstractmethod
    def card(self, square: str) -> Flow:
        """What a tap on a tile shows."""

    def called(self, s: Scene, lands: Lands) -> Flow:
        """What a square shows when it is called out. It need have no tile."""
        return self.card(lands.square)

    def gauges(self, s: Scene) -> list[Choice]:
        """The few figures at the top of the screen. A hint says it in full, and a grave one warns."""
        return []

    def at_the_bank(self, s: Scene) -> str:
        """The gauges, for somebody who lays the game out again."""
        return " · ".join(gauge.hint for gauge in self.gauges(s))

    def on_the_table(self, s: Scene) -> list[str]:
        """What it takes to lay the game out again, besides the gauges and what each player holds."""
        return []

    def notices(self, s: Scene) -> list[Choice]:
        """What wants attention while nothing is selected."""
        return []

    def least_bid(self, book: Book, deed: Square, player: str) -> int:
        return 1

    def built_on(self, book: Book) -> list[str]:
        """The colours that take houses and hotels."""
        return [*dict.fromkeys(street.colour for street in book.board.of_kind(Kind.STREET))]

    def complete_groups(self, book: Book, player: str) -> list[str]:
        return [
            group[0].group_name for colour in book.board.colours for group in book.groups_of(player, colour)
        ]

    # The table

    @abstractmethod
    def floor_plan(self, book: Book) -> FloorPlan: ...

    @abstractmethod
    def lessons(self, s: Scene) -> list[Lesson]: ...

    def about_the_table(self, s: Scene) -> list[str]:
        """What stands beside its map."""
        return []

    def map_choices(self, s: Scene) -> list[Choice]:
        return []

    # Players

    @abstractmethod
    def buttons(self, s: Scene, player: str) -> list[Choice]:
        """Those beside a player's name. The first is kept even where there is room for one."""

    def health(self, book: Book, player: str) -> float | None:
        """From 0 to 1, in a game that shows a bar."""
        return None

    def balances(self, book: Book, player: str) -> list[str]:
        return [book.show(book.balance(player, unit), unit) for unit in book.units if book.keeps_money]

    def sheet_lines(self, s: Scene, player: str) -> list[str]:
        return []

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        return []

    def sheet_sections(self, s: Scene, player: str, tab: str, turn_to: Callable[[str], Flow]) -> list[Block]:
        """`turn_to` gives the same sheet at another tab."""
        return []

    # The rest

    @abstractmethod
    def actions(self, s: Scene) -> list[Choice]:
        """The quick actions, which are always in view."""

    def extras(self, s: Scene) -> list[Choice]:
        """Rarer actions, for the menu."""
        return []

    def trade_warnings(self, book: Book, players: Sequence[str]) -> list[str]:
        return []

    def holding_choices(
        self, s: Scene, level: int, mortgaged: bool, put: Callable[[int, bool], Flow]
    ) -> list[Choice]:
        """The buttons that set a level and a mortgage, when the players say how things stand."""
        return []

    def holding_call(self, player: str, deeds: tuple[str, ...], level: int, mortgaged: bool) -> Call:
        return HasDeeds(player, deeds, level, mortgaged)

    @abstractmethod
    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        """A label, a hint and a call for each."""
