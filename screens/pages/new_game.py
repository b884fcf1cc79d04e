"""Setting a game up: which one, who plays, and the house rules."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import flet as ft

from companion.calls.common import DescribesDeed
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.option import MONEY, Option
from companion.text.phrases import counted
from screens import theme
from screens.drawing import Handler, component, memoised
from screens.fields import Fields
from screens.flows.flow import Guide, Tone
from screens.flows.game_menu import option_choice
from screens.flows.guides import GUIDES
from screens.pad import ENTER_WIDTH, keyed
from screens.pages.frame import Keys, file_button, page_frame
from screens.pages.handbook import chapter
from screens.routes import GAMES, WALL
from screens.widgets import button, card, chips, faint, heading, line, share, stack
from screens.window import Window

_MONEY = {
    "cashless": "The app holds all the money, and the notes stay in the box.",
    "paper": "You pay with notes, and the app keeps the book. Count the till before the first move.",
    "deeds-only": "The app keeps no money: only rents, pieces, and who may build.",
}


@dataclass(frozen=True)
class Setup:
    game: str
    seats: int
    options: dict[str, str] = field(default_factory=dict)  # all that were chosen, under whichever game
    on_pad: str = ""  # the option whose number is being typed
    typed: int | None = None
    first_new: int | None = None  # of the seats that were last added; it takes the focus

    @property
    def house_rules(self) -> dict[str, str]:
        """Those of the chosen options that this game has."""
        return {
            option.name: value
            for option in GUIDES[self.game].game.options
            if (value := self.options.get(option.name))
            if (value in option.choices if option.choices else value.isdecimal())
        }

    def with_game(self, game: str) -> "Setup":
        return Setup(game, self.seats, self.options)

    def with_more_seats(self) -> "Setup":
        most = GUIDES[self.game].game.seats[-1]
        return (
            replace(self, seats=min(self.seats + 4, most), first_new=self.seats)
            if self.seats < most
            else self
        )

    def with_key(self, key: str) -> "Setup":
        typed = keyed(self.typed, key)
        return replace(self, options=self.options | {self.on_pad: str(typed or 0)}, typed=typed)


@component
def new_game_page(window: Window) -> ft.Control:
    table = window.table
    # Not state: a redraw while somebody types would move their cursor.
    names: dict[int, str] = ft.use_memo(dict, [])
    fields = ft.use_memo(Fields, [])
    setup, set_setup = ft.use_state(Setup(next(iter(GUIDES)), seats=4 if window.is_narrow else 8))
    trouble, set_trouble = ft.use_state("")
    guide = GUIDES[setup.game]

    def name(seat: int, text: str) -> None:
        names[seat] = text
        set_trouble("")

    # Kept, or the fields that are given them would be drawn again.
    on_name, add_seats = ft.use_memo(lambda: (name, partial(set_setup, Setup.with_more_seats)), [])

    async def start() -> None:
        seated = [name for _, name in sorted(names.items()) if name.strip()]
        try:
            opening = guide.game.open(seated, setup.house_rules, table.store.kept_set(setup.game))
        except Refusal as refusal:
            set_trouble(str(refusal))
            return
        await table.start(Ledger(opening), window.device)
        await window.go(WALL)

    def game_button(key: str) -> ft.Control:
        tone = Tone.CHOSEN if key == setup.game else Tone.PLAIN
        return button(GUIDES[key].game.title, lambda: set_setup(setup.with_game(key)), tone=tone)

    across = 2 if window.width < 720 else 4
    width = share(min(window.width - 24, 860) - 26, across, 8)
    name_fields = [
        ft.Container(
            _name_field(fields, names, seat, on_name, add_seats, seat == setup.first_new), width=width
        )
        for seat in range(setup.seats)
    ]
    more = button("More players", add_seats if setup.seats < guide.game.seats[-1] else None)
    options = [control for option in guide.game.options for control in _option(option, setup, set_setup)]
    body = [
        card([heading("Game"), chips([game_button(key) for key in GUIDES]), faint(guide.blurb)]),
        card(
            [
                heading("Players, in seat order"),
                ft.Row([*name_fields], wrap=True, spacing=8, run_spacing=8),
                chips([more]),
            ]
        ),
        card([chapter(guide.handbook()[0])]),
        *([_kept_set(window, guide)] if guide.takes_a_set else []),
        *([card([heading("House rules"), *options])] if options else []),
    ]
    foot = button("Start the game", start, tone=Tone.MAIN, size=17, height=52)
    feet = stack([*when(trouble, ft.Text(trouble, color=theme.GRAVE)), foot])
    if not (option := next((each for each in guide.game.options if each.name == setup.on_pad), None)):
        return page_frame(window, "New game", body, back=GAMES, foot=feet)

    def done() -> None:
        set_setup(replace(setup, on_pad=""))

    keys = Keys(
        f"{int(setup.house_rules.get(option.name, option.usual)):,}",
        lambda key: set_setup(lambda now: now.with_key(key)),
        button("Done", done, tone=Tone.MAIN, width=ENTER_WIDTH),
        is_beside_fields=True,
    )
    return page_frame(window, option.label, body, back=done, keys=keys)


@memoised
def _name_field(
    fields: Fields,
    names: dict[int, str],
    seat: int,
    on_name: Callable[[int, str], None],
    add_seats: Handler,
    has_focus: bool,
) -> ft.Control:
    return fields.draw(
        seat,
        names.get(seat, ""),
        partial(on_name, seat),
        lambda: add_seats() if names.get(seat) else None,
        label=f"Player {seat + 1}",
        capitalization=ft.TextCapitalization.WORDS,
        autofocus=has_focus,
    )


def _option(option: Option, setup: Setup, set_setup: Callable[[Setup], None]) -> list[ft.Control]:
    value = setup.house_rules.get(option.name, option.usual)

    def choose(new: str) -> None:
        set_setup(replace(setup, options=setup.options | {option.name: new}))

    def one_of(choice: str) -> ft.Control:
        look = option_choice(option, choice, choice == value, None)
        return button(look.label, lambda: choose(choice), tone=look.tone, name=look.name)

    if option.choices:
        return [
            line(option.label, trailing=[one_of(choice) for choice in option.choices]),
            *when(option is MONEY, faint(_MONEY.get(value, ""))),
        ]
    is_open = setup.on_pad == option.name
    turn = replace(setup, on_pad="" if is_open else option.name, typed=None)
    number = button(
        f"{int(value):,}",
        lambda: set_setup(turn),
        tone=Tone.CHOSEN if is_open else Tone.PLAIN,
        name=option.label,
        width=102,
    )
    return [line(option.label, trailing=[number])]


@component
def _kept_set(window: Window, guide: Guide) -> ft.Control:
    store, key = window.table.store, guide.game.key
    deeds, set_deeds = ft.use_state(store.kept_set(key))
    trouble, set_trouble = ft.use_state("")
    notices, set_notices = ft.use_state("")
    is_listed, set_listed = ft.use_state(False)

    async def keep(new: list[DescribesDeed]) -> None:
        window.table.check_bank(window.device)
        await store.keep_set(key, new)
        set_deeds(new)

    async def imported(data: bytes) -> None:
        told: list[str] = []
        try:
            await keep(guide.game.read_set(data, told.append))
            set_trouble("")
        except Refusal as refusal:
            set_trouble(str(refusal))
        set_notices("\n".join(told))

    def row(deed: DescribesDeed) -> ft.Control:
        drop = button(
            "Remove", lambda: keep([other for other in deeds if other != deed]), name=f"Remove {deed.title}"
        )
        return line(deed.title, ", ".join(f"{column} {cell}" for column, cell in deed.columns[:4]), [drop])

    kept = f"{counted(len(deeds), 'deed')} will be in the game." if deeds else "None are kept yet."
    choices = [
        file_button(window, "Import a spreadsheet", imported),
        button(
            "Save as a spreadsheet" if deeds else "Save an empty spreadsheet",
            lambda: window.save("deeds.csv", guide.write_set(deeds)),
        ),
        *when(deeds, button("Hide them" if is_listed else "List them", lambda: set_listed(not is_listed))),
    ]
    return card(
        [
            heading("Your deeds"),
            faint(f"{kept} Any other is typed in when it is first bought. An import replaces the set."),
            chips(choices),
            *([ft.Text(trouble, color=theme.GRAVE)] if trouble else []),
            *when(notices, ft.Text(notices)),
            *([stack([row(deed) for deed in deeds])] if is_listed else []),
        ]
    )
