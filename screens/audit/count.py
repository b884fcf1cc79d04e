"""The guided count. Each part is entered as soon as it is done, and no sum that the book expects is shown."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby

import flet as ft

from companion.audit.counting import LUMP, Part, parts
from companion.audit.counts import Thing
from companion.calls.common import CountsDeeds
from companion.ledger.board import Square
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.phrases import counted
from companion.lists import when
from companion.prompts.prompt import Tone
from screens import theme
from screens.drawing import Cell, Handler, component, handling
from screens.widgets import aside, button, card, chips, heading, keyed, line, pad, stack
from screens.window import Window

Enter = Callable[[Call, bool], Awaitable[None]]

WIDEST = 860
_REPEAT_SECONDS = 1
_TICK = 165  # the least width of one, with its gap


@component
def count_view(window: Window, moves: Cell[int], to_findings: Handler) -> ft.Control:
    table = window.table
    todo = parts(table.game, table.ledger)
    # By what is counted, since the list changes if somebody leaves the game meanwhile.
    nothing: Thing | None = None
    thing, set_thing = ft.use_state(nothing)
    entered_at, entries = ft.use_ref(0.0), len(table.ledger.entries)
    part = next((part for part in todo if part.thing == thing), None)
    if not part:
        return _overview(todo, lambda part: set_thing(part.thing), to_findings, window.is_narrow)
    step = todo.index(part) + 1

    def skip() -> None:
        set_thing(todo[step].thing) if step < len(todo) else to_findings()

    async def enter(call: Call, is_blank: bool) -> None:
        # The second half of a double tap would say that the next player holds nothing.
        if is_blank and time.monotonic() - (entered_at.current or 0) < _REPEAT_SECONDS:
            return
        entered_at.current = time.monotonic()
        await table.submit(call, window.device, f"count {entries} {step}", confirmed=True)
        skip()

    head = ft.Row(
        [
            stack(
                [heading(f"{part.whose}: {part.title}", 20), aside(f"Part {step} of {len(todo)}", 13)],
                0,
                expand=True,
            ),
            button("All parts", lambda: set_thing(None)),
            button("Skip", skip),
        ],
        spacing=6,
    )
    room = min(window.width - 24, WIDEST) - 24
    form = (
        _ticks(table.ledger.book, part, enter, room)
        if part.is_deeds
        else _notes(part, enter, window.is_narrow)
    )
    advice = [aside(part.advice)] if part.advice else []
    return card([head, *advice, ft.Container(form, key=str(part.thing))])


def _overview(
    todo: Sequence[Part], open_: Callable[[Part], None], to_findings: Handler, is_narrow: bool
) -> ft.Control:
    def tile(part: Part) -> ft.Control:
        return button(
            part.title,
            lambda: open_(part),
            part.found or "not counted",
            Tone.CHOSEN if part.found else Tone.PLAIN,
            name=f"{part.whose}: {part.title}",
            width=88 if is_narrow else 130,
        )

    left = [part for part in todo if not part.found]
    is_begun = len(left) < len(todo)
    ways = [
        *when(
            left,
            button(
                "Go on counting" if is_begun else "Start counting", lambda: open_(left[0]), tone=Tone.MAIN
            ),
        ),
        *when(is_begun, button("Compare with the book", to_findings, tone=Tone.PLAIN if left else Tone.MAIN)),
    ]
    rows = [line(whose, "", [*map(tile, each)]) for whose, each in groupby(todo, lambda part: part.whose)]
    how = "Stop play and count what is really there. Any part can be skipped, and play can go on afterwards."
    return card([heading("Count the table"), aside(how), chips(ways), stack(rows, spacing=0)])


@component
def _notes(part: Part, enter: Enter, is_narrow: bool) -> ft.Control:
    kinds = (*part.notes, LUMP)
    # Taps can come faster than the pad is drawn, so each reads the cells anew.
    counts, _ = ft.use_state(Cell(dict[int, int]()))
    cursor, _ = ft.use_state(Cell(kinds[0]))
    notes, chosen = counts.value, cursor.value

    def typed(key: str) -> None:
        numbers = {**counts.value, cursor.value: keyed(counts.value.get(cursor.value), key)}
        counts.set({note: number for note, number in numbers.items() if number is not None})

    def move_on() -> None:
        cursor.set(kinds[(kinds.index(cursor.value) + 1) % len(kinds)])

    def slot(note: int) -> ft.Control:
        title, number = f"{part.figure(note)} notes" if note else "Any sum", notes.get(note)
        typed = "" if number is None else f"× {number:,}" if note else part.figure(number)
        return button(
            part.figure(note) if note else title,
            lambda: cursor.set(note),
            typed or "–",
            Tone.CHOSEN if note == chosen else Tone.PLAIN,
            name=title,
            size=16 if is_narrow else 20,
            height=52 if is_narrow else 66,
            expand=True,
        )

    next_note = button("Next note", move_on, height=50, expand=True) if part.notes else None
    across = 4 if len(kinds) % 4 == 0 else 3
    slots = [ft.Row([*map(slot, kinds[i : i + across])], spacing=6) for i in range(0, len(kinds), across)]
    total = ft.Text(
        part.figure(part.total(notes)), size=34, weight=theme.BOLD, text_align=ft.TextAlign.CENTER
    )
    done = button(
        "Enter the count",
        (lambda: enter(part.call(counts.value), False)) if notes else None,
        tone=Tone.MAIN,
        size=16,
        height=52,
    )
    how = [aside("Type how many there are of each note.")] if part.notes else []
    shown = stack([*how, *when(part.notes, *slots), total], spacing=6, expand=not is_narrow)
    keys = stack([pad(typed, next_note), done], width=None if is_narrow else 320)
    return stack([shown, keys]) if is_narrow else ft.Row([shown, keys], spacing=20)


@component
def _ticks(book: Book, part: Part, enter: Enter, room: float) -> ft.Control:
    cell, _ = ft.use_state(Cell(frozenset[str]()))
    ticked = cell.value
    shows_all, set_shows_all = ft.use_state(False)
    player, width = part.thing.holder, room // max(room // _TICK, 1) - 6
    deeds = [deed for groups in book.board.colours.values() for group in groups.values() for deed in group]
    booked = frozenset(deed.name for deed in book.deeds_of(player))

    def toggle(deed: str) -> None:
        cell.set(cell.value ^ {deed})

    def ticks(are_booked: bool) -> ft.Control:
        some = (deed for deed in deeds if (deed.name in booked) == are_booked)
        return chips([_tick(d, d.name in ticked, partial(toggle, d.name), width) for d in some])

    def done() -> Awaitable[None]:
        held = tuple(deed.name for deed in deeds if deed.name in cell.value)
        return enter(CountsDeeds(player, held), not held)

    ways = [
        *when(booked, button("Tick all", lambda: cell.set(cell.value | booked), dim=booked <= ticked)),
        *when(not shows_all, button("Others", lambda: set_shows_all(True))),
        button("Enter the count", done, f"{counted(len(ticked), 'card')} ticked", Tone.MAIN)
        if ticked
        else button("Holds none", done),
    ]
    how = f"The book gives {part.whose} {'these. Tick each card that is really there' if booked else 'none'}."
    others = [heading("Others", 14.5), ticks(are_booked=False)] if shows_all else []
    return stack([aside(how), chips(ways), ticks(are_booked=True), *others])


def _tick(deed: Square, is_ticked: bool, toggle: Handler, width: float) -> ft.Control:
    icon = ft.Icons.CHECK_BOX if is_ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK
    row: list[ft.Control] = [
        ft.Container(width=6, bgcolor=theme.group_colour(deed.colour)),
        ft.Icon(icon, size=20, color=theme.MAIN),
        ft.Text(deed.name, size=13, weight=theme.MEDIUM, max_lines=2, expand=True),
    ]
    box = ft.Container(
        ft.Row(row, spacing=6),
        width=width,
        padding=ft.Padding.only(right=4),
        height=theme.TOUCH,
        bgcolor=ft.Colors.PRIMARY_CONTAINER if is_ticked else theme.PAPER,
        border_radius=8,
        on_click=handling(toggle),
    )
    return ft.Semantics(content=box, identifier=f"tick:{deed.name}", checked=is_ticked, container=True)
