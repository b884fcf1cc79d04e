"""What a lap brings besides deeds and jail: the salary, the taxes, the cards and Free Parking."""

from collections.abc import Iterable

from companion.board.decks import Effect, cards
from companion.board.squares import Kind, Square
from companion.calls.common import Collects, Lands, PassesGo, Pays
from companion.calls.values import EACH
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.ledger.money import BANK, POT, Money, percent
from companion.refusal import Refusal
from companion.rules.checks import priced
from companion.rules.landing import levy, take_pot
from companion.rules.option import Amount, Printed, Switch
from companion.rules.part import Part, Pot, landing, rule

SALARY = Printed("salary", "Salary", kind=Kind.GO)
GO_BONUS = Amount("go-bonus", "Bonus for landing on GO")
INCOME_TAX = Printed("income-tax", "Income Tax", kind=Kind.INCOME_TAX)
LUXURY_TAX = Printed("luxury-tax", "Luxury Tax", kind=Kind.LUXURY_TAX)
TAXES = {tax.kind: tax for tax in (INCOME_TAX, LUXURY_TAX)}
FREE_PARKING_POT = Switch("free-parking-pot", "Taxes and fines go to Free Parking")
POT_SEED = Amount("pot-seed", "The bank makes the pot up to")


class Salary(Part):
    options = (SALARY, GO_BONUS)

    @rule
    def on_passes_go(self, draft: Draft, call: PassesGo) -> str:
        go = draft.book.board.first(Kind.GO, call.board)
        return (
            f"{draft.name(call.player)} passes GO and collects {_pay(draft, call, SALARY.on(draft.book, go))}"
        )

    @landing(Kind.GO)
    def land(self, draft: Draft, call: Lands, square: Square) -> str:
        salary = SALARY.on(draft.book, square) + GO_BONUS.of(draft.book)
        return f"{draft.name(call.player)} lands on {square.title} and collects {_pay(draft, call, salary)}"


def _pay(draft: Draft, call: PassesGo | Lands, amount: int) -> str:
    _, unit = priced(draft, Money(SALARY.of(draft.book), call.unit), least=0)
    draft.move(Transfer(BANK, call.player, amount, unit, "salary"))
    return draft.show(amount, unit)


class Taxes(Part):
    options = (INCOME_TAX, LUXURY_TAX)

    @landing(*TAXES)
    def land(self, draft: Draft, call: Lands, square: Square) -> str:
        book = draft.book
        if not call.at_tenth:
            return levy(self.game, draft, call, square, TAXES[square.kind].on(book, square))
        if not book.keeps_money:
            raise Refusal("This game keeps no cash, so it cannot work out 10%.")
        deeds = [deed for deed in book.deeds_of(call.player) if deed.unit == square.unit]
        estate = sum(deed.price + self.game.buildings.cost(book, deed) for deed in deeds)
        tenth = percent(max(book.balance(call.player, square.unit) + estate, 0), 10)
        return levy(self.game, draft, call, square, tenth)


class Cards(Part):
    """A card is entered as the payment that it asks for, so these need no rule of their own."""

    def everyday_moves(self, book: Book, player: str) -> Iterable[Call]:
        for card in cards(book.scale, Effect.COLLECT, Effect.PAY, Effect.PAY_EACH, Effect.COLLECT_FROM_EACH):
            for amount in (Money(card.amount, unit) for unit in book.units):
                yield card_call(card.effect, player, amount)


def card_call(effect: Effect, player: str, amount: Money) -> Call:
    if effect in (Effect.PAY, Effect.PAY_EACH):
        return Pays(player, (EACH if effect is Effect.PAY_EACH else POT,), amount)
    return Collects(player, amount, (EACH,) if effect is Effect.COLLECT_FROM_EACH else ())


class FreeParking(Pot):
    options = (FREE_PARKING_POT, POT_SEED)

    def is_kept(self, book: Book) -> bool:
        return FREE_PARKING_POT.is_on(book)

    def seed(self, book: Book) -> int:
        return POT_SEED.of(book) if self.is_kept(book) and book.keeps_money else 0

    @landing(Kind.FREE_PARKING)
    def land(self, draft: Draft, call: Lands, square: Square) -> str:
        says = take_pot(draft, call, square)
        seeded = self._make_up(draft, [square.unit])
        return says + (f"; the bank puts {draft.total(seeded)} in the pot" if seeded else "")

    def after_call(self, draft: Draft, before: Book) -> None:
        """A seed that is agreed on in mid-game is put in at once. A mending brings its own transfers."""
        if (
            before.options != draft.book.options
            and not draft.toggles
            and self.seed(draft.book) > self.seed(before)
        ):
            self._make_up(draft, draft.book.units)

    def _make_up(self, draft: Draft, units: Iterable[str]) -> list[Transfer]:
        seed = self.seed(draft.book)
        short = {unit: seed - draft.book.balance(POT, unit) for unit in units if seed}
        seeds = [Transfer(BANK, POT, amount, unit, "seed") for unit, amount in short.items() if amount > 0]
        draft.move(*seeds)
        return seeds
