"""The games. Nothing outside this package asks which one is being played."""

from functools import cache

from companion.calls.forms import FORMS
from companion.calls.language import Language
from companion.games.classic import Classic
from companion.games.double_board.rules import DoubleBoard
from companion.games.fortnite.rules import Fortnite
from companion.games.quadopoly import Quadopoly
from companion.games.triopoly.rules import Triopoly
from companion.refusal import Unreadable
from companion.rules.game import Game
from companion.text.phrases import did_you_mean, excerpt, listed

GAMES: dict[str, Game] = {
    game.key: game for game in (Quadopoly(), Classic(), DoubleBoard(), Triopoly(), Fortnite())
}


def game_called(name: str) -> Game:
    key = name.casefold().replace(" ", "-")
    if key not in GAMES:
        hint = did_you_mean(key, GAMES) or f" The games are {listed(GAMES)}."
        raise Unreadable(f"No game is called {excerpt(name)}.{hint}")
    return GAMES[key]


@cache
def language(game: Game) -> Language:
    foreign = {}
    for call, forms in FORMS.items():
        if not game.takes(call):
            owners = listed(other.title for other in GAMES.values() if other.takes(call))
            foreign[call] = (
                f"“{forms[0].usage}” is a call of another game ({owners}). {game.title} does not have it."
            )
    return Language(foreign)
