"""Trades among any number of players, all or nothing."""

from collections.abc import Sequence

from companion.board.squares import Square
from companion.calls.common import Gives, Lifts, Trade
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Transfer
from companion.ledger.money import JAIL_CARD
from companion.refusal import Refusal, ShortOfCash
from companion.rules.checks import owned, priced
from companion.rules.hooks import InTrades
from companion.rules.part import Part, rule
from companion.text.phrases import listed


class Trading(Part):
    registers = (DEEDS,)

    @rule
    def on_gives(self, draft: Draft, call: Gives) -> str:
        return self.on_trade(draft, Trade((call,)))

    @rule
    def on_trade(self, draft: Draft, call: Trade) -> str:
        gifts = [part for part in call.parts if isinstance(part, Gives)]
        lifts = [part for part in call.parts if isinstance(part, Lifts)]
        if not gifts or len(gifts) + len(lifts) < len(call.parts):
            raise Refusal(
                "A trade is made of what players give one another, and of mortgages that they lift."
            )
        deeds: list[Square] = []
        said = [self._give(draft, gift, deeds) for gift in gifts]
        for (account, unit), balance in draft.book.cash.items():
            is_judged = unit == JAIL_CARD or (draft.book.holds_the_cash and not draft.is_on_credit)
            if balance < 0 and account in call.parties and is_judged:
                missing = draft.show(-balance, unit)
                raise ShortOfCash(f"{draft.name(account)} is {missing} short for this trade.", missing)
        return "; ".join([*said, *self.close(draft, deeds, lifts)])

    def _give(self, draft: Draft, gift: Gives, given: list[Square]) -> str:
        giver, taker, goods = gift.player, gift.other, gift.goods
        if giver == taker or not goods:
            raise Refusal(f"{draft.name(giver)} must give something, and to somebody else.")
        if not self.game.terms.is_money and (goods.cash or goods.jail_cards):
            raise Refusal(f"In {self.game.title} only locations are traded.")
        for name in goods.deeds:
            if draft.book.squares[name] in given:
                raise Refusal(f"{name} is given twice in this trade.")
            given.append(deed := owned(draft, giver, name))
            self.check_parting(draft, deed)
            draft.alter(deed, owner=taker)
        sums = [priced(draft, money) for money in goods.cash]
        if goods.jail_cards:
            sums.append((goods.jail_cards, JAIL_CARD))
        draft.move(*(Transfer(giver, taker, amount, unit, "trade") for amount, unit in sums))
        things = listed([*goods.deeds, *(draft.show(amount, unit) for amount, unit in sums)])
        return f"{draft.name(giver)} gives {draft.name(taker)} {things}"

    def check_parting(self, draft: Draft, deed: Square) -> None:
        for part in self.game.each(InTrades):
            part.check_parting(draft, deed)

    def close(self, draft: Draft, deeds: Sequence[Square], lifts: Sequence[Lifts]) -> list[str]:
        return [says for part in self.game.each(InTrades) for says in part.close_trade(draft, deeds, lifts)]
