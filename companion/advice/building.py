"""Where to build: the houses, hotels and lifted mortgages that raise expected rent most for a budget."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.advice.knapsack import EFFORT, Limits, best
from companion.advice.shortage import demand
from companion.advice.sites import Job, Levels, Site, Target, houses_in, in_order, sites, subsets
from companion.calls.common import Builds, BuildsTo, Lifts
from companion.calls.values import HOTEL, Groups
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.rules.building.part import Building
from companion.rules.mortgages import lifting_cost
from companion.text.phrases import listed
from companion.work import Work


@dataclass(frozen=True)
class Spending:
    player: str
    targets: Sequence[Target] = ()  # of the sites that change
    jobs: Sequence[Job] = ()  # in a legal order

    @property
    def cost(self) -> int:
        return sum(target.cost for target in self.targets)

    @property
    def gain(self) -> float:
        """In rent a roll."""
        return sum(target.gain for target in self.targets)

    def single_steps(self) -> list[Call]:
        return [*self._lifts(), *(step for job in self.jobs for step in self._singly(job, 0))]

    def steps(self) -> list[Call]:
        """The same in few calls, by whole rows where it can be."""
        steps: list[Call] = self._lifts()
        for job in self.jobs:
            row = min(job.end)
            if sum(max(row - level, 0) for level in job.start) < 2:
                steps += self._singly(job, 0)
                continue
            groups, last = job.site.named, steps[-1] if steps else None
            if isinstance(last, BuildsTo) and last.groups == groups:
                steps.pop()
            elif isinstance(last, BuildsTo) and (last.groups.colour, last.level) == (groups.colour, row):
                groups = Groups(groups.colour, tuple(sorted(last.groups.boards + groups.boards)))
                steps.pop()
            steps += [BuildsTo(self.player, groups, row), *self._singly(job, row)]
        return steps

    def _lifts(self) -> list[Call]:
        deeds = tuple(deed.name for target in self.targets for deed in target.turned)
        return [Lifts(self.player, deeds)] if deeds else []

    def _singly(self, job: Job, above: int) -> Iterator[Call]:
        for level in job.site.ladder.levels(max(job.end)):
            for street, start, end in zip(job.site.deeds, job.start, job.end, strict=True):
                if max(start, above) < level <= end:
                    yield Builds(self.player, street.name)


def best_use(
    game: Classic, book: Book, player: str, budget: int, unit: str, effort: int = EFFORT
) -> Work[Spending]:
    """It spends no more than the book knows the player to have, and nothing while they owe."""
    if book.owes(player) or book.is_over:
        return Spending(player)
    rules, stock = game.part(Building), game.buildings.stock(book)
    budget = min(budget, book.balance(player, unit)) if book.holds_the_cash else budget
    limits = Limits(max(budget, 0), max(stock["houses"], 0), max(stock["hotels"], 0))
    own = sites(game, book, player, unit)
    houses = _most_houses([site for colour in own for site in colour], stock["houses"])
    colours = []
    for colour in own:
        reach = rules.reach(book, player, colour[0].named.colour)
        colours.append([[*_targets(site, reach, limits._replace(houses=houses))] for site in colour])
        yield

    def arranged(targets: list[Target]) -> Spending | None:
        changed = [each for each in targets if each.turned or each.levels != each.site.levels]
        jobs = in_order((job for target in changed for job in _jobs(target)), stock["houses"])
        return None if jobs is None else Spending(player, changed, jobs)

    return (yield from best(rules, colours, limits, arranged, effort)) or Spending(player)


def why_nothing(game: Classic, book: Book, player: str) -> str:
    """For a best use that has no steps."""
    name, stock = book.name(player), game.buildings.stock(book)
    if book.is_over or book.owes(player):
        return "The game is over." if book.is_over else f"{name} must settle their debts before building."
    wanted = [
        piece for piece in ("house", "hotel") if demand(game.part(Building), book, player, piece).pieces
    ]
    if any(stock[f"{piece}s"] > 0 for piece in wanted) or any(map(book.is_mortgaged, book.deeds_of(player))):
        return "That sum buys no house or hotel, and lifts no mortgage."
    if wanted:
        return f"The bank has no {listed((f'{piece}s' for piece in wanted), 'or')} left."
    return f"{name} needs another complete group to build on."


def _most_houses(own: Sequence[Site], free: int) -> int:
    """That the bank could come to hold, as the player's groups hand theirs back for hotels."""
    for lacking, standing in sorted((_lacking(site, site.levels), houses_in(site.levels)) for site in own):
        free += standing * (lacking <= max(free, 0))
    return max(free, 0)


def _lacking(site: Site, levels: Levels) -> int:
    """The houses that must go up before the next hotel."""
    full = min(levels) // HOTEL * HOTEL + site.ladder.houses
    return sum([max(full - level, 0) for level in levels])


def _targets(site: Site, reach: int, limits: Limits) -> Iterator[Target]:
    mortgaged = [deed for deed in site.deeds if deed in site.mortgaged]
    for deeds in subsets(mortgaged):
        if (cost := sum(map(lifting_cost, deeds))) <= limits.cost:
            yield site.target(site.levels, deeds, cost)
    levels, paid = site.levels, sum(map(lifting_cost, mortgaged))
    while site.takes_houses and (above := site.ladder.above(low := min(levels))) <= reach:
        start, is_open = levels, False
        for levels in site.row(start, low, above):
            moved = zip(site.deeds, start, levels, strict=True)
            cost = paid + sum([street.house_cost for street, old, new in moved if new > old])
            target = site.target(levels, mortgaged, cost)
            is_open = (
                cost <= limits.cost and target.hotels <= limits.hotels and target.houses <= limits.houses
            )
            if is_open:
                yield target
        if not is_open:
            return
        paid = cost


def _jobs(target: Target) -> Iterator[Job]:
    """One for each row of hotels, which hands all houses back, and one for the rest."""
    site, start = target.site, target.site.levels
    while start != target.levels:
        hotel = (
            min(old for old, new in zip(start, target.levels, strict=True) if old < new) // HOTEL + 1
        ) * HOTEL
        end = tuple(max(old, min(new, hotel)) for old, new in zip(start, target.levels, strict=True))
        full = [max(old, min(new, site.ladder.below(hotel))) for old, new in zip(start, end, strict=True)]
        yield Job(site, start, end, houses_in(full) - houses_in(start))
        start = end
