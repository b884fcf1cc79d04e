"""Draws the trade."""
