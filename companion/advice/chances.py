"""Who is winning: a position is played out many times. The same position always gives the same figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from companion.advice.model import Model
from companion.advice.play_out import FREE, PlayOut
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.ledger import Ledger
from companion.rules.clock import MINUTES, play_clock
from companion.work import Sharpening, Work

# With no agreed end, a play-out runs for so many rounds.
ROUNDS = 70
SECONDS_A_TURN = 20
# A forecast has figures after so many games. It ends early if they take much effort, which is counted and
# not timed, so that every device comes to the same figures.
STAGES, _EFFORT = (24, 120, 400, 1_000), 900_000
# Real players do what no play-out does, so this part of a chance goes by worth.
_BY_WORTH = 0.1


@dataclass(frozen=True)
class Chances:
    of: Mapping[str, float]  # by player. They sum to 1
    games: int
    margins: Mapping[str, float]  # two standard errors of the dice; the model's own error comes on top

    @property
    def method(self) -> str:
        return f"Chances are estimated by playing the game out {self.games:,} times, with ordinary habits."


def can_forecast(book: Book) -> bool:
    """It takes everybody's cash, and one currency to weigh it in."""
    return book.keeps_money and not book.units[1:]


def seconds_left(ledger: Ledger, book: Book, number: int) -> float | None:
    """To the agreed end, if there is one, from the entry after which the book stood so."""
    minutes = MINUTES.of(book)
    return max(60 * minutes - play_clock(ledger).at_entry(number), 0) if minutes else None


class Games:
    """The play-outs of one position. Those of another, with the same players, have the same dice."""

    def __init__(self, game: Classic, book: Book, seconds: float | None) -> None:
        self.model, self.results = Model(game, book), list[list[float]]()
        self.model.settle_debts()
        self._misses = [book.misses.get(p, 0) if p in book.jail else FREE for p in book.players]
        left = ROUNDS + 1 if seconds is None else round(seconds / SECONDS_A_TURN / len(book.players))
        self._rounds, self._is_timed = max(min(left, ROUNDS), 1), left <= ROUNDS
        worths = [max(self.model.worth(p), 1) * (p in self.model.playing) for p in range(len(book.players))]
        self._effort, self._doubt = 0, _BY_WORTH * self._rounds / ROUNDS * (not self.model.is_over)
        self._by_worth = [self._doubt * worth / sum(worths) for worth in worths]

    def play(self, games: int) -> Work[None]:
        """Until there have been so many."""
        for seed in range(len(self.results), games):
            play_out = PlayOut(self.model, self._misses, seed, self._rounds)
            shares = zip((yield from play_out.shares(self._is_timed)), self._by_worth, strict=True)
            self.results.append([share * (1 - self._doubt) + by_worth for share, by_worth in shares])
            self._effort += play_out.effort

    def sharpen(self, games: int) -> Work[None]:
        """Likewise, as far as the effort goes."""
        while len(self.results) < games and self._effort < _EFFORT:
            yield from self.play(len(self.results) + 1)

    def of(self, player: str) -> list[float]:
        seat = self.model.ids.index(player)
        return [shares[seat] for shares in self.results]

    def chances(self) -> Chances:
        figures = {player: mean_and_margin(self.of(player)) for player in self.model.ids}
        means, margins = ({player: each[n] for player, each in figures.items()} for n in (0, 1))
        return Chances(means, len(self.results), margins)


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    mean = sum(values) / len(values)
    return mean, 2 * sqrt(sum([(value - mean) ** 2 for value in values])) / len(values)


def forecasting(game: Classic, book: Book, seconds: float | None = None) -> Sharpening[Chances]:
    """`seconds` are those left to an agreed end."""
    if book.is_over:
        winners = game.winners(book)
        return Chances(
            {p: (p in winners) / len(winners) for p in book.players}, 0, dict.fromkeys(book.players, 0)
        )
    games = Games(game, book, seconds)
    for count in STAGES:
        if games.results:
            yield games.chances()
        yield from games.sharpen(count)
    return games.chances()
