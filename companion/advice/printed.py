"""What `companion odds` and `companion advise` print."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from companion.advice.building import Spending, best_use, why_nothing
from companion.advice.chances import Chances, can_forecast, forecasting, seconds_left
from companion.advice.income import rent_a_roll, rolls_a_round
from companion.advice.knapsack import EFFORT
from companion.advice.odds import assumption, odds
from companion.advice.wording import about, about_all, about_per_cent
from companion.calls.common import Pays, Settles
from companion.games import language
from companion.games.classic import Classic
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, Money
from companion.refusal import Refusal, Unreadable
from companion.rules.advised import ADVICE
from companion.rules.checks import priced
from companion.rules.game import Game
from companion.text.phrases import excerpt
from companion.text.words import quote
from companion.work import at_once

# No finger waits for a command, so it searches more widely than a screen does.
_EFFORT = 4 * EFFORT


def with_odds(game: Game) -> Classic:
    if not isinstance(game, Classic):
        raise Refusal(f"{game.title} has no odds or advice. Classic, Quadopoly and the double board have.")
    return game


def odds_of_deeds(game: Classic, stay: bool) -> dict[str, float]:
    board = Book.at(game.open(["Ann", "Bob"])).board
    return {deed.name: round(odds(game, board, stay).shares[deed.name], 9) for deed in board.deeds}


def odds_as_text(game: Classic, stay: bool) -> Iterator[str]:
    for name, share in sorted(odds_of_deeds(game, stay).items(), key=lambda item: -item[1]):
        yield f"{share:8.4%}  {name}"
    prisoners = "wait for doubles" if stay else "pay at once"
    says = f"The share of rolls that end on each deed, where prisoners {prisoners}. {assumption(game)}"
    yield f"\n{says.strip()}"


@dataclass(frozen=True)
class Advice:
    game: Classic
    book: Book
    chances: Chances | None
    spendings: Mapping[str, tuple[Money, Spending]]  # of the players who were given a budget

    @classmethod
    def on(cls, game: Classic, ledger: Ledger, budgets: Sequence[str]) -> "Advice":
        """A budget is written NAME=AMOUNT."""
        book, spendings = ledger.book, {}
        if not ADVICE.is_on(book):
            raise Refusal("This table has switched advice off. “option advice on” brings it back.")
        for player, money in (_read_budget(game, ledger, text) for text in budgets):
            if player in spendings:
                raise Refusal(f"{book.name(player)} has two budgets. Give each player one at a time.")
            spendings[player] = (
                money,
                at_once(best_use(game, book, player, money.amount, money.unit, _EFFORT)),
            )
        seconds = seconds_left(ledger, book, len(ledger.entries))
        return cls(
            game, book, at_once(forecasting(game, book, seconds)) if can_forecast(book) else None, spendings
        )

    def as_json(self) -> dict[str, Any]:
        players: dict[str, Any] = {}
        for player in self.book.players:
            rents = {unit: round(rent, 6) for unit, rent in rent_a_roll(self.game, self.book, player).items()}
            own = players.setdefault(self.book.name(player), {})
            if self.chances:
                own["chance"] = self.chances.of[player]
            own["rent_a_roll"] = rents if self.book.units[1:] else rents[self.book.units[0]]
            if player in self.spendings:
                steps = self.spendings[player][1].single_steps()
                own["build"] = [language(self.game).write(step, self.book) for step in steps]
        return {"players": players}

    def as_text(self) -> Iterator[str]:
        game, book, rolls = self.game, self.book, rolls_a_round(self.game, self.book)
        for player in sorted(book.players, key=lambda p: -self.chances.of[p] if self.chances else 0):
            rents = {unit: rent * rolls for unit, rent in rent_a_roll(game, book, player).items()}
            chance = ""
            if self.chances and book.is_over:
                chance = "has won, and " * bool(self.chances.of[player])
            elif self.chances:
                chance = f"has {about_per_cent(self.chances.of[player])} to win, and "
            yield f"{book.name(player)} {chance}collects {about_all(book, rents)} a round."
        for player, (money, spending) in self.spendings.items():
            title = f"\nThe best use of {book.name(player)}'s {book.show_money(money)}"
            if not spending.targets:
                yield f"{title}: {why_nothing(game, book, player)}"
                continue
            gain = about(book, spending.gain * rolls, money.unit)
            yield f"{title} costs {book.show(spending.cost, money.unit)}, and adds {gain} a round:"
            yield from (f"  {language(game).write(step, book)}" for step in spending.steps())
        method = self.chances.method if self.chances and not book.is_over else ""
        yield " ".join(
            filter(None, ("\nRents go by the exact odds of each square.", assumption(game), method))
        )


def _read_budget(game: Classic, ledger: Ledger, text: str) -> tuple[str, Money]:
    book = ledger.book
    name, _, amount = (part.strip() for part in text.rpartition("="))
    if not name:
        raise Unreadable(f"A budget is written NAME=AMOUNT, as in Ann=900, not {excerpt(text)}.")
    named = language(game).read(f"{quote(name)} settles", book)
    assert isinstance(named, Settles)
    if named.player in book.out:
        raise Refusal(f"{book.name(named.player)} is out of the game.")
    try:
        call = language(game).read(f"{quote(name)} pays bank {amount}", book)
    except Unreadable:
        call = named
    if not isinstance(call, Pays) or call != Pays(named.player, (BANK,), call.amount):
        raise Unreadable(f"A budget is a whole amount, like 900 or $1,200, not {excerpt(amount)}.")
    return named.player, Money(*priced(Draft(ledger, call), call.amount, least=0))
