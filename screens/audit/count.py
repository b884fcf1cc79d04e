"""The guided count. Each part is entered as soon as it is done, and no sum that the book expects is shown."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import groupby

import flet as ft

from companion.audit.counting import LUMP, Part, parts
from companion.audit.counts import Thing
from companion.audit.opening import tills_due
from companion.board.squares import Square
from companion.calls.common import CountsDeeds
from companion.calls.values import TILL
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.lists import when
from companion.text.phrases import counted
from screens import theme
from screens.drawing import Cell, Handler, component
from screens.flows.flow import Tone
from screens.lettering import fitted
from screens.pad import ENTER_WIDTH, keyed
from screens.pages.frame import Keys, page_frame
from screens.routes import WALL
from screens.widgets import button, card, chips, faint, heading, line, share, stack, touchable
from screens.window import Window

Enter = Callable[[Call], Awaitable[None]]

WIDEST = 860
_TICK = 165  # the least width of one, with its gap


@component
def count_page(
    window: Window, moves: Cell[int], tabs: Callable[[], ft.Control], to_findings: Handler
) -> ft.Control:
    table = window.table
    todo = parts(table.game, table.ledger)
    # By what is counted, since the list changes if somebody leaves the game meanwhile.
    nothing: Thing | None = None
    thing, set_thing = ft.use_state(nothing)
    entries = len(table.ledger.entries)
    part = next((part for part in todo if part.thing == thing), None)
    if not part:
        overview = _overview(todo, lambda part: set_thing(part.thing), to_findings, window.is_narrow)
        return ft.Container(page_frame(window, "Audit", [tabs(), overview], widest=WIDEST), key="all")
    step = todo.index(part) + 1

    def skip() -> None:
        set_thing(todo[step].thing) if step < len(todo) else to_findings()

    async def enter(call: Call) -> None:
        await table.submit(call, window.device, f"count {entries} {step}", confirmed=True)
        skip()

    def frame(form: Sequence[ft.Control], keys: Keys | None = None) -> ft.Control:
        leave, title = partial(set_thing, None), f"{part.whose}: {part.title}"
        place = ft.Container(faint(f"Part {step} of {len(todo)}"), expand=True)
        head = ft.Row([place, button("All parts", leave), button("Skip", skip)], spacing=6)
        body = stack([head, *when(part.advice, faint(part.advice)), *form], spacing=6)
        return page_frame(window, title, [body], widest=WIDEST, back=leave, keys=keys)

    room = min(window.width - 24, WIDEST)
    form = (
        frame([_ticks(table.ledger.book, part, enter, room)]) if part.is_deeds else _notes(part, enter, frame)
    )
    return ft.Container(form, key=str(part.thing))


@component
def till_page(window: Window, moves: Cell[int]) -> ft.Control:
    """Only the till, before the first move. It leads back to the wall."""
    table = window.table
    due, entries = tills_due(table.ledger), len(table.ledger.entries)
    part = next((p for p in parts(table.game, table.ledger) if due and p.thing == Thing(TILL, due[0])), None)
    to_wall = partial(window.go, WALL)
    if not part:
        done = [faint("No opening count is due. The till can be counted at any time under Audit.")]
        return page_frame(window, "The till", [*done, chips([button("Back to the game", to_wall)])])

    async def enter(call: Call) -> None:
        await table.submit(call, window.device, f"till {entries}", confirmed=True)
        if not tills_due(table.ledger):
            await to_wall()

    def frame(form: Sequence[ft.Control], keys: Keys) -> ft.Control:
        why = ft.Container(faint("Count the bank's notes once every player has theirs."), expand=True)
        body = stack([ft.Row([why, button("Not now", to_wall)], spacing=6), *form], spacing=6)
        return page_frame(window, f"{part.whose}: {part.title}", [body], widest=WIDEST, keys=keys)

    return ft.Container(_notes(part, enter, frame), key=str(part.thing))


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
    return card([heading("Count the table"), faint(how), chips(ways), stack(rows, spacing=0)])


@component
def _notes(part: Part, enter: Enter, frame: Callable[[Sequence[ft.Control], Keys], ft.Control]) -> ft.Control:
    kinds = (*part.notes, LUMP)
    # Taps can come faster than the pad is drawn, so each reads the cells anew.
    counts, _ = ft.use_state(Cell(dict[int, int]()))
    cursor, _ = ft.use_state(Cell(kinds[0]))
    notes, chosen = counts.value, cursor.value

    def typed(key: str) -> None:
        numbers = {**counts.value, cursor.value: keyed(counts.value.get(cursor.value), key, part.notation)}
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
            size=17,
            height=52,
            expand=True,
        )

    across = 4 if len(kinds) % 4 == 0 else 3
    slots = [ft.Row([*map(slot, kinds[i : i + across])], spacing=6) for i in range(0, len(kinds), across)]
    tap = (lambda: enter(part.call(counts.value))) if notes else None
    total = part.figure(part.total(notes))
    if not part.notes:
        return frame(
            [],
            Keys(
                total, typed, button("Enter the count", tap, tone=Tone.MAIN, width=ENTER_WIDTH), part.notation
            ),
        )
    form = [
        faint("Type how many there are of each note."),
        *slots,
        button("Enter the count", tap, tone=Tone.MAIN),
    ]
    return frame(
        form, Keys(total, typed, button("Next note", move_on, width=ENTER_WIDTH, repeats=True), part.notation)
    )


@component
def _ticks(book: Book, part: Part, enter: Enter, room: float) -> ft.Control:
    cell, _ = ft.use_state(Cell(frozenset[str]()))
    ticked = cell.value
    shows_all, set_shows_all = ft.use_state(False)
    player, width = part.thing.holder, share(room, max(int(room // _TICK), 1), 6)
    deeds = [deed for groups in book.board.colours.values() for group in groups.values() for deed in group]
    booked = frozenset(deed.name for deed in book.deeds_of(player))

    def toggle(deed: str) -> None:
        cell.set(cell.value ^ {deed})

    def ticks(are_booked: bool) -> ft.Control:
        some = (deed for deed in deeds if (deed.name in booked) == are_booked)
        return chips([_tick(d, d.name in ticked, partial(toggle, d.name), width) for d in some])

    def done() -> Awaitable[None]:
        held = tuple(deed.name for deed in deeds if deed.name in cell.value)
        return enter(CountsDeeds(player, held))

    ways = [
        *when(booked, button("Tick all", lambda: cell.set(cell.value | booked), dim=booked <= ticked)),
        button("Others", None if shows_all else lambda: set_shows_all(True)),
        button("Enter the count", done, f"{counted(len(ticked), 'card')} ticked", Tone.MAIN)
        if ticked
        else button("Holds none", done),
    ]
    how = f"The book gives {part.whose} {'these. Tick each card that is really there' if booked else 'none'}."
    others = [heading("Others", 14.5), ticks(are_booked=False)] if shows_all else []
    return stack([faint(how), chips(ways), ticks(are_booked=True), *others])


def _tick(deed: Square, is_ticked: bool, toggle: Handler, width: float) -> ft.Control:
    icon = ft.Icons.CHECK_BOX if is_ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK
    row: list[ft.Control] = [
        ft.Container(width=6, bgcolor=theme.group_colour(deed.colour)),
        ft.Icon(icon, size=20, color=theme.MAIN),
        fitted(deed.name, 13, width - 42, 2, weight=theme.MEDIUM, expand=True),
    ]
    box = ft.Container(
        ft.Row(row, spacing=6),
        width=width,
        padding=ft.Padding.only(right=4),
        height=theme.TOUCH,
        bgcolor=ft.Colors.PRIMARY_CONTAINER if is_ticked else theme.CARD,
        border_radius=8,
    )
    return touchable(box, toggle, f"tick:{deed.name}", checked=is_ticked, button=None)
