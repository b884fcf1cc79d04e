"""Draws the hotel ladder: a column for each street, and beside it the checklists."""

from collections import defaultdict
from collections.abc import Sequence

import flet as ft
import flet.canvas as cv

from companion.calls.values import HOTEL, level_words
from screens import theme
from screens.badges import badge, sign
from screens.flows.classic.hotel_ladder import Checklist, HotelLadder, Item, Mark, Street, Tower
from screens.flows.flow import Choice, Tone
from screens.lettering import SMALLEST, exact, fitted, painted, shortened
from screens.signs import Sign
from screens.wall.arrangement import Size
from screens.wall.blocks import TWO_COLUMNS, Area, Place, choice_box, render, render_all
from screens.widgets import faint, heading, share, stack

_APART, _BETWEEN = 10, 2  # towers, and bricks
_LISTS, _WIDEST_TOWER, _TALLEST_RUNG = 270, 300, 44
# What stands above the picture in a player's sheet, and under its bricks.
_ABOVE, _BELOW = 262, 100
_LIST, _LEAST_LISTS, _LEAST_MARGIN = 190, 190, 34
_OPEN = ft.Colors.with_opacity(0.34, theme.HOUSE)
_SHUT = ft.Colors.with_opacity(0.4, theme.LINE)
_OTHERS = ft.Colors.with_opacity(0.45, theme.FAINT)
_MARKS = {
    Mark.DONE: (Sign.CHECK, theme.GAIN, "Done"),
    Mark.TO_DO: (Sign.CIRCLE, theme.FAINT, "To do"),
    Mark.IN_THE_WAY: (Sign.WARNING, theme.LOSS, "In the way"),
}


@render.register
def _ladder(block: HotelLadder, area: Area) -> list[ft.Control]:
    is_beside = area.width >= TWO_COLUMNS
    # The lists give way until each tower has room for two buttons side by side.
    beside = min(max(area.width - 16 - _LEAST_MARGIN - 104 * len(block.towers), _LEAST_LISTS), _LISTS)
    width = area.width - (beside + 16) * is_beside
    height = min(max(area.height - _ABOVE - _BELOW, 160), len(block.rungs) * _TALLEST_RUNG, 420)
    picture = _picture(block, area, Size(width, height))
    words = stack([*map(_list, block.checklists)], 14)
    # The lists have some room to spare, so that a line more or less moves no button under them.
    lists = ft.Stack([ft.Container(height=_LIST * (1 + (block.rungs[-1] > HOTEL))), words])
    advice = render_all(block.advice, area._replace(width=beside if is_beside else width, place=Place.BY_PAD))
    if not is_beside:
        return [picture, *advice, lists]
    return [
        ft.Row(
            [picture, stack([*advice, lists], 8, width=beside)],
            spacing=16,
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
    ]


def _picture(block: HotelLadder, area: Area, room: Size) -> ft.Control:
    margin = 68 if room.width > max(380, 68 + 104 * len(block.towers)) else _LEAST_MARGIN
    each = min(share(room.width - margin, len(block.towers), _APART), _WIDEST_TOWER)
    width, step = margin + (each + _APART) * len(block.towers) - _APART, room.height / len(block.rungs)
    bricks: dict[str, list[cv.Path.PathElement]] = defaultdict(list)
    rents: list[cv.Shape] = []
    for index, tower in enumerate(block.towers):
        brick = share(each, len(tower.streets), _BETWEEN)
        for column, street in enumerate(tower.streets):
            left = margin + index * (each + _APART) + column * (brick + _BETWEEN)
            for row, level in enumerate(block.rungs, 1):
                top = room.height - row * step + _BETWEEN
                rect = cv.Path.Rect(left, top, brick, step - _BETWEEN, border_radius=3)
                bricks[_fill(street, level, tower.ceiling)].append(rect)
                if brick >= 56 and step >= 24:
                    ink = "#ffffff" if level <= street.level else theme.FAINT
                    rents.append(
                        painted(street.rents[row - 1], left + brick / 2, top + step / 2 - 1, 14, ink)
                    )
    shapes: list[cv.Shape] = [cv.Path(rects, ft.Paint(color=fill)) for fill, rects in bricks.items()]
    highest, labels = max(tower.ceiling for tower in block.towers), list[ft.Control]()
    for row, level in enumerate(block.rungs, 1):
        if level % HOTEL == 0:
            top, is_open = room.height - row * step + 1, level <= highest
            ink = theme.MAIN if is_open else theme.FAINT
            pen = ft.Paint(
                color=ink, stroke_width=1 + is_open, stroke_dash_pattern=None if is_open else [5, 4]
            )
            shapes.append(cv.Line(0, top, width, top, pen))
            labels.append(_gate(level, is_open, ink, margin, top))
    built = "; ".join(f"{s.title} {t.board}: {level_words(s.level)}" for t in block.towers for s in t.streets)
    canvas = ft.Semantics(content=cv.Canvas([*shapes, *rents], width=width, height=room.height), label=built)
    feet = [ft.Container(width=margin - _APART), *(_foot(tower, area, each) for tower in block.towers)]
    below = ft.Row(feet, spacing=_APART, vertical_alignment=ft.CrossAxisAlignment.START)
    return ft.Column([ft.Stack([canvas, *labels]), below], spacing=4, width=room.width)


def _fill(street: Street, level: int, ceiling: int) -> str:
    if level > street.level:
        return theme.WARNING if level <= street.advised else _OPEN if level <= ceiling else _SHUT
    if not street.is_own:
        return _OTHERS
    return theme.HOUSE if level % HOTEL else theme.HOTEL


def _gate(level: int, is_open: bool, ink: str, width: float, top: float) -> ft.Control:
    lock, words = Sign.UNLOCK if is_open else Sign.LOCK, level_words(level)
    text = f"{lock} {words}" if width > 50 else f"{lock} {level // HOTEL}"
    state = f"{words}: {'open' if is_open else 'locked'}"
    return fitted(
        text, 12.5, width - 2, weight=theme.BOLD, color=ink, semantics_label=state, top=top + 3, left=0
    )


def _foot(tower: Tower, area: Area, width: float) -> ft.Control:
    brick = share(width, len(tower.streets), _BETWEEN)

    def under(street: Street) -> ft.Control:
        disc = min(brick, 24)
        parts = [badge(street.owner, disc) if street.owner else sign(Sign.TAG, disc * 0.8, theme.FAINT)]
        if brick >= 56:
            words = (shortened(word, (), SMALLEST, brick) for word in street.title.split())
            parts.append(fitted(" ".join(words), 13, brick, 2, text_align=ft.TextAlign.CENTER))
        return ft.Column(parts, spacing=1, width=brick, horizontal_alignment=ft.CrossAxisAlignment.CENTER)

    owners = ft.Row(
        [*map(under, tower.streets)], spacing=_BETWEEN, vertical_alignment=ft.CrossAxisAlignment.START
    )
    name = [fitted(tower.board, 18, width, weight=theme.BOLD, text_align=ft.TextAlign.CENTER)] * bool(
        tower.board
    )
    return stack([owners, *name, _buttons(tower.choices, area, width)], 3, width=width)


def _buttons(choices: Sequence[Choice], area: Area, width: float) -> ft.Control:
    """Where two do not fit side by side, the one that builds is on top."""
    is_row = width >= 2 * theme.TOUCH + theme.GAP
    each = share(width, 2) if is_row else width

    def one(choice: Choice) -> ft.Control:
        is_pale = area.wall.presenter.is_refused(choice)
        is_main = choice.tone is Tone.MAIN and not is_pale
        ink, mark = theme.ON_MAIN if is_main else theme.INK, "+" if choice.tone is Tone.MAIN else "−"
        words = exact(
            choice.label if each >= 100 else mark, 16 if each >= 100 else 20, weight=theme.BOLD, color=ink
        )
        price = [fitted(choice.hint, 12, each - 4, color=ink)] * bool(choice.hint)
        face = ft.Column(
            [words, *price],
            spacing=0,
            alignment=ft.MainAxisAlignment.CENTER,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        return choice_box(area.wall, choice, face, each, 48)

    drawn = [*map(one, choices)]
    return ft.Row(drawn, spacing=theme.GAP) if is_row else stack(drawn[::-1], theme.GAP)


def _list(checklist: Checklist) -> ft.Control:
    def line(item: Item) -> ft.Control:
        letter, ink, state = _MARKS[item.mark]
        is_grave = item.mark is Mark.IN_THE_WAY
        text = ft.Text(item.text, color=ink if is_grave else None, weight=theme.BOLD if is_grave else None)
        words = ft.Column([text, *[faint(item.detail, 13)] * bool(item.detail)], spacing=0, expand=True)
        mark = exact(letter, 18, color=ink, semantics_label=state)
        return ft.Row([mark, words], spacing=6, vertical_alignment=ft.CrossAxisAlignment.START)

    return stack([heading(checklist.title, 17), *map(line, checklist.items)], 4)
