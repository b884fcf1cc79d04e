"""The history in sentences."""

from dataclasses import dataclass
from itertools import islice

from companion.calls.common import PutBack, Redo, TakeBack, Undo
from companion.ledger.call import Call
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.rules.mending.replacing import called
from companion.rules.renames import Renames
from screens.flows.common import PadFlow, clock_time, entering
from screens.flows.flow import Choice, Flow, Scene, Taps, View
from screens.flows.mending import Mending
from screens.flows.off_the_board import OffTheBoard, clearing_title, needs_clearing
from screens.flows.views import Card, Lines, PadSheet, Row, Section, Sheet, buttons, toggle

_WINDOW = 25
_ABOVE = 5  # so that the row that was on top stays in view


def undoing(ledger: Ledger) -> Call:
    """What takes back the last thing done. It is `undo` wherever that does the same."""
    last = ledger.done[-1] if ledger.done else 0
    return Undo() if last > 0 and ledger[last].call.stands else TakeBack()


def redoing(ledger: Ledger) -> Call:
    return Redo() if ledger.taken_back[-1:] == [ledger.newest_undone] else PutBack()


def history_row(s: Scene, ref: int) -> Row:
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
    choices = when(needs_clearing(mended) and ref == latest, Choice(clearing_title(mended), OffTheBoard(ref)))
    mend = Choice("Mend", Mending(subject).for_bank(), name=f"Mend {called(ref)}")
    choices += when(subject in ledger, mend)
    return Row(entry.says, " · ".join(filter(None, facts)), choices, struck=is_void)


@dataclass(frozen=True)
class History(Flow):
    about: str = ""  # a player or a deed, to show only their entries
    skip: int = 0  # how many newer entries are above this page

    def view(self, s: Scene) -> View:
        ledger, about, skip = s.ledger, self.about, self.skip
        is_deed = about in s.book.squares
        names = [about, *(Renames(ledger).earlier(about) if is_deed else ())]
        refs = (ref for ref in reversed(ledger.refs) if not about or any(map(ledger[ref].concerns, names)))
        shown = list(islice(refs, skip, skip + _WINDOW + 1))
        filters = [
            toggle("All", not (about or skip), History()),
            *(toggle(name, p == about, History(p), name=f"Only {name}") for p, name in s.book.names.items()),
            toggle(about if is_deed else "One deed…", is_deed, WhichDeed()),
            Choice("Go to…", WhichEntry() if ledger.entries else None, name="Go to entry…"),
            *when(skip, Choice("Newer", History(about, max(skip - _ABOVE, 0)), name="A few newer")),
        ]
        pages = when(skip, Choice("Newer", History(about, max(skip - _WINDOW, 0))))
        pages += when(len(shown) > _WINDOW, Choice("Older", History(about, skip + _WINDOW)))
        rows = [history_row(s, ref) for ref in shown[:_WINDOW]]
        entries = Section("", when(not rows, Lines(["Nothing yet."])), rows)
        return Sheet("History", [buttons("", filters), entries, *when(pages, buttons("", pages))])


class WhichDeed(Flow):
    def view(self, s: Scene) -> View:
        taps = Taps(tiles=lambda square: History(square.name))
        return Card("History of a deed", [Lines(["Tap it on the wall."])], taps)


class WhichEntry(PadFlow):
    def view(self, s: Scene) -> View:
        refs, newest, number = s.ledger.refs, len(s.ledger.entries), self.amount
        there = History("", len(refs) - 1 - refs.index(number)) if number and number <= newest else None
        wrong = "There is no such entry. " if number and not there else ""
        lines = Lines([f"{wrong}Type a number from 1 to {newest:,}."])
        return PadSheet("Go to entry", [self.pad(s, None, entering(there)), lines])
