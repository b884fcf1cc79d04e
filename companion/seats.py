"""Devices, and what each may enter."""

from dataclasses import dataclass

from companion.calls.common import Gives, Note, Trade
from companion.ledger.book import Book
from companion.ledger.entry import Entry
from companion.ledger.money import BANK, POT
from companion.ledger.refusal import Refusal
from companion.rules import data

# What the host lets phones do.
LOOK, OWN_SEAT, EVERYTHING = "look", "seat", "everything"

_LARGEST_CARD = max(int(card["amount"]) for card in data.rows("cards") if card["effect"] == "collect")


class NotAllowed(Refusal):
    pass


@dataclass(frozen=True)
class Device:
    id: str
    is_bank: bool = True
    seat: str = ""

    def name(self, book: Book) -> str:
        if self.is_bank:
            return "the bank"
        return f"{book.name(self.seat)}'s phone" if self.seat in book.names else "a phone"

    def may_do_everything(self, phones_may: str) -> bool:
        return self.is_bank or phones_may == EVERYTHING


def check_seat(device: Device, phones_may: str, entry: Entry, book: Book) -> None:
    """A seat is judged by what an entry would do, so the rule holds for every game's calls."""
    if device.may_do_everything(phones_may):
        return
    if phones_may == LOOK or device.seat not in book.players:
        raise NotAllowed("This phone can only look. Ask the bank to enter it.")
    call, name = entry.call, book.name(device.seat)
    if isinstance(call, Note):
        return
    if call.bookkeeping or call.anyway or call.late or isinstance(call, Trade | Gives):
        raise NotAllowed("Trades, corrections and overrides stay with the bank. Ask there.")
    steps = getattr(call, "steps", (call,))
    if {getattr(step, "player", "") for step in steps} != {device.seat}:
        raise NotAllowed(f"This phone acts only for {name}.")
    if any(getattr(step, "paying", None) or getattr(step, "price", None) for step in steps):
        raise NotAllowed("An auction's price, or another amount for a rent, stays with the bank. Ask there.")
    collected = [t for t in entry.transfers if t.kind == "payment" and t.payee == device.seat]
    if (
        any(t.payer == POT for t in collected)
        or sum(t.amount for t in collected if t.payer == BANK) > _LARGEST_CARD
    ):
        raise NotAllowed("A phone collects only what a card can give. Ask the bank to enter it.")
    payers = {transfer.payer for transfer in (*entry.transfers, *entry.new_debts)}
    owners = {change.before.owner for change in entry.changes_in("deeds") if change.before}
    bound = {c.after.granter for c in entry.changes_in("deals") if not c.before}
    if others := (bound | payers | owners) & book.names.keys() - {device.seat}:
        raise NotAllowed(f"This takes from {book.name(min(others))}, which only the bank may enter.")
