"""The app on one device."""

import asyncio
from contextlib import suppress
from functools import partial

import flet as ft

from screens import routes, theme
from screens.audit.count import till_page
from screens.audit.page import FINDINGS, STORY, audit_page
from screens.bridge import Bridge
from screens.drawing import Cell, component, handling
from screens.host import Host
from screens.measuring import Measuring
from screens.pad import key_for
from screens.pages.devices import seat_page, share_page
from screens.pages.games import games_page
from screens.pages.handbook import handbook_page
from screens.pages.new_game import new_game_page
from screens.pages.rents import rents_page
from screens.tip import tip
from screens.wall.call_outs import CallOuts
from screens.wall.controller import WallController
from screens.wall.page import wall_page
from screens.window import Window

_HIDDEN = (ft.AppLifecycleState.HIDE, ft.AppLifecycleState.PAUSE, ft.AppLifecycleState.DETACH)


async def main(page: ft.Page, host: Host) -> None:
    theme.dress(page)
    # The client takes the theme in while the wall is being built. With the wall, it would lay that out twice.
    page.update()
    await asyncio.sleep(0.002)
    window = Window(page, host)
    if not window.device.is_bank:
        await window.recall_seat()
    wall = WallController(window)
    measuring = Measuring(window, lambda: wall.is_typing and window.route.value == routes.WALL)
    page.services.append(window.picker)

    async def pressed(event: ft.KeyboardEvent) -> None:
        # web/back.js turns the browser's Back into this key.
        if event.key == "Escape" and window.on_back:
            await handling(window.on_back)()
        elif (key := key_for(event.key)) and window.on_key and not (event.ctrl or event.meta):
            await handling(partial(window.on_key, key))()

    def closed() -> None:
        window.close()
        wall.close()
        measuring.close()

    page.on_keyboard_event, page.on_close = pressed, closed
    page.on_app_lifecycle_state_change = lambda event: window.set_hidden(event.state in _HIDDEN)
    page.on_route_change = lambda: window.route.set(page.route)
    CallOuts(wall)
    page.render(_app, window, wall, measuring)
    if page.web:
        window.voice.send = window.effects.send = Bridge(page, window.voice.receive).send
    # Not awaited: the page must not wait for an answer that a device may never give.
    page.run_task(window.recall_lights)
    page.run_task(window.recall_sounds)
    # In a browser the page's own script keeps the screen awake.
    if not page.web:
        page.services.append(window.wakelock)
        with suppress(RuntimeError, asyncio.TimeoutError):
            await window.wakelock.enable()


@component
def _app(window: Window, wall: WallController, measuring: Measuring) -> ft.Control:
    page = _routed(window, wall, window.route, window.size, window.game_id)
    layers = [measuring.ruler(), page, tip(window, window.guard.tip)]
    return ft.SafeArea(
        ft.Stack(layers, fit=ft.StackFit.EXPAND, on_size_change=measuring.room_changed), expand=True
    )


@component
def _routed(
    window: Window,
    wall: WallController,
    route: Cell[str],
    size: Cell[tuple[float, float]],
    game_id: Cell[str | None],
) -> ft.Control:
    # Controls that are kept between drawings have the text's scale worked into them.
    return ft.Container(_page(window, wall, route.value), key=f"{route.value} {window.display.text_scale}")


def _page(window: Window, wall: WallController, route: str) -> ft.Control:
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
        return games_page(window, wall, window.moves)
    if not device.is_bank and (route == routes.SEAT or not device.seat):
        return seat_page(window, wall, window.moves)
    if route == routes.TILL and device.may_do_everything(table.phones_may):
        return till_page(window, window.moves)
    if route in (routes.AUDIT, routes.TILL, routes.STORY):
        return audit_page(window, STORY if route == routes.STORY else FINDINGS)
    window.on_back, window.on_key = wall.back, wall.press_real_key
    return wall_page(wall, wall.state.layout)
