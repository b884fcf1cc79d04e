"""How much to keep: what each square would cost a player, and what a lap may take from them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, count, cycle, groupby, product
from random import Random
from typing import NamedTuple

from companion.advice.income import USUAL_ROLL, usual_rent
from companion.advice.layout import rolls, salaries
from companion.advice.moves import SPEEDING, Stop, arrest, stops
from companion.advice.odds import odds
from companion.board.decks import Effect
from companion.board.squares import Square
from companion.board.track import Track
from companion.calls.values import HOTEL
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Transfer
from companion.ledger.money import BANK
from companion.rules.deals import parts_of
from companion.rules.going_round import GO_BONUS, TAXES
from companion.rules.jail import FINE
from companion.rules.leaving import Leaving
from companion.rules.rent import RENT, Rent, Visit
from companion.rules.speed_die import SPEED_DIE
from companion.work import Work

DEAR = 200  # times the scale
LAPS = 600


class Danger(Enum):
    SMALL = auto()
    DEAR = auto()
    ABOVE_CASH = auto()
    RUIN = auto()


class Toll(NamedTuple):
    amount: int
    danger: Danger


@dataclass(frozen=True)
class Dangers:
    tolls: Mapping[str, Toll]  # by square, where anything is due
    crossings: Mapping[str, float]  # by board: what its squares take on average, once round it


def dangers(game: Classic, book: Book, player: str) -> Dangers:
    """Prisoners are soon out, so their rents count. A utility is taken at the usual roll."""
    chances, free = odds(game, book.board), _all_free(book)
    owed, most = Counter(book.owes(player)), game.part(Leaving).raisable(book, player)
    tolls, crossings = {}, dict.fromkeys(book.board.names or ("",), 0.0)
    for square in book.board.squares:
        if amount := _due(game, free, player, square):
            danger = Danger.DEAR if amount > DEAR * book.scale else Danger.SMALL
            if book.keeps_money and amount + owed[square.unit] > book.balance(player, square.unit):
                danger = Danger.RUIN if amount + owed[square.unit] > most[square.unit] else Danger.ABOVE_CASH
            tolls[square.name] = Toll(amount, danger)
            crossings[square.board] += amount * chances.shares[square.name] * chances.rolls_a_lap
    return Dangers(tolls, crossings)


def _all_free(book: Book) -> Book:
    free = book.copy()
    free.jail.clear()
    return free


def _due(game: Classic, book: Book, player: str, square: Square, by_card: bool = False) -> int:
    if square.kind in TAXES:
        return TAXES[square.kind].on(book, square)
    if book.owner(square) in (None, player):
        return 0
    quote = game.part(Rent).quote(book, square, Visit(player, USUAL_ROLL, by_card))
    return 0 if quote.excused else quote.amount - _part_for(book, player, square, quote.amount)


def _part_for(book: Book, player: str, deed: Square, rent: int) -> int:
    parts = parts_of(book, Transfer(BANK, book.deeds[deed.name].owner, rent, deed.unit, RENT, deed.name))
    return sum(part.amount for part in parts if part.payee == player)


def to_keep(game: Classic, book: Book, player: str) -> Work[dict[str, int]]:
    """By unit, the cash that takes the player round nine laps in ten without selling, at today's rents."""
    ways, sums = [*product(game.tracks(book.board), game.dice)], Counter(book.owes(player))
    for unit in book.units:
        needs = []
        for track, sides in ways:
            lap = _Lap(game, _all_free(book), player, unit, track, sides)
            for _ in range(LAPS // len(ways)):
                needs.append(lap.deepest())
                yield
        sums[unit] += round(sorted(needs)[len(needs) * 9 // 10])
    return {unit: sums[unit] for unit in book.units}


class _Lap:
    """From anywhere on the track and round to it again. Salaries and the others' rents come in meanwhile."""

    def __init__(self, game: Classic, book: Book, player: str, unit: str, track: Track, sides: int) -> None:
        self.game, self.book, self.player, self.unit, self.track = game, book, player, unit, track
        self.chance, self.rolls = Random(0), rolls(sides, SPEED_DIE.is_on(book))
        self.dice = cycle(self.chance.randbytes(2**16))
        # With two currencies, half of the salaries are taken in each.
        self.salaries = [paid / len(book.units) for paid in salaries(book, track)]
        self.deeds = [deed for deed in book.deeds_of(player) if deed.unit == unit]
        self.stops = [
            [each for stop, same in groupby(outcomes) for each in [(stop, self._bill(stop))] * len([*same])]
            for outcomes in stops(track)
        ]
        owned = [d for d in book.board.deeds if book.owner(d) and d.unit == unit and not book.is_mortgaged(d)]
        self.rents = [
            *(_part_for(book, player, deed, round(usual_rent(game, book, deed))) for deed in owned),
            0,
        ]
        self.chances = [*accumulate(odds(game, book.board).shares[deed.name] for deed in owned), 1]
        # Where the Speed Die leads on to.
        unsold = [square.is_deed and not book.owner(square) for square in track.steps]
        self.onward = (
            unsold if any(unsold) else [s.is_deed and _due(game, book, player, s) > 0 for s in track.steps]
        )

    def _bill(self, stop: Stop) -> int:
        book, square, card = self.book, self.track.steps[stop.step], stop.card
        if square.unit != self.unit:
            return 0
        if stop.is_jailed:
            return FINE.on(book, square)
        if not card or stop.by > 0:
            by_card = bool(card and card.effect is not Effect.ADVANCE)
            bonus = GO_BONUS.of(book) * (square.position == 0)
            return _due(self.game, book, self.player, square, by_card) - bonus
        if card.effect is Effect.REPAIRS:
            pieces = (divmod(book.level(deed), HOTEL) for deed in self.deeds)
            return book.scale * sum(
                hotels * card.per_hotel + houses * card.amount for hotels, houses in pieces
            )
        times = len(book.players) - 1 if card.effect in (Effect.PAY_EACH, Effect.COLLECT_FROM_EACH) else 1
        return book.scale * card.amount * times * (1 if card.effect in (Effect.PAY, Effect.PAY_EACH) else -1)

    def deepest(self) -> float:
        """How far below its start the player's cash falls."""
        lap, others = len(self.stops), len(self.book.players) - 1
        self.at, self.gone, self.cash, self.lowest, doubles = self.chance.randrange(lap), 0, 0.0, 0.0, 0
        while self.gone < lap:
            if not (roll := self.rolls[next(self.dice)]):
                continue
            if (doubles := doubles + 1 if roll.is_double else 0) == SPEEDING:
                self._stop_at(stop := arrest(self.track, self.at), self._bill(stop))
            elif not (stop := self._move(roll.pips)).is_jailed and roll.goes_on and any(self.onward):
                self._move(next(steps for steps in count(1) if self.onward[(self.at + steps) % lap]))
            doubles *= not stop.is_jailed
            self.cash += sum(self.chance.choices(self.rents, cum_weights=self.chances, k=others))
        return -self.lowest

    def _move(self, steps: int) -> Stop:
        self.cash += self.salaries[self.at + steps] - self.salaries[self.at]
        self.at, self.gone = (self.at + steps) % len(self.stops), self.gone + steps
        stop, bill = self.stops[self.at][next(self.dice)]
        self._stop_at(stop, bill)
        return stop

    def _stop_at(self, stop: Stop, bill: int) -> None:
        if stop.by > 0 and not stop.is_jailed:
            self.cash += self.salaries[self.at + stop.by] - self.salaries[self.at]
        self.at, self.gone, self.cash = stop.step, self.gone + stop.by, self.cash - bill
        self.lowest = min(self.lowest, self.cash)
