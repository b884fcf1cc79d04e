"""Is it fair? The game is played out before and after a trade, with the same dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import sub
from typing import NamedTuple

from companion.advice.chances import STAGES, Games, mean_and_margin
from companion.advice.prospects import Bargain
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Transfer
from companion.work import Sharpening, Work

# A smaller change of chance is not called, however many games show it.
_LEAST = 0.01
# The cash that would even it is looked for in so many tries, of so many games each.
_TRIES, _GAMES = 5, 160


class Change(NamedTuple):
    """In a player's chance to win."""

    before: float
    after: float
    margin: float

    @property
    def by(self) -> float:
        return self.after - self.before

    @property
    def is_clear(self) -> bool:
        return abs(self.by) > max(self.margin, _LEAST)


@dataclass(frozen=True)
class Fairness:
    changes: Mapping[str, Change]  # of all who are still in
    games: int
    ahead: str  # the side that gains most, and the one that gains least
    behind: str
    is_close: bool  # the games cannot tell the two gains apart, so the cash goes by prospects
    is_weighed: bool = False  # whether the cash has been looked for
    cash: int | None = None  # that would even it, from the one to the other. None if all theirs would not


def judging(
    game: Classic, book: Book, after: Book, sides: Sequence[str], seconds: float | None
) -> Sharpening[Fairness]:
    old, new = Games(game, book, seconds), Games(game, after, seconds)
    for count in STAGES:
        yield from old.sharpen(count)
        yield from new.play(len(old.results))
        gains = {player: [*map(sub, new.of(player), old.of(player))] for player in book.players}
        chances = old.chances().of, new.chances().of
        changes = {p: Change(chances[0][p], chances[1][p], mean_and_margin(gains[p])[1]) for p in gains}
        behind, *_, ahead = sorted(sides, key=lambda side: changes[side].by)
        lead, margin = mean_and_margin([*map(sub, gains[ahead], gains[behind])])
        yield (found := Fairness(changes, len(old.results), ahead, behind, lead <= max(margin, _LEAST)))
    if found.is_close:
        cash = yield from Bargain(old.model, ahead, behind).evening(new.model)
        ahead, behind = (ahead, behind) if cash >= 0 else (behind, ahead)
        is_all = abs(cash) >= after.balance(ahead, book.units[0]) and cash != 0
        return replace(found, ahead=ahead, behind=behind, is_weighed=True, cash=None if is_all else abs(cash))

    def lead_after(cash: int) -> Work[float]:
        """Only what the cash changes is taken from these few games."""
        paid = after.copy()
        paid.move(Transfer(ahead, behind, cash, book.units[0], "trade"))
        yield from (games := Games(game, paid, seconds)).play(_GAMES)
        ahead_by, behind_by = (sum(map(sub, games.of(p), new.of(p))) / _GAMES for p in (ahead, behind))
        return lead + ahead_by - behind_by

    low, above, high = 0, lead, max(after.balance(ahead, book.units[0]), 0)
    if (below := (yield from lead_after(high))) > 0:
        return replace(found, is_weighed=True)
    for _ in range(_TRIES - 1):
        # Within the middle of what is left, so that each try narrows it.
        middle = round(low + (high - low) * min(max(above / (above - below), 0.2), 0.8))
        if (value := (yield from lead_after(middle))) > 0:
            low, above = middle, value
        else:
            high, below = middle, value
    return replace(found, is_weighed=True, cash=round(low + (high - low) * above / (above - below)))
