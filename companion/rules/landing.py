"""Buying deeds, and paying what is due on them."""

from dataclasses import replace
from typing import Any, ClassVar

from companion.board.squares import Kind, Square
from companion.calls.common import Buys, Lands
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Holding, Register, Transfer
from companion.ledger.money import BANK, POT
from companion.refusal import Refusal
from companion.rules.checks import bid, check_roll, priced, unowned
from companion.rules.hooks import InRents
from companion.rules.part import Part, Rules, rule
from companion.rules.paying import charge, invest
from companion.rules.rent import IMMUNE, IN_JAIL, MORTGAGED, RENT, WAIVED, Rent, Visit
from companion.rules.speed_die import rolls

_LEVIES = (Kind.INCOME_TAX, Kind.LUXURY_TAX, Kind.SHOPPING_SPREE)


class Landing(Part):
    """A square that is no deed does what some part's `landing` rule says, or nothing."""

    registers: ClassVar[tuple[Register[Any], ...]] = (DEEDS,)

    @rule
    def on_buys(self, draft: Draft, call: Buys) -> str:
        deed = unowned(draft, call.deed)
        price = bid(draft, call.price, deed.unit) if call.price else deed.price
        invest(draft, Transfer(call.player, BANK, price, deed.unit, "purchase", deed.name))
        draft.put(DEEDS, deed.name, Holding(call.player))
        return f"{draft.name(call.player)} buys {deed.name} for {draft.show(price, deed.unit)}"

    @rule
    def on_lands(self, draft: Draft, call: Lands) -> str:
        square = draft.book.squares[call.square]
        if call.at_tenth and square.kind is not Kind.INCOME_TAX:
            raise Refusal(f"{square.title} cannot be paid at 10%.")
        if call.unit and square.kind is not Kind.GO:
            raise Refusal(f"{square.title} offers no choice of currency.")
        if call.roll is not None:
            check_roll(draft, call.roll, most=rolls(draft.book)[-1])
        if square.is_deed:
            return self.visit(draft, call, square)
        says = self.game.land(draft, call, square) or f"{draft.name(call.player)} lands on {square.title}"
        if call.paying and call.paying.amount and square.kind not in _LEVIES:
            raise Refusal(f"Nothing is paid on {square.title}.")
        return says

    def visit(self, draft: Draft, call: Lands, deed: Square) -> str:
        visitor, owner = draft.name(call.player), draft.book.owner(deed)
        agreed = priced(draft, call.paying, deed.unit, least=0)[0] if call.paying else None
        if owner is None or owner == call.player:
            whose = f"{visitor}'s own" if owner else f"for sale at {draft.show(deed.price, deed.unit)}"
            if agreed:
                raise Refusal(f"{deed.name} is {whose}, so there is nobody to pay.")
            return f"{visitor} lands on {deed.name}, which is {whose}"
        quote = self.game.part(Rent).quote(draft.book, deed, Visit(call.player, call.roll, call.by_card))
        if quote.per and agreed is None and not quote.excused:
            raise Refusal(f"The rent of {deed.name} depends on the roll. Add it, as in “roll 7”.")
        bill = Transfer(call.player, owner, 0 if quote.per else quote.amount, deed.unit, RENT, deed.name)
        if agreed or not (quote.excused or agreed == 0):
            return self.charge_rent(draft, replace(bill, amount=agreed) if agreed else bill)
        return self.forgo(draft, replace(bill, kind=quote.excused or WAIVED))

    def charge_rent(self, draft: Draft, rent: Transfer) -> str:
        for part in self.game.each(InRents):
            if says := part.charge_rent(draft, rent):
                return says
        visitor, owner = draft.name(rent.payer), draft.name(rent.payee)
        return (
            f"{visitor} {charge(draft, rent)} {owner} {draft.show(rent.amount, rent.unit)} for {rent.square}"
        )

    def forgo(self, draft: Draft, rent: Transfer) -> str:
        for part in self.game.each(InRents):
            part.forgone(draft, rent)
        if rent.kind != MORTGAGED:
            draft.forgone.append(rent)
        who = {MORTGAGED: "it", IN_JAIL: draft.name(rent.payee), IMMUNE: draft.name(rent.payer)}
        return (
            f"{draft.name(rent.payer)} pays nothing for {rent.square}:"
            f" {who.get(rent.kind, 'the rent')} is {rent.kind}"
        )


def levy(game: Rules, draft: Draft, call: Lands, square: Square, amount: int) -> str:
    """A tax or a fee, unless the table agreed on another amount."""
    amount = priced(draft, call.paying, square.unit, least=0)[0] if call.paying else amount
    verb = charge(
        draft, Transfer(call.player, game.levies_go_to(draft.book), amount, square.unit, "tax", square.name)
    )
    return f"{draft.name(call.player)} {verb} {draft.show(amount, square.unit)} for {square.title}"


def take_pot(draft: Draft, call: Lands, square: Square) -> str:
    pot = max(draft.book.balance(POT, square.unit), 0)
    draft.move(Transfer(POT, call.player, pot, square.unit, "pot", square.name))
    takes = f" and takes {draft.show(pot, square.unit)}" if pot else ""
    return f"{draft.name(call.player)} lands on {square.title}{takes}"
