"""Draws the standings."""
