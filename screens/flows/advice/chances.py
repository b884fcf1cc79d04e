"""Who is winning, for the standings."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.advice.chances import Chances, forecasting
from companion.advice.wording import about_per_cent, per_cent
from screens.flows.advice.asking import estimate, meanwhile, seconds_left
from screens.flows.flow import Scene

# Leaders who are nearer than this are not told apart, however many games were played.
_NEAR = 0.05


class Forecast(NamedTuple):
    verdict: str
    chances: Mapping[str, str]
    method: str


def forecast(s: Scene) -> Forecast:
    found = estimate(s, forecasting, seconds_left(s))
    if not (chances := found.value):
        return Forecast(meanwhile(found, "Playing the game out…"), dict.fromkeys(s.book.players, "…"), "")
    figures = {player: per_cent(chance) for player, chance in chances.of.items()}
    return Forecast(_verdict(s, chances), figures, chances.method + " Still playing…" * (not found.is_final))


def _verdict(s: Scene, chances: Chances) -> str:
    leader = max(chances.of, key=chances.of.__getitem__)
    near = [
        player
        for player, chance in chances.of.items()
        if chances.of[leader] - chance <= max(chances.margins[leader] + chances.margins[player], _NEAR)
    ]
    if not near[1:]:
        richest = s.guide.game.winners(s.book)
        though = f", though {s.name(richest[0])} is worth more" * (leader not in richest)
        return f"{s.name(leader)} is the likeliest to win, at {about_per_cent(chances.of[leader])}{though}."
    return (
        "It is too close to call" + f" between {s.names(near)}" * (len(near) < min(len(chances.of), 4)) + "."
    )
