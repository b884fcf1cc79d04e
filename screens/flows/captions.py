"""What a player's button says it will do, read off the entry that it would make."""

from typing import NamedTuple

from companion.ledger.book import Book
from companion.ledger.entry import Entry, net
from companion.ledger.money import JAIL_CARD
from companion.refusal import Refusal, ShortOfCash
from companion.rules.jail import TRIES
from screens.flows.flow import Choice, Scene, Tone
from screens.signs import Sign

_LONG = 100_000


def figure(book: Book, amount: int, unit: str) -> str:
    """Where space is short: no sign unless there are two, and k and M in any scaled game."""
    if book.units[1:] or amount < _LONG or book.scale == 1:
        return book.show(amount, unit if book.units[1:] else "")
    return book.notation.figure(amount, is_short=True)


def price_tag(book: Book, amount: int, unit: str) -> str:
    """With its sign, unless the game's scale makes that long."""
    return book.show(amount, unit) if book.scale == 1 else figure(book, amount, unit)


class Caption(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


def caption(choice: Choice, outcome: Entry | Refusal, player: str, book: Book) -> Caption:
    verb, tone = choice.label, choice.tone
    if isinstance(outcome, ShortOfCash):
        return Caption(f"short by {outcome.missing}", Tone.GRAVE)
    if isinstance(outcome, Refusal):
        return Caption("may not", tone)
    if debts := [debt for debt in outcome.new_debts if debt.payer == player]:
        owed, unit = sum(debt.amount for debt in debts), debts[0].unit
        if outcome.call.unpaid:
            return Caption(f"owes {figure(book, owed, unit)}", tone)
        return Caption(f"short by {figure(book, owed - book.balance(player, unit), unit)}", Tone.GRAVE)
    for (account, unit), amount in net(outcome.transfers).items():
        if account == player and unit != JAIL_CARD:
            verb = verb or ("gains" if amount > 0 else "loses")
            return Caption(f"{verb} {figure(book, abs(amount), unit)}", tone)
    return Caption(verb or "no change", tone)


def resting_caption(s: Scene, player: str) -> Caption:
    """While nothing asks who."""
    if player in s.book.out:
        return Caption("out")
    if owed := s.book.owes(player):
        return Caption(f"owes {s.book.show_all(owed)}", Tone.GRAVE)
    if player not in s.book.jail:
        return Caption()
    misses = s.book.misses.get(player, 0)
    return Caption(
        "fine is due" if misses >= TRIES else f"{s.guide.in_jail} {Sign.CROSS * misses}".strip(), Tone.GRAVE
    )
