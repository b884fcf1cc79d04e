"""Games are made of parts. A part takes some calls, and writes what they do to a draft."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import signature
from typing import Any, ClassVar, TypeVar

from companion.board.squares import Kind, Square
from companion.calls.common import Correct, Lands
from companion.calls.forms import FORMS
from companion.calls.values import RESERVED_NAMES
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import DEEDS, REGISTERS, Holding, Register
from companion.ledger.money import BANK, POT
from companion.refusal import Refusal, Unreadable
from companion.rules.option import Option, Switch
from companion.rules.terms import Terms
from companion.text.phrases import did_you_mean, excerpt, listed

P = TypeVar("P", bound="Part")
C = TypeVar("C", bound=Call)
Rule = Callable[[P, Draft, C], str]
LandingRule = Callable[[P, Draft, Lands, Square], str]


def rule(method: Rule[P, C]) -> Rule[P, C]:
    """Marks the method that takes the call that its `call` is annotated with. It says what happened."""
    method.__dict__["takes"] = (signature(method).parameters["call"].annotation,)
    return method


def landing(*kinds: Kind) -> Callable[[LandingRule[P]], LandingRule[P]]:
    """Marks the method for a landing on squares of these kinds."""

    def mark(method: LandingRule[P]) -> LandingRule[P]:
        method.__dict__["takes"] = kinds
        return method

    return mark


@dataclass(frozen=True)
class Fault:
    """One way in which a position is illegal."""

    key: tuple[str, ...]  # the same for as long as the same thing is wrong
    size: int  # how far wrong
    says: str  # of a position that is so
    refusal: Callable[[Book], str]  # of a call that would make it so, given the book as it stands
    deeds: tuple[str, ...] = ()


class Part:
    """It keeps no state: all that it knows is in the book. Each method here is a chance to take a hand."""

    options: ClassVar[tuple[Option, ...]] = ()
    registers: ClassVar[tuple[Register[Any], ...]] = ()  # those that it writes lines to
    # The name of its method for each call, and for each kind of square. `rule` and `landing` fill it.
    takes: ClassVar[Mapping[type[Call] | Kind, str]] = {}

    def __init_subclass__(cls) -> None:
        own = {each: name for name, method in vars(cls).items() for each in getattr(method, "takes", ())}
        if strays := [each for each in own if each not in FORMS and not isinstance(each, Kind)]:
            raise TypeError(f"{cls.__name__} has a rule for {strays[0]!r}, which is no declared call.")
        if strays := [each for each in cls.registers if not any(each is known for known in REGISTERS)]:
            raise TypeError(f"{cls.__name__} names {strays[0]!r}, which is no register of the book.")
        cls.takes = {**cls.takes, **own}

    def __init__(self, game: "Rules") -> None:
        self.game = game

    def stake(self, book: Book) -> int:
        """What it adds to each player's starting cash."""
        return 0

    def before_call(self, draft: Draft, call: Call) -> Call:
        return call

    def after_call(self, draft: Draft, before: Book) -> None:
        """Clear away what a call has made stale."""

    def before_mending(self, draft: Draft) -> None:
        """Put back what `after_call` has cleared away. It will then be judged afresh."""

    def faults(self, book: Book, colours: Collection[str]) -> Iterable[Fault]:
        return ()

    def impossibilities(self, draft: Draft) -> Iterable[tuple[str, str]]:
        """What a mending would leave that no table could show, with the player or square behind it."""
        return ()

    def everyday_moves(self, book: Book, player: str) -> Iterable[Call]:
        """Calls that name no amount. The audit tries each as one that nobody entered."""
        return ()


class Buildings(Part):
    """What stands on deeds. In a game that lists no part derived from this, nothing does."""

    top_level = 0  # the highest that houses and hotels go

    def stock(self, book: Book) -> dict[str, int]:
        """The pieces left in the bank, of those that can run out."""
        return {}

    def height(self, book: Book, player: str, colour: str) -> int:
        """How high the player's best group of a colour may go now; 0 with no complete group."""
        return 0

    def reach(self, book: Book, player: str, colour: str) -> int:
        """How high they could go with the groups that they have, by raising them together."""
        return 0

    def pieces(self, level: int) -> tuple[int, int]:
        """The hotels and houses that a level stands for."""
        return 0, 0

    def stands_on(self, deed: Square, level: int) -> str:
        return "nothing"

    def cost(self, book: Book, deed: Square) -> int:
        """What its buildings cost, at list price."""
        return 0

    def check_holding(self, book: Book, deed: Square, holding: Holding) -> None:
        """Refuse what no table could show."""
        if holding.level or holding.mortgaged:
            raise Refusal(f"{self.game.title} has no houses, hotels or mortgages.")


class Pot(Part):
    """Where taxes and fines go, if not to the bank."""

    def is_kept(self, book: Book) -> bool:
        return False

    def seed(self, book: Book) -> int:
        """What the bank makes it up to."""
        return 0


class Rules:
    """A game's parts, put together. It is all that a part may ask of its game."""

    title: str
    seats: range
    terms = Terms()
    amounts_rest_on_cash = False  # as where health has a ceiling

    def __init__(self, parts: Sequence[type[Part]], switched: Mapping[Switch, type[Part]]) -> None:
        """A part that derives from an earlier one takes its place. A `switched` one needs its option on."""
        kinds: list[type[Part]] = []
        for kind in (*parts, *switched.values()):
            place = next((at for at, other in enumerate(kinds) if issubclass(kind, other)), len(kinds))
            kinds[place : place + 1] = [kind]
        kinds += [usual for usual in (Buildings, Pot) if not any(issubclass(kind, usual) for kind in kinds)]
        self._parts = [kind(self) for kind in kinds]
        self._found: dict[type[Part], list[Any]] = {}
        self._switches = {self.part(kind): switch for switch, kind in switched.items()}
        self._takers: dict[type[Call] | Kind, Part] = {}
        for part in self._parts:
            for each in part.takes:
                if (rival := self._takers.setdefault(each, part)) is not part:
                    raise TypeError(f"{type(rival).__name__} and {type(part).__name__} both take {each!r}.")
        self._before, self._after = self._with_own(Part.before_call), self._with_own(Part.after_call)
        self._with_faults = self._with_own(Part.faults)
        self._with_impossibilities = self._with_own(Part.impossibilities)
        self.buildings, self.pot = self.part(Buildings), self.part(Pot)
        self.options = (*(option for part in self._parts for option in part.options), *switched)
        if len({option.name for option in self.options}) < len(self.options):
            raise TypeError(f"Two parts of {self.title} have an option of one name.")

    def _with_own(self, hook: Callable[..., object]) -> list[Part]:
        """An audit meets a hook thousands of times, so only the parts that override it are asked."""
        return [part for part in self._parts if getattr(type(part), hook.__name__) is not hook]

    def each(self, kind: type[P]) -> list[P]:
        if kind not in self._found:
            self._found[kind] = [part for part in self._parts if isinstance(part, kind)]
        return self._found[kind]

    def find(self, kind: type[P]) -> P | None:
        return next(iter(self.each(kind)), None)

    def part(self, kind: type[P]) -> P:
        """One that the game is known to have."""
        return self.each(kind)[0]

    def takes(self, call: type[Call], book: Book | None = None) -> bool:
        """Under some options, or under this book's."""
        switch = self._switches.get(self._takers[call]) if call in self._takers else None
        return call in self._takers and not (book and switch and not switch.is_on(book))

    def play(self, draft: Draft, call: Call, before: Book) -> str:
        """Write a call's effects to the draft. `before` is the position against which faults count."""
        for part in self._before:
            call = part.before_call(draft, call)
        self._check(draft, call)
        part = self._takers[type(call)]
        says: str = getattr(part, part.takes[type(call)])(draft, call)
        if not call.states:
            for fault in self.newly_broken(draft, before):
                draft.forbid(fault.refusal(before))
        for part in self._after:
            part.after_call(draft, before)
        return says

    def land(self, draft: Draft, call: Lands, square: Square) -> str | None:
        """What a square that is no deed does, if any part has a rule for it."""
        part = self._takers.get(square.kind)
        return getattr(part, part.takes[square.kind])(draft, call, square) if part else None

    def _check(self, draft: Draft, call: Call) -> None:
        if not self.takes(type(call), draft.book):
            taker = self._takers.get(type(call))
            why = f"That needs “option {self._switches[taker].name} on”." if taker else ""
            raise Refusal(why or f"{self.title} has no such call.")
        if any(getattr(call, name) == () for name in call.needed_fields):
            raise Refusal("Nothing has been chosen.")
        for party in call.parties:
            # A correction is judged in its own time.
            if party in draft.book.out and not isinstance(call, Correct):
                raise Refusal(f"{draft.name(party)} is out of the game.")
            if party not in draft.book.names and party not in RESERVED_NAMES:
                raise Refusal("That player is not in the game at that point.")
        for place in call.places:
            if place not in draft.book.squares:
                raise Refusal(
                    f"{place} is not part of the game at that point. Its deed must be entered first."
                )

    # The position

    def faults(self, book: Book, colours: Collection[str]) -> Iterator[Fault]:
        return (fault for part in self._with_faults for fault in part.faults(book, colours))

    def impossibilities(self, draft: Draft) -> Iterator[tuple[str, str]]:
        return (each for part in self._with_impossibilities for each in part.impossibilities(draft))

    def newly_broken(self, draft: Draft, before: Book) -> list[Fault]:
        """Only what a call makes worse counts against it, so an illegal position can always be mended."""
        after = draft.book
        if before.options != after.options:
            colours: Collection[str] = after.board.colours
        else:
            colours = {
                deed.colour
                for change in draft.changes
                if change.register == DEEDS and _may_break(before.deeds.get(change.key), change.after)
                if (deed := after.squares.get(change.key))
            }
        if not colours or not (faults := list(self.faults(after, colours))):
            return []
        known = {fault.key: fault.size for fault in self.faults(before, colours)}
        return [fault for fault in faults if fault.size > known.get(fault.key, 0)]

    def left_switched_off(self, book: Book) -> list[Switch]:
        """Those that are off, though their part still has lines in the book."""
        return [
            switch
            for part, switch in self._switches.items()
            if not switch.is_on(book) and any(map(book.lines, part.registers))
        ]

    def stake(self, book: Book) -> dict[str, int]:
        """What the bank hands a player who sits down."""
        return (
            dict.fromkeys(book.units, sum(part.stake(book) for part in self._parts))
            if book.keeps_money
            else {}
        )

    def levies_go_to(self, book: Book) -> str:
        return POT if self.pot.is_kept(book) else BANK

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            raise Refusal(f"{self.title} takes {self.seats[0]} to {self.seats[-1]} players, not {players:,}.")

    def option(self, name: str) -> Option:
        options = {option.name: option for option in self.options}
        if name not in options:
            hint = did_you_mean(name, options) or f" It has {listed(options, most=30)}."
            raise Unreadable(f"{self.title} has no option {excerpt(name)}.{hint}")
        return options[name]


def _may_break(before: Holding | None, after: Holding | None) -> bool:
    """A bare deed from the bank only completes a group, whatever is then seen to be wrong with it."""
    return before != after and not (before is None and after and after == Holding(after.owner))
