"""The double board. The classic rules hold on each board except as below."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import ClassVar

from companion.board.box_file import shipped
from companion.board.edition import Edition
from companion.board.squares import Board, Kind, Square
from companion.board.track import Track
from companion.calls.common import Buys, Jailed, Repairs
from companion.calls.values import EACH
from companion.games.classic import MONOPOLY, Classic
from companion.games.double_board.calls import Auctions, Bails, Marks, Skips, Wagers
from companion.ledger.book import Book
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, JAIL, MARKS, Opening, Transfer
from companion.ledger.money import BANK
from companion.refusal import Refusal
from companion.rules.building.part import Building
from companion.rules.building.position import HOTELS, HOUSES
from companion.rules.checks import bid, check_roll, owned, priced, unit_on, unowned
from companion.rules.deals import Deals
from companion.rules.jail import Jail
from companion.rules.landing import Landing
from companion.rules.leaving import Leaving
from companion.rules.option import OFF, Option, Switch
from companion.rules.part import Part, rule
from companion.rules.paying import STARTING_CASH, Paying, charge, invest, spend
from companion.rules.rent import JAIL_RENT, Per, PrintedRent, Quote, Visit
from companion.rules.trading import Trading
from companion.text.phrases import counted, listed

RAISE = 10  # the least by which a bid rises, and the opening bid on an unmarked deed
SKIPPING_FEE = 100
BAIL = 200
WINNING_ROLLS = (2, 3, 4)
PER_HOLDING = 5


def opening_bid(book: Book, deed: Square, bidder: str) -> int:
    if marker := book.marks.get(deed.name):
        return 2 * deed.price + (RAISE if marker != bidder else 0)
    return RAISE


class Markers(Landing):
    """A deed with a marker on it is auctioned."""

    registers = (DEEDS, MARKS)

    @rule
    def on_marks(self, draft: Draft, call: Marks) -> str:
        deed = unowned(draft, call.deed)
        if marker := draft.book.marks.get(deed.name):
            draft.forbid(f"{draft.name(marker)}'s marker lies on {deed.name} already.")
        for name, player in list(draft.book.marks.items()):
            if player == call.player:
                draft.put(MARKS, name, None)
        draft.put(MARKS, deed.name, call.player)
        return f"{draft.name(call.player)} puts their marker on {deed.name}"

    @rule
    def on_buys(self, draft: Draft, call: Buys) -> str:
        deed = unowned(draft, call.deed)
        least = opening_bid(draft.book, deed, call.player)
        if (call.price.amount if call.price else deed.price) < least:
            marker = draft.book.marks.get(deed.name)
            why = (
                f"{draft.name(marker)}'s marker lies on {deed.name}, so it is auctioned"
                if marker
                else "Bids open at 10"
            )
            draft.forbid(f"{why}: {draft.name(call.player)} pays {draft.show(least, deed.unit)} or more.")
        return super().on_buys(draft, call)

    def after_call(self, draft: Draft, before: Book) -> None:
        book = draft.book
        for name, player in list(book.marks.items()):
            # A void would put a marker back, though its owner has since laid it elsewhere.
            has_moved = before.marks.get(name) != player and [*book.marks.values()].count(player) > 1
            if name in book.deeds or player not in book.players or has_moved:
                draft.put(MARKS, name, None)

    def before_mending(self, draft: Draft) -> None:
        timeline = draft.ledger.timeline
        for name in timeline.lines(MARKS):
            last = next(timeline.changed(MARKS, name), None)
            changes = last.changes_in(MARKS) if last else []
            draft.put(MARKS, name, next((c.after for c in changes if c.key == name), None))


class RentByHolding(PrintedRent):
    def utility_rent(self, book: Book, deed: Square, held: int, visit: Visit) -> Quote:
        rate = 2 * PER_HOLDING if held > 1 or visit.by_card else PER_HOLDING
        if visit.player is None:
            return Quote(rate, f"{rate} for each deed and building that the visitor has here", Per.VISITOR)
        deeds = [other for other in book.deeds_of(visit.player) if other.board == deed.board]
        buildings = sum(sum(self.game.buildings.pieces(book.level(other))) for other in deeds)
        working = f"{rate} × ({counted(len(deeds), 'deed')} + {counted(buildings, 'building')})"
        return Quote(rate * (len(deeds) + buildings), working)

    def rests_on(self, deed: Square, colours: Collection[str]) -> bool:
        return deed.kind is Kind.UTILITY or super().rests_on(deed, colours)


class TwoJails(Jail):
    @rule
    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        unit_on(draft, call.board)
        return f"{super().on_jailed(draft, call)} in {call.board}"

    @rule
    def on_bails(self, draft: Draft, call: Bails) -> str:
        name, unit = draft.name(call.player), unit_on(draft, call.board)
        if call.player in draft.book.jail:
            draft.forbid(f"Bail is paid at the moment of arrest, and {name} is in jail already.")
            draft.put(JAIL, call.player, None)
        if call.by_card:
            self.use_card(draft, call.player)
            return f"{name} uses a jail card and stays free"
        verb = charge(draft, Transfer(call.player, self.game.levies_go_to(draft.book), BAIL, unit, "fine"))
        return f"{name} {verb} {draft.show(BAIL, unit)} bail and stays free"


class PayingOnOneBoard(Paying):
    def others(self, draft: Draft, player: str, named: tuple[str, ...]) -> list[str]:
        if EACH in named:
            raise Refusal(
                "A card touches only one board. In place of “each”, name the players who are on it."
            )
        return super().others(draft, player, named)

    @rule
    def on_skips(self, draft: Draft, call: Skips) -> str:
        unit = unit_on(draft, call.board)
        verb = charge(draft, Transfer(call.player, BANK, SKIPPING_FEE, unit, "fee"))
        return f"{draft.name(call.player)} {verb} {draft.show(SKIPPING_FEE, unit)} to pass the dice"

    @rule
    def on_wagers(self, draft: Draft, call: Wagers) -> str:
        wager, unit = priced(draft, call.amount)
        check_roll(draft, call.roll, 1, 10)
        spend(draft, Transfer(call.player, BANK, wager, unit, "casino"))
        if call.roll not in WINNING_ROLLS:
            return f"{draft.name(call.player)} loses {draft.show(wager, unit)} at the casino"
        draft.move(Transfer(BANK, call.player, call.roll * wager, unit, "casino"))
        return (
            f"{draft.name(call.player)} wagers {draft.show(wager, unit)} and gets"
            f" {draft.show(call.roll * wager, unit)} back"
        )


class RepairsOnOneBoard(Building):
    def under_repair(self, draft: Draft, call: Repairs) -> tuple[list[Square], str]:
        unit = unit_on(draft, call.board)
        return [deed for deed in draft.book.deeds_of(call.player) if deed.board == call.board], unit


class Repossession(Leaving):
    @rule
    def on_auctions(self, draft: Draft, call: Auctions) -> str:
        deed, seller = owned(draft, call.player, call.deed), draft.name(call.player)
        if not draft.book.owes(call.player):
            draft.forbid(
                f"Deeds are auctioned only to cover a debt, and {seller} owes nothing. Trade it instead."
            )
        self.game.part(Trading).check_parting(draft, deed)
        if not (call.other and call.price):
            draft.put(DEEDS, deed.name, None)
            return f"Nobody bids for {seller}'s {deed.name}, and it returns to the bank"
        if call.other == call.player:
            raise Refusal(f"{seller} cannot bid for their own deed.")
        price, unit = bid(draft, call.price, deed.unit), deed.unit
        invest(draft, Transfer(call.other, call.player, price, unit, "trade", deed.name))
        draft.alter(deed, owner=call.other)
        says = f"{seller} auctions {deed.name} to {draft.name(call.other)} for {draft.show(price, unit)}"
        return "; ".join([says, *self.game.part(Trading).close(draft, [deed], [])])

    def owes_a_player(self, book: Book, player: str) -> bool:
        return any(debt.payee in book.names for debt in book.debts_of(player).values())

    def check_bankrupt(self, draft: Draft, player: str) -> None:
        if self.owes_a_player(draft.book, player) and (deeds := draft.book.deeds_of(player)):
            left = listed((deed.name for deed in deeds), most=4)
            draft.forbid(
                f"{draft.name(player)} is bankrupt only with no deed left, and must first auction {left}."
            )
        super().check_bankrupt(draft, player)

    def hand_over(self, draft: Draft, player: str, heir: str) -> None:
        # Deeds never pass to a creditor, even where the table is believed.
        for deed in draft.book.deeds_of(player):
            draft.put(DEEDS, deed.name, None)
        super().hand_over(draft, player, heir)


class DoubleBoard(Classic):
    key = "double-board"
    title = "The double board"
    parts = (
        *MONOPOLY,
        Deals,
        Markers,
        RentByHolding,
        TwoJails,
        PayingOnOneBoard,
        RepairsOnOneBoard,
        Repossession,
    )
    switched: ClassVar[Mapping[Switch, type[Part]]] = {}
    usual: ClassVar[Mapping[Option, str]] = {STARTING_CASH: "800", HOUSES: "64", HOTELS: "24", JAIL_RENT: OFF}
    dice = (6, 8)

    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        """The two share one GO. A name needs its board only where both boards have it."""
        editions = shipped("atlantic-city"), shipped("london")
        first, second = (edition.laid_out(edition.title, edition.currency, 1) for edition in editions)
        go, *squares = *first, *second[1:]
        shared = {square.title for square in first} & {square.title for square in second}
        named = (
            square if square.title in shared else replace(square, name=square.title) for square in squares
        )
        return replace(opening, squares=(replace(go, name=go.title, board=""), *named), editions=editions)

    def track(self, board: Board) -> Track:
        """A figure of eight, with GO at the crossing."""
        laps = ([square for square in board.squares if square.board in ("", name)] for name in board.names)
        return Track.through(*laps, cards_keep_to_board=True)

    def tracks(self, board: Board) -> list[Track]:
        track = self.track(board)
        return [track, replace(track, steps=(track.steps[0], *track.steps[:0:-1]))]
