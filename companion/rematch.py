"""The same table again: its players and their tokens, its boxes and its house rules."""

from dataclasses import replace
from random import Random

from companion.calls.common import PicksToken
from companion.calls.short_game import IsDealt
from companion.games import GAMES
from companion.ledger.ledger import Ledger
from companion.rules.clock import MINUTES
from companion.rules.game import Game
from companion.rules.paying import STARTING_CASH
from companion.rules.short_game import deal
from companion.rules.tokens import tokens_of

# A change to these on the way belonged to that night.
_AS_AT_FIRST = (MINUTES.name, STARTING_CASH.name)


def rematch(old: Ledger, chance: Random) -> Ledger:
    """Deeds that were dealt are dealt afresh."""
    game, book = GAMES[old.opening.game], old.book
    # Where latecomers took the seats of leavers, the first to leave stay out.
    spare = sorted(book.out, key=book.out.__getitem__)[: max(len(book.names) - game.seats[-1], 0)]
    seats = {f"p{seat}": player for seat, player in enumerate((p for p in book.names if p not in spare), 1)}
    at_first = {name: value for name, value in old.opening.options.items() if name in _AS_AT_FIRST}
    opening = replace(
        old.opening,
        players={seat: book.names[player] for seat, player in seats.items()},
        options={**book.options, MINUTES.name: "0", **at_first},
        squares=tuple(book.squares.values()),
        time=0,
    )
    ledger = Ledger(game.staked(opening))
    hand_out(game, ledger, {seat: tokens_of(book)[player] for seat, player in seats.items()})
    calls = (entry.call for entry in old.timeline.oldest_first())
    if dealt := next((call for call in calls if isinstance(call, IsDealt)), None):
        for call in deal(ledger.book, len(dealt.deeds), dealt.is_free, chance):
            ledger.append(game.judge(ledger, call))
    return ledger


def hand_out(game: Game, ledger: Ledger, tokens: dict[str, str]) -> None:
    """Enters the picks that give these players these tokens."""
    for player, token in tokens.items():
        if tokens_of(ledger.book)[player] != token:
            ledger.append(game.judge(ledger, PicksToken(player, token)))
