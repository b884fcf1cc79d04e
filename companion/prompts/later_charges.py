"""Before a mending: the later charges that it bears on, and who would owe whom."""

from dataclasses import replace

from companion.calls.common import Correct, Restore, Void
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Revision, net, settlements, total
from companion.ledger.ledger import Ledger
from companion.ledger.money import show
from companion.ledger.phrases import counted, sentence
from companion.ledger.refusal import Refusal
from companion.lists import when
from companion.prompts.prompt import Choice, Prompt, Row, Scene, Section, Then, Tone
from companion.rules.game import Game
from companion.rules.replacing import called

_MOST_ROWS = 20
_BY_HAND = "Putting them right moves the book. Hand over the notes to match."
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


def later_charges(s: Scene, then: Then) -> Prompt:
    call = then.call
    verb = _VERBS[type(call)]
    draft = with_onward(s.guide.game, s.ledger, call) or Draft(s.ledger, call)
    if not (draft.borne_on or draft.left_before):
        choices = [Choice(verb, then, tone=Tone.MAIN)]
    else:
        choices = [
            Choice(f"{verb}, and put these right", replace(then, call=draft.call), tone=Tone.MAIN),
            *when(isinstance(s.foresee(call), Entry), Choice(f"{verb} alone", then)),
        ]
    return Prompt(
        bearing(draft),
        lines=[_proposal(s, draft), *when(draft.revisions and not s.book.holds_the_cash, _BY_HAND)],
        choices=[choices],
        sections=consequences(s.guide.game, draft),
    )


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
    return f"An earlier mending left {counted(len(draft.left_before), 'later charge')}"


def consequences(game: Game, draft: Draft) -> list[Section]:
    ledger, name = draft.ledger, draft.before.name

    def which(ref: int) -> str:
        return f"Entry {first}" if (first := ledger.first(ref)) > 0 else f"After entry {ledger[first].number}"

    moved = net(transfer for revision in draft.revisions for transfer in revision.transfers)
    if game.terms.is_money:
        heading = "Who would owe whom"
        dues = [
            sentence(f"{name(due.payer)} owes {name(due.payee)} {total([due])}") for due in settlements(moved)
        ]
    else:
        heading = "What would change"
        dues = [
            f"{name(player)} {'gains' if more > 0 else 'loses'} {show(abs(more), unit)}"
            for (player, unit), more in moved.items()
            if player in draft.before.names
        ]

    def revised(each: Revision) -> Row:
        left = ", which an earlier mending left," if each.ref in draft.left_before else ""
        return Row(each.after.says, f"{which(each.ref)}{left} says: {each.before.says}")

    parts = {
        heading: [*map(Row, dues)],
        "What should have been": [*map(revised, draft.revisions)],
        "What stays as it is": [
            Row(ledger.mended(ref).says, f"{which(ref)}. {why}") for ref, why in draft.unrevised.items()
        ],
    }
    return [Section(title, rows=_some(rows), narrow=True) for title, rows in parts.items() if rows]


def _some(rows: list[Row]) -> list[Row]:
    return [*rows[:_MOST_ROWS], *when(rows[_MOST_ROWS:], Row(f"And {len(rows) - _MOST_ROWS:,} more"))]
