"""Real processes, killed in mid-save. COMPANION_LONG=100 kills the server 200 times."""

import asyncio
import random
import re
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle

from flet.messaging.protocol import MessageAction
from websockets.exceptions import ConnectionClosed

from tests.browser.harness import Server
from tests.chance import LONGER
from tests.command import ROOT
from tests.server.served import device
from tests.storage.games import amounts, enter, reopened, salaries, table_with

SAVER = """
import asyncio, pathlib, sys
from companion.calls.common import Collects
from companion.ledger.money import Money
from companion.seats import Device
from companion.storage.store import GameStore
from companion.table import Table

async def save_for_ever(table):
    await table.resume()
    while True:
        entry = await table.submit(Collects("p1", Money(len(table.ledger.entries) + 1)), Device("tablet"))
        print(entry.number, flush=True)

asyncio.run(save_for_ever(Table(GameStore(pathlib.Path(sys.argv[1])))))
"""


def test_a_process_killed_in_mid_save_loses_and_doubles_nothing(tmp_path):
    dice = random.Random(1)
    table_with(tmp_path, salaries(95))
    for _ in range(2 * LONGER):
        with subprocess.Popen(
            [sys.executable, "-c", SAVER, tmp_path], cwd=ROOT, stdout=subprocess.PIPE
        ) as saver:
            first = saver.stdout.readline()
            time.sleep(dice.uniform(0, 0.02))
            saver.kill()
            acknowledged = int((first + saver.stdout.read()).split()[-1])
        table = reopened(tmp_path)
        assert table.trouble == ""
        assert amounts(table) in ([*range(1, acknowledged + 1)], [*range(1, acknowledged + 2)])


def controls(message):
    if isinstance(message, dict):
        yield message
    if isinstance(message, dict | list):
        for part in message.values() if isinstance(message, dict) else message:
            yield from controls(part)


async def pay_salaries_until_killed(server, pause):
    """Ann's and Bob's in turn, as fast as the server takes them. Returns the highest balance shown."""
    async with device(f"ws://127.0.0.1:{server.port}/ws", page={"width": 1180, "height": 820}) as tablet:
        buttons = {}
        while len(buttons) < 2:
            for control in controls(await tablet.receive(MessageAction.PATCH_CONTROL)):
                if control.get("identifier") in ("GO: Ann", "GO: Bob"):
                    buttons[control["identifier"]] = next(
                        c["_i"] for c in controls(control) if c.get("on_click")
                    )
        shown = []

        async def watch():
            with suppress(ConnectionClosed):
                while True:
                    patch = str(await tablet.receive(MessageAction.PATCH_CONTROL))
                    shown.extend(int(cash.replace(",", "")) for cash in re.findall(r"'\$([\d,]+)'", patch))

        async def tap():
            with suppress(ConnectionClosed):
                for row, button in cycle(enumerate(buttons.values())):
                    spot = {"g": {"x": 1100, "y": 100 * row}}
                    await tablet.send(MessageAction.CONTROL_EVENT, target=button, name="tap_down", data=spot)
                    await tablet.send(MessageAction.CONTROL_EVENT, target=button, name="click", data=None)
                    await asyncio.sleep(0.01)

        async def kill():
            while len(set(shown)) < 2:
                await asyncio.sleep(0.01)
            await asyncio.to_thread(kill_in_mid_save, server, pause)

        await asyncio.wait_for(asyncio.gather(watch(), tap(), kill()), 60)
        return max(shown)


def kill_in_mid_save(server, pause):
    (game,) = (server.folder / "games").iterdir()
    deadline = time.monotonic() + 1
    while not any(game.glob("*.tmp")) and time.monotonic() < deadline:
        pass
    time.sleep(pause)
    server.kill()


def test_the_server_killed_in_mid_save_keeps_all_that_it_has_shown(tmp_path):
    dice, server = random.Random(1), Server(tmp_path)
    entries = table_with(tmp_path).ledger.entries
    try:
        for _ in range(2 * LONGER):
            pause = dice.choice((0, dice.uniform(0, 0.003)))
            shown = asyncio.run(pay_salaries_until_killed(server.start(), pause))
            table = reopened(tmp_path)
            saved = table.ledger.entries
            assert table.trouble == "" and saved[: len(entries)] == entries
            assert len({entry.id for entry in saved}) == len(saved)
            assert max(table.ledger.book.balance(player, "USD") for player in ("p1", "p2")) >= shown > 1500
            # An old entry on top keeps the next salaries from being asked about as duplicates.
            table.clock = lambda: 1
            enter(table, "note The power is back", id=str(len(saved)))
            entries = saved
    finally:
        server.close()
