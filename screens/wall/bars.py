"""Below the wall: Undo, the quick actions and the button to talk."""

from functools import partial
from itertools import islice

import flet as ft

from companion.lists import when
from screens import theme
from screens.drawing import Cell, component, handling, memoised
from screens.flows.flow import Tone
from screens.lettering import exact, fitted, lines_of, width_of
from screens.wall.arrangement import Rect
from screens.wall.controller import WallController
from screens.wall.presenter import ACTIONS
from screens.wall.state import ButtonState, Ticker, UndoState
from screens.widgets import button, layer, share

_UNDO = 60
_LISTEN = ("Hold, and call the square", "Hold and call", "Hold")


@component
def undo_bar(wall: WallController, cell: Cell[UndoState], width: float) -> ft.Control:
    can_undo, can_redo = cell.value
    tap = wall.tap_undo if can_undo else None
    undo = button("Undo", tap, tone=Tone.MAIN, name="undo", width=_UNDO)
    redo = button("Redo", wall.tap_redo, width=_UNDO)
    ticker = _ticker(wall.state.ticker, width - (_UNDO + 6) * (1 + can_redo))
    said = ft.Semantics(content=ticker, identifier="ticker", container=True, live_region=True, expand=True)
    return ft.Row([undo, said, *when(can_redo, redo)], spacing=6)


@memoised
def _ticker(cell: Cell[Ticker], width: float) -> ft.Control:
    """Three small lines at most. What Undo would take back gets a second where it needs one."""
    undoes, news = cell.value
    undoes = undoes or "Nothing has happened yet."
    is_long = lines_of(undoes, 13, width) > 1
    first = fitted(undoes, 12 if is_long and news else 14, width, 1 + is_long, weight=theme.BOLD)
    second = exact(
        news,
        11 if is_long else 13,
        color=theme.FAINT,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        visible=bool(news),
    )
    return ft.Column([first, second], spacing=0, tight=True)


@memoised
def listen_button(wall: WallController, place: Rect) -> ft.Control:
    """It acts as the finger comes down, and so does not come through `touchable`."""
    voice = wall.window.voice

    def on_show() -> None:
        voice.place = place

    def gone() -> None:
        # A new button may already have taken its place.
        if voice.place is place:
            voice.place = None

    ft.use_effect(on_show, [place], gone)
    fitting = (words for words in _LISTEN if width_of(words, 16) + 56 <= place.width)
    face = [ft.Icon(ft.Icons.MIC, color=theme.ON_MAIN, size=24)]
    words = [exact(text, 16, weight=theme.MEDIUM, color=theme.ON_MAIN) for text in islice(fitting, 1)]
    box = ft.Container(
        ft.Row([*face, *words], spacing=6, alignment=ft.MainAxisAlignment.CENTER),
        bgcolor=theme.MAIN,
        border_radius=10,
    )
    held = ft.GestureDetector(box, on_tap_down=handling(voice.listen))
    return ft.Semantics(content=held, identifier="listen", container=True, button=True, label="Hold to talk")


@component
def action_bar(wall: WallController, actions: Cell[list[ButtonState]], room: float) -> ft.Control:
    count = len(actions.value)
    # Eight fit across a small phone only if they touch.
    gap = min(max((room - count * theme.TOUCH) / max(count - 1, 1), 0), theme.GAP)

    def action(index: int, shown: ButtonState) -> ft.Control:
        (label, hint, tone, name, _), tap = shown, partial(wall.tap_button, ACTIONS, index)
        return button(label, tap, hint, tone, name=name, width=share(room, count, gap), size=13)

    return layer(ft.Row([action(*one) for one in enumerate(actions.value)], spacing=gap))
