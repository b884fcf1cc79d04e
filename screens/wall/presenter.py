"""Works out what the wall shows, from the book and the open flow, and writes it to the wall's state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from companion.advice.estimates import Estimate
from companion.games import language
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from screens.drawing import Cell, log
from screens.flows import clock
from screens.flows.captions import Caption, caption, resting_caption
from screens.flows.flow import Choice, PendingTrade, Scene, SubjectGone, Taps, View
from screens.flows.guides import GUIDES
from screens.flows.history import redoing, undoing
from screens.flows.looks import looks
from screens.flows.objections import Refused
from screens.flows.receipt import balance_changes, receipt
from screens.flows.table_map import TableMap, TablePicture
from screens.flows.views import Card, Sheet, for_seat
from screens.wall import menu
from screens.wall.navigator import Navigator
from screens.wall.permissions import Permissions
from screens.wall.state import ButtonState, Layout, PlayerState, Ticker, TileState, UndoState, WallState
from screens.wall.submitter import Submitter
from screens.window import Window

ACTIONS, NOTICES, GAUGES = "actions", "notices", "gauges"

# A sleeping tablet comes back as a new session, so half-entered trades are kept with the game, by seat.
_TRADES: WeakKeyDictionary[Ledger, dict[str, PendingTrade]] = WeakKeyDictionary()


class Presenter:
    def __init__(self, window: Window, state: WallState, navigator: Navigator, submitter: Submitter) -> None:
        self._window, self._state, self._navigator, self._submitter = window, state, navigator, submitter
        self.view: View | None = None
        self.under: Sheet | None = None
        self.choices: list[Choice] = []
        self.asked: list[Estimate[Any]] = []
        # The buttons that keep their places, by row and index. A row is a player, or one of the three above.
        self.fixed: dict[tuple[str, int], Choice] = {}
        self._picked: set[str] = set()
        self._tiles_show: object = None
        self._purses: dict[tuple[str, int], Cell[str | float]] = {}

    @property
    def trades(self) -> dict[str, PendingTrade]:
        return _TRADES.setdefault(self._window.table.ledger, {})

    @property
    def permissions(self) -> Permissions:
        return Permissions(self._window.table, self._window.device)

    @property
    def scene(self) -> Scene:
        table, top, seat = self._window.table, self._navigator, self._window.device.seat
        guide, trade = GUIDES[table.ledger.opening.game], self.trades.get(seat)
        if trade and any(deed not in table.ledger.book.squares for deed in trade.deeds):
            trade = None  # A deed in it has since been renamed or removed.
        seen = guide, language(guide.game), table.ledger, table.clock(), top.flow, top.typed
        return Scene(
            *seen,
            trade,
            seat,
            table.saleroom,
            self.permissions.permits,
            self._window.host.thinker.estimates,
            self.asked,
        )

    def place_of(self, choice: Choice) -> int:
        return next((place for place, other in enumerate(self.choices) if other is choice), -1)

    def is_refused(self, choice: Choice) -> bool:
        return self.place_of(choice) >= 0 and isinstance(self._submitter.foresee(choice.action), Refusal)

    # The book

    def draw_table(self) -> None:
        s, state, game_id = self.scene, self._state, self._window.table.game_id or ""
        book, guide, playing, boards, most = s.book, s.guide, s.book.players, state.layout.value.boards, 0
        known, changes = looks(book), balance_changes(s)
        # Most entries move only cash, and then no tile can have changed.
        shown = game_id, book.board, book.deeds, known, book.jail, book.marks, book.options
        if shown != self._tiles_show:
            self._tiles_show = tuple(part.copy() if isinstance(part, dict) else part for part in shown)
            boards = guide.wall(book)
            for square in (square for board in boards for square in board.squares):
                tile = guide.tile(book, square)
                cell = state.tiles.setdefault(square.name, Cell(TileState(tile)))
                cell.set(cell.value._replace(tile=tile, look=known.get(tile.owner)))
        for player, look in known.items():
            own = self._fix(player, for_seat(guide.buttons(s, player) if player in playing else [], player))
            is_named = bool(self.view and self.view.taps.named == player)
            seat = PlayerState(look, player in book.out, self._purse(s, player), is_named)
            state.players.setdefault(player, Cell(seat)).set(seat)
            state.buttons.setdefault(player, Cell(own)).set(own)
            state.captions.setdefault(player, Cell(Caption()))
            state.changes.setdefault(player, Cell(())).set(changes.get(player, ()))
            most = max(most, len(own))
        state.gauges.set(self._fix(GAUGES, [*guide.gauges(s), *clock.gauges(s)]))
        state.ticker.set(_ticker(s.ledger))
        state.receipt.set(receipt(s))
        state.undo.set(UndoState(bool(s.ledger.done), bool(s.ledger.taken_back)))
        actions = len(guide.actions(s))
        state.layout.set(Layout(game_id, guide.game.title, boards, dict(book.names), most, actions))

    def _purse(self, s: Scene, player: str) -> list[Cell[str | float]]:
        health = s.guide.health(s.book, player)
        values: list[str | float] = [*s.guide.balances(s.book, player), *([] if health is None else [health])]
        cells = [self._purses.setdefault((player, index), Cell(value)) for index, value in enumerate(values)]
        for cell, value in zip(cells, values, strict=True):
            cell.set(value)
        return [] if player in s.book.out else cells

    def draw_buttons(self) -> None:
        s, allowed = self.scene, self.permissions.choices
        notices = menu.notices(s, self._window, bool(self.view and self.view.trade))
        self._state.notices.set(self._fix(NOTICES, allowed(notices)))
        self._state.actions.set(self._fix(ACTIONS, allowed(for_seat(s.guide.actions(s)))))

    def _fix(self, row: str, choices: Sequence[Choice]) -> list[ButtonState]:
        for key in [key for key in self.fixed if key[0] == row]:
            del self.fixed[key], self._submitter.labels[key]
        for index, choice in enumerate(choices):
            self.fixed[row, index], self._submitter.labels[row, index] = choice, choice.label
        return [*map(ButtonState.of, choices)]

    # The open flow

    def draw_view(self) -> None:
        self.asked = []
        s, seat = self.scene, self._window.device.seat
        self.view = view = self._view_of(s)
        if view and view.trade:
            self.trades[seat] = view.trade
            if view.trade.is_empty:
                del self.trades[seat]
        self.choices, taps = (view.all_choices, view.taps) if view else ([], Taps())
        self.under = self._under(view)
        self.choices += self.under.all_choices if self.under else []
        self._submitter.begin_drawing()
        for action in (undoing(s.ledger), redoing(s.ledger), *(choice.action for choice in self.choices)):
            self._submitter.foresee(action)
        self._state.show(view, self.under)
        self._mark_tiles(taps)
        for player in s.book.names:
            self._state.captions[player].set(self._caption(s, taps, player))
            cell = self._state.players[player]
            cell.set(cell.value._replace(is_named=player == taps.named))
        self.draw_buttons()

    def _view_of(self, s: Scene) -> View | None:
        if not s.flow:
            return None
        refusal = self.permissions.refusal(s.flow)
        try:
            return self.permissions.view((Refused(refusal) if refusal else s.flow).view(s))
        except SubjectGone:
            log.debug("A flow lost its subject", exc_info=True)
            # What it interrupted comes back.
            self._navigator.close()
            return self._view_of(self.scene)

    def _under(self, view: View | None) -> Sheet | None:
        """The map, with the squares marked that a card opened from it would mark on the wall."""
        if not isinstance(view, Card) or not isinstance(flow := self._navigator.interrupted, TableMap):
            return None
        try:
            sheet = flow.view(self.scene)
        except SubjectGone:
            return None
        assert isinstance(sheet, Sheet)
        marked = [
            replace(each, picked=view.taps.picked, lit=view.taps.lit) for each in sheet.find(TablePicture)
        ]
        return replace(sheet, blocks=marked)

    def _mark_tiles(self, taps: Taps) -> None:
        picked, lit = set(taps.picked), taps.lit
        if len(picked) == 1 and picked != self._picked:
            for index, board in enumerate(self._state.layout.value.boards):
                if any(square.name in picked for square in board.squares):
                    self._state.board.set(index)
        self._picked = picked
        for name, cell in self._state.tiles.items():
            tile, is_picked, is_dim = cell.value, name in picked, lit is not None and name not in lit
            if (tile.picked, tile.dim) != (is_picked, is_dim):
                cell.set(tile._replace(picked=is_picked, dim=is_dim))

    def _caption(self, s: Scene, taps: Taps, player: str) -> Caption:
        if not taps.who or player in s.book.out:
            return resting_caption(s, player)
        if not (choice := taps.who(player)):
            return Caption()
        if not (outcome := self._submitter.foresee(choice.action)):
            return Caption(choice.label, choice.tone)
        return caption(choice, outcome, player, s.book)


def _ticker(ledger: Ledger) -> Ticker:
    newest, before = [*(ledger[ref].says for ref in ledger.done[:-3:-1]), "", ""][:2]
    has_stepped = ledger.refs[-1:] != ledger.done[-1:]
    return Ticker(newest, ledger[ledger.refs[-1]].says if has_stepped else before)
