"""The real app's side of the socket, with no browser."""

import asyncio
import gc
import weakref
from pathlib import Path

import flet as ft

import screens
from companion.seats import Device
from companion.storage.importing import read_game
from companion.storage.store import GameStore
from companion.table import Table
from screens import app
from screens.drawing import Cell, component
from screens.host import Host
from tests.server.served import device, served


def test_an_exception_while_drawing_is_logged_and_shown_and_the_page_draws_on(caplog):
    async def play():
        pages = asyncio.Queue()

        @component
        def share(players):
            return ft.Text(f"{600 // players.value} each")

        async def main(page):
            page.render(share, players := Cell(2))
            pages.put_nowait((page, players))

        async def seat(count):
            players.set(count)

        async with served(main) as address, device(f"ws://{address}/ws") as tablet:
            page, players = await pages.get()
            await tablet.sees("300 each")
            page.run_task(seat, 0)
            await tablet.sees("could not be drawn")
            page.run_task(seat, 3)
            await tablet.sees("200 each")

    asyncio.run(play())
    assert "ZeroDivisionError" in caplog.text


def test_no_screen_makes_a_component_without_that_guard():
    sources = Path(screens.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "ft.component" in path.read_text("utf-8")] == ["drawing.py"]


def test_devices_that_have_left_are_forgotten(tmp_path):
    sessions = weakref.WeakSet()

    async def play():
        table = Table(GameStore(tmp_path))
        await table.start(read_game(b"game classic\nplayers Ann, Bob\n")[0], Device("test"))

        async def main(page):
            sessions.add(page.session)
            await app.main(page, Host(table))

        async with served(main) as address:
            for _ in range(5):
                async with device(f"ws://{address}/ws", page={"width": 1180, "height": 820}) as tablet:
                    await tablet.sees("square:Boardwalk")
            while sessions:
                await asyncio.sleep(0.05)
                gc.collect()
        assert table.listeners == []

    asyncio.run(play())
