"""The calls that several games take. Their tags and field names are part of the saved format."""

from dataclasses import replace
from typing import ClassVar

from companion.calls.forms import FLAGS, call
from companion.calls.values import Goods, Groups
from companion.ledger.call import BACK, FORWARD, Act, Call
from companion.ledger.money import Money

# Moving and paying


@call("buys", "{player} buys {deed} [for {price:money}]")
class Buys(Act):
    deed: str
    price: Money | None = None

    @property
    def agreed(self) -> Money | None:
        return self.price


@call(
    "lands",
    "{player} lands [on] {square} [in {unit}] [roll {roll:number}] [{by_card=by card}] [{at_tenth=at 10%}]"
    " [paying {paying:money}]",
    "{player} lands [on] {square} {by_card=by card} roll {roll:number} [paying {paying:money}]",
)
class Lands(Act):
    charges: ClassVar[bool] = True
    square: str
    unit: str = ""
    roll: int | None = None
    by_card: bool = False
    at_tenth: bool = False
    paying: Money | None = None

    @property
    def agreed(self) -> Money | None:
        return self.paying


@call("passes_go", "{player} passes GO [{board}] [in {unit}]")
class PassesGo(Act):
    unit: str = ""
    board: str = ""


@call("pays", "{player} pays {others:accounts} {amount:money}")
class Pays(Act):
    charges: ClassVar[bool] = True
    others: tuple[str, ...]
    amount: Money


@call("collects", "{player} collects {amount:money} [from {others:accounts}]")
class Collects(Act):
    charges: ClassVar[bool] = True
    amount: Money
    others: tuple[str, ...] = ()


@call("repairs", "{player} repairs {rates} [{board}]")
class Repairs(Act):
    charges: ClassVar[bool] = True
    rates: tuple[Money, Money]  # a house, a hotel
    board: str = ""


# Buildings and mortgages


@call("builds", "{player} builds [on] {deed} [for {price:money}]")
class Builds(Act):
    deed: str
    price: Money | None = None

    @property
    def agreed(self) -> Money | None:
        return self.price


@call("sells", "{player} sells {deed}")
class Sells(Act):
    deed: str


@call("builds_to", "{player} builds {groups} to {level}")
class BuildsTo(Act):
    groups: Groups
    level: int


@call("sells_to", "{player} sells {groups} to {level}")
class SellsTo(Act):
    groups: Groups
    level: int


@call("mortgages", "{player} mortgages {deeds}")
class Mortgages(Act):
    deeds: tuple[str, ...]


@call("lifts", "{player} lifts {deeds}")
class Lifts(Act):
    deeds: tuple[str, ...]


# Trades


@call("gives", "{player} gives {goods} to {other:player}")
class Gives(Act):
    goods: Goods
    other: str

    @property
    def places(self) -> tuple[str, ...]:
        return self.goods.deeds


@call("trade", "trade {parts:calls}")
class Trade(Call):
    parts: tuple[Call, ...]

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(place for part in self.parts for place in part.places)


# Jail


@call("jailed", "{player} jailed [{board}]")
class Jailed(Act):
    board: str = ""


@call("freed", "{player} freed by {way=fine|card|doubles|six|waiting}")
class Freed(Act):
    charges: ClassVar[bool] = True
    way: str


@call("misses_doubles", "{player} misses doubles")
class MissesDoubles(Act):
    """A prisoner's roll that does not free them."""


@call("keeps_jail_card", "{player} keeps [a] jail card")
class KeepsJailCard(Act):
    pass


# Debts and seats


@call("settles", "{player} settles")
class Settles(Act):
    pass


@call("plan", "plan {steps:calls}")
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


@call("bankrupt", "{player} bankrupt")
class Bankrupt(Act):
    states: ClassVar[bool] = True


@call("resigns", "{player} resigns")
class Resigns(Act):
    states: ClassVar[bool] = True


@call("joins", "{name} joins")
class Joins(Call):
    sets_the_table: ClassVar[bool] = True

    name: str


@call("end", "end")
class End(Call):
    pass


# Keeping the book


@call("rename", "rename {who:anybody} to {name}")
class Rename(Call):
    bookkeeping: ClassVar[bool] = True
    who: str  # may be out of the game
    name: str


@call("picks_token", "{player} picks [the] {token:text}")
class PicksToken(Act):
    bookkeeping: ClassVar[bool] = True
    token: str


@call("note", "note {text}")
class Note(Call):
    bookkeeping: ClassVar[bool] = True
    text: str


@call("sets_option", "option {name:word} {value}")
class SetsOption(Call):
    name: str
    value: str


@call("describes_deed", "deed {title} {columns}")
class DescribesDeed(Call):
    """Figures that Companion does not ship, read off the table's own card."""

    title: str
    columns: tuple[tuple[str, str], ...]


@call("has_deeds", "{player} has {deeds} [at {level}] [{mortgaged=mortgaged}]")
class HasDeeds(Act):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    deeds: tuple[str, ...]
    level: int = 0
    mortgaged: bool = False


@call("bank_has", "bank has {deeds}")
class BankHas(Call):
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True
    deeds: tuple[str, ...]


@call("has_cash", "{player} has {amount:signed}")
class HasCash(Act):
    bookkeeping: ClassVar[bool] = True
    amount: Money


@call("till_has", "till has {amount:money}")
class TillHas(Call):
    """Sets the till's figure anew, which writes off a difference there."""

    bookkeeping: ClassVar[bool] = True
    amount: Money


@call("pot_has", "pot has {amount:money}")
class PotHas(Call):
    bookkeeping: ClassVar[bool] = True
    amount: Money


@call("counts_cash", "count {purse} {amount:money}")
class CountsCash(Call):
    bookkeeping: ClassVar[bool] = True
    purse: str  # a player, the till or the pot
    amount: Money


@call("counts_pieces", "count {piece=houses|hotels} {number}")
class CountsPieces(Call):
    bookkeeping: ClassVar[bool] = True
    piece: str
    number: int


@call("counts_deeds", "count {player} deeds nothing", "count {player} deeds {deeds}")
class CountsDeeds(Act):
    bookkeeping: ClassVar[bool] = True
    deeds: tuple[str, ...] = ()


# Mending the past


class Mend(Call):
    stands: ClassVar[bool] = False
    bookkeeping: ClassVar[bool] = True
    states: ClassVar[bool] = True  # they have a stricter check of their own


@call("undo", "undo")
class Undo(Mend):
    redoable: ClassVar[bool] = True
    direction: ClassVar[int] = BACK


@call("redo", "redo")
class Redo(Mend):
    direction: ClassVar[int] = FORWARD


@call("take_back", "take back")
class TakeBack(Mend):
    """Undo the last thing done, be it a mending or a landing that took no number."""

    direction: ClassVar[int] = BACK


@call("put_back", "put back")
class PutBack(Mend):
    direction: ClassVar[int] = FORWARD


@call("void", "void [{landing=landing}] {number}")
class Void(Mend):
    number: int
    landing: bool = False  # the number counts the landings that took none
    onward: bool = False


@call("restore", "restore [{landing=landing}] {number}")
class Restore(Mend):
    number: int
    landing: bool = False
    onward: bool = False


@call("correct", "correct [{landing=landing}] {number} {instead:call}")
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
