"""One device's window on the table: who it is, how large, and which page it shows."""

import asyncio
import contextvars
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

import flet as ft

from companion.ledger.entry import Entry
from companion.seats import Device
from screens.display import Display
from screens.drawing import Cell, Handler, handling
from screens.effects import Effects, Sound
from screens.host import Host
from screens.pad import OnKey
from screens.routes import WALL
from screens.tap_guard import TapGuard
from screens.voice import Voice

# The seat of a phone that only watches.
NO_SEAT = "none"

# Other devices are redrawn this much later, so that the one that tapped never waits for them.
_TAPPER_FIRST = 0.04
_SEAT_KEY, _LIGHTS_KEY, _SOUNDS_KEY = "companion.seat", "companion.lights", "companion.sounds"


class Window:
    def __init__(self, page: ft.Page, host: Host) -> None:
        self.page, self.host, self.table = page, host, host.table
        self.device = Device(secrets.token_hex(4), host.is_bank(page))
        self.route = Cell(page.route or WALL)
        self.size = Cell((page.width or 1180.0, page.height or 820.0))
        self.has_keyboard_up, self.is_hidden = Cell(False), Cell(False)
        self.guard = TapGuard(time.monotonic, self.later)
        page.data = self.display = Display(self.guard)
        # What Back does on the page that is on show.
        self.on_back: Handler | None = None
        # What a digit on a real keyboard does there.
        self.on_key: OnKey | None = None
        self.game_id = Cell(self.table.game_id)
        # Counts up whenever anything on the table has changed.
        self.moves = Cell(0)
        self.on_move: Callable[[], None] = lambda: None
        # Called before another page is shown.
        self.on_leave: Callable[[], None] = lambda: None
        self.voice, self.effects = Voice(), Effects()
        self.picker = ft.FilePicker(on_result=self._picked)
        # Flet forgets a service that nothing refers to.
        self.wakelock = ft.Wakelock()
        self.on_file: Callable[[bytes], Awaitable[None]] | None = None
        self._preferences = ft.SharedPreferences()
        self._seat_is_for: str | None = None
        # Flet finds "the page" in a context variable, and other devices' taps run in their own.
        self._context = contextvars.copy_context()
        self._catching_up: asyncio.TimerHandle | None = None
        self.table.listeners.append(self._heard)

    def close(self) -> None:
        if self._heard in self.table.listeners:
            self.table.listeners.remove(self._heard)
        if self._catching_up:
            self._catching_up.cancel()
        for chore in self.display.chores:
            chore.cancel()

    @property
    def width(self) -> float:
        return self.size.value[0]

    @property
    def is_narrow(self) -> bool:
        return self.width < 600

    @property
    def is_small(self) -> bool:
        """A phone, either way up."""
        return min(self.size.value) < 600

    @property
    def shows_the_wall(self) -> bool:
        return self.route.value == WALL and not self.is_hidden.value

    def set_hidden(self, is_hidden: bool) -> None:
        """As in a pocket, or behind another tab."""
        was_hidden = self.is_hidden.value
        self.is_hidden.set(is_hidden)
        if was_hidden and not is_hidden:
            self.on_move()

    async def go(self, route: str) -> None:
        self.on_leave()
        self._catch_up()
        self.route.set(route)
        await self.page.push_route(route)

    def later(self, seconds: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, callback, context=self._context.copy())

    # Other devices

    def _heard(self, entry: Entry | None, by: Device | None) -> None:
        # The wall redraws itself after its own taps.
        is_drawn = by is self.device and self.route.value == WALL
        if not (is_drawn or self._catching_up):
            self._catching_up = self.later(_TAPPER_FIRST, self._catch_up)

    def hear_now(self) -> None:
        """For a tap that falls between another device's entry and its redraw."""
        if self._catching_up:
            self._catch_up()

    def _catch_up(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
            self._catching_up = None
        if self.device.seat and self._seat_is_for != self.table.game_id:
            self.device = replace(self.device, seat="")
        self.game_id.set(self.table.game_id)
        self.moves.set(self.moves.value + 1)
        self.on_move()

    # A phone's seat

    async def recall_seat(self) -> None:
        game_id, _, seat = str(await self._preferences.get(_SEAT_KEY)).partition(" ")
        if game_id == self.table.game_id:
            self.device, self._seat_is_for = replace(self.device, seat=seat), game_id

    async def take_seat(self, seat: str) -> None:
        self.device, self._seat_is_for = replace(self.device, seat=seat), self.table.game_id
        await self._preferences.set(_SEAT_KEY, f"{self.table.game_id} {seat}")

    # Light or dark, and sounds. A device that cannot remember them must still play.

    async def recall_lights(self) -> None:
        with suppress(RuntimeError, TimeoutError):
            kept = await self._preferences.get(_LIGHTS_KEY)
            if kept in (ft.ThemeMode.LIGHT.value, ft.ThemeMode.DARK.value):
                self.page.theme_mode = ft.ThemeMode(kept)
                self.page.update()

    async def turn_lights(self) -> None:
        page = self.page
        is_dark = page.theme_mode == ft.ThemeMode.DARK or (
            page.theme_mode == ft.ThemeMode.SYSTEM and page.platform_brightness == ft.Brightness.DARK
        )
        page.theme_mode = mode = ft.ThemeMode.LIGHT if is_dark else ft.ThemeMode.DARK
        page.update()
        with suppress(RuntimeError, TimeoutError):
            await self._preferences.set(_LIGHTS_KEY, mode.value)

    async def recall_sounds(self) -> None:
        with suppress(RuntimeError, TimeoutError):
            self.effects.has_sounds = await self._preferences.get(_SOUNDS_KEY) is not False

    async def turn_sounds(self) -> None:
        self.effects.has_sounds = not self.effects.has_sounds
        self.effects.sound(Sound.COLLECT)
        self.on_move()
        with suppress(RuntimeError, TimeoutError):
            await self._preferences.set(_SOUNDS_KEY, self.effects.has_sounds)

    # Files

    async def save(self, name: str, data: bytes) -> None:
        """The file is named after the game and the day, and never after anything typed."""
        game = f"{self.table.game.key}-" if self.table.game_id else ""
        await self.picker.save_file(file_name=f"{game}{date.today()}-{name}", src_bytes=data)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and (on_file := self.on_file):
            data = event.files[0].bytes or b""
            await handling(lambda: on_file(data))()
