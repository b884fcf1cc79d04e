"""The audit, the count and the story of the game."""
