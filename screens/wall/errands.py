"""What a flow may ask for beyond the wall: a file, a picture, another page or another game."""

from random import SystemRandom

import flet as ft

from companion.rematch import rematch
from screens import routes
from screens.flows.flow import Errand, Run, Save
from screens.window import Window

_PAGES = {Errand.AUDIT: routes.AUDIT, Errand.STORY: routes.STORY, Errand.NEW_GAME: routes.NEW_GAME}


class Errands:
    def __init__(self, window: Window) -> None:
        self._window = window
        # The picture of a finished game, once it is whole.
        self.poster: ft.Screenshot | None = None

    async def run(self, errand: Errand | Save | Run) -> None:
        window = self._window
        if isinstance(errand, Save):
            await window.save(errand.name, errand.data())
        elif isinstance(errand, Run):
            await errand.task()
        elif errand is Errand.REMATCH:
            await window.table.start(rematch(window.table.ledger, SystemRandom()), window.device)
        elif errand in _PAGES:
            await window.go(_PAGES[errand])
        elif self.poster:
            # Flet's client fails on a ratio of type int.
            await window.save("result.png", await self.poster.capture(pixel_ratio=2.0))
        else:
            window.guard.explain("The picture is not ready yet.")
