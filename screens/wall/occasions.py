"""What comes up on a device by itself: a new auction, and the end of the game."""

from companion.table import Table
from screens.flows.bidding import Bidding
from screens.flows.player_sheet import PlayerSheet
from screens.flows.standings import Standings
from screens.wall.navigator import Navigator


class Occasions:
    def __init__(self, table: Table, navigator: Navigator) -> None:
        self._table, self._navigator = table, navigator
        self._auction, self._was_over = 0, False

    def begin_game(self) -> None:
        self._was_over = self._table.ledger.book.is_over

    def turn_to_any(self, seat: str) -> None:
        self._join_auction(seat)
        self._turn_to_the_end()

    def _join_auction(self, seat: str) -> None:
        """A seated phone that is not at work turns to it, and comes back afterwards."""
        room, is_idle = self._table.saleroom, isinstance(self._navigator.flow, PlayerSheet | None)
        is_new, self._auction = self._auction != room.number, room.number
        if is_new and room.lot and is_idle and seat in self._table.ledger.book.players:
            self._navigator.interrupt(Bidding())

    def _turn_to_the_end(self) -> None:
        """The podium goes again if the end is undone."""
        was_over, self._was_over = self._was_over, self._table.ledger.book.is_over
        if self._was_over and not was_over:
            self._navigator.start(Standings())
        elif was_over and not self._was_over and isinstance(self._navigator.flow, Standings):
            self._navigator.start(None)
