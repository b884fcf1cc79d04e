"""The app in the tablet's own browser. worker.js starts it."""

import gc
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import flet as ft

from companion.storage.store import GameStore
from companion.table import Table
from screens.app import main
from screens.host import Host


async def start(folder: str, sync: Callable[[], Awaitable[None]], keeps_games: bool) -> bool:
    """Opens the table, and says whether it is in the middle of a game."""

    async def flush() -> None:
        try:
            await sync()
        except Exception as error:
            raise OSError(0, f"the browser's storage is full or shut ({error})") from error

    table = Table(GameStore(Path(folder), flush))
    await table.resume()
    gc.freeze()
    gc.enable()
    await ft.run_async(partial(main, host=Host(table, keeps_games=keeps_games)))
    return table.game_id is not None and not table.ledger.book.is_over
