"""Long work on behalf of a component."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import flet as ft

from companion.work import Sharpening, patiently
from screens import theme
from screens.display import display
from screens.drawing import handling

T = TypeVar("T")


async def wait_for(work: Sharpening[T], on_rough: Callable[[T], object] = lambda _: None) -> T:
    """It is cancelled if the device goes, which Flet does not see to."""
    chores, chore = display().chores, asyncio.create_task(patiently(work, on_rough))
    chores.add(chore)
    chore.add_done_callback(chores.discard)
    return await chore


def use_work(work: Callable[[], Sharpening[T]], key: object, is_wanted: bool = True) -> tuple[T | None, bool]:
    """Its newest result, and whether that is for this key. It begins again whenever the key changes."""
    nothing: tuple[T | None, object] = None, None
    (result, result_key), set_result = ft.use_state(nothing)

    async def run() -> None:
        if is_wanted:
            set_result((await wait_for(work(), lambda rough: set_result((rough, key))), key))

    # Flet cancels unfinished work when a component goes only if there is a cleanup.
    ft.use_effect(handling(run), [key, is_wanted], cleanup=lambda: None)
    return result, result_key == key


def waiting(words: str) -> ft.Control:
    return ft.Container(ft.Text(words, size=17, color=theme.FAINT), padding=32, alignment=ft.Alignment.CENTER)
