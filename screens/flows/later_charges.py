"""Before a mending: the later charges that it bears on, and who would owe whom."""

from dataclasses import dataclass, replace

from companion.calls.common import Correct, Restore, Void
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Revision, Transfer, net, settlements
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.game import Game
from companion.rules.mending.replacing import called
from companion.rules.renames import Renames
from companion.text.phrases import counted, sentence
from screens.flows.flow import Choice, Flow, Scene, Then, Tone, View
from screens.flows.views import Card, Choices, Lines, Row, Section, Sheet, columns

_MOST_ROWS = 20
_BY_HAND = "These were paid as entered. Once they are put right, hand over the notes that are owed."
_VERBS: dict[type[Call], str] = {Void: "Void it", Restore: "Restore it", Correct: "Correct it"}


def with_onward(game: Game, ledger: Ledger, call: Call) -> Draft | None:
    """What a mending that is without `onward` would do with it, unless it would be refused."""
    if not isinstance(call, Void | Restore | Correct) or call.onward:
        return None
    draft = Draft(ledger, replace(call, onward=True))
    try:
        game.play(draft, draft.call, draft.before)
    except Refusal:
        return None
    return draft


def tried_onward(game: Game, ledger: Ledger, call: Call) -> Draft | None:
    """The same, if it bears on any later charge."""
    draft = with_onward(game, ledger, call)
    return draft if draft and (draft.borne_on or draft.unrevised) else None


def putting_right(game: Game, ledger: Ledger, ref: int) -> Correct | None:
    """The correction that enters a charge again just as it was called, unless that would be refused."""
    first, entry = ledger.first(ref), ledger.mended(ledger.latest(ref))
    call = Correct(abs(first), Renames(ledger).present(entry.call, entry), landing=first < 0)
    try:
        game.judge(ledger, call)
    except Refusal:
        return None
    return call


@dataclass(frozen=True)
class LaterCharges(Flow):
    then: Then  # the mending

    def view(self, s: Scene) -> View:
        then, call = self.then, self.then.call
        verb = _VERBS[type(call)]
        draft = with_onward(s.guide.game, s.ledger, call) or Draft(s.ledger, call)
        if draft.borne_on or draft.left_before:
            choices = [Choice(f"{verb}, and put these right", replace(then, call=draft.call), tone=Tone.MAIN)]
            choices += when(isinstance(s.foresee(call), Entry), Choice(f"{verb} alone", then))
        else:
            choices = [Choice(verb, then, tone=Tone.MAIN)]
        lines = Lines([_proposal(s, draft), *when(draft.revisions and not s.book.holds_the_cash, _BY_HAND)])
        sections = consequences(s.guide.game, draft)
        return (Sheet if sections else Card)(bearing(draft), [lines, Choices(choices), *sections])


def _proposal(s: Scene, draft: Draft) -> str:
    if not draft.toggles:
        # Another device has changed the game since this was opened.
        return s.would(draft.call)
    subject = sentence(called(s.ledger.first(ref := draft.toggles[0])))
    if draft.instead:
        return f"{subject} would read: {draft.instead.says}."
    fate = "be void" if s.ledger.stands(ref) else "stand again"
    return f"{subject} would {fate}: {s.ledger.mended(ref).says}."


def bearing(draft: Draft) -> str:
    if own := len(draft.borne_on) + len(draft.unrevised):
        return f"This bears on {counted(own, 'later charge')}"
    return f"An earlier mending left {counted(len(draft.left_before), 'other charge')} too"


def consequences(game: Game, draft: Draft) -> list[Section]:
    ledger, name = draft.ledger, draft.before.name

    def which(ref: int) -> str:
        return (
            f"Entry {first}"
            if (first := ledger.first(ref)) > 0
            else f"The landing after entry {ledger[first].number}"
        )

    later = [transfer for revision in draft.revisions for transfer in revision.transfers]
    own = _own_transfers(draft)
    # A charge that is only being put right is one more of them.
    first_charge = _put_right(draft)
    moved = net([*later, *own] if first_charge else later)
    in_all = [
        f"{name(player)} {'+' if more > 0 else '−'}{draft.show(abs(more), unit)}"
        for (player, unit), more in net([*own, *later]).items()
        if player in draft.before.names and later and net(own) and not first_charge
    ]
    if game.terms.is_money:
        heading = "Who would owe whom, for these charges"
        dues = [
            sentence(f"{name(due.payer)} owes {name(due.payee)} {draft.total([due])}")
            for due in settlements(moved)
        ]
    else:
        heading = "What these would change"
        dues = [
            f"{name(player)} {'gains' if more > 0 else 'loses'} {draft.show(abs(more), unit)}"
            for (player, unit), more in moved.items()
            if player in draft.before.names
        ]

    def revised(each: Revision) -> Row:
        left = ", which an earlier mending left," if each.ref in draft.left_before else ""
        return Row(each.after.says, f"{which(each.ref)}{left} says: {each.before.says}")

    parts = {
        heading: [*map(Row, dues)],
        "In all, with the entry's own amounts": when(in_all, Row(" · ".join(in_all))),
        "What should have been": [*map(revised, [*first_charge, *draft.revisions])],
        "What stays as it is": [
            Row(ledger.mended(ref).says, f"{which(ref)}. {why}") for ref, why in draft.unrevised.items()
        ],
    }
    return columns({title: _some(rows) for title, rows in parts.items()})


def _put_right(draft: Draft) -> list[Revision]:
    if not draft.instead:
        return []
    old = draft.ledger.mended(ref := draft.toggles[0])
    is_as_called = draft.call.meant == Renames(draft.ledger).present(old.call, old)
    return when(is_as_called, Revision(ref, old.effects, draft.instead))


def _own_transfers(draft: Draft) -> list[Transfer]:
    """What the mending moves for the mended entry itself, before anything is left as a debt."""
    ledger = draft.ledger
    flipped = [(ledger.stands(ref), ledger.mended(ref).transfers) for ref in draft.toggles]
    return [
        *(t.inverse() if is_going else t for is_going, transfers in flipped for t in transfers),
        *(draft.instead.transfers if draft.instead else ()),
    ]


def _some(rows: list[Row]) -> list[Row]:
    return [*rows[:_MOST_ROWS], *when(rows[_MOST_ROWS:], Row(f"And {len(rows) - _MOST_ROWS:,} more"))]
