"""What the app needs from the place where it runs: a laptop's server, or the tablet's own browser."""

from collections.abc import Callable
from dataclasses import dataclass, field

import flet as ft

from companion.table import Table
from screens.thinker import Thinker


@dataclass(frozen=True)
class Invitation:
    """An address that opens the app on another device."""

    url: str
    qr_png: bytes


@dataclass(frozen=True)
class Trust:
    """How a device comes to trust the laptop's certificate."""

    page: Invitation
    apple_steps: tuple[str, ...]
    android: str


@dataclass(frozen=True)
class Share:
    bank: Invitation
    phones: Invitation
    # None on plain HTTP, where other devices have no microphone.
    trust: Trust | None = None


@dataclass(frozen=True)
class Host:
    table: Table
    share: Share | None = None
    is_bank: Callable[[ft.Page], bool] = lambda _page: True
    # False where a browser will not promise to keep the saved games.
    keeps_games: bool = True
    thinker: Thinker = field(default_factory=Thinker)
