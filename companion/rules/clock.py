"""The clock of play. It is read off the times of the entries, and changes nothing in the book."""

from bisect import bisect_right
from weakref import WeakKeyDictionary

from companion.calls.packing import PacksAway, Pauses, PlaysOn, Stands
from companion.ledger.draft import Draft
from companion.ledger.entry import OPTIONS, Entry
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


class PlayClock:
    """It reads each entry once, since every screen asks it the time."""

    def __init__(self, ledger: Ledger) -> None:
        self.is_stopped = False
        self._read, self._played, self._since = 0, 0.0, ledger.opening.time
        self._has_limit = ledger.opening.options.get(MINUTES.name, "0") != "0"
        self._numbers: list[int] = []
        self._seconds: list[float] = []

    def _catch_up(self, ledger: Ledger) -> None:
        for entry in ledger.timeline.oldest_first(after=self._read - 1):
            self._hear(entry)
        self._read = len(ledger.refs)

    def _hear(self, entry: Entry) -> None:
        # Entries from a file of calls have no time, and must not turn the clock back.
        self._played, self._since = self.seconds(entry.time), max(entry.time, self._since)
        if isinstance(entry.call, PacksAway | Stands | Pauses):
            self.is_stopped = True
        elif isinstance(entry.call, PlaysOn) or is_move(entry.call):
            self.is_stopped = False
        for change in entry.changes:
            if change.register == OPTIONS and change.key == MINUTES.name:
                self._has_limit = change.after not in (None, "0")
        if not entry.aside:
            self._numbers.append(entry.number)
            self._seconds.append(self._played)

    def seconds(self, now: float) -> float:
        silence = max(now - self._since, 0)
        is_break = self.is_stopped or (silence > LONGEST_SILENCE and not self._has_limit)
        return self._played + (0 if is_break else silence)

    def at_entry(self, number: int) -> float:
        """The seconds played by then."""
        place = bisect_right(self._numbers, number)
        return self._seconds[place - 1] if place else 0


_CLOCKS: WeakKeyDictionary[Ledger, PlayClock] = WeakKeyDictionary()


def play_clock(ledger: Ledger) -> PlayClock:
    """A mending changes the past, which is then read again."""
    clock = _CLOCKS.get(ledger)
    if not clock or any(ledger[ref].toggles for ref in ledger.refs[clock._read :]):
        clock = _CLOCKS[ledger] = PlayClock(ledger)
    clock._catch_up(ledger)
    return clock


def seconds_played(ledger: Ledger, now: float) -> float:
    """The clock of a finished game stands at its last move."""
    clock = play_clock(ledger)
    if not ledger.book.is_over:
        return clock.seconds(now)
    return clock.at_entry(next((e.number for e in ledger.timeline.newest_first() if is_move(e.call)), 0))


def hours(seconds: float) -> str:
    return f"{int(seconds // 3600)}:{int(seconds // 60 % 60):02}"
