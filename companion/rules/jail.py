"""Going in and coming out, whatever the place is called."""

from companion.calls.common import Freed
from companion.ledger.draft import Draft
from companion.refusal import Refusal
from companion.text.phrases import listed


def lock_up(draft: Draft, player: str, board: str = "", place: str = "in jail") -> None:
    if player in draft.book.jail:
        draft.forbid(f"{draft.name(player)} is {place} already.")
    draft.put("jail", player, board)


def let_out(draft: Draft, call: Freed, ways: tuple[str, ...], place: str = "in jail") -> str:
    """Returns the board on which they were held."""
    if call.way not in ways:
        raise Refusal(f"In this game a player is freed by {listed(ways, 'or')}, not by {call.way}.")
    if call.player not in draft.book.jail:
        draft.forbid(f"{draft.name(call.player)} is not {place}.")
    board = draft.book.jail.get(call.player, "")
    draft.put("jail", call.player, None)
    return board
