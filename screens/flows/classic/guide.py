"""What classic Monopoly shows."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from companion.board.squares import Kind, Square
from companion.calls.common import Builds, Freed, Jailed, Lands, Lifts, Mortgages, PassesGo, Sells
from companion.calls.deals import Exempts
from companion.calls.values import HOTEL
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import JAIL_CARD
from companion.lists import when
from companion.rules.building.ladder import ladder
from companion.rules.deals import describe
from companion.rules.going_round import GO_BONUS, SALARY, TAXES
from companion.rules.jail import FINE
from companion.rules.mortgages import lifting_cost
from companion.rules.option import Printed, differing
from companion.rules.rent import Rent
from companion.text.numbers import in_words
from companion.text.phrases import counted
from screens.flows import deals, lessons
from screens.flows.advice.asking import advised
from screens.flows.advice.building import best_use_box
from screens.flows.advice.keeping import WhatToKeep
from screens.flows.advice.trades import TradesToTry
from screens.flows.captions import price_tag
from screens.flows.classic import building, raising
from screens.flows.classic.cards import DeckGuide, DrawnCard, landing
from screens.flows.common import AskAmountAndWho, Charge, PickOne, jail_button, since_salary
from screens.flows.debts import OpenDebt
from screens.flows.floor_plan import FloorPlan, along
from screens.flows.flow import Action, Block, Choice, Flow, Lesson, Scene, Taps, View
from screens.flows.player_sheet import PlayerSheet
from screens.flows.rent_ladder import RentLadder, listed_ladder, street_ladder
from screens.flows.views import Card, Choices, Figure, Lines, Section, toggle
from screens.signs import Sign


class ClassicGuide(DeckGuide):
    blurb = "One board, the US rules, and the usual house rules."
    has_rent_table = True

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        salary = _by_board(s, SALARY, player, lambda board: PassesGo(player, board=board))
        jail = Choice("Jail", _by_board(s, FINE, player, lambda board: Jailed(player, board)))
        return [Choice("GO", salary, since_salary(s, player)), jail_button(s, player, jail)]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        cards, jail = (
            s.book.balance(player, JAIL_CARD),
            s.book.board.first(Kind.JAIL, s.book.jail.get(player, "")),
        )
        return [
            ("Fine", s.book.show(FINE.on(s.book, jail)), Freed(player, "fine")),
            ("Jail card", f"holds {cards}", Freed(player, "card")),
            ("Doubles", "", Freed(player, "doubles")),
        ]

    def actions(self, s: Scene) -> list[Choice]:
        parking = Choice("Free Parking", landing(s.book.board.first(Kind.FREE_PARKING), "takes"))
        return [
            *(Choice(tax.label, Tax(kind)) for kind, tax in TAXES.items()),
            *when(self.game.pot.is_kept(s.book), parking),
            *when(GO_BONUS.of(s.book), Choice("On GO", self.on_go(s))),
            Choice("Card", DrawnCard(self)),
            *self.common_actions(s),
        ]

    def called(self, s: Scene, lands: Lands) -> Flow:
        square = s.square(lands.square)
        if square.kind in TAXES:
            return Tax(square.kind, board=square.board)
        is_deck = square.kind in (Kind.CHANCE, Kind.COMMUNITY_CHEST)
        return DrawnCard(self) if is_deck else super().called(s, lands)

    def floor_plan(self, book: Book) -> FloorPlan:
        return along(self.game.track(book.board))

    def map_choices(self, s: Scene) -> list[Choice]:
        if not advised(s):
            return []
        return [
            Choice("What to keep", WhatToKeep(player=s.speaker or s.book.players[0]), "and what it costs")
        ]

    def lessons(self, s: Scene) -> list[Lesson]:
        return lessons.classic(s.book)

    # Deals

    def extras(self, s: Scene) -> list[Choice]:
        return when(self.game.takes(Exempts, s.book), Choice("Deals", deals.Deals()))

    def on_the_table(self, s: Scene) -> list[str]:
        return [f"{describe(s.book, deal)}." for deal in s.book.deals.values()]

    def rent_lines(self, s: Scene, deed: Square) -> list[str]:
        return deals.reminders(s, deed, s.book.deeds[deed.name].owner)

    def rent_ladder(self, s: Scene, deed: Square) -> list[RentLadder]:
        if deed.kind is Kind.STREET:
            return [street_ladder(s.book, deed, self.game.buildings.top_level)]
        due = self.game.part(Rent).quote(s.book, deed).amount if s.book.owner(deed) else 0
        return when(
            deed.kind is Kind.RAILROAD, listed_ladder(s.book, deed, self.railroad_steps(s, deed), due)
        )

    def railroad_steps(self, s: Scene, deed: Square) -> list[tuple[str, str, int]]:
        return [(f"{Sign.TRAIN}{n}", counted(n, "railroad"), rent) for n, rent in enumerate(deed.rents, 1)]

    # Owners

    def owner_choices(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        book, group = s.book, s.book.board.group(deed)
        is_built = any(map(book.level, group))
        if book.is_mortgaged(deed):
            pledge = Choice("Lift", Lifts(owner, (deed.name,)), s.book.show(lifting_cost(deed), deed.unit))
        else:
            pledge = Choice("Mortgage", Mortgages(owner, (deed.name,)), s.book.show(deed.mortgage, deed.unit))
        if deed.kind is not Kind.STREET or not book.holds(owner, group) or any(map(book.is_mortgaged, group)):
            return [] if is_built else [*super().owner_choices(s, deed, owner), pledge]
        builds, sales = [], []
        for street in group:
            name, title, houses = street.name, street.short_title, book.level(street) % HOTEL
            up, down = (
                "+ hotel" if houses >= ladder(book).houses else "+ house",
                "house" if houses else "hotel",
            )
            priced = f"{up} {price_tag(book, street.house_cost, street.unit)}"
            builds.append(Choice(priced, s.staying(Builds(owner, name)), title, name=f"Build on {name}"))
            if book.level(street):
                sales.append(Choice(f"Sell a {down}", Sells(owner, name), title, name=f"Sell from {name}"))
        rest = sales or [*super().owner_choices(s, deed, owner), pledge]
        rest.append(Choice("The hotel ladder", PlayerSheet(owner, tab=deed.colour)))
        return [*builds, Choice("More", PickOne(deed.name, rest).for_seat(owner), name="Sell or mortgage")]

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        return [
            *super().sheet_choices(s, player),
            Choice("Mortgage", raising.Mortgaging(player, False).for_seat(player)),
            Choice("Lift mortgages", raising.Mortgaging(player, True).for_seat(player)),
        ]

    def sheet_sections(self, s: Scene, player: str, tab: str, turn_to: Callable[[str], Flow]) -> list[Block]:
        rows, advice = deals.rows(s, player), list[Block]()
        if advised(s):
            asks = [
                Choice("What to keep", WhatToKeep(player=player)),
                Choice("Trades to try", TradesToTry(player)),
            ]
            advice = [*best_use_box(s, player), Choices(asks)]
        return [
            *building.sections(s, self.game, player, tab, turn_to, advice),
            *when(rows, Section("Deals", rows=rows)),
        ]

    def rescue(self, s: Scene, debt: OpenDebt) -> tuple[list[Choice], list[Section]]:
        return raising.rescue(s, self.game, debt)

    def holding_choices(
        self, s: Scene, level: int, mortgaged: bool, put: Callable[[int, bool], Flow]
    ) -> list[Choice]:
        top = self.game.buildings.top_level
        return [
            Choice("− house", put(ladder(s.book).below(level), mortgaged) if level else None),
            Choice("+ house", put(ladder(s.book).above(level), mortgaged) if level < top else None),
            Choice("+ hotel", put(min(level + HOTEL, top), mortgaged) if level < top else None),
            toggle("Mortgaged", mortgaged, put(level, not mortgaged)),
        ]


def _by_board(s: Scene, printed: Printed, player: str, call: Callable[[str], Call]) -> Action:
    """The board is asked for only where the boxes differ in that figure."""
    if not (boards := differing(s.book, printed)):
        return call("")
    choices = [Choice(f"Board {board}", call(board), shown) for board, shown in boards.items()]
    return PickOne(f"{s.name(player)}: on which board?", choices).for_seat(player)


@dataclass(frozen=True)
class Tax(Charge):
    kind: Kind
    _: KW_ONLY
    board: str = ""
    at_tenth: bool = False

    def view(self, s: Scene) -> View:
        square, at_tenth, unpaid = s.book.board.first(self.kind, self.board), self.at_tenth, self.unpaid
        is_income, lands = square.kind is Kind.INCOME_TAX, partial(Lands, square=square.name, unpaid=unpaid)
        due = TAXES[self.kind].on(s.book, square)
        boards = differing(s.book, TAXES[self.kind]).items()
        other = AskAmountAndWho(square.title, "pays", lambda p, money: lands(p, paying=money), square.unit)
        tenth = toggle("10% instead", at_tenth, replace(self, at_tenth=not at_tenth))
        choices = [*when(is_income and s.book.keeps_money, tenth), Choice("Other amount", other.for_bank())]
        blocks = [
            Figure("10%" if at_tenth else s.book.show(due, square.unit)),
            Lines(["of cash, deeds and buildings" if at_tenth else "Tap who pays."]),
            Choices([toggle(b, b == square.board, replace(self, board=b), shown) for b, shown in boards]),
            Choices([*choices, *self.unpaid_toggle(s)]),
        ]
        taps = Taps(lambda player: Choice("pays", lands(player, at_tenth=at_tenth)))
        return Card(square.title, blocks, taps, lapses=True, aloud=f"{square.title}: {in_words(due)}.")
