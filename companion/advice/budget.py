"""What a player might spend on building, if they name no sum."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.advice.building import Spending, best_use
from companion.advice.dangers import to_keep
from companion.advice.wording import rounded
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.money import Money
from companion.work import Work

# Where the app keeps no cash, times the scale.
USUAL_SUMS = (500, 1_000, 2_000)


@dataclass(frozen=True)
class Budget:
    amount: int
    unit: str
    spending: Spending
    to_keep: Mapping[str, int]  # by unit, for a lap. Empty where the app keeps no cash


def offered(book: Book, player: str, keep: Mapping[str, int]) -> list[Money]:
    """What can be spared comes before all the cash."""
    if not book.keeps_money:
        return [Money(amount * book.scale, unit) for amount in USUAL_SUMS for unit in book.units]
    spare = [Money(book.balance(player, unit) - amount, unit) for unit, amount in keep.items()]
    whole = [Money(max(book.balance(player, unit), 0), unit) for unit in book.units]
    return [*dict.fromkeys([*(each for each in spare if each.amount > 0), *whole])]


def budgeting(game: Classic, book: Book, player: str, named: Money | None = None) -> Work[Budget]:
    """With no sum named, the first that is `offered` and buys anything."""
    needs = (yield from to_keep(game, book, player)) if book.keeps_money else {}
    keep = {unit: rounded(need) for unit, need in needs.items()}
    for money in [named] if named else offered(book, player, keep):
        unit = money.unit or book.units[0]
        if (spending := (yield from best_use(game, book, player, money.amount, unit))).targets:
            break
    return Budget(money.amount, unit, spending, keep)
