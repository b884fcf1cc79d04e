"""Striking deals, and being reminded of them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from companion.board.squares import Square
from companion.calls.deals import DealEnds, Exempts, Lends, Promises, Repays, Shares
from companion.ledger.entry import Deal
from companion.ledger.money import Money, show
from companion.rules.deals import LOAN, PROMISE, describe, made_by
from companion.text.phrases import listed
from screens.flows.common import amount_then_enter, amount_then_who, text_then_enter
from screens.flows.prompt import (
    Action,
    Choice,
    Prompt,
    Row,
    Scene,
    Section,
    ask,
    flipped,
    for_seat,
    toggle,
)

_LANDINGS: dict[int | None, str] = {None: "For good", 1: "Once", 2: "2×", 3: "3×", 5: "5×"}
_SHARES: dict[int | None, str] = {rate: f"{rate}%" for rate in (10, 25, 33, 50)}


def reminders(s: Scene, deed: Square, owner: str) -> list[str]:
    return [
        f"{describe(s.book, deal)}."
        for deal in s.book.deals.values()
        if deed.name in deal.deeds or (deal.kind == PROMISE and owner in (deal.granter, deal.holder))
    ]


def rows(s: Scene, player: str = "") -> list[Row]:
    """Deals that have just been ended keep their rows, or the next would move under the finger."""
    endings = takewhile(lambda entry: isinstance(entry.call, DealEnds), s.ledger.standing())
    ended = {change.key: change.before for entry in endings for change in entry.changes_in("deals")}

    def choices(key: str, deal: Deal) -> list[Choice]:
        number = made_by(key)
        end = Choice("End", None if key in ended else s.staying(DealEnds(number)), name=f"End deal {number}")
        if deal.kind != LOAN:
            return [end]

        def repays(money: Money) -> Action:
            return Repays(deal.granter, deal.holder, replace(money, unit=deal.unit))

        line = f"{show(deal.amount, deal.unit)} is left to repay."
        repay = ask(amount_then_enter, f"{s.name(deal.granter)} repays", repays, deal.unit, line).for_seat(
            deal.granter
        )
        return [Choice("Repay", None if key in ended else repay), end]

    deals = sorted((s.book.deals | ended).items(), key=lambda deal: (made_by(deal[0]), deal[0]))
    return [
        Row(describe(s.book, d), choices=choices(k, d), struck=k in ended)
        for k, d in deals
        if player in ("", d.granter, d.holder)
    ]


def deals(s: Scene) -> Prompt:
    def loan(lender: str, borrower: str, money: Money) -> Action:
        def lends(back: Money) -> Action:
            return Lends(lender, borrower, money, replace(back, unit=money.unit))

        return ask(amount_then_enter, f"{s.name(borrower)} is to repay", lends, money.unit)

    def lending(lender: str, money: Money) -> Action:
        return ask(
            _with_whom, f"{s.name(lender)} lends", "borrows", lender, lambda other: loan(lender, other, money)
        )

    def promise(giver: str, other: str) -> Action:
        title = f"{s.name(giver)} promises {s.name(other)}"
        return ask(text_then_enter, title, "The deal", lambda text: Promises(giver, other, text))

    def promising(giver: str) -> Action:
        return ask(
            _with_whom, f"{s.name(giver)} promises", "is promised", giver, lambda other: promise(giver, other)
        )

    choices = [
        Choice("Immunity", ask(_on_deeds, False)),
        Choice("Profit share", ask(_on_deeds, True, figure=25)),
        Choice("Loan", ask(amount_then_who, "A loan: who lends?", "lends", lending).for_bank()),
        Choice("Any other deal", ask(_with_whom, "Any other deal", "promises", "", promising)),
    ]
    in_force = rows(s)
    return Prompt(
        "Deals",
        sections=[
            Section("A new deal", choices=choices),
            Section("In force", ["None."] if not in_force else [], rows=in_force),
        ],
    )


def _with_whom(s: Scene, title: str, verb: str, besides: str, then: Callable[[str], Action]) -> Prompt:
    return Prompt(
        title,
        lines=[f"Tap who {verb}."],
        who=lambda p: None if p == besides else for_seat([Choice(verb, then(p))], besides or p)[0],
    )


def _on_deeds(s: Scene, is_share: bool, picked: tuple[str, ...] = (), figure: int | None = None) -> Prompt:
    """`figure` is the percentage of a share, or the landings of an immunity."""
    book = s.book
    picked = tuple(name for name in picked if name in book.deeds)
    owner = book.deeds[picked[0]].owner if picked else ""
    open_to = {name for name, holding in book.deeds.items() if owner in ("", holding.owner)}
    usual = _SHARES if is_share else _LANDINGS
    other = ask(
        amount_then_enter, "Percent" if is_share else "Landings", lambda m: s.again(figure=m.amount), None
    )
    figures = [toggle(label, n == figure, s.again(figure=n)) for n, label in usual.items()]

    def tile(square: Square) -> Action | None:
        if square.name not in open_to:
            return None
        return s.again(picked=flipped(picked, square.name)).for_seat(book.deeds[square.name].owner)

    def who(player: str) -> Choice | None:
        if not picked or player == owner:
            return None
        if is_share:
            return Choice(f"gets {figure}%", Shares(owner, figure or 0, picked, player))
        return Choice("is exempt", Exempts(owner, player, picked, figure))

    return Prompt(
        "Profit share" if is_share else "Immunity",
        lines=[
            f"{listed(picked, most=3)}. Tap who gains by it."
            if picked
            else "Pick one owner's deeds on the wall."
        ],
        choices=[
            figures,
            [toggle("Another figure" if figure in usual else str(figure), figure not in usual, other)],
        ],
        who=who,
        tiles=tile,
        picked=picked,
        lit=open_to,
    )
