"""The audit's page: its findings, the count and the story, and what there is to take home."""

import flet as ft

from companion.audit import auditing
from companion.lists import when
from companion.story.spreadsheet import filling_workbook
from screens.audit.count import WIDEST, count_page
from screens.audit.findings import findings_view
from screens.audit.story import story_view
from screens.drawing import component
from screens.flows.flow import Tone
from screens.pages.frame import page_frame
from screens.waiting import wait_for
from screens.widgets import button
from screens.window import Window

FINDINGS, COUNT, STORY = "Findings", "Count", "Story"


@component
def audit_page(window: Window, first_tab: str = FINDINGS) -> ft.Control:
    tab, set_tab = ft.use_state(first_tab)
    may_enter = window.device.may_do_everything(window.table.phones_may)

    def tab_button(name: str) -> ft.Control:
        tone = Tone.CHOSEN if name == tab else Tone.PLAIN
        return button(name, lambda: set_tab(name), tone=tone, size=15, expand=True)

    def tabs() -> ft.Control:
        return ft.Row([tab_button(name) for name in (FINDINGS, *when(may_enter, COUNT), STORY)], spacing=6)

    if tab == COUNT:
        return count_page(window, window.moves, tabs, lambda: set_tab(FINDINGS))
    if tab == STORY:
        body = [story_view(window, window.moves)]
    else:
        body = [findings_view(window, window.moves, lambda: set_tab(COUNT))]
    frame = page_frame(window, "Audit", [tabs(), *body], widest=WIDEST, foot=_to_take_home(window))
    # Each tab opens at its top.
    return ft.Container(frame, key=tab, expand=True)


def _to_take_home(window: Window) -> ft.Control:
    async def save_report() -> None:
        # Jinja takes a while to load, and most evenings never need it.
        from companion.story.report import reporting

        audit = await wait_for(auditing(window.table.ledger))
        await window.save("report.html", (await wait_for(reporting(audit.ledger, audit))).encode())

    async def save_ledger() -> None:
        await window.save("ledger.xlsx", await wait_for(filling_workbook(window.table.ledger.copy())))

    saves = [
        button("Save the report", save_report, "to keep or print", expand=True),
        button("Save the ledger", save_ledger, "for a spreadsheet", expand=True),
    ]
    return ft.Row(saves, spacing=6)
