"""Squares, and the groups that their deeds form."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Square:
    name: str  # unique in its game: "Boardwalk C"
    title: str  # as printed: "Boardwalk"
    kind: str
    unit: str
    board: str = ""
    colour: str = ""  # what its group is called; only deeds have one
    figures: Mapping[str, int] = field(default_factory=dict, hash=False)

    def __getitem__(self, figure: str) -> int:
        return self.figures.get(figure, 0)

    # Python would otherwise iterate by asking for figures 0, 1, 2… for ever.
    __iter__ = None

    @property
    def is_deed(self) -> bool:
        return bool(self.colour)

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

    def unit(self, board: str) -> str:
        return next(square.unit for square in self.squares if square.board == board)
