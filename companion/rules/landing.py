"""Buying deeds, and paying what is due on them."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from companion.board.squares import Square
from companion.calls.common import Buys, Lands
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Holding, Transfer
from companion.ledger.money import BANK, POT, show
from companion.refusal import Refusal
from companion.rules.game import unowned
from companion.rules.paying import Paying, charge, invest

MORTGAGED, IN_JAIL, WAIVED, IMMUNE = "mortgaged", "in jail", "waived", "immune"
# Kinds of transfer. A shared rent is a debt from which shares are taken as it is paid.
RENT, SHARED_RENT = "rent", "shared rent"


@dataclass(frozen=True)
class Visit:
    """As much as is known of a landing."""

    player: str | None = None
    roll: int | None = None
    by_card: bool = False


@dataclass(frozen=True)
class Quote:
    """A rent and the sum behind it. The wall, the rent card and the entry all show the same one."""

    amount: int
    working: str
    per: str = ""  # what must still be known, such as the roll; the amount is then a rate
    excused: str = ""  # why it is not collected


class Landing(Paying):
    """A square that is no deed does what the game's `land_on_<kind>` says, or nothing."""

    @abstractmethod
    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        """What an owned deed charges, if it is collected."""

    def quote(self, book: Book, deed: Square, visit: Visit = Visit()) -> Quote:
        return self.rent(book, deed, visit)

    def on_buys(self, draft: Draft, call: Buys) -> str:
        deed = unowned(draft, call.deed)
        price = self.bid(draft, call.price, deed.unit) if call.price else deed["price"]
        invest(draft, Transfer(call.player, BANK, price, deed.unit, "purchase", deed.name))
        draft.put("deeds", deed.name, Holding(call.player))
        return f"{draft.name(call.player)} buys {deed.name} for {show(price, deed.unit)}"

    def on_lands(self, draft: Draft, call: Lands) -> str:
        square = draft.book.squares[call.square]
        self.check_choices(call, square)
        if call.roll is not None:
            check_roll(draft, call.roll)
        if square.is_deed:
            return self.visit(draft, call, square)
        rule = getattr(self, f"land_on_{square.kind}", None)
        says: str = (
            rule(draft, call, square) if rule else f"{draft.name(call.player)} lands on {square.title}"
        )
        if call.paying and call.paying.amount and not square["tax"] and not square["fee"]:
            raise Refusal(f"Nothing is paid on {square.title}.")
        return says

    def check_choices(self, call: Lands, square: Square) -> None:
        """Refuse a choice that the square does not offer."""
        if call.at_tenth:
            raise Refusal(f"{square.title} cannot be paid at 10%.")
        if call.unit:
            raise Refusal(f"{square.title} offers no choice of currency.")

    def visit(self, draft: Draft, call: Lands, deed: Square) -> str:
        visitor, owner = draft.name(call.player), draft.book.owner(deed)
        agreed = self.priced(call.paying, deed.unit, least=0)[0] if call.paying else None
        if owner is None or owner == call.player:
            whose = f"{visitor}'s own" if owner else f"for sale at {show(deed['price'], deed.unit)}"
            if agreed:
                raise Refusal(f"{deed.name} is {whose}, so there is nobody to pay.")
            return f"{visitor} lands on {deed.name}, which is {whose}"
        quote = self.quote(draft.book, deed, Visit(call.player, call.roll, call.by_card))
        if quote.per and agreed is None and not quote.excused:
            raise Refusal(f"The rent of {deed.name} depends on the {quote.per}. Add it, as in “roll 7”.")
        bill = Transfer(call.player, owner, 0 if quote.per else quote.amount, deed.unit, RENT, deed.name)
        if agreed or not (quote.excused or agreed == 0):
            bill = replace(bill, amount=agreed or bill.amount)
            return self.charge_rent(draft, bill)
        return self.forgo(draft, replace(bill, kind=quote.excused or WAIVED))

    def charge_rent(self, draft: Draft, rent: Transfer) -> str:
        visitor, owner = draft.name(rent.payer), draft.name(rent.payee)
        return f"{visitor} {charge(draft, rent)} {owner} {show(rent.amount, rent.unit)} for {rent.square}"

    def forgo(self, draft: Draft, rent: Transfer) -> str:
        if rent.kind != MORTGAGED:
            draft.forgone.append(rent)
        who = {MORTGAGED: "it", IN_JAIL: draft.name(rent.payee), IMMUNE: draft.name(rent.payer)}
        return (
            f"{draft.name(rent.payer)} pays nothing for {rent.square}:"
            f" {who.get(rent.kind, 'the rent')} is {rent.kind}"
        )

    def levy(self, draft: Draft, call: Lands, square: Square, amount: int) -> str:
        """A tax or a fee, unless the table agreed on another amount."""
        amount = self.priced(call.paying, square.unit, least=0)[0] if call.paying else amount
        verb = charge(
            draft, Transfer(call.player, self.pot(draft.book), amount, square.unit, "tax", square.name)
        )
        return f"{draft.name(call.player)} {verb} {show(amount, square.unit)} for {square.title}"

    def take_pot(self, draft: Draft, call: Lands, square: Square) -> str:
        pot = max(draft.book.balance(POT, square.unit), 0)
        draft.move(Transfer(POT, call.player, pot, square.unit, "pot", square.name))
        takes = f" and takes {show(pot, square.unit)}" if pot else ""
        return f"{draft.name(call.player)} lands on {square.title}{takes}"


def check_roll(draft: Draft, roll: int, least: int = 2, most: int = 12) -> None:
    if not least <= roll <= most:
        draft.forbid(f"A roll is from {least} to {most}, not {roll:,}.")
