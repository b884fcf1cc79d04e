"""How each player's chance moved over the evening, and where it turned."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from companion.advice.chances import Games, can_forecast, mean_and_margin, seconds_left
from companion.advice.model import Model
from companion.advice.prospects import prospects
from companion.advice.wording import about_per_cent, per_cent
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import DEEDS, Entry
from companion.ledger.ledger import Ledger
from companion.rules.advised import ADVICE, Advised
from companion.rules.game import Game
from companion.story.chart import Chart, Points
from companion.story.moments import Moments
from companion.text.phrases import sentence
from companion.work import Sharpening, Work

# The game is looked at so often, with at least so many entries between.
_LOOKS, _APART = 12, 12
_GAMES = (8, 24, 80)
_TURNS, _LEAST_RISE = 3, 0.1
# Of the entries between two looks, so many of the largest are weighed.
_WEIGHED = 24


@dataclass(frozen=True)
class Fortunes:
    chart: Chart  # in per cent
    turns: Sequence[tuple[str, str]]  # a heading and a sentence for each
    games: int

    @property
    def is_rough(self) -> bool:
        return self.games < _GAMES[-1]

    @property
    def method(self) -> str:
        return f"From {self.games} play-outs at each point, and so good to about ten points."


class _Look(NamedTuple):
    place: int  # in the timeline
    number: int  # of the last entry before it
    book: Book
    games: Games

    def results(self, player: str, game: Classic) -> list[float]:
        if self.book.is_over:
            winners = game.winners(self.book)
            return [(player in winners) / len(winners)] * len(self.games.results)
        return self.games.of(player) if player in self.book.players else [0.0] * len(self.games.results)


def has_fortunes(game: Game, ledger: Ledger) -> bool:
    book = ledger.book
    return (
        game.find(Advised) is not None
        and ADVICE.is_on(book)
        and can_forecast(book)
        and len(ledger.refs) >= _APART
    )


def following(game: Game, ledger: Ledger) -> Sharpening[Fortunes]:
    """For a game that `has_fortunes`, as it should have been entered. The ledger must not move meanwhile."""
    assert isinstance(game, Classic)
    places, looks = len(ledger.refs), []
    count = min(places // _APART, _LOOKS)
    for place in (places * n // count for n in range(count + 1)):
        book, number = ledger.timeline.book_before(place), ledger[ledger.refs[place - 1]].number * bool(place)
        if can_forecast(book):
            looks.append(_Look(place, number, book, Games(game, book, seconds_left(ledger, book, number))))
        yield None
    moments = Moments(ledger)
    for games in _GAMES:
        for look in looks:
            yield from look.games.play(games)
        found = Fortunes(Chart.of(_lines(game, looks, moments), moments.is_timed), [], games)
        if found.is_rough:
            yield found
    return Fortunes(found.chart, (yield from _turns(game, ledger, looks, moments)), found.games)


def _lines(game: Classic, looks: Sequence[_Look], moments: Moments) -> Mapping[str, Points]:
    """A line ends at the first look after its player has left."""
    lines: dict[str, list[tuple[int, int]]] = {}
    for last, look in pairwise([looks[0], *looks]):
        for player in (p for p in look.book.names if p in look.book.players or p in last.book.players):
            chance, _ = mean_and_margin(look.results(player, game))
            lines.setdefault(player, []).append((moments.of(look.number), round(100 * chance)))
    return lines


def _turns(
    game: Classic, ledger: Ledger, looks: Sequence[_Look], moments: Moments
) -> Work[list[tuple[str, str]]]:
    """The greatest rises that the dice cannot account for, in the order of the game."""
    rises = []
    for first, last in pairwise(looks):
        stayed = [player for player in first.book.players if player in last.book.players]
        each = {
            p: mean_and_margin([*map(sub, last.results(p, game), first.results(p, game))]) for p in stayed
        }
        if clear := [(rise, p) for p, (rise, margin) in each.items() if rise > max(margin, _LEAST_RISE)]:
            rises.append((*max(clear), first, last))
    turns = []
    for _, player, first, last in sorted(
        sorted(rises, key=lambda r: -r[0])[:_TURNS], key=lambda r: r[2].place
    ):
        before, after = (mean_and_margin(look.results(player, game))[0] for look in (first, last))
        entry = yield from _cause(game, ledger, first, last, player)
        end = "the win" if last.book.is_over else per_cent(after)
        heading = f"{ledger.book.name(player)}, from {about_per_cent(before)} to {end}"
        cause = f" The largest step was {moments.words(entry.number)}: {entry.says}." if entry else ""
        turns.append((heading, f"{sentence(moments.between(first.number, last.number))}.{cause}"))
    return turns


def _cause(game: Classic, ledger: Ledger, first: _Look, last: _Look, player: str) -> Work[Entry | None]:
    """Of the player's own entries, the one that most widened their lead in prospects."""

    def size(entry: Entry) -> int:
        deeds = (ledger.book.squares[change.key].price for change in entry.changes_in(DEEDS))
        return sum(each.amount for each in (*entry.transfers, *entry.new_debts)) + 4 * sum(deeds)

    def lead(place: int) -> float:
        model = Model(game, ledger.timeline.book_before(place))
        values = prospects(model, [seat := model.ids.index(player)])
        strengths = [max(value, 1) ** 2 for value in values]
        return strengths[seat] / sum(strengths)

    entries = {at: slot.entry for at in range(first.place, last.place) if (slot := ledger.timeline[at])}
    steps, own = {}, (place for place, entry in entries.items() if entry.concerns(player))
    for place in sorted(own, key=lambda place: -size(entries[place]))[:_WEIGHED]:
        steps[place] = lead(place + 1) - lead(place)
        yield
    return entries[max(steps, key=steps.__getitem__)] if steps else None
