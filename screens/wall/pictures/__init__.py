"""Renderers of the blocks that are pictures. Each registers itself with `blocks.render`."""

from screens.wall.pictures import advice, auction, deeds, finale, ladder, players, standings, table, trade

__all__ = ["advice", "auction", "deeds", "finale", "ladder", "players", "standings", "table", "trade"]
