"""Devices, and what each may enter."""

from dataclasses import dataclass, replace

from companion.board.decks import Effect, cards
from companion.calls.common import Gives, Note, PicksToken, Plan, Trade
from companion.games.fortnite.rules import BANDAGE
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.entry import DEALS, DEEDS, Entry, net
from companion.ledger.money import BANK, HP, POT
from companion.refusal import Refusal
from companion.rules.tokens import tokens_of
from companion.text.words import tidy

# What the host lets phones do.
LOOK, OWN_SEAT, EVERYTHING = "look", "seat", "everything"
# In place of a player, for a form that any seated phone may open.
ANY_SEAT = "any seat"

# Kinds of transfer: those for which something is given up, and those whose amount nobody chooses.
_EARNED = ("sale", "mortgage", "bankruptcy")
_FIXED_BY_THE_BOARD = ("salary", "pot")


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


def check_form(device: Device, phones_may: str, enters_for: str, book: Book) -> None:
    """Whether the device acts for the bank, for a given player, or for `ANY_SEAT`."""
    if device.may_do_everything(phones_may):
        return
    if phones_may == LOOK or device.seat not in book.players:
        raise NotAllowed("This phone can only look. Ask the bank to enter it.")
    if enters_for == BANK:
        raise NotAllowed("That stays with the bank. Ask there.")
    if enters_for not in (ANY_SEAT, device.seat):
        raise NotAllowed(f"This phone acts only for {book.name(device.seat)}.")


def check_call(device: Device, phones_may: str, call: Call, book: Book) -> None:
    """As much as can be told without playing the call."""
    check_form(device, phones_may, ANY_SEAT, book)
    if device.may_do_everything(phones_may) or isinstance(call, Note):
        return
    if isinstance(call, PicksToken):
        check_form(device, phones_may, call.actor, book)
        if tidy(call.token).casefold() in (held for p, held in tokens_of(book).items() if p != call.player):
            raise NotAllowed("That token is another player's. The bank can swap them.")
        return
    if call.bookkeeping or call.anyway or call.late or isinstance(call, Trade | Gives):
        raise NotAllowed("Trades, corrections and overrides stay with the bank. Ask there.")
    if isinstance(call, Plan):
        for step in call.steps:
            check_call(device, phones_may, step, book)
        return
    check_form(device, phones_may, call.actor, book)
    if call.agreed:
        raise NotAllowed("An auction's price, or another amount for a rent, stays with the bank. Ask there.")


def check_seat(device: Device, phones_may: str, entry: Entry, book: Book) -> None:
    """A seat is judged by what an entry would do, so the rule holds for every game's calls."""
    check_call(device, phones_may, entry.call, book)
    if device.may_do_everything(phones_may):
        return
    entry = replace(entry, transfers=tuple(transfer.forward() for transfer in entry.transfers))
    _check_gains(device.seat, entry, book)
    payers = {transfer.payer for transfer in (*entry.transfers, *entry.new_debts)}
    owners = {change.before.owner for change in entry.changes_in(DEEDS) if change.before}
    bound = {c.after.granter for c in entry.changes_in(DEALS) if not c.before}
    if others := (bound | payers | owners) & book.names.keys() - {device.seat}:
        raise NotAllowed(f"This takes from {book.name(min(others))}, which only the bank may enter.")


def _check_gains(seat: str, entry: Entry, book: Book) -> None:
    """One move's worth: what the board gives, or else no more than a card could."""
    gains = [
        t for t in entry.transfers if t.payee == seat and t.payer in (BANK, POT) and t.kind not in _EARNED
    ]
    deeds = [change for change in entry.changes_in(DEEDS) if not change.before]
    if len(gains) + len(deeds) > 1:
        raise NotAllowed("A phone takes one thing from the bank at a time. Enter them one by one.")
    for gain in (gain for gain in gains if gain.kind not in _FIXED_BY_THE_BOARD):
        if gain.payer == POT:
            raise NotAllowed("A phone takes the pot only by landing on it. Ask the bank to enter it.")
        # A winning wager comes back with its stake.
        won = net(t for t in entry.transfers if t.kind == gain.kind and BANK in (t.payer, t.payee))
        amount = won.get((seat, gain.unit), 0) if gain.kind == "casino" else gain.amount
        largest_card = max(card.amount for card in cards(book.scale, Effect.COLLECT))
        if amount > (most := BANDAGE if gain.unit == HP else largest_card):
            raise NotAllowed(
                f"A phone gains at most {book.show(most, gain.unit)} at once. Ask the bank to enter it."
            )
