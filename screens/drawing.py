"""Components that cannot silently stop a page, and the values that they redraw on."""

import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import isawaitable
from typing import Any, Generic, ParamSpec, TypeVar

import flet as ft

from companion.refusal import Refusal
from screens import theme

log = logging.getLogger("companion")

P = ParamSpec("P")
T = TypeVar("T")

Handler = Callable[[], Awaitable[object] | object]

SORRY = "Companion could not do that. The game is saved as it was."


class Cell(ft.Observable, Generic[T]):
    """A component that is given a cell is redrawn, alone, when the cell's value changes."""

    def __init__(self, value: T) -> None:
        self._value = value

    @property
    def value(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        has_changed, self._value = value != self._value, value
        if has_changed:
            self.redraw()

    def redraw(self) -> None:
        self._notify(None)


def component(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """In Flet, an exception while drawing ends all updates to the page, and logs nothing."""

    @wraps(draw)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Exception:
            log.exception("Could not draw %s", draw.__name__)
            return ft.Text("This part could not be drawn. The game is saved.", color=theme.GRAVE)

    return ft.component(guarded)


def memoised(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """A component that is not drawn again with its parent unless its arguments have changed."""
    memo: Callable[[Any], Callable[P, ft.Control]] = ft.memo
    return memo(component(draw))


def handling(handler: Handler) -> Callable[[], Awaitable[None]]:
    """In Flet, an exception in a handler covers the whole screen with a traceback."""

    async def guarded() -> None:
        try:
            if isawaitable(result := handler()):
                await result
        except Refusal as refusal:
            tell(str(refusal))
        except Exception:
            log.exception("A tap failed")
            tell(SORRY)

    return guarded


def tell(message: str) -> None:
    bar = ft.SnackBar(
        ft.Text(message, color=ft.Colors.ON_INVERSE_SURFACE), duration=8000, show_close_icon=True
    )
    ft.context.page.show_dialog(bar)
