"""Charges: the calls whose amounts the app works out from the position, and so can work out again."""

from collections.abc import Collection
from dataclasses import replace

from companion.calls.common import Bankrupt, Correct, Lands, Plan, Repairs, Resigns, Settles
from companion.ledger.book import PAPER, Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Effects, Entry, Transfer, net
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.rules.option import MONEY
from companion.rules.part import Rules
from companion.rules.paying import repayment


def is_charge(game: Rules, book: Book, entry: Entry) -> bool:
    """A rent, a utility's bill, repairs, or the settling of one."""
    call = entry.call
    # A landing that moved nothing stays when its player or its square is taken back.
    is_stray = isinstance(call, Lands) and (
        call.player not in book.players or call.square not in book.squares
    )
    return _is_worked_out(game, book, call) and not (is_stray and not (entry.transfers or entry.changes))


def _is_worked_out(game: Rules, book: Book, call: Call) -> bool:
    if game.amounts_rest_on_cash:
        return not call.bookkeeping
    if isinstance(call, Plan):
        charges = [step for step in call.steps if _is_worked_out(game, book, step)]
        # A tax, the pot or a leaver's estate would come out anew along with them.
        rest = (step for step in call.steps if step not in charges)
        return bool(charges) and not any(isinstance(step, Lands | Bankrupt | Resigns) for step in rest)
    if isinstance(call, Lands):
        return call.square not in book.squares or book.squares[call.square].is_deed
    return isinstance(call, Repairs | Settles)


def at_the_usual_rate(call: Call) -> Call:
    if isinstance(call, Plan):
        return replace(call, steps=tuple(map(at_the_usual_rate, call.steps)))
    return replace(call, paying=None) if isinstance(call, Lands) and call.paying else call


def is_agreed(call: Call) -> bool:
    return at_the_usual_rate(call) != call


def charged(
    game: Rules, ledger: Ledger, ref: int, book: Book, call: Call, settling: Collection[str]
) -> Effects | Refusal:
    """What a call comes to in `ref`'s place, whatever cash its payer had. It settles only those debts."""
    steps = call.steps if isinstance(call, Plan) else (call,)
    if any(isinstance(step, Settles) for step in steps):
        book = replace(book, debts={key: debt for key, debt in book.debts.items() if key in settling})
        idle = [step for step in steps if isinstance(step, Settles) and not book.debts_of(step.player)]
        if len(idle) == len(steps):
            return Effects(f"{book.name(idle[0].player)} has nothing to settle")
        if isinstance(call, Plan):
            call = replace(call, steps=tuple(step for step in steps if step not in idle))
    then = Draft.in_place_of(ledger, ref, Correct(abs(ref), call), book)
    if book.holds_the_cash:
        then.book.options[MONEY.name] = PAPER
    try:
        return then.effects(game.play(then, call, then.book))
    except Refusal as refusal:
        return refusal


def bills(game: Rules, book: Book, effects: Effects) -> list[Transfer]:
    """All that it moves, once its debts are paid."""
    return [*effects.transfers, *(t for debt in effects.opened.values() for t in repayment(game, book, debt))]


def is_same(game: Rules, book: Book, one: Effects | Refusal, other: Effects | Refusal) -> bool:
    """Whether both come to the same payments."""
    if isinstance(one, Refusal) or isinstance(other, Refusal):
        return isinstance(one, Refusal) and isinstance(other, Refusal)
    return net(bills(game, book, one)) == net(bills(game, book, other))


def as_it_should_be(game: Rules, ledger: Ledger, ref: int, book: Book) -> Effects | Refusal | None:
    """What a charge comes to in `book`, if that is not what it moved."""
    entry = ledger.mended(ref)
    if not is_charge(game, book, entry):
        return None
    right = charged(game, ledger, ref, book, entry.call, entry.effects.settled)
    return None if is_same(game, book, right, entry.effects) else right


def as_since_mended(right: Effects | Refusal) -> str:
    words = right.says if isinstance(right, Effects) else str(right).rstrip(".")
    return f"As since mended{'' if isinstance(right, Effects) else ', it would be refused'}: {words}"
