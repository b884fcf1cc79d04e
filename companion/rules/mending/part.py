"""Mending the past. Nothing is ever erased: the inverse of an entry is a new entry.

Taking back the last step gives the very book that was before it, and cannot be refused. Any other mending
puts one thing for another in the ledger's timeline, and then makes ends meet.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from operator import methodcaller

from companion import limits
from companion.calls.common import Correct, Lands, Mend, PutBack, Redo, Restore, TakeBack, Undo, Void
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import Effects, Revision, cancelled, merged
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, JAIL_CARD, POT
from companion.refusal import Refusal
from companion.rules.mending.charges import as_it_should_be
from companion.rules.mending.handing_back import make_ends_meet
from companion.rules.mending.onward import Reworking
from companion.rules.mending.replacing import RestsOn, blamed, called
from companion.rules.part import Part, rule
from companion.text.phrases import counted, listed, sentence


class Mending(Part):
    @rule
    def on_take_back(self, draft: Draft, call: TakeBack) -> str:
        if not draft.ledger.done:
            raise Refusal("There is nothing to undo.")
        _rewind(draft, draft.ledger.done[-1:])
        return f"Undone: {draft.ledger[draft.ledger.done[-1]].says}"

    @rule
    def on_put_back(self, draft: Draft, call: PutBack) -> str:
        ledger = draft.ledger
        if not ledger.taken_back:
            raise Refusal("There is nothing to redo.")
        step = ledger[ledger.taken_back[-1]]
        draft.apply(step.effects)
        draft.toggles, draft.revisions = ledger.flips(ledger.taken_back[-1]), list(step.revisions)
        return f"Redone: {step.says}"

    @rule
    def on_undo(self, draft: Draft, call: Undo) -> str:
        ledger = draft.ledger
        entry = next(ledger.standing(), None)
        if entry is None:
            raise Refusal("There is nothing to undo.")
        if ledger.done and ledger.flips(ledger.done[-1])[0] == entry.number:
            _rewind(draft, ledger.done[-1:])
            return f"Undone: {entry.says}"
        try:
            self._take_out(Draft(ledger, call), entry.number)
        except RestsOn:
            # A mending made since needs this entry. The book as it was before both is sure to be sound.
            _rewind(draft, range(entry.number, draft.number), entry.number)
            also = listed(called(ref) for ref in draft.toggles[1:])
            why = f"A later mending needed it, so all since is undone too{also and ', in '}{also}"
            return f"Undone: {entry.says}. {why}"
        return f"Undone: {entry.says}{self._take_out(draft, entry.number)}"

    @rule
    def on_redo(self, draft: Draft, call: Redo) -> str:
        ledger = draft.ledger
        if (number := ledger.newest_undone) is None:
            raise Refusal("There is nothing to redo.")
        if ledger.taken_back and ledger.flips(ledger.taken_back[-1])[0] == number:
            return self.on_put_back(draft, PutBack())
        if ledger.done and ledger.done[-1] == ledger.last_moved_by(number):
            _rewind(draft, ledger.done[-1:], number)
            return f"Redone: {ledger[number].says}"
        return f"Redone: {ledger[number].says}{self._put_in(draft, number)}"

    @rule
    def on_void(self, draft: Draft, call: Void) -> str:
        ref = _named(draft.ledger, call.number, call.landing)
        # By its own number an entry goes whole. By a correction's, only the correction goes.
        is_whole = ref == draft.ledger.first(ref)
        standing = _standing(draft.ledger, ref, is_whole)
        told = self._take_out(draft, standing, is_whole, call.onward)
        says = (draft.ledger.mended(standing) if is_whole else draft.ledger[ref]).says
        return f"{sentence(called(ref))} is void: {says}{told}"

    @rule
    def on_restore(self, draft: Draft, call: Restore) -> str:
        ledger = draft.ledger
        ref = _named(ledger, call.number, call.landing)
        if ledger.stands(ref):
            raise Refusal(f"{sentence(called(ref))} stands already.")
        is_whole = ref == ledger.first(ref) and not ledger.stands(ledger.latest(ref))
        coming = ledger.latest(ref) if is_whole else ref
        told = self._put_in(draft, coming, call.onward)
        says = (ledger.mended(coming) if is_whole else ledger[ref]).says
        return f"{sentence(called(ref))} stands again: {says}{told}"

    @rule
    def on_correct(self, draft: Draft, call: Correct) -> str:
        ledger = draft.ledger
        standing = _standing(ledger, _named(ledger, call.number, call.landing), or_its_correction=True)
        first = ledger.first(standing)
        if isinstance(call.instead, Mend):
            raise Refusal("A correction says what really happened at the table.")
        if first < 0 and not isinstance(call.instead, Lands):
            raise Refusal(f"{sentence(called(first))} took no number, so it can only become another landing.")
        then = Draft.in_place_of(ledger, standing, call, ledger.timeline.book_before(ledger.place(standing)))
        old, new = (
            ledger.mended(standing).effects,
            then.effects(self.game.play(then, call.instead, then.before)),
        )
        draft.toggles, draft.instead = (standing,), new
        draft.forgone, draft.overrode = then.forgone, then.overrode
        told = self._replace(draft, standing, old, new, call.onward, then=then.book)
        return f"{sentence(called(first))} is corrected: {new.says}{told}"

    def _take_out(self, draft: Draft, ref: int, is_whole: bool = False, onward: bool = False) -> str:
        """Unless it goes whole, a correction gives way to what it had replaced."""
        replaced = () if is_whole else draft.ledger[ref].toggles
        return self._flip(draft, ref, (ref,), replaced, onward)

    def _put_in(self, draft: Draft, ref: int, onward: bool = False) -> str:
        ledger = draft.ledger
        latest, replaces = ledger.latest(ref), ledger[ref].toggles
        if ledger.stands(latest) and (latest,) != replaces:
            why = "a correction has taken its place" if ledger[latest].toggles else "it has been taken back"
            raise RestsOn(ref, [ledger[latest]] if ledger[latest].toggles else [], why)
        if not ledger.stands(latest) and latest != ref:
            raise RestsOn(ref, [ledger[ledger.last_moved_by(latest)]], f"{called(ledger.first(ref))} is void")
        return self._flip(draft, ref, replaces if ledger.stands(latest) else (), (ref,), onward)

    def _flip(self, draft: Draft, ref: int, going: Sequence[int], coming: Sequence[int], onward: bool) -> str:
        """At most one goes and one comes, in the same place."""
        ledger = draft.ledger
        draft.toggles = tuple(dict.fromkeys((ref, *going, *coming)))
        mover = ledger.last_moved_by(ref)
        reverses = set(ledger.flips(mover)) == set(draft.toggles)
        if reverses and ledger.done[-1:] == [mover] and not onward:
            _rewind(draft, [mover], ref)
            return ""
        old, new = (ledger.mended(refs[0]).effects if refs else Effects() for refs in (going, coming))
        if coming and coming[0] < 0 and (new.transfers or new.changes):
            new = self._caught_up(draft, coming[0], new)
        # What was put right along with a mending goes back along with it.
        revised = {revision.ref for revision in ledger[mover].revisions} if reverses else ()
        return self._replace(draft, ref, old, new, onward, revised)

    def _caught_up(self, draft: Draft, landing: int, charge: Effects) -> Effects:
        """A landing that a mending charged has missed the mendings made while it was out."""
        then = draft.ledger.timeline.book_before(draft.ledger.place(landing))
        if not isinstance(right := as_it_should_be(self.game, draft.ledger, landing, then), Effects):
            return charge
        draft.revisions.append(Revision(landing, charge, right))
        return right

    def _replace(
        self,
        draft: Draft,
        ref: int,
        old: Effects,
        new: Effects,
        onward: bool,
        revised: Collection[int] = (),
        then: Book | None = None,
    ) -> str:
        """`revised` holds later charges to work out again even without `onward`. Returns what to tell."""
        ledger, place = draft.ledger, draft.ledger.place(ref)
        # A landing that only a mending has charged goes on following the mendings: undo cannot reach it.
        landings = {each: ledger.mended(each) for each in ledger.revised if each < 0}
        charged = (each for each, landing in landings.items() if landing.transfers or landing.changes)
        following = {*revised, *(each for each in charged if ledger.place(each) > place)}
        for part in self.game.each(Part):
            part.before_mending(draft)
        reworking = Reworking(self.game, draft)
        reworking.put(ref, old, new)
        reworking.go_on(ref, old, new, onward, following)
        debts = {**draft.book.debts}
        ends_meet = make_ends_meet(self.game, draft, place, new)
        self._check(draft, ref, then)
        return reworking.news(is_paid=draft.book.debts == debts) + ends_meet

    def _check(self, draft: Draft, ref: int, then: Book | None) -> None:
        """`then` is what the mending would have made of the book in the entry's own time."""
        ledger, first = draft.ledger, draft.ledger.first(ref)
        for subject, trouble in self.game.impossibilities(draft):
            # A game that has lost entries may be impossible already, and must still be mendable.
            if (subject, trouble) not in self.game.impossibilities(Draft(ledger, draft.call)):
                raise RestsOn(first, blamed(ledger, ref, methodcaller("concerns", subject)), trouble)
        if faults := self.game.newly_broken(draft, draft.before):
            # What the table had overridden by then is no later entry's doing.
            then = then or ledger.book_before(ledger[ref].number + (not ledger.stands(ref)))
            known = {fault.key: fault.size for fault in self.game.faults(then, then.board.colours)}
            if fault := next((fault for fault in faults if fault.size > known.get(fault.key, 0)), None):
                later = blamed(ledger, ref, lambda e: any(c.key in fault.deeds for c in e.changes))
                raise RestsOn(first, later, f"it would leave the board like this. {fault.says}")

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        book = draft.book
        for switch in self.game.left_switched_off(book):
            yield "", f"{switch.name} would be off, with some in force"
        seated = {*book.players, BANK, POT}
        holders = [
            *(account for account, _ in book.cash),
            *(holding.owner for holding in book.deeds.values()),
            *(party for debt in book.debts.values() for party in (debt.payer, debt.payee)),
            *(party for deal in book.deals.values() for party in (deal.granter, deal.holder)),
            *book.jail,
        ]
        for gone in (holder for holder in holders if holder not in seated):
            yield gone, f"{draft.before.name(gone)} would be out of the game and still have a part in it"
        for (account, unit), balance in book.cash.items():
            if balance >= 0 or account == BANK:
                continue
            if unit == JAIL_CARD:
                yield unit, f"{book.name(account)} no longer has the jail card to hand back"
            elif book.holds_the_cash and (
                balance < draft.before.balance(account, unit) or not draft.before.holds_the_cash
            ):
                yield account, f"{book.name(account)} would have {draft.show(balance, unit)}"
        for name in book.deeds.keys() - book.squares.keys():
            yield name, f"the deed of {name} is no longer entered"
        names = [name.casefold() for name in book.names.values()]
        for player, name in book.names.items():
            if names.count(name.casefold()) > 1 and draft.before.names.get(player) == name:
                yield player, f"two players would be called {name}"
        if not 1 <= len(book.players) <= self.game.seats[-1] or len(book.names) > limits.PLAYERS:
            yield "", f"the game would have {counted(len(book.players), 'player')}"


def _named(ledger: Ledger, number: int, is_landing: bool = False) -> int:
    """The ref that a call means."""
    if is_landing:
        if not 1 <= number <= len(ledger.asides):
            raise Refusal(f"There is no landing {number}. Those that took no entry are {len(ledger.asides)}.")
        return -number
    if not 1 <= number <= len(ledger.entries):
        raise Refusal(f"There is no entry {number}. The newest is {len(ledger.entries)}.")
    if not (entry := ledger[number]).call.stands:
        raise Refusal(
            f"Entry {number} only mends {called(entry.toggles[0])}. Void or restore that one instead."
        )
    return number


def _standing(ledger: Ledger, ref: int, or_its_correction: bool) -> int:
    latest = ledger.latest(ref)
    if ledger.stands(ref) or (or_its_correction and ledger.stands(latest)):
        return latest
    if ledger.stands(latest) and latest > ref:
        raise Refusal(f"Entry {ref} is void already: entry {latest} has taken its place.")
    raise Refusal(f"{sentence(called(ref))} is void already.")


def _rewind(draft: Draft, steps: Sequence[int], meant: int | None = None) -> None:
    """Take back all that these steps did. They must be the last that were made."""
    ledger = draft.ledger
    entries = [ledger[step] for step in reversed(steps)]
    back = [entry.effects.inverse() for entry in entries]
    draft.apply(
        Effects(
            transfers=cancelled(transfer for each in back for transfer in each.transfers),
            changes=merged(change for each in back for change in each.changes),
        )
    )
    flipped = Counter(ref for step in steps for ref in ledger.flips(step))
    draft.toggles = tuple(
        sorted((ref for ref, times in flipped.items() if times % 2), key=lambda r: r != meant)
    )
    draft.revisions = [revision.inverse() for entry in entries for revision in entry.revisions]
