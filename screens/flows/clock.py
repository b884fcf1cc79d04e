"""The clock of play: pausing it, and agreeing on an end."""

from companion.calls.common import End, SetsOption
from companion.calls.packing import Pauses, PlaysOn
from companion.lists import when
from companion.rules.clock import MINUTES, hours, play_clock, seconds_played
from screens.flows.common import AskAmount, clock_time
from screens.flows.flow import Choice, Flow, Scene, Then, Tone, View
from screens.flows.views import Card, Choices, Figure, Lines
from screens.signs import Sign

_ENDS = {30: "30 min", 60: "1 hour", 120: "2 hours"}
_LAST_MINUTES = 10


def _minutes_played(s: Scene) -> int:
    return int(seconds_played(s.ledger, s.now)) // 60


def minutes_left(s: Scene) -> int | None:
    """None with no agreed end."""
    limit = MINUTES.of(s.book)
    return max(limit - _minutes_played(s), 0) if limit and not s.book.is_over else None


def is_paused(s: Scene) -> bool:
    return play_clock(s.ledger).is_stopped and not s.book.is_over


def gauges(s: Scene) -> list[Choice]:
    left, played = minutes_left(s), hours(seconds_played(s.ledger, s.now))
    label, words = (
        (played, f"{played} played")
        if left is None
        else (f"{left} min" if left < 100 else f"{hours(60 * left)} left", f"{left} min left")
    )
    tone = Tone.GRAVE if left is not None and left <= _LAST_MINUTES else Tone.PLAIN
    sign = Sign.PAUSE if is_paused(s) else Sign.CLOCK
    return [Choice(label, Clock(), words + ", paused" * is_paused(s), tone, "Clock", sign=sign)]


def notices(s: Scene) -> list[Choice]:
    time_up = Choice(
        "Time is up", End(), f"end the game, ranked by {s.guide.game.ranked_by(s.book)}", Tone.MAIN
    )
    paused = Choice("The clock is paused", PlaysOn(), "tap here, or just play on", Tone.CHOSEN)
    return [*when(minutes_left(s) == 0, time_up), *when(is_paused(s), paused)]


class Clock(Flow):
    def view(self, s: Scene) -> View:
        left, played = minutes_left(s), Figure(hours(seconds_played(s.ledger, s.now)))
        if s.book.is_over:
            return Card("Time played", [played, Lines(["The game is over."])])

        def ending(minutes: int) -> Then:
            return Then(SetsOption(MINUTES.name, str(minutes and _minutes_played(s) + minutes)), Clock())

        line = "No end is agreed."
        if left is not None:
            line = (
                f"The agreed end is in {left} min"
                + f", when it will be {clock_time(s.now + 60 * left)}" * (not is_paused(s))
            )
        other = AskAmount("End in how many minutes?", lambda minutes: ending(minutes.amount), None).for_bank()
        ends = [Choice(f"End in {words}", ending(minutes)) for minutes, words in _ENDS.items()]
        pause = Choice("Pause", s.staying(Pauses()), tone=Tone.MAIN, sign=Sign.PAUSE)
        choices = [
            Choice("Play on", s.staying(PlaysOn()), tone=Tone.MAIN) if is_paused(s) else pause,
            Choice("Another end", other),
            Choice("No end", ending(0) if left is not None else None),
        ]
        blocks = [played, Lines([line]), Choices(ends), Choices(choices)]
        return Card("Time played" + ", paused" * is_paused(s), blocks, redraws_in=20)
