"""What Quadopoly shows."""

from companion.games.quadopoly import BOARDS
from screens.flows.classic.guide import ClassicGuide
from screens.flows.flow import Scene


class QuadopolyGuide(ClassicGuide):
    blurb = "Four boards, deeds A to D, up to four hotels a street."

    def next_board(self, s: Scene, board: str) -> tuple[str, int]:
        return BOARDS[(BOARDS.index(board) + 1) % len(BOARDS)], 1
