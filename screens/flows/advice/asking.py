"""How a flow asks for an estimate. Its view is worked out again whenever there is news of it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from companion.advice import chances
from companion.advice.estimates import Estimate
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.rules.advised import ADVICE
from companion.work import Sharpening
from screens.flows.flow import Scene, SubjectGone

P = ParamSpec("P")
T = TypeVar("T")


def advised(s: Scene) -> Classic | None:
    """The game, if it has advice and the table wants it now."""
    game = s.guide.game
    return game if isinstance(game, Classic) and ADVICE.is_on(s.book) and not s.book.is_over else None


def forecasts(s: Scene) -> bool:
    return bool(advised(s)) and chances.can_forecast(s.book)


def advising(s: Scene, player: str) -> Classic:
    """For a flow that is nothing but advice to one player."""
    s.require(player, s.book.players)
    if not (game := advised(s)):
        raise SubjectGone("advice")
    return game


def estimate(
    s: Scene, work: Callable[Concatenate[Classic, Book, P], Sharpening[T]], *args: P.args, **named: P.kwargs
) -> Estimate[T]:
    game, question = advised(s), (work, args, *named.items())
    assert game, "only a flow that is advised asks"
    found = s.estimates.of(s.ledger, question, lambda: work(game, s.book.copy(), *args, **named))
    s.asked.append(found)
    return found


def seconds_left(s: Scene) -> float | None:
    return chances.seconds_left(s.ledger, s.book, len(s.ledger.entries))


def meanwhile(found: Estimate[T], words: str = "Working it out…") -> str:
    """What stands in place of an estimate that has no value."""
    return "That could not be worked out." if found.is_final else words
