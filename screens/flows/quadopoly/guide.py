"""What Quadopoly shows."""

from screens.flows.classic.guide import ClassicGuide


class QuadopolyGuide(ClassicGuide):
    blurb = "Four boards, deeds A to D, up to four hotels a street."
    has_rows_by_position = True
