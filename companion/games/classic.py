"""Classic Monopoly: the US rules, with the figures of the 2008 printing."""

from collections.abc import Iterable
from dataclasses import replace

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Collects, Freed, Jailed, KeepsJailCard, Lands, PassesGo, Pays
from companion.calls.values import EACH
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.ledger.money import BANK, JAIL_CARD, POT, USD, Money, percent, show
from companion.refusal import Refusal
from companion.rules.banking import Banking
from companion.rules.building.part import Building
from companion.rules.jail import let_out, lock_up
from companion.rules.mortgages import Mortgaging
from companion.rules.option import MONEY, ON_OFF, Option, starting_cash
from companion.rules.paying import charge
from companion.rules.rent import Rent

SALARY = 200
FINE = 50


def house_rules(cash: int, houses: int, hotels: int, jail_rent: str) -> tuple[Option, ...]:
    return (
        MONEY,
        starting_cash(cash),
        Option("jail-rent", "A jailed owner collects rent", jail_rent, ON_OFF),
        Option("free-parking-pot", "Taxes and fines go to Free Parking", "off", ON_OFF),
        Option("double-when-mortgaged", "Double rent beside a mortgage", "on", ON_OFF),
        Option("go-bonus", "Bonus for landing on GO", "0"),
        Option("luxury-tax", "Luxury Tax", "100"),
        Option("houses", "Houses in the bank", str(houses)),
        Option("hotels", "Hotels in the bank", str(hotels)),
    )


class Classic(Building, Mortgaging, Rent, Banking):
    key = "classic"
    title = "Classic Monopoly"
    options = house_rules(cash=1500, houses=32, hotels=12, jail_rent="on")
    jail_cards = 2

    def squares(self) -> Iterable[Square]:
        return data.squares("atlantic_city", USD)

    def unit_on(self, draft: Draft, board: str) -> str:
        return self.units[0]

    def own_moves(self, book: Book, player: str) -> Iterable[Call]:
        for card in data.rows("cards"):
            for amount in (Money(int(card["amount"]), unit) for unit in self.units):
                each = (EACH,) if card["effect"].endswith(EACH) else ()
                if card["effect"].startswith("pay"):
                    yield Pays(player, each or (POT,), amount)
                elif card["effect"].startswith("collect"):
                    yield Collects(player, amount, each)

    # GO, taxes and Free Parking

    def pot(self, book: Book) -> str:
        return POT if book.is_on("free-parking-pot") else BANK

    def check_choices(self, call: Lands, square: Square) -> None:
        offered = {"go": replace(call, unit=""), "income_tax": replace(call, at_tenth=False)}
        super().check_choices(offered.get(square.kind, call), square)

    def on_passes_go(self, draft: Draft, call: PassesGo) -> str:
        return f"{draft.name(call.player)} passes GO and collects {self._salary(draft, call, SALARY)}"

    def land_on_go(self, draft: Draft, call: Lands, square: Square) -> str:
        salary = self._salary(draft, call, SALARY + draft.book.number("go-bonus"))
        return f"{draft.name(call.player)} lands on GO and collects {salary}"

    def _salary(self, draft: Draft, call: PassesGo | Lands, amount: int) -> str:
        _, unit = self.priced(Money(SALARY, call.unit))
        draft.move(Transfer(BANK, call.player, amount, unit, "salary"))
        return show(amount, unit)

    def land_on_income_tax(self, draft: Draft, call: Lands, square: Square) -> str:
        book = draft.book
        if not call.at_tenth:
            return self.levy(draft, call, square, square["tax"])
        if not book.keeps_money:
            raise Refusal("This game keeps no cash, so it cannot work out 10%.")
        deeds = [deed for deed in book.deeds_of(call.player) if deed.unit == square.unit]
        estate = sum(deed["price"] + book.level(deed) * deed["house_cost"] for deed in deeds)
        return self.levy(
            draft, call, square, percent(max(book.balance(call.player, square.unit) + estate, 0), 10)
        )

    def land_on_luxury_tax(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.levy(draft, call, square, draft.book.number("luxury-tax"))

    def land_on_free_parking(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.take_pot(draft, call, square)

    # Jail

    def land_on_go_to_jail(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.on_jailed(draft, Jailed(call.player, square.board))

    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        lock_up(draft, call.player, call.board)
        return f"{draft.name(call.player)} goes to jail"

    def on_freed(self, draft: Draft, call: Freed) -> str:
        board = let_out(draft, call, ("fine", "card", "doubles"))
        name = draft.name(call.player)
        if call.way == "doubles":
            return f"{name} rolls doubles and leaves jail"
        if call.way == "card":
            self.use_jail_card(draft, call.player)
            return f"{name} uses a jail card and leaves jail"
        if not board and len(self.units) > 1:
            raise Refusal(f"The fine is in the jail's currency, so first enter where {name} was jailed.")
        unit = self.unit_on(draft, board)
        verb = charge(draft, Transfer(call.player, self.pot(draft.book), FINE, unit, "fine"))
        return f"{name} {verb} the {show(FINE, unit)} fine and leaves jail"

    def on_keeps_jail_card(self, draft: Draft, call: KeepsJailCard) -> str:
        if -draft.book.balance(BANK, JAIL_CARD) >= self.jail_cards:
            draft.forbid(f"There are only {self.jail_cards} jail cards, and all are held.")
        draft.move(Transfer(BANK, call.player, 1, JAIL_CARD, "card"))
        return f"{draft.name(call.player)} keeps a jail card"

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        yield from super().impossibilities(draft)
        held, before = (-book.balance(BANK, JAIL_CARD) for book in (draft.book, draft.before))
        is_overridden = draft.overrode or any(draft.ledger[ref].overrode for ref in draft.toggles[:1])
        if held > max(self.jail_cards, before) and not is_overridden:
            yield JAIL_CARD, f"the players would hold {held} jail cards, and there are only {self.jail_cards}"

    def use_jail_card(self, draft: Draft, player: str) -> None:
        if draft.book.balance(player, JAIL_CARD):
            draft.move(Transfer(player, BANK, 1, JAIL_CARD, "card"))
        else:
            draft.forbid(f"{draft.name(player)} holds no jail card.")
