"""Who plays which token. No two players ever have the same."""

from companion.calls.common import PicksToken
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import TOKENS
from companion.refusal import Refusal
from companion.rules.part import Part, rule
from companion.text.phrases import excerpt, listed
from companion.text.words import tidy

# In the order in which the seats get them, until somebody picks another.
ALL_TOKENS = (
    *("dog", "car", "ship", "hat", "boot", "cat", "thimble", "iron"),
    *("wheelbarrow", "horse", "duck", "penguin", "rabbit", "plane", "rocket", "star"),
)


def tokens_of(book: Book) -> dict[str, str]:
    """By player, in seat order. A pick comes first, then the seat's own token, then any that is free."""
    usual = dict(zip(book.names, ALL_TOKENS, strict=False))
    held: dict[str, str] = {}
    for wishes in (book.tokens, usual):
        for player in book.names:
            if player in wishes and player not in held and wishes[player] not in held.values():
                held[player] = wishes[player]
    free = (token for token in ALL_TOKENS if token not in held.values())
    return {player: held.get(player) or next(free) for player in book.names}


class Tokens(Part):
    registers = (TOKENS,)

    @rule
    def on_picks_token(self, draft: Draft, call: PicksToken) -> str:
        token, name = tidy(call.token).casefold(), draft.name(call.player)
        if token not in ALL_TOKENS:
            known = listed(ALL_TOKENS, "or", most=len(ALL_TOKENS))
            raise Refusal(f"{excerpt(call.token)} is not a token. Pick the {known}.")
        wanted = tokens_of(draft.book)
        if (old := wanted[call.player]) == token:
            raise Refusal(f"{name} has the {token} already.")
        holder = next((player for player, held in wanted.items() if held == token), None)
        wanted |= {call.player: token, **({holder: old} if holder else {})}
        for player, held in wanted.items():
            # A token that is not the seat's usual one is written down, so that no later pick shifts it.
            if (
                player in (call.player, holder)
                or player in draft.book.tokens
                or held != _usual(draft, player)
            ):
                draft.put(TOKENS, player, held)
        return f"{name} picks the {token}" + (f", and {draft.name(holder)} gets the {old}" if holder else "")


def _usual(draft: Draft, player: str) -> str:
    return ALL_TOKENS[list(draft.book.names).index(player)]
