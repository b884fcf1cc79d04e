"""Tells a window how much room it has, and how large the system draws text."""

import asyncio
from collections.abc import Callable

import flet as ft

from screens.window import Window

# A keyboard slides, and a window is dragged: only the last size is worth laying out.
_SETTLE_SECONDS = 0.08
# Longer than a keyboard takes to go away.
_KEYBOARD_SECONDS = 0.6
_RULER_SIZE, _RULER_LINES = 14, 10


class Measuring:
    def __init__(self, window: Window, is_typing: Callable[[], bool]) -> None:
        self._window, self._is_typing = window, is_typing
        self._waiting: asyncio.TimerHandle | None = None

    def room_changed(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        self._wait(_SETTLE_SECONDS, lambda: self._resize(event.width, event.height))

    def close(self) -> None:
        if self._waiting:
            self._waiting.cancel()

    def _wait(self, seconds: float, then: Callable[[], None]) -> None:
        self.close()
        self._waiting = self._window.later(seconds, then)

    def _resize(self, width: float, height: float) -> None:
        window = self._window
        # The system's keyboard takes height. Laying the wall out anew would take the focus from the field.
        is_keyboard = self._is_typing() and width == window.width and height < window.size.value[1]
        window.has_keyboard_up.set(is_keyboard)
        if is_keyboard:
            self._put_off(width, height)
        else:
            window.size.set((width, height))

    def _put_off(self, width: float, height: float) -> None:
        """If the room does not come back when the typing is over, it was no keyboard that took it."""
        then = self._put_off if self._is_typing() else self._resize
        self._wait(_KEYBOARD_SECONDS, lambda: then(width, height))

    def ruler(self) -> ft.Control:
        """Blank lines of a known size. Flet has no other way to learn the system's setting."""
        blank = "\n".join(" " * _RULER_LINES)
        text = ft.Text(blank, size=_RULER_SIZE, style=ft.TextStyle(height=1), on_size_change=self._ruled)
        return ft.Container(ft.Semantics(content=text, exclude_semantics=True), left=0, top=0)

    def _ruled(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        display, scale = self._window.display, round(event.height / (_RULER_SIZE * _RULER_LINES), 2)
        if scale and scale != display.text_scale:
            display.text_scale = scale
            self._window.size.redraw()
