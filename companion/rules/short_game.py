"""The short games: deeds that are dealt at the start, and an end before the last bankruptcy."""

from collections.abc import Iterator
from random import Random

from companion import limits
from companion.calls.short_game import IsDealt
from companion.ledger.book import ENDS_AFTER_OPTION, Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, Holding, Transfer
from companion.ledger.money import BANK
from companion.rules.checks import unowned
from companion.rules.option import Number
from companion.rules.part import Part, rule
from companion.rules.paying import invest
from companion.text.phrases import listed

ENDS_AFTER = Number(ENDS_AFTER_OPTION, "Ends after so many bankruptcies, or 0", most=limits.PLAYERS)


class ShortGame(Part):
    options = (ENDS_AFTER,)
    registers = (DEEDS,)

    @rule
    def on_is_dealt(self, draft: Draft, call: IsDealt) -> str:
        bills = []
        for name in call.deeds:
            deed = unowned(draft, name)
            draft.put(DEEDS, name, Holding(call.player))
            bills.append(Transfer(call.player, BANK, deed.price, deed.unit, "purchase", name))
        if not call.is_free:
            invest(draft, *bills)
        price = "free" if call.is_free else draft.total(bills)
        return f"{draft.name(call.player)} is dealt {listed(call.deeds)} for {price}"


def deal(book: Book, each: int, is_free: bool, shuffler: Random) -> Iterator[IsDealt]:
    """So many deeds to each player, or as many as go round."""
    pack = shuffler.sample([deed.name for deed in book.board.deeds], len(book.board.deeds))
    each = min(each, len(pack) // len(book.players))
    for seat, player in enumerate(book.players if each else ()):
        yield IsDealt(player, tuple(pack[seat * each : (seat + 1) * each]), is_free)
