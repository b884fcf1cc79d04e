"""Text fields, in which Enter goes on to the next."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.drawing import Handler, handling

BORDER = ft.OutlineInputBorder(side=ft.BorderSide(1, theme.LINE))


class Fields:
    """Those of one form. Draw each only once: text sent back while somebody types would move their cursor."""

    def __init__(self, order: Sequence[Hashable] = ()) -> None:
        """`order` has their keys, where Enter is to take another way than that in which they are drawn."""
        self._order = order
        self._drawn: dict[Hashable, ft.TextField] = {}

    def draw(
        self, key: Hashable, text: str, on_type: Callable[[str], object], on_last: Handler, **look: Any
    ) -> ft.Control:
        """`on_last` is what Enter does where no field follows."""

        async def typed(event: ft.Event[ft.TextField]) -> None:
            await handling(lambda: on_type(event.control.value))()

        def entered() -> object:
            order = list(self._order or self._drawn)
            following = order[order.index(key) + 1 :]
            return self._drawn[following[0]].focus() if following else on_last()

        self._drawn[key] = ft.TextField(
            text,
            autocorrect=False,
            on_change=typed,
            on_submit=handling(entered),
            **{"border": BORDER, **look},
        )
        return self._drawn[key]
