"""What the double board shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from companion.board.squares import Kind, Square
from companion.calls.common import Buys, Jailed, Lands, PassesGo
from companion.games.double_board.calls import Auctions, Bails, Marks, Skips, Wagers
from companion.games.double_board.rules import (
    BAIL,
    RAISE,
    SKIPPING_FEE,
    WINNING_ROLLS,
    DoubleBoard,
    opening_bid,
)
from companion.ledger.book import Book
from companion.ledger.entry import DEEDS
from companion.ledger.money import JAIL_CARD, SIGNS, Money, currency_name
from companion.lists import when
from companion.rules.going_round import GO_BONUS, TAXES
from companion.rules.rent import Rent
from companion.text.phrases import listed
from screens.flows import lessons, trade
from screens.flows.classic.cards import DrawnCard, landing
from screens.flows.classic.guide import ClassicGuide, Tax
from screens.flows.common import AskWho, PadFlow, PickOne, in_rows, jail_button, since_salary
from screens.flows.debts import OpenDebt
from screens.flows.flow import Action, Choice, Flow, Lesson, Scene, Taps, Then, Tile, View
from screens.flows.payments import Several
from screens.flows.rent import RentCard, for_sale
from screens.flows.views import Card, Choices, Figure, Lines, PadSheet, Row, Section, toggle

# How many entries ago a building may have come, and still be close timing.
_CLOSE_TIMING = 6


class DoubleBoardGuide(ClassicGuide):
    game: DoubleBoard
    blurb = "Atlantic City and London, dollars and pounds, two turns at once."
    least_raise = RAISE

    def decks(self, s: Scene) -> list[tuple[str, str]]:
        return [(board, s.book.board.first(Kind.JAIL, board).unit) for board in s.book.board.names]

    def each_player(self, s: Scene, player: str, money: Money, collects: bool) -> Action:
        return Several(player, money, s.book.show(money.amount, money.unit), collects).for_seat(player)

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        ago = since_salary(s, player)
        salaries = [Choice(f"GO {SIGNS[unit]}", PassesGo(player, unit), ago) for unit in s.book.units]
        return [*salaries, jail_button(s, player, Choice("Jail", Arrest(player)))]

    def actions(self, s: Scene) -> list[Choice]:
        taxes = [
            Choice(
                f"Tax {sign}",
                Tax(kind, board=tax.board),
                tax.title.split()[0].lower(),
                name=f"{tax.title} {sign}",
            )
            for kind in TAXES
            for tax in s.book.board.of_kind(kind)
            for sign in [SIGNS[tax.unit]]
        ]
        return [
            *taxes,
            Choice("Card", DrawnCard(self)),
            *self.common_actions(s),
            Choice("Other", PickOne("What else?", self.extras(s))),
        ]

    def extras(self, s: Scene) -> list[Choice]:
        def skipping(board: str, unit: str) -> Choice:
            fee = s.book.show(SKIPPING_FEE, unit)
            who = AskWho("Pass the dice", "pays", lambda p: Skips(p, board), fee, is_charge=True)
            return Choice("Pass the dice", who, fee)

        parking = [
            Choice("Free Parking", landing(square, "takes"), square.board)
            for square in s.book.board.of_kind(Kind.FREE_PARKING)
        ]
        return [
            *(skipping(board, unit) for board, unit in self.decks(s)),
            Choice("Casino", Casino()),
            *super().extras(s),
            *when(self.game.pot.is_kept(s.book), *parking),
            *when(GO_BONUS.of(s.book), Choice("On GO", self.on_go(s))),
        ]

    def on_go(self, s: Scene) -> Flow:
        def salary(unit: str) -> Choice:
            return Choice(
                f"In {currency_name(unit)}",
                AskWho("GO", "collects", lambda p: Lands(p, s.book.board.first(Kind.GO).name, unit)),
            )

        return PickOne("On GO", [salary(unit) for unit in s.book.units])

    def lessons(self, s: Scene) -> list[Lesson]:
        return lessons.double_board(s.book)

    def about_the_table(self, s: Scene) -> list[str]:
        return ["The path is a figure of eight, and may be run either way."]

    # Markers

    def on_the_table(self, s: Scene) -> list[str]:
        return [
            *(f"{s.name(player)}'s marker lies on {deed}." for deed, player in s.book.marks.items()),
            *super().on_the_table(s),
        ]

    def tile(self, book: Book, square: Square) -> Tile:
        tile, marker = super().tile(book, square), book.marks.get(square.name)
        return replace(tile, note=f"{book.name(marker)}'s marker") if marker else tile

    def least_bid(self, book: Book, deed: Square, player: str) -> int:
        return opening_bid(book, deed, player)

    def sale_card(self, s: Scene, deed: Square) -> Card:
        if not (marker := s.book.marks.get(deed.name)):
            marking = AskWho(f"A marker on {deed.name}", "marks it", lambda player: Marks(player, deed.name))
            return for_sale(s, deed, Choice("Marker", marking.for_seat()))

        def who(player: str) -> Choice:
            return Choice("buys", Buys(player, deed.name, Money(opening_bid(s.book, deed, player))))

        card, bid = for_sale(s, deed), Figure(s.book.show(opening_bid(s.book, deed, marker), deed.unit))
        lines = Lines([f"{s.name(marker)}'s marker opens the auction. Raises are 10 or more."])
        return replace(card, blocks=[bid, lines, *card.find(Choices)], taps=replace(card.taps, who=who))

    # The rent card

    def rent_lines(self, s: Scene, deed: Square) -> list[str]:
        book, owner = s.book, s.book.deeds[deed.name].owner
        lines = super().rent_lines(s, deed)
        if others := [
            d.name for d in book.deeds_of(owner) if d.kind == deed.kind is Kind.RAILROAD and d != deed
        ]:
            fare = "The ride is free" if book.is_mortgaged(deed) else "Waiving the rent forbids it"
            lines.append(f"May travel on to {listed(others, 'or')}. {fare}.")
        return lines

    def rent_choices(self, s: Scene, deed: Square, card: RentCard) -> list[Choice]:
        """In close timing the renter pays as before the owner's last building."""
        for entry in islice(s.ledger.standing(), _CLOSE_TIMING):
            for change in entry.changes:
                if (change.register, change.key) == (DEEDS, deed.name) and change.before and change.after:
                    if change.after.level <= change.before.level:
                        return []
                    before = s.book.copy()
                    before.change(change.inverse())
                    rent = self.game.part(Rent).quote(before, deed).amount
                    is_on = card.paying == rent
                    label = f"Before the last building: {s.book.show(rent, deed.unit)}"
                    return [toggle(label, is_on, replace(card, paying=None if is_on else rent).for_bank())]
        return []

    # Trades and debts

    def trade_warnings(self, book: Book, players: Sequence[str]) -> list[str]:
        places = {book.jail.get(player) for player in players}
        jailed = [
            f"{book.name(player)} is in jail in {book.jail[player]}"
            for player in players
            if player in book.jail
        ]
        return [f"{listed(jailed)}, and may deal only with players at that jail."] if len(places) > 1 else []

    def rescue(self, s: Scene, debt: OpenDebt) -> tuple[list[Choice], list[Section]]:
        def row(deed: Square) -> Row:
            detail = (
                "mortgaged" if s.book.is_mortgaged(deed) else f"list {s.book.show(deed.price, deed.unit)}"
            )
            auction = Choice("Auction", Repossession(debt, deed).for_bank(), name=f"Auction {deed.name}")
            return Row(deed.name, detail, [auction], deed.colour)

        (choices, sections), rows = super().rescue(s, debt), [*map(row, s.book.deeds_of(debt.player))]
        line = (
            "Sell the buildings, then auction deeds in any order."
            " Bankruptcy to a player comes only with none left."
        )
        return choices, [*sections, *when(rows, Section("Repossession", [Lines([line])], rows))]


@dataclass(frozen=True)
class Arrest(Flow):
    player: str

    def view(self, s: Scene) -> View:
        player, boards = self.player, s.book.board.names
        card = Choice("Use a jail card", Bails(player, boards[0], True))
        blocks = [
            Lines(["From GO it is London. There is no bail for moving the wrong way."]),
            Choices([Choice(f"Jail in {board}", Jailed(player, board)) for board in boards]),
            Choices(
                [
                    Choice(
                        f"Bail {s.book.show(BAIL, s.book.board.first(Kind.JAIL, b).unit)}", Bails(player, b)
                    )
                    for b in boards
                ]
            ),
            Choices(when(s.book.balance(player, JAIL_CARD), card)),
        ]
        return Card(f"{s.name(player)} is arrested", blocks)


@dataclass(frozen=True)
class Repossession(PadFlow):
    debt: OpenDebt
    deed: Square

    def view(self, s: Scene) -> View:
        seller, deed, bid = self.debt.player, self.deed, self.money(s, self.deed.unit)

        def who(player: str) -> Choice | None:
            sold = Then(Auctions(seller, deed.name, player, bid), self.debt)
            return Choice("buys", sold) if bid and player != seller else None

        lines = Lines([*trade.mortgage_lines(s, deed), "Type the winning bid, then tap the buyer."])
        no_bid = Choices([Choice("No bid", Then(Auctions(seller, deed.name), self.debt))])
        title = f"{s.name(seller)} auctions {deed.name}"
        return PadSheet(title, [self.pad(s, deed.unit), lines, no_bid], Taps(who))


@dataclass(frozen=True, kw_only=True)
class Casino(PadFlow):
    roll: int | None = None

    def view(self, s: Scene) -> View:
        wager, roll = self.money(s), self.roll

        def die(n: int) -> Choice:
            hint = f"pays {n}×" if n in WINNING_ROLLS else ""
            return toggle(f"Die {n}", n == roll, replace(self, roll=n), hint, f"Roll {n}")

        verb = "wins" if roll in WINNING_ROLLS else "loses"
        taps = Taps(lambda player: Choice(verb, Wagers(player, wager, roll)) if wager and roll else None)
        lines, dice = Lines(["Tap the die, type the wager, then tap the player."]), [*map(die, range(1, 11))]
        return PadSheet("The casino", [self.pad(s), lines, self.currencies(s), *in_rows(dice, 5)], taps)
