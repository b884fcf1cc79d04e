"""Monopoly Fortnite: health in place of money."""
