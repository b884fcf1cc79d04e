"""One box for whatever was called out: a square, or a whole call."""

from companion import limits
from companion.calls import squares
from companion.refusal import Refusal
from screens.flows.common import entering
from screens.flows.flow import Choice, Flow, Scene, View
from screens.flows.views import Enter, Field, Lines, Row, Section, Sheet

_BOX = Field("A square, or a whole call")
_MOST = 12


class Search(Flow):
    def view(self, s: Scene) -> View:
        text, book, rows, enter = s.typed.get(_BOX.label, "").strip(), s.book, [], []
        shown = {square.name for square in s.guide.on_the_wall(book)}
        matches = squares.search(book.board, text) if len(text) <= limits.LINE else []
        found = [square for square in matches if square.name in shown]
        for square in found[:_MOST]:
            tile = s.guide.tile(book, square)
            detail = " · ".join(filter(None, (tile.note, tile.built, tile.idle or tile.figure)))
            show = Choice("Show", s.guide.card(square.name), name=f"Show {square.name}")
            rows.append(Row(square.name, detail, [show], square.colour))
        if not text:
            example = next(iter(book.board.deeds), book.board.squares[0]).name
            line = f"Type part of a name, or a call such as “{s.name(book.players[0])} lands {example}”."
        elif len(found) == 1:
            line, enter = "Enter shows it.", [Enter(entering(s.guide.card(found[0].name)))]
        elif found:
            line = "Which one?"
        else:
            try:
                call = s.language.read(text, book)
                line, enter = s.would(call), [Enter(entering(call))]
            except Refusal as refusal:
                line = str(refusal)
        return Sheet("Search", [_BOX, Lines([line]), *enter, Section(rows=rows)])
