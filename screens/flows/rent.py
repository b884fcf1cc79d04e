"""The rent card, and buying."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion.board.squares import Square
from companion.calls.common import Buys, Lands
from companion.ledger.money import Money, show
from companion.rules.landing import IN_JAIL, Quote, Visit
from companion.text.phrases import counted, sentence
from screens.flows.common import amount_then_who, on_pad, unpaid_toggle
from screens.flows.prompt import Choice, Do, Prompt, Scene, Then, Tone, ask, clock_time, toggle

if TYPE_CHECKING:
    from screens.flows.money_guide import MoneyGuide


def card(
    s: Scene,
    guide: "MoneyGuide",
    name: str,
    roll: int | None = None,
    by_card: bool = False,
    paying: int | None = None,
    unpaid: bool = False,
    freed: bool = False,
) -> Prompt:
    """No button leaves an open card: rolls stay after a roll, and ways out once the owner is `freed`."""
    book, deed = s.book, s.book.squares[name]
    if not (owner := book.owner(deed)):
        return guide.sale_card(s, deed)
    quote = guide.game.quote(book, deed, Visit(None, roll, by_card))
    agreed = None if paying is None else Money(paying)
    lands = partial(Lands, square=name, roll=roll, by_card=by_card, paying=agreed, unpaid=unpaid)
    needs_roll = quote.per == "roll" and not quote.excused and paying is None

    def who(player: str) -> Choice:
        if player == owner:
            return Choice("owner", Do.CLOSE)
        if needs_roll:
            return Choice("roll first", None)
        own = guide.game.quote(book, deed, Visit(player, roll, by_card))
        due = paying if paying is not None else 0 if own.excused else own.amount
        verb = "pays nothing" if not due else "pays" if book.keeps_money else f"pays {due:,}"
        return Choice(verb, lands(player))

    other = ask(
        amount_then_who,
        name,
        "pays",
        lambda p, money: lands(p, paying=money),
        deed.unit,
        f"To {s.name(owner)}.",
    ).for_bank()
    sent = (
        [toggle("By card", by_card, s.again(by_card=not by_card))]
        if guide.game.rent(book, deed, Visit(by_card=True)) != guide.game.rent(book, deed, Visit())
        else []
    )
    waive = toggle("Waive", paying == 0, s.again(paying=None if paying == 0 else 0).for_bank())
    choices = [Choice("Other amount", other), *sent, *unpaid_toggle(s, unpaid)]
    owners = guide.owner_choices(s, deed, owner)
    rate = guide.game.quote(book, deed, Visit(None, None, by_card))
    if rate.per == "roll" and not book.is_mortgaged(deed):
        rolls = [
            replace(toggle(str(n), n == roll, s.again(roll=n), f"{n * rate.amount:,}"), name=f"Roll {n}")
            for n in range(2, 13)
        ]
        rows = [rolls[:6], [*rolls[6:], waive], [*choices, *owners]]
    else:
        rows = [[choices[0], waive, *choices[1:]], owners]
    # A card is drawn from its foot, so rows that come and go are put on top.
    if quote.excused == IN_JAIL or freed:
        rows.insert(0, _ways_out(s, guide, owner))
    rows.insert(0, guide.rent_choices(s, deed))
    prompt = Prompt(name, deed.colour, who=who, picked=[name], lapses=True)
    lines = [f"to {s.name(owner)} · {quote.working}", *guide.rent_lines(s, deed)]
    shown = f"{show(quote.amount, deed.unit)}{' each' if quote.per else ''}"
    if needs_roll:
        shown = ""
    elif paying is not None:
        shown = show(paying, deed.unit)
    elif quote.excused:
        shown, lines[0] = "No rent", _excuse(s, deed, owner, quote)
    if s.parked and name in s.parked.deeds:
        rows.insert(0, [Choice("Finish the trade first", s.parked.ask.for_bank(), tone=Tone.MAIN)])
    return replace(prompt, figure=shown, lines=lines, choices=[row for row in rows if row])


def _ways_out(s: Scene, guide: "MoneyGuide", owner: str) -> list[Choice]:
    return [
        Choice(label, Then(call, s.again(freed=True)) if owner in s.book.jail else None, "sets free")
        for label, _, call in guide.ways_out(s, owner)
    ]


def _excuse(s: Scene, deed: Square, owner: str, quote: Quote) -> str:
    otherwise = f"×{quote.amount}" if quote.per else show(quote.amount, deed.unit)
    if quote.excused != IN_JAIL:
        return f"{sentence(quote.excused)} by {s.name(owner)}; otherwise {otherwise}"
    jailed = next(s.ledger.timeline.changed("jail", owner), None)
    since = f" since {clock_time(jailed.time)}" if jailed and jailed.time else ""
    return f"{s.name(owner)} is in jail{since}; otherwise {otherwise}"


def for_sale(s: Scene, deed: Square) -> Prompt:
    holders = dict.fromkeys(filter(None, map(s.book.owner, s.book.board.group(deed))))
    held = f" · in its group: {', '.join(map(s.name, holders))}" if holders else ""
    return Prompt(
        deed.name,
        deed.colour,
        show(deed["price"], deed.unit),
        [f"for sale{held}"],
        [[Choice("Auction", ask(auction, deed.name).for_bank())]],
        who=lambda player: Choice("buys", Buys(player, deed.name)),
        picked=[deed.name],
        lapses=True,
    )


def auction(s: Scene, name: str, to_go: int = 0, amount: int | None = None) -> Prompt:
    deed = s.book.squares[name]
    prompt, bid = on_pad(s, f"Auction: {name}", amount, deed.unit)
    more = f" {counted(to_go, 'more deed')} to go." if to_go else ""
    return replace(
        prompt,
        colour=deed.colour,
        lines=[
            f"List price {show(deed['price'], deed.unit)}. Type the winning bid, then tap the buyer.{more}"
        ],
        choices=[[Choice("No bid", Do.CLOSE)]],
        who=lambda player: Choice("buys", Buys(player, name, bid)) if bid else None,
        picked=[name],
    )
