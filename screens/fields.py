"""Text fields, in which Enter goes on to the next."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.drawing import Handler, handling


class Fields:
    """Those of one form. Draw each only once: text sent back while somebody types would move their cursor."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, ft.TextField] = {}

    def draw(
        self, key: Hashable, text: str, on_type: Callable[[str], object], on_enter: Handler, **look: Any
    ) -> ft.Control:
        async def typed(event: ft.Event[ft.TextField]) -> None:
            await handling(lambda: on_type(event.control.value))()

        self._drawn[key] = ft.TextField(
            text,
            autocorrect=False,
            border_color=theme.LINE,
            on_change=typed,
            on_submit=handling(on_enter),
            **look,
        )
        return self._drawn[key]

    async def move_on(self, key: Hashable, order: Sequence[Hashable]) -> bool:
        """Says whether there was a next."""
        for following in order[order.index(key) + 1 :][:1]:
            await self._drawn[following].focus()
            return True
        return False
