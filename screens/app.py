"""The app on one device."""

import asyncio
from contextlib import suppress

import flet as ft

from screens import routes, theme
from screens.audit.page import audit_page
from screens.drawing import Cell, component
from screens.host import Host
from screens.pages.devices import seat_page, share_page
from screens.pages.games import games_page
from screens.pages.handbook import handbook_page
from screens.pages.new_game import new_game_page
from screens.pages.rents import rents_page
from screens.wall.desk import Desk
from screens.wall.page import wall_page
from screens.window import Window


async def main(page: ft.Page, host: Host) -> None:
    theme.dress(page)
    window = Window(page, host)
    if not window.device.is_bank:
        await window.recall_seat()
    desk = Desk(window)
    page.services += [window.wakelock, window.picker]

    def resized() -> None:
        width, height = page.width or window.width, page.height or window.size.value[1]
        # The system's keyboard takes height. Laying out anew would take the focus from the field.
        if width != window.width or not desk.is_typing:
            window.size.set((width, height))

    def closed() -> None:
        window.close()
        desk.close()

    page.on_resize, page.on_close = resized, closed
    page.on_route_change = lambda: window.route.set(page.route)
    page.render(_app, window, desk, window.route, window.size, window.game_id)
    with suppress(RuntimeError, asyncio.TimeoutError):
        await window.wakelock.enable()


@component
def _app(
    window: Window, desk: Desk, route: Cell[str], size: Cell[tuple[float, float]], game_id: Cell[str | None]
) -> ft.Control:
    return ft.SafeArea(_page(window, desk, route.value), expand=True, key=route.value)


def _page(window: Window, desk: Desk, route: str) -> ft.Control:
    device, table = window.device, window.table
    if route == routes.RULES:
        return handbook_page(window)
    if route == routes.RENTS:
        return rents_page(window)
    if route == routes.SHARE:
        return share_page(window, window.moves)
    if route == routes.NEW_GAME and device.may_do_everything(table.phones_may):
        return new_game_page(window)
    if route == routes.GAMES or not table.game_id:
        return games_page(window, window.moves)
    if not device.is_bank and (route == routes.SEAT or not device.seat):
        return seat_page(window, desk, window.moves)
    if route == routes.AUDIT:
        return audit_page(window)
    return wall_page(desk, desk.faces.layout)
