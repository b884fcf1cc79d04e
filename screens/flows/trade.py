"""Putting a trade together: deeds are picked on the wall, and given with a tap on a player."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from companion.board.squares import Square
from companion.calls.common import Gives, Lifts, Trade
from companion.calls.values import Goods
from companion.ledger.book import Book
from companion.ledger.entry import Entry, net, total
from companion.ledger.money import JAIL_CARD, Money, show, show_all
from companion.lists import when
from companion.rules.forbidding import reasons
from companion.text.phrases import counted, listed
from screens.flows.common import amount_then_who, on_pad
from screens.flows.prompt import (
    Action,
    Ask,
    Choice,
    Do,
    Parked,
    Prompt,
    Row,
    Scene,
    Section,
    Tone,
    ask,
    flipped,
    toggle,
)
from screens.flows.rehearsal import on_paper

# What a single deed usually goes for, in halves of its list price.
_PRICES = {2: "list", 3: "1½ × list", 4: "2 × list", 6: "3 × list"}


@dataclass(frozen=True)
class Offer:
    """The trade so far. Each gift is one deed, one sum or one jail card, to be struck out alone."""

    gifts: tuple[Gives, ...] = ()
    lifted: tuple[str, ...] = ()

    @property
    def takers(self) -> dict[str, str]:
        return {deed: gift.other for gift in self.gifts for deed in gift.goods.deeds}

    def plus(self, *gifts: Gives) -> "Offer":
        return replace(self, gifts=(*self.gifts, *gifts))

    def without(self, gift: Gives) -> "Offer":
        index = self.gifts.index(gift)
        return replace(self, gifts=self.gifts[:index] + self.gifts[index + 1 :])

    def call(self) -> Trade | None:
        goods: dict[tuple[str, str], Goods] = {}
        for gift in self.gifts:
            old, new = goods.get((gift.player, gift.other), Goods()), gift.goods
            merged = Goods(old.deeds + new.deeds, old.cash + new.cash, old.jail_cards + new.jail_cards)
            goods[gift.player, gift.other] = merged
        gifts = (Gives(giver, merged, taker) for (giver, taker), merged in goods.items())
        lifts = (Lifts(taker, (deed,)) for deed, taker in self.takers.items() if deed in self.lifted)
        return Trade((*gifts, *lifts)) if goods else None


def begin(s: Scene) -> Ask:
    return (s.parked.ask if s.parked else ask(picking, Offer())).for_bank()


def _parked(offer: Offer, picked: tuple[str, ...] = ()) -> Parked:
    return Parked(ask(picking, offer, picked=picked), {*offer.takers, *picked}, offer.call())


def picking(s: Scene, offer: Offer, picked: tuple[str, ...] = ()) -> Prompt:
    book = s.book
    picked = tuple(name for name in picked if name in book.deeds and name not in offer.takers)

    def tile(square: Square) -> Action | None:
        if gift := next((gift for gift in offer.gifts if square.name in gift.goods.deeds), None):
            return ask(picking, offer.without(gift), picked=picked)
        return s.again(picked=flipped(picked, square.name)) if square.name in book.deeds else None

    def who(player: str) -> Choice | None:
        if not picked:
            return Choice("gives cash…", ask(_cash, offer, player)) if s.guide.game.trades_cash else None
        theirs = [name for name in picked if book.deeds[name].owner != player]
        gifts = (Gives(book.deeds[name].owner, Goods((name,)), player) for name in theirs)
        return (
            Choice(f"gets {counted(len(theirs), 'deed')}", ask(picking, offer.plus(*gifts)))
            if theirs
            else None
        )

    if picked:
        prices = {
            unit: sum(book.squares[n]["price"] for n in picked if book.squares[n].unit == unit)
            for unit in s.guide.game.units
        }
        worth = (
            f" (list {show_all({unit: n for unit, n in prices.items() if n})})"
            if any(prices.values())
            else ""
        )
        lines = [f"{listed(picked, most=3)}{worth}.", "Tap who gets that. The other side comes next."]
    else:
        cash = " For cash, tap who gives it." if s.guide.game.trades_cash else ""
        so_far = (f"{_thing(s, gift)} to {s.name(gift.other)}" for gift in offer.gifts)
        lines = [f"So far: {listed(so_far, most=3)}."] if offer.gifts else []
        lines += [f"Pick what one player is to get, then tap them.{cash}"]
    review = Choice("Review", ask(_review, offer) if offer.gifts and not picked else None, tone=Tone.MAIN)
    return Prompt(
        "Trade",
        lines=lines,
        choices=[[Choice("Call it off", Do.DROP_TRADE), Choice("Put aside", Do.CLOSE), review]],
        who=who,
        tiles=tile,
        picked={*offer.takers, *picked},
        parks=_parked(offer, picked),
    )


def _cash(
    s: Scene, offer: Offer, giver: str, amount: int | None = None, chosen: str = "", card: bool = False
) -> Prompt:
    prompt, money = on_pad(s, f"{s.name(giver)} gives", amount, "", chosen)
    goods = [Goods(cash=(money,))] if money and money.amount else []
    goods += [Goods(jail_cards=1)] if card else []
    cards = when(s.book.balance(giver, JAIL_CARD), toggle("A jail card", card, s.again(card=not card)))

    def who(taker: str) -> Choice | None:
        gifts = (Gives(giver, each, taker) for each in goods)
        return Choice("gets it", ask(picking, offer.plus(*gifts))) if goods and taker != giver else None

    return replace(
        prompt,
        lines=["Type the amount, then tap who gets it."],
        choices=[*prompt.choices, [Choice("Back", ask(picking, offer)), *cards]],
        who=who,
        parks=_parked(offer),
    )


def _review(s: Scene, offer: Offer) -> Prompt:
    call = offer.call()
    assert call, "only an offer with something in it is reviewed"
    outcome = s.foresee(call)
    players = [player for player in s.book.names if player in call.parties]
    after = s.book.copy()
    for deed, taker in offer.takers.items():
        if deed in after.deeds:
            after.deeds[deed] = replace(after.deeds[deed], owner=taker)
    is_fine = isinstance(outcome, Entry)
    moved = net(outcome.transfers if isinstance(outcome, Entry) and s.book.keeps_money else on_paper(s, call))
    sections = [
        Section(
            s.name(p), list(_effects(s, after, moved, p, is_fine)), rows=list(_rows(s, offer, p)), narrow=True
        )
        for p in players
    ]
    choices = [Choice("Shake hands", call, tone=Tone.MAIN), Choice("Add more", ask(picking, offer))]
    return Prompt(
        "Before the handshake",
        lines=[
            *([] if isinstance(outcome, Entry) else reasons(outcome)),
            *s.guide.trade_warnings(s.book, players),
        ],
        choices=[[*choices, Choice("Call it off", Do.DROP_TRADE)]],
        sections=sections,
        parks=_parked(offer),
    )


def _effects(
    s: Scene, after: Book, moved: dict[tuple[str, str], int], player: str, is_fine: bool
) -> Iterator[str]:
    had, has = (s.guide.complete_groups(book, player) for book in (s.book, after))
    if won := [group for group in has if group not in had]:
        yield f"Completes {listed(won)}."
    if lost := [group for group in had if group not in has]:
        yield f"Breaks up {listed(lost)}."
    for unit in s.guide.game.units:
        if amount := moved.get((player, unit)):
            verbs = ("Gains", "Pays") if is_fine else ("Would gain", "Would pay")
            left = show(s.book.balance(player, unit) + amount, unit)
            then = f", and then has {left}" if is_fine and s.book.keeps_money else ""
            yield f"{verbs[amount < 0]} {show(abs(amount), unit)} in all{then}."


def _mortgage_costs(s: Scene, deed: Square) -> tuple[str, str]:
    """What the bank charges whoever takes a mortgaged deed: if it stays so, and if it is lifted at once."""
    owner = s.book.deeds[deed.name].owner
    taker = next((player for player in s.book.players if player != owner), owner)
    gift = Gives(owner, Goods((deed.name,)), taker)
    return total(on_paper(s, Trade((gift,)))), total(on_paper(s, Trade((gift, Lifts(taker, (deed.name,))))))


def mortgage_lines(s: Scene, deed: Square) -> list[str]:
    """For the buyer of one deed."""
    if not s.book.is_mortgaged(deed):
        return []
    interest, lifting = _mortgage_costs(s, deed)
    return [f"Mortgaged: the buyer also pays 10% ({interest}). Lifting it later costs {lifting}."]


def _thing(s: Scene, gift: Gives) -> str:
    sums = [show(money.amount, money.unit or s.guide.game.units[0]) for money in gift.goods.cash]
    return listed([*gift.goods.deeds, *sums]) or "a jail card"


def _rows(s: Scene, offer: Offer, player: str) -> Iterator[Row]:
    for gift in offer.gifts:
        goods = gift.goods
        deed = s.book.squares[goods.deeds[0]] if goods.deeds else None
        thing, colour = _thing(s, gift), deed.colour if deed else ""
        if gift.player == player:
            rest = offer.without(gift)
            strike = Choice("Remove", ask(_review if rest.gifts else picking, rest), name=f"Remove {thing}")
            yield Row(f"Gives {thing}", f"to {s.name(gift.other)}", [strike], colour)
        elif gift.other == player and deed and s.book.is_mortgaged(deed):
            lift = ask(_review, replace(offer, lifted=flipped(offer.lifted, deed.name)))
            interest, lifting = _mortgage_costs(s, deed)
            detail = (
                f"from {s.name(gift.player)}, mortgaged: 10% is due ({interest}),"
                f" and {lifting} to lift it later. Or lift it now for {lifting} in all."
            )
            now = toggle("Lift now", deed.name in offer.lifted, lift, lifting)
            yield Row(f"Gets {thing}", detail, [now], colour)
        elif gift.other == player:
            yield Row(f"Gets {thing}", f"from {s.name(gift.player)}", colour=colour)


def quick_sale(s: Scene, name: str, halves: int | None = None) -> Prompt:
    """The commonest trade: one deed for cash."""
    deed, seller = s.book.squares[name], s.book.deeds[name].owner
    halves = halves or _going_rate(s)
    in_unit = deed.unit if len(s.guide.game.units) > 1 else ""

    def price(halves: int) -> int:
        return deed["price"] * halves // 2

    def sale(buyer: str, money: Money) -> Trade:
        cash = Goods(cash=(replace(money, unit=in_unit),))
        return Trade((Gives(seller, Goods((name,)), buyer), Gives(buyer, cash, seller)))

    prices = [toggle(f"{price(n):,}", n == halves, s.again(halves=n), hint) for n, hint in _PRICES.items()]
    charges = mortgage_lines(s, deed)
    other = ask(amount_then_who, f"{s.name(seller)} sells {name}", "buys", sale, deed.unit, "".join(charges))
    asked = Money(price(halves))
    return Prompt(
        f"Sell {name}",
        deed.colour,
        show(asked.amount, deed.unit),
        [f"to {s.name(seller)}. Tap the buyer.", *charges],
        [
            prices,
            [Choice("Other price", other), Choice("A bigger trade", begin(s).but(picked=(name,)))],
        ],
        who=lambda player: (
            Choice("seller", Do.CLOSE) if player == seller else Choice("buys", sale(player, asked))
        ),
        picked=[name],
        lapses=True,
    )


def _going_rate(s: Scene) -> int:
    """A table tends to keep to one rate, so the last sale's is offered first."""
    for entry in islice(s.ledger.standing(), 300):
        deeds = [change.key for change in entry.changes_in("deeds")]
        if isinstance(entry.call, Trade) and len(deeds) == 1 and entry.transfers:
            halves, rest = divmod(2 * entry.transfers[0].amount, s.book.squares[deeds[0]]["price"])
            if halves in _PRICES and not rest:
                return halves
    return 2
