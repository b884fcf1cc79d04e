"""The double board. The classic rules hold on each board except as below."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Buys, Jailed, Repairs
from companion.calls.values import EACH
from companion.games.classic import Classic, house_rules
from companion.games.double_board.calls import Auctions, Bails, Marks, Skips, Wagers
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Transfer
from companion.ledger.money import BANK, GBP, USD, show
from companion.refusal import Refusal
from companion.rules.deals import Dealing
from companion.rules.game import owned, unowned
from companion.rules.landing import Quote, Visit, check_roll
from companion.rules.paying import charge, invest, spend
from companion.text.phrases import counted, listed

ATLANTIC_CITY, LONDON = "Atlantic City", "London"
RAISE = 10  # the least by which a bid rises, and the opening bid on an unmarked deed
SKIPPING_FEE = 100
BAIL = 200
WINNING_ROLLS = (2, 3, 4)
PER_HOLDING = 5


def opening_bid(book: Book, deed: Square, bidder: str) -> int:
    if marker := book.marks.get(deed.name):
        return 2 * deed["price"] + (RAISE if marker != bidder else 0)
    return RAISE


class DoubleBoard(Dealing, Classic):
    key = "double-board"
    title = "The double board"
    units = (USD, GBP)
    options = house_rules(cash=800, houses=64, hotels=24, jail_rent="off")
    jail_cards = 4

    def squares(self) -> Iterable[Square]:
        go, *squares = (
            data.squares("atlantic_city", USD, ATLANTIC_CITY) + data.squares("london", GBP, LONDON)[1:]
        )
        titles = Counter(square.title for square in squares)
        named = [
            square if titles[square.title] > 1 else replace(square, name=square.title) for square in squares
        ]
        return [replace(go, name=go.title, board=""), *named]

    def unit_on(self, draft: Draft, board: str) -> str:
        if not board:
            raise Refusal(f"Say on which board: {ATLANTIC_CITY} or {LONDON}.")
        return draft.book.board.unit(board)

    def play(self, draft: Draft, call: Call, before: Book) -> str:
        says = super().play(draft, call, before)
        self.end_stale_deals(draft)
        book = draft.book
        for name, player in list(book.marks.items()):
            # A void would put a marker back, though its owner has since laid it elsewhere.
            has_moved = before.marks.get(name) != player and [*book.marks.values()].count(player) > 1
            if name in book.deeds or player not in book.players or has_moved:
                draft.put("marks", name, None)
        return says

    def put_back_cleared(self, draft: Draft) -> None:
        timeline = draft.ledger.timeline
        for name in timeline.lines("marks"):
            last = next(timeline.changed("marks", name), None)
            changes = last.changes_in("marks") if last else []
            draft.put("marks", name, next((c.after for c in changes if c.key == name), None))

    def on_skips(self, draft: Draft, call: Skips) -> str:
        unit = self.unit_on(draft, call.board)
        verb = charge(draft, Transfer(call.player, BANK, SKIPPING_FEE, unit, "fee"))
        return f"{draft.name(call.player)} {verb} {show(SKIPPING_FEE, unit)} to pass the dice"

    # Buying

    def on_marks(self, draft: Draft, call: Marks) -> str:
        deed = unowned(draft, call.deed)
        if marker := draft.book.marks.get(deed.name):
            draft.forbid(f"{draft.name(marker)}'s marker lies on {deed.name} already.")
        for name, player in list(draft.book.marks.items()):
            if player == call.player:
                draft.put("marks", name, None)
        draft.put("marks", deed.name, call.player)
        return f"{draft.name(call.player)} puts their marker on {deed.name}"

    def on_buys(self, draft: Draft, call: Buys) -> str:
        deed = unowned(draft, call.deed)
        least = opening_bid(draft.book, deed, call.player)
        if (call.price.amount if call.price else deed["price"]) < least:
            marker = draft.book.marks.get(deed.name)
            why = (
                f"{draft.name(marker)}'s marker lies on {deed.name}, so it is auctioned"
                if marker
                else "Bids open at 10"
            )
            draft.forbid(f"{why}: {draft.name(call.player)} pays {show(least, deed.unit)} or more.")
        return super().on_buys(draft, call)

    # Rent

    def utility_rent(self, book: Book, deed: Square, held: int, visit: Visit) -> Quote:
        rate = 2 * PER_HOLDING if held > 1 or visit.by_card else PER_HOLDING
        if visit.player is None:
            return Quote(rate, f"{rate} for each deed and building that the visitor has here", per="visitor")
        deeds = [other for other in book.deeds_of(visit.player) if other.board == deed.board]
        buildings = sum(sum(self.pieces(book.level(other))) for other in deeds)
        working = f"{rate} × ({counted(len(deeds), 'deed')} + {counted(buildings, 'building')})"
        return Quote(rate * (len(deeds) + buildings), working)

    def rent_rests_on(self, deed: Square, colours: Collection[str]) -> bool:
        return deed.kind == "utility" or super().rent_rests_on(deed, colours)

    # Jail, cards and the casino

    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        self.unit_on(draft, call.board)
        return f"{super().on_jailed(draft, call)} in {call.board}"

    def on_bails(self, draft: Draft, call: Bails) -> str:
        name, unit = draft.name(call.player), self.unit_on(draft, call.board)
        if call.player in draft.book.jail:
            draft.forbid(f"Bail is paid at the moment of arrest, and {name} is in jail already.")
            draft.put("jail", call.player, None)
        if call.by_card:
            self.use_jail_card(draft, call.player)
            return f"{name} uses a jail card and stays free"
        verb = charge(draft, Transfer(call.player, self.pot(draft.book), BAIL, unit, "fine"))
        return f"{name} {verb} {show(BAIL, unit)} bail and stays free"

    def others(self, draft: Draft, player: str, named: tuple[str, ...]) -> list[str]:
        if EACH in named:
            raise Refusal(
                "A card touches only one board. In place of “each”, name the players who are on it."
            )
        return super().others(draft, player, named)

    def under_repair(self, draft: Draft, call: Repairs) -> tuple[list[Square], str]:
        unit = self.unit_on(draft, call.board)
        return [deed for deed in draft.book.deeds_of(call.player) if deed.board == call.board], unit

    def on_wagers(self, draft: Draft, call: Wagers) -> str:
        wager, unit = self.priced(call.amount)
        check_roll(draft, call.roll, 1, 10)
        spend(draft, Transfer(call.player, BANK, wager, unit, "casino"))
        if call.roll not in WINNING_ROLLS:
            return f"{draft.name(call.player)} loses {show(wager, unit)} at the casino"
        draft.move(Transfer(BANK, call.player, call.roll * wager, unit, "casino"))
        return (
            f"{draft.name(call.player)} wagers {show(wager, unit)} and gets"
            f" {show(call.roll * wager, unit)} back"
        )

    # Repossession

    def on_auctions(self, draft: Draft, call: Auctions) -> str:
        deed, seller = owned(draft, call.player, call.deed), draft.name(call.player)
        if not draft.book.owes(call.player):
            draft.forbid(
                f"Deeds are auctioned only to cover a debt, and {seller} owes nothing. Trade it instead."
            )
        self.check_parting(draft, deed)
        if not (call.other and call.price):
            draft.put("deeds", deed.name, None)
            return f"Nobody bids for {seller}'s {deed.name}, and it returns to the bank"
        if call.other == call.player:
            raise Refusal(f"{seller} cannot bid for their own deed.")
        price, unit = self.bid(draft, call.price, deed.unit), deed.unit
        invest(draft, Transfer(call.other, call.player, price, unit, "trade", deed.name))
        draft.alter(deed, owner=call.other)
        says = f"{seller} auctions {deed.name} to {draft.name(call.other)} for {show(price, unit)}"
        return "; ".join([says, *self.close_trade(draft, [deed], [])])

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
            draft.put("deeds", deed.name, None)
        super().hand_over(draft, player, heir)
