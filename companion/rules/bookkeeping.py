"""Keeping the book: seats, notes, house rules, how things stand, and counts."""

from companion import limits
from companion.board.squares import Square
from companion.calls.common import (
    BankHas,
    Bankrupt,
    CountsCash,
    CountsDeeds,
    End,
    HasCash,
    HasDeeds,
    Joins,
    Note,
    Plan,
    PotHas,
    Rename,
    Resigns,
    SetsOption,
    TillHas,
)
from companion.calls.values import TILL
from companion.ledger.draft import Draft
from companion.ledger.entry import Holding, Transfer
from companion.ledger.money import BANK, POT, show, show_all
from companion.refusal import Refusal, ShortOfCash
from companion.rules.forbidding import Forbidding
from companion.rules.game import free_name
from companion.rules.mending.part import Mending
from companion.rules.packing import Packing
from companion.text.phrases import listed, sentence
from companion.text.words import tidy


class Bookkeeping(Mending, Forbidding, Packing):
    def on_joins(self, draft: Draft, call: Joins) -> str:
        book = draft.book
        self.check_seats(len(book.players) + 1)
        if len(book.names) >= limits.PLAYERS:
            raise Refusal(f"A game holds at most {limits.PLAYERS} players, those who are out included.")
        name = free_name(call.name, book.names.values())
        # Named after the entry, so that no id is ever used for two people.
        player = f"j{draft.number}"
        draft.put("names", player, name)
        stake = self.stake(book.options)
        draft.move(*(Transfer(BANK, player, amount, unit, "stake") for unit, amount in stake.items()))
        return f"{name} joins" + (f" with {show_all(stake)}" if stake else "")

    def on_rename(self, draft: Draft, call: Rename) -> str:
        old = draft.name(call.who)
        if call.who not in draft.book.names:
            raise Refusal("That player is not in the game at that point.")
        name = free_name(call.name, (name for player, name in draft.book.names.items() if player != call.who))
        draft.put("names", call.who, name)
        return f"{old} is now called {name}"

    def on_note(self, draft: Draft, call: Note) -> str:
        return f"Note: {some_text(call.text)}"

    def on_end(self, draft: Draft, call: End) -> str:
        if draft.book.is_over:
            raise Refusal("The game is over already.")
        draft.put("ended", "early", True)
        return "The table ends the game"

    def on_sets_option(self, draft: Draft, call: SetsOption) -> str:
        option = self.option(call.name.casefold())
        value = option.read(call.value)
        draft.put("options", option.name, value)
        book = draft.book
        overdrawn = [
            book.name(account) for (account, _), cash in book.cash.items() if cash < 0 and account != BANK
        ]
        if overdrawn and book.holds_the_cash:
            raise Refusal(f"The book shows {listed(overdrawn)} below zero. State their cash first.")
        return f"House rule: {option.name} is now {value}"

    def on_plan(self, draft: Draft, call: Plan) -> str:
        if any(isinstance(step, Plan | Joins | End) or step.bookkeeping for step in call.steps):
            raise Refusal("A plan holds only moves of the game.")
        draft.is_on_credit = True
        said = []
        for step in call.steps:
            if isinstance(step, Bankrupt | Resigns):
                # Or the bank would swallow what the leaver had overspent.
                _check_cash(draft)
            said.append(self.play(draft, step, draft.book.copy()))
        _check_cash(draft)
        return "; ".join(said)

    # How things stand

    def on_has_deeds(self, draft: Draft, call: HasDeeds) -> str:
        holding = Holding(call.player, call.level, call.mortgaged)
        for name in call.deeds:
            self.check_holding(draft.book.squares[name], holding)
        return self.state(draft, call.deeds, holding)

    def check_holding(self, deed: Square, holding: Holding) -> None:
        """Refuse what no table could show."""
        if holding.level or holding.mortgaged:
            raise Refusal(f"{self.title} has no houses, hotels or mortgages.")

    def state(self, draft: Draft, deeds: tuple[str, ...], holding: Holding) -> str:
        for name in deeds:
            draft.put("deeds", name, holding)
        built = (
            f" with {self.stands_on(draft.book.squares[deeds[0]], holding.level)}" if holding.level else ""
        )
        return (
            f"{draft.name(holding.owner)} has"
            f" {listed(deeds)}{built}{', mortgaged' if holding.mortgaged else ''}"
        )

    def on_bank_has(self, draft: Draft, call: BankHas) -> str:
        for name in call.deeds:
            draft.put("deeds", name, None)
        return f"{sentence(self.terms.bank)} has {listed(call.deeds)}"

    def on_has_cash(self, draft: Draft, call: HasCash) -> str:
        _needs_money(draft)
        amount, unit = self.priced(call.amount, least=0 if draft.book.holds_the_cash else -limits.AMOUNT)
        more = amount - draft.book.balance(call.player, unit)
        payer, payee = (BANK, call.player) if more > 0 else (call.player, BANK)
        draft.move(Transfer(payer, payee, abs(more), unit, "stated"))
        whose = "The pot" if call.player == POT else draft.name(call.player)
        return f"{whose} has {show(amount, unit)}"

    def on_pot_has(self, draft: Draft, call: PotHas) -> str:
        if not self.has_pot(draft.book) and not any(account == POT for account, _ in draft.book.cash):
            raise Refusal("This game has no pot.")
        return self.on_has_cash(draft, HasCash(POT, call.amount))

    def on_till_has(self, draft: Draft, call: TillHas) -> str:
        _needs_money(draft)
        return f"{sentence(self.terms.till)} has {show(*self.priced(call.amount, least=0))}"

    # Counts change nothing. The audit compares them with the book.

    def on_counts_cash(self, draft: Draft, call: CountsCash) -> str:
        _needs_money(draft)
        whose = self.terms.till if call.purse == TILL else draft.name(call.purse)
        return f"Count: {whose} holds {show(*self.priced(call.amount, least=0))}"

    def on_counts_deeds(self, draft: Draft, call: CountsDeeds) -> str:
        return f"Count: {draft.name(call.player)} holds {listed(dict.fromkeys(call.deeds)) or 'no card'}"


def _check_cash(draft: Draft) -> None:
    for (account, unit), cash in draft.book.cash.items() if draft.book.holds_the_cash else ():
        if account != BANK and cash < min(draft.before.balance(account, unit), 0):
            missing = show(-cash, unit)
            raise ShortOfCash(f"{sentence(draft.name(account))} is {missing} short for this plan.", missing)


def _needs_money(draft: Draft) -> None:
    if not draft.book.keeps_money:
        raise Refusal("This game keeps deeds only, and no money.")


def some_text(text: str) -> str:
    if not (text := tidy(text)):
        raise Refusal("There is nothing written in it.")
    if len(text) > limits.LINE:
        raise Refusal(f"A note holds at most {limits.LINE:,} characters, and this has {len(text):,}.")
    return text
