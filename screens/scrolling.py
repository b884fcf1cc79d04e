"""A column that scrolls, with an arrow at each edge beyond which there is more.

It is a ListView, the only thing in Flet that scrolls with no scrollbar. On iOS a scrollbar, even a hidden
one, takes every tap near it.
"""

from collections.abc import Sequence
from typing import Any

import flet as ft

from screens import theme
from screens.drawing import Cell, component, memoised
from screens.widgets import stack

# Less than this is only a margin.
_WORTH_A_SWIPE = 14
_ROOM_FOR_TWO_ARROWS = 80
# So that a screen reader is told of all of it.
_ALL = 100_000
# An arrow stands on a fade, so that it does not look like a button.
_FADE = 24
_FADING: list[ft.ColorValue] = [ft.Colors.with_opacity(opacity, theme.CARD) for opacity in (0.92, 0)]
_TOP, _BOTTOM = ft.Alignment.TOP_CENTER, ft.Alignment.BOTTOM_CENTER


class _Extent:
    def __init__(self) -> None:
        self.has_more_above, self.has_more_below = Cell(False), Cell(False)
        self._view = self._content = self._offset = 0.0

    def view_changed(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        self._view = event.height
        self._update()

    def content_changed(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        self._content = event.height
        self._update()

    def scrolled(self, event: ft.OnScrollEvent) -> None:
        self._offset = event.pixels
        self._update()

    def _update(self) -> None:
        hidden = self._content - self._view if self._view else 0
        is_more_below = hidden - self._offset > _WORTH_A_SWIPE
        has_room = self._view >= _ROOM_FOR_TWO_ARROWS or not is_more_below
        self.has_more_above.set(has_room and min(self._offset, hidden) > _WORTH_A_SWIPE)
        self.has_more_below.set(is_more_below)


def scrolling(controls: Sequence[ft.Control], spacing: float = 8, **size: Any) -> ft.Control:
    """It fills its room, which must have a height."""
    return ft.Container(_scrolling(stack(controls, spacing)), **size)


@component
def _scrolling(column: ft.Control) -> ft.Control:
    extent = ft.use_memo(_Extent, [])
    # Without the card, a screen reader would be given all the words of the list in one breath.
    content = ft.Card(
        column,
        semantic_container=False,
        bgcolor=ft.Colors.TRANSPARENT,
        elevation=0,
        margin=0,
        on_size_change=extent.content_changed,
    )
    view = ft.ListView([content], cache_extent=_ALL, on_scroll=extent.scrolled, scroll_interval=100)
    layers = [view, _arrow(extent.has_more_above, True), _arrow(extent.has_more_below, False)]
    return ft.Stack(layers, fit=ft.StackFit.EXPAND, on_size_change=extent.view_changed)


@memoised
def _arrow(is_shown: Cell[bool], is_up: bool) -> ft.Control:
    """Its node stays when it is hidden: were one to come or go, a screen reader would lose its field."""
    band, name = ft.Container(height=_FADE), None
    if is_shown.value:
        name = "more above" if is_up else "more below"
        edge, inside = (_TOP, _BOTTOM) if is_up else (_BOTTOM, _TOP)
        band.content = ft.Icon(
            ft.Icons.EXPAND_LESS if is_up else ft.Icons.EXPAND_MORE, size=_FADE, color=theme.MAIN
        )
        band.gradient = ft.LinearGradient(colors=_FADING, stops=[0.3, 1], begin=edge, end=inside)
    return ft.Container(
        ft.Semantics(content=band, label=name, identifier=name, container=True),
        left=0,
        right=0,
        top=0 if is_up else None,
        bottom=None if is_up else 0,
        ignore_interactions=True,
    )
