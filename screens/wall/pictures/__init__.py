"""Renderers of the blocks that are pictures. Each registers itself with `blocks.render`."""

from screens.wall.pictures import auction, finale, ladder, standings, table, tour, trade

__all__ = ["auction", "finale", "ladder", "standings", "table", "tour", "trade"]
