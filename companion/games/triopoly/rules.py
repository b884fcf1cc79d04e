"""Triopoly. It inherits nothing from Monopoly: no mortgages, no doubling, no even building, no shortage."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from companion.board import data
from companion.board.edition import Edition
from companion.board.squares import Kind, Square
from companion.calls.common import Buys, Freed, Jailed, Lands
from companion.games.triopoly.calls import BuildsFacility, Gambles, HasFacility, Levels, PassesPayDay, Stocks
from companion.games.triopoly.deed_set import DeedSet
from companion.games.triopoly.deeds import GAS_STATION, MALL, SKYSCRAPER, Facility, facility_at, offers
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, JAIL, Holding, Opening, Transfer
from companion.ledger.money import BANK, POT, USD, Money
from companion.refusal import Refusal
from companion.rules.checks import check_roll, owned, priced
from companion.rules.game import Game
from companion.rules.jail import let_out, lock_up
from companion.rules.landing import Landing, levy, take_pot
from companion.rules.leaving import Leaving
from companion.rules.option import OneOf, Option
from companion.rules.part import Buildings, Pot, landing, rule
from companion.rules.paying import STARTING_CASH, Outcome, Paying, charge, invest
from companion.rules.rent import Quote, Rent, Visit
from companion.rules.statements import Statements
from companion.rules.trading import Trading
from companion.rules.unsold import Unsold
from companion.text.phrases import counted, listed

PAY_DAYS = (300, 250, 200)
GAMBLES = (10, 100)
TIERS_IN_PLAY = OneOf("tiers", "Tiers in play", "3", ("1", "2", "3"))
IN_LINE = "in the Rental Car line"


def holds_city(book: Book, player: str, deed: Square) -> bool:
    return sum(book.owner(lot) == player for lot in book.board.group(deed)) >= deed.city_size


def tiers(book: Book) -> int:
    return int(TIERS_IN_PLAY.value(book))


class Lots(Landing):
    options = (TIERS_IN_PLAY,)

    @rule
    def on_buys(self, draft: Draft, call: Buys) -> str:
        _check_tier(draft, draft.book.squares[call.deed].tier)
        return super().on_buys(draft, call)


class Leases(Rent):
    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        if (facility := facility_at(book.level(deed))) and (listing := offers(deed, facility)):
            return Quote(listing.lease, f"the lease with {facility}")
        return Quote(deed.rents[0], "the lease of the empty lot")


class Facilities(Buildings):
    registers = (DEEDS,)

    def stands_on(self, deed: Square, level: int) -> str:
        return str(facility_at(level) or "nothing")

    def cost(self, book: Book, deed: Square) -> int:
        standing = facility_at(book.level(deed))
        built = [Facility(standing.kind, n + 1).level for n in range(standing.number)] if standing else []
        return sum(listing.cost for listing in deed.improvements if listing.level in built)

    @rule
    def on_builds_facility(self, draft: Draft, call: BuildsFacility) -> str:
        book, name = draft.book, draft.name(call.player)
        deed = owned(draft, call.player, call.deed)
        standing = facility_at(book.level(deed))
        facility = Facility(
            call.facility, standing.number + 1 if standing and standing.kind == call.facility else 1
        )
        if not (listing := offers(deed, facility)):
            raise Refusal(f"The deed of {deed.name} lists no figures for {facility}.")
        if call.facility != GAS_STATION and not holds_city(book, call.player, deed):
            held = sum(book.owner(lot) == call.player for lot in book.board.group(deed))
            draft.forbid(
                f"A {call.facility} needs all {counted(deed.city_size, 'deed')} of {deed.colour},"
                f" and {name} has {held}."
            )
        if (
            standing
            and standing.kind != call.facility
            and (standing.kind, call.facility) != (MALL, SKYSCRAPER)
        ):
            draft.forbid(f"{deed.name} has {standing} on it, which must be levelled first.")
        cost = listing.cost
        invest(draft, Transfer(call.player, BANK, cost, USD, "building", deed.name))
        draft.alter(deed, level=facility.level)
        return f"{name} builds a {call.facility} on {deed.name} for {draft.show(cost, USD)}"

    @rule
    def on_levels(self, draft: Draft, call: Levels) -> str:
        deed = owned(draft, call.player, call.deed)
        if not (standing := facility_at(draft.book.level(deed))):
            raise Refusal(f"Nothing stands on {deed.name}.")
        draft.alter(deed, level=0)
        return f"{draft.name(call.player)} levels {standing} on {deed.name}"

    @rule
    def on_has_facility(self, draft: Draft, call: HasFacility) -> str:
        facility = Facility(call.facility, call.count)
        if lacking := [name for name in call.deeds if not offers(draft.book.squares[name], facility)]:
            raise Refusal(f"The deed of {listed(lacking)} lists no figures for {facility}.")
        return self.game.part(Statements).state(draft, call.deeds, Holding(call.player, facility.level))


class Corners(Pot):
    """The squares that are no lots. The pot is the lottery fund."""

    registers = (JAIL,)

    def is_kept(self, book: Book) -> bool:
        return True

    def everyday_moves(self, book: Book, player: str) -> Iterable[Call]:
        yield from (PassesPayDay(player, tier) for tier in range(1, len(PAY_DAYS) + 1))
        for lot in book.deeds_of(player):
            yield from (BuildsFacility(player, kind, lot.name) for kind in (GAS_STATION, MALL, SKYSCRAPER))

    @rule
    def on_passes_pay_day(self, draft: Draft, call: PassesPayDay) -> str:
        _check_tier(draft, call.tier)
        pay = PAY_DAYS[call.tier - 1]
        draft.move(Transfer(BANK, call.player, pay, USD, "salary"))
        return (
            f"{draft.name(call.player)} passes Pay Day on tier"
            f" {call.tier} and collects {draft.show(pay, USD)}"
        )

    @rule
    def on_gambles(self, draft: Draft, call: Gambles) -> str:
        if call.times not in GAMBLES:
            draft.forbid(f"A gamble is at 10 or 100 times the dice, not {call.times:,}.")
        stake, _ = priced(draft, Money(call.times * call.roll), least=0)
        return (
            f"{draft.name(call.player)} gambles and"
            f" {_luck(draft, call, _by_dice(draft, stake, call.roll), BANK, 'casino')}"
        )

    @rule
    def on_stocks(self, draft: Draft, call: Stocks) -> str:
        amount, _ = priced(draft, replace(call.amount, amount=abs(call.amount.amount)))
        gain = call.amount.amount if call.roll is None else _by_dice(draft, amount, call.roll)
        return f"{draft.name(call.player)} {_luck(draft, call, gain, POT, 'stocks')} on the Stock Market"

    @landing(Kind.SHOPPING_SPREE)
    def land_on_shopping_spree(self, draft: Draft, call: Lands, square: Square) -> str:
        return levy(self.game, draft, call, square, square.amount)

    @landing(Kind.LOTTERY)
    def land_on_lottery(self, draft: Draft, call: Lands, square: Square) -> str:
        return take_pot(draft, call, square)

    @landing(Kind.RENTAL_CAR)
    def land_on_rental_car(self, draft: Draft, call: Lands, square: Square) -> str:
        # Nothing depends on the line, so a table may well have let them out without saying so.
        draft.put(JAIL, call.player, "")
        return f"{draft.name(call.player)} waits {IN_LINE}"

    @rule
    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        lock_up(draft, call.player, place=IN_LINE)
        return f"{draft.name(call.player)} waits {IN_LINE}"

    @rule
    def on_freed(self, draft: Draft, call: Freed) -> str:
        let_out(draft, call, ("doubles", "waiting"), IN_LINE)
        return f"{draft.name(call.player)} leaves the Rental Car line"


class Triopoly(Game):
    key = "triopoly"
    title = "Triopoly"
    parts = (Statements, Paying, Lots, Leases, Trading, Leaving, Unsold, DeedSet, Facilities, Corners)
    usual: ClassVar[Mapping[Option, str]] = {STARTING_CASH: "3500"}
    seats = range(2, 9)
    notes = (1000, *Game.notes)

    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        return replace(opening, squares=tuple(data.squares("triopoly", USD)))

    def score(self, book: Book, player: str) -> tuple[int, ...]:
        if not book.keeps_money:
            return super().score(book, player)
        return (book.balance(player, USD) - book.owes(player).get(USD, 0),)

    def ranked_by(self, book: Book) -> str:
        return "cash, less debts" if book.keeps_money else super().ranked_by(book)


def _check_tier(draft: Draft, tier: int) -> None:
    if not 1 <= tier <= len(PAY_DAYS):
        raise Refusal(f"The tiers are 1, 2 and 3; there is no tier {tier:,}.")
    if tier > tiers(draft.book):
        draft.forbid(f"Tier {tier} is not in play: this game has {counted(tiers(draft.book), 'tier')}.")


def _by_dice(draft: Draft, amount: int, roll: int) -> int:
    check_roll(draft, roll)
    return -amount if roll % 2 else amount


def _luck(draft: Draft, call: Gambles | Stocks, gain: int, losses_to: str, kind: str) -> str:
    if gain > 0:
        draft.move(Transfer(BANK, call.player, gain, USD, kind))
        return f"wins {draft.show(gain, USD)}"
    verb = charge(draft, Transfer(call.player, losses_to, -gain, USD, kind))
    return f"{'loses' if verb is Outcome.PAYS else verb} {draft.show(-gain, USD)}"
