"""The guide of a game in which deeds are bought and rent is paid."""

from companion.board.squares import Square
from companion.ledger.book import Book
from companion.ledger.money import JAIL_CARD, POT
from companion.lists import when
from companion.rules.rent import MORTGAGED, Rent
from companion.rules.worth import worth
from screens.flows import stock, trade
from screens.flows.auctions import auction_notices
from screens.flows.captions import figure
from screens.flows.dealt import dealt_notices
from screens.flows.debts import OpenDebt, outlook
from screens.flows.flow import Choice, Scene, Tile, Tone
from screens.flows.payments import Payment
from screens.flows.rent import RentGuide
from screens.flows.views import Section
from screens.signs import Sign


class MoneyGuide(RentGuide):
    pot_name = "Pot"

    def tile(self, book: Book, square: Square) -> Tile:
        if not (owner := book.owner(square)):
            return Tile(note="for sale", idle=figure(book, square.price, square.unit))
        quote, level = self.game.part(Rent).quote(book, square), book.level(square)
        shown = f"×{book.show(quote.amount)}" if quote.per else figure(book, quote.amount, square.unit)
        built = self.game.buildings.stands_on(square, level) if level else ""
        return Tile(
            *(owner, book.name(owner), shown, quote.excused, *self.game.buildings.pieces(level), built),
            idle_sign=Sign.BANK if quote.excused == MORTGAGED else Sign.LOCK,
            is_complete=book.holds(owner, book.board.group(square)),
        )

    def rescue(self, s: Scene, debt: OpenDebt) -> tuple[list[Choice], list[Section]]:
        """How a debtor could raise money."""
        return [], []

    def gauges(self, s: Scene) -> list[Choice]:
        book = s.book
        pot = {unit: book.balance(POT, unit) for unit in book.units}
        has_pot = book.keeps_money and (self.game.pot.is_kept(book) or any(pot.values()))
        in_pot, unsold = book.show_all(pot), len(book.board.deeds) - len(book.deeds)
        return [
            *stock.gauges(s),
            *when(
                has_pot, Choice(in_pot, None, f"{self.pot_name} {in_pot}", name=self.pot_name, sign=Sign.POT)
            ),
            *when(unsold, Choice(f"{unsold} unsold", None, f"Unsold {unsold}", name="Unsold", sign=Sign.TAG)),
        ]

    def at_the_bank(self, s: Scene) -> str:
        return f"Left with the bank: {super().at_the_bank(s)}"

    def notices(self, s: Scene) -> list[Choice]:
        def owing(player: str) -> Choice:
            label = f"{s.name(player)} owes {s.book.show_all(s.book.owes(player))}"
            debt = OpenDebt(self.game, self.rescue, player)
            return Choice(label, debt, outlook(s, self.game, player), Tone.GRAVE)

        return [*map(owing, filter(s.book.owes, s.book.players)), *auction_notices(s), *dealt_notices(s)]

    def sheet_lines(self, s: Scene, player: str) -> list[str]:
        cards = s.book.balance(player, JAIL_CARD)
        words = "Worth" if s.book.keeps_money else "Deeds and buildings worth"
        return [
            f"{words} {s.book.show_all(worth(self.game, s.book, player))}"
            + (f" · {s.book.show(cards, JAIL_CARD)}" if cards else "")
        ]

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        debt = OpenDebt(self.game, self.rescue, player)
        if owed := s.book.owes(player):
            return [Choice(f"Owes {s.book.show_all(owed)}", debt, tone=Tone.GRAVE)]
        return when(not s.book.holds_the_cash, Choice("Bankrupt", debt))

    def common_actions(self, s: Scene) -> list[Choice]:
        return [Choice("Pay", Payment()), Choice("Trade", trade.begin(s))]
