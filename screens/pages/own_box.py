"""Typing in a table's own box, on a form that is laid out as the board."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import flet as ft

from companion import limits
from companion.board.box_file import read_box, write_box
from companion.board.edition import Edition
from companion.board.squares import Kind, Square
from companion.ledger.money import Notation
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.boxes import notation_for
from companion.text.phrases import sentence
from screens import theme
from screens.drawing import Handler, component, memoised, tell
from screens.fields import BORDER, Fields
from screens.flows.box_form import Figure, at_scale, figures, finished, pasted, place_of
from screens.flows.flow import Tone
from screens.lettering import fitted
from screens.pages.frame import file_button, page_frame
from screens.pages.money_choice import money_choice
from screens.pages.numbers import number_line, use_keys
from screens.widgets import button, card, chips, faint, heading, share, stack
from screens.window import Window

# Narrower than this, the four sides stand one under another.
_RING, _WIDEST = 760, 1180
_TITLE, _PASTE = -1, -2  # their fields' keys; a deed's is its position
_BAND, _CELL = 16, 62
_OUTLINE, _TOP = ft.Border.all(1, theme.LINE), ft.BorderRadius.vertical(top=6)
_IN_A_CELL: dict[str, Any] = {
    "border": ft.NoInputBorder(),
    "dense": True,
    "text_style": ft.TextStyle(size=14, letter_spacing=0),
    "label_style": ft.TextStyle(letter_spacing=0),
    "content_padding": ft.Padding(5, 4, 2, 4),
}
_CORNERS = ("GO →", "Jail ↓", "← Free Parking", "↑ Go To Jail")


@dataclass
class _Typed:
    """What the fields hold. It is no state: a redraw while somebody types would move their cursor."""

    texts: dict[int, str]
    fields: Fields

    @classmethod
    def of(cls, title: str, box: Edition, names: Sequence[str]) -> "_Typed":
        keys = [_TITLE, *(deed.position for deed in box.deeds)]
        return cls(dict(zip(keys, (title, *names), strict=False)), Fields(keys))

    @property
    def filled(self) -> dict[int, str]:
        return {key: text for key, text in self.texts.items() if text.strip()}


@component
def own_box_page(
    window: Window,
    start: Edition,
    taken: Sequence[str],
    keep: Callable[[Edition | None], Awaitable[None]],
    leave: Handler,
) -> ft.Control:
    """It changes `start` if that is the table's own, or else makes a box like it. `keep(None)` deletes."""
    box, set_box = ft.use_state(start)
    own_names = [deed.title for deed in start.deeds if start.is_typed]
    untouched = _Typed.of(start.title * start.is_typed, start, own_names)
    typed, set_typed = ft.use_state(untouched)
    as_opened = ft.use_memo(lambda: untouched.filled, [])
    trouble, set_trouble = ft.use_state("")
    # The position of the square whose figures are open. GO's are those of the board.
    nothing: tuple[int | None, Figure | None] = None, None
    (opened, figure), set_opened = ft.use_state(nothing)
    is_scaling, set_scaling = ft.use_state(False)
    is_listing, set_listing = ft.use_state(False)
    is_doomed, set_doomed = ft.use_state(False)
    is_leaving, set_leaving = ft.use_state(False)
    money = notation_for(box)
    # Each new scale is worked out from this, so that figures are rounded once at most.
    unscaled = ft.use_memo(lambda: box, [is_scaling])

    def put(number: int) -> None:
        if figure:
            set_box(lambda now: figure.set(now, number))
        else:
            set_box(at_scale(unscaled, min(max(number, 1), limits.SCALE)))

    def close() -> None:
        set_opened(nothing)
        set_scaling(False)

    shown = money.show(figure.of(box)) if figure else f"× {box.scale:,}"
    keys = use_keys((figure, is_scaling), shown, money if figure else Notation(), put, close)

    def attempt(action: Callable[[], object]) -> None:
        try:
            action()
            set_trouble("")
        except Refusal as refusal:
            set_trouble(str(refusal))

    def fill_in() -> None:
        names = pasted(typed.texts.get(_PASTE, ""), tell)
        set_typed(_Typed.of(typed.texts[_TITLE], box, names))

    async def imported(data: bytes) -> None:
        def load() -> None:
            set_box(new := read_box(typed.texts[_TITLE], data, tell))
            set_typed(_Typed.of(new.title, new, [deed.title for deed in new.deeds]))

        attempt(load)

    async def finish(then: Callable[[Edition], Awaitable[None]]) -> None:
        try:
            await then(finished(box, typed.texts[_TITLE], typed.texts, taken))
        except Refusal as refusal:
            set_trouble(str(refusal))

    def open_figures(square: Square) -> None:
        set_opened((square.position, next(figures(box, square if square.is_deed else None))))

    def back() -> object:
        return leave() if box == start and typed.filled == as_opened else set_leaving(True)

    if is_leaving:
        stay = partial(set_leaving, False)
        choices = [
            button("Go on with it", stay, tone=Tone.MAIN),
            button("Throw it away", leave, tone=Tone.GRAVE),
        ]
        asking = [heading("What you have entered has not been kept."), chips(choices)]
        return page_frame(window, "Your own box", asking, back=stay)
    if opened is not None:
        deed = box.squares[opened] if opened else None
        lines = [
            number_line(
                each.label, money.show(each.of(box)), each == figure, partial(set_opened, (opened, each))
            )
            for each in figures(box, deed)
        ]
        title = (typed.texts.get(opened) or deed.title) if deed else "Salary, fine and taxes"
        return page_frame(window, title, [card([stack(lines, 0)])], back=close, keys=keys)
    if is_listing:
        deeds = (
            button(
                typed.texts.get(d.position) or d.title,
                partial(open_figures, d),
                name=f"Figures of {place_of(box, d)}",
                colour=d.colour,
                size=13,
            )
            for d in box.deeds
        )
        whose = chips([button("Salary, fine and taxes", partial(open_figures, box.squares[0])), *deeds])
        return page_frame(window, "Whose figures?", [whose], back=lambda: set_listing(False))
    if is_scaling:
        return page_frame(
            window,
            "Scale",
            [faint("Every figure is the standard one, so many times.")],
            back=close,
            keys=keys,
        )

    def cell(deed: Square, width: float) -> ft.Control:
        name = _field(typed, deed.position, deed.short_title, width - 10)
        words = when(width > 110 or deed.kind is not Kind.STREET, sentence(deed.colour)) + when(
            width > 110 or deed.kind is Kind.STREET, money.show(deed.price, money.unit)
        )
        return _deed_cell(deed, " · ".join(words), name, width)

    deleting = (
        button("Delete for good", lambda: keep(None), tone=Tone.GRAVE)
        if is_doomed
        else button("Delete", lambda: set_doomed(True))
    )
    middle = [
        _field(typed, _TITLE, "The box's name"),
        faint("Type the names round the board; Enter goes on. One left blank stays as shown."),
        ft.Row(
            [ft.Container(_paste_field(typed), expand=True), button("Fill in", lambda: attempt(fill_in))],
            spacing=6,
        ),
        chips(
            [
                file_button(window, "Import a spreadsheet", imported),
                button("Change figures", lambda: set_listing(True)),
            ]
        ),
        money_choice(
            money,
            lambda code: set_box(lambda now: replace(now, currency=code)),
            lambda scale: set_box(lambda now: at_scale(now, scale)),
            lambda: set_scaling(True),
        ),
    ]
    sides = [[deed for deed in box.deeds if deed.position // 10 == side] for side in range(4)]
    room = min(window.width - 24, _WIDEST)
    body = _ring(sides, cell, middle, room) if window.width >= _RING else _stacked(sides, cell, middle, room)
    ways = [
        button("Keep this box", lambda: finish(keep), tone=Tone.MAIN, expand=True),
        button("Save as a file", lambda: finish(lambda done: window.save("box.csv", write_box(done)))),
        *when(start.is_typed, deleting),
    ]
    foot = stack([*when(trouble, ft.Text(trouble, color=theme.GRAVE, max_lines=5)), ft.Row(ways, spacing=6)])
    # New fields for new names.
    form = ft.Container(body, key=str(id(typed)))
    return page_frame(window, "Your own box", [form], widest=_WIDEST, back=back, foot=foot)


Cell = Callable[[Square, float], ft.Control]


def _ring(
    sides: Sequence[Sequence[Square]], cell: Cell, middle: Sequence[ft.Control], room: float
) -> ft.Control:
    """Clockwise from GO, at the top left."""
    top, right, bottom, left = sides
    side = min(room * 0.2, 200)
    go, jail, parking, to_jail = (_corner(words) for words in _CORNERS)

    def across(deeds: Sequence[Square], first: ft.Control, last: ft.Control) -> ft.Control:
        width = share(room - 2 * (_CELL + theme.GAP), len(deeds))
        return ft.Row([first, *(cell(deed, width) for deed in deeds), last], spacing=theme.GAP)

    def down(deeds: Sequence[Square]) -> ft.Control:
        height = len(right) * (_CELL + theme.GAP) - theme.GAP
        cells = [cell(deed, side) for deed in deeds]
        return ft.Column(cells, spacing=0, height=height, alignment=ft.MainAxisAlignment.SPACE_BETWEEN)

    centre = ft.Container(stack(middle, 10), padding=ft.Padding.symmetric(horizontal=14), expand=True)
    rows = [
        across(top, go, jail),
        ft.Row([down(left[::-1]), centre, down(right)], spacing=0),
        across(bottom[::-1], to_jail, parking),
    ]
    return stack(rows, theme.GAP)


def _stacked(
    sides: Sequence[Sequence[Square]], cell: Cell, middle: Sequence[ft.Control], room: float
) -> ft.Control:
    titles = ("From GO", "From Jail", "From Free Parking", "From Go To Jail")
    parts = [
        stack(
            [
                heading(title, 15),
                ft.Row(
                    [cell(deed, share(room, 2)) for deed in side],
                    wrap=True,
                    spacing=theme.GAP,
                    run_spacing=theme.GAP,
                ),
            ],
            4,
        )
        for title, side in zip(titles, sides, strict=True)
    ]
    return stack([card(middle), *parts], 12)


def _corner(words: str) -> ft.Control:
    text = fitted(
        words, 13, _CELL - 6, 2, weight=theme.BOLD, color=ft.Colors.WHITE, text_align=ft.TextAlign.CENTER
    )
    return ft.Container(
        text, width=_CELL, height=_CELL, bgcolor=theme.BAIZE, border_radius=8, alignment=ft.Alignment.CENTER
    )


def _deed_cell(deed: Square, words: str, name: ft.Control, width: float) -> ft.Control:
    """The name under its colour, as on the board."""
    colour = theme.group_colour(deed.colour)
    label = fitted(words, 12, width - 6, weight=theme.BOLD, color=theme.ink_on(colour))
    band = ft.Container(
        label, height=_BAND, bgcolor=colour, alignment=ft.Alignment.CENTER, border_radius=_TOP
    )
    return ft.Container(
        stack([band, name], 0),
        width=width,
        height=_CELL,
        bgcolor=theme.CARD,
        border=_OUTLINE,
        border_radius=7,
    )


@memoised
def _field(typed: _Typed, key: int, label: str, room: float = 0) -> ft.Control:
    """Given its `room`, it is a deed's."""

    def put(text: str) -> None:
        typed.texts[key] = text

    look = _IN_A_CELL | {"label": fitted(label, 13, room)} if room else {"label": label}
    text = typed.texts.get(key, "")
    return typed.fields.draw(key, text, put, lambda: None, capitalization=ft.TextCapitalization.WORDS, **look)


@memoised
def _paste_field(typed: _Typed) -> ft.Control:
    def put(event: ft.Event[ft.TextField]) -> None:
        typed.texts[_PASTE] = event.control.value

    return ft.TextField(
        value=typed.texts.get(_PASTE, ""),
        label="Or paste all 28 names",
        multiline=True,
        max_lines=2,
        autocorrect=False,
        border=BORDER,
        on_change=put,
    )
