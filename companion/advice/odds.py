"""How often rolls end on each square: a Markov chain over place, doubles in a row and tries in jail."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product
from statistics import fmean
from typing import NamedTuple

from companion.advice.moves import OUTCOMES, SPEEDING, Stop, arrest, stops
from companion.board.squares import Board
from companion.board.track import Track
from companion.games.classic import Classic
from companion.rules.jail import TRIES

_PRECISION = 1e-11


@dataclass(frozen=True)
class Odds:
    shares: Mapping[str, float]  # of all rolls, by square. A jail's counts visitors and prisoners
    rolls_a_turn: float
    rolls_a_lap: float


@lru_cache(maxsize=8)
def odds(game: Classic, board: Board, stay: bool = False) -> Odds:
    """With `stay`, prisoners wait for doubles. A game's tracks and its pairs of dice all count alike."""
    ways = [_odds(track, sides, stay) for track in game.tracks(board) for sides in game.dice]
    return Odds(
        {square.name: fmean(way.shares[square.name] for way in ways) for square in board.squares},
        fmean(way.rolls_a_turn for way in ways),
        fmean(way.rolls_a_lap for way in ways),
    )


class _Chain:
    """A state is a number: each step has one for every count of doubles, and one for every try in jail."""

    STATES = SPEEDING + TRIES

    class Move(NamedTuple):
        to: int
        chance: float
        by: int

    def __init__(self, track: Track, sides: int, stay: bool) -> None:
        self.track, self.stay = track, stay
        rolls = Counter((a + b, a == b) for a, b in product(range(1, sides + 1), repeat=2))
        self.rolls = [(pips, is_double, ways / sides**2) for (pips, is_double), ways in rolls.items()]
        self.stops = [
            [(stop, len([*same]) / OUTCOMES) for stop, same in groupby(each)] for each in stops(track)
        ]

    def moves(self, state: int) -> Iterator[Move]:
        step, doubles = divmod(state, self.STATES)
        misses, speeding = doubles - SPEEDING, arrest(self.track, step) if doubles == SPEEDING - 1 else None
        for pips, is_double, chance in self.rolls:
            if is_double and speeding:
                yield self.Move(self._state(speeding, 0), chance, speeding.by)
            elif 0 <= misses < TRIES - 1 and not is_double:
                yield self.Move(state + 1, chance, 0)
            else:
                # Doubles that free a prisoner earn no second roll.
                after = doubles + 1 if is_double and misses < 0 else 0
                for stop, share in self.stops[(step + pips) % len(self.stops)]:
                    yield self.Move(self._state(stop, after), chance * share, pips + stop.by)

    def _state(self, stop: Stop, doubles: int) -> int:
        return stop.step * self.STATES + (SPEEDING * self.stay if stop.is_jailed else doubles)


@lru_cache(maxsize=8)
def _odds(track: Track, sides: int, stay: bool) -> Odds:
    chain, size = _Chain(track, sides, stay), len(track.steps) * _Chain.STATES
    moves: dict[int, dict[int, float]] = {}
    progress: dict[int, float] = {}
    # Moving the tokens on in the track's order takes them a lap at each sweep, so few sweeps are needed.
    waiting, shares, before = [1.0] + [0.0] * (size - 1), [0.0] * size, [1.0] * size
    while max(abs(new - old) for new, old in zip(shares, before, strict=True)) > _PRECISION:
        visits = [0.0] * size
        for state in range(size):
            if tokens := waiting[state]:
                if state not in moves:
                    moves[state], progress[state] = _summed(chain.moves(state))
                visits[state], waiting[state] = tokens, 0.0
                for to, chance in moves[state].items():
                    waiting[to] += tokens * chance
        rolls = sum(visits)
        before, shares = shares, [each / rolls for each in visits]
    by_square = dict.fromkeys((square.name for square in track.steps), 0.0)
    for state in moves:
        by_square[track.steps[state // chain.STATES].name] += shares[state]
    turns = sum(shares[state] for state in moves if not 0 < state % chain.STATES < SPEEDING)
    return Odds(by_square, 1 / turns, len(track.steps) / sum(shares[s] * by for s, by in progress.items()))


def _summed(moves: Iterator[_Chain.Move]) -> tuple[dict[int, float], float]:
    """The chance of each next state, and the steps gained on average."""
    chances: dict[int, float] = {}
    progress = 0.0
    for to, chance, by in moves:
        chances[to] = chances.get(to, 0.0) + chance
        progress += chance * by
    return chances, progress


def assumption(game: Classic) -> str:
    """What the odds take for granted where players have a choice."""
    if not game.dice[1:]:
        return ""
    return "Tokens are taken to run the whole figure of eight, either way and with either pair of dice alike."
