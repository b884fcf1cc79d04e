"""What classic Monopoly shows."""

from companion.board.squares import Square
from companion.calls.common import (
    Builds,
    Collects,
    Freed,
    Jailed,
    Lands,
    Lifts,
    Mortgages,
    PassesGo,
    Pays,
    Sells,
)
from companion.calls.values import EACH, HOTEL
from companion.games.classic import FINE, Classic
from companion.ledger.call import Call
from companion.ledger.money import JAIL_CARD, Money, show
from companion.lists import when
from companion.rules.mortgages import lifting_cost
from screens.flows.classic import building, cards, raising
from screens.flows.common import amount_then_who, pick_one, unpaid_toggle, who
from screens.flows.money_guide import MoneyGuide
from screens.flows.prompt import Action, Ask, Choice, Prompt, Scene, Section, ask, toggle

_SHORTER = {
    "Northumberland": "Northumb.",
    "Pennsylvania Avenue": "Penn. Ave",
    "Pennsylvania": "Penn.",
    " Avenue": "",
    " Railroad": " RR",
    " Company": "",
    " Gardens": "",
    " Station": " Stn",
    "The ": "",
}


class ClassicGuide(MoneyGuide):
    game: Classic
    blurb = "One board, the US rules, and the usual house rules."
    has_rent_table = True

    def short_title(self, square: Square) -> str:
        title = square.title
        for long, short in _SHORTER.items():
            title = title.replace(long, short)
        return title.removesuffix(" Place") if title.startswith("St. ") else title

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        go = Choice("GO", PassesGo(player), self.since_salary(s, player))
        return [go, self.jail_button(s, player, Choice("Jail", Jailed(player)))]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        cards = s.book.balance(player, JAIL_CARD)
        return [
            ("Fine", str(FINE), Freed(player, "fine")),
            ("Jail card", f"holds {cards}", Freed(player, "card")),
            ("Doubles", "", Freed(player, "doubles")),
        ]

    def actions(self, s: Scene) -> list[Choice]:
        taxes = [squares_of(s, kind)[0] for kind in ("income_tax", "luxury_tax")]
        parking = [Choice("Free Parking", self.landing(squares_of(s, "free_parking")[0], "takes"))]
        return [
            *(Choice(tax.title, ask(self.tax, tax.name)) for tax in taxes),
            *when(self.game.has_pot(s.book), *parking),
            *when(s.book.number("go-bonus"), Choice("On GO", self.on_go(s))),
            Choice("Card", ask(cards.cards, self)),
            *self.common_actions(s),
        ]

    def landing(self, square: Square, verb: str) -> Ask:
        return ask(who, square.title, verb, lambda player: Lands(player, square.name))

    def on_go(self, s: Scene) -> Ask:
        return self.landing(squares_of(s, "go")[0], "collects")

    def tax(self, s: Scene, name: str, at_tenth: bool = False, unpaid: bool = False) -> Prompt:
        square = s.book.squares[name]
        is_income = square.kind == "income_tax"
        due = square["tax"] if is_income else s.book.number("luxury-tax")
        other = ask(
            amount_then_who,
            square.title,
            "pays",
            lambda p, money: Lands(p, name, paying=money, unpaid=unpaid),
            square.unit,
        ).for_bank()
        choices = [
            *when(
                is_income and s.book.keeps_money,
                toggle("10% instead", at_tenth, s.again(at_tenth=not at_tenth)),
            ),
            Choice("Other amount", other),
            *unpaid_toggle(s, unpaid),
        ]
        return Prompt(
            square.title,
            figure="10%" if at_tenth else show(due, square.unit),
            lines=["of cash, deeds and buildings" if at_tenth else "Tap who pays."],
            choices=[choices],
            who=lambda player: Choice("pays", Lands(player, name, at_tenth=at_tenth, unpaid=unpaid)),
            lapses=True,
        )

    # Cards

    def decks(self, s: Scene) -> list[tuple[str, str]]:
        """The board and the currency of each set of cards whose amounts differ."""
        return [("", self.game.units[0])]

    def each_player(self, s: Scene, player: str, money: Money, collects: bool) -> Action:
        return Collects(player, money, (EACH,)) if collects else Pays(player, (EACH,), money)

    def next_board(self, s: Scene, board: str) -> tuple[str, int]:
        """Where a square behind the token is next reached, and how often GO is passed on the way."""
        return board, 1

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
        builds = [
            Choice(
                "+ hotel" if book.level(street) % HOTEL == HOTEL - 1 else "+ house",
                s.staying(Builds(owner, street.name)),
                self.short_title(street),
                name=f"Build on {street.name}",
            )
            for street in group
        ]
        if is_built:
            rest = [
                Choice(
                    "Sell a house" if book.level(street) % HOTEL else "Sell a hotel",
                    Sells(owner, street.name),
                    self.short_title(street),
                    name=f"Sell from {street.name}",
                )
                for street in filter(book.level, group)
            ]
        else:
            rest = [*super().owner_choices(s, deed, owner), pledge]
        return [
            *builds,
            Choice("More", ask(pick_one, deed.name, rest).for_seat(owner), name="Sell or mortgage"),
        ]

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        return [
            *super().sheet_choices(s, player),
            Choice("Mortgage", ask(raising.pledging, player, False).for_seat(player)),
            Choice("Lift mortgages", ask(raising.pledging, player, True).for_seat(player)),
        ]

    def sheet_sections(self, s: Scene, player: str, tab: str) -> list[Section]:
        return building.sections(s, self.game, player, tab)

    def rescue(self, s: Scene, player: str, keep: tuple[str, ...]) -> tuple[list[Choice], list[Section]]:
        return raising.rescue(s, self.game, player, keep)

    def stating_choices(self, s: Scene, level: int, mortgaged: bool) -> list[Choice]:
        top = self.game.top_level
        return [
            Choice("− house", s.again(level=level - 1) if level else None),
            Choice("+ house", s.again(level=level + 1) if level < top else None),
            Choice("+ hotel", s.again(level=min(level + HOTEL, top)) if level < top else None),
            toggle("Mortgaged", mortgaged, s.again(mortgaged=not mortgaged)),
        ]


def squares_of(s: Scene, kind: str) -> list[Square]:
    return [square for square in s.book.board.squares if square.kind == kind]
