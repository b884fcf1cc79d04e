"""Amounts, entries and the book. Knows no game."""
