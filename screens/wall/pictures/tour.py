"""Draws the tour."""
