"""What players are worth, and the order that this puts them in."""

from collections.abc import Mapping

from companion.ledger.book import Book
from companion.ledger.money import percent
from companion.rules.hooks import InWorth
from companion.rules.part import Rules

Score = tuple[int, ...]  # a figure for each currency


def worth(game: Rules, book: Book, player: str) -> dict[str, int]:
    """Their estate, with what they are yet to get and to repay."""
    sums = estate(game, book, player)
    for claim in (claim for part in game.each(InWorth) for claim in part.claims(book)):
        sums[claim.unit] += claim.amount * ((claim.payee == player) - (claim.payer == player))
    return sums


def estate(game: Rules, book: Book, player: str) -> dict[str, int]:
    """Cash less debts, deeds at list price or half if mortgaged, and buildings at cost."""
    owed = book.owes(player)
    sums = {unit: book.known_cash(player, unit) - owed.get(unit, 0) for unit in book.units}
    for deed in book.deeds_of(player):
        price = percent(deed.price, 50) if book.is_mortgaged(deed) else deed.price
        sums[deed.unit] += price + game.buildings.cost(book, deed)
    return sums


def places(book: Book, scores: Mapping[str, Score]) -> dict[str, int]:
    """Best first. With two currencies, a player stands above those whom they lead in both."""
    beaten_by = {p: sum(_beats(other, score) for other in scores.values()) for p, score in scores.items()}
    found = {player: beaten_by[player] + 1 for player in sorted(scores, key=beaten_by.__getitem__)}
    for player in sorted(book.out, key=lambda player: -book.out[player]):
        found[player] = len(scores) + sum(left > book.out[player] for left in book.out.values()) + 1
    return found


def _beats(one: Score, other: Score) -> bool:
    return one != other and all(mine >= theirs for mine, theirs in zip(one, other, strict=True))
