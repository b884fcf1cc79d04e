"""The clock of play. It is read off the times of the entries, and changes nothing in the book."""

from bisect import bisect_left
from typing import NamedTuple
from weakref import WeakKeyDictionary

from companion.calls.packing import PacksAway, Pauses, PlaysOn, Stands
from companion.ledger.draft import Draft
from companion.ledger.entry import OPTIONS, Entry, Opening
from companion.ledger.ledger import Ledger
from companion.rules.option import Number
from companion.rules.packing import is_move
from companion.rules.part import Part, rule

MINUTES = Number("minutes", "Time limit in minutes, or 0", most=10_000)
# With no agreed end, a longer silence is a break for which nobody stopped the clock.
LONGEST_SILENCE = 3600


class Pausing(Part):
    options = (MINUTES,)

    @rule
    def on_pauses(self, draft: Draft, call: Pauses) -> str:
        return "The clock is paused"

    @rule
    def on_plays_on(self, draft: Draft, call: PlaysOn) -> str:
        return "The clock runs again"


class _Reading(NamedTuple):
    played: float
    since: float  # the time at which so many seconds were played
    is_stopped: bool
    has_limit: bool

    def at(self, now: float) -> float:
        silence = max(now - self.since, 0)
        is_break = self.is_stopped or (silence > LONGEST_SILENCE and not self.has_limit)
        return self.played + (0 if is_break else silence)

    def after(self, entry: Entry) -> "_Reading":
        call, has_limit = entry.call, self.has_limit
        runs = isinstance(call, PlaysOn) or is_move(call)
        is_stopped = isinstance(call, PacksAway | Stands | Pauses) or (self.is_stopped and not runs)
        for change in entry.changes:
            if change.register == OPTIONS and change.key == MINUTES.name:
                has_limit = change.after not in (None, "0")
        # Entries from a file of calls have no time, and must not turn the clock back.
        return _Reading(self.at(entry.time), max(entry.time, self.since), is_stopped, has_limit)


class PlayClock:
    """It keeps a reading for each place of the timeline, since every screen asks it the time."""

    def __init__(self, opening: Opening) -> None:
        self._readings = [_Reading(0, opening.time, False, opening.options.get(MINUTES.name, "0") != "0")]
        self._numbers = [0]

    def catch_up(self, ledger: Ledger) -> None:
        """After a mending, the readings are taken again from the first place that it touched."""
        new = [ledger[ref] for ref in ledger.refs[len(self._numbers) - 1 :]]
        self._numbers += (entry.number for entry in new)
        if mended := [ledger.place(ref) for entry in new for ref in entry.toggles if ref in ledger]:
            del self._readings[min(mended) + 1 :]
        for place in range(len(self._readings) - 1, len(ledger.refs)):
            last, slot = self._readings[-1], ledger.timeline[place]
            self._readings.append(last.after(slot.entry) if slot else last)

    @property
    def is_stopped(self) -> bool:
        return self._readings[-1].is_stopped

    def seconds(self, now: float) -> float:
        return self._readings[-1].at(now)

    def at_entry(self, number: int) -> float:
        """The seconds played by then."""
        return self._readings[min(bisect_left(self._numbers, number), len(self._numbers) - 1)].played


_CLOCKS: WeakKeyDictionary[Ledger, PlayClock] = WeakKeyDictionary()


def play_clock(ledger: Ledger) -> PlayClock:
    if ledger not in _CLOCKS:
        _CLOCKS[ledger] = PlayClock(ledger.opening)
    _CLOCKS[ledger].catch_up(ledger)
    return _CLOCKS[ledger]


def seconds_played(ledger: Ledger, now: float) -> float:
    """The clock of a finished game stands at its last move."""
    clock = play_clock(ledger)
    if not ledger.book.is_over:
        return clock.seconds(now)
    return clock.at_entry(next((e.number for e in ledger.timeline.newest_first() if is_move(e.call)), 0))


def hours(seconds: float) -> str:
    return f"{int(seconds // 3600)}:{int(seconds // 60 % 60):02}"
