"""What a change of hands would do to the groups that players hold, and to how high they may build."""

from typing import NamedTuple

from companion.board.squares import Square
from companion.calls.values import level_words
from companion.ledger.book import Book
from companion.ledger.entry import Holding
from screens.flows.flow import Scene


class Ceiling(NamedTuple):
    """How high a player could build a colour with the groups that they hold."""

    colour: str
    before: int
    after: int


def moved_ceilings(s: Scene, after: Book, player: str) -> list[Ceiling]:
    reach = s.guide.game.buildings.reach
    found = (Ceiling(c, reach(s.book, player, c), reach(after, player, c)) for c in s.guide.built_on(s.book))
    return [ceiling for ceiling in found if ceiling.before != ceiling.after]


def for_sale_lines(s: Scene, deed: Square) -> list[str]:
    """At most one player lacks only this deed of its group."""
    for player in dict.fromkeys(filter(None, map(s.book.owner, s.book.board.group(deed)))):
        after = s.book.copy()
        after.deeds[deed.name] = Holding(player)
        if len(s.guide.complete_groups(after, player)) > len(s.guide.complete_groups(s.book, player)):
            higher = "".join(
                f", who could then build to {level_words(c.after)}" for c in moved_ceilings(s, after, player)
            )
            return [f"Completes the group for {s.name(player)}{higher}."]
    return []
