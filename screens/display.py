"""What every control knows of the device that it is drawn on."""

import asyncio
from dataclasses import dataclass, field

import flet as ft

from screens.tap_guard import TapGuard


@dataclass
class Display:
    guard: TapGuard
    # The system's setting for larger text.
    text_scale: float = 1
    # Long work that only this device waits for.
    chores: set[asyncio.Task[object]] = field(default_factory=set)


def display() -> Display:
    """That of the page which is being drawn, or was just tapped."""
    found: Display = ft.context.page.data
    return found
