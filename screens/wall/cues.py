"""Marks each new entry with a sound and a flourish, on the devices that it concerns."""

from companion.ledger.entry import Entry, net
from companion.ledger.ledger import Ledger
from screens.effects import Sound
from screens.routes import WALL
from screens.wall.state import WallState
from screens.window import Window


class Cues:
    def __init__(self, window: Window, state: WallState) -> None:
        self._window, self._state = window, state
        self._seen: tuple[Ledger | None, int] = None, 0

    def mark(self, is_own: bool) -> None:
        """Eight phones must not all ring for one rent: a phone sounds for its own taps and its own money."""
        window, state, ledger = self._window, self._state, self._window.table.ledger
        receipt, is_covered = (
            state.receipt.value,
            state.has_card.value or (window.is_small and state.sheet.value),
        )
        (known, count), self._seen = self._seen, (ledger, len(ledger.refs))
        if not receipt or known is not ledger or count == len(ledger.refs):
            return
        entry, seat = ledger[ledger.refs[-1]], window.device.seat
        is_great = any(news.is_great for news in receipt.news)
        if window.route.value == WALL and not is_covered:
            window.effects.flourish(is_great)
        if is_own or window.device.is_bank or any(account == seat for account, _ in net(entry.transfers)):
            window.effects.sound(Sound.FANFARE if is_great else _sound(ledger, entry, seat))


def _sound(ledger: Ledger, entry: Entry, seat: str) -> Sound:
    moved = {purse: amount for purse, amount in net(entry.transfers).items() if purse[0] in ledger.book.names}
    own = [amount for (account, _), amount in moved.items() if account == seat] or [*moved.values()]
    if entry.new_debts or any(amount < 0 for amount in own):
        return Sound.PAY
    return Sound.COLLECT if own else Sound.NOTE
