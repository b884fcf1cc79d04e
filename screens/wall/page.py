"""The wall's page: each part, in the place that the arrangement gives it."""

import flet as ft

from screens import theme
from screens.drawing import Cell, component
from screens.wall import pictures  # noqa: F401  (each registers its renderers)
from screens.wall.arrangement import Arrangement, Rect, Size, arrange
from screens.wall.bars import action_bar, listen_button, undo_bar
from screens.wall.card import card_slot, dock
from screens.wall.controller import WallController
from screens.wall.players import players
from screens.wall.sheet import sheet
from screens.wall.state import Cover, Layout
from screens.wall.tiles import tile_wall
from screens.wall.top_bar import top_bar
from screens.widgets import layer


@component
def wall_page(wall: WallController, cell: Cell[Layout]) -> ft.Control:
    layout, state, screen = cell.value, wall.state, Size(*wall.window.size.value)
    places = arrange(screen, len(layout.players), layout.buttons, layout.actions)
    strip = places.wall._replace(top=places.wall.top + places.wall.height - 2 * theme.PITCH + theme.GAP)
    wall.window.effects.place = places.card or strip._replace(height=theme.TOUCH)
    seats = players(wall, layout.players, places.seating, places.players.size)
    parts = [
        _at(Rect(0, 0, screen.width, theme.BAR), layer(top_bar(wall, layout.title))),
        *_wall_and_card(wall, layout, places),
        _at(
            places.players, seats if places.sheet == places.wall else _beneath(state.cover, Cover.ALL, seats)
        ),
        _at(places.undo, undo_bar(wall, state.undo, places.undo.width)),
        _at(places.listen, listen_button(wall, places.listen)),
        sheet(wall, state.sheet, places),
    ]
    return ft.Stack(parts, expand=True, fit=ft.StackFit.EXPAND, key=f"{layout.game_id} {not places.card}")


def _wall_and_card(wall: WallController, layout: Layout, places: Arrangement) -> list[ft.Control]:
    state, room = wall.state, places.wall.size
    if places.card and places.actions:
        return [
            _at(
                places.wall,
                _beneath(state.cover, Cover.LIST, tile_wall(wall, layout, state.board, room, False)),
            ),
            _at(places.card, card_slot(wall, state.has_card, places.card.size)),
            _at(places.actions, action_bar(wall, state.actions, places.actions.width)),
        ]
    deeds = tile_wall(wall, layout, state.board, Size(room.width, room.height - 2 * theme.PITCH), True)
    column = ft.Column(
        [ft.Container(deeds, expand=True), dock(wall, state.has_card, room)], spacing=theme.GAP
    )
    return [_at(places.wall, _beneath(state.cover, Cover.ANY, column))]


def _at(place: Rect, control: ft.Control) -> ft.Control:
    return ft.Container(control, left=place.left, top=place.top, width=place.width, height=place.height)


@component
def _beneath(cover: Cell[Cover], hidden_by: Cover, content: ft.Control) -> ft.Control:
    """A screen reader must not reach what a sheet hides."""
    return ft.Semantics(content=content, exclude_semantics=hidden_by in cover.value)
