"""What Triopoly shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from companion.board.squares import Kind, Square
from companion.calls.common import DescribesDeed, Freed, HasDeeds, Lands
from companion.games.triopoly import spreadsheet
from companion.games.triopoly.calls import BuildsFacility, Gambles, HasFacility, Levels, PassesPayDay, Stocks
from companion.games.triopoly.deeds import GAS_STATION, MALL, SKYSCRAPER, TIERS, Facility, facility_at, offers
from companion.games.triopoly.rules import GAMBLES, IN_LINE, PAY_DAYS, Triopoly, holds_city, tiers
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import POT, USD, Money
from companion.lists import when
from companion.rules.rent import Rent
from screens.flows import lessons, tile_rows
from screens.flows.common import AskWho, PadFlow, PickOne, in_rows, jail_button, since_salary
from screens.flows.floor_plan import FloorPlan, stacked
from screens.flows.flow import Block, Choice, Flow, Lesson, Scene, Taps, Tile, View, WallBoard
from screens.flows.money_guide import MoneyGuide
from screens.flows.rent import for_sale
from screens.flows.rent_ladder import RentLadder, listed_ladder
from screens.flows.triopoly import deeds
from screens.flows.views import Card, Choices, Lines, PadSheet, Row, Section, toggle
from screens.signs import Sign

_KINDS = {GAS_STATION: Sign.GAS, MALL: Sign.MALL, SKYSCRAPER: Sign.TOWER}
_ACROSS, _MOST_RUNGS = 3, 7
_MORE = "When a lot is first bought, tap here and copy its card."


class TriopolyGuide(MoneyGuide):
    game: Triopoly
    blurb = "Three tiers, with the deeds from your own box."
    in_jail = IN_LINE
    takes_a_set = True
    pot_name = "Lottery"

    def write_set(self, deeds: Sequence[DescribesDeed]) -> bytes:
        return spreadsheet.write_set(deeds)

    def wall(self, book: Book) -> list[WallBoard]:
        boards = []
        for tier, back in enumerate(TIERS, 1):
            cities = [[d for d in city[""] if d.tier == tier] for city in book.board.colours.values()]
            if tier <= tiers(book) or any(book.owner(deed) for city in cities for deed in city):
                rows = [row for city in cities for row in tile_rows.in_order(city, _ACROSS)]
                words = f"Pay Day here pays {book.show(PAY_DAYS[tier - 1], USD)}.\n\n{_MORE}"
                more = Choice(words, deeds.DeedForm().for_bank(), name=f"A new deed on tier {tier}")
                boards.append(WallBoard(f"Tier {tier}, {back}", rows, more))
        return boards

    def floor_plan(self, book: Book) -> FloorPlan:
        return stacked({board.name: board.squares for board in self.wall(book)})

    def lessons(self, s: Scene) -> list[Lesson]:
        return lessons.TRIOPOLY

    def about_the_table(self, s: Scene) -> list[str]:
        return [
            "The lots that have been typed in lie on their tiers by city, and not in their printed places."
        ]

    def tile(self, book: Book, square: Square) -> Tile:
        standing, owner = facility_at(book.level(square)), book.owner(square)
        return replace(
            super().tile(book, square),
            facility=f"{_KINDS[standing.kind]}{standing.number}" if standing else "",
            is_complete=bool(owner and holds_city(book, owner, square)),
            city=square.colour,
        )

    def complete_groups(self, book: Book, player: str) -> list[str]:
        return list(dict.fromkeys(d.colour for d in book.deeds_of(player) if holds_city(book, player, d)))

    def notices(self, s: Scene) -> list[Choice]:
        first = Choice(
            "Type in the first deed", deeds.DeedForm().for_bank(), "each is asked for once, as it is bought"
        )
        return [
            *super().notices(s),
            *when(not s.book.board.deeds, first),
        ]

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        ago = since_salary(s, player)
        return [
            Choice(f"+{pay}", PassesPayDay(player, tier), ago or f"tier {tier}", name=f"Pay Day {tier}")
            for tier, pay in enumerate(PAY_DAYS[: tiers(s.book)], 1)
        ] + [
            jail_button(
                s,
                player,
                Choice("Car", Lands(player, s.book.board.first(Kind.RENTAL_CAR).name), name="Rental Car"),
            )
        ]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        return [("Doubles", "", Freed(player, "doubles")), ("Waited", "two turns", Freed(player, "waiting"))]

    def actions(self, s: Scene) -> list[Choice]:
        spree, lottery = map(s.book.board.first, (Kind.SHOPPING_SPREE, Kind.LOTTERY))

        def square(name: str, verb: str, amount: int, is_charge: bool = False) -> Choice:
            landing = AskWho(
                name, verb, lambda p: Lands(p, name), s.book.show(amount, USD), is_charge=is_charge
            )
            return Choice(name.split()[-1], landing, name=name)

        return [
            Choice("New deed", deeds.DeedForm().for_bank()),
            square(spree.name, "pays", spree.amount, is_charge=True),
            square(lottery.name, "takes", s.book.balance(POT, USD)),
            Choice("Stocks", StockMarket()),
            Choice("Gamble", Gamble()),
            *self.common_actions(s),
        ]

    def extras(self, s: Scene) -> list[Choice]:
        return [Choice("The set of deeds", deeds.DeedList())]

    # Lots

    def sale_card(self, s: Scene, deed: Square) -> Card:
        return for_sale(s, deed, Choice("Edit the deed", deeds.edit(deed)), prefix=f"{deed.colour} · ")

    def rent_ladder(self, s: Scene, deed: Square) -> list[RentLadder]:
        built = [(facility_at(listing.level), listing.lease) for listing in deed.improvements]
        steps = [(f"{_KINDS[each.kind]}{each.number}", str(each), lease) for each, lease in built if each]
        due = self.game.part(Rent).quote(s.book, deed).amount if s.book.owner(deed) else 0
        bare = "bare", "nothing built", deed.rents[0]
        return when(0 < len(steps) < _MOST_RUNGS, listed_ladder(s.book, deed, [bare, *steps], due))

    def owner_choices(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        rest = [*super().owner_choices(s, deed, owner), Choice("Edit the deed", deeds.edit(deed))]
        return [
            *self._building(s, deed, owner),
            Choice("More", PickOne(deed.name, rest).for_bank(), name="Sell or edit"),
        ]

    def _building(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        """A button for each kind that the deed offers, pale if it cannot go up now."""
        standing, choices = facility_at(s.book.level(deed)), []
        for kind in (kind for kind in _KINDS if offers(deed, Facility(kind, 1))):
            facility = Facility(kind, standing.number + 1 if standing and standing.kind == kind else 1)
            fits = not standing or standing.kind == kind or (standing.kind, kind) == (MALL, SKYSCRAPER)
            build = Choice(kind.split()[0].title(), None, name=f"Build a {kind} on {deed.name}")
            if fits and (listing := offers(deed, facility)):
                cost = s.book.show(listing.cost, USD)
                build = replace(build, action=s.staying(BuildsFacility(owner, kind, deed.name)), hint=cost)
            choices.append(build)
        level = s.staying(Levels(owner, deed.name)) if standing else None
        return choices + when(choices or standing, Choice("Level", level, name=f"Level {deed.name}"))

    def sheet_sections(self, s: Scene, player: str, tab: str, turn_to: Callable[[str], Flow]) -> list[Block]:
        def row(deed: Square) -> Row:
            held = sum(s.book.owner(other) == player for other in s.book.board.group(deed))
            detail = f"{deed.colour}: {held} of {deed.city_size}"
            return Row(deed.name, detail, self._building(s, deed, player), deed.colour)

        rows = [*map(row, s.book.deeds_of(player))]
        rule = Lines(["A mall or a skyscraper needs the whole city."])
        return when(rows, Section("Building", [rule], rows))

    def holding_choices(
        self, s: Scene, level: int, mortgaged: bool, put: Callable[[int, bool], Flow]
    ) -> list[Choice]:
        levels = {kind.capitalize(): Facility(kind, 1).level for kind in _KINDS}
        return [toggle(k, n == level, put(n if n != level else 0, mortgaged)) for k, n in levels.items()]

    def holding_call(self, player: str, deeds: tuple[str, ...], level: int, mortgaged: bool) -> Call:
        facility = facility_at(level)
        return HasFacility(player, deeds, *facility) if facility else HasDeeds(player, deeds)


@dataclass(frozen=True, kw_only=True)
class Gamble(Flow):
    times: int = GAMBLES[0]  # the stake
    roll: int | None = None

    def view(self, s: Scene) -> View:
        (low, high), times, roll = GAMBLES, self.times, self.roll
        # The high stake wins more than a phone may give itself.
        stakes = replace(self, times=low), replace(self, times=high).for_bank()
        rolls = [toggle(str(n), n == roll, replace(self, roll=n), name=f"Roll {n}") for n in range(2, 13)]

        def who(player: str) -> Choice | None:
            return Choice("loses" if roll % 2 else "wins", Gambles(player, times, roll)) if roll else None

        lines = Lines(["Even wins, odd loses. Tap the stake, the roll, then the player."])
        choices = Choices([toggle(f"{each.times} × the dice", each.times == times, each) for each in stakes])
        return Card("Gamble", [lines, choices, *in_rows(rolls, 6)], Taps(who), lapses=True)


@dataclass(frozen=True, kw_only=True)
class StockMarket(PadFlow):
    loses: bool = False

    def view(self, s: Scene) -> View:
        gains = toggle("Gains", not self.loses, replace(self, loses=False), "or an even roll")
        loses = toggle("Loses", self.loses, replace(self, loses=True), "or an odd roll")
        verb, sign, amount = "loses" if self.loses else "gains", -1 if self.loses else 1, self.amount
        taps = Taps(lambda p: None if amount is None else Choice(verb, Stocks(p, Money(sign * amount))))
        lines = Lines(["A loss goes to the lottery fund. Type the amount, then tap the player."])
        return PadSheet("Stock Market", [self.pad(s, USD), lines, Choices([gains, loses])], taps)
