"""Deals that the app applies by itself: immunity, profit shares and loans."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.board.squares import Square
from companion.calls.deals import DealEnds, Exempts, Lends, Promises, Repays, Shares
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEALS, Deal, Transfer
from companion.ledger.money import BANK
from companion.refusal import Refusal
from companion.rules.checks import owned, priced, some_text
from companion.rules.hooks import InLeaving, InRents, InWorth
from companion.rules.option import Switch
from companion.rules.part import rule
from companion.rules.paying import charge, must_wait, spend
from companion.rules.rent import IMMUNE, RENT, SHARED_RENT
from companion.text.phrases import counted, listed

IMMUNITY, SHARE, LOAN, PROMISE = "immunity", "share", "loan", "promise"


def made_by(key: str) -> int:
    """The number of the entry that made a deal."""
    return int(key.partition(".")[0])


def deals_on(book: Book, kind: str, deed: str) -> dict[str, Deal]:
    """Oldest first."""
    keys = sorted(
        (key for key, deal in book.deals.items() if deal.kind == kind and deed in deal.deeds), key=made_by
    )
    return {key: book.deals[key] for key in keys}


def describe(book: Book, deal: Deal) -> str:
    granter, holder, deeds = book.name(deal.granter), book.name(deal.holder), listed(deal.deeds)
    if deal.kind == IMMUNITY:
        span = f"for {counted(deal.amount, 'landing')}" if deal.amount else "for good"
        return f"{granter} exempts {holder} on {deeds} {span}"
    if deal.kind == SHARE:
        return f"{granter} shares {deal.amount}% of {deeds} with {holder}"
    if deal.kind == LOAN:
        return f"{granter} is to repay {holder} {book.show(deal.amount, deal.unit)}"
    return f"{granter} promises {holder}: {deal.text}"


DEALS_ON = Switch("deals", "Immunity, shares and loans")


class Deals(InRents, InLeaving):
    registers = (DEALS,)

    @rule
    def on_exempts(self, draft: Draft, call: Exempts) -> str:
        if call.times == 0:
            raise Refusal("Immunity is for one landing or more, or for good.")
        return _strike(draft, Deal(IMMUNITY, call.player, call.other, call.deeds, call.times or 0))

    @rule
    def on_shares(self, draft: Draft, call: Shares) -> str:
        for deed in call.deeds:
            left = 100 - sum(deal.amount for deal in deals_on(draft.book, SHARE, deed).values())
            if not 1 <= call.percent <= left:
                raise Refusal(f"A share is 1% or more, and {left}% of {deed} is left to share.")
        return _strike(draft, Deal(SHARE, call.player, call.other, call.deeds, call.percent))

    @rule
    def on_promises(self, draft: Draft, call: Promises) -> str:
        return _strike(draft, Deal(PROMISE, call.player, call.other, text=some_text(call.text)))

    @rule
    def on_lends(self, draft: Draft, call: Lends) -> str:
        amount, unit = priced(draft, call.amount)
        due, due_unit = priced(draft, replace(call.repayment, unit=call.repayment.unit or unit))
        _strike(draft, Deal(LOAN, call.other, call.player, amount=due, unit=due_unit))
        spend(draft, Transfer(call.player, call.other, amount, unit, "loan"))
        lender, borrower = draft.name(call.player), draft.name(call.other)
        return f"{lender} lends {borrower} {draft.show(amount, unit)}, for {draft.show(due, due_unit)} back"

    @rule
    def on_repays(self, draft: Draft, call: Repays) -> str:
        amount, unit = priced(draft, call.amount)
        borrower, lender = draft.name(call.player), draft.name(call.other)
        loans = {
            key: deal
            for key, deal in draft.book.deals.items()
            if (deal.kind, deal.granter, deal.holder, deal.unit) == (LOAN, call.player, call.other, unit)
        }
        due = sum(loan.amount for loan in loans.values())
        if amount > due:
            raise Refusal(f"{borrower} has {draft.show(due, unit)} of loans to repay to {lender}.")
        spend(draft, Transfer(call.player, call.other, amount, unit, "loan"))
        rest = amount
        for key in sorted(loans, key=made_by):
            paid = min(rest, loans[key].amount)
            _use_up(draft, key, paid)
            rest -= paid
        return (
            f"{borrower} repays {lender} {draft.show(amount, unit)},"
            f" which leaves {draft.show(due - amount, unit)}"
        )

    @rule
    def on_deal_ends(self, draft: Draft, call: DealEnds) -> str:
        # A corrected deal answers to the correction's number too.
        ledger = draft.ledger
        meant = ledger.first(call.number) if 1 <= call.number <= len(ledger.entries) else None
        deals = {key: deal for key, deal in draft.book.deals.items() if ledger.first(made_by(key)) == meant}
        if not deals:
            raise Refusal(f"No deal from entry {call.number} is in force.")
        for key in deals:
            draft.put(DEALS, key, None)
        return f"This deal ends: {listed(describe(draft.book, deal) for deal in deals.values())}"

    # At a landing

    def excuse(self, book: Book, deed: Square, visitor: str | None) -> str:
        immune = (deal.holder for deal in deals_on(book, IMMUNITY, deed.name).values()) if book.deals else ()
        return IMMUNE if visitor in immune else ""

    def forgone(self, draft: Draft, rent: Transfer) -> None:
        held = {
            k: d for k, d in deals_on(draft.book, IMMUNITY, rent.square).items() if d.holder == rent.payer
        }
        if rent.kind == IMMUNE and all(deal.amount for deal in held.values()):
            _use_up(draft, next(iter(held)), 1)

    def charge_rent(self, draft: Draft, rent: Transfer) -> str | None:
        """A shared rent is paid in its parts, but owed as one debt, to the landlord."""
        if not (parts := parts_of(draft.book, rent))[1:]:
            return None
        # A visitor who holds a share keeps it.
        due = [part for part in parts if part.payee != rent.payer and part.amount]
        owed = replace(rent, amount=sum(part.amount for part in due), kind=SHARED_RENT)
        verb = charge(draft, *([owed] if must_wait(draft, due) else due))
        visitor, kept = draft.name(rent.payer), rent.amount - owed.amount
        gets = listed(f"{draft.total([part])} to {draft.name(part.payee)}" for part in due)
        own = f"{visitor}'s own share is {draft.show(kept, rent.unit)}" if kept else ""
        return (
            f"{visitor} {verb} {draft.total([owed])} for {rent.square}:"
            f" {'; '.join(filter(None, (gets, own)))}"
        )

    def repayment(self, book: Book, debt: Transfer) -> list[Transfer] | None:
        if debt.kind != SHARED_RENT:
            return None
        shares = _shares(book, debt)
        own = sum(share.amount for share in shares if share.holder == debt.payer)
        others = [share for share in shares if share.holder != debt.payer]
        return _divided(replace(debt, kind=RENT), others, 100 - own)

    # When deeds change hands and players leave

    def handed_over(self, draft: Draft, player: str, heir: str, deeds: Sequence[Square]) -> None:
        for key, deal in list(draft.book.deals.items()):
            if player in (deal.granter, deal.holder):
                inherited = deal.kind == LOAN and deal.holder == player and heir not in (BANK, deal.granter)
                draft.put(DEALS, key, replace(deal, holder=heir) if inherited else None)

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        book = draft.book
        for deal in book.deals.values():
            for name in deal.deeds:
                if book.owner(book.squares[name]) != deal.granter:
                    yield name, f"{book.name(deal.granter)} would have a deal on {name} without owning it"
                if deal.kind == SHARE and sum(d.amount for d in deals_on(book, SHARE, name).values()) > 100:
                    yield name, f"more than all of {name}'s rent would be shared"

    def after_call(self, draft: Draft, before: Book) -> None:
        for key, deal in list(draft.book.deals.items()):
            kept = tuple(d for d in deal.deeds if draft.book.owner(draft.book.squares[d]) == deal.granter)
            if kept != deal.deeds:
                draft.put(DEALS, key, replace(deal, deeds=kept) if kept else None)


class DealsInWorth(Deals, InWorth):
    """For games that worth decides, which a player could otherwise win with borrowed cash."""

    def claims(self, book: Book) -> Iterable[Transfer]:
        loans = (deal for deal in book.deals.values() if deal.kind == LOAN)
        return (Transfer(loan.granter, loan.holder, loan.amount, loan.unit, LOAN) for loan in loans)


def parts_of(book: Book, rent: Transfer) -> list[Transfer]:
    """Who gets how much of a rent, the landlord first. A visitor's own share is among them."""
    return _divided(rent, _shares(book, rent), 100)


def _shares(book: Book, rent: Transfer) -> list[Deal]:
    return [deal for deal in deals_on(book, SHARE, rent.square).values() if deal.granter == rent.payee]


def _divided(rent: Transfer, shares: list[Deal], per_cent: int) -> list[Transfer]:
    """The landlord's part, and then each share, rounded up. The amount is `per_cent` of the whole rent."""
    parts, left = [], rent.amount
    for share in shares:
        parts.append(
            replace(rent, payee=share.holder, amount=min(-(-rent.amount * share.amount // per_cent), left))
        )
        left -= parts[-1].amount
    return [replace(rent, amount=left), *parts]


def _strike(draft: Draft, deal: Deal) -> str:
    if deal.granter == deal.holder:
        raise Refusal("A deal takes two players.")
    for name in deal.deeds:
        owned(draft, deal.granter, name)
    draft.add(DEALS, deal)
    return describe(draft.book, deal)


def _use_up(draft: Draft, key: str, amount: int) -> None:
    deal = draft.book.deals[key]
    draft.put(DEALS, key, replace(deal, amount=deal.amount - amount) if deal.amount > amount else None)
