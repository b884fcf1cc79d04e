"""The entry point of the Android and iOS apps that `flet build` makes."""

import os
from pathlib import Path

import flet as ft

from companion.storage.store import GameStore
from companion.table import Table
from screens.app import main
from screens.host import Host
from screens.signs import FONT

table = Table(GameStore(Path(os.environ["FLET_APP_STORAGE_DATA"]) / "games"))


async def open_page(page: ft.Page) -> None:
    page.fonts = {FONT: "signs.ttf"}
    await table.resume()
    await main(page, Host(table))


ft.run(open_page)
