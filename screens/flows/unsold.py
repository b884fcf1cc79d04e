"""Auctioning the deeds that came back to the bank."""

from dataclasses import replace

from companion.calls.common import Buys
from companion.calls.unsold import BankKeeps
from companion.ledger.money import Money
from companion.rules.unsold import awaiting_auction
from companion.text.phrases import counted
from screens.flows import rent
from screens.flows.prompt import Choice, Do, Prompt, Scene, Then, ask


def notices(s: Scene) -> list[Choice]:
    if s.book.is_over or not (deeds := awaiting_auction(s.ledger)):
        return []
    hint = f"{counted(len(deeds), 'deed')} came back to the bank"
    return [Choice("Auction them", ask(auctions, deeds[0]).for_bank(), hint)]


def auctions(s: Scene, due: str, done: tuple[str, ...] = (), amount: int | None = None) -> Prompt:
    """One deed after another. One that was done comes up again if that is undone."""
    waiting = awaiting_auction(s.ledger)
    name = next((name for name in done if name in waiting), due)
    rest = [other for other in waiting if other != name]
    onward = ask(auctions, rest[0], (*done, name)) if rest else None
    bid = None if amount is None else Money(amount)
    passed = Then(BankKeeps((name,)), onward) if name in waiting else onward or Do.CLOSE
    dismiss = Choice("Dismiss", BankKeeps(tuple(waiting)) if waiting else None, "auction none")
    return replace(
        rent.auction(s, name, len(rest), amount=amount),
        choices=[[Choice("No bid", passed), dismiss]],
        who=lambda player: Choice("buys", Then(Buys(player, name, bid), onward)) if bid else None,
    )
