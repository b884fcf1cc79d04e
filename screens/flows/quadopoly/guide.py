"""What Quadopoly shows."""

from companion.board.squares import Square
from companion.games.quadopoly import group_rents
from companion.text.phrases import counted
from screens.flows import lessons
from screens.flows.classic.guide import ClassicGuide
from screens.flows.flow import Lesson, Scene
from screens.signs import Sign


class QuadopolyGuide(ClassicGuide):
    blurb = "Four boards, deeds A to D, up to four hotels a street."
    has_rows_by_position = True

    def lessons(self, s: Scene) -> list[Lesson]:
        return lessons.quadopoly(s.book, self.game.track(s.book.board))

    def about_the_table(self, s: Scene) -> list[str]:
        return ["Play runs round A, B, C and D. In the middle, step on both GOs."]

    def railroad_steps(self, s: Scene, deed: Square) -> list[tuple[str, str, int]]:
        groups = enumerate(group_rents(deed), 1)
        whole = [(f"{Sign.GROUP}{n}", counted(n, "complete group"), rent) for n, rent in groups]
        return [*super().railroad_steps(s, deed)[:-1], *whole]
