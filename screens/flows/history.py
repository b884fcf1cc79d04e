"""The history in sentences."""

from dataclasses import replace
from itertools import islice

from companion.calls.common import PutBack, Redo, TakeBack, Undo
from companion.ledger.call import Call
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.rules.mending.replacing import called
from companion.rules.renames import Renames
from screens.flows.clearing import clearing, needs_clearing
from screens.flows.common import on_pad
from screens.flows.mending import mending
from screens.flows.prompt import Choice, Prompt, Row, Scene, Section, Tone, ask, clock_time, toggle

_WINDOW = 25
_ABOVE = 5  # so that the row that was on top stays in view


def undoing(ledger: Ledger) -> Call:
    """What takes back the last thing done. It is `undo` wherever that does the same."""
    last = ledger.done[-1] if ledger.done else 0
    return Undo() if last > 0 and ledger[last].call.stands else TakeBack()


def redoing(ledger: Ledger) -> Call:
    return Redo() if ledger.taken_back[-1:] == [ledger.newest_undone] else PutBack()


def row(s: Scene, ref: int) -> Row:
    ledger, entry = s.ledger, s.ledger[ref]
    is_void = entry.call.stands and not ledger.stands(ref)
    latest, mended = ledger.latest(ref), ledger.mended(ref)
    if is_void and ledger.stands(latest) and latest > ref:
        fate = f"corrected by entry {latest}: {ledger.mended(latest).says}"
    elif is_void:
        fate = f"taken back by entry {ledger.last_moved_by(latest if ledger.first(ref) == ref else ref)}"
    else:
        is_revised = mended.effects != ledger.revised.get(ref, mended.effects)
        fate = f"put right since: {mended.says}" if is_revised else ""
    facts = [
        "Nothing moved" if entry.aside else f"Entry {ref}",
        clock_time(entry.time),
        entry.device and f"by {entry.device}",
        *(flag for flag in ("late", "anyway") if getattr(entry.call, flag)),
        fate,
    ]
    # A void or an undo leads to the entry that it was about.
    subject = ref if entry.call.stands else entry.toggles[0]
    mend = Choice(
        "Mend",
        ask(mending, subject).for_bank(),
        name=f"Mend {called(ref)}",
    )
    choices = [
        *when(needs_clearing(mended) and ref == latest, Choice("Off the board", ask(clearing, ref))),
        *when(subject in ledger, mend),
    ]
    return Row(entry.says, " · ".join(filter(None, facts)), choices, struck=is_void)


def history(s: Scene, subject: str = "", skip: int = 0) -> Prompt:
    ledger = s.ledger
    is_deed = subject in s.book.squares
    names = [subject, *(Renames(ledger).earlier(subject) if is_deed else ())]
    refs = (ref for ref in reversed(ledger.refs) if not subject or any(map(ledger[ref].concerns, names)))
    shown = list(islice(refs, skip, skip + _WINDOW + 1))
    filters = [
        toggle("All", not (subject or skip), ask(history)),
        *(
            replace(toggle(name, player == subject, ask(history, player)), name=f"Only {name}")
            for player, name in s.book.names.items()
        ),
        toggle(subject if is_deed else "One deed…", is_deed, ask(_which_deed)),
        Choice("Go to…", ask(_which_entry) if ledger.entries else None, name="Go to entry…"),
    ]
    pages = [
        *when(skip, Choice("Newer", ask(history, subject, max(skip - _WINDOW, 0)))),
        *when(len(shown) > _WINDOW, Choice("Older", ask(history, subject, skip + _WINDOW))),
    ]
    rows = Section(lines=["Nothing yet."] if not shown else [], rows=[row(s, ref) for ref in shown[:_WINDOW]])
    above = Choice("Newer", ask(history, subject, max(skip - _ABOVE, 0)), name="A few newer")
    sections = [Section(choices=[*filters, *when(skip, above)]), rows, *when(pages, Section(choices=pages))]
    return Prompt("History", sections=sections)


def _which_deed(s: Scene) -> Prompt:
    return Prompt(
        "History of a deed",
        lines=["Tap it on the wall."],
        tiles=lambda square: ask(history, square.name),
    )


def _which_entry(s: Scene, amount: int | None = None) -> Prompt:
    refs, newest = s.ledger.refs, len(s.ledger.entries)
    there = ask(history, "", len(refs) - 1 - refs.index(amount)) if amount and amount <= newest else None
    return replace(
        on_pad(s, "Go to entry", amount, None)[0],
        lines=[
            f"{'There is no such entry. ' if amount and not there else ''}Type a number from 1 to {newest:,}."
        ],
        enter=Choice("Enter", there, tone=Tone.MAIN),
    )
