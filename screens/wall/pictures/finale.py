"""Draws the end of a game as a poster: the podium, the awards and the audit's verdict."""

from collections.abc import Sequence
from functools import lru_cache

import flet as ft

from companion.audit import auditing
from companion.audit.result import Audit
from companion.ledger.ledger import Ledger
from companion.lists import when
from companion.story import awards
from companion.story.awards import Award, awarding
from companion.work import Shared, Work
from screens import theme
from screens.badges import badge, sign
from screens.drawing import component
from screens.flows.looks import look_of
from screens.flows.standings import Podium, Rank
from screens.lettering import exact, fitted, shortened
from screens.signs import Sign
from screens.waiting import use_work
from screens.wall.blocks import TWO_COLUMNS, Area, render
from screens.wall.controller import WallController
from screens.widgets import share, stack

_WHITE, _PALE, _GLASS = "#ffffff", "#c5dccf", theme.tint("#ffffff", 0.1)
_METALS = {1: theme.WARNING, 2: "#d5dae0", 3: "#e0a370"}
_SIGNS = {
    awards.BIGGEST_RENT: Sign.TROPHY,
    awards.LANDLORD: Sign.CASH,
    awards.TENANT: Sign.HEART,
    awards.BUILDER: Sign.HOTEL,
    awards.HARDEST_HIT: Sign.SPIKES,
    awards.DEALER: Sign.HANDSHAKE,
    awards.TRAVELLER: Sign.FLAG,
    awards.JAILBIRD: Sign.JAIL,
}
_MARGIN = 14
_Reckoning = tuple[list[Award], Audit]
_CENTRE, _MIDDLE = ft.TextAlign.CENTER, ft.MainAxisAlignment.CENTER


def _reckoning(ledger: Ledger) -> Work[_Reckoning]:
    audit = yield from auditing(ledger)
    return (yield from awarding(audit.ledger)), audit


def _shared_reckoning(ledger: Ledger) -> Work[_Reckoning]:
    """Every device shows the podium at the same moment, and one audit serves them all."""
    return _shared(ledger, len(ledger.refs)).joined()


@lru_cache(maxsize=1)
def _shared(ledger: Ledger, length: int) -> Shared[_Reckoning]:
    return Shared(_reckoning(ledger))


@render.register
def _finale(block: Podium, area: Area) -> list[ft.Control]:
    return [_poster(area.wall, block, area.width, area.height >= 560)]


@component
def _poster(wall: WallController, block: Podium, width: float, is_tall: bool) -> ft.Control:
    table, inner = wall.table, width - 2 * _MARGIN
    found, is_fresh = use_work(
        lambda: _shared_reckoning(table.ledger), (table.game_id, len(table.ledger.refs))
    )
    given, audit = found if found and is_fresh else ([], None)
    across = 3 + (len(given) > 6) if width >= TWO_COLUMNS else 2
    parts = [
        fitted(
            block.headline,
            38 if is_tall else 28,
            inner,
            2,
            weight=theme.BOLD,
            color=_WHITE,
            text_align=_CENTRE,
        ),
        fitted(block.facts, 15, inner, 2, color=_PALE, text_align=_CENTRE),
        _verdict(audit),
        _podium(block.ranks[:3], inner, 1 if is_tall else 0.72),
        *when(block.ranks[3:], _others(block.ranks[3:])),
        _wrapped([_award(wall, award, share(inner, across, 8)) for award in given], 8),
    ]
    poster = ft.Screenshot(ft.Container(stack(parts), bgcolor=theme.BAIZE, border_radius=12, padding=_MARGIN))
    wall.errands.poster = poster if audit else None
    return poster


def _wrapped(controls: list[ft.Control], gap: float) -> ft.Control:
    return ft.Row(controls, wrap=True, spacing=gap, run_spacing=min(gap, 8), alignment=_MIDDLE)


def _figure(rank: Rank) -> str:
    return "\n".join(bar.figure for bar in rank.bars) or "out"


def _podium(ranks: Sequence[Rank], width: float, scale: float) -> ft.Control:
    each = min(share(width, 3, 6), 190)

    def step(rank: Rank) -> ft.Control:
        metal, is_first = _METALS[rank.place], rank.place == 1
        ink, lines = theme.ink_on(metal), max(len(rank.bars), 1)
        words = [
            exact(str(rank.place), 26 * scale, weight=theme.BOLD, color=ink, text_align=_CENTRE),
            fitted(
                _figure(rank), 17, each * lines - 8, lines, weight=theme.BOLD, color=ink, text_align=_CENTRE
            ),
        ]
        plinth = ft.Container(
            stack(words, 0, alignment=_MIDDLE),
            width=each,
            height=(100 - 17 * rank.place) * scale + 21 * lines,
            bgcolor=metal,
            border_radius=ft.BorderRadius.vertical(top=10),
        )
        parts = [
            *when(is_first, sign(Sign.CROWN, 26 * scale, theme.WARNING)),
            badge(rank.look, (72 if is_first else 56) * scale),
            exact(shortened(rank.look.name, (), 19, each), 19, weight=theme.BOLD, color=_WHITE),
            plinth,
        ]
        return ft.Column(parts, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.CENTER)

    steps = [step(ranks[index]) for index in (1, 0, 2) if index < len(ranks)]
    return ft.Row(steps, spacing=6, alignment=_MIDDLE, vertical_alignment=ft.CrossAxisAlignment.END)


def _others(ranks: Sequence[Rank]) -> ft.Control:
    def other(rank: Rank) -> ft.Control:
        words = f"{rank.place}. {shortened(rank.look.name, (), 14, 110)} {_figure(rank)}".replace("\n", " ")
        return ft.Row([badge(rank.look, 22), exact(words, 14, color=_WHITE)], spacing=4, tight=True)

    return _wrapped([*map(other, ranks)], 14)


def _award(wall: WallController, award: Award, width: float) -> ft.Control:
    book, room = wall.table.ledger.book, width - 54
    names = (shortened(look_of(book, p).name, (), 15, room / len(award.winners) - 8) for p in award.winners)
    words = [
        fitted(award.title, 12, room, color=theme.WARNING, weight=theme.BOLD),
        fitted(" & ".join(names), 16, room, color=_WHITE, weight=theme.BOLD),
        fitted(award.says, 13, room, color=_PALE),
    ]
    row = ft.Row([sign(_SIGNS[award.title], 28, theme.WARNING), stack(words, 0, width=room)], spacing=8)
    return ft.Container(row, width=width, padding=8, bgcolor=_GLASS, border_radius=10)


def _verdict(audit: Audit | None) -> ft.Control:
    if not audit:
        return exact("Going through the book…", 16, color=_PALE, text_align=_CENTRE, height=35)
    letter, ink = (Sign.CHECK, _WHITE) if audit.ok else (Sign.WARNING, theme.WARNING)
    verdict = exact(f"{letter} {audit.verdict}", 17, weight=theme.BOLD, color=ink, text_align=_CENTRE)
    return stack([verdict, exact(audit.scope, 12, color=_PALE, text_align=_CENTRE)], 0)
