"""Draws the auction."""
