"""The auctioneer: a tap on a player raises, a countdown runs, and the bank knocks the lot down."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from math import ceil

from companion.board.squares import Square
from companion.ledger.money import Money
from companion.lists import when
from companion.rules.leaving import Leaving
from companion.saleroom import COUNTDOWN_SECONDS, Bids, CallsOff, Lot, Opens, TakesBack
from screens.flows import lots
from screens.flows.advice.bids import worths
from screens.flows.captions import figure, price_tag
from screens.flows.common import PadFlow
from screens.flows.flow import (
    Block,
    Choice,
    Do,
    Flow,
    InSaleroom,
    Scene,
    SubjectGone,
    Taps,
    Tone,
    View,
)
from screens.flows.looks import Look, look_of
from screens.flows.views import Card, Choices, Figure, Foot, Lines, PadSheet, Sheet, toggle
from screens.signs import Sign

_RAISES = (1, 10, 50, 100)  # times the scale
_USUAL_RAISE = 10
_CALLS = ("Gone!", "Going twice…", "Going once…", "Any more?")


@dataclass(frozen=True)
class Rostrum(Block):
    bid: str
    bidder: Look | None
    call: str  # what the auctioneer says
    seconds: int | None  # that are left, once somebody has bid
    about: str
    earlier: Sequence[tuple[Look, str]]  # the newest first
    has_worths: bool = False  # under it


def bidding_notices(s: Scene) -> list[Choice]:
    if not (lot := s.saleroom.lot) or isinstance(s.flow, Bidding):
        return []
    return [Choice("An auction is on", Bidding(), lots.lot_title(s, lot), Tone.MAIN)]


def under_the_hammer(s: Scene, deed: Square) -> Card:
    """A deed's card while it is auctioned, so that nobody buys it at list price by mistake."""
    bid = s.saleroom.leading
    line = (
        f"{s.name(bid.player)} leads at {s.book.show(bid.amount, deed.unit)}."
        if bid
        else "Nobody has bid yet."
    )
    blocks = [
        Figure("At auction"),
        Lines([line]),
        Choices([Choice("Go to the auction", Bidding(), tone=Tone.MAIN)]),
    ]
    return Card(deed.name, blocks, Taps(picked=[deed.name]), colour=deed.colour, lapses=True)


def opening(lot: Lot, onward: Flow | None) -> InSaleroom:
    return InSaleroom(Opens(lot), Bidding(onward=onward))


def raising(s: Scene, lot: Lot, player: str, then: "Bidding", amount: int | None = None) -> Choice:
    """A player's button. Nobody bids more than their cash without being told."""
    book, leading = s.book, s.saleroom.leading if lot == s.saleroom.lot else None
    if not lots.may_bid(s, lot, player):
        return Choice("cannot build", None)
    if leading and leading.player == player and not amount:
        return Choice("leads", None, tone=Tone.CHOSEN)
    high, least = leading.amount if leading else 0, lots.least_bid(s, lot, player)
    if amount is not None and amount < (least := max(least, high + s.guide.least_raise)):
        return Choice(f"at least {figure(book, least, lot.unit)}", None)
    offer = amount or max(high + max(then.step * book.scale, s.guide.least_raise), least)
    action = InSaleroom(Bids(lot, player, offer, opens=lot != s.saleroom.lot), then)
    short = offer - book.balance(player, lot.unit)
    if book.keeps_money and short > 0:
        warning = BeyondMeans(player, lot, offer, action)
        return Choice(
            f"short by {figure(book, short, lot.unit)}", warning, book.show(offer, lot.unit), Tone.GRAVE
        )
    return Choice(f"bids {figure(book, offer, lot.unit)}", action, book.show(offer, lot.unit))


@dataclass(frozen=True)
class Bidding(Flow):
    _: KW_ONLY
    step: int = _USUAL_RAISE
    onward: Flow | None = None  # what follows the sale

    def view(self, s: Scene) -> View:
        room, book = s.saleroom, s.book
        if not (lot := room.lot):
            raise SubjectGone
        leading, left, is_bank = room.leading, room.seconds_left(s.now), s.permits(self.for_bank())
        is_closed = not left and not is_bank

        def who(player: str) -> Choice | None:
            if not s.permits(self.for_seat(player)) or is_closed:
                return Choice("leads" * bool(leading and leading.player == player), None)
            return raising(s, lot, player, self)

        steps = [
            toggle(f"+{price_tag(book, n * book.scale, lot.unit)}", n == self.step, replace(self, step=n))
            for n in _RAISES
            if n >= s.guide.least_raise
        ]
        foot = self._hammer(s, lot) if is_bank else self._paddle(s, who(s.speaker) if s.speaker else None)
        advice = worths(s, lot)
        blocks = [
            replace(_rostrum(s, lot, ceil(left)), has_worths=bool(advice)),
            Choices(steps + when(is_bank, Choice("Other bid", OtherBid(self).for_bank()))),
            *advice,
            *when(foot, Foot(foot)),
        ]
        # A phone has its own button, and then needs no room for the players'.
        taps = Taps(who if is_bank else None, picked=lot.deeds, named=leading.player if leading else "")
        return Sheet(
            f"Auction: {lots.lot_title(s, lot)}",
            blocks,
            taps,
            colour=lots.lot_colour(s, lot),
            redraws_in=(left % 1 or 1) if leading and left else None,
        )

    def _hammer(self, s: Scene, lot: Lot) -> list[Choice]:
        leading, sold = (
            s.saleroom.leading,
            Choice("Sold", None, "nobody has bid", Tone.MAIN, "Sold", sign=Sign.GAVEL),
        )
        if leading and lots.may_bid(s, lot, leading.player):
            action = lots.sale(s, lot, leading.player, Money(leading.amount), self.onward)
            sold = replace(
                sold,
                action=action,
                hint=f"to {look_of(s.book, leading.player).sign} for {s.book.show(leading.amount, lot.unit)}",
            )
        back = InSaleroom(TakesBack(), self) if leading else None
        return [
            Choice("Call it off", InSaleroom(CallsOff())),
            Choice("Take a bid back", back),
            sold,
        ]

    def _paddle(self, s: Scene, own: Choice | None) -> list[Choice]:
        if not own or not s.permits(self.for_seat(s.speaker)):
            return []
        if not own.action:
            return [
                Choice("You lead" if own.label == "leads" else "You cannot bid now", None, tone=Tone.MAIN)
            ]
        is_short = own.tone is Tone.GRAVE
        return [
            Choice(f"Bid {own.hint}", own.action, own.label * is_short, Tone.GRAVE if is_short else Tone.MAIN)
        ]


@dataclass(frozen=True)
class OtherBid(PadFlow):
    back: Bidding

    def view(self, s: Scene) -> View:
        if not (lot := s.saleroom.lot):
            raise SubjectGone
        taps = Taps(lambda player: raising(s, lot, player, self.back, self.amount) if self.amount else None)
        blocks = [self.pad(s, lot.unit), Lines(["Type the bid, then tap the bidder."])]
        return PadSheet(f"A bid for {lots.lot_title(s, lot)}", blocks, taps)


def _rostrum(s: Scene, lot: Lot, left: int) -> Rostrum:
    book, leading, price = s.book, s.saleroom.leading, lots.list_price(s, lot)
    about = f"List price {book.show(price, lot.unit)}" if price else "For those who could build with it"
    if s.permits(Bidding().for_bank()):
        about += ". Tap a player to raise"
    elif s.speaker and book.keeps_money:
        about += f". You have {book.show(book.balance(s.speaker, lot.unit), lot.unit)}"
    if not leading:
        return Rostrum("No bid yet", None, "Who opens?", None, about, [])
    earlier = [
        (look_of(book, bid.player), book.show(bid.amount, lot.unit)) for bid in s.saleroom.bids[-2:-6:-1]
    ]
    call = _CALLS[ceil(left * 3 / COUNTDOWN_SECONDS)]
    return Rostrum(
        book.show(leading.amount, lot.unit), look_of(book, leading.player), call, left, about, earlier
    )


@dataclass(frozen=True)
class BeyondMeans(Flow):
    player: str
    lot: Lot
    amount: int
    bid: InSaleroom

    def view(self, s: Scene) -> View:
        book, unit, name = s.book, self.lot.unit, s.name(self.player)
        if not self.lot.is_for_sale(book, s.guide.game.buildings.stock(book)):
            raise SubjectGone(self.lot)
        cash, most = (
            book.balance(self.player, unit),
            s.guide.game.part(Leaving).raisable(book, self.player)[unit],
        )
        if most >= self.amount:
            means = f"To pay, {name} would first have to raise {book.show(self.amount - cash, unit)}."
        else:
            means = f"Even with all sold and mortgaged, that comes to only {book.show(most, unit)}."
        back = self.bid.next if self.lot == s.saleroom.lot else None
        choices = [Choice("Bid anyway", self.bid, tone=Tone.GRAVE), Choice("Do not bid", back or Do.CLOSE)]
        lines = Lines([f"{name} has {book.show(cash, unit)}. {means}"])
        return Card(f"{name} bids {book.show(self.amount, unit)}?", [lines, Choices(choices)])
