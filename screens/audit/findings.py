"""The verdict, and what to do about it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import flet as ft

from companion.audit import Audit, auditing
from companion.audit.checks import Check
from companion.audit.differences import Comparison
from companion.audit.remarks import Heading, Remark
from companion.audit.suspects.case import Slip, Suspect
from companion.calls.common import Correct
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, net
from companion.lists import when
from companion.story.moments import Moments
from screens import theme
from screens.audit.entering import enter_all, take_back
from screens.audit.figures import some
from screens.audit.story import standings_card
from screens.drawing import Cell, Handler, component
from screens.flows.flow import Tone
from screens.flows.later_charges import bearing, consequences, putting_right, tried_onward, with_onward
from screens.waiting import use_work, waiting
from screens.widgets import button, card, chips, faint, heading, line, stack
from screens.window import Window

_LABELS = {Slip.WRITE_OFF: "Write it off", Slip.BY_HAND: "Take it as that"}
_LEFT = "Each charge is worked out again from the game as it has been mended"
_MOST_TRIED = 20


class _Asking(NamedTuple):
    """A mending that bears on later charges, with what `onward` would make of each of its calls."""

    audit: Audit
    says: str
    calls: Sequence[Call]
    drafts: Sequence[Draft | None]


@component
def findings_view(window: Window, moves: Cell[int], to_count: Handler) -> ft.Control:
    table = window.table
    audit, is_fresh = use_work(lambda: auditing(table.ledger), (table.game_id, len(table.ledger.entries)))
    mended, set_mended = ft.use_state(tuple[Entry, ...]())
    asking, set_asking = ft.use_state(cast(_Asking | None, None))
    if not audit:
        return waiting("Going through the book…")
    may_enter = window.device.may_do_everything(table.phones_may)

    async def enter(calls: Sequence[Call]) -> None:
        set_asking(None)
        set_mended(tuple(await enter_all(table, window.device, calls, after=audit.ledger.entries[-1])))

    async def mend(suspect: Suspect) -> None:
        drafts = [tried_onward(audit.game, audit.ledger, call) for call in suspect.calls]
        if any(drafts):
            set_asking(_Asking(audit, suspect.says, suspect.calls, drafts))
        else:
            await enter(suspect.calls)

    def put_right(call: Call) -> None:
        draft = with_onward(audit.game, audit.ledger, call)
        set_asking(_Asking(audit, _LEFT, [draft.call if draft else call], [draft]))

    async def unmend() -> None:
        await take_back(table, window.device, mended)
        set_mended(())

    if asking and asking.audit is audit and is_fresh:
        return _later_charges(asking, enter, lambda: set_asking(None))
    body = [_verdict(audit, is_fresh, to_count if may_enter else None)]
    if mended and table.ledger.entries[-1:] == [mended[-1]]:
        said = [faint(_entered(entry)) for entry in mended]
        body.append(card([*said, chips([button("Take that back", unmend)])]))
    checks = [card([heading("The book against itself"), *map(_check, audit.checks)])]
    body += checks if audit.faults else []
    if audit.differences:
        body.append(card([heading("Differences"), some(audit.differences, _comparison, 8)]))
        body.append(_suspects(audit, mend if may_enter and is_fresh else None, window.is_narrow))
    if left := audit.remarks.get(Heading.LEFT):
        body.append(_left(audit, left, put_right if may_enter and is_fresh else None))
    body.append(standings_card(audit.game, audit.ledger.book, Moments(audit.ledger), window.is_narrow))
    body += checks if not audit.faults else []
    if agreed := [comparison for comparison in audit.comparisons if not comparison.difference]:
        body.append(card([heading("Counts that agree"), some(agreed, _comparison, 4)]))
    if others := [_remarks(*item) for item in audit.remarks.items() if item[0] != Heading.LEFT]:
        body.append(card([heading("Not faults, but good to know"), *others]))
    return stack(body, spacing=12)


def _later_charges(asking: _Asking, enter: Callable[[Sequence[Call]], object], back: Handler) -> ft.Control:
    audit, says, calls, drafts = asking
    onward = [d.call if d and d.borne_on else call for d, call in zip(drafts, calls, strict=True)]
    revises = onward != list(calls)
    buttons = [
        button(
            "Mend it, and put these right" if revises else "Mend it", lambda: enter(onward), tone=Tone.MAIN
        ),
        *when(revises, button("Mend it alone", lambda: enter(calls))),
        button("Not now", back),
    ]
    parts = [ft.Text(f"{says}.", size=16), chips(buttons)]
    for draft in filter(None, drafts):
        parts += when(draft.borne_on or draft.unrevised, heading(bearing(draft)))
        for section in consequences(audit.game, draft):
            parts += [
                heading(section.title, 14.5),
                stack([line(row.text, row.detail) for row in section.rows], 0),
            ]
    return card(parts)


def _left(audit: Audit, left: Sequence[Remark], put_right: Callable[[Call], None] | None) -> ft.Control:
    """Putting the first right `onward` reaches all the rest."""
    calls = (putting_right(audit.game, audit.ledger, remark.ref) for remark in left[:_MOST_TRIED])
    call = next(filter(None, calls), None) if put_right else None
    offer = (
        [chips([button("Put them right", lambda: put_right(call), tone=Tone.MAIN)])]
        if put_right and call
        else []
    )
    return card([_remarks(Heading.LEFT, left), *offer])


def _entered(entry: Entry) -> str:
    if isinstance(entry.call, Correct) and entry.call.late and not net(entry.transfers):
        return f"Entry {entry.call.number:,} is taken to have come before the count. It is not paid again."
    return f"Entered: {entry.says}."


def _verdict(audit: Audit, is_fresh: bool, to_count: Handler | None) -> ft.Control:
    fill, ink, icon = (
        (ft.Colors.PRIMARY_CONTAINER, ft.Colors.ON_PRIMARY_CONTAINER, ft.Icons.VERIFIED_OUTLINED)
        if audit.ok
        else (ft.Colors.with_opacity(0.14, theme.GRAVE), theme.GRAVE, ft.Icons.REPORT_OUTLINED)
    )
    words = [
        ft.Text(audit.verdict if is_fresh else "Checking again…", size=20, weight=theme.BOLD, color=ink),
        ft.Text(audit.scope, color=ink, size=14),
    ]
    content: list[ft.Control] = [
        ft.Row([ft.Icon(icon, size=40, color=ink), stack(words, spacing=2, expand=True)], spacing=12)
    ]
    if to_count and not audit.is_counted:
        content.append(chips([button("Count the table", to_count, tone=Tone.MAIN)]))
    return ft.Container(stack(content, spacing=12), bgcolor=fill, border_radius=12, padding=16)


def _check(check: Check) -> ft.Control:
    icon = ft.Icon(
        ft.Icons.CLOSE if check.faults else ft.Icons.CHECK,
        color=theme.GRAVE if check.faults else theme.MAIN,
        size=20,
    )
    claim = ft.Text(
        f"Not so: {check.claim}" if check.faults else check.claim, weight=theme.BOLD if check.faults else None
    )
    words = stack([claim, *when(check.faults, some(check.faults, line, 5))], spacing=4, expand=True)
    return ft.Row([icon, words], vertical_alignment=ft.CrossAxisAlignment.START, spacing=8)


def _comparison(comparison: Comparison) -> ft.Control:
    detail = f"Counted {comparison.counted} at entry {comparison.number:,}; booked {comparison.booked}"
    return line(": ".join(filter(None, (comparison.subject, comparison.difference))), detail)


def _suspects(audit: Audit, mend: Callable[[Suspect], object] | None, is_narrow: bool) -> ft.Control:
    def draw(rank: int, suspect: Suspect) -> ft.Control:
        writes_off = suspect.slip == Slip.WRITE_OFF
        label = (
            "Mend it as well"
            if suspect.may_repeat and not writes_off
            else _LABELS.get(suspect.slip, "Mend it")
        )
        tap = button(
            label,
            (lambda: mend(suspect)) if mend else None,
            tone=Tone.MAIN if rank == 1 and not writes_off else Tone.PLAIN,
            name=label if writes_off else f"Mend suspect {rank}",
            width=112,
        )
        words = [
            ft.Text(suspect.says, weight=theme.BOLD, size=16),
            ft.Text(suspect.evidence, size=14),
            faint(f"As a call: {'; '.join(suspect.fix)}", 12.5),
        ]
        rows = (
            stack([*words, chips([tap])], spacing=4)
            if is_narrow
            else ft.Row([stack(words, spacing=3, expand=True), tap], spacing=12)
        )
        return ft.Container(
            rows,
            border=ft.Border(top=ft.BorderSide(1, theme.LINE)),
            padding=ft.Padding.only(top=8),
            # A tap on its way from an older list must not reach the suspect that has taken this rank.
            key=f"{len(audit.ledger.entries)} {rank}",
        )

    cautions = [ft.Text(caution, color=theme.GRAVE) for caution in audit.cautions]
    suspects = [draw(rank, suspect) for rank, suspect in enumerate(audit.suspects, 1)]
    return card([heading("What most likely went wrong"), *cautions, *suspects])


def _remarks(title: str, remarks: Sequence[Remark]) -> ft.Control:
    newest_first = some(remarks[::-1], lambda remark: line(remark.says, remark.place), 3)
    return stack([heading(f"{title}: {len(remarks):,}", 14.5), newest_first], spacing=4)
