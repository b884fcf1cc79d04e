"""Above the wall, the bank's figures; below it, Undo and the quick actions."""

import flet as ft

from companion.calls.common import Redo, Undo
from companion.lists import when
from companion.prompts.history import history
from companion.prompts.prompt import Ask, Tone, ask
from companion.prompts.search import search
from screens import theme
from screens.drawing import Cell, Handler, component, handling, steady
from screens.pages.frame import BAR
from screens.routes import AUDIT
from screens.wall import menu
from screens.wall.desk import ACTIONS, Desk
from screens.wall.faces import Look, Ticker, Undoing
from screens.widgets import button, icon_button, layer

_WIDEST_ACTION = 88
_CLOSE = 3  # lets eight actions fit across a phone
_WHITE = ft.Colors.WHITE


def top_bar(desk: Desk, title: str) -> ft.Control:
    window = desk.window
    is_roomy = window.width >= 1000

    def link(name: str, icon: ft.IconData, to: Ask | Handler) -> ft.Control:
        tap = (lambda: desk.show(to)) if isinstance(to, Ask) else to
        if not is_roomy:
            return icon_button(icon, name, tap, _WHITE)
        words = ft.Row([ft.Icon(icon, color=_WHITE, size=18), ft.Text(name, color=_WHITE)], spacing=4)
        box = ft.Container(
            words,
            height=BAR,
            padding=ft.Padding.symmetric(horizontal=10),
            bgcolor=ft.Colors.TRANSPARENT,
            on_click=handling(tap),
        )
        return ft.Semantics(content=box, identifier=name, button=True, container=True)

    links = [
        *when(window.device.seat in desk.faces.seats, link("My seat", ft.Icons.PERSON, desk.go_home)),
        link("Search", ft.Icons.SEARCH, ask(search)),
        link("History", ft.Icons.HISTORY, ask(history)),
        *when(not window.is_narrow, link("Audit", ft.Icons.FACT_CHECK_OUTLINED, lambda: window.go(AUDIT))),
        link("More", ft.Icons.MENU, ask(menu.more, window)),
    ]
    name = [
        ft.Container(
            ft.Text(title, size=19, weight=theme.BOLD, color=_WHITE), padding=ft.Padding.only(right=18)
        )
    ]
    gauges = ft.Container(_gauges(desk.faces.gauges, 12 if window.is_narrow else 15), expand=True)
    row = ft.Row([*when(not window.is_narrow, *name), gauges, *links], spacing=0)
    return ft.Container(row, bgcolor=theme.BAIZE, height=BAR, padding=ft.Padding.only(left=12, right=4))


@component
def _gauges(cell: Cell[list[str]], size: float) -> ft.Control:
    texts: list[ft.Control] = [ft.Text(gauge, size=size, color=_WHITE) for gauge in cell.value]
    return ft.Row(texts, wrap=True, spacing=size * 1.2 if size > 12 else 10, run_spacing=0)


@component
def undo_bar(desk: Desk, cell: Cell[Undoing]) -> ft.Control:
    can_undo, can_redo = cell.value
    tap = (lambda: desk.do(Undo(), "undo")) if can_undo else None
    undo = button("Undo", tap, tone=Tone.MAIN, name="undo", width=68)
    redo = button("Redo", lambda: desk.do(Redo(), "redo"), width=58)
    said = ft.Semantics(
        content=_ticker(desk.faces.ticker), identifier="ticker", container=True, live_region=True, expand=True
    )
    return ft.Row([undo, said, *when(can_redo, redo)], spacing=8)


@steady
def _ticker(cell: Cell[Ticker]) -> ft.Control:
    undoes, news = cell.value
    cut = ft.TextOverflow.ELLIPSIS
    first = ft.Text(
        undoes or "Nothing has happened yet.",
        size=14,
        weight=theme.BOLD,
        max_lines=1 if news else 2,
        overflow=cut,
    )
    second = ft.Text(news, size=13, color=theme.FAINT, max_lines=1, overflow=cut, visible=bool(news))
    return ft.Column([first, second], spacing=1, tight=True)


@component
def action_bar(desk: Desk, actions: Cell[list[Look]], room: float) -> ft.Control:
    each = min((room + _CLOSE) / len(actions.value) - _CLOSE, _WIDEST_ACTION)

    def action(index: int, look: Look) -> ft.Control:
        size = 13 if each >= 66 else 11
        return button(
            look.label,
            lambda: desk.tap_button(ACTIONS, index),
            look.hint,
            look.tone,
            name=look.name,
            width=each,
            size=size,
        )

    return layer(ft.Row([action(*one) for one in enumerate(actions.value)], spacing=_CLOSE))
