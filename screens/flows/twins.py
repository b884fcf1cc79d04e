"""One street on every board."""

from dataclasses import dataclass

from companion.board.squares import Square
from screens.flows.flow import Choice, Flow, Scene, Taps, View
from screens.flows.looks import look_of
from screens.flows.views import Card, Choices


@dataclass(frozen=True)
class Twins(Flow):
    name: str  # of any of them

    def view(self, s: Scene) -> View:
        square = s.square(self.name)
        twins = s.book.board.twins(square)

        def choice(twin: Square) -> Choice:
            tile = s.guide.tile(s.book, twin)
            due = tile.idle or tile.figure
            token = look_of(s.book, tile.owner).sign if tile.owner else ""
            label = f"{twin.board} · {token} {tile.note} · {due}".replace("  ", " ")
            return Choice(label, s.guide.card(twin.name), tile.built, name=f"Show {twin.name}")

        rows = [Choices([choice(twin)]) for twin in twins]
        taps = Taps(picked=[twin.name for twin in twins])
        return Card(square.title, rows, taps, colour=square.colour, lapses=True)
