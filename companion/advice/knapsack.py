"""Picks a target for every site, for the most rent within the money, the houses, the hotels and the gates.

Partial plans are joined a site at a time. While they are few, all are kept, and the answer is exact.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import isqrt
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from companion.advice.sites import Target
from companion.calls.values import HOTEL
from companion.rules.building.position import Position
from companion.work import Work

T = TypeVar("T")
Colours = Sequence[Sequence[Sequence[Target]]]  # by colour and site
# Cost, houses and hotels above the least that its sites can take; its gain; and a target or a pair of these.
# It is a plain tuple since there are many thousands.
_Partial = tuple[int, int, int, float, Any]
_NOTHING: _Partial = (0, 0, 0, 0.0, None)
_GAIN = itemgetter(3)

# About how many partial plans a pass may make.
EFFORT = 32_000
_LEAST_KEPT = 8
# From so many targets on, the first pass tries only whole rows.
_MANY = 400
# Later passes try so many steps up and down from the best plan so far.
_NEAR = (6, 2)


class Limits(NamedTuple):
    cost: int
    houses: int
    hotels: int


def best(
    rules: Position,
    colours: Colours,
    limits: Limits,
    arranged: Callable[[list[Target]], T | None],
    effort: int = EFFORT,
) -> Work[T | None]:
    """`arranged` turns a plan into the result, or rejects it."""
    top = rules.top_level
    # How many groups must stand at each number of hotels for one to go above it.
    gates = [
        next(n for n in count() if rules.ceiling(top, [top] * n) > level) for level in range(0, top, HOTEL)
    ]
    is_large = sum(len(site) for colour in colours for site in colour) * EFFORT > _MANY * effort
    found, gain, plan = None, float("-inf"), list[Target]()
    for steps in (0, *_NEAR):
        some = _near(colours, plan, steps) if plan else _rows(colours) if is_large and not steps else colours
        search = _Search(some, limits, gates, effort)
        for partial in sorted((yield from search.all()), key=_GAIN, reverse=True):
            if _GAIN(partial) <= gain:
                break
            if (result := arranged(targets := [*_unpacked(partial[-1])])) is not None:
                found, gain, plan = result, _GAIN(partial), targets
            yield
        if search.is_exact and some is colours:
            break
    return found


def _rows(colours: Colours) -> Colours:
    """Rent leaps at the third house, so a row of one or two is seldom the place to stop."""

    def is_row(target: Target) -> bool:
        low = min(target.levels)
        return target.levels == target.site.levels or (
            low == max(target.levels) and low % HOTEL not in (1, 2)
        )

    return [[[*filter(is_row, site)] for site in colour] for colour in colours]


def _near(colours: Colours, plan: Sequence[Target], steps: int) -> Colours:
    built = {target.site: sum(target.levels) for target in plan}
    return [
        [[each for each in site if abs(sum(each.levels) - built[each.site]) <= steps] for site in colour]
        for colour in colours
    ]


def _unpacked(picks: Any) -> Iterator[Target]:
    pending = [picks]
    while pending:
        if isinstance(each := pending.pop(), Target):
            yield each
        elif each:
            pending += reversed(each)


class _Plans(NamedTuple):
    """Partial plans for the same sites."""

    each: list[_Partial]
    most: Limits = Limits(0, 0, 0)  # that those sites could take


def _sum(one: Sequence[int], other: Sequence[int], times: int = 1) -> Limits:
    return Limits(*(a + times * b for a, b in zip(one, other, strict=True)))


class _Search:
    def __init__(self, colours: Colours, limits: Limits, gates: Sequence[int], effort: int) -> None:
        self.gates, self.is_exact = gates, True
        self.room, self.most = limits, Limits(0, 0, 0)
        self.colours = [[self._shifted(site) for site in colour] for colour in colours]
        self.per_join = effort // max(sum(len(site) > 1 for colour in colours for site in colour), 1)

    def _shifted(self, site: Sequence[Target]) -> _Plans:
        """With nothing below zero, a partial plan that is over a limit can be dropped at once."""
        uses = [*zip(*(target[:3] for target in site), strict=True)]
        cost, houses, hotels = least = [*map(min, uses)]
        most = _sum([*map(max, uses)], least, -1)
        self.room, self.most = _sum(self.room, least, -1), _sum(self.most, most)
        return _Plans([(t.cost - cost, t.houses - houses, t.hotels - hotels, t.gain, t) for t in site], most)

    def all(self) -> Work[list[_Partial]]:
        plans = _Plans([_NOTHING])
        for colour in self.colours:
            own = yield from self._of_colour(colour)
            room = max(2 * self.per_join // max(len(plans.each), 1), isqrt(2 * self.per_join))
            own = self._thinned(own, room)
            plans = self._joined(self._thinned(plans, 2 * self.per_join // max(len(own.each), 1)), own)
            yield
        return plans.each

    def _of_colour(self, sites: Sequence[_Plans]) -> Work[_Plans]:
        """Only the highest gate that is passed matters, since the groups that open it open all below."""
        found, most = list[_Partial](), Limits(0, 0, 0)
        highest = max(each[-1].height for site in sites for each in site.each)
        for tier, needed in enumerate(self.gates[: max(-(-highest // HOTEL), 1)]):
            gate, by_support, most = tier * HOTEL, {0: [_NOTHING]}, Limits(0, 0, 0)
            for index, site in enumerate(sites):
                allowed = [each for each in site.each if each[-1].height <= gate + HOTEL]
                joined: dict[int, list[_Partial]] = {}
                for support, partials in by_support.items():
                    plans = self._thinned(_Plans(partials, most), self.per_join // len(site.each))
                    for supports in (False, True):
                        if (total := min(support + supports, needed)) + len(sites) - index > needed:
                            some = [each for each in allowed if (each[-1].floor >= gate) == supports]
                            joined.setdefault(total, []).extend(self._joined(plans, _Plans(some)).each)
                by_support, most = joined, _sum(most, site.most)
                yield
            found += by_support.get(needed, [])
        return _Plans(found, most)

    def _joined(self, left: _Plans, right: _Plans) -> _Plans:
        money, houses, hotels = self.room
        partials = [
            (cost + more, house + more_houses, hotel + more_hotels, gain + more_gain, (picks, more_picks))
            for cost, house, hotel, gain, picks in left.each
            for more, more_houses, more_hotels, more_gain, more_picks in right.each
            if cost + more <= money and hotel + more_hotels <= hotels and house + more_houses <= houses
        ]
        return _Plans(partials, _sum(left.most, right.most))

    def _thinned(self, plans: _Plans, width: int) -> _Plans:
        """Keeps about `width` of them.

        Each scarce thing is a scale to weigh them on, and so is the sum of those. Going down from the best
        gain, a plan is kept if on some scale it is clearly lighter than the last one kept.
        """
        if len(plans.each) <= (width := max(width, _LEAST_KEPT)):
            return plans
        self.is_exact = False
        partials, scales = sorted(plans.each, key=_GAIN, reverse=True), []
        for kind, room in enumerate(self.room):
            # What leaves the other sites all that they could take is not scarce.
            free = max(room - self.most[kind] + plans.most[kind], 0)
            if max(uses := [*map(itemgetter(kind), partials)]) > free:
                scales.append([(use - free) / (room - free) if use > free else 0.0 for use in uses])
        if scales[1:]:
            scales.append([*map(sum, zip(*scales, strict=True))])
        kept = {0}
        for weights in scales:
            least, lightest = min(weights), weights[0]
            apart = (lightest - least) * len(scales) / width / 2
            kept.add(weights.index(least))
            for index, weight in enumerate(weights):
                if weight < lightest - apart:
                    kept.add(index)
                    lightest = weight
        return _Plans([partials[index] for index in sorted(kept)], plans.most)
