"""The trades that would help both a player and one other most."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from operator import sub

from companion.advice.chances import Games, can_forecast
from companion.advice.income import built_up, rent_a_roll, with_owner
from companion.advice.model import Model
from companion.advice.prospects import Bargain, traded
from companion.advice.wording import rounded
from companion.board.squares import Square
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Transfer
from companion.rules.mortgages import interest_due
from companion.work import Sharpening, Work

MOST = 3
# Of the groups that two players could complete, so many are tried in swaps, and so many trades are priced.
_SWAPPED, _PRICED = 4, 8
# Between them, the two must gain this part of the list price of what changes hands.
_LEAST_GAIN = 0.5
# At first nobody is asked for more than this part of their cash.
_OF_CASH = 2 / 3
# A trade is played out so often, and then more often. It must cost neither side this much of their chance.
_GAMES, _NO_LOSS = (120, 480), 0.004

Deeds = tuple[Square, ...]


@dataclass(frozen=True)
class Match:
    other: str
    gets: Deeds
    gives: Deeds
    pays: int = 0  # below 0, the other pays
    is_tried: bool = False

    @property
    def groups(self) -> set[str]:
        return {deed.group_name for deed in (*self.gets, *self.gives)}


def matches(game: Classic, book: Book, player: str, seconds: float | None = None) -> Sharpening[list[Match]]:
    """Best first, and no group in two. A rough list only grows, but for its last trade if that is untried."""
    others = [other for other in book.players if other != player and not book.owes(other)]
    # Of two players, one gains only what the other loses.
    if len(book.players) < 3 or book.owes(player):
        return []
    scored = yield from (_with_cash if can_forecast(book) else _swaps)(game, book, player, others)
    found, before = list[Match](), Games(game, book, seconds) if can_forecast(book) else None
    for _, match in sorted(scored, key=lambda each: -each[0]):
        if len(found) < MOST and all(each.groups.isdisjoint(match.groups) for each in found):
            yield [*found, match]
            if (
                tried := (yield from _played_out(game, book, player, match, before, seconds))
                if before
                else match
            ):
                found.append(replace(tried, is_tried=True))
    return found


def _played_out(
    game: Classic, book: Book, player: str, match: Match, before: Games, seconds: float | None
) -> Work[Match | None]:
    """If it lowers one side's chance, it is tried once more with half of the other's cash on top."""
    for _ in range(2):
        after = with_owner(with_owner(book, match.gets, player), match.gives, match.other)
        after.move(Transfer(player, match.other, match.pays, unit := book.units[0], "trade"))
        for fee in interest_due(after, (*match.gets, *match.gives)):
            after.move(fee)
        if min(after.balance(p, unit) for p in (player, match.other)) < 0:
            break
        games = Games(game, after, seconds)
        for count in _GAMES:
            yield from before.play(count)
            yield from games.play(count)
            own, others = (sum(map(sub, games.of(p), before.of(p))) / count for p in (player, match.other))
            if min(own, others) <= -_NO_LOSS:
                break
        else:
            return match if (match.gets or match.pays < 0) and (match.gives or match.pays > 0) else None
        if max(own, others) <= 0:
            break
        more = after.balance(player, unit) if own > others else -after.balance(match.other, unit)
        match = replace(match, pays=rounded(match.pays + more / 2))
    return None


def _wanted(book: Book, taker: str, giver: str) -> Iterator[Deeds]:
    """The giver's deeds that would complete a group, in a colour of which the taker has some."""
    for colour, groups in book.board.colours.items():
        for group in groups.values():
            owners = {*map(book.owner, group)}
            is_theirs = owners == {taker, giver} or (owners == {giver} and book.groups_of(taker, colour))
            if is_theirs and not any(map(book.level, group)):
                yield tuple(deed for deed in group if book.owner(deed) == giver)


def _pairs(gets: list[Deeds], gives: list[Deeds]) -> Iterator[tuple[Deeds, Deeds]]:
    return (pair for pair in product(gets, gives) if len({each[0].group_name for each in pair}) == 2)


def _with_cash(game: Classic, book: Book, player: str, others: list[str]) -> Work[list[tuple[float, Match]]]:
    """By prospects, with the cash that makes the two gains equal."""
    model, bargains, sums = Model(game, book), dict[str, Bargain](), dict[Match, float]()

    def after(match: Match) -> Model:
        (own, other), numbers = bargains[match.other].seats, model.layout.numbers
        half = traded(model, [numbers[deed.name] for deed in match.gets], own)
        return traded(half, [numbers[deed.name] for deed in match.gives], other)

    def best(some: list[Match], count: int) -> Work[list[Match]]:
        for match in (match for match in some if match not in sums):
            sums[match] = sum(bargains[match.other].gains(after(match)))
            yield
        return sorted(some, key=lambda match: -sums[match])[:count]

    for other in others:
        bargains[other] = Bargain(model, player, other)
        buys = yield from best([Match(other, deeds, ()) for deeds in _wanted(book, player, other)], _SWAPPED)
        sales = yield from best([Match(other, (), deeds) for deeds in _wanted(book, other, player)], _SWAPPED)
        pairs = _pairs([buy.gets for buy in buys], [sale.gives for sale in sales])
        yield from best([Match(other, *pair) for pair in pairs], 0)
    scored = []
    for match in (yield from best([*sums], _PRICED)):
        bargain, moved = bargains[match.other], after(match)
        pays = rounded((yield from bargain.makeweight(moved, _OF_CASH)))
        least = _LEAST_GAIN * sum(deed.price for deed in (*match.gets, *match.gives))
        if sum(gains := bargain.gains(moved, pays)) > least:
            scored.append((min(gains), replace(match, pays=pays)))
    return scored


def _swaps(game: Classic, book: Book, player: str, others: list[str]) -> Work[list[tuple[float, Match]]]:
    """With no cash to weigh: swaps within one currency, by the rent that both gain when built up."""

    def rent(book: Book, who: str, unit: str) -> float:
        return rent_a_roll(game, built_up(game, book, who), who)[unit]

    scored = []
    for other, unit in product(others, book.units):
        gets, gives = (
            sorted((d for d in _wanted(book, *two) if d[0].unit == unit), key=lambda d: d[0].position)[
                -_SWAPPED:
            ]
            for two in ((player, other), (other, player))
        )
        for got, given in _pairs(gets, gives):
            after = with_owner(with_owner(book, got, player), given, other)
            if (gain := min(rent(after, who, unit) - rent(book, who, unit) for who in (player, other))) > 0:
                scored.append((gain, Match(other, got, given)))
            yield
    return scored
