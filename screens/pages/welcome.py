"""The top of the first screen: what this is, in a picture and a few words."""

from functools import cache

import flet as ft
import flet.canvas as cv

from companion.games.classic import Classic
from companion.ledger.book import Book
from screens import theme
from screens.drawing import memoised
from screens.flows.floor_plan import FloorPlan, Ring, along
from screens.flows.flow import Tile
from screens.flows.looks import Look
from screens.flows.receipt import Receipt
from screens.flows.table_map import Plot
from screens.signs import Sign
from screens.wall.arrangement import Size
from screens.wall.pictures.boards import Frame, boards
from screens.wall.receipt import receipt_card
from screens.widgets import layer, stack

_PLAYERS = [
    Look("Ann", Sign.DOG, 0),
    Look("Bob", Sign.CAR, 1),
    Look("Cy", Sign.SHIP, 2),
    Look("Di", Sign.HAT, 3),
]
_RENT = Receipt("", _PLAYERS[1:2], _PLAYERS[:1], Sign.ARROW, "$2,000", "Boardwalk", "dark blue")
_WHITE, _PALE = "#ffffff", "#cfe3d7"
_MARGIN = 20


@cache
def _a_board() -> tuple[FloorPlan, list[Plot]]:
    game = Classic()
    board = Book.at(game.open(["Ann", "Bob"])).board
    owners = {colour: _PLAYERS[(9 - n) % len(_PLAYERS)] for n, colour in enumerate(board.colours)}
    plots = [
        Plot(square, Tile(), owners[square.colour] if square.house_cost else None) for square in board.squares
    ]
    return along(game.track(board)), plots


@memoised
def welcome(width: float, is_low: bool) -> ft.Control:
    is_wide = width >= 620
    side = min(width * 0.42, 250 if is_low else 360) if is_wide else min(width - 2 * _MARGIN, 230)
    plan, plots = _a_board()
    shapes = boards(
        FloorPlan(plan.across, plan.places, plan.rings), plots, Frame(Ring("", 0, 0, plan.across), side)
    )
    card = Size(side * 0.7, max(side * 0.54, 124))
    picture = ft.Stack(
        [cv.Canvas(shapes, width=side, height=side), receipt_card(_RENT, card)], alignment=ft.Alignment.CENTER
    )
    described = ft.Semantics(
        content=layer(picture),
        exclude_semantics=True,
        label="A board, and on it a receipt: Bob pays Ann $2,000.",
    )
    words: list[ft.Control] = [
        ft.Text(
            "The bank beside your Monopoly\xa0board",
            size=34 if is_wide else 23,
            weight=theme.BOLD,
            color=_WHITE,
        ),
        ft.Text(
            "Roll the dice and move the tokens as ever. Companion keeps the money, the deeds and the hotels,"
            " and a rent takes two taps. It even says where to build, and who is winning.",
            size=18 if is_wide else 14,
            color=_PALE,
        ),
    ]
    if is_wide:
        games = "For the classic game, four-board Quadopoly, the double board, Triopoly and Fortnite."
        column = stack([*words, ft.Text(games, size=14, color=_PALE)], 14, expand=True)
        content: ft.Control = ft.Row([column, described], spacing=28)
    else:
        content = stack([ft.Row([described], alignment=ft.MainAxisAlignment.CENTER), *words])
    return ft.Container(content, bgcolor=theme.BAIZE, border_radius=16, padding=_MARGIN if is_wide else 12)
