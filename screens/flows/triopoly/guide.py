"""What Triopoly shows."""

from collections.abc import Sequence
from dataclasses import replace

from companion.board.squares import Square
from companion.calls.common import DescribesDeed, End, Freed, HasDeeds, Lands
from companion.games.triopoly import spreadsheet
from companion.games.triopoly.calls import BuildsFacility, Gambles, HasFacility, Levels, PassesPayDay, Stocks
from companion.games.triopoly.deeds import GAS_STATION, MALL, SKYSCRAPER, TIERS, Facility, facility_at, offers
from companion.games.triopoly.rules import GAMBLES, IN_LINE, PAY_DAYS, Triopoly, holds_city
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import POT, USD, Money, show
from companion.lists import when
from companion.rules.packing import is_packed_away, seconds_played
from screens.flows.common import on_pad, pick_one, who
from screens.flows.guide import Tile, WallBoard
from screens.flows.money_guide import MoneyGuide
from screens.flows.prompt import Choice, Prompt, Row, Scene, Section, Tone, ask, toggle
from screens.flows.triopoly import deeds

_KINDS = {GAS_STATION: "LOCAL_GAS_STATION", MALL: "STOREFRONT", SKYSCRAPER: "APARTMENT"}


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
            deeds = [d for city in book.board.colours.values() for d in city[""] if d["tier"] == tier]
            if tier <= book.number("tiers") or any(map(book.owner, deeds)):
                side = max(-(-len(deeds) // 4), 4)
                boards.append(
                    WallBoard(f"Tier {tier}, {back}", [deeds[i * side : (i + 1) * side] for i in range(4)])
                )
        return boards

    def tile(self, book: Book, square: Square) -> Tile:
        standing = facility_at(book.level(square))
        return replace(super().tile(book, square), icon=_KINDS[standing.kind] if standing else "")

    def complete_groups(self, book: Book, player: str) -> list[str]:
        return list(dict.fromkeys(d.colour for d in book.deeds_of(player) if holds_city(book, player, d)))

    def has_clock(self, book: Book) -> bool:
        return bool(book.number("minutes")) and not book.is_over

    def _minutes_left(self, s: Scene) -> int:
        return max(s.book.number("minutes") - int(seconds_played(s.ledger, s.now)) // 60, 0)

    def gauges(self, s: Scene) -> list[str]:
        if not self.has_clock(s.book):
            return super().gauges(s)
        paused = ", paused" if is_packed_away(s.ledger) else ""
        return [*super().gauges(s), f"{self._minutes_left(s)} min left{paused}"]

    def notices(self, s: Scene) -> list[Choice]:
        is_up = self.has_clock(s.book) and not self._minutes_left(s)
        first = Choice(
            "Type in the first deed",
            ask(deeds.form).for_bank(),
            "each is asked for once, as it is bought",
        )
        return [
            *when(is_up, Choice("Time is up", End(), "end the game: the most cash wins", Tone.MAIN)),
            *super().notices(s),
            *when(not s.book.board.deeds, first),
        ]

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        ago = self.since_salary(s, player)
        return [
            Choice(f"+{pay}", PassesPayDay(player, tier), ago or f"tier {tier}", name=f"Pay Day {tier}")
            for tier, pay in enumerate(PAY_DAYS[: s.book.number("tiers")], 1)
        ] + [self.jail_button(s, player, Choice("Car", Lands(player, "Rental Car"), name="Rental Car"))]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        return [("Doubles", "", Freed(player, "doubles")), ("Waited", "two turns", Freed(player, "waiting"))]

    def actions(self, s: Scene) -> list[Choice]:
        def square(name: str, verb: str, amount: int) -> Choice:
            landing = ask(who, name, verb, lambda player: Lands(player, name), show(amount, USD))
            return Choice(name.split()[-1], landing, name=name)

        return [
            Choice("New deed", ask(deeds.form).for_bank()),
            square("Shopping Spree", "pays", s.book.squares["Shopping Spree"]["fee"]),
            square("Lottery", "takes", s.book.balance(POT, USD)),
            Choice("Stocks", ask(_stocks)),
            Choice("Gamble", ask(_gamble)),
            *self.common_actions(s),
        ]

    def extras(self, s: Scene) -> list[Choice]:
        return [Choice("The set of deeds", ask(deeds.whole_set))]

    # Lots

    def sale_card(self, s: Scene, deed: Square) -> Prompt:
        card = super().sale_card(s, deed)
        edit = Choice("Edit the deed", deeds.edit(deed))
        return replace(card, lines=[f"{deed.colour} · {card.lines[0]}"], choices=[[*card.choices[0], edit]])

    def owner_choices(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        rest = [*super().owner_choices(s, deed, owner), Choice("Edit the deed", deeds.edit(deed))]
        return [
            *self._building(s, deed, owner),
            Choice("More", ask(pick_one, deed.name, rest).for_bank(), name="Sell or edit"),
        ]

    def _building(self, s: Scene, deed: Square, owner: str) -> list[Choice]:
        """A button for each kind that the deed offers, pale if it cannot go up now."""
        standing, choices = facility_at(s.book.level(deed)), []
        for kind in (kind for kind in _KINDS if offers(deed, Facility(kind, 1))):
            facility = Facility(kind, standing.number + 1 if standing and standing.kind == kind else 1)
            fits = not standing or standing.kind == kind or (standing.kind, kind) == (MALL, SKYSCRAPER)
            build = Choice(kind.split()[0].title(), None, name=f"Build a {kind} on {deed.name}")
            if fits and offers(deed, facility):
                cost = show(deed[facility.column("cost")], USD)
                build = replace(build, action=s.staying(BuildsFacility(owner, kind, deed.name)), hint=cost)
            choices.append(build)
        level = s.staying(Levels(owner, deed.name)) if standing else None
        return choices + when(choices or standing, Choice("Level", level, name=f"Level {deed.name}"))

    def sheet_sections(self, s: Scene, player: str, tab: str) -> list[Section]:
        book = s.book
        rows = [
            Row(
                deed.name,
                f"{deed.colour}: {sum(book.owner(d) == player for d in book.board.group(deed))} of"
                f" {deed['city_size']}",
                self._building(s, deed, player),
                deed.colour,
            )
            for deed in book.deeds_of(player)
        ]
        return (
            [Section("Building", ["A mall or a skyscraper needs the whole city."], rows=rows)] if rows else []
        )

    def stating_choices(self, s: Scene, level: int, mortgaged: bool) -> list[Choice]:
        levels = {kind: Facility(kind, 1).level for kind in _KINDS}
        return [
            toggle(kind.capitalize(), n == level, s.again(level=n if n != level else 0))
            for kind, n in levels.items()
        ]

    def stating(self, player: str, deeds: tuple[str, ...], level: int, mortgaged: bool) -> Call:
        facility = facility_at(level)
        return HasFacility(player, deeds, *facility) if facility else HasDeeds(player, deeds)


def _rolls(s: Scene, roll: int | None) -> list[list[Choice]]:
    rolls = [replace(toggle(str(n), n == roll, s.again(roll=n)), name=f"Roll {n}") for n in range(2, 13)]
    return [rolls[:6], rolls[6:]]


def _gamble(s: Scene, times: int = GAMBLES[0], roll: int | None = None) -> Prompt:
    low, high = GAMBLES
    # The high stake wins more than a phone may give itself.
    stakes = {low: s.again(times=low), high: s.again(times=high).for_bank()}
    return Prompt(
        "Gamble",
        lines=["Even wins, odd loses. Tap the stake, the roll, then the player."],
        choices=[
            [toggle(f"{n} × the dice", n == times, stake) for n, stake in stakes.items()],
            *_rolls(s, roll),
        ],
        who=lambda player: (
            Choice("loses" if roll % 2 else "wins", Gambles(player, times, roll)) if roll else None
        ),
        lapses=True,
    )


def _stocks(s: Scene, amount: int | None = None, loses: bool = False) -> Prompt:
    prompt, money = on_pad(s, "Stock Market", amount, USD)
    outcome = [
        toggle("Gains", not loses, s.again(loses=False), "or an even roll"),
        toggle("Loses", loses, s.again(loses=True), "or an odd roll"),
    ]
    signed = money and Money(-money.amount if loses else money.amount)
    return replace(
        prompt,
        lines=["A loss goes to the lottery fund. Type the amount, then tap the player."],
        choices=[outcome],
        who=lambda player: Choice("loses" if loses else "gains", Stocks(player, signed)) if signed else None,
    )
