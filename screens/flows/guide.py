"""What a game shows: its wall, its buttons and its prompts. Each game has a guide beside its rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from companion.board import data
from companion.board.squares import Square
from companion.calls.common import DescribesDeed, HasDeeds
from companion.ledger.book import Book
from companion.ledger.call import Call
from companion.ledger.money import show
from companion.rules.game import Game
from companion.text.phrases import listed
from screens.flows.prompt import Ask, Choice, Prompt, Scene, Section, Tone, ask


@dataclass(frozen=True)
class WallBoard:
    name: str
    sides: Sequence[Sequence[Square]]  # four of them


@dataclass(frozen=True)
class Tile:
    owner: str = ""
    note: str = ""
    figure: str = ""
    idle: str = ""  # stands in place of a figure, and says why nothing is due
    hotels: int = 0
    houses: int = 0
    built: str = ""  # in words
    icon: str = ""  # the name of a Material icon, for what is neither a house nor a hotel
    covered: bool = False  # out of play for good


class Guide(ABC):
    blurb: str
    in_jail = "in jail"
    has_rent_table = False
    # Whether the table brings its own deeds, as a spreadsheet or typed in.
    takes_a_set = False

    def __init__(self, game: Game) -> None:
        self.game = game

    def handbook(self) -> list[str]:
        """The rules page in Markdown, a chapter each. The first is the set-up card."""
        text = (data.FOLDER / "handbook" / f"{self.game.key}.md").read_text(encoding="utf-8")
        return re.split(r"\n(?=## )", text)

    def write_set(self, deeds: Sequence[DescribesDeed]) -> bytes:
        raise NotImplementedError

    # The wall

    def on_the_wall(self, book: Book) -> Sequence[Square]:
        return book.board.deeds

    def wall(self, book: Book) -> list[WallBoard]:
        squares = self.on_the_wall(book)
        lap = 1 + max(square["index"] for square in squares)
        return [
            WallBoard(
                name,
                [[s for s in squares if s.board == name and s["index"] * 4 // lap == i] for i in range(4)],
            )
            for name in book.board.names or ("",)
        ]

    def short_title(self, square: Square) -> str:
        return square.title

    @abstractmethod
    def tile(self, book: Book, square: Square) -> Tile: ...

    @abstractmethod
    def card(self, square: str) -> Ask:
        """What a tap on a tile shows."""

    def gauges(self, s: Scene) -> list[str]:
        """The few figures at the top of the screen."""
        return []

    def at_the_bank(self, s: Scene) -> str:
        """The gauges, for somebody who lays the game out again."""
        return " · ".join(self.gauges(s))

    def has_clock(self, book: Book) -> bool:
        """Whether a time limit is being counted down."""
        return False

    def on_the_table(self, s: Scene) -> list[str]:
        """What it takes to lay the game out again, besides the gauges and what each player holds."""
        return []

    def notices(self, s: Scene) -> list[Choice]:
        """What wants attention while nothing is selected."""
        return []

    def complete_groups(self, book: Book, player: str) -> list[str]:
        return [
            group[0].group_name for colour in book.board.colours for group in book.groups_of(player, colour)
        ]

    # Players

    @abstractmethod
    def buttons(self, s: Scene, player: str) -> list[Choice]:
        """Those beside a player's name. The first is kept even where there is room for one."""

    def health(self, book: Book, player: str) -> float | None:
        """From 0 to 1, in a game that shows a bar."""
        return None

    def balances(self, book: Book, player: str) -> list[str]:
        return (
            [show(book.balance(player, unit), unit) for unit in self.game.units] if book.keeps_money else []
        )

    def sheet_lines(self, s: Scene, player: str) -> list[str]:
        return []

    def sheet_choices(self, s: Scene, player: str) -> list[Choice]:
        return []

    def sheet_sections(self, s: Scene, player: str, tab: str) -> list[Section]:
        """`s.again(tab=...)` turns to another part of them."""
        return []

    # The rest

    @abstractmethod
    def actions(self, s: Scene) -> list[Choice]:
        """The quick actions, which are always in view."""

    def extras(self, s: Scene) -> list[Choice]:
        """Rarer actions, for the menu."""
        return []

    def trade_warnings(self, book: Book, players: Sequence[str]) -> list[str]:
        return []

    def stating_choices(self, s: Scene, level: int, mortgaged: bool) -> list[Choice]:
        """What sets the arguments `level` and `mortgaged` while the table says how things stand."""
        return []

    def stating(self, player: str, deeds: tuple[str, ...], level: int, mortgaged: bool) -> Call:
        return HasDeeds(player, deeds, level, mortgaged)

    def since_salary(self, s: Scene, player: str) -> str:
        """How long ago it was, so that nobody is paid twice for one lap."""
        for entry in islice(s.ledger.timeline.newest_first(), 200):
            if not 0 <= s.now - entry.time < 100 * 60:
                break
            if any(transfer.kind == "salary" and transfer.payee == player for transfer in entry.transfers):
                minutes = int(s.now - entry.time) // 60
                return f"{minutes} min" if minutes else "now"
        return ""

    def jail_button(self, s: Scene, player: str, jail: Choice) -> Choice:
        if player not in s.book.jail:
            return jail
        return Choice("Free", ask(self._freeing, player).for_seat(player), tone=Tone.GRAVE)

    def _freeing(self, s: Scene, player: str) -> Prompt:
        ways = [Choice(label, call, hint) for label, hint, call in self.ways_out(s, player)]
        return Prompt(f"{s.name(player)} is {self.in_jail}", lines=["How do they get out?"], choices=[ways])

    @abstractmethod
    def ways_out(self, s: Scene, player: str) -> list[tuple[str, str, Call]]:
        """A label, a hint and a call for each."""


def names(s: Scene, accounts: Sequence[str]) -> str:
    return listed(map(s.name, accounts))
