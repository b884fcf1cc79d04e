"""Classic Monopoly: the US rules, on any edition's board."""

from collections.abc import Mapping
from typing import ClassVar

from companion.board.edition import Edition
from companion.board.squares import Board
from companion.board.track import Track
from companion.ledger.entry import Opening
from companion.rules.advised import Advised
from companion.rules.boxes import Boxes
from companion.rules.building.ladder import EarlyHotels
from companion.rules.building.part import Building
from companion.rules.deals import DEALS_ON, DealsInWorth
from companion.rules.game import Game
from companion.rules.going_round import Cards, FreeParking, Salary, Taxes
from companion.rules.jail import Jail
from companion.rules.landing import Landing
from companion.rules.leaving import Leaving
from companion.rules.mortgages import Mortgaging
from companion.rules.option import Switch
from companion.rules.part import Part
from companion.rules.paying import Paying
from companion.rules.rent import PrintedRent
from companion.rules.short_game import ShortGame
from companion.rules.speed_die import SpeedDie
from companion.rules.statements import Statements
from companion.rules.trading import Trading
from companion.rules.unsold import Unsold

# What every game on a Monopoly board has.
MONOPOLY = (
    *(Statements, Paying, PrintedRent, Landing, Trading, Leaving, Unsold),
    *(FreeParking, Salary, Jail, Taxes, Cards, Building, Mortgaging, Advised),
)


class Classic(Game):
    key = "classic"
    title = "Classic Monopoly"
    parts: ClassVar[tuple[type[Part], ...]] = (Boxes, *MONOPOLY, EarlyHotels, SpeedDie, ShortGame)
    switched: ClassVar[Mapping[Switch, type[Part]]] = {DEALS_ON: DealsInWorth}
    dice: tuple[int, ...] = (6,)  # the sides of each pair

    def lay_out(self, opening: Opening, boxes: Mapping[str, Edition]) -> Opening:
        return self.part(Boxes).lay_out(opening, boxes)

    def track(self, board: Board) -> Track:
        return Track(board.squares)

    def tracks(self, board: Board) -> list[Track]:
        """Every way in which a token may go round."""
        return [self.track(board)]
