"""Working out again the charges that came after a mended entry."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion import limits
from companion.calls.common import Lands, Plan, Repairs
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Change, Effects, Entry, Revision, merged, net
from companion.ledger.ledger import Ledger
from companion.ledger.money import show
from companion.ledger.phrases import counted, listed
from companion.ledger.refusal import Refusal
from companion.ledger.timeline import Slot
from companion.rules.game import Game
from companion.rules.replacing import RestsOn, bills, by_difference, is_open, swap

# What a charge may change besides cash, and still be worked out again.
_REVISABLE = ("debts", "deals")


def is_charge(book: Book, call: Call) -> bool:
    """Whether its amount comes from the position: a rent, a utility's bill, repairs."""
    if isinstance(call, Plan):
        return any(is_charge(book, step) for step in call.steps)
    if isinstance(call, Lands):
        return call.square in book.squares and book.squares[call.square].is_deed
    return isinstance(call, Repairs)


def _at_the_usual_rate(call: Call) -> Call:
    if isinstance(call, Plan):
        return replace(call, steps=tuple(map(_at_the_usual_rate, call.steps)))
    return replace(call, paying=None) if isinstance(call, Lands) and call.paying else call


def is_agreed(call: Call) -> bool:
    return _at_the_usual_rate(call) != call


def charged(game: Game, ledger: Ledger, book: Book, call: Call) -> Effects | Refusal:
    """What a call comes to in a position, whatever cash its payer had."""
    then = Draft(ledger, call, book)
    if book.holds_the_cash:
        then.book.options["money"] = "paper"
    try:
        return then.effects(game.play(then, call, then.book))
    except Refusal as refusal:
        return refusal


def is_same(game: Game, book: Book, one: Effects | Refusal, other: Effects | Refusal) -> bool:
    """Whether both come to the same payments."""
    if isinstance(one, Refusal) or isinstance(other, Refusal):
        return isinstance(one, Refusal) and isinstance(other, Refusal)
    return net(bills(game, book, one)) == net(bills(game, book, other))


def as_it_should_be(game: Game, ledger: Ledger, book: Book, entry: Entry) -> Effects | None:
    """What a charge comes to in `book`, if that is not what was entered."""
    if not is_charge(book, entry.call) or is_agreed(entry.call):
        return None
    right = charged(game, ledger, book, entry.call)
    return None if isinstance(right, Refusal) or is_same(game, book, right, entry.effects) else right


def work_onward(
    game: Game, draft: Draft, place: int, old: Effects, new: Effects, only: Collection[int] | None
) -> str:
    """Revise the later charges that putting `new` for `old` bears on, or `only` some. Returns the news."""
    if not (changes := merged((*old.inverse().changes, *new.changes))):
        return ""
    timeline, moved_from = draft.ledger.timeline, len(draft.transfers)
    was = timeline.book_before(place)
    now = was.copy()
    was.apply(old)
    now.apply(new)
    for later in range(place + 1, len(timeline)):
        effects = revised = timeline.effects(later)
        slot = timeline[later]
        if slot and (only is None or slot.ref in only) and _may_bear_on(game, was, changes, slot.entry.call):
            try:
                revised = _revise(game, draft, slot, was, now)
            except RestsOn:
                draft.unrevised[slot.ref] = "Something later depends on it."
            except Refusal as refusal:
                draft.unrevised[slot.ref] = str(refusal)
        was.apply(effects)
        now.apply(revised)
    if not draft.revisions:
        return ""
    gains = listed(
        (
            f"{draft.name(account)} {'gets' if amount > 0 else 'pays'} {show(abs(amount), unit)}"
            for (account, unit), amount in net(draft.transfers[moved_from:]).items()
            if account in draft.book.names
        ),
        most=limits.PLAYERS,
    )
    return f". {counted(len(draft.revisions), 'later charge')} put right{f': {gains}' if gains else ''}"


def _may_bear_on(game: Game, book: Book, changes: Sequence[Change], call: Call) -> bool:
    """Most mendings touch one colour, and most charges are on another."""
    if not is_charge(book, call):
        return False
    if not isinstance(call, Lands) or any(change.register not in ("deeds", "debts") for change in changes):
        return True
    colours = {deed.colour for change in changes if (deed := book.squares.get(change.key))}
    return game.rent_rests_on(book.squares[call.square], colours)


def _revise(game: Game, draft: Draft, slot: Slot, was: Book, now: Book) -> Effects:
    """What a charge comes to from now on. Raises why it stays, if the mending bears on it and it does."""
    call, old = slot.entry.call, slot.entry.effects
    usual = _at_the_usual_rate(call)
    right = charged(game, draft.ledger, now, usual)
    if is_same(game, now, right, old) or is_same(game, now, right, charged(game, draft.ledger, was, usual)):
        return old
    if is_agreed(call):
        raise Refusal("The table agreed on that amount.")
    if isinstance(right, Refusal):
        raise right
    _check_revisable(game, draft.book, now, old, right)
    if bills(game, now, old) and not is_open(draft.book, old):
        right = by_difference(game, now, old, right)
    elif call.unpaid or _is_short(draft.book, right):
        owed = charged(game, draft.ledger, now, replace(call, unpaid=True))
        right = owed if isinstance(owed, Effects) else right
    kept = (change for change in old.changes if change.register not in _REVISABLE)
    right = replace(right, changes=(*kept, *(c for c in right.changes if c.register in _REVISABLE)))
    swap(draft, slot.ref, old, right)
    draft.revisions.append(Revision(slot.ref, old, right))
    return right


def _check_revisable(game: Game, today: Book, then: Book, old: Effects, right: Effects) -> None:
    differing = {change.register for change in merged((*old.inverse().changes, *right.changes))}
    # A marker is cleared away by whichever call comes next.
    if differing - {*_REVISABLE, "marks"}:
        raise Refusal("More than a payment would change.")
    for account, _ in net((*bills(game, then, right), *(b.inverse() for b in bills(game, then, old)))):
        if account in today.out:
            raise Refusal(f"{today.name(account)} is out of the game.")


def _is_short(book: Book, effects: Effects) -> bool:
    paid = net(effects.transfers).items()
    return book.holds_the_cash and any(book.balance(*purse) < -more for purse, more in paid if more < 0)
