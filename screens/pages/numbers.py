"""Numbers on a page, each typed on the pad."""

from collections.abc import Callable

import flet as ft

from companion.ledger.money import Notation
from screens.drawing import Handler
from screens.flows.flow import Tone
from screens.pad import ENTER_WIDTH, keyed
from screens.pages.frame import Keys
from screens.widgets import button, line


def number_line(label: str, shown: str, is_open: bool, on_tap: Handler) -> ft.Control:
    tone = Tone.CHOSEN if is_open else Tone.PLAIN
    return line(label, trailing=[button(shown, on_tap, tone=tone, name=label, width=102)])


def use_keys(
    key: object, shown: str, notation: Notation, put: Callable[[int], object], done: Handler
) -> Keys:
    """The pad for one number, which starts afresh with each new `key`. It is a hook."""
    # Not state, since keys can come faster than the page is drawn.
    typed: list[int | None] = ft.use_memo(lambda: [None], [key])

    def press(pressed: str) -> None:
        typed[0] = keyed(typed[0], pressed, notation)
        put(int(typed[0] or 0))

    return Keys(
        shown, press, button("Done", done, tone=Tone.MAIN, width=ENTER_WIDTH), notation, is_beside_fields=True
    )
