"""Putting a trade together: deeds are picked on the wall, and given with a tap on a player."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import islice

from companion.board.squares import Square
from companion.calls.common import Gives, Lifts, Trade
from companion.calls.values import Goods
from companion.ledger.entry import DEEDS, Entry, net
from companion.ledger.money import JAIL_CARD, Money
from companion.lists import when
from companion.text.phrases import counted, listed, sentence
from screens.flows.advice.fairness import estimated_shifts, fairness, rents_method, scales
from screens.flows.common import AskAmountAndWho, PadFlow, flipped, on_paper
from screens.flows.flow import Action, Choice, Do, Flow, PendingTrade, Scene, Taps, Tone, View
from screens.flows.trade_review import Sides, Thing, side
from screens.flows.views import Card, Choices, Figure, Foot, Lines, PadSheet, Sheet, toggle
from screens.signs import Sign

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


def begin(s: Scene) -> "PickDeeds":
    """A new trade, unless this seat has one waiting."""
    waiting = s.trade and s.trade.flow
    return (waiting if isinstance(waiting, PickDeeds) else PickDeeds(Offer())).for_bank()


def _pending(offer: Offer, picked: tuple[str, ...] = ()) -> PendingTrade:
    return PendingTrade(PickDeeds(offer, picked=picked), {*offer.takers, *picked}, offer.call())


@dataclass(frozen=True)
class PickDeeds(Flow):
    offer: Offer
    _: KW_ONLY
    picked: tuple[str, ...] = ()  # and not yet given to anybody

    def view(self, s: Scene) -> View:
        book, offer = s.book, self.offer
        picked = tuple(name for name in self.picked if name in book.deeds and name not in offer.takers)

        def tile(square: Square) -> Action | None:
            if gift := next((gift for gift in offer.gifts if square.name in gift.goods.deeds), None):
                return PickDeeds(offer.without(gift), picked=picked)
            return replace(self, picked=flipped(picked, square.name)) if square.name in book.deeds else None

        def who(player: str) -> Choice | None:
            if not picked:
                return Choice("gives cash…", AddCash(offer, player)) if s.guide.game.terms.is_money else None
            theirs = [name for name in picked if book.deeds[name].owner != player]
            more = offer.plus(*(Gives(book.deeds[name].owner, Goods((name,)), player) for name in theirs))
            return Choice(f"gets {counted(len(theirs), 'deed')}", PickDeeds(more)) if theirs else None

        if picked:
            deeds, units = [*map(s.square, picked)], s.book.units
            prices = {u: n for u in units if (n := sum(deed.price for deed in deeds if deed.unit == u))}
            worth = f" (list {s.book.show_all(prices)})" if prices else ""
            lines = [f"{listed(picked, most=3)}{worth}.", "Tap who gets that. The other side comes next."]
        else:
            cash = " For cash, tap who gives it." if s.guide.game.terms.is_money else ""
            so_far = (f"{_thing(s, gift)} to {s.name(gift.other)}" for gift in offer.gifts)
            lines = [f"So far: {listed(so_far, most=3)}."] if offer.gifts else []
            lines += [f"Pick what one player is to get, then tap them.{cash}"]
        review = Choice("Review", Review(offer) if offer.gifts and not picked else None, tone=Tone.MAIN)
        choices = Choices([Choice("Call it off", Do.DROP_TRADE), Choice("Put aside", Do.CLOSE), review])
        taps = Taps(who, tile, {*offer.takers, *picked})
        return Card("Trade", [Lines(lines), choices], taps, trade=_pending(offer, picked))


@dataclass(frozen=True)
class AddCash(PadFlow):
    offer: Offer
    giver: str
    _: KW_ONLY
    card: bool = False  # a jail card goes with it

    def view(self, s: Scene) -> View:
        offer, giver, money = self.offer, self.giver, self.money(s)
        goods = [Goods(cash=(money,))] if money and money.amount else []
        goods += when(self.card, Goods(jail_cards=1))
        card = toggle("A jail card", self.card, replace(self, card=not self.card))

        def who(taker: str) -> Choice | None:
            gifts = (Gives(giver, each, taker) for each in goods)
            return Choice("gets it", PickDeeds(offer.plus(*gifts))) if goods and taker != giver else None

        lines = Lines(["Type the amount, then tap who gets it."])
        choices = Choices([Choice("Back", PickDeeds(offer)), *when(s.book.balance(giver, JAIL_CARD), card)])
        blocks = [self.pad(s), lines, self.currencies(s), choices]
        return PadSheet(f"{s.name(giver)} gives", blocks, Taps(who), trade=_pending(offer))


@dataclass(frozen=True)
class Review(Flow):
    offer: Offer

    def view(self, s: Scene) -> View:
        offer, call, after = self.offer, self.offer.call(), s.book.copy()
        assert call, "only an offer with something in it is reviewed"
        outcome = s.foresee(call)
        players = [player for player in s.book.names if player in call.parties]
        for deed, taker in offer.takers.items():
            if deed in after.deeds:
                after.deeds[deed] = replace(after.deeds[deed], owner=taker)
        entry, lines = (outcome, []) if isinstance(outcome, Entry) else (None, [*outcome.reasons])
        if entry:
            after.deeds |= {change.key: change.after for change in entry.changes_in(DEEDS)}
        moved = net(entry.transfers if entry and s.book.keeps_money else on_paper(s, call))
        judged, sides = fairness(s, entry), []
        for player in players:
            exact = side(s, after, moved, player, [*_things(s, offer, player)])
            sides.append(exact._replace(estimates=[*estimated_shifts(s, after, player, judged)]))
        lines += s.guide.trade_warnings(s.book, players)
        shake = Choice("Shake hands", call, tone=Tone.MAIN, sign=Sign.HANDSHAKE)
        foot = Foot([Choice("Call it off", Do.DROP_TRADE), Choice("Add more", PickDeeds(offer)), shake])
        verdict = [scales(s, players, judged)] if judged else []
        blocks = [Lines(lines), *verdict, Sides(sides), Lines(rents_method(s)), foot]
        return Sheet("Before the handshake", blocks, trade=_pending(offer))


def _mortgage_costs(s: Scene, deed: Square) -> tuple[str, str]:
    """What the bank charges whoever takes a mortgaged deed: if it stays so, and if it is lifted at once."""
    owner = s.book.deeds[deed.name].owner
    taker = next((player for player in s.book.players if player != owner), owner)
    gift = Gives(owner, Goods((deed.name,)), taker)
    return s.book.total(on_paper(s, Trade((gift,)))), s.book.total(
        on_paper(s, Trade((gift, Lifts(taker, (deed.name,)))))
    )


def mortgage_lines(s: Scene, deed: Square) -> list[str]:
    """For the buyer of one deed."""
    if not s.book.is_mortgaged(deed):
        return []
    interest, lifting = _mortgage_costs(s, deed)
    return [f"Mortgaged: the buyer also pays 10% ({interest}). Lifting it later costs {lifting}."]


def _thing(s: Scene, gift: Gives) -> str:
    sums = [s.book.show_money(money) for money in gift.goods.cash]
    return listed([*gift.goods.deeds, *sums]) or "a jail card"


def _things(s: Scene, offer: Offer, player: str) -> Iterator[Thing]:
    for gift in (gift for gift in offer.gifts if gift.other == player):
        title, rest, giver = _thing(s, gift), offer.without(gift), f"from {s.name(gift.player)}"
        remove = Choice("Remove", (Review if rest.gifts else PickDeeds)(rest), name=f"Remove {title}")
        if not gift.goods.deeds:
            yield Thing(sentence(title), giver, remove)
            continue
        deed = s.square(gift.goods.deeds[0])
        price = f"list {s.book.show(deed.price, deed.unit)}\n" * bool(deed.price)
        thing = Thing(title, price + giver, remove, deed.colour)
        if s.book.is_mortgaged(deed):
            interest, lifting = _mortgage_costs(s, deed)
            terms = (
                f"{title} is mortgaged: 10% is due ({interest}),"
                f" and {lifting} to lift it later. Or lift it now for {lifting} in all."
            )
            lift = Review(replace(offer, lifted=flipped(offer.lifted, deed.name)))
            now = toggle("Lift now", deed.name in offer.lifted, lift, lifting, f"Lift now: {title}")
            thing = thing._replace(terms=terms, lift=now)
        yield thing


@dataclass(frozen=True)
class QuickSale(Flow):
    """The commonest trade: one deed for cash."""

    name: str
    _: KW_ONLY
    halves: int | None = None  # the price, in halves of the list price

    def view(self, s: Scene) -> View:
        name, halves = self.name, self.halves or _going_rate(s)
        s.require(name, s.book.deeds)
        deed, seller = s.square(name), s.book.deeds[name].owner
        in_unit = deed.unit if len(s.book.units) > 1 else ""
        prices, charges = {n: deed.price * n // 2 for n in _PRICES}, mortgage_lines(s, deed)

        def sale(buyer: str, money: Money) -> Trade:
            cash = Goods(cash=(replace(money, unit=in_unit),))
            return Trade((Gives(seller, Goods((name,)), buyer), Gives(buyer, cash, seller)))

        def who(player: str) -> Choice:
            buys = Choice("buys", sale(player, Money(prices[halves])))
            return Choice("seller", Do.CLOSE) if player == seller else buys

        other = AskAmountAndWho(f"{s.name(seller)} sells {name}", "buys", sale, deed.unit, "".join(charges))
        usual = [
            toggle(s.book.show(prices[n]), n == halves, replace(self, halves=n), _PRICES[n]) for n in prices
        ]
        more = [Choice("Other price", other), Choice("A bigger trade", replace(begin(s), picked=(name,)))]
        lines = Lines([f"to {s.name(seller)}. Tap the buyer.", *charges])
        blocks = [Figure(s.book.show(prices[halves], deed.unit)), lines, Choices(usual), Choices(more)]
        return Card(f"Sell {name}", blocks, Taps(who, picked=[name]), colour=deed.colour, lapses=True)


def _going_rate(s: Scene) -> int:
    """A table tends to keep to one rate, so the last sale's is offered first."""
    for entry in islice(s.ledger.standing(), 300):
        deeds = [change.key for change in entry.changes_in(DEEDS)]
        # The deed may have been renamed since.
        if (
            isinstance(entry.call, Trade)
            and len(deeds) == 1
            and entry.transfers
            and deeds[0] in s.book.squares
        ):
            halves, rest = divmod(2 * entry.transfers[0].amount, s.book.squares[deeds[0]].price)
            if halves in _PRICES and not rest:
                return halves
    return 2
