"""Is it fair? The game is played out before and after a trade, with the same dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import sub
from typing import NamedTuple

from companion.advice.chances import STAGES, Games, mean_and_margin
from companion.advice.prospects import Bargain, zero_of
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Transfer
from companion.work import Sharpening, Work

# A smaller change of chance is not called, however many games show it.
_LEAST = 0.01
# The cash that would even it is looked for in so many tries, of at least so many games each.
_TRIES, _GAMES = 3, 160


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


class Makeweight(NamedTuple):
    """The cash that would make two sides' gains equal."""

    payer: str
    payee: str
    cash: int | None  # None if all that the payer has would not
    is_played_out: bool  # or else it goes by prospects


@dataclass(frozen=True)
class Fairness:
    changes: Mapping[str, Change]  # of all who are still in
    games: int
    ahead: str  # the side that gains most, and the one that gains least
    behind: str
    is_close: bool  # the games cannot tell their gains apart
    makeweight: Makeweight


def judging(
    game: Classic, book: Book, after: Book, sides: Sequence[str], seconds: float | None
) -> Sharpening[Fairness]:
    old, new, unit = Games(game, book, seconds), Games(game, after, seconds), book.units[0]
    for count in STAGES:
        yield from old.sharpen(count)
        yield from new.play(len(old.results))
        gains = {player: [*map(sub, new.of(player), old.of(player))] for player in book.players}
        chances = old.chances().of, new.chances().of
        changes = {p: Change(chances[0][p], chances[1][p], mean_and_margin(gains[p])[1]) for p in gains}
        behind, *_, ahead = sorted(sides, key=lambda side: changes[side].by)
        lead, margin = mean_and_margin([*map(sub, gains[ahead], gains[behind])])
        cash = yield from Bargain(old.model, ahead, behind).makeweight(new.model)
        payer, payee = (ahead, behind) if cash >= 0 else (behind, ahead)
        is_all = 0 < after.balance(payer, unit) <= abs(cash)
        makeweight = Makeweight(payer, payee, None if is_all else abs(cash), is_played_out=False)
        yield (
            found := Fairness(
                changes, len(old.results), ahead, behind, lead <= max(margin, _LEAST), makeweight
            )
        )
    if found.is_close:
        return found

    # The smaller the lead, the more games it takes to see it go.
    count = min(max(round(found.games * (2 * margin / lead) ** 2), _GAMES), found.games)

    def lead_after(cash: int) -> Work[float]:
        """Only what the cash changes is taken from these games."""
        if not cash:
            return lead
        paid = after.copy()
        paid.move(Transfer(ahead, behind, cash, unit, "trade"))
        yield from (games := Games(game, paid, seconds)).play(count)
        ahead_by, behind_by = (sum(map(sub, games.of(p), new.of(p))) / count for p in (ahead, behind))
        return lead + ahead_by - behind_by

    most = max(after.balance(ahead, unit), 0)
    cash = yield from zero_of(lead_after, 0, most, _TRIES)
    return replace(
        found, makeweight=Makeweight(ahead, behind, cash if cash < most else None, is_played_out=True)
    )
