"""What each part of the wall shows, as plain values in cells. Only a part whose value changes is redrawn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

from companion.ledger.money import show_all
from screens import theme
from screens.drawing import Cell
from screens.flows.guide import Tile, WallBoard
from screens.flows.prompt import Choice, Prompt, Scene, Tone


class Look(NamedTuple):
    """A choice without its action, which need not be equal from one drawing to the next."""

    label: str
    hint: str = ""
    tone: Tone = Tone.PLAIN
    name: str = ""


def look_of(choice: Choice) -> Look:
    return Look(choice.label, choice.hint, choice.tone, choice.name)


class TileFace(NamedTuple):
    tile: Tile
    colour: str = ""  # its owner's
    picked: bool = False
    dim: bool = False


class Caption(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


class Seat(NamedTuple):
    name: str
    colour: str
    is_out: bool
    # A balance for each unit, and the health bar if there is one. They change most, so each is a cell.
    purse: Sequence[Cell[str | float]]


class Ticker(NamedTuple):
    undoes: str = ""
    news: str = ""


class Undoing(NamedTuple):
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
    buttons: int = 0
    actions: int = 0


class Faces:
    def __init__(self) -> None:
        self.layout = Cell(Layout())
        self.tiles: dict[str, Cell[TileFace]] = {}
        self.seats: dict[str, Cell[Seat]] = {}
        self.captions: dict[str, Cell[Caption]] = {}
        self.buttons: dict[str, Cell[list[Look]]] = {}
        self.gauges: Cell[list[str]] = Cell([])
        self.actions: Cell[list[Look]] = Cell([])
        self.notices: Cell[list[Look]] = Cell([])
        self.ticker = Cell(Ticker())
        self.undoing = Cell(Undoing())
        # A prompt is in one or the other.
        self.card: Cell[Prompt | None] = Cell(None)
        self.has_card = Cell(False)
        self.sheet: Cell[Prompt | None] = Cell(None)
        self.cover = Cell(Cover.NONE)
        # What became of a card that closed by itself.
        self.lapsed = Cell("")
        # On a phone, the board in view.
        self.board = Cell(0)
        self._picked: set[str] = set()
        self._tiles_show: object = None
        self._purses: dict[tuple[str, int], Cell[str | float]] = {}

    def show_table(self, s: Scene, game_id: str, buttons: Mapping[str, Sequence[Choice]]) -> None:
        book, guide = s.book, s.guide
        colours = {player: theme.seat_colour(seat) for seat, player in enumerate(book.names)}
        boards = self.layout.value.boards
        # Most entries move only cash, and then no tile can have changed.
        state = game_id, book.board, book.deeds, book.names, book.jail, book.marks, book.options
        if state != self._tiles_show:
            self._tiles_show = tuple(part.copy() if isinstance(part, dict) else part for part in state)
            boards = guide.wall(book)
            for square in (square for board in boards for side in board.sides for square in side):
                tile = guide.tile(book, square)
                cell = self.tiles.setdefault(square.name, Cell(TileFace(tile)))
                cell.set(cell.value._replace(tile=tile, colour=colours.get(tile.owner, "")))
        most = 0
        for player, name in book.names.items():
            looks = [look_of(choice) for choice in buttons[player]]
            seat = Seat(name, colours[player], player in book.out, self._purse(s, player))
            self.seats.setdefault(player, Cell(seat)).set(seat)
            self.buttons.setdefault(player, Cell(looks)).set(looks)
            self.captions.setdefault(player, Cell(Caption()))
            most = max(most, len(looks))
        self.gauges.set(guide.gauges(s))
        self.ticker.set(_ticker(s))
        self.undoing.set(Undoing(bool(s.ledger.done), bool(s.ledger.taken_back)))
        actions = len(guide.actions(s))
        self.layout.set(Layout(game_id, guide.game.title, boards, dict(book.names), most, actions))

    def _purse(self, s: Scene, player: str) -> list[Cell[str | float]]:
        health = s.guide.health(s.book, player)
        values: list[str | float] = [*s.guide.balances(s.book, player), *([] if health is None else [health])]
        cells = [self._purses.setdefault((player, index), Cell(value)) for index, value in enumerate(values)]
        for cell, value in zip(cells, values, strict=True):
            cell.set(value)
        return [] if player in s.book.out else cells

    def show_prompt(self, s: Scene, prompt: Prompt | None, caption: Callable[[str], Caption]) -> None:
        covers = prompt is not None and prompt.covers_the_wall
        self.has_card.set(prompt is not None and not covers)
        self.sheet.set(prompt if covers else None)
        self.cover.set(_cover(prompt) if prompt and covers else Cover.NONE)
        if prompt:
            cell = self.sheet if covers else self.card
            cell.set(prompt)
            # Even an equal prompt may now have other choices that the rules refuse.
            cell.redraw()
        picked, lit = (set(prompt.picked), prompt.lit) if prompt else (set(), None)
        if len(picked) == 1 and picked != self._picked:
            self._turn_to(*picked)
        self._picked = picked
        for name, tile in self.tiles.items():
            face, is_picked, is_dim = tile.value, name in picked, lit is not None and name not in lit
            if (face.picked, face.dim) != (is_picked, is_dim):
                tile.set(face._replace(picked=is_picked, dim=is_dim))
        for player in s.book.names:
            asked = prompt and prompt.who and player not in s.book.out
            self.captions[player].set(caption(player) if asked else _at_rest(s, player))

    def _turn_to(self, name: str) -> None:
        for index, board in enumerate(self.layout.value.boards):
            if any(square.name == name for side in board.sides for square in side):
                self.board.set(index)


def _cover(sheet: Prompt) -> Cover:
    return (
        Cover.ANY | (Cover.LIST if sheet.sections else Cover.NONE) | (Cover.NONE if sheet.who else Cover.ALL)
    )


def _at_rest(s: Scene, player: str) -> Caption:
    book = s.book
    if player in book.out:
        return Caption("out")
    if owed := book.owes(player):
        return Caption(f"owes {show_all(owed)}", Tone.GRAVE)
    return Caption(s.guide.in_jail, Tone.GRAVE) if player in book.jail else Caption()


def _ticker(s: Scene) -> Ticker:
    ledger = s.ledger
    newest, before = [*(ledger[ref].says for ref in ledger.done[:-3:-1]), "", ""][:2]
    has_stepped = ledger.refs[-1:] != ledger.done[-1:]
    return Ticker(newest, ledger[ledger.refs[-1]].says if has_stepped else before)
