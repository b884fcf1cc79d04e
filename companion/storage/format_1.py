"""Reading what format 1 saved. Only its squares differ; every entry keeps its meaning and its seal."""

from dataclasses import replace
from typing import Any

from companion.board.box_file import shipped
from companion.board.squares import Kind, Square
from companion.games.triopoly.deeds import lot
from companion.ledger.entry import Opening

# These were part of the rules, and so are in no game of format 1.
_RENTS = {Kind.RAILROAD: (25, 50, 100, 200), Kind.UTILITY: (4, 10)}
_AMOUNTS = {Kind.GO: 200, Kind.JAIL: 50}
# Each board had one Chance and one Community Chest. The positions of the others:
_LEFT_OUT = {Kind.CHANCE: (22, 36), Kind.COMMUNITY_CHEST: (17, 33)}
_STREET_RENTS = ("rent0", "rent1", "rent2", "rent3", "rent4", "rent_hotel")


def is_old(square: dict[str, Any]) -> bool:
    return "figures" in square


def read_square(document: dict[str, Any]) -> Square:
    name, kind, figures = document["name"], Kind(document["kind"]), document["figures"]
    if kind is Kind.LOT:
        return lot(name, document["colour"], figures)
    usual = _AMOUNTS.get(kind, 0) if document["unit"] != "HP" else 0
    return Square(
        *(name, document["title"], kind, document["unit"]),
        board=document.get("board", ""),
        colour=document.get("colour", ""),
        position=figures.get("index", 0),
        price=figures.get("price", 0),
        mortgage=figures.get("mortgage", 0),
        house_cost=figures.get("house_cost", 0),
        rents=_RENTS.get(kind) or tuple(figures[column] for column in _STREET_RENTS if column in figures),
        amount=figures.get("tax") or figures.get("fee") or figures.get("hp") or usual,
        storm=figures.get("storm"),
    )


def completed(opening: Opening) -> Opening:
    """With all forty squares of each board, and the other titles that they have today."""
    if opening.editions or not any(square.kind is Kind.CHANCE for square in opening.squares):
        return opening
    editions = {"USD": shipped("atlantic-city"), "GBP": shipped("london")}
    boards = list(dict.fromkeys(square.board for square in opening.squares))
    squares = []
    for square in opening.squares:
        today = editions[square.unit].squares[square.position]
        squares.append(square := replace(square, short=today.short, also=today.also))
        for number, position in enumerate(_LEFT_OUT.get(square.kind, ()), 2):
            name = f"{square.title} {number} {square.board}".rstrip()
            squares.append(replace(square, name=name, position=position))
    squares.sort(key=lambda square: (boards.index(square.board), square.position))
    used = tuple(editions[unit] for unit in dict.fromkeys(square.unit for square in squares))
    return replace(opening, squares=tuple(squares), editions=used)
