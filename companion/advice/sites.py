"""A player's deeds, a group at a time: the ways to leave each, and the order that the stock allows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from companion.advice.income import usual_rent
from companion.advice.odds import odds
from companion.board.squares import Group, Kind, Square
from companion.calls.values import HOTEL, Groups
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.rules.building.ladder import ladder
from companion.rules.building.part import Building
from companion.rules.building.position import floor
from companion.rules.rent import DOUBLE_WHEN_MORTGAGED, street_rent

Levels = tuple[int, ...]  # of a site's deeds


class Site:
    """The deeds that a player holds in one group."""

    def __init__(self, game: Classic, book: Book, player: str, group: Group) -> None:
        rules, shares = game.part(Building), odds(game, book.board).shares
        self.deeds = tuple(deed for deed in group if book.owner(deed) == player)
        self.is_whole, self.ladder = self.deeds == group, ladder(book)
        self.levels = tuple(map(book.level, self.deeds))
        self.mortgaged = frozenset(filter(book.is_mortgaged, self.deeds))
        self.named = Groups(group[0].colour, (group[0].board,))
        floors = [floor(book, each) for each in book.groups_of(player, group[0].colour)]
        self.ceiling = rules.ceiling(min(self.levels), floors) if self.is_whole else 0
        self.takes_houses = self.is_whole and group[0].kind is Kind.STREET
        self._doubles_beside_a_mortgage = DOUBLE_WHEN_MORTGAGED.is_on(book)
        # A roll's rent, by deed and level.
        self._rents = [
            [shares[deed.name] * street_rent(deed, level) for level in range(rules.top_level + 1)]
            if deed.kind is Kind.STREET
            else [shares[deed.name] * usual_rent(game, book, deed)]
            for deed in self.deeds
        ]
        self._now = self._rent(self.levels, self.mortgaged)

    def _rent(self, levels: Levels, mortgaged: frozenset[Square]) -> float:
        doubles = self.takes_houses and (self._doubles_beside_a_mortgage or not mortgaged)
        return sum(
            [
                rents[level] * (2 if doubles and not level else 1)
                for deed, rents, level in zip(self.deeds, self._rents, levels, strict=True)
                if not (mortgaged and deed in mortgaged)
            ]
        )

    def target(self, levels: Levels, turned: Sequence[Square], cost: int) -> "Target":
        """`turned` are the deeds to mortgage or to lift."""
        hotels = sum([level // HOTEL for level in levels]) - sum([level // HOTEL for level in self.levels])
        raised = [new for old, new in zip(self.levels, levels, strict=True) if new > old]
        return Target(
            cost,
            sum(levels) - sum(self.levels) - HOTEL * hotels,
            hotels,
            self._rent(levels, self.mortgaged.symmetric_difference(turned)) - self._now,
            min(levels) if self.is_whole else 0,
            # What an override has put too high asks for no more support than it has.
            max([min(max(levels), self.ceiling), *raised]),
            self,
            levels,
            tuple(turned),
        )

    def row(self, levels: Levels, old: int, new: int) -> Iterator[Levels]:
        """The ways to take some streets from one level to the next. The last takes them all."""
        streets = [index for index, level in enumerate(levels) if level == old]
        doubled = [2 if level == 0 else 1 for level in (old, new)]
        streets.sort(key=lambda i: self._rents[i][old] * doubled[0] - self._rents[i][new] * doubled[1])
        # At one price, the best go first. A table's own box may give each street its own.
        is_one_price = len({deed.house_cost for deed in self.deeds}) == 1
        for count in range(1, len(streets) + 1):
            for some in [streets[:count]] if is_one_price else combinations(streets, count):
                yield tuple([new if index in some else level for index, level in enumerate(levels)])


class Target(NamedTuple):
    """One way to leave a site. What is handed back counts below zero."""

    cost: int
    houses: int
    hotels: int
    gain: float  # in rent a roll
    floor: int  # with which it supports others at a gate
    height: int  # for which it needs support
    site: Site
    levels: Levels
    turned: tuple[Square, ...]


def sites(game: Classic, book: Book, player: str, unit: str) -> list[list[Site]]:
    """By colour, those that are priced in one currency."""
    colours = (
        [
            Site(game, book, player, group)
            for group in book.board.groups(colour)
            if group[0].unit == unit and player in map(book.owner, group)
        ]
        for colour in book.board.colours
    )
    return [colour for colour in colours if colour]


def subsets(deeds: Sequence[Square]) -> Iterator[tuple[Square, ...]]:
    return chain.from_iterable(combinations(deeds, count) for count in range(len(deeds) + 1))


class Job(NamedTuple):
    """Steps on one site that are taken together."""

    site: Site
    start: Levels
    end: Levels
    peak: int  # the most houses that it has out of the bank at once

    @property
    def houses(self) -> int:
        return houses_in(self.end) - houses_in(self.start)


def houses_in(levels: Iterable[int]) -> int:
    return sum([level % HOTEL for level in levels])


def in_order(jobs: Iterable[Job], free: int) -> list[Job] | None:
    """An order in which the bank's houses suffice, if there is one.

    First come those that hand houses back, the least needy first. Then those that only borrow some, from
    the lowest up, which opens the gates. Last come those that keep some, the greatest borrower first.
    """

    def turn(job: Job) -> tuple[int, int]:
        if job.houses > 0:
            return 2, job.houses - job.peak
        return (0, job.peak) if job.houses and max(job.start) <= job.site.ceiling else (1, max(job.end))

    for job in (jobs := sorted(jobs, key=turn)):
        if job.peak > max(free, 0):
            return None
        free -= job.houses
    return jobs
