"""The rent that deeds can be expected to bring in: by the odds, as if nobody were in jail."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from companion.advice.odds import odds
from companion.board.squares import Kind, Square
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.entry import Holding
from companion.rules.building.ladder import ladder
from companion.rules.rent import Rent, Visit, is_doubled, street_rent

USUAL_ROLL = 7


def usual_rent(game: Classic, book: Book, deed: Square) -> float:
    """What an owned deed charges, mortgaged or not. Where that depends on the visitor, the average."""
    rents = game.part(Rent)
    if not (quote := rents.rent(book, deed, Visit(roll=USUAL_ROLL))).per:
        return quote.amount
    others = [player for player in book.players if player != book.owner(deed)]
    return fmean([rents.rent(book, deed, Visit(other, USUAL_ROLL)).amount for other in others] or [0])


def rent_a_roll(game: Classic, book: Book, player: str) -> dict[str, float]:
    """What one opponent's roll pays the player on average, by unit."""
    shares, sums = odds(game, book.board).shares, dict.fromkeys(book.units, 0.0)
    for deed in book.deeds_of(player):
        if not book.is_mortgaged(deed):
            sums[deed.unit] += shares[deed.name] * usual_rent(game, book, deed)
    return sums


def rolls_a_round(game: Classic, book: Book) -> float:
    """How often a player's opponents roll while each has one turn."""
    return odds(game, book.board).rolls_a_turn * (len(book.players) - 1)


def rent_a_round(game: Classic, book: Book, player: str) -> dict[str, float]:
    rolls = rolls_a_round(game, book)
    return {unit: rent * rolls for unit, rent in rent_a_roll(game, book, player).items()}


def built_up(game: Classic, book: Book, player: str) -> Book:
    """With the player's mortgages lifted and groups as high as the gates allow, whatever cash and stock."""
    after = book.copy()
    reach = {colour: game.buildings.reach(book, player, colour) for colour in book.board.colours}
    for deed in book.deeds_of(player):
        is_built_on = deed.kind is Kind.STREET and book.holds(player, book.board.group(deed))
        level = max(reach[deed.colour] * is_built_on, book.level(deed))
        after.deeds[deed.name] = replace(book.deeds[deed.name], level=level, mortgaged=False)
    return after


def with_owner(book: Book, deeds: Iterable[Square], player: str) -> Book:
    after = book.copy()
    for deed in deeds:
        after.deeds[deed.name] = Holding(player, book.level(deed), book.is_mortgaged(deed))
    return after


def payback(game: Classic, book: Book, street: Square) -> float | None:
    """The rounds in which a street's next house or hotel earns its price. None if it can have none."""
    owner, level = book.owner(street), book.level(street)
    if street.kind is not Kind.STREET or not owner or not book.holds(owner, book.board.group(street)):
        return None
    above, is_pledged = ladder(book).above(level), any(map(book.is_mortgaged, book.board.group(street)))
    if is_pledged or above > game.buildings.reach(book, owner, street.colour):
        return None
    more = street_rent(street, above) - street_rent(street, level, is_doubled(book, street))
    a_round = more * odds(game, book.board).shares[street.name] * rolls_a_round(game, book)
    return street.house_cost / a_round if a_round > 0 else None
