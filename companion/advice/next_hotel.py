"""What it takes for a player to stand a further hotel on some street of a colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, count

from companion.board.squares import Group, Square
from companion.calls.values import HOTEL
from companion.ledger.book import Book
from companion.rules.building.ladder import ladder
from companion.rules.building.position import Position


@dataclass(frozen=True)
class Climb:
    """Steps of building, and their price by unit."""

    steps: int
    cost: dict[str, int]


@dataclass(frozen=True)
class NextHotel:
    hotels: int  # that the street will have
    groups: Sequence[Group]  # those that it rests on. The hotel goes up in the first
    missing: Sequence[Square]
    mortgaged: Sequence[Square]
    to_the_gate: Climb  # every street of those groups, to the hotel below
    to_the_hotel: Climb  # from there
    houses_at_once: int  # the most that are out of the bank at any step, beyond those that stand now
    hotels_taken: int


def next_hotel(rules: Position, book: Book, player: str, colour: str, hotels: int) -> NextHotel:
    """By way of the groups that lack the fewest deeds, and then the fewest steps."""
    level, top = hotels * HOTEL, rules.top_level
    needed = next(n for n in count(1) if rules.ceiling(top, [top] * n) >= level)
    ways = (
        _by_way_of(book, player, hotels, (lead, *(other for other in groups if other != lead)))
        for groups in combinations(book.board.groups(colour), needed)
        for lead in groups
    )
    return min(ways, key=lambda way: (len(way.missing), way.to_the_gate.steps + way.to_the_hotel.steps))


def _by_way_of(book: Book, player: str, hotels: int, groups: Sequence[Group]) -> NextHotel:
    rungs, level, gate = ladder(book), hotels * HOTEL, (hotels - 1) * HOTEL
    streets = [street for group in groups for street in group]
    # A deed changes hands bare.
    now = {street: book.level(street) if book.owner(street) == player else 0 for street in streets}
    at_gate = {street: max(now[street], gate) for street in streets}
    first, *others = sorted(groups[0], key=lambda street: -now[street])
    at_end = at_gate | {street: max(now[street], rungs.below(level)) for street in others} | {first: level}

    def climb(low: dict[Square, int], high: dict[Square, int]) -> Climb:
        steps, cost = {street: rungs.steps(low[street], high[street]) for street in streets}, Counter[str]()
        for street in streets:
            cost[street.unit] += steps[street] * street.house_cost
        return Climb(sum(steps.values()), dict(cost))

    return NextHotel(
        hotels,
        groups,
        [street for street in streets if book.owner(street) != player],
        [street for street in streets if book.is_mortgaged(street)],
        climb(now, at_gate),
        climb(at_gate, at_end),
        _houses_at_once([[now[street] for street in group] for group in groups], hotels, rungs.houses),
        sum(at_end[street] // HOTEL - now[street] // HOTEL for street in streets),
    )


def _houses_at_once(groups: list[list[int]], hotels: int, before_a_hotel: int) -> int:
    """A group hands its houses back at each hotel, so at each the one that needs the fewest goes first."""
    most = out = 0
    for hotel in range(HOTEL, (hotels + 1) * HOTEL, HOTEL):
        rising = [g for g in (groups[:1] if hotel == hotels * HOTEL else groups) if min(g) < hotel]

        def need(levels: list[int], hotel: int = hotel) -> int:
            return sum(before_a_hotel - level % HOTEL for level in levels if level < hotel)

        for levels in sorted(rising, key=need):
            most = max(most, out + need(levels))
            out -= sum(level % HOTEL for level in levels if level < hotel)
            levels[:] = [max(level, hotel) for level in levels]
    return most
