"""Mending the past. It is the engine's, so every game has it."""
