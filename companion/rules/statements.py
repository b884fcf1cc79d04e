"""Saying how things stand, and counting what lies on the table."""

from companion.calls.common import BankHas, CountsCash, CountsDeeds, HasCash, HasDeeds, PotHas, TillHas
from companion.calls.values import TILL
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Holding, Transfer
from companion.ledger.money import BANK, POT
from companion.refusal import Refusal
from companion.rules.checks import priced
from companion.rules.part import Part, rule
from companion.text.phrases import listed, sentence


class Statements(Part):
    registers = (DEEDS,)

    @rule
    def on_has_deeds(self, draft: Draft, call: HasDeeds) -> str:
        holding = Holding(call.player, call.level, call.mortgaged)
        for name in call.deeds:
            self.game.buildings.check_holding(draft.book, draft.book.squares[name], holding)
        return self.state(draft, call.deeds, holding)

    def state(self, draft: Draft, deeds: tuple[str, ...], holding: Holding) -> str:
        for name in deeds:
            draft.put(DEEDS, name, holding)
        built = (
            f" with {self.game.buildings.stands_on(draft.book.squares[deeds[0]], holding.level)}"
            if holding.level
            else ""
        )
        return (
            f"{draft.name(holding.owner)} has"
            f" {listed(deeds)}{built}{', mortgaged' if holding.mortgaged else ''}"
        )

    @rule
    def on_bank_has(self, draft: Draft, call: BankHas) -> str:
        for name in call.deeds:
            draft.put(DEEDS, name, None)
        return f"{sentence(self.game.terms.bank)} has {listed(call.deeds)}"

    @rule
    def on_has_cash(self, draft: Draft, call: HasCash) -> str:
        _needs_money(draft)
        amount, unit = priced(
            draft, call.amount, least=0 if draft.book.holds_the_cash else -draft.book.notation.most
        )
        more = amount - draft.book.balance(call.player, unit)
        payer, payee = (BANK, call.player) if more > 0 else (call.player, BANK)
        draft.move(Transfer(payer, payee, abs(more), unit, "stated"))
        whose = "The pot" if call.player == POT else draft.name(call.player)
        return f"{whose} has {draft.show(amount, unit)}"

    @rule
    def on_pot_has(self, draft: Draft, call: PotHas) -> str:
        if not self.game.pot.is_kept(draft.book) and not any(
            account == POT for account, _ in draft.book.cash
        ):
            raise Refusal("This game has no pot.")
        return self.on_has_cash(draft, HasCash(POT, call.amount))

    @rule
    def on_till_has(self, draft: Draft, call: TillHas) -> str:
        _needs_money(draft)
        return f"{sentence(self.game.terms.till)} has {draft.show(*priced(draft, call.amount, least=0))}"

    # Counts change nothing. The audit compares them with the book.

    @rule
    def on_counts_cash(self, draft: Draft, call: CountsCash) -> str:
        _needs_money(draft)
        whose = self.game.terms.till if call.purse == TILL else draft.name(call.purse)
        return f"Count: {whose} holds {draft.show(*priced(draft, call.amount, least=0))}"

    @rule
    def on_counts_deeds(self, draft: Draft, call: CountsDeeds) -> str:
        return f"Count: {draft.name(call.player)} holds {listed(dict.fromkeys(call.deeds)) or 'no card'}"


def _needs_money(draft: Draft) -> None:
    if not draft.book.keeps_money:
        raise Refusal("This game keeps deeds only, and no money.")
