"""Quadopoly: four boards, and up to four hotels a street."""
