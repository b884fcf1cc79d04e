"""A table that can be put back as it was, so that every button can be tried on the same position."""

from companion.games import language
from companion.seats import Device
from screens.flows.flow import Scene
from screens.flows.guides import GUIDES

TROUBLE = "Its last entry could not be read."


class Stage:
    def __init__(self, table):
        self.table, self._game_id, self._ledger = table, table.game_id, table.ledger.copy()

    @classmethod
    async def set(cls, table):
        """Time stops just after a salary from another device, so that entering it again is a duplicate."""
        now = table.clock()
        table.clock = lambda: now
        guide = GUIDES[table.game.key]
        scene = Scene(guide, language(table.game), table.ledger, now)
        await table.submit(guide.buttons(scene, table.ledger.book.players[0])[0].action, Device("laptop"))

        own, delete = table.game_id, table.store.delete

        async def save_nothing(*_):
            pass

        table.store.append = save_nothing
        table.store.delete = lambda game_id: save_nothing() if game_id == own else delete(game_id)
        table.trouble = TROUBLE
        return cls(table)

    def reset(self, wall, ledger=None):
        table = self.table
        table.game_id, table._ledger, table._by_id = self._game_id, (ledger or self._ledger).copy(), {}
        table.trouble = TROUBLE
        table.saleroom.close()
        wall.window._catch_up()
        wall.open(None)
        wall.submitter.note_tap(None)
        wall.window.guard.tip.set(None)
