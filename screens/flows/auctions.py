"""Auctions, as they begin: type the result, or tap the first bidder and hand over to the auctioneer."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.calls.unsold import BankKeeps
from companion.lists import when
from companion.rules.unsold import awaiting_auction
from companion.saleroom import Lot
from companion.text.phrases import counted
from screens.flows import lots
from screens.flows.advice.bids import worths
from screens.flows.bidding import Bidding, bidding_notices, opening, raising
from screens.flows.common import PadFlow
from screens.flows.flow import Choice, Do, Flow, Scene, Taps, Then, View
from screens.flows.views import Choices, Lines, PadSheet, toggle

_ONE, _GROUP, _ALL = "one", "group", "all"


def auction_notices(s: Scene) -> list[Choice]:
    if s.book.is_over or s.saleroom.lot or not (deeds := awaiting_auction(s.ledger)):
        return bidding_notices(s)
    hint = f"{counted(len(deeds), 'deed')} came back to the bank"
    return [Choice("Auction them", AuctionUnsold(deeds[0]).for_bank(), hint)]


def auction_view(
    s: Scene, flow: PadFlow, lot: Lot, rows: list[list[Choice]], more: str = "", onward: Flow | None = None
) -> View:
    bid, price = flow.money(s, lot.unit), lots.list_price(s, lot)

    def who(player: str) -> Choice:
        if not bid or not lots.may_bid(s, lot, player):
            return raising(s, lot, player, Bidding(onward=onward))
        return Choice("buys", lots.sale(s, lot, player, bid, onward))

    listed = f"List price {s.book.show(price, lot.unit)}. " * bool(price)
    lines = Lines([f"{listed}Tap who bids first. Or type the winning bid, then tap the buyer.{more}"])
    first, *others = rows
    blocks = [flow.pad(s, lot.unit), lines, *map(Choices, others)]
    blocks.append(Choices([*first, Choice("Open to all", opening(lot, onward), "phones bid too")]))
    blocks += worths(s, lot)
    title = f"Auction: {lots.lot_title(s, lot)}"
    return PadSheet(title, blocks, Taps(who, picked=lot.deeds), colour=lots.lot_colour(s, lot))


@dataclass(frozen=True)
class Auction(PadFlow):
    name: str  # of the deed

    def view(self, s: Scene) -> View:
        return auction_view(
            s, self, Lot(s.square(self.name).unit, (self.name,)), [[Choice("No bid", Do.CLOSE)]]
        )


@dataclass(frozen=True)
class AuctionUnsold(PadFlow):
    """One lot after another: a deed, its group, or all that are priced in its currency."""

    name: str
    done: tuple[str, ...] = ()  # the deeds auctioned so far. Undoing a sale brings its deed up again
    _: KW_ONLY
    scope: str = _ONE

    def view(self, s: Scene) -> View:
        waiting = awaiting_auction(s.ledger)
        deed = s.square(next((name for name in self.done if name in waiting), self.name))
        alike = [deed.name, *(n for n in waiting if n != deed.name and s.square(n).unit == deed.unit)]
        sizes = {
            _ONE: alike[:1],
            _GROUP: [name for name in alike if s.square(name).group_name == deed.group_name],
            _ALL: alike,
        }
        lot = Lot(deed.unit, tuple(sizes[self.scope]))
        rest = [other for other in waiting if other not in lot.deeds]
        onward = (
            AuctionUnsold(rest[0], (*self.done, *lot.deeds), scope=self.scope).for_bank() if rest else None
        )
        passed = Then(BankKeeps(lot.deeds), onward) if deed.name in waiting else onward or Do.CLOSE
        dismiss = Choice("Dismiss", BankKeeps(tuple(waiting)) if waiting else None, "auction none")
        scopes = [
            toggle(
                label,
                scope == self.scope,
                replace(self, scope=scope, amount=None),
                counted(len(sizes[scope]), "deed"),
            )
            for scope, label in ((_ONE, "Singly"), (_GROUP, "By group"), (_ALL, "All"))
        ]
        scopes.append(Choice("List price", replace(self, amount=lots.list_price(s, lot))))
        more = f" {counted(len(rest), 'more deed')} to go." * bool(rest)
        rows = [[Choice("No bid", passed), dismiss], *when(alike[1:] or self.done, scopes)]
        return auction_view(s, self, lot, rows, more, onward)
