"""Figures that a table types in are kept for its later games."""

from contextlib import suppress

from companion.ledger.entry import SQUARES, Entry, Opening
from companion.rules.game import Game
from companion.rules.typed_deeds import typed_deeds
from companion.storage.store import GameStore, NotSaved


async def keep_typed_deeds(store: GameStore, game: Game, entry: Entry) -> None:
    if changes := entry.changes_in(SQUARES):
        changed = {change.key.casefold() for change in changes}
        kept = [deed for deed in store.kept_set(game.key) if deed.title.casefold() not in changed]
        typed = typed_deeds(game, (change.after for change in changes if change.after))
        # The entry is safe. At worst, the figures are asked for again in the next game.
        with suppress(NotSaved):
            await store.keep_set(game.key, kept + typed)


async def keep_typed_boxes(store: GameStore, opening: Opening) -> None:
    """A box that came in a backup or an export is offered for later games, unless it has a namesake here."""
    kept = store.kept_boxes()
    known = {*kept, *(box.title for box in kept.values())}
    if new := [box for box in opening.editions if box.is_typed and known.isdisjoint((box.key, box.title))]:
        with suppress(NotSaved):
            await store.keep_boxes([*kept.values(), *new])
