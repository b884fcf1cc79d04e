"""Light or dark is kept by each device."""

from unittest.mock import AsyncMock

import flet as ft

from tests.playing import classic
from tests.screens.hands import Hand


def test_a_device_that_comes_back_is_as_it_was_left(at):
    kept = {}
    storage = AsyncMock(**{"set.side_effect": kept.__setitem__, "get.side_effect": kept.get})
    hand = at(classic())

    def mode_on_return():
        window = Hand(hand.room).window
        window._preferences = storage
        hand.room.run(window.recall_lights())
        return window.page.theme_mode

    hand.window._preferences = storage
    assert mode_on_return() is None
    for mode in (ft.ThemeMode.DARK, ft.ThemeMode.LIGHT):
        hand.wall.open(None)
        hand.tap("More", "Light or dark")
        assert mode_on_return() is mode
