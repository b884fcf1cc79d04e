"""Picking a token."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.calls.common import PicksToken
from companion.rules.tokens import ALL_TOKENS, tokens_of
from screens.flows.flow import Block, Choice, Flow, Scene, Then, View
from screens.flows.looks import Look, look_of
from screens.flows.views import Lines, Sheet, toggle
from screens.signs import Sign


@dataclass(frozen=True)
class TokenGrid(Block):
    """Each token as it would look on the player's colour, with the choice of it."""

    tokens: Sequence[tuple[Look, Choice]]

    @property
    def all_choices(self) -> Sequence[Choice]:
        return [choice for _, choice in self.tokens]


@dataclass(frozen=True)
class PickToken(Flow):
    player: str
    back: Flow

    def view(self, s: Scene) -> View:
        s.require(self.player, s.book.names)
        holders = {token: player for player, token in tokens_of(s.book).items()}

        def offer(token: str) -> tuple[Look, Choice]:
            holder = holders.get(token, "")
            is_own, look = holder == self.player, look_of(s.book, holder or self.player)
            picks = None if is_own else Then(PicksToken(self.player, token), self.back)
            whose = f"{s.name(holder)}'s" if holder else ""
            return look._replace(sign=Sign[token.upper()]), toggle(token.title(), is_own, picks, whose)

        line = Lines(["Pick the one that stands on the board. Somebody else's is swapped."])
        return Sheet(f"{s.name(self.player)}'s token", [line, TokenGrid([*map(offer, ALL_TOKENS)])])
