"""The real app in a thread of this process, where the crawler sees which button each touch reached."""

import asyncio
import copy
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from unittest.mock import patch

from flet.messaging.protocol import MessageAction

from companion.seats import Device
from companion.storage.store import GameStore
from companion.table import Table
from screens import app, lettering, routes
from screens.host import Host
from screens.server.connection import DeviceConnection
from screens.server.invitations import invite
from screens.wall.controller import WallController
from tests.browser.crawler.stage import Stage
from tests.browser.harness import PATIENCE
from tests.server.served import KEYS, served


class Backstage:
    def __init__(self, loop):
        self._loop = loop
        self.wall = self.stage = self.url = None
        self.reached, self.sent = [], 0
        # While it is, a tap is noted and goes no further.
        self.is_rehearsal = False
        # Words that did not fit their box even at the smallest size.
        self.cut = set()

    def run(self, function, *arguments):
        """On the app's own loop. It returns once all that it changed has been sent."""

        async def running():
            result = self.wall.window._context.copy().run(function, *arguments)
            for _ in range(5):
                await asyncio.sleep(0)
            return result

        return asyncio.run_coroutine_threadsafe(running(), self._loop).result(PATIENCE)

    def reset(self, route):
        def reset():
            self.stage.reset(self.wall)
            self.wall.window.route.set(route)

        self.run(reset)

    def bookmark(self):
        """A way back to what is open on the wall now, quicker than its route."""
        steps, parked = [*map(copy.copy, self.wall.navigator._steps)], dict(self.wall.presenter.trades)
        ledger, saleroom = self.wall.table.ledger.copy(), copy.deepcopy(self.wall.table.saleroom)

        def go_back():
            self.stage.reset(self.wall, ledger)
            self.wall.table.saleroom = copy.deepcopy(saleroom)
            self.wall.presenter.trades.update(parked)
            self.wall.navigator._steps = [*map(copy.copy, steps)]
            self.wall._draw_top()
            self.wall.window.route.set(routes.WALL)

        return partial(self.run, go_back)

    def state(self):
        """What a tap may change that the screen's words do not show."""
        table, page = self.wall.table, self.wall.window.page
        return (
            self.wall.navigator.flow,
            table.game_id and table.ledger.entries[-1:],
            page.theme_mode,
            table.phones_may,
            table.saleroom.lot,
            self.wall.window.effects.has_sounds,
        )


@contextmanager
def backstage(ledger, folder):
    loop = asyncio.new_event_loop()
    behind, is_up, is_done = Backstage(loop), threading.Event(), asyncio.Event()
    receive, send, fitting = DeviceConnection._receive, DeviceConnection.send_message, lettering.fitting

    def counting(connection, message):
        behind.sent += 1
        send(connection, message)

    def noting_taps(connection, session, action, body):
        if action is MessageAction.CONTROL_EVENT and body["name"] == "click":
            behind.reached.append(session.index[body["target"]].parent.identifier)
            if behind.is_rehearsal:
                return
        is_press = action is MessageAction.CONTROL_EVENT and body["name"] == "tap_down"
        # The button to talk acts at once. test_voice.py holds it.
        if is_press and session.index[body["target"]].parent.identifier == "listen":
            behind.reached.append("listen")
            return
        # A look-up would open at once.
        if not (is_press and behind.is_rehearsal):
            receive(connection, session, action, body)

    def noting_cuts(text, size, width, lines=1):
        size = fitting(text, size, width, lines)
        # The widths are those of the boldest face, and so a little too large.
        longest = text if lines == 1 else max(text.split(), key=len, default="")
        if (
            lettering.width_of(longest, size) > width * 1.07
            or lettering.lines_of(text, size, width * 1.07) > lines
        ):
            behind.cut.add(text)
        return size

    def keeping_wall(window):
        behind.wall = WallController(window)
        return behind.wall

    async def serve():
        table = Table(GameStore(folder))
        await table.start(ledger, Device("crawler"))
        behind.stage = await Stage.set(table)
        async with served(
            partial(app.main, host=Host(table, invite("127.0.0.1", 1, KEYS))), seconds=None
        ) as address:
            behind.url = f"http://{address}/"
            is_up.set()
            await is_done.wait()

    with ExitStack() as patches:
        patches.enter_context(patch.object(DeviceConnection, "_receive", noting_taps))
        patches.enter_context(patch.object(DeviceConnection, "send_message", counting))
        patches.enter_context(patch.object(lettering, "fitting", noting_cuts))
        patches.enter_context(patch.object(app, "WallController", keeping_wall))
        # The crawler never taps twice by mistake, and need not wait to show it.
        patches.enter_context(patch("screens.tap_guard.DOUBLE_TAP_PIXELS", 0))
        patches.enter_context(patch("screens.wall.controller.LAPSE_SECONDS", 3600))
        thread = threading.Thread(target=loop.run_until_complete, args=[serve()], daemon=True)
        thread.start()
        assert is_up.wait(PATIENCE), "The app never started"
        try:
            yield behind
        finally:
            loop.call_soon_threadsafe(is_done.set)
            thread.join()
            loop.close()
