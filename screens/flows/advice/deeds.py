"""The odds on a deed's card."""

from companion.advice.income import payback
from companion.advice.odds import odds
from companion.advice.wording import rounded
from companion.board.squares import Square
from companion.calls.values import HOTEL
from companion.rules.building.ladder import ladder
from companion.text.phrases import counted
from screens.flows.advice.asking import advised
from screens.flows.flow import Scene
from screens.flows.views import Remark
from screens.signs import Sign


def prepare_odds(s: Scene) -> None:
    """They take a moment, once for each track."""
    if game := advised(s):
        odds(game, s.book.board)


def odds_on(s: Scene, deed: Square) -> list[Remark]:
    if not (game := advised(s)):
        return []
    often = f"1 roll in {1 / odds(game, s.book.board).shares[deed.name]:.0f}"
    if (rounds := payback(game, s.book, deed)) is None:
        return [Remark(f"{Sign.DICE} About {often} ends here")]
    piece = "house" if ladder(s.book).above(s.book.level(deed)) % HOTEL else "hotel"
    return [
        Remark(
            f"{Sign.DICE} {often} · next {piece} repaid in about {counted(max(rounded(rounds), 1), 'round')}"
        )
    ]
