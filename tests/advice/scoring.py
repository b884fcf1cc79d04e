"""Forecasts of the bots' games, against how those ended."""

from typing import NamedTuple

from companion.advice.chances import Games
from companion.rules.worth import worth
from companion.work import at_once
from tests.advice.bots import Bots

# How far through a game it is forecast.
STAGES = (0.2, 0.45, 0.7)


class Guess(NamedTuple):
    chance: float
    by_worth: float
    won: float


def guesses(game, seeds, play_outs):
    """For each position, one for each player who is still in."""
    found = []
    for bots in (Bots(game, seed).play() for seed in seeds):
        for book in (bots.books[int(len(bots.books) * stage)] for stage in STAGES):
            if not book.is_over:
                at_once((games := Games(bots.game, book, None)).play(play_outs))
                worths = {player: max(worth(bots.game, book, player)["USD"], 0) for player in book.players}
                found.append(
                    [
                        Guess(
                            chance, worths[p] / sum(worths.values()), (p in bots.winners) / len(bots.winners)
                        )
                        for p, chance in games.chances().of.items()
                    ]
                )
    return found


def brier(positions, field):
    return sum((getattr(each, field) - each.won) ** 2 for one in positions for each in one) / len(positions)


def came_true(positions, low, high):
    """Of the chances between these: their mean, how often they came true, and how many there were."""
    some = [each for one in positions for each in one if low <= each.chance < high]
    return (
        sum(each.chance for each in some) / len(some),
        sum(each.won for each in some) / len(some),
        len(some),
    )
