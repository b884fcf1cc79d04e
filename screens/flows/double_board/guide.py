"""What the double board shows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from companion.board.squares import Square
from companion.calls.common import Buys, Jailed, Lands, PassesGo
from companion.games.double_board.calls import Auctions, Bails, Marks, Skips, Wagers
from companion.games.double_board.rules import BAIL, SKIPPING_FEE, WINNING_ROLLS, DoubleBoard, opening_bid
from companion.ledger.book import Book
from companion.ledger.money import CURRENCIES, JAIL_CARD, SIGNS, Money, show
from companion.lists import when
from companion.rules.deals import describe
from companion.text.phrases import listed
from screens.flows import payments, trade
from screens.flows.classic.cards import cards
from screens.flows.classic.guide import ClassicGuide, squares_of
from screens.flows.common import on_pad, pick_one, who
from screens.flows.double_board import deals
from screens.flows.guide import Tile
from screens.flows.prompt import Action, Ask, Choice, Prompt, Row, Scene, Section, Then, ask, toggle

# How many entries ago a building may have come, and still be close timing.
_CLOSE_TIMING = 6


class DoubleBoardGuide(ClassicGuide):
    game: DoubleBoard
    blurb = "Atlantic City and London, dollars and pounds, two turns at once."

    def decks(self, s: Scene) -> list[tuple[str, str]]:
        return [(board, s.book.board.unit(board)) for board in s.book.board.names]

    def next_board(self, s: Scene, board: str) -> tuple[str, int]:
        return board, 2

    def each_player(self, s: Scene, player: str, money: Money, collects: bool) -> Action:
        return ask(payments.several, player, money, show(money.amount, money.unit), collects).for_seat(player)

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        ago = self.since_salary(s, player)
        salaries = [Choice(f"GO {SIGNS[unit]}", PassesGo(player, unit), ago) for unit in self.game.units]
        return [*salaries, self.jail_button(s, player, Choice("Jail", ask(self._arrest, player)))]

    def _arrest(self, s: Scene, player: str) -> Prompt:
        boards = self.decks(s)
        rows = [
            [Choice(f"Jail in {board}", Jailed(player, board)) for board, _ in boards],
            [Choice(f"Bail {show(BAIL, unit)}", Bails(player, board)) for board, unit in boards],
            *when(
                s.book.balance(player, JAIL_CARD),
                [Choice("Use a jail card", Bails(player, boards[0][0], True))],
            ),
        ]
        lines = ["From GO it is London. There is no bail for moving the wrong way."]
        return Prompt(f"{s.name(player)} is arrested", lines=lines, choices=rows)

    def actions(self, s: Scene) -> list[Choice]:
        taxes = [
            Choice(
                f"Tax {sign}",
                ask(self.tax, tax.name),
                tax.title.split()[0].lower(),
                name=f"{tax.title} {sign}",
            )
            for kind in ("income_tax", "luxury_tax")
            for tax in squares_of(s, kind)
            for sign in [SIGNS[tax.unit]]
        ]
        return [
            *taxes,
            Choice("Card", ask(cards, self)),
            *self.common_actions(s),
            Choice("Other", ask(pick_one, "What else?", self.extras(s))),
        ]

    def extras(self, s: Scene) -> list[Choice]:
        def skipping(board: str, unit: str) -> Choice:
            fee = show(SKIPPING_FEE, unit)
            return Choice(
                "Pass the dice", ask(who, "Pass the dice", "pays", lambda p: Skips(p, board), fee), fee
            )

        parking = [
            Choice("Free Parking", self.landing(square, "takes"), square.board)
            for square in squares_of(s, "free_parking")
        ]
        return [
            *(skipping(board, unit) for board, unit in self.decks(s)),
            Choice("Casino", ask(_casino)),
            Choice("Deals", ask(deals.deals)),
            *when(self.game.has_pot(s.book), *parking),
            *when(s.book.number("go-bonus"), Choice("On GO", self.on_go(s))),
        ]

    def on_go(self, s: Scene) -> Ask:
        def salary(unit: str) -> Choice:
            return Choice(
                f"In {CURRENCIES[unit]}", ask(who, "GO", "collects", lambda p: Lands(p, "GO", unit))
            )

        return ask(pick_one, "On GO", [salary(unit) for unit in self.game.units])

    # Markers

    def on_the_table(self, s: Scene) -> list[str]:
        return [
            *(f"{s.name(player)}'s marker lies on {deed}." for deed, player in s.book.marks.items()),
            *(f"{describe(s.book, deal)}." for deal in s.book.deals.values()),
        ]

    def tile(self, book: Book, square: Square) -> Tile:
        tile, marker = super().tile(book, square), book.marks.get(square.name)
        return replace(tile, note=f"{book.name(marker)}'s marker") if marker else tile

    def sale_card(self, s: Scene, deed: Square) -> Prompt:
        card = super().sale_card(s, deed)
        if not (marker := s.book.marks.get(deed.name)):
            marking = ask(
                who, f"A marker on {deed.name}", "marks it", lambda player: Marks(player, deed.name)
            )
            return replace(card, choices=[[*card.choices[0], Choice("Marker", marking.for_seat())]])
        return replace(
            card,
            figure=show(opening_bid(s.book, deed, marker), deed.unit),
            lines=[f"{s.name(marker)}'s marker opens the auction. Raises are 10 or more."],
            who=lambda p: Choice("buys", Buys(p, deed.name, Money(opening_bid(s.book, deed, p)))),
        )

    # The rent card

    def rent_lines(self, s: Scene, deed: Square) -> list[str]:
        book, owner = s.book, s.book.deeds[deed.name].owner
        lines = deals.reminders(s, deed, owner)
        if others := [
            d.name for d in book.deeds_of(owner) if d.kind == deed.kind == "railroad" and d != deed
        ]:
            fare = "The ride is free" if book.is_mortgaged(deed) else "Waiving the rent forbids it"
            lines.append(f"May travel on to {listed(others, 'or')}. {fare}.")
        return lines

    def rent_choices(self, s: Scene, deed: Square) -> list[Choice]:
        """In close timing the renter pays as before the owner's last building."""
        for entry in islice(s.ledger.standing(), _CLOSE_TIMING):
            for change in entry.changes:
                if (change.register, change.key) == ("deeds", deed.name) and change.before and change.after:
                    if change.after.level <= change.before.level:
                        return []
                    before = s.book.copy()
                    before.change(change.inverse())
                    rent = self.game.quote(before, deed).amount
                    is_on = s.ask is not None and s.ask.state.get("paying") == rent
                    label = f"Before the last building: {show(rent, deed.unit)}"
                    return [toggle(label, is_on, s.again(paying=None if is_on else rent).for_bank())]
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

    def sheet_sections(self, s: Scene, player: str, tab: str) -> list[Section]:
        rows = deals.rows(s, player)
        return [*super().sheet_sections(s, player, tab), *when(rows, Section("Deals", rows=rows))]

    def rescue(self, s: Scene, player: str, keep: tuple[str, ...]) -> tuple[list[Choice], list[Section]]:
        choices, sections = super().rescue(s, player, keep)
        rows = [
            Row(
                deed.name,
                "mortgaged" if s.book.is_mortgaged(deed) else f"list {show(deed['price'], deed.unit)}",
                [
                    Choice(
                        "Auction",
                        ask(_repossession, player, deed, s.again()).for_bank(),
                        name=f"Auction {deed.name}",
                    )
                ],
                deed.colour,
            )
            for deed in s.book.deeds_of(player)
        ]
        line = (
            "Sell the buildings, then auction deeds in any order."
            " Bankruptcy to a player comes only with none left."
        )
        return choices, [*sections, *when(rows, Section("Repossession", [line], rows=rows))]


def _repossession(s: Scene, seller: str, deed: Square, back: Ask, amount: int | None = None) -> Prompt:
    prompt, bid = on_pad(s, f"{s.name(seller)} auctions {deed.name}", amount, deed.unit)
    return replace(
        prompt,
        lines=[*trade.mortgage_lines(s, deed), "Type the winning bid, then tap the buyer."],
        choices=[[Choice("No bid", Then(Auctions(seller, deed.name), back))]],
        who=lambda p: (
            Choice("buys", Then(Auctions(seller, deed.name, p, bid), back)) if bid and p != seller else None
        ),
    )


def _casino(s: Scene, amount: int | None = None, chosen: str = "", roll: int | None = None) -> Prompt:
    prompt, wager = on_pad(s, "The casino", amount, "", chosen)
    rolls = [
        replace(
            toggle(f"Die {n}", n == roll, s.again(roll=n), f"pays {n}×" if n in WINNING_ROLLS else ""),
            name=f"Roll {n}",
        )
        for n in range(1, 11)
    ]
    return replace(
        prompt,
        lines=["Tap the die, type the wager, then tap the player."],
        choices=[*prompt.choices, rolls[:5], rolls[5:]],
        who=lambda p: (
            Choice("wins" if roll in WINNING_ROLLS else "loses", Wagers(p, wager, roll))
            if wager and roll
            else None
        ),
    )
