"""Before a mending: the later charges that it bears on, and who would owe whom."""

from dataclasses import replace

from companion.calls.common import Correct, Restore, Void
from companion.ledger.draft import Draft
from companion.ledger.entry import net, settlements, total
from companion.ledger.ledger import Ledger
from companion.ledger.phrases import counted, sentence
from companion.ledger.refusal import Refusal
from companion.lists import when
from companion.prompts.prompt import Choice, Prompt, Row, Scene, Section, Then, Tone
from companion.rules.game import Game
from companion.rules.replacing import called

_MOST_ROWS = 20
_VERBS = {Void: "Void it", Restore: "Restore it", Correct: "Correct it"}


def tried_onward(game: Game, ledger: Ledger, call: Void | Restore | Correct) -> Draft | None:
    """The mending with `onward`, if it bears on any later charge."""
    draft = Draft(ledger, replace(call, onward=True))
    try:
        game.play(draft, draft.call, draft.before)
    except Refusal:
        return None
    return draft if draft.revisions or draft.unrevised else None


def later_charges(s: Scene, call: Void | Restore | Correct, then: Then) -> Prompt:
    verb = _VERBS[type(call)]
    draft = tried_onward(s.guide.game, s.ledger, call) or Draft(s.ledger, call)
    alone = replace(then, call=replace(call, onward=False), is_sure=True)
    if not draft.revisions:
        choices = [Choice(verb, alone, tone=Tone.MAIN)]
    else:
        choices = [
            Choice(f"{verb}, and put these right", replace(alone, call=draft.call), tone=Tone.MAIN),
            Choice(f"{verb} alone", alone),
        ]
    moved = net(t for r in draft.revisions for t in (*r.before.inverse().transfers, *r.after.transfers))
    owing = [
        Row(sentence(f"{s.name(t.payer)} would owe {s.name(t.payee)} {total([t])}"))
        for t in settlements(moved)
    ]
    revised = [Row(r.after.says, f"{_which(s, r.ref)}, entered as: {r.before.says}") for r in draft.revisions]
    staying = [
        Row(s.ledger.mended(ref).says, f"{_which(s, ref)}. {why}") for ref, why in draft.unrevised.items()
    ]
    parts = (
        ("Put right, in all", owing),
        (
            f"{counted(len(revised), 'charge')} as {'it' if len(revised) == 1 else 'they'} should have been",
            revised,
        ),
        ("Left as entered, either way", staying),
    )
    return Prompt(
        f"This bears on {counted(len(revised) + len(staying), 'later charge')}",
        lines=[f"Not entered yet. {s.would(alone.call)}"],
        choices=[choices],
        sections=[Section(title, rows=_some(rows)) for title, rows in parts if rows],
    )


def _which(s: Scene, ref: int) -> str:
    return sentence(called(s.ledger.first(ref))) if ref > 0 else f"After entry {s.ledger[ref].number}"


def _some(rows: list[Row]) -> list[Row]:
    return [*rows[:_MOST_ROWS], *when(rows[_MOST_ROWS:], Row(f"And {len(rows) - _MOST_ROWS:,} more"))]
