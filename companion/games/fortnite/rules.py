"""Monopoly Fortnite. The bank is a pile of HP tokens, and all that is lost goes back to it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion.board import data
from companion.board.edition import Edition
from companion.board.squares import Kind, Square
from companion.calls import squares
from companion.calls.common import DescribesDeed, Freed, HasCash, Jailed, Lands, PassesGo, Plan, Resigns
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
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, JAIL, MARKS, OUT, SQUARES, Holding, Opening, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK, HP
from companion.refusal import Refusal
from companion.rules.checks import unowned
from companion.rules.game import Game
from companion.rules.jail import let_out, lock_up
from companion.rules.leaving import put_out
from companion.rules.part import Part, rule
from companion.rules.statements import Statements
from companion.rules.terms import Terms
from companion.rules.trading import Trading
from companion.rules.typed_deeds import TypedDeeds
from companion.text.amounts import read_amount
from companion.text.phrases import counted, listed

FULL_HEALTH = 15
PILE = 110
PAIR = BANDAGE = FINE = STORM = 2
COVERED = "storm"
_DRAW = ". Draw a Storm card"
# The kinds of space on which a Storm card is drawn.
_DRAWING = (Kind.GO, Kind.GO_TO_JAIL)


def is_covered(book: Book, name: str) -> bool:
    return book.marks.get(name) == COVERED


def storm_cost(square: Square) -> int | None:
    """For a location it is on the back of its card, and not known until the table has said it."""
    return square.storm if square.is_deed else STORM


def storm_cards_due(ledger: Ledger) -> int:
    """One for each GO and each jailing, until the Storm takes a space for it or it is skipped."""
    book, due = ledger.book, 0
    for call in (entry.call for entry in ledger.timeline.oldest_first()):
        for step in call.steps if isinstance(call, Plan) else (call,):
            if isinstance(step, StormTakes | StormSkips):
                due = max(due - (step.cards if isinstance(step, StormSkips) else 1), 0)
            elif isinstance(step, Lands):
                due += book.squares[step.square].kind in _DRAWING
            else:
                due += isinstance(step, PassesGo | Jailed)
    return min(due, len(book.squares) - len(book.marks))


class Battle(Part):
    registers = (DEEDS, MARKS, JAIL, OUT)

    def stake(self, book: Book) -> int:
        return FULL_HEALTH

    def everyday_moves(self, book: Book, player: str) -> Iterable[Call]:
        yield from (Bandages(player), Bombs(player))
        yield from (Shoots(other, player) for other in book.players)
        for location in book.board.deeds:
            yield from (Claims(player, location.name), Lands(player, location.name))

    # Spaces

    @rule
    def on_claims(self, draft: Draft, call: Claims) -> str:
        self.game.part(Statements).state(draft, (unowned(draft, call.deed).name,), Holding(call.player))
        return f"{draft.name(call.player)} claims {call.deed}"

    @rule
    def on_passes_go(self, draft: Draft, call: PassesGo) -> str:
        if call.unit:
            raise Refusal(f"In {self.game.title} GO gives HP.")
        go = draft.book.board.first(Kind.GO)
        gain = 0 if is_covered(draft.book, go.name) else go.amount
        return f"{draft.name(call.player)} passes GO and {_gain(draft, call.player, gain, 'salary')}{_DRAW}"

    @rule
    def on_lands(self, draft: Draft, call: Lands) -> str:
        book, player = draft.book, call.player
        square = book.squares[call.square]
        if replace(call, late=False, anyway=False) != Lands(player, call.square):
            raise Refusal(f"In {self.game.title} a landing names only the player and the space.")
        lands = f"{draft.name(player)} lands on {square.name}"
        draw = _DRAW if square.kind in _DRAWING else ""
        if is_covered(book, square.name):
            if (cost := storm_cost(square)) is None:
                raise Refusal(
                    f"What does the back of {square.name}'s card say? Enter “storm costs {square.name} N”."
                )
            return f"{lands} in the Storm and {_lose(draft, player, cost, 'storm', square.name)}{draw}"
        if square.kind is Kind.GO_TO_JAIL:
            return self.on_jailed(draft, Jailed(player))
        hp = square.amount
        if square.is_deed and book.owner(square) in (None, player):
            hp = PAIR if book.holds(player, book.board.group(square)) else 0
        if hp > 0:
            return (
                f"{lands} and {_gain(draft, player, hp, 'salary' if draw else 'healing', square.name)}{draw}"
            )
        return f"{lands} and {_lose(draft, player, -hp, 'damage', square.name)}" if hp else lands

    # The action die and loot

    @rule
    def on_bandages(self, draft: Draft, call: Bandages) -> str:
        return f"{draft.name(call.player)} bandages and {_gain(draft, call.player, BANDAGE, 'healing')}"

    @rule
    def on_shoots(self, draft: Draft, call: Shoots) -> str:
        if call.other == call.player:
            raise Refusal("A shot needs another player as its target.")
        hit = _lose(draft, call.other, _some(call.hp), "shot")
        return f"{draft.name(call.player)} shoots {draft.name(call.other)}, who {hit}"

    @rule
    def on_bombs(self, draft: Draft, call: Bombs) -> str:
        if any(other not in draft.book.names for other in call.others):
            raise Refusal("Name the players who are spared.")
        targets = [other for other in draft.book.players if other not in (call.player, *call.others)]
        hits = [f"{draft.name(other)} {_lose(draft, other, 1, 'bomb')}" for other in targets]
        return (
            f"{draft.name(call.player)} throws a boogie bomb. Clear the walls."
            f" {listed(hits) or 'Nobody is hit'}"
        )

    @rule
    def on_heals(self, draft: Draft, call: Heals) -> str:
        return f"{draft.name(call.player)} {_gain(draft, call.player, _some(call.hp), 'healing')}"

    @rule
    def on_loses(self, draft: Draft, call: Loses) -> str:
        return f"{draft.name(call.player)} {_lose(draft, call.player, _some(call.hp), 'damage')}"

    @rule
    def on_resigns(self, draft: Draft, call: Resigns) -> str:
        return f"{draft.name(call.player)} resigns, {_lose(draft, call.player, FULL_HEALTH, 'damage')}"

    # The Storm

    @rule
    def on_storm_takes(self, draft: Draft, call: StormTakes) -> str:
        if is_covered(draft.book, call.square):
            raise Refusal(f"The Storm covers {call.square} already.")
        freed = list(draft.book.jail) if draft.book.squares[call.square].kind is Kind.JAIL else []
        _cover(draft, call.square)
        for player in freed:
            draft.put(JAIL, player, None)
        frees = f", which frees {listed(map(draft.name, freed))}" if freed else ""
        return f"The Storm takes {call.square}{frees}"

    @rule
    def on_storm_skips(self, draft: Draft, call: StormSkips) -> str:
        if call.cards < 1:
            raise Refusal("That must be 1 card or more.")
        return f"The table skips {counted(call.cards, 'Storm card')}"

    # Jail

    @rule
    def on_jailed(self, draft: Draft, call: Jailed) -> str:
        name = draft.name(call.player)
        if is_covered(draft.book, jail := draft.book.board.first(Kind.JAIL).name):
            return (
                f"The Storm covers the Jail, so {name}"
                f" {_lose(draft, call.player, STORM, 'storm', jail)}{_DRAW}"
            )
        lock_up(draft, call.player)
        return f"{name} goes to Jail{_DRAW}"

    @rule
    def on_freed(self, draft: Draft, call: Freed) -> str:
        name = draft.name(call.player)
        let_out(draft, call, ("fine", "six"))
        if call.way == "six":
            return f"{name} rolls a six and leaves Jail"
        if call.unpaid:
            raise Refusal(f"Leaving costs {FINE} HP at once. HP cannot be owed.")
        if draft.book.balance(call.player, HP) <= FINE:
            draft.forbid(f"Leaving costs {FINE} HP, and must not be fatal. {name} can still roll a six.")
        return f"{name} leaves Jail and {_lose(draft, call.player, FINE, 'fine')}"

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        book = draft.book
        for player in book.players:
            if not 1 <= (hp := book.balance(player, HP)) <= FULL_HEALTH:
                yield player, f"{book.name(player)} would have {hp} HP"
        for name in book.deeds.keys() & book.marks.keys():
            yield name, f"{name} would have an owner in the Storm"
        if book.jail and is_covered(book, jail := book.board.first(Kind.JAIL).name):
            yield jail, "a player would be in a Jail that the Storm covers"


class StormCards(TypedDeeds):
    @rule
    def on_storm_costs(self, draft: Draft, call: StormCosts) -> str:
        location = draft.book.squares[call.deed]
        draft.put(SQUARES, call.deed, replace(location, storm=_some(call.hp)))
        return f"In the Storm, {call.deed} costs {call.hp} HP"

    @rule
    def on_describes_deed(self, draft: Draft, call: DescribesDeed) -> str:
        location = squares.find(draft.book.board, call.title)
        if not location.is_deed or [column for column, _ in call.columns] != ["storm"]:
            raise Refusal(
                f'In {self.game.title} only a location\'s Storm cost is typed in: deed "Lazy Links" storm 5.'
            )
        return self.on_storm_costs(draft, StormCosts(location.name, read_amount(call.columns[0][1])[0]))

    def as_calls(self, squares: Iterable[Square]) -> list[DescribesDeed]:
        return [DescribesDeed(s.name, (("storm", str(s.storm)),)) for s in squares if s.storm is not None]


class HealthStatements(Statements):
    def state(self, draft: Draft, deeds: tuple[str, ...], holding: Holding) -> str:
        if covered := [name for name in deeds if is_covered(draft.book, name)]:
            raise Refusal(f"The Storm covers {listed(covered)}, and nobody can own that any more.")
        return super().state(draft, deeds, holding)

    @rule
    def on_has_cash(self, draft: Draft, call: HasCash) -> str:
        if not 0 <= call.amount.amount <= FULL_HEALTH:
            raise Refusal(f"A player has from 0 to {FULL_HEALTH} HP.")
        says = super().on_has_cash(draft, call)
        return says + _fall(draft, call.player)


class Fortnite(Game):
    key = "fortnite"
    title = "Monopoly Fortnite"
    parts = (HealthStatements, Trading, Battle, StormCards)
    seats = range(2, 8)
    till = PILE
    terms = Terms(
        is_money=False,
        cash="HP",
        bank="the pile",
        till="the pile",
        deed="location",
        salary="GO",
        purchase="claim",
        worth="health",
        kinds={"stake": "starting HP", "salary": "GO", "fine": "leaving Jail"},
    )
    notes = ()
    amounts_rest_on_cash = True

    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        return replace(opening, squares=tuple(data.squares("fortnite", HP)))


def _some(hp: int) -> int:
    if hp < 1:
        raise Refusal("That must be 1 HP or more.")
    return hp


def _gain(draft: Draft, player: str, hp: int, kind: str, square: str = "") -> str:
    # In the past as mended, health may be out of its bounds.
    hp = max(min(hp, FULL_HEALTH - draft.book.balance(player, HP)), 0)
    draft.move(Transfer(BANK, player, hp, HP, kind, square))
    return f"gains {hp} HP" if hp else "gains nothing"


def _lose(draft: Draft, player: str, hp: int, kind: str, square: str = "") -> str:
    hp = max(min(hp, draft.book.balance(player, HP)), 0)
    draft.move(Transfer(player, BANK, hp, HP, kind, square))
    return f"loses {hp} HP{_fall(draft, player)}"


def _fall(draft: Draft, player: str) -> str:
    if draft.book.balance(player, HP) > 0:
        return ""
    put_out(draft, player)
    for location in draft.book.deeds_of(player):
        _cover(draft, location.name)
    return " and is out (their loot stays on the space where they fell)"


def _cover(draft: Draft, name: str) -> None:
    draft.put(MARKS, name, COVERED)
    draft.put(DEEDS, name, None)
