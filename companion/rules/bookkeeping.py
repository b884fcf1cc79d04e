"""Keeping the book: seats, notes, house rules, plans and the end."""

from companion import limits
from companion.calls.common import Bankrupt, Buys, End, Joins, Note, Plan, Rename, Resigns, SetsOption
from companion.ledger.draft import Draft
from companion.ledger.entry import ENDED, NAMES, OPTIONS, Transfer
from companion.ledger.money import BANK
from companion.refusal import Refusal, ShortOfCash
from companion.rules.boxes import BoxOption
from companion.rules.checks import free_name, some_text
from companion.rules.clock import MINUTES, hours
from companion.rules.part import Part, rule
from companion.text.phrases import listed, sentence


class Bookkeeping(Part):
    registers = (NAMES, OPTIONS, ENDED)

    @rule
    def on_joins(self, draft: Draft, call: Joins) -> str:
        book = draft.book
        self.game.check_seats(len(book.players) + 1)
        if len(book.names) >= limits.PLAYERS:
            raise Refusal(f"A game holds at most {limits.PLAYERS} players, those who are out included.")
        name = free_name(call.name, book.names.values())
        # Named after the entry, so that no id is ever used for two people.
        player = f"j{draft.number}"
        draft.put(NAMES, player, name)
        stake = self.game.stake(book)
        draft.move(*(Transfer(BANK, player, amount, unit, "stake") for unit, amount in stake.items()))
        return f"{name} joins" + (f" with {draft.book.show_all(stake)}" if stake else "")

    @rule
    def on_rename(self, draft: Draft, call: Rename) -> str:
        old = draft.name(call.who)
        if call.who not in draft.book.names:
            raise Refusal("That player is not in the game at that point.")
        name = free_name(call.name, (name for player, name in draft.book.names.items() if player != call.who))
        draft.put(NAMES, call.who, name)
        return f"{old} is now called {name}"

    @rule
    def on_note(self, draft: Draft, call: Note) -> str:
        return f"Note: {some_text(call.text)}"

    @rule
    def on_end(self, draft: Draft, call: End) -> str:
        if draft.book.is_over:
            raise Refusal("The game is over already.")
        draft.put(ENDED, "early", True)
        return "The table ends the game"

    @rule
    def on_sets_option(self, draft: Draft, call: SetsOption) -> str:
        option = self.game.option(call.name.casefold())
        if isinstance(option, BoxOption):
            raise Refusal(f"{option.name} belongs to the opening, and cannot change once the game has begun.")
        value = option.read(call.value, draft.book.notation)
        draft.put(OPTIONS, option.name, value)
        book = draft.book
        if option in self.game.left_switched_off(book):
            raise Refusal(f"{option.name} cannot go off while any are in force. End them first.")
        overdrawn = [
            book.name(account) for (account, _), cash in book.cash.items() if cash < 0 and account != BANK
        ]
        if overdrawn and book.holds_the_cash:
            raise Refusal(f"The book shows {listed(overdrawn)} below zero. State their cash first.")
        if option is MINUTES:
            return (
                f"The game is to end after {hours(60 * int(value))} of play"
                if int(value)
                else "No end is agreed"
            )
        return f"House rule: {option.name} is now {option.shown(book)}"

    @rule
    def on_plan(self, draft: Draft, call: Plan) -> str:
        if any(isinstance(step, Plan | Joins | End) or step.bookkeeping for step in call.steps):
            raise Refusal("A plan holds only moves of the game.")
        draft.is_on_credit = True
        said = []
        for step in call.steps:
            if isinstance(step, Bankrupt | Resigns):
                # Or the bank would swallow what the leaver had overspent.
                _check_cash(draft)
            said.append(self.game.play(draft, step, draft.book.copy()))
        _check_cash(draft)
        buys = [step for step in call.steps if isinstance(step, Buys)]
        if len(buys) == len(call.steps) > 1 and len({buy.player for buy in buys}) == 1 and draft.transfers:
            deeds = listed((buy.deed for buy in buys), most=4)
            return f"{draft.name(buys[0].player)} buys {deeds} for {draft.total(draft.transfers)}"
        return "; ".join(said)


def _check_cash(draft: Draft) -> None:
    for (account, unit), cash in draft.book.cash.items() if draft.book.holds_the_cash else ():
        if account != BANK and cash < min(draft.before.balance(account, unit), 0):
            missing = draft.show(-cash, unit)
            raise ShortOfCash(f"{sentence(draft.name(account))} is {missing} short for this plan.", missing)
