"""What Fortnite shows."""

from collections.abc import Sequence
from dataclasses import replace

from companion.board.squares import Square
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
from companion.text.phrases import listed
from screens.flows import trade
from screens.flows.common import amount_then_enter, on_pad, who
from screens.flows.guide import Guide, Tile, names
from screens.flows.prompt import Action, Ask, Choice, Prompt, Scene, Then, Tone, ask, flipped, toggle


def _hp(amount: int) -> str:
    return f"{'+' if amount > 0 else '−'}{abs(amount)} HP" if amount else ""


class FortniteGuide(Guide):
    blurb = "Health bars, locations and the Storm."

    def on_the_wall(self, book: Book) -> Sequence[Square]:
        return book.board.squares

    def tile(self, book: Book, square: Square) -> Tile:
        if is_covered(book, square.name):
            cost = storm_cost(square)
            return Tile(
                note="Storm", figure=_hp(-cost) if cost else "−? HP", icon="THUNDERSTORM", covered=True
            )
        if owner := book.owner(square):
            pair = ", a pair" if book.holds(owner, book.board.group(square)) else ""
            return Tile(owner, book.name(owner) + pair, _hp(square["hp"]))
        return Tile(note="open", idle=_hp(square["hp"])) if square.is_deed else Tile(figure=_hp(square["hp"]))

    def card(self, square: str) -> Ask:
        return ask(_card, square)

    def gauges(self, s: Scene) -> list[str]:
        return [
            f"Pile {PILE + s.book.balance(BANK, HP)} HP",
            f"Storm {len(s.book.marks)} of {len(s.book.squares)}",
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
        return [Choice("Draw a Storm card", ask(_storm).for_bank(), hint, Tone.MAIN)]

    def health(self, book: Book, player: str) -> float | None:
        return book.balance(player, HP) / FULL_HEALTH

    def buttons(self, s: Scene, player: str) -> list[Choice]:
        return [
            Choice("GO", PassesGo(player), self.since_salary(s, player)),
            Choice("Shoot", ask(_shot, player).for_bank(), name="Shoots"),
            self.jail_button(s, player, Choice("Jail", Jailed(player))),
        ]

    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        return [(f"Gives up {FINE} HP", "", Freed(player, "fine")), ("Rolls a six", "", Freed(player, "six"))]

    def actions(self, s: Scene) -> list[Choice]:
        return [
            Choice("Bandage", ask(who, "Bandage", "", Bandages)),
            Choice("Boogie bomb", ask(_bomb).for_bank()),
            Choice("HP", ask(_any_hp), "gain or lose"),
            Choice("Storm", ask(_storm).for_bank()),
            Choice("Trade", trade.begin(s).for_bank()),
        ]


def _card(s: Scene, name: str) -> Prompt:
    book, square = s.book, s.book.squares[name]
    owner, covered = book.owner(square), is_covered(book, name)
    if covered and storm_cost(square) is None:
        return _storm_cost(s, name)
    is_free = square.is_deed and not (owner or covered)
    tile = s.guide.tile(book, square)
    if covered:
        line = "The Storm covers it."
    elif owner:
        pair = f" {s.name(owner)} gains {PAIR} here." if book.holds(owner, book.board.group(square)) else ""
        line = f"{s.name(owner)}'s. The HP go to the pile.{pair}"
    else:
        line = (
            f"Free. Once claimed it costs visitors {-square['hp']} HP." if is_free else "Tap who lands here."
        )
    choices = [Choice("The Storm takes it", StormTakes(name))] if not covered else []
    choices += (
        [Choice("Change its cost", ask(_storm_cost, name).for_bank())] if covered and square.is_deed else []
    )
    verb = "goes to Jail" if square.kind == "go_to_jail" and not covered else ""

    return Prompt(
        name,
        square.colour,
        tile.figure,
        [line],
        [choices] if choices else [],
        who=lambda player: (
            Choice("claims", Claims(player, name)) if is_free else Choice(verb, Lands(player, name))
        ),
        picked=[name],
        lapses=True,
    )


def _storm_cost(s: Scene, name: str) -> Prompt:
    def costs(hp: int) -> Action:
        return Then(StormCosts(name, hp), ask(_card, name))

    choices = [Choice(f"{hp} HP", costs(hp)) for hp in range(1, 10)]
    choices.append(
        Choice(
            "More",
            ask(amount_then_enter, name, lambda money: costs(money.amount), HP).for_bank(),
            name="Another cost",
        )
    )
    lines = ["What does the back of its card say? This is kept for later games."]
    return Prompt(
        name, s.book.squares[name].colour, lines=lines, choices=[choices[:5], choices[5:]], picked=[name]
    )


def _storm(s: Scene) -> Prompt:
    clear = [name for name in s.book.squares if not is_covered(s.book, name)]
    due = storm_cards_due(s.ledger)
    dismissals = [
        Choice("Dismiss", StormSkips() if due else None, "skip one card"),
        Choice("Dismiss all", StormSkips(due) if due else None, f"{due} due"),
    ]
    return Prompt(
        "The Storm",
        lines=["Tap the space that it takes."],
        choices=[dismissals],
        tiles=lambda square: StormTakes(square.name) if square.name in clear else None,
        lit=clear,
        lapses=True,
    )


def _shot(s: Scene, player: str, hp: int = 1) -> Prompt:
    return Prompt(
        f"{s.name(player)} shoots",
        figure=_hp(-hp),
        lines=["Tap the target. A loot card may hit harder."],
        choices=[[toggle(f"{n} HP", n == hp, s.again(hp=n)) for n in range(1, 6)]],
        who=lambda target: None if target == player else Choice("", Shoots(player, target, hp)),
        lapses=True,
    )


def _bomb(s: Scene, spared: tuple[str, ...] = (), sparing: bool = False) -> Prompt:
    def tapped(player: str) -> Choice | None:
        if sparing:
            return toggle(
                "spared" if player in spared else "spare",
                player in spared,
                s.again(spared=flipped(spared, player)),
            )
        return Choice("throws it", Bombs(player, tuple(other for other in spared if other != player)))

    lines = ["Tap who is spared." if sparing else "Everybody else loses 1 HP. Tap who throws it."]
    return Prompt(
        "Boogie bomb",
        lines=lines + when(spared, f"Spared: {names(s, spared)}."),
        choices=[[toggle("Done" if sparing else "Spare somebody", sparing, s.again(sparing=not sparing))]],
        who=tapped,
        lapses=True,
    )


def _any_hp(s: Scene, amount: int | None = None, gains: bool = False) -> Prompt:
    prompt, money = on_pad(s, "Gain or lose HP", amount, HP)
    call = Heals if gains else Loses
    return replace(
        prompt,
        lines=["Type how many, then tap the player."],
        choices=[
            [toggle("Loses", not gains, s.again(gains=False)), toggle("Gains", gains, s.again(gains=True))]
        ],
        who=lambda player: Choice("", call(player, money.amount)) if money else None,
    )
