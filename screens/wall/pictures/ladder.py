"""Draws the ladder."""
