"""A deed's card: its rent if it has an owner, and else its price."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from companion.board.squares import Kind, Square
from companion.calls.common import Buys, Lands
from companion.ledger.entry import JAIL
from companion.ledger.money import Money
from companion.rules.rent import IN_JAIL, Per, Quote, Rent, Visit
from companion.rules.speed_die import rolls
from companion.text.numbers import in_words
from companion.text.phrases import sentence
from screens.flows import ceilings, trade
from screens.flows.advice.deeds import odds_on
from screens.flows.auctions import Auction
from screens.flows.bidding import under_the_hammer
from screens.flows.common import AskAmountAndWho, AskWho, Charge, clock_time, in_rows
from screens.flows.flow import Choice, Do, Flow, Guide, Scene, Taps, Then, Tone, View
from screens.flows.looks import look_of
from screens.flows.rent_ladder import RentLadder
from screens.flows.views import Card, Choices, Figure, Lines, Portrait, toggle


class RentGuide(Guide):
    """A guide whose tiles show rent cards, and what it may add to them."""

    def card(self, square: str) -> Flow:
        return RentCard(self, square)

    def called(self, s: Scene, lands: Lands) -> Flow:
        if (square := s.square(lands.square)).is_deed:
            return RentCard(self, square.name, roll=lands.roll, by_card=lands.by_card, is_brief=True)
        verb = "goes to jail" if square.kind is Kind.GO_TO_JAIL else ""
        return AskWho(square.name, verb, lambda player: replace(lands, player=player), is_charge=True)

    def sale_card(self, s: Scene, deed: Square) -> Card:
        return for_sale(s, deed)

    def rent_lines(self, s: Scene, deed: Square) -> list[str]:
        return []

    def rent_ladder(self, s: Scene, deed: Square) -> list[RentLadder]:
        return []

    def rent_choices(self, s: Scene, deed: Square, card: "RentCard") -> list[Choice]:
        return []

    def owner_choices(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        return [Choice("Sell", trade.QuickSale(deed.name).for_bank())]


@dataclass(frozen=True)
class RentCard(Charge):
    guide: RentGuide
    name: str  # of the deed
    _: KW_ONLY
    roll: int | None = None
    by_card: bool = False  # a card sent the visitor here
    paying: int | None = None  # an agreed amount in place of the rent
    freed: bool = False  # the owner left jail from this card, whose buttons must keep their places
    is_brief: bool = False  # without the owner's buttons

    def view(self, s: Scene) -> View:
        # A called card has its twins among its buttons.
        has_twins = self.guide.has_rows_by_position and not self.is_brief
        return replace(self._card(s), twins_of=self.name if has_twins else "")

    def _card(self, s: Scene) -> View:
        book, game, deed, name, paying = s.book, self.guide.game, s.square(self.name), self.name, self.paying
        if not (owner := book.owner(deed)):
            if s.saleroom.lot and name in s.saleroom.lot.deeds:
                return under_the_hammer(s, deed)
            card = self.guide.sale_card(s, deed)
            return replace(card, blocks=[*odds_on(s, deed), *card.blocks, *self.guide.rent_ladder(s, deed)])
        quote = game.part(Rent).quote(book, deed, Visit(None, self.roll, self.by_card))
        needs_roll = quote.per is Per.ROLL and not quote.excused and paying is None

        def who(player: str) -> Choice:
            if player == owner:
                return Choice("owner", Do.CLOSE)
            if needs_roll:
                return Choice("roll first", None)
            own = game.part(Rent).quote(book, deed, Visit(player, self.roll, self.by_card))
            due = paying if paying is not None else 0 if own.excused else own.amount
            verb = "pays nothing" if not due else "pays" if book.keeps_money else f"pays {book.show(due)}"
            return Choice(verb, self._lands(player, None if paying is None else Money(paying)))

        lines = [f"to {s.name(owner)} · {quote.working}", *self.guide.rent_lines(s, deed)]
        shown = f"{s.book.show(quote.amount, deed.unit)}{' each' if quote.per else ''}"
        if needs_roll:
            shown = ""
        elif paying is not None:
            shown = s.book.show(paying, deed.unit)
        elif quote.excused:
            shown, lines[0] = "No rent", _excuse(s, deed, owner, quote)
        rows = map(Choices, self._rows(s, deed, owner, quote))
        blocks = [
            Portrait(shown, look_of(book, owner)),
            Lines(lines),
            *self.guide.rent_ladder(s, deed),
            *odds_on(s, deed),
            *rows,
        ]
        due = f"{in_words(quote.amount)}{' times the roll' * needs_roll}, to {s.name(owner)}"
        aloud = f"{name}: {f'no rent, {quote.excused}' if quote.excused else due}."
        return Card(name, blocks, Taps(who, picked=[name]), colour=deed.colour, lapses=True, aloud=aloud)

    def _lands(self, player: str, agreed: Money | None) -> Lands:
        roll, by_card = self.roll, self.by_card
        return Lands(player, self.name, roll=roll, by_card=by_card, paying=agreed, unpaid=self.unpaid)

    def _rows(self, s: Scene, deed: Square, owner: str, quote: Quote) -> Iterator[Sequence[Choice]]:
        """A card is drawn from its foot, so rows that come and go are put on top."""
        book, guide, is_waived = s.book, self.guide, self.paying == 0
        if s.trade and self.name in s.trade.deeds:
            yield [Choice("Finish the trade first", trade.begin(s), tone=Tone.MAIN)]
        yield guide.rent_choices(s, deed, self)
        if quote.excused == IN_JAIL or self.freed:
            ways_out = guide.ways_out(s, owner)
            ways = [(label, Then(call, replace(self, freed=True))) for label, _, call in ways_out]
            yield [Choice(label, then if owner in book.jail else None, "sets free") for label, then in ways]
        pad = AskAmountAndWho(self.name, "pays", self._lands, deed.unit, f"To {s.name(owner)}.")
        other, terms = Choice("Other amount", pad.for_bank()), []
        waive = toggle("Waive", is_waived, replace(self, paying=None if is_waived else 0).for_bank())
        if guide.game.part(Rent).rent(book, deed, Visit(by_card=True)) != guide.game.part(Rent).rent(
            book, deed, Visit()
        ):
            terms.append(toggle("By card", self.by_card, replace(self, by_card=not self.by_card)))
        terms += self.unpaid_toggle(s)
        owners = [] if self.is_brief else guide.owner_choices(s, deed, owner)
        rate = guide.game.part(Rent).quote(book, deed, Visit(None, None, self.by_card))
        if rate.per is Per.ROLL and not book.is_mortgaged(deed):
            dice = [
                toggle(str(n), n == self.roll, replace(self, roll=n), book.show(n * rate.amount), f"Roll {n}")
                for n in rolls(book)
            ]
            yield from (row.choices for row in in_rows([*dice, waive], 6 if len(dice) < 12 else 5))
            yield [other, *terms, *owners]
        else:
            # Three streets' prices need the whole of their row.
            spare = len(owners) > 3 and not terms
            yield from ([other, waive, *terms, *owners[3:] * spare], owners[:3] if spare else owners)


def _excuse(s: Scene, deed: Square, owner: str, quote: Quote) -> str:
    otherwise = f"×{s.book.show(quote.amount)}" if quote.per else s.book.show(quote.amount, deed.unit)
    if quote.excused != IN_JAIL:
        return f"{sentence(quote.excused)} by {s.name(owner)}; otherwise {otherwise}"
    jailed = next(s.ledger.timeline.changed(JAIL, owner), None)
    since = f" since {clock_time(jailed.time)}" if jailed and jailed.time else ""
    return f"{s.name(owner)} is in jail{since}; otherwise {otherwise}"


def for_sale(s: Scene, deed: Square, *more: Choice, prefix: str = "") -> Card:
    holders = dict.fromkeys(filter(None, map(s.book.owner, s.book.board.group(deed))))
    held = f" · in its group: {', '.join(map(s.name, holders))}" if holders else ""
    words = [
        Figure(s.book.show(deed.price, deed.unit)),
        Lines([f"{prefix}for sale{held}", *ceilings.for_sale_lines(s, deed)]),
    ]
    choices = Choices([Choice("Auction", Auction(deed.name).for_bank()), *more])
    taps = Taps(lambda player: Choice("buys", Buys(player, deed.name)), picked=[deed.name])
    aloud = f"{deed.name}: for sale, {in_words(deed.price)}."
    return Card(deed.name, [*words, choices], taps, colour=deed.colour, lapses=True, aloud=aloud)
