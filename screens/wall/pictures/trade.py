"""Draws the sides of a trade, with its deeds as cards."""

from collections.abc import Sequence

import flet as ft

from companion.lists import when
from screens import theme
from screens.badges import badge
from screens.flows.trade_review import Shift, Side, Sides, Thing
from screens.lettering import exact, fitted, shortened, width_of
from screens.signs import Sign
from screens.wall.blocks import OUTLINE, TWO_COLUMNS, Area, choice_box, choice_button, render
from screens.widgets import share, stack

_APART, _MARGIN = 10, 10
_RULED = ft.Border(top=ft.BorderSide(1, theme.LINE))
_TOP, _STRETCH = ft.CrossAxisAlignment.START, ft.CrossAxisAlignment.STRETCH


@render.register
def _sides(block: Sides, area: Area) -> list[ft.Control]:
    across = 1 if area.width < TWO_COLUMNS else 3 if len(block.sides) > 2 and area.width >= 780 else 2
    width = share(area.width, across, _APART)
    sides = [_side(side, area._replace(width=width - 2 * _MARGIN - 2)) for side in block.sides]
    rows = (sides[start : start + across] for start in range(0, len(sides), across))
    return [ft.Row(row, spacing=_APART, intrinsic_height=True, vertical_alignment=_STRETCH) for row in rows]


def _side(side: Side, area: Area) -> ft.Control:
    gets = " gets" if side.things else " gets nothing"
    name = exact(
        shortened(side.look.name, (), 21, area.width - 48 - width_of(gets, 21)) + gets, 21, weight=theme.BOLD
    )
    cards = [_thing(thing, area, share(area.width, 1 + (area.width >= 270), 8)) for thing in side.things]
    parts = [
        ft.Row([badge(side.look, 40), name], spacing=8),
        ft.Row(cards, wrap=True, spacing=8, run_spacing=8),
        *(_mortgage(thing, area) for thing in side.things if thing.lift),
        *when(side.won, _headline(Sign.UNLOCK, side.won, theme.GAIN)),
        *when(side.lost, _headline(Sign.WARNING, side.lost, theme.LOSS)),
        *when(not (side.won or side.lost), _headline(Sign.CIRCLE, "Completes no group.", theme.FAINT)),
        stack([_shift(shift, area.width) for shift in side.shifts], 0),
        *when(side.estimates, _estimates(side.estimates, area.width)),
    ]
    width = area.width + 2 * _MARGIN + 2
    return ft.Container(stack(parts), width=width, padding=_MARGIN, border=OUTLINE, border_radius=12)


def _thing(thing: Thing, area: Area, width: float) -> ft.Control:
    fill = theme.group_colour(thing.colour) if thing.colour else ""
    ink, centre = theme.ink_on(fill) if fill else theme.INK, ft.TextAlign.CENTER
    title = fitted(
        thing.title,
        16 if fill else 28,
        width - 20,
        1 + bool(fill),
        weight=theme.BOLD,
        color=ink,
        text_align=centre,
    )
    head = ft.Container(title, height=46, bgcolor=fill or theme.PAPER, alignment=ft.Alignment.CENTER)
    cross = ft.Icon(ft.Icons.CLOSE, size=18, color=theme.FAINT)
    remove = choice_box(area.wall, thing.remove, cross, theme.TOUCH, theme.TOUCH, is_bare=True)
    detail = exact(
        thing.detail, 13, color=theme.FAINT, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS, expand=True
    )
    foot = ft.Container(ft.Row([detail, remove], spacing=0), padding=ft.Padding.only(left=8))
    return ft.Container(
        stack([head, foot], 0),
        width=width,
        border=OUTLINE,
        border_radius=10,
        clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
    )


def _mortgage(thing: Thing, area: Area) -> ft.Control:
    assert thing.lift
    return ft.Row(
        [ft.Text(thing.terms, size=14, expand=True), choice_button(area.wall, thing.lift)], spacing=8
    )


def _headline(letter: str, text: str, ink: str) -> ft.Control:
    words = ft.Text(text, size=17, weight=theme.MEDIUM, expand=True)
    return ft.Row([exact(letter, 19, color=ink), words], spacing=6, vertical_alignment=_TOP)


def _estimates(shifts: Sequence[Shift], width: float) -> ft.Control:
    rows = [
        exact("By estimate, about", 12, color=theme.FAINT),
        *(_shift(shift, width - 12, 0.84) for shift in shifts),
    ]
    return ft.Container(stack(rows, 0), padding=ft.Padding(6, 4, 6, 0), bgcolor=theme.ADVICE, border_radius=8)


def _shift(shift: Shift, width: float, scale: float = 1) -> ft.Control:
    is_same, each = shift.before == shift.after, width * 0.27
    ink = theme.FAINT if is_same or not shift.is_clear else theme.GAIN if shift.is_gain else theme.LOSS
    before = f"{shift.before} {Sign.ARROW}" if shift.before and not is_same else ""
    parts = [
        fitted(shift.label, 17 * scale, width - 2 * each, 2, expand=True),
        fitted(before, 17 * scale, each, color=theme.FAINT),
        fitted(
            shift.after,
            21 * scale,
            each,
            weight=theme.BOLD,
            color=ink,
            width=each,
            text_align=ft.TextAlign.RIGHT,
        ),
    ]
    return ft.Container(ft.Row([*parts], spacing=0), border=_RULED, padding=ft.Padding.symmetric(vertical=5))
