"""The wall's page: each part, in the place that the arrangement gives it."""

import flet as ft

from screens import theme
from screens.drawing import Cell, component
from screens.wall.arrangement import Arrangement, Rect, Size, arrange
from screens.wall.bars import action_bar, top_bar, undo_bar
from screens.wall.card import card_slot, dock
from screens.wall.desk import Desk
from screens.wall.faces import Cover, Layout
from screens.wall.players import players
from screens.wall.sheet import sheet
from screens.wall.tiles import wall
from screens.widgets import layer


@component
def wall_page(desk: Desk, cell: Cell[Layout]) -> ft.Control:
    layout, faces, screen = cell.value, desk.faces, Size(*desk.window.size.value)
    places = arrange(screen, len(layout.players), layout.buttons, layout.actions)
    seats = players(desk, layout.players, places.seating, places.players.size)
    parts = [
        _at(Rect(0, 0, screen.width, theme.BAR), layer(top_bar(desk, layout.title))),
        *_wall_and_card(desk, layout, places),
        _at(
            places.players, seats if places.sheet == places.wall else _beneath(faces.cover, Cover.ALL, seats)
        ),
        _at(places.undo, undo_bar(desk, faces.undoing, places.undo.width)),
        sheet(desk, faces.sheet, places),
    ]
    return ft.Stack(parts, expand=True, fit=ft.StackFit.EXPAND, key=f"{layout.game_id} {not places.card}")


def _wall_and_card(desk: Desk, layout: Layout, places: Arrangement) -> list[ft.Control]:
    faces, room = desk.faces, places.wall.size
    if places.card and places.actions:
        return [
            _at(places.wall, _beneath(faces.cover, Cover.LIST, wall(desk, layout, faces.board, room))),
            _at(places.card, card_slot(desk, faces.has_card, places.card.size)),
            _at(places.actions, action_bar(desk, faces.actions, places.actions.width)),
        ]
    deeds = wall(desk, layout, faces.board, Size(room.width, room.height - theme.PITCH))
    column = ft.Column(
        [ft.Container(deeds, expand=True), dock(desk, faces.has_card, room)], spacing=theme.GAP
    )
    return [_at(places.wall, _beneath(faces.cover, Cover.ANY, column))]


def _at(place: Rect, control: ft.Control) -> ft.Control:
    return ft.Container(control, left=place.left, top=place.top, width=place.width, height=place.height)


@component
def _beneath(cover: Cell[Cover], hidden_by: Cover, content: ft.Control) -> ft.Control:
    """A screen reader must not reach what a sheet hides."""
    return ft.Semantics(content=content, exclude_semantics=hidden_by in cover.value)
