"""Chance and Community Chest: what a card does, then who drew it."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.board.decks import Card as DeckCard
from companion.board.decks import Effect, cards
from companion.board.squares import Kind, Square
from companion.calls.common import Collects, Jailed, KeepsJailCard, Lands, Pays, Repairs
from companion.calls.values import EACH
from companion.games.classic import Classic
from companion.ledger.money import POT, Money
from companion.rules.going_round import SALARY
from companion.rules.option import differing
from screens.flows.classic.card_moves import CardMoves
from screens.flows.common import AskAmount, AskWho, PickOne
from screens.flows.flow import Action, Choice, Flow, Scene, View
from screens.flows.money_guide import MoneyGuide
from screens.flows.payments import Payment
from screens.flows.views import Sheet, buttons

_HEADINGS = {Effect.COLLECT: "Collect", Effect.PAY: "Pay"}


class DeckGuide(MoneyGuide):
    """The guide of a game with these decks, and what it may change about them."""

    game: Classic

    def decks(self, s: Scene) -> list[tuple[str, str]]:
        """The board and the currency of each set of cards whose amounts differ."""
        return [("", s.book.units[0])]

    def each_player(self, s: Scene, player: str, money: Money, collects: bool) -> Action:
        return Collects(player, money, (EACH,)) if collects else Pays(player, (EACH,), money)

    def on_go(self, s: Scene) -> Flow:
        choices = [
            Choice(f"Board {board}", landing(s.book.board.first(Kind.GO, board), "collects"), shown)
            for board, shown in differing(s.book, SALARY).items()
        ]
        return (
            PickOne("On which GO?", choices) if choices else landing(s.book.board.first(Kind.GO), "collects")
        )


def landing(square: Square, verb: str) -> Flow:
    return AskWho(square.title, verb, lambda player: Lands(player, square.name))


@dataclass(frozen=True)
class DrawnCard(Flow):
    guide: DeckGuide

    def view(self, s: Scene) -> View:
        guide, sections = self.guide, []
        for board, unit in guide.decks(s):
            chips: dict[str, list[Choice]] = {}
            for card in cards(
                s.book.scale, *_HEADINGS, Effect.PAY_EACH, Effect.COLLECT_FROM_EACH, Effect.REPAIRS
            ):
                heading = _HEADINGS.get(card.effect, "Players and repairs")
                chips.setdefault(heading, []).append(_chip(s, guide, card, board, unit))
            chips["Players and repairs"].append(Choice("Other repairs", _other_repairs(board, unit)))
            sections += [buttons(f"{title} in {board}" if board else title, chips[title]) for title in chips]
        others = [
            Choice("Keep a jail card", AskWho("A jail card", "keeps it", KeepsJailCard)),
            Choice("Advance to GO", guide.on_go(s)),
            Choice("Move somewhere…", CardMoves(guide, guide.game)),
            *(Choice(f"Go to jail {board}".strip(), _to_jail(board)) for board, _ in guide.decks(s)),
            Choice("Another amount", Payment()),
        ]
        return Sheet("What does the card say?", [*sections, buttons("Other cards", others)])


def _other_repairs(board: str, unit: str) -> Action:
    def per_hotel(house: Money) -> Action:
        def drawn(hotel: Money) -> Action:
            return AskWho("Repairs", "pays", lambda p: Repairs(p, (house, hotel), board), is_charge=True)

        return AskAmount("Repairs, for each hotel", drawn, unit)

    return AskAmount("Repairs, for each house", per_hotel, unit)


def _to_jail(board: str) -> Action:
    return AskWho("Go to jail", "goes", lambda player: Jailed(player, board))


def _chip(s: Scene, guide: DeckGuide, card: DeckCard, board: str, unit: str) -> Choice:
    effect, amount = card.effect, card.amount
    money, shown = Money(amount, unit if board else ""), s.book.show(amount, unit)
    if effect is Effect.REPAIRS:
        shown = f"{shown} / {s.book.show(card.per_hotel)}"
    calls: dict[Effect, Callable[[str], Action]] = {
        Effect.COLLECT: lambda p: Collects(p, money),
        Effect.PAY: lambda p: Pays(p, (POT,), money),
        Effect.PAY_EACH: lambda p: guide.each_player(s, p, money, collects=False),
        Effect.COLLECT_FROM_EACH: lambda p: guide.each_player(s, p, money, collects=True),
        Effect.REPAIRS: lambda p: Repairs(p, (Money(amount), Money(card.per_hotel)), board),
    }
    is_charge = effect not in (Effect.COLLECT, Effect.COLLECT_FROM_EACH)
    verb = "pays" if is_charge else "collects"
    drawn = AskWho(effect.capitalize(), verb, calls[effect], shown, "Tap who drew it.", is_charge)
    if effect is Effect.COLLECT_FROM_EACH:
        drawn = drawn.for_bank()
    hint = "" if effect in _HEADINGS else str(effect)
    return Choice(shown, drawn, hint, name=f"{effect.capitalize()} {shown}")
