"""Chance and Community Chest: what the cards do. Boxes differ by age, so these are the cards of any."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from companion.board import data
from companion.board.squares import Kind, Square
from companion.board.track import Arrival, Track


class Effect(StrEnum):
    COLLECT = "collect"
    PAY = "pay"
    PAY_EACH = "pay each"
    COLLECT_FROM_EACH = "collect from each"
    REPAIRS = "repairs"
    ADVANCE = "advance"
    NEXT_RAILROAD = "next railroad"
    NEXT_UTILITY = "next utility"
    BACK = "back"
    JAIL = "jail"


DECK = 16
_NEXT = {Effect.NEXT_RAILROAD: Kind.RAILROAD, Effect.NEXT_UTILITY: Kind.UTILITY}


@dataclass(frozen=True)
class Card:
    effect: Effect
    amount: int = 0  # money, the rate for a house or at a utility, or the steps back
    per_hotel: int = 0
    position: int = 0  # of the square that it names
    # How many there are in each of today's US decks.
    in_chance: int = 0
    in_chest: int = 0

    def leads_to(self, track: Track, step: int) -> Arrival | None:
        """Where a token goes that drew it at that step, if anywhere."""
        here = track.steps[step]

        def is_meant(square: Square) -> bool:
            if square.board not in (here.board, "") and track.cards_keep_to_board:
                return False
            return (
                square.kind is _NEXT[self.effect]
                if self.effect in _NEXT
                else square.position == self.position
            )

        if self.effect is Effect.BACK:
            return track.move(step, -self.amount)
        if self.effect is Effect.JAIL:
            return track.ahead(step, lambda s: s.kind is Kind.JAIL and s.board == here.board)._replace(
                salaries=0
            )
        return track.ahead(step, is_meant) if self.effect in (Effect.ADVANCE, *_NEXT) else None


@cache
def cards(scale: int, *effects: Effect) -> tuple[Card, ...]:
    """Those with these effects, in a game's money."""

    def card(effect: str, **cells: str) -> Card:
        usual = Card(Effect(effect), **{column: int(cell) for column, cell in cells.items() if cell})
        times = 1 if usual.effect is Effect.BACK else scale
        return replace(usual, amount=usual.amount * times, per_hotel=usual.per_hotel * times)

    return tuple(card(**row) for row in data.rows("cards") if row["effect"] in effects)


def deck(kind: Kind) -> list[Card | None]:
    """What is drawn on a square of this kind, if anything, at the standard scale. None is the jail card."""
    if kind not in (Kind.CHANCE, Kind.COMMUNITY_CHEST):
        return []
    counts = ((card, card.in_chance if kind is Kind.CHANCE else card.in_chest) for card in cards(1, *Effect))
    return [*(card for card, count in counts for _ in range(count)), None]
