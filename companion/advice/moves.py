"""Where a roll ends, once the square and any card have had their say."""

from functools import lru_cache
from typing import NamedTuple

from companion.board.decks import DECK, Card, Effect, deck
from companion.board.squares import Kind
from companion.board.track import Track

# A card can lead to a second one, so a landing has so many outcomes, all equally likely.
OUTCOMES = DECK * DECK
# So many doubles in a row send a player to jail.
SPEEDING = 3


class Stop(NamedTuple):
    step: int
    by: int = 0  # how far on from where the dice left the token; below 0 for a way back
    card: Card | None = None  # the last one drawn, at the standard scale
    is_jailed: bool = False


def arrest(track: Track, step: int) -> Stop:
    """To the jail of the same board. From a GO that boards share, to the last one's."""
    jails = [at for at, square in enumerate(track.steps) if square.kind is Kind.JAIL]
    jail = next((at for at in jails if track.steps[at].board == track.steps[step].board), jails[-1])
    return Stop(jail, jail - step, is_jailed=True)


@lru_cache(maxsize=4)
def stops(track: Track) -> list[tuple[Stop, ...]]:
    """For each step, its OUTCOMES."""
    return [_from(track, step, OUTCOMES) for step in range(len(track.steps))]


def _from(track: Track, step: int, outcomes: int) -> tuple[Stop, ...]:
    kind = track.steps[step].kind
    if kind is Kind.GO_TO_JAIL:
        return (arrest(track, step),) * outcomes
    if not (cards := deck(kind)):
        return (Stop(step),) * outcomes
    found: list[Stop] = []
    for card in cards:
        arrival = card and card.leads_to(track, step)
        if not (card and arrival):
            found += [Stop(step, card=card)] * (outcomes // DECK)
        elif card.effect is Effect.JAIL:
            found += [arrest(track, step)] * (outcomes // DECK)
        elif card.effect is Effect.BACK:
            onward = _from(track, arrival.step, outcomes // DECK)
            found += [stop._replace(by=stop.by - card.amount) for stop in onward]
        else:
            found += [Stop(arrival.step, (arrival.step - step) % len(track.steps), card)] * (outcomes // DECK)
    return tuple(found)
