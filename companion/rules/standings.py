"""Who stands where. The wall, the audit, the report and the end of a game all ask here."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.ledger.book import Book
from companion.ledger.money import show_all
from companion.lists import when

Score = tuple[int, ...]  # a figure for each currency


@dataclass(frozen=True)
class Standing:
    place: int  # equals share one
    player: str
    name: str
    cash: dict[str, int]  # by unit, and empty where the book keeps none
    worth: dict[str, int]
    deeds: int
    remark: str


def places(book: Book, scores: Mapping[str, Score]) -> dict[str, int]:
    """Best first. With two currencies, a player stands above those whom they lead in both."""
    beaten_by = {p: sum(_beats(other, score) for other in scores.values()) for p, score in scores.items()}
    found = {player: beaten_by[player] + 1 for player in sorted(scores, key=beaten_by.__getitem__)}
    for player in sorted(book.out, key=lambda player: -book.out[player]):
        found[player] = len(scores) + sum(left > book.out[player] for left in book.out.values()) + 1
    return found


def _beats(one: Score, other: Score) -> bool:
    return one != other and all(mine >= theirs for mine, theirs in zip(one, other, strict=True))


def remark(book: Book, places: Mapping[str, int], player: str) -> str:
    if player in book.out:
        return f"out at entry {book.out[player]:,}"
    is_shared = [*places.values()].count(1) > 1
    if book.is_over:
        first = "shares the win" if is_shared else "wins"
    else:
        first = "shares the lead" if is_shared else "leads"
    owed = book.owes(player)
    return ", ".join([*when(places[player] == 1, first), *when(owed, f"owes {show_all(owed)}")])
