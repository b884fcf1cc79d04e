"""The few trades that would help a player and one other most."""

from dataclasses import dataclass

from companion.advice.chances import can_forecast
from companion.advice.income import built_up, rent_a_round, with_owner
from companion.advice.matchmaking import Match, matches
from companion.advice.wording import about
from companion.board.squares import Square
from companion.calls.common import Gives
from companion.calls.values import Goods
from companion.games.classic import Classic
from companion.ledger.money import Money
from companion.lists import when
from companion.text.phrases import listed
from screens.flows.advice.asking import advising, estimate, meanwhile, seconds_left
from screens.flows.flow import Choice, Flow, Scene, View
from screens.flows.player_sheet import PlayerSheet
from screens.flows.trade import Offer, Review
from screens.flows.views import Foot, Lines, Prose, Row, Section, Sheet

_PLAYED_OUT = (
    "Each is at about the price that shares the gain. When played out, it hurt neither side's chance."
)
_BY_RENT = "They are ranked by the rent that both sides would gain by the odds, once built up."


@dataclass(frozen=True)
class TradesToTry(Flow):
    player: str

    def view(self, s: Scene) -> View:
        game = advising(s, self.player)
        found, name = estimate(s, matches, self.player, seconds_left(s)), s.name(self.player)
        rows = [self._row(s, game, match) for match in found.value or ()]
        if not found.is_final or found.value is None:
            words = meanwhile(found, "Looking for more…" if rows else "Looking…")
        elif rows:
            words = ""
        elif len(s.book.players) < 3:
            words = "With two players left, what helps one hurts the other."
        elif not can_forecast(s.book):
            words = f"No swap of deeds would complete a group for both {name} and another."
        else:
            words = f"No trade that completes a group would help both {name} and another now."
        method = _PLAYED_OUT if can_forecast(s.book) else _BY_RENT
        blocks = [Section(rows=rows), Prose(when(words, words)), Lines(when(rows, method))]
        return Sheet(f"Trades for {name} to try", [*blocks, Foot([Choice("Back", PlayerSheet(self.player))])])

    def _row(self, s: Scene, game: Classic, match: Match) -> Row:
        player, other, unit = self.player, match.other, s.book.units[0]
        gifts = [Gives(other, Goods((deed.name,)), player) for deed in match.gets]
        gifts += [Gives(player, Goods((deed.name,)), other) for deed in match.gives]
        payer, payee = (player, other) if match.pays > 0 else (other, player)
        gifts += when(match.pays, Gives(payer, Goods(cash=(Money(abs(match.pays)),)), payee))

        def things(taker: str) -> str:
            goods = [gift.goods for gift in gifts if gift.other == taker]
            return listed(
                each.deeds[0] if each.deeds else s.book.show(each.cash[0].amount, unit) for each in goods
            )

        text = f"{s.name(player)} gets {things(player)}. {s.name(other)} gets {things(other)}."
        after = with_owner(with_owner(s.book, match.gets, player), match.gives, other)

        def wins(deed: Square, taker: str) -> str:
            was, will_be = (
                rent_a_round(game, built_up(game, book, taker), taker) for book in (s.book, after)
            )
            more = will_be[deed.unit] - was[deed.unit]
            rent = f" ({about(s.book, more, deed.unit)} more a round, built up)" * (more > 0)
            return f"{deed.group_name} for {s.name(taker)}{rent}"

        won = [
            wins(deeds[0], taker) for deeds, taker in ((match.gets, player), (match.gives, other)) if deeds
        ]
        deed = (*match.gets, *match.gives)[0]
        review = Review(Offer(tuple(gifts))).for_bank() if match.is_tried else None
        return Row(
            text,
            f"Completes {listed(won)}",
            [Choice("Review", review, name=f"Review {deed.name}")],
            deed.colour,
        )
