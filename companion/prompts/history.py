"""The history in sentences."""

from dataclasses import replace
from heapq import merge
from itertools import islice

from companion.ledger.entry import Entry
from companion.lists import when
from companion.prompts.mending import mending
from companion.prompts.prompt import (
    Choice,
    Prompt,
    Row,
    Scene,
    Section,
    ask,
    clock_time,
    toggle,
)
from companion.rules.renames import Renames

_WINDOW = 25


def row(s: Scene, entry: Entry) -> Row:
    if entry.aside:
        return Row(entry.says, " · ".join(filter(None, ["Nothing moved", clock_time(entry.time)])))
    is_void = entry.call.stands and not s.ledger.stands(entry.number)
    flags = [flag for flag in ("late", "anyway") if getattr(entry.call, flag)]
    facts = [f"Entry {entry.number}", clock_time(entry.time), entry.device and f"by {entry.device}", *flags]
    mend = Choice("Mend", ask(mending, entry.number).for_bank(), name=f"Mend entry {entry.number}")
    detail = " · ".join(filter(None, [*facts, "taken back" if is_void else ""]))
    return Row(entry.says, detail, [mend] if entry.call.stands else [], struck=is_void)


def history(s: Scene, subject: str = "", skip: int = 0) -> Prompt:
    newest_first = merge(
        reversed(s.ledger.asides), reversed(s.ledger.entries), key=lambda entry: -entry.number
    )
    is_deed = subject in s.book.squares
    names = [subject, *(Renames(s.ledger).earlier(subject) if is_deed else ())]
    entries = (entry for entry in newest_first if not subject or any(map(entry.concerns, names)))
    shown = list(islice(entries, skip, skip + _WINDOW + 1))
    filters = [
        toggle("All", not subject, ask(history)),
        *(
            replace(toggle(name, player == subject, ask(history, player)), name=f"Only {name}")
            for player, name in s.book.names.items()
        ),
        toggle(subject if is_deed else "One deed…", is_deed, ask(_which_deed)),
    ]
    pages = [
        *when(skip, Choice("Newer", ask(history, subject, skip - _WINDOW))),
        *when(len(shown) > _WINDOW, Choice("Older", ask(history, subject, skip + _WINDOW))),
    ]
    rows = Section(
        lines=["Nothing yet."] if not shown else [], rows=[row(s, entry) for entry in shown[:_WINDOW]]
    )
    return Prompt("History", sections=[Section(choices=filters), rows, *when(pages, Section(choices=pages))])


def _which_deed(s: Scene) -> Prompt:
    return Prompt(
        "History of a deed",
        lines=["Tap it on the wall."],
        tiles=lambda square: ask(history, square.name),
    )
