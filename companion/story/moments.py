"""When an entry was made: in hours of play, or by its number in a game from a file of calls."""

from companion.ledger.ledger import Ledger
from companion.rules.clock import hours, play_clock

# Anything shorter has no hours to speak of.
_LEAST_SECONDS = 5 * 60


class Moments:
    def __init__(self, ledger: Ledger) -> None:
        self._clock, entries = play_clock(ledger), ledger.entries
        has_times = bool(entries and entries[len(entries) // 2].time)
        self.is_timed = has_times and self._clock.at_entry(len(entries)) >= _LEAST_SECONDS

    def of(self, number: int) -> int:
        """In seconds of play, or else the number itself."""
        return int(self._clock.at_entry(number)) if self.is_timed else number

    def words(self, number: int) -> str:
        return f"after {hours(self.of(number))} of play" if self.is_timed else f"at entry {number:,}"

    def between(self, first: int, last: int) -> str:
        if self.is_timed:
            return f"between {hours(self.of(first))} and {hours(self.of(last))} of play"
        return f"in entries {first + 1:,} to {last:,}"
