"""Chance and Community Chest: what a card does, then who drew it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Collects, Jailed, KeepsJailCard, Pays, Repairs
from companion.ledger.money import POT, Money, show
from companion.lists import when
from screens.flows import payments
from screens.flows.common import amount_then_enter, who
from screens.flows.prompt import Action, Choice, Prompt, Row, Scene, Section, ask, toggle

if TYPE_CHECKING:
    from screens.flows.classic.guide import ClassicGuide

# Places on a board, counted from GO.
CHANCES = {"First Chance": 7, "Middle Chance": 22, "Last Chance": 36}
NAMED_BY_CARDS = (5, 11, 15, 24, 39)


def cards(s: Scene, guide: "ClassicGuide") -> Prompt:
    sections = []
    for board, unit in guide.decks(s):
        chips: dict[str, list[Choice]] = {}
        for card in data.rows("cards"):
            heading = {"collect": "Collect", "pay": "Pay"}.get(card["effect"], "Players and repairs")
            chips.setdefault(heading, []).append(_chip(s, guide, card, board, unit))
        chips["Players and repairs"].append(Choice("Other repairs", _other_repairs(board, unit)))
        sections += [
            Section(f"{title} {board and f'in {board}'}".strip(), choices=row) for title, row in chips.items()
        ]
    others = [
        Choice("Keep a jail card", ask(who, "A jail card", "keeps it", KeepsJailCard)),
        Choice("Advance to GO", guide.on_go(s)),
        Choice("Move somewhere…", ask(moves, guide)),
        *(Choice(f"Go to jail {board}".strip(), _to_jail(board)) for board, _ in guide.decks(s)),
        Choice("Another amount", ask(payments.payment)),
    ]
    return Prompt("What does the card say?", sections=[*sections, Section("Other cards", choices=others)])


def _other_repairs(board: str, unit: str) -> Action:
    def per_hotel(house: Money) -> Action:
        def drawn(hotel: Money) -> Action:
            return ask(who, "Repairs", "pays", lambda player: Repairs(player, (house, hotel), board))

        return ask(amount_then_enter, "Repairs, for each hotel", drawn, unit)

    return ask(amount_then_enter, "Repairs, for each house", per_hotel, unit)


def _to_jail(board: str) -> Action:
    return ask(who, "Go to jail", "goes", lambda player: Jailed(player, board))


def _chip(s: Scene, guide: "ClassicGuide", card: dict[str, str], board: str, unit: str) -> Choice:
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
    verb = "collects" if effect.startswith("collect") else "pays"
    drawn = ask(who, effect.capitalize(), verb, calls[effect], shown, "Tap who drew it.")
    if effect == "collect from each":
        drawn = drawn.for_bank()
    return Choice(
        shown,
        drawn,
        effect if effect not in ("collect", "pay") else "",
        name=f"{effect.capitalize()} {shown}",
    )


def moves(s: Scene, guide: "ClassicGuide", board: str | None = None, at: int = 7) -> Prompt:
    """A card means the next such square ahead. This says where that is, and whether GO pays."""
    boards = s.book.board.names
    here = board or (boards[0] if boards else "")
    there, crossings = guide.next_board(s, here)

    def ahead(is_meant: Callable[[Square], bool], label: str = "") -> Row:
        meant = [deed for deed in s.book.board.deeds if is_meant(deed)]
        before_go = [deed for deed in meant if deed.board == here and deed["index"] > at]
        deed = (before_go or [deed for deed in meant if deed.board == there])[0]
        passes = (
            "does not pass GO"
            if before_go
            else "passes GO" + (" twice" if crossings > 1 else "") + ": tap GO as well"
        )
        card = guide.card(deed.name).but(by_card=True) if label else guide.card(deed.name)
        return Row(
            f"{label}{deed.name}",
            passes,
            [Choice("Its card", card, name=f"Show {label}{deed.name}")],
            deed.colour,
        )

    def after(index: int) -> str:
        deed = next(deed for deed in s.book.board.deeds if (deed.board, deed["index"]) == (here, index - 1))
        return f"after {guide.short_title(deed)}"

    def at_index(index: int) -> Row:
        return ahead(lambda deed: deed["index"] == index)

    rows = [
        ahead(lambda deed: deed.kind == "railroad", "Nearest railroad: "),
        ahead(lambda deed: deed.kind == "utility", "Nearest utility: "),
        *map(at_index, NAMED_BY_CARDS),
    ]
    return Prompt(
        "Where was the card drawn?",
        choices=[
            *when(boards, [toggle(name, name == here, s.again(board=name), "board") for name in boards]),
            [toggle(name, index == at, s.again(at=index), after(index)) for name, index in CHANCES.items()],
        ],
        sections=[
            Section(
                lines=[
                    "For a card that sends a token back, count on this board and tap that tile."
                    " GO pays nothing."
                ],
                rows=rows,
            )
        ],
    )
