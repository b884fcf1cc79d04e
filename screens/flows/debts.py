"""An open debt: can I survive this, and how?"""

from typing import TYPE_CHECKING

from companion.calls.common import Bankrupt, Settles
from companion.ledger.entry import Entry
from companion.ledger.money import show, show_all
from companion.lists import when
from companion.text.phrases import listed
from screens.flows import trade
from screens.flows.leaving import leaving
from screens.flows.prompt import Choice, Prompt, Row, Scene, Section, Tone, ask

if TYPE_CHECKING:
    from screens.flows.money_guide import MoneyGuide


def outlook(s: Scene, guide: "MoneyGuide", player: str) -> str:
    book, owed = s.book, s.book.owes(player)
    most = show_all(
        {unit: amount for unit, amount in guide.game.raisable(book, player).items() if unit in owed}
    )
    if not book.keeps_money:
        return f"can raise {most} besides cash"
    if all(book.known_cash(player, unit) >= amount for unit, amount in owed.items()):
        return "has the cash to settle"
    if guide.game.can_survive(book, player):
        return f"survives: can raise {most} in all"
    return f"can raise only {most} in all"


def _means(s: Scene, guide: "MoneyGuide", player: str) -> str:
    """The outlook as a sentence, which says that the cash is part of the figure."""
    book, owed, most = s.book, s.book.owes(player), guide.game.raisable(s.book, player)
    name, cash = s.name(player), {unit: book.known_cash(player, unit) for unit in owed}
    if not book.keeps_money or all(cash[unit] >= owed[unit] for unit in owed):
        return f"{name} {outlook(s, guide, player)}."
    short = show_all({unit: owed[unit] - most[unit] for unit in owed if most[unit] < owed[unit]})
    if all(most[unit] == cash[unit] for unit in owed):
        return f"{name} has {show_all(cash)}, and can raise no more from the bank: {short} short."
    counting = f"{name} {outlook(s, guide, player)}, counting {show_all(cash)} in cash"
    return f"{counting}: {short} short." if short else f"{counting}."


def debt(s: Scene, guide: "MoneyGuide", player: str, keep: tuple[str, ...] = ()) -> Prompt:
    name, owed = s.name(player), s.book.owes(player)
    bankrupt = ask(leaving, f"Is {name} bankrupt?", Bankrupt(player), "Yes, bankrupt").for_seat(player)
    if not owed:
        choices = (
            [[Choice("Bankrupt to the bank", bankrupt, tone=Tone.GRAVE)]] if not s.book.holds_the_cash else []
        )
        hint = " To go bankrupt to a player, first enter their rent as Unpaid." if choices else ""
        return Prompt(name, lines=[f"{name} owes nothing.{hint}"], choices=choices)
    can_settle = isinstance(s.foresee(Settles(player)), Entry)
    is_covered = all(s.book.known_cash(player, unit) >= amount for unit, amount in owed.items())
    plan, sections = ([], []) if is_covered else guide.rescue(s, player, keep)
    creditors = dict.fromkeys(s.name(bill.payee) for bill in s.book.debts_of(player).values())
    bills = [
        Row(f"{show(bill.amount, bill.unit)} to {s.name(bill.payee)}", bill.square or bill.kind)
        for bill in s.book.debts_of(player).values()
    ]
    return Prompt(
        f"{name} owes {listed(creditors, most=2)}",
        figure=show_all(owed),
        lines=[_means(s, guide, player)],
        choices=[
            [
                *when(can_settle, Choice("Settle", Settles(player), tone=Tone.MAIN)),
                *plan,
                Choice("Make a trade", trade.begin(s)),
                Choice("Bankrupt", bankrupt, tone=Tone.GRAVE),
            ]
        ],
        sections=[*sections, Section("Open debts", rows=bills)],
    )
