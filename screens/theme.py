"""Colours and type. Tints are translucent, so that one set serves light and dark."""

from zlib import crc32

import flet as ft

from screens.signs import FONT

PAPER = ft.Colors.SURFACE
CARD = ft.Colors.SURFACE_CONTAINER_LOWEST
INK = ft.Colors.ON_SURFACE
FAINT = ft.Colors.ON_SURFACE_VARIANT
LINE = ft.Colors.OUTLINE_VARIANT
MAIN, ON_MAIN = ft.Colors.PRIMARY, ft.Colors.ON_PRIMARY
GRAVE, ON_GRAVE = ft.Colors.ERROR, ft.Colors.ON_ERROR
BAIZE = "#15442f"
HOUSE, HOTEL = "#14954a", "#dc2430"
BANK, STORM = "#3d6b55", "#4b3a8c"
TIERS = ("#d9d2c0", "#7cc4de", "#c3dffa")  # marble, water and sky
WARNING = "#ffd04d"
# For words that say more or less, on paper and on cards, in either light.
GAIN, LOSS = ft.Colors.TERTIARY, ft.Colors.ERROR
HOUSE_INK, HOTEL_INK = GAIN, ft.Colors.SECONDARY
ADVICE = ft.Colors.with_opacity(0.5, ft.Colors.PRIMARY_CONTAINER)
PLAIN_LABEL = ft.Colors.SURFACE_CONTAINER_HIGHEST

BOLD, MEDIUM = ft.FontWeight.W_700, ft.FontWeight.W_500

# The least that a finger can hit.
TOUCH = 44
GAP = 4
# From one button to the next.
PITCH = TOUCH + GAP
BAR = 48

# Light and dark take turns, for eyes that see few hues. The token tells the rest.
_SEATS = (
    *("#1f6fd8", "#e8790c", "#0d8050", "#d02f8b", "#f2c917", "#6b45d9", "#35c3dd", "#596273"),
    *("#c92a2a", "#a5d63a", "#8a5a2b", "#f7a8cf", "#2f4b9c", "#8fe3c0", "#bfaef5", "#d9c08a"),
)
_GROUPS = {
    "brown": "#8a5a2b",
    "light blue": "#8ccdf0",
    "pink": "#c9338c",
    "orange": "#f7941d",
    "red": "#d81f2a",
    "yellow": "#f5d800",
    "green": "#14854a",
    "dark blue": "#1659b8",
    "railroad": "#4a4a4a",
    "utility": "#a3a9b1",
}
_SPACES = {"go": BAIZE, "campfire": "#ffc89a", "spike_trap": "#2b2f36", "loot_chest": "#f3e3a0"}


def seat_colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]


def group_colour(group: str) -> str:
    """A group that is no colour, such as a city, gets one from its name."""
    return _GROUPS.get(group) or seat_colour(crc32(group.encode())) if group else BAIZE


def space_colour(kind: str) -> str:
    """Of a square that has no deed."""
    return _SPACES.get(kind, "#cfd8dc")


def tint(colour: str, strength: float = 0.24) -> str:
    return f"#{round(255 * strength):02x}{colour[1:]}"


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return "#111111" if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else "#ffffff"


def _theme(**colours: str) -> ft.Theme:
    ink = colours["on_surface"]
    body = ft.TextStyle(size=15, height=1.2, letter_spacing=0, color=ink, font_family_fallback=[FONT])
    return ft.Theme(
        color_scheme_seed=BAIZE,
        color_scheme=ft.ColorScheme(**colours),
        text_theme=ft.TextTheme(body_medium=body),
        # A desktop adds a scrollbar of its own, which must take no tap from what lies under it.
        scrollbar_theme=ft.ScrollbarTheme(interactive=False),
    )


def dress(page: ft.Page) -> None:
    page.title = "Companion"
    page.padding = page.spacing = 0
    page.bgcolor = PAPER
    # Fading from Flet's theme to ours would build the whole wall three times over.
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.theme = _theme(
        surface="#f4f2e9",
        surface_container_lowest="#ffffff",
        on_surface="#1b1b18",
        on_surface_variant="#5c5a50",
        outline_variant="#cbc7b8",
        primary=BAIZE,
        on_primary="#ffffff",
        primary_container="#d3ebdc",
        on_primary_container="#0b2e1e",
        secondary="#d01824",
        surface_container_highest="#e3e0d3",
        tertiary="#0b7a3b",
        error="#b3261e",
        on_error="#ffffff",
    )
    page.dark_theme = _theme(
        surface="#131614",
        surface_container_lowest="#202522",
        on_surface="#f0efe8",
        on_surface_variant="#b2b5ab",
        outline_variant="#484e49",
        primary="#86d6aa",
        on_primary="#06261a",
        primary_container="#1d4a34",
        on_primary_container="#dff5e8",
        secondary="#ff7b7b",
        surface_container_highest="#383e39",
        tertiary="#6fdc98",
        error="#ff9c92",
        on_error="#3d0704",
    )
