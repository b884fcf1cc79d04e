"""The rules of each game, in short."""

import flet as ft

from screens.drawing import component
from screens.flows.flow import Tone
from screens.flows.guides import GUIDES
from screens.flows.handbook import handbook
from screens.flows.setup import Setup
from screens.pages.frame import page_frame
from screens.widgets import button, card, chips, heading, stack
from screens.window import Window


def chapter(text: str) -> ft.Control:
    """A heading and its points, one a line."""
    title, *points = filter(None, text.splitlines())
    rows = [
        ft.Row(
            [ft.Text("•"), ft.Text(point.removeprefix("- "), expand=True)],
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
        for point in points
    ]
    return stack([heading(title.removeprefix("## ")), *rows])


@component
def handbook_page(window: Window) -> ft.Control:
    shown, show = ft.use_state(window.table.game.key if window.table.game_id else next(iter(GUIDES)))

    def tab(key: str) -> ft.Control:
        return button(
            GUIDES[key].game.title, lambda: show(key), tone=Tone.CHOSEN if key == shown else Tone.PLAIN
        )

    is_on_the_table = window.table.game_id and window.table.game.key == shown
    book = window.table.ledger.book if is_on_the_table else Setup(shown).book
    chapters = [card([chapter(text)]) for text in handbook(GUIDES[shown].game, book)]
    return page_frame(window, "Rules", [chips([tab(key) for key in GUIDES]), *chapters], widest=760)
