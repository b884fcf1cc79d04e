"""Packing away. It changes nothing in the book."""

from itertools import takewhile

from companion import limits
from companion.calls.common import DescribesDeed, SetsOption
from companion.calls.packing import PacksAway, Stands
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.rules.part import Part, rule
from companion.text.phrases import listed
from companion.text.words import tidy

_LONGEST_PLACE = 2 * limits.NAME


class Packing(Part):
    @rule
    def on_stands(self, draft: Draft, call: Stands) -> str:
        name, place = draft.name(call.player), _place(call)
        return f"{name} stands on {place}" if place else f"The place of {name}'s token is struck out"

    @rule
    def on_packs_away(self, draft: Draft, call: PacksAway) -> str:
        tokens = [part for part in call.parts if isinstance(part, Stands)]
        if len(tokens) < len(call.parts):
            raise Refusal("Packing away says only where the tokens stand, as in “Ann stands on GO”.")
        stood = [f"{draft.name(token.player)} on {place}" for token in tokens if (place := _place(token))]
        return "The game is packed away" + (f", with {listed(stood, most=limits.PLAYERS)}" if stood else "")


def _place(token: Stands) -> str:
    if len(place := tidy(token.place)) > _LONGEST_PLACE:
        raise Refusal(
            f"A token's place holds at most {_LONGEST_PLACE} characters, and this has {len(place):,}."
        )
    return place


def is_move(call: Call) -> bool:
    return not (call.bookkeeping or call.late or isinstance(call, SetsOption | DescribesDeed))


def since_last_move(ledger: Ledger) -> list[Entry]:
    """Oldest first."""
    return [*takewhile(lambda entry: not is_move(entry.call), ledger.timeline.newest_first())][::-1]


def token_places(ledger: Ledger) -> dict[str, str]:
    """By player, as far as they have been noted since the last move."""
    places = {}
    for call in (entry.call for entry in since_last_move(ledger)):
        for token in (call, *call.inner):
            if isinstance(token, Stands):
                places[token.player] = tidy(token.place)
    return {player: place for player, place in places.items() if place}
