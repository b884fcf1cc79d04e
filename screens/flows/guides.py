"""Each game's guide, by the game's key."""

from companion.games import GAMES
from companion.games.classic import Classic
from companion.games.double_board.rules import DoubleBoard
from companion.games.fortnite.rules import Fortnite
from companion.games.quadopoly import Quadopoly
from companion.games.triopoly.rules import Triopoly
from companion.rules.game import Game
from screens.flows.classic.guide import ClassicGuide
from screens.flows.double_board.guide import DoubleBoardGuide
from screens.flows.flow import Guide
from screens.flows.fortnite.guide import FortniteGuide
from screens.flows.quadopoly.guide import QuadopolyGuide
from screens.flows.triopoly.guide import TriopolyGuide

_GUIDES: dict[type[Game], type[Guide]] = {
    Classic: ClassicGuide,
    Quadopoly: QuadopolyGuide,
    DoubleBoard: DoubleBoardGuide,
    Triopoly: TriopolyGuide,
    Fortnite: FortniteGuide,
}


def guide_to(game: Game) -> Guide:
    """A variant that has no guide of its own is shown as the game that it is derived from."""
    return next(_GUIDES[kind] for kind in type(game).__mro__ if kind in _GUIDES)(game)


GUIDES = {key: guide_to(game) for key, game in GAMES.items()}
