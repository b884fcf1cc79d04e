"""Auctioning a deed, or all those that came back to the bank."""

from dataclasses import dataclass

from companion.calls.common import Buys
from companion.calls.unsold import BankKeeps
from companion.rules.unsold import awaiting_auction
from companion.text.phrases import counted
from screens.flows.common import PadFlow
from screens.flows.flow import Choice, Do, Flow, Scene, Taps, Then, View
from screens.flows.views import Choices, Lines, PadSheet


def auction_notices(s: Scene) -> list[Choice]:
    if s.book.is_over or not (deeds := awaiting_auction(s.ledger)):
        return []
    hint = f"{counted(len(deeds), 'deed')} came back to the bank"
    return [Choice("Auction them", AuctionUnsold(deeds[0]).for_bank(), hint)]


@dataclass(frozen=True)
class Auction(PadFlow):
    name: str  # of the deed

    def view(self, s: Scene) -> View:
        return self._bidding(s, self.name, [Choice("No bid", Do.CLOSE)])

    def _bidding(
        self, s: Scene, name: str, choices: list[Choice], to_go: int = 0, onward: Flow | None = None
    ) -> View:
        deed = s.square(name)
        bid, price = self.money(s, deed.unit), s.book.show(deed.price, deed.unit)
        more = f" {counted(to_go, 'more deed')} to go." if to_go else ""
        lines = Lines([f"List price {price}. Type the winning bid, then tap the buyer.{more}"])
        taps = Taps(
            lambda p: Choice("buys", Then(Buys(p, name, bid), onward)) if bid else None, picked=[name]
        )
        blocks = [self.pad(s, deed.unit), lines, Choices(choices)]
        return PadSheet(f"Auction: {name}", blocks, taps, colour=deed.colour)


@dataclass(frozen=True)
class AuctionUnsold(Auction):
    """One deed after another."""

    done: tuple[str, ...] = ()  # one of these comes up again if its auction is undone

    def view(self, s: Scene) -> View:
        waiting = awaiting_auction(s.ledger)
        name = next((name for name in self.done if name in waiting), self.name)
        rest = [other for other in waiting if other != name]
        onward = AuctionUnsold(rest[0], (*self.done, name)) if rest else None
        passed = Then(BankKeeps((name,)), onward) if name in waiting else onward or Do.CLOSE
        dismiss = Choice("Dismiss", BankKeeps(tuple(waiting)) if waiting else None, "auction none")
        return self._bidding(s, name, [Choice("No bid", passed), dismiss], len(rest), onward)
