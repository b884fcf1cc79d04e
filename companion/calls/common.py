"""The calls that several games take. Class and field names are part of the saved format."""

from dataclasses import replace
from typing import ClassVar

from companion.calls.forms import FLAGS, call
from companion.calls.values import Goods, Groups
from companion.ledger.call import BACK, FORWARD, Call
from companion.ledger.money import Money

# Moving and paying


@call("{player} buys {deed} [for {price:money}]")
class Buys(Call):
    player: str
    deed: str
    price: Money | None = None


@call(
    "{player} lands [on] {square} [in {unit}] [roll {roll:number}] [{by_card=by card}] [{at_tenth=at 10%}]"
    " [paying {paying:money}]",
    "{player} lands [on] {square} {by_card=by card} roll {roll:number} [paying {paying:money}]",
)
class Lands(Call):
    charges: ClassVar[bool] = True
    player: str
    square: str
    unit: str = ""
    roll: int | None = None
    by_card: bool = False
    at_tenth: bool = False
    paying: Money | None = None


@call("{player} passes GO [{board}] [in {unit}]")
class PassesGo(Call):
    player: str
    unit: str = ""
    board: str = ""


@call("{player} pays {others:accounts} {amount:money}")
class Pays(Call):
    charges: ClassVar[bool] = True
    player: str
    others: tuple[str, ...]
    amount: Money


@call("{player} collects {amount:money} [from {others:accounts}]")
class Collects(Call):
    charges: ClassVar[bool] = True
    player: str
    amount: Money
    others: tuple[str, ...] = ()


@call("{player} repairs {rates} [{board}]")
class Repairs(Call):
    charges: ClassVar[bool] = True
    player: str
    rates: tuple[Money, Money]  # a house, a hotel
    board: str = ""


# Buildings and mortgages


@call("{player} builds [on] {deed} [for {price:money}]")
class Builds(Call):
    player: str
    deed: str
    price: Money | None = None


@call("{player} sells {deed}")
class Sells(Call):
    player: str
    deed: str


@call("{player} builds {groups} to {level}")
class BuildsTo(Call):
    player: str
    groups: Groups
    level: int


@call("{player} sells {groups} to {level}")
class SellsTo(Call):
    player: str
    groups: Groups
    level: int


@call("{player} mortgages {deeds}")
class Mortgages(Call):
    player: str
    deeds: tuple[str, ...]


@call("{player} lifts {deeds}")
class Lifts(Call):
    player: str
    deeds: tuple[str, ...]


# Trades


@call("{player} gives {goods} to {other:player}")
class Gives(Call):
    player: str
    goods: Goods
    other: str

    @property
    def places(self) -> tuple[str, ...]:
        return self.goods.deeds


@call("trade {parts:calls}")
class Trade(Call):
    parts: tuple[Call, ...]

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(party for part in self.parts for party in part.parties)

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(place for part in self.parts for place in part.places)


# Jail


@call("{player} jailed [{board}]")
class Jailed(Call):
    player: str
    board: str = ""


@call("{player} freed by {way=fine|card|doubles|six|waiting}")
class Freed(Call):
    charges: ClassVar[bool] = True
    player: str
    way: str


@call("{player} keeps [a] jail card")
class KeepsJailCard(Call):
    player: str


# Debts and seats


@call("{player} settles")
class Settles(Call):
    player: str


@call("plan {steps:calls}")
class Plan(Call):
    """Several calls as one entry, all or nothing."""

    states: ClassVar[bool] = True  # each step is judged by itself
    steps: tuple[Call, ...]

    def __post_init__(self) -> None:
        # Steps and a trade's parts are both parted by semicolons, so a trade runs on as far as it can.
        steps: list[Call] = []
        for step in self.steps:
            if steps and isinstance(steps[-1], Trade) and isinstance(step, Gives | Lifts):
                steps[-1] = Trade((*steps[-1].parts, step))
            else:
                steps.append(step)
        object.__setattr__(self, "steps", tuple(steps))

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(party for step in self.steps for party in step.parties)


@call("{player} bankrupt")
class Bankrupt(Call):
    states: ClassVar[bool] = True
    player: str


@call("{player} resigns")
class Resigns(Call):
    states: ClassVar[bool] = True
    player: str


@call("{name} joins")
class Joins(Call):
    name: str


@call("end")
class End(Call):
    pass


# Keeping the book


@call("rename {who:player} to {name}")
class Rename(Call):
    bookkeeping: ClassVar[bool] = True
    who: str  # may be out of the game
    name: str


@call("note {text}")
class Note(Call):
    bookkeeping: ClassVar[bool] = True
    text: str


@call("option {name:word} {value}")
class SetsOption(Call):
    name: str
    value: str


@call("deed {title} {columns}")
class DescribesDeed(Call):
    """Figures that Companion does not ship, read off the table's own card."""

    title: str
    columns: tuple[tuple[str, str], ...]


@call("{player} has {deeds} [at {level}] [{mortgaged=mortgaged}]")
class HasDeeds(Call):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    player: str
    deeds: tuple[str, ...]
    level: int = 0
    mortgaged: bool = False


@call("bank has {deeds}")
class BankHas(Call):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    deeds: tuple[str, ...]


@call("{player} has {amount:signed}")
class HasCash(Call):
    bookkeeping: ClassVar[bool] = True
    player: str
    amount: Money


@call("till has {amount:money}")
class TillHas(Call):
    """Sets the till's figure anew, which writes off a difference there."""

    bookkeeping: ClassVar[bool] = True
    amount: Money


@call("pot has {amount:money}")
class PotHas(Call):
    bookkeeping: ClassVar[bool] = True
    amount: Money


@call("count {purse} {amount:money}")
class CountsCash(Call):
    bookkeeping: ClassVar[bool] = True
    purse: str  # a player, the till or the pot
    amount: Money

    @property
    def parties(self) -> tuple[str, ...]:
        return (self.purse,)


@call("count {piece=houses|hotels} {number}")
class CountsPieces(Call):
    bookkeeping: ClassVar[bool] = True
    piece: str
    number: int


@call("count {player} deeds nothing", "count {player} deeds {deeds}")
class CountsDeeds(Call):
    bookkeeping: ClassVar[bool] = True
    player: str
    deeds: tuple[str, ...] = ()


# Mending the past


class Mend(Call):
    stands: ClassVar[bool] = False
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True  # they have a stricter check of their own


@call("undo")
class Undo(Mend):
    redoable: ClassVar[bool] = True
    direction: ClassVar[int] = BACK


@call("redo")
class Redo(Mend):
    direction: ClassVar[int] = FORWARD


@call("take back")
class TakeBack(Mend):
    """Undo the last thing done, be it a mending or a landing that took no number."""

    direction: ClassVar[int] = BACK


@call("put back")
class PutBack(Mend):
    direction: ClassVar[int] = FORWARD


@call("void [{landing=landing}] {number}")
class Void(Mend):
    number: int
    landing: bool = False  # the number counts the landings that took none
    onward: bool = False


@call("restore [{landing=landing}] {number}")
class Restore(Mend):
    number: int
    landing: bool = False
    onward: bool = False


@call("correct [{landing=landing}] {number} {instead:call}")
class Correct(Mend):
    """Void an entry and enter what it should have been, at the prices of its own time."""

    stands: ClassVar[bool] = True
    charges: ClassVar[bool] = True
    number: int
    instead: Call
    onward: bool = False
    landing: bool = False

    def __post_init__(self) -> None:
        # A line has one set of flags, so those of the call inside belong to the whole.
        for flag in FLAGS:
            object.__setattr__(self, flag, getattr(self, flag) or getattr(self.instead, flag))
        object.__setattr__(self, "instead", replace(self.instead, unpaid=False, late=False, anyway=False))

    @property
    def meant(self) -> Call:
        return replace(self.instead, unpaid=self.unpaid, late=self.late, anyway=self.anyway)

    @property
    def parties(self) -> tuple[str, ...]:
        return self.instead.parties
