"""An open debt, and the ways to pay it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from companion.calls.common import Bankrupt, Settles
from companion.ledger.entry import Entry
from companion.lists import when
from companion.rules.game import Game
from companion.rules.leaving import Leaving
from companion.text.phrases import listed
from screens.flows import trade
from screens.flows.flow import Choice, Flow, Scene, Tone, View
from screens.flows.leaving import ConfirmLeaving
from screens.flows.views import Card, Choices, Figure, Lines, Row, Section, Sheet


def outlook(s: Scene, game: Game, player: str) -> str:
    book, owed = s.book, s.book.owes(player)
    most = s.book.show_all(
        {unit: amount for unit, amount in game.part(Leaving).raisable(book, player).items() if unit in owed}
    )
    if not book.keeps_money:
        return f"can raise {most} besides cash"
    if all(book.known_cash(player, unit) >= amount for unit, amount in owed.items()):
        return "has the cash to settle"
    if game.part(Leaving).can_survive(book, player):
        return f"survives: can raise {most} in all"
    return f"can raise only {most} in all"


def _means(s: Scene, game: Game, player: str) -> str:
    """The outlook as a sentence, which says that the cash is part of the figure."""
    book, owed, most = s.book, s.book.owes(player), game.part(Leaving).raisable(s.book, player)
    name, cash = s.name(player), {unit: book.known_cash(player, unit) for unit in owed}
    if not book.keeps_money or all(cash[unit] >= owed[unit] for unit in owed):
        return f"{name} {outlook(s, game, player)}."
    short = s.book.show_all({unit: owed[unit] - most[unit] for unit in owed if most[unit] < owed[unit]})
    if all(most[unit] == cash[unit] for unit in owed):
        return f"{name} has {s.book.show_all(cash)}, and can raise no more from the bank: {short} short."
    counting = f"{name} {outlook(s, game, player)}, counting {s.book.show_all(cash)} in cash"
    return f"{counting}: {short} short." if short else f"{counting}."


@dataclass(frozen=True)
class OpenDebt(Flow):
    game: Game
    rescue: Callable[[Scene, "OpenDebt"], tuple[list[Choice], list[Section]]]  # ways to raise the money
    player: str
    _: KW_ONLY
    keep: tuple[str, ...] = ()  # deeds that a plan must leave alone

    def view(self, s: Scene) -> View:
        book, player = s.book, self.player
        s.require(player, book.names)
        name, owed, debts = s.name(player), book.owes(player), book.debts_of(player).values()
        bankrupt = ConfirmLeaving(f"Is {name} bankrupt?", Bankrupt(player), "Yes, bankrupt").for_seat(player)
        if not owed:
            choices = when(not book.holds_the_cash, Choice("Bankrupt to the bank", bankrupt, tone=Tone.GRAVE))
            hint = " To go bankrupt to a player, first enter their rent as Unpaid." if choices else ""
            return Card(name, [Lines([f"{name} owes nothing.{hint}"]), Choices(choices)])
        is_covered = all(book.known_cash(player, unit) >= amount for unit, amount in owed.items())
        plan, sections = ([], []) if is_covered else self.rescue(s, self)
        creditors = dict.fromkeys(s.name(debt.payee) for debt in debts)
        bills = [
            Row(f"{s.book.show(d.amount, d.unit)} to {s.name(d.payee)}", d.square or d.kind) for d in debts
        ]
        settle = Choice("Settle", Settles(player), tone=Tone.MAIN)
        choices = [*when(isinstance(s.foresee(Settles(player)), Entry), settle), *plan]
        choices += [Choice("Make a trade", trade.begin(s)), Choice("Bankrupt", bankrupt, tone=Tone.GRAVE)]
        head = [Figure(s.book.show_all(owed)), Lines([_means(s, self.game, player)]), Choices(choices)]
        title = f"{name} owes {listed(creditors, most=2)}"
        return Sheet(title, [*head, *sections, Section("Open debts", rows=bills)])
