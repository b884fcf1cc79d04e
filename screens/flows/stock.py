"""The houses and hotels that the bank has left, who could use them, and the auction of the last."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.advice.shortage import demand
from companion.ledger.money import SIGNS, currency_name
from companion.rules.building.position import STOCK, Position
from companion.saleroom import Lot
from companion.text.phrases import counted, listed
from screens.flows import lots
from screens.flows.auctions import auction_view
from screens.flows.common import PadFlow
from screens.flows.flow import Block, Choice, Do, Flow, Scene, Tone, View
from screens.flows.looks import Look, look_of
from screens.flows.views import Foot, Sheet
from screens.signs import Sign

_SIGNS = {"houses": Sign.HOUSE, "hotels": Sign.HOTEL}
# The stock is low from this share of it.
_LOW = 1 / 6


def gauges(s: Scene) -> list[Choice]:
    def gauge(piece: str, left: int) -> Choice:
        name, whole = piece.title(), STOCK[piece].of(s.book)
        label, words = (f"{left} left", f"{left} of {whole}") if left >= 0 else [f"{-left} too many"] * 2
        tone = Tone.GRAVE if left <= whole * _LOW else Tone.PLAIN
        return Choice(label, Stock(), f"{name} {words}", tone, name, sign=_SIGNS[piece])

    return [gauge(*each) for each in s.guide.game.buildings.stock(s.book).items()]


class Builder(NamedTuple):
    look: Look
    wants: str
    where: str


class Shelf(NamedTuple):
    sign: str
    title: str
    left: int
    whole: int
    verdict: str
    is_short: bool
    builders: Sequence[Builder]


@dataclass(frozen=True)
class Shelves(Block):
    shelves: Sequence[Shelf]


class Stock(Flow):
    def view(self, s: Scene) -> View:
        stock = s.guide.game.buildings.stock(s.book)
        shelves = Shelves([_shelf(s, pieces, left) for pieces, left in stock.items()])
        auctions = [
            _auction(s, Lot(unit, piece=p[:-1]), left) for p, left in stock.items() for unit in s.book.units
        ]
        return Sheet("The bank's stock", [shelves, Foot(auctions)])


def _shelf(s: Scene, pieces: str, left: int) -> Shelf:
    book, piece, rules = s.book, pieces[:-1], s.guide.game.part(Position)
    demands = {
        player: found for player in book.players if (found := demand(rules, book, player, piece)).pieces
    }
    wanted = sum(found.pieces for found in demands.values())
    builders = [
        Builder(
            look_of(book, player),
            f"room for {found.pieces}",
            " · ".join(
                [
                    listed(dict.fromkeys(d.colour for d in found.streets), most=3),
                    *(f"has {cash}" for cash in s.guide.balances(book, player)),
                ]
            ),
        )
        for player, found in demands.items()
    ]
    if not wanted:
        verdict = f"Nobody could build a {piece} now."
    else:
        verdict = f"{'A shortage: there' if wanted > left else 'There'} is room for {counted(wanted, piece)}."
    title = f"{counted(left, piece)} left" if left >= 0 else f"{counted(-left, piece)} too many"
    return Shelf(
        _SIGNS[pieces], title, max(left, 0), STOCK[pieces].of(book), verdict, wanted > left, builders
    )


def _auction(s: Scene, lot: Lot, left: int) -> Choice:
    bidders = sum(lots.may_bid(s, lot, player) for player in s.book.players)
    label, name = f"Auction a {lot.piece}", ""
    if s.book.units[1:]:
        label, name = f"{lot.piece.title()}, {SIGNS[lot.unit]}", f"{label} for {currency_name(lot.unit)}"
    if left <= 0 or bidders < 2:
        return Choice(label, None, "none is left" if left <= 0 else "no contest", name=name)
    return Choice(label, AuctionPiece(lot).for_bank(), f"{bidders} could bid", Tone.MAIN, name)


@dataclass(frozen=True)
class AuctionPiece(PadFlow):
    lot: Lot

    def view(self, s: Scene) -> View:
        return auction_view(s, self, self.lot, [[Choice("No bid", Do.CLOSE)]], onward=Stock())
