"""The time limit, which any game may have."""

from companion.calls.common import End
from companion.ledger.book import Book
from companion.lists import when
from companion.rules.packing import MINUTES, is_packed_away, seconds_played
from screens.flows.flow import Choice, Scene, Tone
from screens.signs import Sign


def has_clock(book: Book) -> bool:
    return bool(MINUTES.of(book)) and not book.is_over


def _minutes_left(s: Scene) -> int:
    return max(MINUTES.of(s.book) - int(seconds_played(s.ledger, s.now)) // 60, 0)


def gauges(s: Scene) -> list[Choice]:
    left = f"{_minutes_left(s)} min left{', paused' * is_packed_away(s.ledger)}"
    return when(has_clock(s.book), Choice(left, None, left, name="Clock", sign=Sign.CLOCK))


def notices(s: Scene) -> list[Choice]:
    time_up = Choice(
        "Time is up", End(), f"end the game, ranked by {s.guide.game.ranked_by(s.book)}", Tone.MAIN
    )
    return when(has_clock(s.book) and not _minutes_left(s), time_up)
