"""Who is ahead, and at the end who has won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from companion.ledger.book import Book
from companion.lists import when
from companion.rules.clock import hours, seconds_played
from companion.story.fortunes import has_fortunes
from companion.story.moments import Moments
from companion.story.standings import Standing, standings
from companion.text.phrases import counted, sentence
from screens.flows.advice.asking import forecasts
from screens.flows.advice.chances import Forecast, forecast
from screens.flows.flow import Block, Choice, Errand, Flow, Scene, Tone, View
from screens.flows.looks import Look, look_of
from screens.flows.views import Choices, Foot, Lines, Sheet

# The trend is drawn through so many moments, of which the last few give its figure.
_MOMENTS, _LATELY = 16, 2


class Bar(NamedTuple):
    figure: str
    share: float  # of the leader's
    cash: float  # the part of the bar that is cash, on the same scale


class Rank(NamedTuple):
    place: int
    look: Look
    bars: Sequence[Bar]  # one for each currency, and none for a player who is out
    detail: str
    trend: Sequence[float] = ()  # from 0 to 1, oldest first
    change: str = ""
    chance: str = ""  # to win


@dataclass(frozen=True)
class Ranks(Block):
    ranks: Sequence[Rank]
    verdict: str = ""  # on who is winning


@dataclass(frozen=True)
class Podium(Block):
    """Its picture adds the awards and the audit's verdict, which take a moment."""

    headline: str
    facts: str
    ranks: Sequence[Rank]


class Standings(Flow):
    def view(self, s: Scene) -> View:
        if s.book.is_over:
            return _finale(s)
        game, moments, last = s.guide.game, Moments(s.ledger), len(s.ledger.entries)
        numbers = [last * n // _MOMENTS for n in range(_MOMENTS)]
        lines = [f"Ranked by {game.ranked_by(s.book)}."]
        lines += when(s.book.keeps_money and _counts_deeds(s), "The solid part of a bar is cash.")
        since = numbers[-_LATELY]
        if last >= _MOMENTS:
            span = (
                f"{(moments.of(last) - moments.of(since)) // 60} minutes"
                if moments.is_timed
                else f"{last - since} entries"
            )
            lines.append(
                f"The line is that figure over the whole game, and the change is that of the last {span}."
            )
        books = (
            [*(s.ledger.book_before(number + 1) for number in numbers), s.book] if last >= _MOMENTS else []
        )
        verdict, chances, method = forecast(s) if forecasts(s) else Forecast("", {}, "")
        story = Choices([Choice("How the chances moved", Errand.STORY)])
        # The words come last, since they change.
        blocks = [
            Ranks(_ranks(s, books, chances), verdict),
            *when(has_fortunes(game, s.ledger), story),
            Lines([" ".join([method, *lines]).strip()]),
        ]
        return Sheet("The standings so far", blocks)


def _counts_deeds(s: Scene) -> bool:
    game = s.guide.game
    return game.terms.is_money and game.ranked_by(s.book) == game.terms.worth


def _ranks(s: Scene, past: Sequence[Book], chances: Mapping[str, str] = {}) -> list[Rank]:
    book, game = s.book, s.guide.game
    scores = {player: game.score(book, player) for player in book.players}
    tops = (
        [max(1, *(score[n] for score in scores.values())) for n in range(len(book.units))] if scores else []
    )

    def rank(each: Standing) -> Rank:
        look, facts = look_of(book, each.player), [each.remark]
        if each.player in book.out:
            return Rank(each.place, look, [], sentence(each.remark))
        bars = [
            Bar(
                book.show(score, unit),
                max(score, 0) / top,
                max(min(each.cash.get(unit, score), score), 0) / top,
            )
            for unit, score, top in zip(book.units, scores[each.player], tops, strict=False)
        ]
        facts += when(each.cash and _counts_deeds(s), f"{game.terms.cash} {book.show_all(each.cash)}")
        facts.append(counted(each.deeds, game.terms.deed))
        line = [game.score(then, each.player)[0] for then in past if each.player in then.names]
        low, high = min(line, default=0), max(line, default=0)
        trend = [(value - low) / (high - low) if high > low else 0.5 for value in line]
        gain = line[-1] - line[-1 - _LATELY] if len(line) > _LATELY else 0
        change = f"{'+' if gain > 0 else '−'}{book.show(abs(gain), book.units[0])}" * bool(gain)
        return Rank(
            each.place,
            look,
            bars,
            sentence(" · ".join(filter(None, facts))),
            trend,
            change,
            chances.get(each.player, ""),
        )

    return [*map(rank, standings(game, book, Moments(s.ledger).words))]


def _finale(s: Scene) -> View:
    game, ledger, winners = s.guide.game, s.ledger, s.guide.game.winners(s.book)
    day, played = datetime.fromtimestamp(ledger.entries[-1].time or s.now), seconds_played(ledger, s.now)
    facts = [game.title, f"{day.day} {day:%B %Y}", *when(played >= 60, f"{hours(played)} of play")]
    headline = (
        f"{s.names(winners)} {'share the win' if winners[1:] else 'wins'}" if winners else "Nobody wins"
    )
    foot = [
        Choice("Save a picture", Errand.SAVE_PICTURE),
        Choice("The audit", Errand.AUDIT),
        *when(
            s.permits(Standings().for_bank()),
            Choice("Rematch", Errand.REMATCH, "same players and rules", Tone.MAIN),
        ),
    ]
    ranked = Lines([f"Ranked by {game.ranked_by(s.book)}."])
    return Sheet("The standings", [Podium(headline, " · ".join(facts), _ranks(s, [])), ranked, Foot(foot)])
