"""Setting a game up: which one, who plays, and the house rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, cast

import flet as ft

from companion import limits
from companion.board.box_file import USUAL, shipped
from companion.board.edition import Edition
from companion.calls.common import DescribesDeed
from companion.games import GAMES
from companion.ledger.money import Notation
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.boxes import CURRENCY, SCALE, Boxes
from companion.rules.option import MONEY, Amount, Number, OneOf, Option
from companion.rules.tokens import ALL_TOKENS
from companion.rules.typed_deeds import TypedDeeds
from companion.storage.store import NotSaved
from companion.text.phrases import counted
from screens import theme
from screens.drawing import Handler, component, memoised
from screens.fields import Fields
from screens.flows.flow import Guide, Tone
from screens.flows.game_menu import option_choice
from screens.flows.guides import GUIDES
from screens.flows.handbook import handbook
from screens.flows.setup import Preset, Setup, last_table
from screens.pages.frame import file_button, page_frame
from screens.pages.handbook import chapter
from screens.pages.money_choice import chosen_if, money_choice
from screens.pages.numbers import number_line, use_keys
from screens.pages.own_box import own_box_page
from screens.pages.token_choice import token_button, token_choice
from screens.routes import GAMES as GAMES_PAGE
from screens.routes import WALL
from screens.widgets import button, card, chips, faint, heading, line, share, stack
from screens.window import Window

_MONEY = {
    "cashless": "The app holds all the money, and the notes stay in the box.",
    "paper": "You pay with notes, and the app keeps the book. Count the till before the first move.",
    "deeds-only": "The app keeps no money: only rents, pieces, and who may build.",
}


_LAST_TABLE = "last-table"


@dataclass
class _Names:
    """What the players' fields hold. It is no state: a redraw would move the typist's cursor."""

    texts: dict[int, str]
    fields: Fields = field(default_factory=Fields)


class _Seats(NamedTuple):
    shown: int
    first_new: int | None = None  # of those that were last added; it takes the focus

    def more(self) -> "_Seats":
        return (
            _Seats(min(self.shown + 4, limits.PLAYERS), self.shown) if self.shown < limits.PLAYERS else self
        )


@component
def new_game_page(window: Window) -> ft.Control:
    table, store = window.table, window.table.store
    last, last_names = ft.use_memo(lambda: last_table(store.recall(_LAST_TABLE), store.kept_boxes()), [])
    setup, set_setup = ft.use_state(last)
    names, set_names = ft.use_state(_Names(dict(enumerate(last_names))))
    seats, set_seats = ft.use_state(_Seats(max(4 if window.is_narrow else 8, len(last_names))))
    tokens, set_tokens = ft.use_state(cast(tuple[str, ...], ALL_TOKENS))
    picking, set_picking = ft.use_state(cast(int | None, None))
    trouble, set_trouble = ft.use_state("")
    on_pad, set_on_pad = ft.use_state(cast(Number | None, None))
    # The board whose box is being chosen, or none for all; and the box whose form is open.
    board, set_board = ft.use_state("")
    in_form, set_in_form = ft.use_state(cast(Edition | None, None))
    game, guide = setup.game, GUIDES[setup.key]
    # Kept, or the fields that are given them would be drawn again.
    on_type, add_seats = ft.use_memo(lambda: (partial(set_trouble, ""), partial(set_seats, _Seats.more)), [])

    def put(number: int) -> None:
        if on_pad:
            value = min(max(number, on_pad.least), on_pad.largest(setup.book.notation))
            set_setup(setup.choosing({on_pad: str(value)}))

    money = setup.book.notation if isinstance(on_pad, Amount) else Notation()
    keys = use_keys(on_pad, _shown(setup, on_pad) if on_pad else "", money, put, lambda: set_on_pad(None))

    async def start() -> None:
        seated = [name for _, name in sorted(names.texts.items()) if name.strip()]
        held = [tokens[seat] for seat, name in sorted(names.texts.items()) if name.strip()]
        try:
            ledger = setup.start(seated, store.kept_set(setup.key), held if tokens != ALL_TOKENS else ())
        except Refusal as refusal:
            set_trouble(str(refusal))
            return
        await table.start(ledger, window.device)
        with suppress(NotSaved):
            await store.remember(_LAST_TABLE, setup.to_remember(seated))
        await window.go(WALL)

    async def keep_box(box: Edition | None) -> None:
        table.check_bank(window.device)
        boxes = {key: each for key, each in setup.boxes.items() if not (in_form and key == in_form.key)}
        boxes |= {box.key: box} if box else {}
        await store.keep_boxes(boxes.values())
        set_setup(setup.with_boxes(boxes).with_edition(box.key, board) if box else setup.with_boxes(boxes))
        set_in_form(None)

    if in_form:
        taken = [each.title for each in setup.editions if not (each.is_typed and each.key == in_form.key)]
        return own_box_page(window, in_form, taken, keep_box, lambda: set_in_form(None))

    def turn_to(key: str) -> None:
        set_board("")
        set_on_pad(None)
        set_setup(setup.with_game(key))

    across = 2 if window.width < 720 else 4
    width = share(min(window.width - 24, 860) - 26, across, 8)

    def place(seat: int) -> ft.Control:
        toggle = partial(set_picking, None if seat == picking else seat)
        token = token_button(tokens[seat], seat, f"Token of player {seat + 1}", toggle, seat == picking)
        field = _name_field(names, seat, on_type, add_seats, seat == seats.first_new)
        return ft.Row([token, ft.Container(field, expand=True)], spacing=2, width=width)

    def pick(picked: tuple[str, ...]) -> None:
        set_tokens(picked)
        set_picking(None)

    name_fields = [*map(place, range(seats.shown))]
    token_choices = [] if picking is None else [token_choice(tokens, picking, pick)]
    about_names = [
        button("More players", add_seats if seats.shown < game.seats[-1] else None),
        *when(last_names, button("Other players", lambda: set_names(_Names({})), "clear the names")),
    ]
    games = [
        button(each.title, partial(turn_to, key), tone=chosen_if(key == setup.key))
        for key, each in GAMES.items()
    ]
    players = ft.Row([*name_fields], wrap=True, spacing=8, run_spacing=8, key=str(id(names)))
    options = [
        part for option in setup.house_rules for part in _option(option, setup, set_setup, on_pad, set_on_pad)
    ]
    body = [
        card([heading("Game"), chips(games), faint(guide.blurb)]),
        card([heading("Players, in seat order"), players, *token_choices, chips(about_names)]),
        *(
            [_boxes(setup, set_setup, board, set_board, set_in_form, lambda: set_on_pad(SCALE))]
            if game.find(Boxes)
            else []
        ),
        *when(setup.presets, _presets(setup, set_setup)),
        card([chapter(handbook(game, setup.book)[0])]),
        *([_kept_set(window, guide)] if guide.takes_a_set else []),
        card([heading("House rules"), *options]),
    ]
    if on_pad:
        return page_frame(window, on_pad.label, body, back=lambda: set_on_pad(None), keys=keys)
    foot = button("Start the game", start, tone=Tone.MAIN, size=17, height=52)
    feet = stack([*when(trouble, ft.Text(trouble, color=theme.GRAVE)), foot])
    return page_frame(window, "New game", body, back=GAMES_PAGE, foot=feet)


@memoised
def _name_field(
    names: _Names, seat: int, on_type: Handler, add_seats: Handler, has_focus: bool
) -> ft.Control:
    def put(text: str) -> None:
        names.texts[seat] = text
        on_type()

    return names.fields.draw(
        seat,
        names.texts.get(seat, ""),
        put,
        lambda: add_seats() if names.texts.get(seat) else None,
        label=f"Player {seat + 1}",
        capitalization=ft.TextCapitalization.WORDS,
        autofocus=has_focus,
    )


@component
def _boxes(
    setup: Setup,
    put: Callable[[Setup], None],
    board: str,
    choose_board: Callable[[str], None],
    open_form: Callable[[Edition], None],
    other_scale: Handler,
) -> ft.Control:
    book, boards = setup.book, setup.game.part(Boxes).boards
    shows_money, show_money = ft.use_state(bool(setup.options.keys() & {CURRENCY.name, SCALE.name}))
    on_show = {setup.edition(each).key for each in ([board] if board else boards)}
    edition = setup.edition(board)

    def tab(name: str) -> ft.Control:
        label, hint = (f"Board {name}", setup.edition(name).title) if name else ("All boards", "")
        return button(label, lambda: choose_board(name), hint, chosen_if(name == board))

    def box(each: Edition) -> ft.Control:
        dearest = each.deeds[-1]
        hint, tone = dearest.short_title, chosen_if(on_show == {each.key})
        return button(
            each.title,
            lambda: put(setup.with_edition(each.key, board)),
            hint,
            tone,
            name=f"Box: {each.title}",
        )

    ways = [
        button(
            "Your own box",
            lambda: open_form(shipped(USUAL) if edition.is_typed else edition),
            "type or import it",
        ),
        *when(edition.is_typed, button("Change this box", lambda: open_form(edition))),
        button("Currency and scale", lambda: show_money(not shows_money), tone=chosen_if(shows_money)),
    ]
    money = money_choice(
        book.notation,
        lambda code: put(setup.choosing({CURRENCY: code * (code != setup.edition().currency)})),
        lambda scale: put(setup.choosing({SCALE: str(scale) * (scale != setup.edition().scale)})),
        other_scale,
    )
    dearest = [deed for deed in book.board.deeds if deed.board == (board or boards[0])][-1]
    return card(
        [
            heading("Boxes" if boards[1:] else "Box"),
            *when(boards[1:], chips([*map(tab, ("", *boards))]), ft.Divider(height=1)),
            chips([*map(box, setup.editions)]),
            chips(ways),
            *when(shows_money, money),
            faint(f"{dearest.name} costs {book.show(dearest.price, dearest.unit)}."),
        ]
    )


def _presets(setup: Setup, put: Callable[[Setup], None]) -> ft.Control:
    def preset(each: Preset) -> ft.Control:
        return button(each.title, lambda: put(setup.toggling(each)), each.hint, chosen_if(setup.has(each)))

    said = faint("Each sets some of the house rules below, where you can change them.")
    return card([heading("Variants"), chips([*map(preset, setup.presets)]), said])


def _shown(setup: Setup, option: Number) -> str:
    number = setup.book.scale if option is SCALE else int(setup.value(option))
    return setup.book.show(number) if isinstance(option, Amount) else f"{number:,}"


def _option(
    option: Option,
    setup: Setup,
    put: Callable[[Setup], None],
    on_pad: Number | None,
    open_pad: Callable[[Number | None], None],
) -> list[ft.Control]:
    if isinstance(option, Number):
        is_open = option == on_pad
        return [
            number_line(
                option.label, _shown(setup, option), is_open, partial(open_pad, None if is_open else option)
            )
        ]
    assert isinstance(option, OneOf)
    value = setup.value(option)

    def one_of(choice: str) -> ft.Control:
        look = option_choice(option, choice, choice == value, None)
        return button(
            look.label, lambda: put(setup.choosing({option: choice})), tone=look.tone, name=look.name
        )

    return [
        line(option.label, trailing=[*map(one_of, option.choices)]),
        *when(option is MONEY, faint(_MONEY.get(value, ""))),
    ]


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
            await keep(guide.game.part(TypedDeeds).read_set(data, told.append))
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
