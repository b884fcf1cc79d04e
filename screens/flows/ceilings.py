"""What a change of hands would do to the groups that players hold, and to how high they may build."""

from companion.board.squares import Square
from screens.flows.flow import Scene


def for_sale_lines(s: Scene, deed: Square) -> list[str]:
    return []
