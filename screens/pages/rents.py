"""Any rent at any level: on the boxes of the game in progress, or on any edition."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.advice import rent_tables
from companion.board.edition import Edition
from companion.board.squares import Kind, Square
from companion.ledger.money import Notation
from companion.rules.boxes import notation_for
from companion.text.phrases import counted
from screens import theme
from screens.drawing import Handler, component
from screens.flows.flow import Tone
from screens.flows.setup import Setup
from screens.lettering import exact
from screens.pages.frame import page_frame
from screens.routes import WALL
from screens.widgets import button, card, chips, faint, heading, line, share, stack
from screens.window import Window


def _boxes(window: Window) -> dict[str, Callable[[], tuple[list[Square], Notation]]]:
    """By title, the deeds of each and their money. Those on the table come first, in the game's money."""
    table = window.table
    opening = table.ledger.opening if table.game_id else None

    def deeds(box: Edition) -> tuple[list[Square], Notation]:
        is_in_play = opening and box in opening.editions and len(table.ledger.book.units) == 1
        money = opening.notation if opening and is_in_play else notation_for(box)
        return [square for square in box.laid_out("", money.unit, money.scale) if square.is_deed], money

    boxes: dict[str, Callable[[], tuple[list[Square], Notation]]] = {}
    for box in (*(opening.editions if opening else ()), *Setup(boxes=table.store.kept_boxes()).editions):
        boxes.setdefault(box.title, partial(deeds, box))
    return boxes


@component
def rents_page(window: Window) -> ft.Control:
    boxes = ft.use_memo(lambda: _boxes(window), [])
    title, set_title = ft.use_state(next(iter(boxes)))
    deeds, money = boxes[title]()
    index, set_index = ft.use_state(len(deeds) - 1)
    deed = deeds[index]
    is_choosing, set_choosing = ft.use_state(True)
    level, set_level = ft.use_state((0, 0))

    def choice(other: Square) -> ft.Control:
        def choose() -> None:
            set_index(deeds.index(other))
            set_choosing(False)

        tone = Tone.CHOSEN if other == deed else Tone.PLAIN
        return button(other.title, choose, tone=tone, colour=other.colour, size=13)

    def box(name: str) -> ft.Control:
        return button(
            name,
            lambda: set_title(name),
            tone=Tone.CHOSEN if name == title else Tone.PLAIN,
            name=f"Box: {name}",
        )

    def cell(hotels: int, houses: int) -> ft.Control:
        tone = Tone.CHOSEN if (hotels, houses) == level else Tone.PLAIN
        rent = money.show(rent_tables.rent_at(deed, hotels, houses, money).amount)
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

    if deed.kind is Kind.STREET:
        quote = rent_tables.rent_at(deed, *level, money)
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
        rent = ft.Text(money.show(quote.amount, deed.unit), size=48, weight=theme.BOLD)
        answer = [rent, faint(quote.working), stack([head, *rows], spacing=4)]
    else:
        answer = [
            line(held, trailing=[heading(charge)])
            for held, charge in rent_tables.rents_by_holding(deed, money)
        ]
    body = [
        card([heading(deed.title, 20), *answer]),
        stack([chips([*map(choice, deeds)]), heading("Box", 15), chips([*map(box, boxes)])]),
    ]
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
