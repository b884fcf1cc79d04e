"""Draws the finale."""
