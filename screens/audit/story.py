"""The story of the game."""

import flet as ft

from companion.ledger.book import Book
from companion.ledger.money import PER_CENT, currency_name
from companion.lists import when
from companion.rules.game import Game
from companion.rules.terms import Terms
from companion.story.chart import Chart
from companion.story.fortunes import following, has_fortunes
from companion.story.moments import Moments
from companion.story.standings import Standing, standings
from companion.story.telling import Flow, Line, Return, Story, telling
from companion.text.phrases import counted, sentence
from companion.work import Work
from screens import routes, theme
from screens.audit.chart import chart_over_time
from screens.audit.figures import columns, figure, row, some
from screens.drawing import Cell, component
from screens.flows.flow import Tone
from screens.waiting import use_work, waiting
from screens.widgets import button, card, chips, faint, heading, line, stack
from screens.window import Window


@component
def story_view(window: Window, moves: Cell[int]) -> ft.Control:
    table, game = window.table, window.table.game

    def work() -> Work[tuple[Story, Book]]:
        ledger = table.ledger.copy()
        return (yield from telling(game, ledger)), ledger.book

    told, _ = use_work(work, (table.game_id, len(table.ledger.entries)))
    if not told:
        return waiting("Adding it all up…")
    (story, book), words, width = told, game.terms, 72 if window.is_narrow else 110
    body = [standings_card(game, book, story.moments, window.is_narrow)]
    if has_fortunes(game, table.ledger):
        # Whoever comes from the standings has come for this.
        body.insert(window.route.value != routes.STORY, _fortunes(window, moves, window.is_hidden))
    for unit, lines in story.worth.items():
        title = (
            f"{sentence(words.worth)} over time{f', in {currency_name(unit)}' if len(book.units) > 1 else ''}"
        )
        body.append(
            card([heading(title), *_chart(window, Chart.of(lines, story.moments.is_timed), unit, book)])
        )
    if story.highlights:
        body.append(
            card([heading("Rents to remember"), stack([line(*pair) for pair in story.highlights], 0)])
        )
    if story.statements:
        body.append(_statements(story, book, width))
    if story.bank:
        flows = stack([_flow(book, flow, width) for flow in story.bank], spacing=0)
        body.append(card([heading(sentence(words.bank)), columns(["Taken in", "Given out"], width), flows]))
    if story.groups and book.keeps_money:
        body.append(_returns(story, book, words, width))
    return stack(body, spacing=12)


def _chart(window: Window, chart: Chart, unit: str, book: Book) -> list[ft.Control]:
    measure = ft.Text(chart.measure, size=12.5, color=theme.FAINT, text_align=ft.TextAlign.CENTER)
    return [chart_over_time(chart, unit, book.notation, book.names, window.is_narrow), measure]


@component
def _fortunes(window: Window, moves: Cell[int], is_hidden: Cell[bool]) -> ft.Control:
    table, title = window.table, "Chance to win over time"
    found, is_fresh = use_work(
        lambda: following(table.game, table.ledger.copy()),
        (table.game_id, len(table.ledger.refs)),
        is_wanted=not is_hidden.value,
    )
    if not (found and is_fresh):
        return card([heading(title), ft.Container(waiting("Playing the game out…"), height=300)])
    turns = [heading("Turning points", 15), stack([line(*turn) for turn in found.turns], 0)]
    drawn = _chart(window, found.chart, PER_CENT, table.ledger.book)
    return card(
        [
            heading(title + ", still rough…" * found.is_rough),
            *drawn,
            *when(found.turns, *turns),
            faint(found.method, 13),
        ]
    )


def standings_card(game: Game, book: Book, moments: Moments, is_narrow: bool) -> ft.Control:
    words, width = game.terms, 80 if is_narrow else 110
    titles = when(book.keeps_money, sentence(words.cash)) + when(words.is_money, "Worth")

    def draw(standing: Standing) -> ft.Control:
        sums = when(book.keeps_money, standing.cash) + when(words.is_money, standing.worth)
        figures = [
            figure(
                "\n".join(book.show(amount, unit) for unit, amount in each.items()), width, each is sums[-1]
            )
            for each in sums
        ]
        detail = [standing.remark, counted(standing.deeds, words.deed) if standing.deeds else ""]
        return line(f"{standing.place}. {standing.name}", " · ".join(filter(None, detail)), figures)

    head = ft.Row([ft.Container(heading("Standings"), expand=True), columns(titles, width)])
    return card([head, stack([*map(draw, standings(game, book, moments.words))], spacing=0)])


@component
def _statements(story: Story, book: Book, width: float) -> ft.Control:
    chosen, choose = ft.use_state("")
    player = chosen if chosen in story.statements else next(iter(story.statements))

    def chip(each: str) -> ft.Control:
        tone = Tone.CHOSEN if each == player else Tone.PLAIN
        return button(
            book.name(each), lambda: choose(each), tone=tone, name=f"Statement of {book.name(each)}"
        )

    def draw(each: Line) -> ft.Control:
        detail = sentence(story.moments.words(each.number)) if each.number else ""
        return row(each.says, [each.change(book), book.show(each.balance, each.unit)], width, detail)

    lines = ft.Container(some(story.statements[player][::-1], draw, 8), key=player)
    players = chips([*map(chip, story.statements)])
    return card([heading("Statements, newest first"), players, columns(["Change", "Balance"], width), lines])


def _flow(book: Book, flow: Flow, width: float) -> ft.Control:
    figures = [book.show(amount, flow.unit) if amount else "" for amount in (flow.taken, flow.paid)]
    return row(flow.kind, figures, width, bold=flow.is_total)


def _returns(story: Story, book: Book, words: Terms, width: float) -> ft.Control:
    def draw(each: Return, colour: str = "") -> ft.Control:
        figures = [book.show(amount, each.unit) for amount in [*when(words.is_money, each.cost), each.earned]]
        drawn = row(each.name, figures, width, each.owner, bold=bool(colour), colour=colour)
        return drawn if colour else ft.Container(drawn, padding=ft.Padding.only(left=24))

    def group(rows: tuple[Return, list[Return]]) -> ft.Control:
        whole, deeds = rows
        return stack([draw(whole, book.squares[deeds[0].name].colour), *map(draw, deeds)], spacing=0)

    titles = columns(["Cost", "Rent earned"] if words.is_money else ["Damage"], width)
    return card([heading(f"{sentence(words.deed)}s and groups"), titles, some(story.groups, group, 3)])
