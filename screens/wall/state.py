"""What each part of the wall shows, as plain values in cells. Only a part whose value changes is redrawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

from screens.drawing import Cell
from screens.flows.captions import Caption
from screens.flows.flow import Choice, Tile, Tone, View, WallBoard
from screens.flows.looks import Look
from screens.flows.receipt import Receipt
from screens.flows.views import Card, Sheet


class ButtonState(NamedTuple):
    """A choice without its action, which need not be equal from one drawing to the next."""

    label: str
    hint: str = ""
    tone: Tone = Tone.PLAIN
    name: str = ""
    sign: str = ""

    @classmethod
    def of(cls, choice: Choice) -> "ButtonState":
        return cls(choice.label, choice.hint, choice.tone, choice.name, choice.sign)


class TileState(NamedTuple):
    tile: Tile
    look: Look | None = None  # its owner's
    picked: bool = False
    dim: bool = False


class PlayerState(NamedTuple):
    look: Look
    is_out: bool
    # A balance for each unit, and the health bar if there is one. They change most, so each is a cell.
    purse: Sequence[Cell[str | float]]
    is_named: bool = False  # in a call-out


class Ticker(NamedTuple):
    undoes: str = ""  # what Undo would take back
    news: str = ""  # the last undo or redo, or else the entry before


class UndoState(NamedTuple):
    can_undo: bool = False
    can_redo: bool = False


class Cover(Flag):
    """What kind of sheet is open, which decides what it hides."""

    NONE = 0
    ANY = auto()
    LIST = auto()  # it fills the wall, however large
    ALL = auto()  # it needs no player's button


@dataclass(frozen=True)
class Layout:
    """All that decides where things stand on the screen."""

    game_id: str | None = None
    title: str = ""
    boards: Sequence[WallBoard] = ()
    players: Mapping[str, str] = field(default_factory=dict)  # their names
    buttons: int = 0  # the most that stand beside one player
    actions: int = 0  # how many quick actions there are


class WallState:
    def __init__(self) -> None:
        self.layout = Cell(Layout())
        self.tiles: dict[str, Cell[TileState]] = {}
        self.players: dict[str, Cell[PlayerState]] = {}
        self.captions: dict[str, Cell[Caption]] = {}
        # What the last entry did to each player's balances.
        self.changes: dict[str, Cell[tuple[str, ...]]] = {}
        self.buttons: dict[str, Cell[list[ButtonState]]] = {}
        self.gauges: Cell[list[ButtonState]] = Cell([])
        self.actions: Cell[list[ButtonState]] = Cell([])
        self.notices: Cell[list[ButtonState]] = Cell([])
        self.ticker = Cell(Ticker())
        self.receipt: Cell[Receipt | None] = Cell(None)
        self.undo = Cell(UndoState())
        # A view is in one or the other.
        self.card: Cell[Card | None] = Cell(None)
        self.has_card = Cell(False)
        self.sheet: Cell[Sheet | None] = Cell(None)
        self.cover = Cell(Cover.NONE)
        # What became of a card that closed by itself.
        self.lapsed = Cell("")
        # On a phone, the board in view.
        self.board = Cell(0)

    def show(self, view: View | None, under: Sheet | None) -> None:
        """`under` stays in the wall's place beside a card, on a screen that has room for both."""
        self.has_card.set(isinstance(view, Card))
        self.sheet.set(view if isinstance(view, Sheet) else under)
        cover = Cover.LIST if under else Cover.NONE
        if under:
            self.sheet.redraw()
        # Even an equal view is redrawn: the rules may now refuse other choices of it.
        if isinstance(view, Card):
            self.card.set(view)
            self.card.redraw()
        elif isinstance(view, Sheet):
            self.sheet.redraw()
            cover = Cover.ANY | Cover.LIST if view.fills_wall else Cover.ANY
            cover |= Cover.NONE if view.taps.needs_players else Cover.ALL
        self.cover.set(cover)
