"""A plan to raise money: what to mortgage and sell, in a legal order, giving up the least expected rent."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.advice.knapsack import Limits, best
from companion.advice.sites import Job, Levels, Site, Target, houses_in, in_order, sites, subsets
from companion.calls.common import Mortgages, Sells, SellsTo
from companion.calls.values import HOTEL, Groups
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.rules.building.part import Building, refund
from companion.work import at_once


@dataclass(frozen=True)
class Raising:
    steps: tuple[Call, ...]
    rent_lost: dict[str, float]  # a roll, by unit


def raise_money(game: Classic, book: Book, player: str, keep: Collection[str] = ()) -> Raising | None:
    """Cover the player's debts, if that can be done without touching anything in `keep`."""
    free, sales, mortgaged, lost = game.buildings.stock(book)["houses"], list[Call](), set[str](), {}
    for unit, owed in book.owes(player).items():
        if (need := owed - book.known_cash(player, unit)) <= 0:
            continue
        colours = [[[*_targets(site, keep)] for site in each] for each in sites(game, book, player, unit)]

        def arranged(targets: list[Target], free: int = free) -> tuple[list[Target], list[Job]] | None:
            freed = sum(houses_in(each.site.levels) - houses_in(_at_hotels(each)) for each in targets)
            jobs = in_order(filter(None, map(_job, targets)), free + freed)
            return None if jobs is None or sum(each.cost for each in targets) > -need else (targets, jobs)

        limits = Limits(-need, max(free, 0), 0)
        if not (found := at_once(best(game.part(Building), colours, limits, arranged))):
            return None
        targets, jobs = found
        sales += [*_to_hotels(player, targets), *(sale for job in jobs for sale in _sales(player, job))]
        mortgaged |= {deed.name for target in targets for deed in target.turned}
        free -= sum(target.houses for target in targets)
        lost[unit] = -sum(target.gain for target in targets)
    deeds = tuple(deed.name for deed in book.deeds_of(player) if deed.name in mortgaged)
    return Raising((*_shortened(sales), *([Mortgages(player, deeds)] if deeds else [])), lost)


def _targets(site: Site, keep: Collection[str]) -> Iterator[Target]:
    levels, raised = site.levels, 0
    yield site.target(levels, (), 0)
    if any(levels) and any(deed.name in keep for deed in site.deeds):
        return
    while top := max(levels):
        start = levels
        for levels in site.row(start, top, site.ladder.below(top)):
            moved = zip(site.deeds, start, levels, strict=True)
            cash = raised + sum([refund(street) for street, old, new in moved if new < old])
            yield site.target(levels, (), -cash)
        raised = cash
    free = [deed for deed in site.deeds if deed not in site.mortgaged and deed.name not in keep]
    for deeds in filter(None, subsets(free)):
        yield site.target(levels, deeds, -raised - sum(deed.mortgage for deed in deeds))


def _at_hotels(target: Target) -> Levels:
    """Down to the whole hotels at or above where it ends. That takes no house from the bank."""
    hotels = -(-max(target.levels) // HOTEL) * HOTEL
    return tuple(min(level, hotels) for level in target.site.levels)


def _to_hotels(player: str, targets: Sequence[Target]) -> Iterator[Call]:
    """The groups of a colour come down a hotel at a time, so that none loses its support."""
    for colour, alike in groupby(targets, lambda target: target.site.named.colour):
        spans = {t.site.named.boards[0]: (max(t.levels), max(t.site.levels)) for t in alike}
        for level in reversed(range(0, max(top for _, top in spans.values()), HOTEL)):
            if boards := tuple(board for board, (end, top) in spans.items() if end <= level < top):
                yield SellsTo(player, Groups(colour, boards), level)


def _job(target: Target) -> Job | None:
    if (start := _at_hotels(target)) == target.levels:
        return None
    row = [min(level, max(target.levels)) for level in start]
    return Job(
        target.site, start, target.levels, max(map(houses_in, (row, target.levels))) - houses_in(start)
    )


def _sales(player: str, job: Job) -> Iterator[Call]:
    if (row := max(job.end)) < max(job.start):
        yield SellsTo(player, job.site.named, row)
    for street, start, end in zip(job.site.deeds, job.start, job.end, strict=True):
        if end < min(start, row):
            yield Sells(player, street.name)


def _shortened(sales: Sequence[Call]) -> Iterator[Call]:
    """A sale is judged by where it ends, so of two in a row on the same groups the second will do."""
    for sale, following in zip(sales, [*sales[1:], None], strict=False):
        if not (
            isinstance(sale, SellsTo) and isinstance(following, SellsTo) and sale.groups == following.groups
        ):
            yield sale
