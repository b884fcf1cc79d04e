"""What is auctioned: its name, who may bid how much, and the entry that sells it."""

from companion.advice.shortage import demand
from companion.board.squares import Square
from companion.calls.common import Builds, Buys, Plan
from companion.ledger.money import Money
from companion.rules.building.position import Position
from companion.saleroom import Lot
from companion.text.phrases import counted, sentence
from screens.flows.common import PickOne
from screens.flows.flow import Action, Choice, Flow, Scene, Then


def lot_title(s: Scene, lot: Lot) -> str:
    if lot.piece:
        return f"One {lot.piece}"
    groups = {s.square(name).group_name for name in lot.deeds}
    if len(lot.deeds) == 1:
        return lot.deeds[0]
    return f"{sentence(min(groups))}, " * (len(groups) == 1) + counted(len(lot.deeds), "deed")


def lot_colour(s: Scene, lot: Lot) -> str:
    colours = {s.square(name).colour for name in lot.deeds}
    return colours.pop() if len(colours) == 1 else ""


def list_price(s: Scene, lot: Lot) -> int:
    """A piece has none."""
    return sum(s.square(name).price for name in lot.deeds)


def sites(s: Scene, lot: Lot, player: str) -> list[Square]:
    """Where the player could put the piece."""
    streets = demand(s.guide.game.part(Position), s.book, player, lot.piece).streets
    return [street for street in streets if street.unit == lot.unit]


def may_bid(s: Scene, lot: Lot, player: str) -> bool:
    return player in s.book.players and (not lot.piece or bool(sites(s, lot, player)))


def least_bid(s: Scene, lot: Lot, player: str) -> int:
    """A piece is contested from its printed price up."""
    if lot.piece:
        return min((street.house_cost for street in sites(s, lot, player)), default=1)
    return sum(s.guide.least_bid(s.book, s.square(name), player) for name in lot.deeds)


def sale(s: Scene, lot: Lot, player: str, price: Money, onward: Flow | None) -> Action:
    if lot.piece:
        builds = {
            street.name: Then(Builds(player, street.name, price), onward) for street in sites(s, lot, player)
        }
        choices = [Choice(name, then) for name, then in builds.items()]
        where = PickOne(f"Where does {s.name(player)} build?", choices).for_bank()
        return where if len(builds) != 1 else next(iter(builds.values()))
    shares = _shares(s, lot, player, price.amount)
    buys = [
        Buys(player, name, Money(share, price.unit)) for name, share in zip(lot.deeds, shares, strict=True)
    ]
    return Then(Plan(tuple(buys)) if buys[1:] else buys[0], onward)


def _shares(s: Scene, lot: Lot, player: str, amount: int) -> list[int]:
    """By list price, so that each deed has a cost of its own in the story. None gets less than it may."""
    deeds, whole = [*map(s.square, lot.deeds)], list_price(s, lot)
    plain = [amount * deed.price // whole for deed in deeds]
    least = [s.guide.least_bid(s.book, deed, player) for deed in deeds]
    if sum(least) <= amount and any(share < each for share, each in zip(plain, least, strict=True)):
        spare = amount - sum(least)
        plain = [each + spare * deed.price // whole for deed, each in zip(deeds, least, strict=True)]
    return [*plain[:-1], amount - sum(plain[:-1])]
