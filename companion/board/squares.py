"""Squares, and the groups that their deeds form."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    """What a square is. Saved games hold these values."""

    GO = auto()
    STREET = auto()
    RAILROAD = auto()
    UTILITY = auto()
    CHANCE = auto()
    COMMUNITY_CHEST = auto()
    INCOME_TAX = auto()
    LUXURY_TAX = auto()
    JAIL = auto()
    GO_TO_JAIL = auto()
    FREE_PARKING = auto()
    # Triopoly's
    LOT = auto()
    SHOPPING_SPREE = auto()
    LOTTERY = auto()
    RENTAL_CAR = auto()
    # Fortnite's
    LOCATION = auto()
    CAMPFIRE = auto()
    LOOT_CHEST = auto()
    SPIKE_TRAP = auto()


@dataclass(frozen=True, slots=True)
class Improvement:
    """A building that a Triopoly deed lists."""

    level: int
    cost: int
    lease: int


@dataclass(frozen=True, slots=True)
class Square:
    """One position on one board, with all that is printed on it and on its deed.

    Rules go by its board, position and kind, and never by what it is called.
    """

    name: str  # what the table calls out, and entries record: "Mayfair B". No two in a game have the same
    title: str  # as its edition prints it: "Mayfair"
    kind: Kind
    unit: str  # the currency of its figures
    board: str = ""  # empty where a game has one board
    colour: str = ""  # what its group is called; only deeds have one
    position: int = 0  # in steps from GO
    price: int = 0
    mortgage: int = 0
    house_cost: int = 0
    # A street's, from empty to a hotel. A railroad's, or a utility's rate, by how many its owner has.
    rents: tuple[int, ...] = ()
    amount: int = 0  # what the square itself pays or charges: the salary, a tax, the jail's fine, HP
    short: str = ""  # its title on a tile, if that is shorter
    also: tuple[str, ...] = ()  # other titles that it answers to
    is_typed: bool = False  # the table supplied its name, which may be any text
    storm: int | None = None  # Fortnite: what it costs in the Storm, once the table has said
    tier: int = 0  # Triopoly, as are the next two
    city_size: int = 0
    improvements: tuple[Improvement, ...] = ()

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def is_deed(self) -> bool:
        return bool(self.colour)

    @property
    def short_title(self) -> str:
        return self.short or self.title

    @property
    def group_name(self) -> str:
        return f"{self.colour} {self.board}".rstrip()


Group = tuple[Square, ...]


class Board:
    """All the squares of a game, however many boards they lie on."""

    def __init__(self, squares: Iterable[Square]) -> None:
        self.squares = tuple(squares)
        self.deeds = tuple(square for square in self.squares if square.is_deed)
        self.names = tuple(dict.fromkeys(square.board for square in self.squares if square.board))
        self.units = tuple(dict.fromkeys(square.unit for square in self.squares))
        self._kinds = {kind: tuple(square for square in self.squares if square.kind is kind) for kind in Kind}
        # colour, then board
        self.colours: dict[str, dict[str, Group]] = {}
        groups: dict[tuple[str, str], list[Square]] = {}
        for deed in self.deeds:
            groups.setdefault((deed.colour, deed.board), []).append(deed)
        for (colour, board), group in groups.items():
            self.colours.setdefault(colour, {})[board] = tuple(group)

    def group(self, deed: Square) -> Group:
        return self.colours[deed.colour][deed.board]

    def groups(self, colour: str) -> Iterable[Group]:
        return self.colours[colour].values()

    def of_kind(self, kind: Kind) -> tuple[Square, ...]:
        return self._kinds[kind]

    def first(self, kind: Kind, board: str = "") -> Square:
        """On that board if it has one, and else on any."""
        squares = self._kinds[kind]
        return next((square for square in squares if square.board == board), squares[0])

    def twins(self, square: Square) -> list[Square]:
        """The squares in its position on each board, itself among them."""
        if not square.board:
            return [square]
        return [other for other in self.squares if other.position == square.position]
