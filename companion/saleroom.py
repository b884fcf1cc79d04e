"""The auction under way, which every device sees. Bids are not saved: only the sale is an entry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from companion.calls.common import Builds
from companion.ledger.book import Book
from companion.ledger.entry import Entry
from companion.ledger.money import BANK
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

    def is_for_sale(self, book: Book, stock: Mapping[str, int]) -> bool:
        are_free = all(name in book.squares and name not in book.deeds for name in self.deeds)
        return are_free and not book.is_over and (not self.piece or stock[f"{self.piece}s"] > 0)


@dataclass(frozen=True)
class Step:
    """Something that is done at an auction."""

    @property
    def actor(self) -> str:
        """Whose phone may do it."""
        return BANK


@dataclass(frozen=True)
class Opens(Step):
    lot: Lot


@dataclass(frozen=True)
class Bids(Step):
    lot: Lot
    player: str
    amount: int
    opens: bool = False  # the auction begins with it

    @property
    def actor(self) -> str:
        return BANK if self.opens else self.player


class TakesBack(Step):
    """The last bid."""


class CallsOff(Step):
    pass


class Bid(NamedTuple):
    player: str
    amount: int
    device: str


class Saleroom:
    def __init__(self) -> None:
        self.lot: Lot | None = None
        self.bids: list[Bid] = []
        # Counts the auctions, so that a screen can tell a new one.
        self.number = 0
        self._counts_from = 0.0

    @property
    def leading(self) -> Bid | None:
        return self.bids[-1] if self.bids else None

    def seconds_left(self, now: float) -> float:
        """The countdown begins with the first bid, and again whenever the lead changes."""
        return max(COUNTDOWN_SECONDS - (now - self._counts_from if self.bids else 0), 0)

    def take(self, step: Step, now: float, device: str, is_auctioneer: bool) -> None:
        if isinstance(step, Opens) or (isinstance(step, Bids) and step.opens):
            self._open(step.lot)
        if isinstance(step, Bids):
            self._check(step, now, device, is_auctioneer)
            self.bids.append(Bid(step.player, step.amount, device))
        elif isinstance(step, TakesBack):
            del self.bids[-1:]
        elif isinstance(step, CallsOff):
            self.close()
        self._counts_from = now

    def _open(self, lot: Lot) -> None:
        if lot != self.lot:
            if self.bids:
                raise Refusal("Another auction is on. Finish it, or call it off.")
            self.lot, self.number = lot, self.number + 1

    def _check(self, bid: Bids, now: float, device: str, is_auctioneer: bool) -> None:
        if bid.lot != self.lot:
            raise Refusal("That auction is over.")
        if not (is_auctioneer or self.seconds_left(now)):
            raise Refusal("The count has ended. Only the bank can take a bid now.")
        if last := self.leading:
            has_crossed = last.device != device and now - self._counts_from < _CROSSING_SECONDS
            if bid.amount <= last.amount or has_crossed:
                raise Refusal("Another bid came first. Look again.")

    def close(self) -> None:
        self.lot, self.bids = None, []

    def hear(self, entry: Entry, book: Book, stock: Mapping[str, int]) -> None:
        """It ends with its sale, however that was entered, and with whatever else takes the lot away."""
        if not self.lot:
            return
        is_sold = self.lot.piece and isinstance(entry.call, Builds) and entry.call.price
        self.bids = [bid for bid in self.bids if bid.player in book.players]
        if is_sold or not self.lot.is_for_sale(book, stock):
            self.close()
