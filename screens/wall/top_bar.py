"""Above the wall: the game's name, the bank's figures, and the ways to other views."""

from functools import partial

import flet as ft

from companion.lists import when
from screens import theme
from screens.drawing import Cell, Handler, component, memoised
from screens.flows.flow import Flow, Tone
from screens.flows.history import History
from screens.flows.search import Search
from screens.flows.standings import Standings
from screens.flows.table_map import TableMap
from screens.lettering import exact, fitted, width_of
from screens.routes import AUDIT
from screens.wall import menu
from screens.wall.controller import WallController
from screens.wall.presenter import GAUGES
from screens.wall.state import ButtonState
from screens.widgets import icon_button, touchable

_WHITE = "#ffffff"
_MARGIN = 6
_TITLE, _WORDS = 19, 15
# What a link and a gauge take besides their words.
_LINK, _PILL = 38, 28
# The title gives way to leave the gauges this.
_LEAST_GAUGES = 230


def top_bar(wall: WallController, title: str) -> ft.Control:
    window, icons = wall.window, ft.Icons
    links: list[tuple[str, ft.IconData, Flow | Handler]] = [
        *when(window.device.seat in wall.state.players, ("My seat", icons.PERSON, wall.go_home)),
        *when(not window.is_narrow, ("Table", icons.MAP_OUTLINED, TableMap())),
        *when(not window.is_narrow, ("Standings", icons.LEADERBOARD, Standings())),
        ("Search", icons.SEARCH, Search()),
        ("History", icons.HISTORY, History()),
        *when(not window.is_narrow, ("Audit", icons.FACT_CHECK_OUTLINED, lambda: window.go(AUDIT))),
        ("More", icons.MENU, menu.More(window)),
    ]
    room, named = window.width - 2 * _MARGIN, width_of(title, _TITLE) + 20
    with_words = sum(width_of(name, _WORDS) + _LINK for name, *_ in links)
    has_words = room - named - with_words >= sum(
        _width(_lines(each, False)) for each in wall.state.gauges.value
    )
    room -= with_words if has_words else len(links) * theme.TOUCH
    has_title = room - named >= _LEAST_GAUGES

    def link(name: str, icon: ft.IconData, to: Flow | Handler) -> ft.Control:
        tap = partial(wall.toggle, to) if isinstance(to, Flow) else to
        if not has_words:
            return icon_button(icon, name, tap, _WHITE)
        words = exact(name, _WORDS, color=_WHITE, weight=theme.MEDIUM)
        face = ft.Row(
            [ft.Icon(icon, color=_WHITE, size=18), words], spacing=4, alignment=ft.MainAxisAlignment.CENTER
        )
        width = width_of(name, _WORDS) + _LINK
        return touchable(ft.Container(face, width=width, height=theme.BAR, bgcolor=theme.BAIZE), tap, name)

    name = exact(title, _TITLE, weight=theme.BOLD, color=_WHITE, width=named, text_align=ft.TextAlign.CENTER)
    gauges = ft.Container(_gauges(wall, wall.state.gauges, room - named * has_title), expand=True)
    row = ft.Row([*when(has_title, name), gauges, *(link(*each) for each in links)], spacing=0)
    return ft.Container(
        row, bgcolor=theme.BAIZE, height=theme.BAR, padding=ft.Padding.symmetric(horizontal=_MARGIN)
    )


def _lines(gauge: ButtonState, is_stacked: bool) -> tuple[str, ...]:
    """Where room is short, the figure stands over its word."""
    figure, _, word = gauge.label.partition(" ")
    if not is_stacked:
        return (f"{gauge.sign} {gauge.label}",)
    return (f"{gauge.sign} {figure}", word) if any(map(str.isalpha, word)) else (gauge.sign, gauge.label)


def _width(lines: tuple[str, ...]) -> float:
    if len(lines) == 1:
        return width_of(lines[0], _WORDS) + _PILL
    return max(width_of(lines[0], 13) + 9, width_of(lines[1], 11) + 9, theme.TOUCH)


@component
def _gauges(wall: WallController, cell: Cell[list[ButtonState]], room: float) -> ft.Control:
    shown = dict(enumerate(cell.value))
    is_stacked = sum(_width(_lines(gauge, False)) for gauge in cell.value) > room
    widths = {index: _width(_lines(gauge, is_stacked)) for index, gauge in shown.items()}
    # Those that open nothing give way first.
    for index in sorted(shown, key=lambda index: (bool(wall.presenter.fixed[GAUGES, index].action), -index)):
        if sum(widths.values()) > room:
            del shown[index], widths[index]
    return ft.Row([_gauge(wall, index, gauge, is_stacked) for index, gauge in shown.items()], spacing=0)


@memoised
def _gauge(wall: WallController, index: int, gauge: ButtonState, is_stacked: bool) -> ft.Control:
    lines, is_low = _lines(gauge, is_stacked), gauge.tone is Tone.GRAVE
    width, fill = _width(lines), theme.WARNING if is_low else theme.tint(_WHITE, 0.14)
    ink = theme.ink_on(fill) if is_low else _WHITE
    words = fitted(
        "\n".join(lines),
        12 if is_stacked else _WORDS,
        width * 2,
        len(lines),
        color=ink,
        weight=theme.BOLD if is_low else theme.MEDIUM,
        text_align=ft.TextAlign.CENTER,
        semantics_label=gauge.hint,
    )
    pill = ft.Container(
        words, bgcolor=fill, border_radius=10 if is_stacked else 16, alignment=ft.Alignment.CENTER
    )
    margin = ft.Padding.symmetric(horizontal=1 if is_stacked else 3, vertical=5 if is_stacked else 8)
    box = ft.Container(pill, width=width, height=theme.BAR, padding=margin, bgcolor=theme.BAIZE)
    if not wall.presenter.fixed[GAUGES, index].action:
        return box
    return touchable(box, partial(wall.tap_gauge, index), gauge.name)
