"""Carrying a mending through to the charges and settlements that came after it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion import limits
from companion.calls.common import Lands, Settles
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEALS, DEBTS, DEEDS, MARKS, Change, Effects, Revision, merged, net
from companion.ledger.timeline import Slot
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.mending.charges import at_the_usual_rate, bills, charged, is_agreed, is_charge, is_same
from companion.rules.mending.replacing import RestsOn, settled_in, swap, without_debts
from companion.rules.part import Rules
from companion.rules.rent import Rent
from companion.text.phrases import counted, listed

# What a charge may change besides cash, and still be worked out again.
_REVISABLE = (DEBTS, DEALS)


class Reworking:
    """One mending's way through the timeline, which it writes to the draft."""

    def __init__(self, game: Rules, draft: Draft) -> None:
        self._game, self._draft, self._ledger = game, draft, draft.ledger
        # By the place of a settlement, the keys of those of its debts that have changed.
        self._changed_debts: dict[int, set[str]] = {}
        self._revisions: list[Revision] = []

    def put(self, ref: int, old: Effects, new: Effects) -> None:
        """A debt that has been settled stays settled, at its new amount. A void does not reach that far."""
        places = settled_in(self._ledger, ref, old, new) if new.says else {}
        gone, paid = ({k for k, debt in each.opened.items() if debt.payer in places} for each in (old, new))
        swap(self._draft, ref, without_debts(old, gone), without_debts(new, paid), free=gone)
        for key, debt in (*old.opened.items(), *new.opened.items()):
            if debt.payer in places:
                self._changed_debts.setdefault(places[debt.payer], set()).add(key)

    def go_on(self, ref: int, old: Effects, new: Effects, onward: bool, only: Collection[int]) -> None:
        """Revise every later charge if `onward`, or else `only` some."""
        if not (onward or only or self._changed_debts):
            return
        game, ledger, timeline = self._game, self._ledger, self._ledger.timeline
        place, changes = ledger.place(ref), merged((*old.inverse().changes, *new.changes))
        was = timeline.book_before(place)
        now = was.copy()
        was.apply(old)
        now.apply(new)
        for later in range(place + 1, len(timeline)):
            effects = revised = timeline.effects(later)
            slot = timeline[later]
            if slot and later in self._changed_debts:
                revised = self._settle_again(ref, slot, now, self._changed_debts[later])
            elif slot and (onward or slot.ref in only) and is_charge(game, was, slot.entry):
                is_in_doubt = _may_bear_on(game, was, changes, slot.entry.call) or ledger.is_mended_since(
                    later
                )
                revised = self._reconsider(slot, was, now, onward) if is_in_doubt else effects
            was.apply(effects)
            now.apply(revised)
        self._draft.revisions += self._revisions

    def _reconsider(self, slot: Slot, was: Book, now: Book, onward: bool) -> Effects:
        """What a charge comes to from now on."""
        game, draft, old = self._game, self._draft, slot.entry.effects
        usual = at_the_usual_rate(slot.entry.call)
        right = charged(game, self._ledger, slot.ref, now, usual, old.settled)
        if is_same(game, now, right, old):
            return old
        is_borne_on = not is_same(
            game, now, right, charged(game, self._ledger, slot.ref, was, usual, old.settled)
        )
        if not (is_borne_on or onward):
            return old
        try:
            right = self._revise(slot, now, right)
        except Refusal as refusal:
            if is_borne_on:
                is_held = isinstance(refusal, RestsOn)
                draft.unrevised[slot.ref] = "Something later depends on it." if is_held else str(refusal)
            return old
        (draft.borne_on if is_borne_on else draft.left_before).add(slot.ref)
        return right

    def _revise(self, slot: Slot, now: Book, right: Effects | Refusal) -> Effects:
        old = slot.entry.effects
        if is_agreed(slot.entry.call):
            raise Refusal("The table agreed on that amount.")
        right = self._checked(old, right, now)
        if not (old.transfers or old.settled):
            right = self._paid_or_owed(slot, now, right)
        self.put(slot.ref, old, right)
        self._revisions.append(Revision(slot.ref, old, right))
        return right

    def _paid_or_owed(self, slot: Slot, now: Book, paid: Effects) -> Effects:
        """A charge that moved nothing is a debt, if it was settled later or its payer is short."""
        old = slot.entry.effects
        owed = charged(self._game, self._ledger, slot.ref, now, replace(slot.entry.call, unpaid=True), ())
        if not (isinstance(owed, Effects) and owed.opened):
            return paid
        is_owed = settled_in(self._ledger, slot.ref, old, owed) or _is_short(self._draft.book, paid)
        return _keeping(old, owed) if is_owed else paid

    def _settle_again(self, mended: int, slot: Slot, now: Book, keys: set[str]) -> Effects:
        old = slot.entry.effects
        right = charged(self._game, self._ledger, slot.ref, now, slot.entry.call, {*old.settled, *keys})
        try:
            if not is_charge(self._game, now, slot.entry):
                raise Refusal("More than a payment would change.")
            right = self._checked(old, right, now)
            swap(self._draft, slot.ref, without_debts(old, keys), without_debts(right, keys))
        except Refusal:
            raise RestsOn(self._ledger.first(mended), [slot.entry], "a debt has been settled since") from None
        self._revisions.append(Revision(slot.ref, old, right))
        return right

    def _checked(self, old: Effects, right: Effects | Refusal, then: Book) -> Effects:
        """`right`, as it can take the place of `old`."""
        if isinstance(right, Refusal):
            raise right
        game, today = self._game, self._draft.book
        differing = {change.register for change in merged((*old.inverse().changes, *right.changes))}
        # A marker is cleared away by whichever call comes next.
        if differing - {*_REVISABLE, MARKS}:
            raise Refusal("More than a payment would change.")
        for account, _ in net((*bills(game, then, right), *(b.inverse() for b in bills(game, then, old)))):
            if account in today.out:
                raise Refusal(f"{today.name(account)} is out of the game.")
        return _keeping(old, right)

    def news(self, is_paid: bool) -> str:
        """Unless it all `is_paid`, the figures are left to the news of the debts."""
        draft, revisions = self._draft, self._revisions
        settlements = sum(bool(each.before.settled or each.after.settled) for each in revisions)
        counts = {"later charge": len(revisions) - settlements, "settlement": settlements}
        more, less = ("gets", "pays") if self._game.terms.is_money else ("gains", "loses")
        gains = listed(
            (
                f"{draft.name(account)} {more if amount > 0 else less} {draft.show(abs(amount), unit)}"
                for (account, unit), amount in net(t for each in revisions for t in each.transfers).items()
                if account in draft.book.names
            ),
            most=limits.PLAYERS,
        )
        put_right = f"{listed(counted(n, what) for what, n in counts.items() if n)} put right"
        left = len(draft.unrevised)
        news = [
            *when(revisions, f"{put_right}: {gains}" if gains and is_paid else put_right),
            *when(left, f"{counted(left, 'later charge')} {'stays' if left == 1 else 'stay'} as entered"),
        ]
        return "".join(f". {each}" for each in news)


def _may_bear_on(game: Rules, book: Book, changes: Sequence[Change], call: Call) -> bool:
    """Most mendings touch one colour, and most charges are on another."""
    if game.amounts_rest_on_cash or any(change.register not in (DEEDS, DEBTS) for change in changes):
        return True
    if not isinstance(call, Lands) or call.square not in book.squares:
        return bool(changes) and not isinstance(call, Settles)
    colours = {deed.colour for change in changes if (deed := book.squares.get(change.key))}
    return game.part(Rent).rests_on(book.squares[call.square], colours)


def _keeping(old: Effects, right: Effects) -> Effects:
    """With what the old did besides charging."""
    kept = (change for change in old.changes if change.register not in _REVISABLE)
    return replace(right, changes=(*kept, *(c for c in right.changes if c.register in _REVISABLE)))


def _is_short(book: Book, effects: Effects) -> bool:
    paid = net(effects.transfers).items()
    return book.holds_the_cash and any(book.balance(*purse) < -more for purse, more in paid if more < 0)
