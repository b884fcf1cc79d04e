"""What classic Monopoly shows."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from companion.board.squares import Square
from companion.calls.common import Builds, Freed, Jailed, Lands, Lifts, Mortgages, PassesGo, Sells
from companion.calls.values import HOTEL
from companion.games.classic import FINE, Classic
from companion.ledger.call import Call
from companion.ledger.money import JAIL_CARD, show
from companion.lists import when
from companion.rules.mortgages import lifting_cost
from screens.flows.classic import building, raising
from screens.flows.classic.cards import DeckGuide, DrawnCard, landing, squares_of
from screens.flows.common import AskAmountAndWho, Charge, PickOne, jail_button, since_salary
from screens.flows.debts import OpenDebt
from screens.flows.flow import Block, Choice, Flow, Scene, Taps, View
from screens.flows.views import Card, Choices, Figure, Lines, Section, toggle

_SHORTER = {
    "Northumberland": "Northumb.",
    "Pennsylvania Avenue": "Penn. Ave",
    "Pennsylvania": "Penn.",
    "St. James Place": "St. James",
    "St. Charles Place": "St. Charles",
    " Avenue": "",
    " Railroad": " RR",
    " Company": "",
    " Gardens": "",
    " Station": " Stn",
    "The ": "",
}


class ClassicGuide(DeckGuide):
    game: Classic
    blurb = "One board, the US rules, and the usual house rules."
    has_rent_table = True

    def short_title(self, square: Square) -> str:
        title = square.title
        for long, short in _SHORTER.items():
            title = title.replace(long, short)
        return title

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        go = Choice("GO", PassesGo(player), since_salary(s, player))
        return [go, jail_button(s, player, Choice("Jail", Jailed(player)))]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        cards = s.book.balance(player, JAIL_CARD)
        return [
            ("Fine", str(FINE), Freed(player, "fine")),
            ("Jail card", f"holds {cards}", Freed(player, "card")),
            ("Doubles", "", Freed(player, "doubles")),
        ]

    def actions(self, s: Scene) -> list[Choice]:
        taxes = [squares_of(s, kind)[0] for kind in ("income_tax", "luxury_tax")]
        parking = [Choice("Free Parking", landing(squares_of(s, "free_parking")[0], "takes"))]
        return [
            *(Choice(tax.title, Tax(tax.name)) for tax in taxes),
            *when(self.game.has_pot(s.book), *parking),
            *when(s.book.number("go-bonus"), Choice("On GO", self.on_go(s))),
            Choice("Card", DrawnCard(self)),
            *self.common_actions(s),
        ]

    # Owners

    def owner_choices(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        book, group = s.book, s.book.board.group(deed)
        is_built = any(map(book.level, group))
        if book.is_mortgaged(deed):
            pledge = Choice("Lift", Lifts(owner, (deed.name,)), show(lifting_cost(deed), deed.unit))
        else:
            pledge = Choice("Mortgage", Mortgages(owner, (deed.name,)), show(deed["mortgage"], deed.unit))
        if deed.kind != "street" or not book.holds(owner, group) or any(map(book.is_mortgaged, group)):
            return [] if is_built else [*super().owner_choices(s, deed, owner), pledge]
        builds, sales = [], []
        for street in group:
            name, title, houses = street.name, self.short_title(street), book.level(street) % HOTEL
            up, down = "+ hotel" if houses == HOTEL - 1 else "+ house", "house" if houses else "hotel"
            builds.append(Choice(up, s.staying(Builds(owner, name)), title, name=f"Build on {name}"))
            if book.level(street):
                sales.append(Choice(f"Sell a {down}", Sells(owner, name), title, name=f"Sell from {name}"))
        rest = sales or [*super().owner_choices(s, deed, owner), pledge]
        return [*builds, Choice("More", PickOne(deed.name, rest).for_seat(owner), name="Sell or mortgage")]

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        return [
            *super().sheet_choices(s, player),
            Choice("Mortgage", raising.Mortgaging(player, False).for_seat(player)),
            Choice("Lift mortgages", raising.Mortgaging(player, True).for_seat(player)),
        ]

    def sheet_sections(self, s: Scene, player: str, tab: str, turn_to: Callable[[str], Flow]) -> list[Block]:
        return building.sections(s, self.game, player, tab, turn_to)

    def rescue(self, s: Scene, debt: OpenDebt) -> tuple[list[Choice], list[Section]]:
        return raising.rescue(s, self.game, debt)

    def holding_choices(self, level: int, mortgaged: bool, put: Callable[[int, bool], Flow]) -> list[Choice]:
        top = self.game.top_level
        return [
            Choice("− house", put(level - 1, mortgaged) if level else None),
            Choice("+ house", put(level + 1, mortgaged) if level < top else None),
            Choice("+ hotel", put(min(level + HOTEL, top), mortgaged) if level < top else None),
            toggle("Mortgaged", mortgaged, put(level, not mortgaged)),
        ]


@dataclass(frozen=True)
class Tax(Charge):
    name: str  # of the square
    _: KW_ONLY
    at_tenth: bool = False

    def view(self, s: Scene) -> View:
        name, square, at_tenth, unpaid = self.name, s.square(self.name), self.at_tenth, self.unpaid
        is_income, lands = square.kind == "income_tax", partial(Lands, square=name, unpaid=unpaid)
        due = square["tax"] if is_income else s.book.number("luxury-tax")
        other = AskAmountAndWho(square.title, "pays", lambda p, money: lands(p, paying=money), square.unit)
        tenth = toggle("10% instead", at_tenth, replace(self, at_tenth=not at_tenth))
        choices = [*when(is_income and s.book.keeps_money, tenth), Choice("Other amount", other.for_bank())]
        blocks = [
            Figure("10%" if at_tenth else show(due, square.unit)),
            Lines(["of cash, deeds and buildings" if at_tenth else "Tap who pays."]),
            Choices([*choices, *self.unpaid_toggle(s)]),
        ]
        taps = Taps(lambda player: Choice("pays", lands(player, at_tenth=at_tenth)))
        return Card(square.title, blocks, taps, lapses=True)
