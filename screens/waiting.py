"""Long work on behalf of a component."""

from collections.abc import Callable
from typing import TypeVar

import flet as ft

from companion.work import Sharpening, patiently
from screens import theme
from screens.drawing import handling

T = TypeVar("T")


def use_work(work: Callable[[], Sharpening[T]], key: object, is_wanted: bool = True) -> tuple[T | None, bool]:
    """Its newest result, and whether that is for this key. It begins again whenever the key changes."""
    nothing: tuple[T | None, object] = None, None
    (result, result_key), set_result = ft.use_state(nothing)

    async def run() -> None:
        if is_wanted:
            set_result((await patiently(work(), lambda rough: set_result((rough, key))), key))

    # Flet cancels unfinished work when a component goes only if there is a cleanup.
    ft.use_effect(handling(run), [key, is_wanted], cleanup=lambda: None)
    return result, result_key == key


def waiting(words: str) -> ft.Control:
    return ft.Container(ft.Text(words, size=17, color=theme.FAINT), padding=32, alignment=ft.Alignment.CENTER)
