"""The start page: a new game, the saved ones, a backup, or a sample."""

from datetime import datetime

import flet as ft

from companion.games import GAMES
from companion.lists import when
from companion.storage.importing import read_game
from companion.storage.store import GameSummary
from companion.text.phrases import listed
from screens import theme
from screens.drawing import Cell, component, tell
from screens.flows.flow import Flow, Tone
from screens.flows.tour import Tour, sample_game
from screens.pages.frame import file_button, page_frame
from screens.pages.welcome import welcome
from screens.routes import NEW_GAME, RENTS, RULES, SHARE, WALL
from screens.wall.controller import WallController
from screens.widgets import button, card, chips, faint, heading, line, stack
from screens.window import Window

_WIDEST = 940
MAY_NOT_KEEP = "This browser will not promise to keep saved games. Save a backup at every break."


@component
def games_page(window: Window, wall: WallController, moves: Cell[int]) -> ft.Control:
    table = window.table
    doomed, set_doomed = ft.use_state("")

    async def open_file(contents: bytes) -> None:
        table.check_bank(window.device)
        notices: list[str] = []
        await table.start(read_game(contents, tell=notices.append)[0], window.device)
        await window.go(WALL)
        if notices:
            tell("\n".join(notices))

    async def resume(summary: GameSummary) -> None:
        if summary.id != table.game_id:
            await table.open(summary.id, window.device)
        await window.go(WALL)

    def saved(summary: GameSummary) -> ft.Control:
        opening = summary.opening
        title = (
            f"{GAMES[opening.game].title}: {listed(summary.names)}"
            if opening
            else "A game that cannot be opened"
        )
        played = f"Entry {summary.entries:,}, {datetime.fromtimestamp(summary.played):%d %B %Y, %H:%M}"
        state = "ended" if summary.is_over else "in progress" if summary.id == table.game_id else ""
        detail = " · ".join(filter(None, [played if opening else "", state, summary.remark]))
        if doomed == summary.id:
            delete = button(
                "Delete for good", lambda: table.delete(summary.id, window.device), tone=Tone.GRAVE
            )
            return stack(
                [
                    line(title, "This cannot be undone."),
                    chips([delete, button("Keep it", lambda: set_doomed(""))]),
                ]
            )
        choices = [button("Resume", lambda: resume(summary))] if opening else []
        return line(title, detail, [*choices, button("Delete", lambda: set_doomed(summary.id))])

    async def open_sample(first: Flow | None) -> None:
        await table.start(sample_game(table.clock()), window.device)
        await window.go(WALL)
        wall.open(first)

    looking = [button("Look up a rent", lambda: window.go(RENTS)), button("Rules", lambda: window.go(RULES))]
    if not window.device.may_do_everything(table.phones_may):
        waiting = (
            "The bank starts and opens games." if table.game_id else "Waiting for the bank to start a game."
        )
        return page_frame(
            window, "Companion", [heading(waiting), chips(looking)], back=table.game_id and WALL
        )
    warnings = [table.trouble, MAY_NOT_KEEP if not window.host.keeps_games else ""]
    summaries = table.store.summaries()
    body = [
        welcome(min(window.width - 24, _WIDEST), window.size.value[1] < 700),
        *(ft.Text(warning, color=theme.GRAVE) for warning in warnings if warning),
        ft.Row(
            [
                button(
                    "New game", lambda: window.go(NEW_GAME), tone=Tone.MAIN, size=18, height=60, expand=True
                ),
                button(
                    "Take the tour",
                    lambda: open_sample(Tour()),
                    "five steps",
                    size=18,
                    height=60,
                    expand=True,
                ),
            ]
        ),
        chips(
            [
                button("Look around a sample game", lambda: open_sample(None)),
                file_button(window, "Open a backup", open_file),
                *looking,
                *when(
                    window.host.share and window.device.is_bank,
                    button("Other devices", lambda: window.go(SHARE)),
                ),
            ]
        ),
        *([card([heading("Saved games"), *map(saved, summaries)])] if summaries else []),
        faint("Companion is unofficial. Monopoly is its owners' trademark.", 12.5),
    ]
    return page_frame(window, "Companion", body, widest=_WIDEST, back=table.game_id and WALL)
