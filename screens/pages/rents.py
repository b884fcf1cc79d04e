"""Any rent at any level, with no game in progress."""

from functools import partial

import flet as ft

from companion.advice import rent_tables
from companion.board.squares import Square
from companion.ledger.money import show
from companion.text.phrases import counted
from screens import theme
from screens.drawing import Handler, component
from screens.flows.flow import Tone
from screens.lettering import exact
from screens.pages.frame import page_frame
from screens.routes import WALL
from screens.widgets import button, card, chips, faint, heading, line, share, stack
from screens.window import Window


@component
def rents_page(window: Window) -> ft.Control:
    deeds = rent_tables.board().deeds
    deed, set_deed = ft.use_state(deeds[-1])
    is_choosing, set_choosing = ft.use_state(True)
    level, set_level = ft.use_state((0, 0))

    def choice(other: Square) -> ft.Control:
        def choose() -> None:
            set_deed(other)
            set_choosing(False)

        tone = Tone.CHOSEN if other == deed else Tone.PLAIN
        return button(other.title, choose, tone=tone, colour=other.colour, size=13)

    def cell(hotels: int, houses: int) -> ft.Control:
        tone = Tone.CHOSEN if (hotels, houses) == level else Tone.PLAIN
        rent = f"{rent_tables.rent_at(deed, hotels, houses).amount:,}"
        return button(
            rent,
            lambda: set_level((hotels, houses)),
            tone=tone,
            name=f"{hotels} hotels {houses} houses",
            width=share(min(window.width - 24, 860) - 26 - 44, 5),
        )

    def label(text: str, width: float | None = None) -> ft.Control:
        return ft.Container(
            exact(text, 12, color=theme.FAINT), alignment=ft.Alignment.CENTER, width=width, expand=not width
        )

    if deed.kind == "street":
        quote = rent_tables.rent_at(deed, *level)
        grid = rent_tables.levels()
        head = ft.Row(
            [label("hotels", 40), *(label(counted(houses, "house")) for _, houses in grid[0])], spacing=4
        )
        rows = [
            ft.Row(
                [
                    label(str(row[0][0]), 40),
                    *(cell(*each) for each in row),
                    *(label("") for _ in grid[0][len(row) :]),
                ],
                spacing=4,
            )
            for row in grid
        ]
        rent = ft.Text(show(quote.amount, deed.unit), size=48, weight=theme.BOLD)
        answer = [rent, faint(quote.working), stack([head, *rows], spacing=4)]
    else:
        answer = [
            line(held, trailing=[heading(charge)]) for held, charge in rent_tables.rents_by_holding(deed)
        ]
    body = [card([heading(deed.title, 20), *answer]), chips([choice(other) for other in deeds])]
    back: str | Handler = WALL
    if window.is_small:
        # There is room for the answer or for the deeds, and not for both.
        choose = partial(set_choosing, True)
        body = body[1:] if is_choosing else [body[0], button("Another deed", choose)]
        back = WALL if is_choosing else choose
    # Each answer opens at the top, where it is.
    return ft.Container(
        page_frame(window, "Look up a rent", body, back=back), key=f"{deed.name} {is_choosing}"
    )
