"""Jail: going in, coming out, and the cards. Other games' waiting places use the functions."""

from collections.abc import Iterable

from companion.board.squares import Kind, Square
from companion.calls.common import Freed, Jailed, KeepsJailCard, Lands, MissesDoubles
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import JAIL, MISSES, Transfer
from companion.ledger.money import BANK, JAIL_CARD
from companion.refusal import Refusal
from companion.rules.option import Printed
from companion.rules.part import Part, landing, rule
from companion.rules.paying import charge
from companion.text.phrases import listed

FINE = Printed("fine", "Jail fine", kind=Kind.JAIL)
_CARDS_IN_A_BOX = 2
TRIES = 3


class Jail(Part):
    options = (FINE,)
    registers = (JAIL, MISSES)

    @landing(Kind.GO_TO_JAIL)
    def land(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.on_jailed(draft, Jailed(call.player, square.board))

    @rule
    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        lock_up(draft, call.player, call.board)
        return f"{draft.name(call.player)} goes to jail"

    @rule
    def on_freed(self, draft: Draft, call: Freed) -> str:
        board = let_out(draft, call, ("fine", "card", "doubles"))
        book, name = draft.book, draft.name(call.player)
        if call.way == "doubles":
            return f"{name} rolls doubles and leaves jail"
        if call.way == "card":
            self.use_card(draft, call.player)
            return f"{name} uses a jail card and leaves jail"
        if not board and len(book.units) > 1:
            raise Refusal(f"The fine is in the jail's currency, so first enter where {name} was jailed.")
        jail = book.board.first(Kind.JAIL, board)
        fine = Transfer(call.player, self.game.levies_go_to(book), FINE.on(book, jail), jail.unit, "fine")
        return f"{name} {charge(draft, fine)} the {draft.total([fine])} fine and leaves jail"

    @rule
    def on_misses_doubles(self, draft: Draft, call: MissesDoubles) -> str:
        name, misses = draft.name(call.player), draft.book.misses.get(call.player, 0) + 1
        if call.player not in draft.book.jail:
            raise Refusal(f"{name} is not in jail.")
        if misses > TRIES:
            raise Refusal(f"{name} has missed three times, and must pay the fine or use a jail card.")
        draft.put(MISSES, call.player, misses)
        return f"{name} misses doubles, try {misses} of {TRIES}" + ", and must leave jail" * (misses == TRIES)

    @rule
    def on_keeps_jail_card(self, draft: Draft, call: KeepsJailCard) -> str:
        if -draft.book.balance(BANK, JAIL_CARD) >= (cards := _cards(draft.book)):
            draft.forbid(f"There are only {cards} jail cards, and all are held.")
        draft.move(Transfer(BANK, call.player, 1, JAIL_CARD, "card"))
        return f"{draft.name(call.player)} keeps a jail card"

    def use_card(self, draft: Draft, player: str) -> None:
        if draft.book.balance(player, JAIL_CARD):
            draft.move(Transfer(player, BANK, 1, JAIL_CARD, "card"))
        else:
            draft.forbid(f"{draft.name(player)} holds no jail card.")

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        held, before = (-book.balance(BANK, JAIL_CARD) for book in (draft.book, draft.before))
        is_overridden = draft.overrode or any(draft.ledger[ref].overrode for ref in draft.toggles[:1])
        if held > max(cards := _cards(draft.book), before) and not is_overridden:
            yield JAIL_CARD, f"the players would hold {held} jail cards, and there are only {cards}"


def _cards(book: Book) -> int:
    return _CARDS_IN_A_BOX * (len(book.board.names) or 1)


def lock_up(draft: Draft, player: str, board: str = "", place: str = "in jail") -> None:
    if player in draft.book.jail:
        draft.forbid(f"{draft.name(player)} is {place} already.")
    draft.put(JAIL, player, board)
    draft.put(MISSES, player, None)


def let_out(draft: Draft, call: Freed, ways: tuple[str, ...], place: str = "in jail") -> str:
    """Returns the board on which they were held."""
    if call.way not in ways:
        raise Refusal(f"In this game a player is freed by {listed(ways, 'or')}, not by {call.way}.")
    if call.player not in draft.book.jail:
        draft.forbid(f"{draft.name(call.player)} is not {place}.")
    board = draft.book.jail.get(call.player, "")
    draft.put(JAIL, call.player, None)
    draft.put(MISSES, call.player, None)
    return board
