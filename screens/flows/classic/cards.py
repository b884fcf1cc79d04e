"""Chance and Community Chest: what a card does, then who drew it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Collects, Jailed, KeepsJailCard, Lands, Pays, Repairs
from companion.calls.values import EACH
from companion.ledger.money import POT, Money, show
from screens.flows.common import AskAmount, AskWho
from screens.flows.flow import Action, Choice, Flow, Scene, View
from screens.flows.money_guide import MoneyGuide
from screens.flows.payments import Payment
from screens.flows.rent import RentCard
from screens.flows.views import Choices, Lines, Row, Section, Sheet, buttons, toggle

# Places on a board, counted from GO.
CHANCES = {"First Chance": 7, "Middle Chance": 22, "Last Chance": 36}
NAMED_BY_CARDS = (5, 11, 15, 24, 39)


class DeckGuide(MoneyGuide):
    """The guide of a game with these decks, and what it may change about them."""

    def decks(self, s: Scene) -> list[tuple[str, str]]:
        """The board and the currency of each set of cards whose amounts differ."""
        return [("", self.game.units[0])]

    def each_player(self, s: Scene, player: str, money: Money, collects: bool) -> Action:
        return Collects(player, money, (EACH,)) if collects else Pays(player, (EACH,), money)

    def next_board(self, s: Scene, board: str) -> tuple[str, int]:
        """Where a square behind the token is next reached, and how often GO is passed on the way."""
        return board, 1

    def on_go(self, s: Scene) -> Flow:
        return landing(squares_of(s, "go")[0], "collects")


def squares_of(s: Scene, kind: str) -> list[Square]:
    return [square for square in s.book.board.squares if square.kind == kind]


def landing(square: Square, verb: str) -> Flow:
    return AskWho(square.title, verb, lambda player: Lands(player, square.name))


@dataclass(frozen=True)
class DrawnCard(Flow):
    guide: DeckGuide

    def view(self, s: Scene) -> View:
        guide, sections = self.guide, []
        for board, unit in guide.decks(s):
            chips: dict[str, list[Choice]] = {}
            for card in data.rows("cards"):
                heading = {"collect": "Collect", "pay": "Pay"}.get(card["effect"], "Players and repairs")
                chips.setdefault(heading, []).append(_chip(s, guide, card, board, unit))
            chips["Players and repairs"].append(Choice("Other repairs", _other_repairs(board, unit)))
            sections += [buttons(f"{title} in {board}" if board else title, chips[title]) for title in chips]
        others = [
            Choice("Keep a jail card", AskWho("A jail card", "keeps it", KeepsJailCard)),
            Choice("Advance to GO", guide.on_go(s)),
            Choice("Move somewhere…", CardMoves(guide)),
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


def _chip(s: Scene, guide: DeckGuide, card: dict[str, str], board: str, unit: str) -> Choice:
    effect, amount = card["effect"], int(card["amount"])
    money, shown = Money(amount, unit if board else ""), show(amount, unit)
    if effect == "repairs":
        shown = f"{shown} / {card['per_hotel']}"
    calls: dict[str, Callable[[str], Action]] = {
        "collect": lambda p: Collects(p, money),
        "pay": lambda p: Pays(p, (POT,), money),
        "pay each": lambda p: guide.each_player(s, p, money, collects=False),
        "collect from each": lambda p: guide.each_player(s, p, money, collects=True),
        "repairs": lambda p: Repairs(p, (Money(amount), Money(int(card["per_hotel"]))), board),
    }
    is_charge = effect not in ("collect", "collect from each")
    verb = "pays" if is_charge else "collects"
    drawn = AskWho(effect.capitalize(), verb, calls[effect], shown, "Tap who drew it.", is_charge)
    if effect == "collect from each":
        drawn = drawn.for_bank()
    hint = "" if effect in ("collect", "pay") else effect
    return Choice(shown, drawn, hint, name=f"{effect.capitalize()} {shown}")


@dataclass(frozen=True)
class CardMoves(Flow):
    """A card means the next such square ahead. This says where that is, and whether GO pays."""

    guide: DeckGuide
    _: KW_ONLY
    board: str | None = None  # where it was drawn
    at: int = 7

    def view(self, s: Scene) -> View:
        guide, boards, deeds = self.guide, s.book.board.names, s.book.board.deeds
        here = self.board or (boards[0] if boards else "")
        there, crossings = guide.next_board(s, here)

        def ahead(meant: list[Square], label: str = "") -> Row:
            before_go = [deed for deed in meant if deed.board == here and deed["index"] > self.at]
            deed = (before_go or [deed for deed in meant if deed.board == there])[0]
            passes = f"passes GO{' twice' if crossings > 1 else ''}: tap GO as well"
            text, card = f"{label}{deed.name}", RentCard(guide, deed.name, by_card=bool(label))
            show = Choice("Its card", card, name=f"Show {text}")
            return Row(text, "does not pass GO" if before_go else passes, [show], deed.colour)

        def after(index: int) -> str:
            deed = next(deed for deed in deeds if (deed.board, deed["index"]) == (here, index - 1))
            return f"after {guide.short_title(deed)}"

        rows = [
            ahead([d for d in deeds if d.kind == kind], f"Nearest {kind}: ")
            for kind in ("railroad", "utility")
        ]
        rows += [ahead([d for d in deeds if d["index"] == index]) for index in NAMED_BY_CARDS]
        line = "For a card that sends a token back, count on this board and tap that tile. GO pays nothing."
        on = [toggle(name, name == here, replace(self, board=name), "board") for name in boards]
        at = [toggle(name, n == self.at, replace(self, at=n), after(n)) for name, n in CHANCES.items()]
        return Sheet(
            "Where was the card drawn?", [Choices(on), Choices(at), Section("", [Lines([line])], rows)]
        )
