"""A plan to raise money: what to mortgage and sell, in a legal order, giving up little rent."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from companion.board.squares import Group, Kind, Square
from companion.calls.common import Mortgages, Sells, SellsTo
from companion.calls.values import HOTEL, Groups
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.rules.building.ladder import ladder
from companion.rules.building.part import Building, refund
from companion.rules.part import Rules
from companion.rules.rent import Rent, Visit, street_rent

_USUAL_VISIT = Visit(roll=7)


class _Sale(NamedTuple):
    cash: int
    rent_lost: int
    houses_taken: int  # from the bank, as hotels are broken
    levels: tuple[int, ...]
    call: Call


@dataclass
class _Lot:
    """The player's deeds in one group."""

    deeds: Group
    is_whole: bool
    rents: list[list[int]]  # by deed, then level
    levels: tuple[int, ...]
    sales: list[_Sale]


@dataclass(frozen=True)
class Raising:
    steps: tuple[Call, ...]
    rent_lost: int
    is_enough: bool


def raise_money(game: Rules, book: Book, player: str, keep: Collection[str] = ()) -> Raising:
    """Cover the player's debts. Nothing in `keep` is touched, even if the plan then falls short."""
    planner = _Planner(game, book, player, keep)
    enough = [
        planner.cover(owed - book.known_cash(player, unit), unit) for unit, owed in book.owes(player).items()
    ]
    mortgaged = tuple(deed.name for deed in book.deeds_of(player) if deed in planner.mortgages)
    steps = (*planner.sales, *([Mortgages(player, mortgaged)] if mortgaged else []))
    return Raising(steps, planner.rent_lost + sum(planner.mortgages.values()), all(enough))


class _Planner:
    """Takes, again and again, the legal move that gives up least rent for each dollar still needed."""

    def __init__(self, game: Rules, book: Book, player: str, keep: Collection[str]) -> None:
        self.game, self.book, self.player, self.keep = game, book, player, keep
        self.ceiling, self.ladder = game.part(Building).ceiling, ladder(book)
        self.houses = game.buildings.stock(book)["houses"]
        self.sales: list[Call] = []
        self.rent_lost = 0
        self.mortgages: dict[Square, int] = {}
        self.colours: dict[str, list[_Lot]] = {}
        for colour, groups in book.board.colours.items():
            self.colours[colour] = [lot for group in groups.values() if (lot := self._lot(group))]

    def _lot(self, group: Group) -> _Lot | None:
        book = self.book
        if not (deeds := tuple(deed for deed in group if book.owner(deed) == self.player)):
            return None
        rents = [
            [street_rent(deed, level, doubled=deeds == group) for level in range(book.level(deed) + 1)]
            if deed.kind is Kind.STREET
            else [self.game.part(Rent).rent(book, deed, _USUAL_VISIT).amount]
            for deed in deeds
        ]
        lot = _Lot(deeds, deeds == group, rents, tuple(map(book.level, deeds)), [])
        lot.sales = list(self._sales(lot))
        return lot

    def _sales(self, lot: _Lot) -> Iterator[_Sale]:
        """One step off a highest street, or the whole group down to any level."""
        if any(deed.name in self.keep for deed in lot.deeds):
            return
        top, first = max(lot.levels), lot.deeds[0]
        moves: list[tuple[tuple[int, ...], Call]] = [
            (
                tuple(min(level, to) for level in lot.levels),
                SellsTo(self.player, Groups(first.colour, (first.board,)), to),
            )
            for to in self.ladder.levels(top - 1)
        ]
        for index, deed in enumerate(lot.deeds):
            if top and lot.levels[index] == top:
                moves.append(
                    (
                        (*lot.levels[:index], self.ladder.below(top), *lot.levels[index + 1 :]),
                        Sells(self.player, deed.name),
                    )
                )
        for levels, call in moves:
            changes = list(zip(lot.rents, lot.levels, levels, strict=True))
            yield _Sale(
                sum(map(self.ladder.steps, levels, lot.levels)) * refund(first),
                sum(rents[old] - rents[new] for rents, old, new in changes),
                sum(new % HOTEL - old % HOTEL for _, old, new in changes),
                levels,
                call,
            )

    def cover(self, need: int, unit: str) -> bool:
        lots = [lot for lots in self.colours.values() for lot in lots if lot.deeds[0].unit == unit]
        pledges = [pledge for lot in lots for pledge in self._pledges(lot)]
        allowed = {colour: self._allowed(colour, unit) for colour in self.colours}
        while need > 0:
            pledge = min(pledges, key=lambda p: p[1] / min(p[0].mortgage, need), default=None)
            price = pledge[1] / min(pledge[0].mortgage, need) if pledge else float("inf")
            best = None
            for lot, sale in (each for sales in allowed.values() for each in sales):
                cost = sale.rent_lost / (sale.cash if sale.cash < need else need)
                if cost < price and sale.houses_taken <= max(self.houses, 0):
                    price, best = cost, (lot, sale)
            if best:
                lot, sale = best
                self._sell(lot, sale)
                need -= sale.cash
                pledges += self._pledges(lot)
                allowed[lot.deeds[0].colour] = self._allowed(lot.deeds[0].colour, unit)
            elif pledge:
                pledges.remove(pledge)
                self.mortgages[pledge[0]] = pledge[1]
                need -= pledge[0].mortgage
            else:
                return False
        # A large last move can make small earlier mortgages needless.
        for deed in sorted(self.mortgages, key=lambda deed: -self.mortgages[deed]):
            if deed.unit == unit and deed.mortgage <= -need:
                del self.mortgages[deed]
                need += deed.mortgage
        return True

    def _sell(self, lot: _Lot, sale: _Sale) -> None:
        last = self.sales[-1] if self.sales else None
        if isinstance(last, SellsTo) and isinstance(sale.call, SellsTo) and last.groups == sale.call.groups:
            self.sales.pop()
        self.sales.append(sale.call)
        self.houses -= sale.houses_taken
        self.rent_lost += sale.rent_lost
        lot.levels = sale.levels
        lot.sales = list(self._sales(lot))

    def _pledges(self, lot: _Lot) -> list[tuple[Square, int]]:
        """The deeds of an empty lot that can be mortgaged, and the rent that each would give up."""
        return [
            (deed, rents[0])
            for deed, rents in zip(lot.deeds, lot.rents, strict=True)
            if not (any(lot.levels) or self.book.is_mortgaged(deed) or deed.name in self.keep)
        ]

    def _allowed(self, colour: str, unit: str) -> list[tuple[_Lot, _Sale]]:
        """The sales that pull no support from under another group."""
        lots = self.colours[colour]
        whole = [lot for lot in lots if lot.is_whole]
        tops = [max(lot.levels) for lot in whole]

        def excess(floors: list[int]) -> list[int]:
            return [max(top - self.ceiling(own, floors), 0) for top, own in zip(tops, floors, strict=True)]

        now = excess([min(lot.levels) for lot in whole])
        allowed = []
        for lot in (lot for lot in lots if lot.deeds[0].unit == unit):
            verdicts: dict[int, bool] = {}
            for sale in lot.sales:
                # A gate looks only at whole hotels.
                if (floor := min(sale.levels) // HOTEL * HOTEL) not in verdicts:
                    then = excess([floor if other is lot else min(other.levels) for other in whole])
                    verdicts[floor] = all(
                        o is lot or a <= b for o, a, b in zip(whole, then, now, strict=True)
                    )
                if verdicts[floor]:
                    allowed.append((lot, sale))
        return allowed
