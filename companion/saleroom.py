"""The auction under way, which every device sees. Bids are not saved: only the sale is an entry."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.calls.common import Builds
from companion.ledger.entry import DEEDS, Entry
from companion.refusal import Refusal

COUNTDOWN_SECONDS = 9
# A bid this soon after another device's was meant to beat the one before.
_CROSSING_SECONDS = 0.7


@dataclass(frozen=True)
class Lot:
    """Some deeds, or else one of the bank's last pieces."""

    unit: str
    deeds: tuple[str, ...] = ()
    piece: str = ""  # "house" or "hotel"


class Bid(NamedTuple):
    player: str
    amount: int
    time: float
    device: str


class Saleroom:
    def __init__(self) -> None:
        self.lot: Lot | None = None
        self.bids: list[Bid] = []
        # Counts the auctions, so that a screen can tell a new one.
        self.number = 0

    def open(self, lot: Lot) -> None:
        if lot != self.lot:
            self.lot, self.bids, self.number = lot, [], self.number + 1

    def close(self) -> None:
        self.lot, self.bids = None, []

    @property
    def leading(self) -> Bid | None:
        return self.bids[-1] if self.bids else None

    def seconds_left(self, now: float) -> float:
        """The countdown begins with the first bid, and again with each."""
        return max(COUNTDOWN_SECONDS - (now - self.leading.time if self.leading else 0), 0)

    def take(self, lot: Lot, bid: Bid) -> None:
        if lot != self.lot:
            raise Refusal("That auction is over.")
        if last := self.leading:
            has_crossed = last.device != bid.device and bid.time - last.time < _CROSSING_SECONDS
            if bid.amount <= last.amount or has_crossed:
                raise Refusal("Another bid came first. Look again.")
        self.bids.append(bid)

    def take_back(self) -> None:
        del self.bids[-1:]

    def hear(self, entry: Entry) -> None:
        """A sale ends it, however that was entered."""
        if self.lot:
            is_bought = any(change.key in self.lot.deeds for change in entry.changes_in(DEEDS))
            if is_bought or (self.lot.piece and isinstance(entry.call, Builds) and entry.call.price):
                self.close()
