"""Triopoly. It inherits nothing from Monopoly: no mortgages, no doubling, no even building, no shortage."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion import limits
from companion.board import data
from companion.board.squares import Square
from companion.calls.common import Buys, Correct, DescribesDeed, Freed, Jailed, Lands
from companion.games.triopoly import spreadsheet
from companion.games.triopoly.calls import (
    BuildsFacility,
    Gambles,
    HasFacility,
    Levels,
    PassesPayDay,
    RemovesDeed,
    RenamesDeed,
    Stocks,
)
from companion.games.triopoly.deeds import (
    GAS_STATION,
    MALL,
    SKYSCRAPER,
    Facility,
    as_call,
    facility_at,
    offers,
    read_deed,
    read_name,
)
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Holding, Transfer
from companion.ledger.money import BANK, POT, USD, Money, show
from companion.refusal import Refusal
from companion.rules.banking import Banking
from companion.rules.game import owned
from companion.rules.jail import let_out, lock_up
from companion.rules.landing import Quote, Visit, check_roll
from companion.rules.option import MONEY, Option, starting_cash
from companion.rules.paying import charge, invest
from companion.rules.renames import Renames, renamed
from companion.text.files import Tell, tell_nobody
from companion.text.phrases import counted, listed

PAY_DAYS = (300, 250, 200)
GAMBLES = (10, 100)
IN_LINE = "in the Rental Car line"


def holds_city(book: Book, player: str, deed: Square) -> bool:
    return sum(book.owner(lot) == player for lot in book.board.group(deed)) >= deed["city_size"]


class Triopoly(Banking):
    key = "triopoly"
    title = "Triopoly"
    seats = range(2, 9)
    notes = (1000, *Banking.notes)
    options = (
        MONEY,
        starting_cash(3500),
        Option("tiers", "Tiers in play", "3", ("1", "2", "3")),
        Option("minutes", "Time limit in minutes, or 0", "0", most=10_000),
    )

    def own_moves(self, book: Book, player: str) -> Iterable[Call]:
        yield from (PassesPayDay(player, tier) for tier in range(1, len(PAY_DAYS) + 1))
        for lot in book.deeds_of(player):
            yield from (BuildsFacility(player, kind, lot.name) for kind in (GAS_STATION, MALL, SKYSCRAPER))

    # The set

    def squares(self) -> Iterable[Square]:
        return data.squares("triopoly", USD)

    def read_set(self, data: bytes, tell: Tell = tell_nobody) -> list[DescribesDeed]:
        return spreadsheet.read_set(data, self.squares(), tell)

    def typed_deeds(self, squares: Iterable[Square]) -> list[DescribesDeed]:
        return [as_call(square) for square in squares if square.is_deed]

    def on_describes_deed(self, draft: Draft, call: DescribesDeed) -> str:
        book = draft.book
        deed = read_deed(call, book.squares)
        others = [square for square in book.squares.values() if square.is_deed and square.name != deed.name]
        if len(others) >= limits.DEEDS:
            raise Refusal(f"A set holds at most {limits.DEEDS:,} deeds.")
        if (standing := facility_at(book.level(deed))) and not offers(deed, standing):
            raise Refusal(f"{deed.name} has {standing} on it, so it needs that cost and lease.")
        says = (
            f"The deed of {deed.name}, {deed.colour},"
            f" is {'changed' if deed.name in book.squares else 'entered'}"
        )
        draft.put("squares", deed.name, deed)
        for other in others:
            if other.colour == deed.colour and other["city_size"] != deed["city_size"]:
                draft.put(
                    "squares",
                    other.name,
                    replace(other, figures={**other.figures, "city_size": deed["city_size"]}),
                )
        return says

    def on_renames_deed(self, draft: Draft, call: RenamesDeed) -> str:
        book, old, new = draft.book, call.deed, read_name("name", call.name)
        if new == old:
            raise Refusal(f"{old} is called that already.")
        if taken := [name for name in book.squares if name != old and name.casefold() == new.casefold()]:
            raise Refusal(f"{taken[0]} is in the game already.")
        draft.put("squares", new, replace(_deed(book, old), name=new, title=new))
        draft.put("squares", old, None)
        draft.put("deeds", new, book.deeds.get(old))
        draft.put("deeds", old, None)
        for key, debt in list(book.debts.items()):
            if debt.square == old:
                draft.put("debts", key, replace(debt, square=new))
        return f"{old} is now called {new}"

    def on_removes_deed(self, draft: Draft, call: RemovesDeed) -> str:
        if owner := draft.book.owner(_deed(draft.book, call.deed)):
            raise Refusal(
                f"{call.deed} belongs to {draft.name(owner)}. Rename it instead, or first void its purchase."
            )
        draft.put("squares", call.deed, None)
        return f"The deed of {call.deed} is removed from the set"

    def play(self, draft: Draft, call: Call, before: Book) -> str:
        """A correction names deeds as they are called now, and is played in a book of earlier names."""
        squares = draft.book.squares

        def present(name: str) -> str:
            if name not in squares:
                raise Refusal(f"{name} is no longer in the set by that name.")
            return name

        def as_then(name: str) -> str:
            if name in squares:
                return name
            return next((old for old in Renames(draft.ledger).earlier(name) if old in squares), name)

        if isinstance(call, Correct):
            call = renamed(call, present)
        elif isinstance(draft.call, Correct):
            call = renamed(call, as_then)
        return super().play(draft, call, before)

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        yield from super().impossibilities(draft)
        for deed in draft.book.board.deeds:
            if (standing := facility_at(draft.book.level(deed))) and not offers(deed, standing):
                yield deed.name, f"{deed.name} would have {standing} and no figures for it"
        names = Counter(name.casefold() for name in draft.book.squares)
        for deed in draft.book.board.deeds:
            if names[deed.name.casefold()] > 1:
                yield deed.name, f"two deeds would be called {deed.name}"
            if deed["city_size"] != draft.book.board.group(deed)[0]["city_size"]:
                yield deed.name, f"the deeds of {deed.colour} would differ on how many they are"

    # Lots

    def on_buys(self, draft: Draft, call: Buys) -> str:
        _check_tier(draft, draft.book.squares[call.deed]["tier"])
        return super().on_buys(draft, call)

    def rent(self, book: Book, deed: Square, visit: Visit) -> Quote:
        if facility := facility_at(book.level(deed)):
            return Quote(deed[facility.column("lease")], f"the lease with {facility}")
        return Quote(deed["lease"], "the lease of the empty lot")

    def stands_on(self, deed: Square, level: int) -> str:
        return str(facility_at(level) or "nothing")

    def on_builds_facility(self, draft: Draft, call: BuildsFacility) -> str:
        book, name = draft.book, draft.name(call.player)
        deed = owned(draft, call.player, call.deed)
        standing = facility_at(book.level(deed))
        facility = Facility(
            call.facility, standing.number + 1 if standing and standing.kind == call.facility else 1
        )
        if not offers(deed, facility):
            raise Refusal(f"The deed of {deed.name} lists no figures for {facility}.")
        if call.facility != GAS_STATION and not holds_city(book, call.player, deed):
            held = sum(book.owner(lot) == call.player for lot in book.board.group(deed))
            draft.forbid(
                f"A {call.facility} needs all {counted(deed['city_size'], 'deed')} of {deed.colour},"
                f" and {name} has {held}."
            )
        if (
            standing
            and standing.kind != call.facility
            and (standing.kind, call.facility) != (MALL, SKYSCRAPER)
        ):
            draft.forbid(f"{deed.name} has {standing} on it, which must be levelled first.")
        cost = deed[facility.column("cost")]
        invest(draft, Transfer(call.player, BANK, cost, USD, "building", deed.name))
        draft.alter(deed, level=facility.level)
        return f"{name} builds a {call.facility} on {deed.name} for {show(cost, USD)}"

    def on_levels(self, draft: Draft, call: Levels) -> str:
        deed = owned(draft, call.player, call.deed)
        if not (standing := facility_at(draft.book.level(deed))):
            raise Refusal(f"Nothing stands on {deed.name}.")
        draft.alter(deed, level=0)
        return f"{draft.name(call.player)} levels {standing} on {deed.name}"

    def on_has_facility(self, draft: Draft, call: HasFacility) -> str:
        facility = Facility(call.facility, call.count)
        if lacking := [name for name in call.deeds if not offers(draft.book.squares[name], facility)]:
            raise Refusal(f"The deed of {listed(lacking)} lists no figures for {facility}.")
        return self.state(draft, call.deeds, Holding(call.player, facility.level))

    # The other squares

    def pot(self, book: Book) -> str:
        return POT  # the lottery fund

    def on_passes_pay_day(self, draft: Draft, call: PassesPayDay) -> str:
        _check_tier(draft, call.tier)
        pay = PAY_DAYS[call.tier - 1]
        draft.move(Transfer(BANK, call.player, pay, USD, "salary"))
        return f"{draft.name(call.player)} passes Pay Day on tier {call.tier} and collects {show(pay, USD)}"

    def on_gambles(self, draft: Draft, call: Gambles) -> str:
        if call.times not in GAMBLES:
            draft.forbid(f"A gamble is at 10 or 100 times the dice, not {call.times:,}.")
        stake, _ = self.priced(Money(call.times * call.roll), least=0)
        return (
            f"{draft.name(call.player)} gambles and"
            f" {_luck(draft, call, _by_dice(draft, stake, call.roll), BANK, 'casino')}"
        )

    def on_stocks(self, draft: Draft, call: Stocks) -> str:
        amount, _ = self.priced(replace(call.amount, amount=abs(call.amount.amount)))
        gain = call.amount.amount if call.roll is None else _by_dice(draft, amount, call.roll)
        return f"{draft.name(call.player)} {_luck(draft, call, gain, POT, 'stocks')} on the Stock Market"

    def land_on_shopping_spree(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.levy(draft, call, square, square["fee"])

    def land_on_lottery(self, draft: Draft, call: Lands, square: Square) -> str:
        return self.take_pot(draft, call, square)

    def land_on_rental_car(self, draft: Draft, call: Lands, square: Square) -> str:
        # Nothing depends on the line, so a table may well have let them out without saying so.
        draft.put("jail", call.player, "")
        return f"{draft.name(call.player)} waits {IN_LINE}"

    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        lock_up(draft, call.player, place=IN_LINE)
        return f"{draft.name(call.player)} waits {IN_LINE}"

    def on_freed(self, draft: Draft, call: Freed) -> str:
        let_out(draft, call, ("doubles", "waiting"), IN_LINE)
        return f"{draft.name(call.player)} leaves the Rental Car line"

    # The end

    def raisable(self, book: Book, player: str) -> dict[str, int]:
        return {USD: book.known_cash(player, USD)}

    def value(self, book: Book, deed: Square) -> int:
        standing = facility_at(book.level(deed))
        built = [Facility(standing.kind, n + 1) for n in range(standing.number)] if standing else []
        return deed["price"] + sum(deed[facility.column("cost")] for facility in built)

    def score(self, book: Book, player: str) -> tuple[int, ...]:
        if not book.keeps_money:
            return super().score(book, player)
        return (book.balance(player, USD) - book.owes(player).get(USD, 0),)

    def ranked_by(self, book: Book) -> str:
        return "cash, less debts" if book.keeps_money else super().ranked_by(book)


def _deed(book: Book, name: str) -> Square:
    if not (square := book.squares[name]).is_deed:
        raise Refusal(f"{name} is a square of the board, and has no deed.")
    return square


def _check_tier(draft: Draft, tier: int) -> None:
    if not 1 <= tier <= len(PAY_DAYS):
        raise Refusal(f"The tiers are 1, 2 and 3; there is no tier {tier:,}.")
    if tier > draft.book.number("tiers"):
        draft.forbid(
            f"Tier {tier} is not in play: this game has {counted(draft.book.number('tiers'), 'tier')}."
        )


def _by_dice(draft: Draft, amount: int, roll: int) -> int:
    check_roll(draft, roll)
    return -amount if roll % 2 else amount


def _luck(draft: Draft, call: Gambles | Stocks, gain: int, losses_to: str, kind: str) -> str:
    if gain > 0:
        draft.move(Transfer(BANK, call.player, gain, USD, kind))
        return f"wins {show(gain, USD)}"
    verb = charge(draft, Transfer(call.player, losses_to, -gain, USD, kind))
    return f"{'loses' if verb == 'pays' else verb} {show(-gain, USD)}"
