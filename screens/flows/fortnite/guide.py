"""What Fortnite shows."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from companion.board.squares import Kind, Square
from companion.board.track import Track
from companion.calls.common import Freed, Jailed, Lands, PassesGo
from companion.games.fortnite.calls import (
    Bandages,
    Bombs,
    Claims,
    Heals,
    Loses,
    Shoots,
    StormCosts,
    StormSkips,
    StormTakes,
)
from companion.games.fortnite.rules import (
    FINE,
    FULL_HEALTH,
    PAIR,
    PILE,
    is_covered,
    storm_cards_due,
    storm_cost,
)
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import BANK, HP
from companion.lists import when
from companion.text.numbers import in_words
from companion.text.phrases import listed
from screens.flows import lessons, tile_rows, trade
from screens.flows.common import AskAmount, AskWho, PadFlow, flipped, in_rows, jail_button, since_salary
from screens.flows.floor_plan import FloorPlan, along
from screens.flows.flow import Choice, Flow, Guide, Lesson, Scene, Taps, Then, Tile, Tone, View, WallBoard
from screens.flows.table_map import TableMap
from screens.flows.views import Card, Choices, Figure, Lines, PadSheet, toggle
from screens.signs import Sign


def _hp(amount: int) -> str:
    return f"{'+' if amount > 0 else '−'}{abs(amount)} HP" if amount else ""


class FortniteGuide(Guide):
    blurb = "Health bars, locations and the Storm."

    def on_the_wall(self, book: Book) -> Sequence[Square]:
        return book.board.squares

    def wall(self, book: Book) -> list[WallBoard]:
        """A column for each side of the board, which puts the Campfires in one row."""
        sides = tile_rows.in_order(book.board.squares, len(book.squares) // 4)
        return [WallBoard("", [*zip(*sides, strict=True)])]

    def tile(self, book: Book, square: Square) -> Tile:
        if is_covered(book, square.name):
            cost = storm_cost(square)
            return Tile(note="Storm", figure=_hp(-cost) if cost else "−? HP", covered=True)
        if owner := book.owner(square):
            is_pair = book.holds(owner, book.board.group(square))
            return Tile(
                owner, book.name(owner) + ", a pair" * is_pair, _hp(square.amount), is_complete=is_pair
            )
        return (
            Tile(note="open", idle=_hp(square.amount)) if square.is_deed else Tile(figure=_hp(square.amount))
        )

    def floor_plan(self, book: Book) -> FloorPlan:
        return along(Track(book.board.squares))

    def lessons(self, s: Scene) -> list[Lesson]:
        return lessons.fortnite(s.book)

    def about_the_table(self, s: Scene) -> list[str]:
        return [f"The Storm covers {len(s.book.marks)} of the {len(s.book.squares)} spaces."]

    def card(self, square: str) -> Flow:
        return SpaceCard(square)

    def gauges(self, s: Scene) -> list[Choice]:
        pile, taken, spaces = PILE + s.book.balance(BANK, HP), len(s.book.marks), len(s.book.squares)
        return [
            Choice(f"{pile} in pile", None, f"Pile {pile} HP", name="Pile", sign=Sign.HEART),
            Choice(
                f"{taken} of {spaces}",
                TableMap(),
                f"Storm {taken} of {spaces}",
                name="Storm covers",
                sign=Sign.STORM,
            ),
        ]

    def on_the_table(self, s: Scene) -> list[str]:
        covered = [name for name in s.book.squares if is_covered(s.book, name)]
        return [
            *when(covered, f"The Storm covers {listed(covered, most=len(covered))}."),
            "Walls and loot cards are not kept here.",
        ]

    def notices(self, s: Scene) -> list[Choice]:
        if s.book.is_over or not (due := storm_cards_due(s.ledger)):
            return []
        hint = "then tap the space that it takes" if due == 1 else f"{due} are due"
        return [Choice("Draw a Storm card", Storm().for_bank(), hint, Tone.MAIN)]

    def health(self, book: Book, player: str) -> float | None:
        return book.balance(player, HP) / FULL_HEALTH

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        return [
            Choice("GO", PassesGo(player), since_salary(s, player)),
            Choice("Shoot", Shot(player).for_bank(), name="Shoots"),
            jail_button(s, player, Choice("Jail", Jailed(player))),
        ]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        return [(f"Gives up {FINE} HP", "", Freed(player, "fine")), ("Rolls a six", "", Freed(player, "six"))]

    def actions(self, s: Scene) -> list[Choice]:
        return [
            Choice("Bandage", AskWho("Bandage", "", Bandages)),
            Choice("Boogie bomb", BoogieBomb().for_bank()),
            Choice("HP", GainOrLose(), "gain or lose"),
            Choice("Storm", Storm().for_bank()),
            Choice("Trade", trade.begin(s)),
        ]


@dataclass(frozen=True)
class SpaceCard(Flow):
    name: str

    def view(self, s: Scene) -> View:
        book, name, square = s.book, self.name, s.square(self.name)
        owner, covered = book.owner(square), is_covered(book, name)
        if covered and storm_cost(square) is None:
            return StormCost(name).view(s)
        is_free = square.is_deed and not (owner or covered)
        if covered:
            line = "The Storm covers it."
        elif owner:
            has_pair = book.holds(owner, book.board.group(square))
            line = (
                f"{s.name(owner)}'s. The HP go to the pile."
                + f" {s.name(owner)} gains {PAIR} here." * has_pair
            )
        else:
            line = (
                f"Free. Once claimed it costs visitors {-square.amount} HP."
                if is_free
                else "Tap who lands here."
            )
        choices = when(not covered, Choice("The Storm takes it", StormTakes(name)))
        choices += when(covered and square.is_deed, Choice("Change its cost", StormCost(name).for_bank()))
        verb = "goes to Jail" if square.kind is Kind.GO_TO_JAIL and not covered else ""

        def who(player: str) -> Choice:
            return Choice("claims", Claims(player, name)) if is_free else Choice(verb, Lands(player, name))

        blocks = [Figure(s.guide.tile(book, square).figure), Lines([line]), Choices(choices)]
        hp = -(storm_cost(square) or 0) if covered else square.amount
        change = f"{'gain' if hp > 0 else 'lose'} {in_words(abs(hp))}" if hp else ""
        aloud = f"{name}: {'free' if is_free else change}."
        return Card(name, blocks, Taps(who, picked=[name]), colour=square.colour, lapses=True, aloud=aloud)


@dataclass(frozen=True)
class StormCost(Flow):
    name: str

    def view(self, s: Scene) -> View:
        def costs(hp: int) -> Then:
            return Then(StormCosts(self.name, hp), SpaceCard(self.name))

        more = AskAmount(self.name, lambda money: costs(money.amount), HP).for_bank()
        choices = [
            *(Choice(f"{n} HP", costs(n)) for n in range(1, 10)),
            Choice("More", more, name="Another cost"),
        ]
        blocks = [
            Lines(["What does the back of its card say? This is kept for later games."]),
            *in_rows(choices, 5),
        ]
        return Card(self.name, blocks, Taps(picked=[self.name]), colour=s.square(self.name).colour)


class Storm(Flow):
    def view(self, s: Scene) -> View:
        clear = [name for name in s.book.squares if not is_covered(s.book, name)]
        due = storm_cards_due(s.ledger)
        one = Choice("Dismiss", StormSkips() if due else None, "skip one card")
        dismissals = Choices([one, Choice("Dismiss all", StormSkips(due) if due else None, f"{due} due")])
        taps = Taps(tiles=lambda square: StormTakes(square.name) if square.name in clear else None, lit=clear)
        return Card("The Storm", [Lines(["Tap the space that it takes."]), dismissals], taps, lapses=True)


@dataclass(frozen=True)
class Shot(Flow):
    player: str
    _: KW_ONLY
    hp: int = 1

    def view(self, s: Scene) -> View:
        player, hp = self.player, self.hp
        harder = Choices([toggle(f"{n} HP", n == hp, replace(self, hp=n)) for n in range(1, 6)])
        blocks = [Figure(_hp(-hp)), Lines(["Tap the target. A loot card may hit harder."]), harder]
        taps = Taps(lambda target: None if target == player else Choice("", Shoots(player, target, hp)))
        return Card(f"{s.name(player)} shoots", blocks, taps, lapses=True)


@dataclass(frozen=True, kw_only=True)
class BoogieBomb(Flow):
    spared: tuple[str, ...] = ()
    sparing: bool = False  # a tap on a player spares them

    def view(self, s: Scene) -> View:
        spared, sparing = self.spared, self.sparing

        def who(player: str) -> Choice:
            if sparing:
                toggled = replace(self, spared=flipped(spared, player))
                return toggle("spared" if player in spared else "spare", player in spared, toggled)
            return Choice("throws it", Bombs(player, tuple(other for other in spared if other != player)))

        lines = ["Tap who is spared." if sparing else "Everybody else loses 1 HP. Tap who throws it."]
        lines += when(spared, f"Spared: {s.names(spared)}.")
        spare = toggle("Done" if sparing else "Spare somebody", sparing, replace(self, sparing=not sparing))
        return Card("Boogie bomb", [Lines(lines), Choices([spare])], Taps(who), lapses=True)


@dataclass(frozen=True, kw_only=True)
class GainOrLose(PadFlow):
    gains: bool = False

    def view(self, s: Scene) -> View:
        hp, call = self.amount, Heals if self.gains else Loses
        loses = toggle("Loses", not self.gains, replace(self, gains=False))
        ways = Choices([loses, toggle("Gains", self.gains, replace(self, gains=True))])
        lines = Lines(["Type how many, then tap the player."])
        taps = Taps(lambda player: None if hp is None else Choice("", call(player, hp)))
        return PadSheet("Gain or lose HP", [self.pad(s, HP), lines, ways], taps)
