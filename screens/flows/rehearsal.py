"""The sums of a call whose entry does not hold them: one that is refused, or in a game of deeds only."""

from collections.abc import Mapping
from dataclasses import replace

from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.refusal import Refusal
from screens.flows.prompt import Scene


def on_paper(s: Scene, call: Call, cash: Mapping[tuple[str, str], int] = {}) -> list[Transfer]:
    """What the rules would move if the table were believed in everything. `cash` stands in for the book's."""
    book = s.book.copy()
    book.options["money"] = "paper"
    book.cash.update(cash)
    draft = Draft(s.ledger, replace(call, anyway=True), book)
    try:
        s.guide.game.play(draft, draft.call, book)
    except Refusal:
        return []
    return draft.transfers
