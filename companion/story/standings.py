"""Who stands where. The wall, the audit, the report and the end of a game all ask here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from companion.ledger.book import Book
from companion.lists import when
from companion.rules.game import Game
from companion.rules.worth import worth


@dataclass(frozen=True)
class Standing:
    place: int  # equals share one
    player: str
    name: str
    cash: dict[str, int]  # by unit, and empty where the book keeps none
    worth: dict[str, int]
    deeds: int
    remark: str


def standings(
    game: Game, book: Book, moment: Callable[[int], str] = "at entry {:,}".format
) -> list[Standing]:
    """`moment` words an entry's number."""
    places = game.places(book)

    def standing(player: str, place: int) -> Standing:
        is_in = player not in book.out
        cash = {unit: book.balance(player, unit) for unit in book.units if is_in and book.keeps_money}
        sums, deeds = worth(game, book, player) if is_in else {}, len(book.deeds_of(player))
        remark = _remark(book, places, player) if is_in else f"out {moment(book.out[player])}"
        return Standing(place, player, book.name(player), cash, sums, deeds, remark)

    return [standing(player, place) for player, place in places.items()]


def _remark(book: Book, places: Mapping[str, int], player: str) -> str:
    is_shared = [*places.values()].count(1) > 1
    if book.is_over:
        first = "shares the win" if is_shared else "wins"
    else:
        first = "shares the lead" if is_shared else "leads"
    owed = book.owes(player)
    return ", ".join([*when(places[player] == 1, first), *when(owed, f"owes {book.show_all(owed)}")])
