"""What Quadopoly shows."""

from companion.board.squares import Square
from companion.games.quadopoly import group_rents
from companion.text.phrases import counted
from screens.flows.classic.guide import ClassicGuide
from screens.flows.flow import Scene
from screens.signs import Sign


class QuadopolyGuide(ClassicGuide):
    blurb = "Four boards, deeds A to D, up to four hotels a street."
    has_rows_by_position = True

    def railroad_steps(self, s: Scene, deed: Square) -> list[tuple[str, str, int]]:
        groups = enumerate(group_rents(deed), 1)
        whole = [(f"{Sign.GROUP}{n}", counted(n, "complete group"), rent) for n, rent in groups]
        return [*super().railroad_steps(s, deed)[:-1], *whole]
