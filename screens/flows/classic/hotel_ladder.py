"""One colour as a player sees it: each street's height, the gates, and what the next hotels take."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from companion.advice.next_hotel import NextHotel, next_hotel
from companion.board.squares import Group, Square
from companion.calls.values import HOTEL, level_words
from companion.games.classic import Classic
from companion.rules.building.ladder import ladder
from companion.rules.building.part import Building
from companion.rules.building.position import floor
from companion.rules.mortgages import lifting_cost
from companion.rules.rent import street_rent
from companion.text.phrases import counted, listed, sentence
from screens.flows.advice.building import BestUse
from screens.flows.captions import figure
from screens.flows.flow import Block, Choice, Scene
from screens.flows.looks import Look, look_of

_ORDINALS = ("first", "second", "third", "fourth")


class Street(NamedTuple):
    title: str
    level: int
    owner: Look | None
    is_own: bool
    rents: Sequence[str]  # at each rung
    advised: int  # the level to which the best use of the cash would bring it


class Tower(NamedTuple):
    """One board's group."""

    board: str
    streets: Sequence[Street]
    ceiling: int  # 0 unless the player may build there
    choices: Sequence[Choice]  # a row down, and a row up


class Mark(Enum):
    DONE = auto()
    TO_DO = auto()
    IN_THE_WAY = auto()


class Item(NamedTuple):
    mark: Mark
    text: str
    detail: str = ""


class Checklist(NamedTuple):
    title: str
    items: Sequence[Item]


@dataclass(frozen=True)
class HotelLadder(Block):
    rungs: Sequence[int]  # the levels, from the first house up
    towers: Sequence[Tower]
    checklists: Sequence[Checklist]
    advice: Sequence[Block]  # for the whole player, whatever the colour

    @property
    def all_choices(self) -> Sequence[Choice]:
        rows = [choice for tower in self.towers for choice in tower.choices]
        return [*rows, *(choice for block in self.advice for choice in block.all_choices)]

    def only(self, is_allowed: Callable[[Choice], bool]) -> Self:
        towers = [tower._replace(choices=[*filter(is_allowed, tower.choices)]) for tower in self.towers]
        advice = [kept for block in self.advice if (kept := block.only(is_allowed))]
        return replace(self, towers=towers, advice=advice)


def hotel_ladder(
    s: Scene,
    game: Classic,
    player: str,
    colour: str,
    rows: Callable[[Group], list[Choice]],
    advice: Sequence[Block],
) -> HotelLadder:
    book, rules = s.book, game.part(Building)
    own, rungs = book.groups_of(player, colour), ladder(book).levels(rules.top_level)[1:]
    floors = [floor(book, group) for group in own]
    advised = next((block.levels for block in advice if isinstance(block, BestUse)), {})

    def street(deed: Square) -> Street:
        owner, rents = book.owner(deed), [figure(book, street_rent(deed, n), deed.unit) for n in rungs]
        return Street(
            deed.short_title,
            book.level(deed),
            look_of(book, owner) if owner else None,
            owner == player,
            rents,
            advised.get(deed.name, 0),
        )

    def tower(group: Group) -> Tower:
        is_free = group in own and not any(map(book.is_mortgaged, group))
        ceiling = rules.ceiling(floor(book, group), floors) if is_free else 0
        return Tower(group[0].board, [*map(street, group)], ceiling, rows(group))

    standing = max((book.level(deed) for group in own for deed in group), default=0) // HOTEL
    coming = range(standing + 1, rules.top_level // HOTEL + 1)[:2]
    ways = [next_hotel(rules, book, player, colour, hotels) for hotels in coming]
    lists = [_checklist(s, game, player, way, is_next=way is ways[0]) for way in ways]
    top = Checklist("At the top", [Item(Mark.DONE, f"A street holds at most {level_words(rules.top_level)}")])
    towers = [*map(tower, book.board.groups(colour))]
    return HotelLadder(rungs, towers, lists or [top], advice)


def _checklist(s: Scene, game: Classic, player: str, way: NextHotel, is_next: bool) -> Checklist:
    """The hotel after the next is told in brief."""
    ordinal = f"{_ORDINALS[way.hotels - 1]} " * (game.buildings.top_level > HOTEL)
    items = [*_deeds(s, way), *_steps(s, way, is_next), _price(s, player, way), _pieces(s, game, way)]
    return Checklist(f"To a {ordinal}hotel", items)


def _deeds(s: Scene, way: NextHotel) -> Iterator[Item]:
    if not way.missing:
        yield Item(Mark.DONE, sentence(counted(len(way.groups), f"complete {way.groups[0][0].colour} group")))
    for group in way.groups:
        holders: dict[str | None, list[str]] = {}
        for deed in (deed for deed in group if deed in way.missing):
            holders.setdefault(s.book.owner(deed), []).append(deed.short_title)
        if holders:
            lacks = (f"{listed(deeds)} ({s.name(o) if o else 'for sale'})" for o, deeds in holders.items())
            yield Item(Mark.TO_DO, f"Complete {group[0].group_name}", "; ".join(lacks))
    if way.mortgaged:
        yield Item(
            Mark.TO_DO, f"Lift {counted(len(way.mortgaged), 'mortgage')}", s.book.show_all(_lifting(way))
        )


def _lifting(way: NextHotel) -> Counter[str]:
    cost = Counter[str]()
    for deed in way.mortgaged:
        cost[deed.unit] += lifting_cost(deed)
    return cost


def _steps(s: Scene, way: NextHotel, is_next: bool) -> Iterator[Item]:
    gate, last = way.to_the_gate, way.to_the_hotel
    if way.hotels > 1:
        boards = listed(sorted(group[0].board for group in way.groups))
        text = f"{level_words((way.hotels - 1) * HOTEL)} on every street of {boards}"
        left = f"{counted(gate.steps, 'step')}, {s.book.show_all(gate.cost)}"
        yield Item(Mark.TO_DO, text, left) if gate.steps else Item(Mark.DONE, text)
    if is_next:
        steps = (
            f"{'Then build' if gate.steps else 'Build'} {last.steps} more on {way.groups[0][0].group_name}"
        )
        yield Item(Mark.TO_DO, steps, s.book.show_all(last.cost) * bool(gate.steps))


def _price(s: Scene, player: str, way: NextHotel) -> Item:
    book, cost = s.book, _lifting(way) + Counter(way.to_the_gate.cost) + Counter(way.to_the_hotel.cost)
    text = f"{book.show_all(cost)} in all{', besides the deeds' * bool(way.missing)}"
    if not book.keeps_money:
        return Item(Mark.TO_DO, text)
    cash = {unit: book.balance(player, unit) for unit in cost}
    is_enough = all(cash[unit] >= amount for unit, amount in cost.items())
    return Item(Mark.DONE if is_enough else Mark.TO_DO, text, f"{s.name(player)} has {book.show_all(cash)}")


def _pieces(s: Scene, game: Classic, way: NextHotel) -> Item:
    stock = {piece: max(left, 0) for piece, left in game.buildings.stock(s.book).items()}
    taken = {piece: n for piece, n in (("houses", way.houses_at_once), ("hotels", way.hotels_taken)) if n}
    is_short = any(n > stock[piece] for piece, n in taken.items())
    return Item(
        Mark.IN_THE_WAY if is_short else Mark.DONE,
        f"Takes {listed(counted(n, piece[:-1]) for piece, n in taken.items())}",
        f"the bank has {listed(counted(stock[piece], piece[:-1]) for piece in taken)}",
    )
