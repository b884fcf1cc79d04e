"""One box for whatever was called out: a square, or a whole call."""

from companion import limits
from companion.calls import squares
from companion.refusal import Refusal
from screens.flows.prompt import Choice, Field, Prompt, Row, Scene, Section, Tone

_BOX = Field("A square, or a whole call")
_MOST = 12


def search(s: Scene) -> Prompt:
    text = s.typed.get(_BOX.label, "").strip()
    book, rows, enter = s.book, [], None
    shown = {square.name for square in s.guide.on_the_wall(book)}
    found = (
        [sq for sq in squares.search(book.board, text) if sq.name in shown]
        if len(text) <= limits.LINE
        else []
    )
    for square in found[:_MOST]:
        tile = s.guide.tile(book, square)
        detail = " · ".join(filter(None, (tile.note, tile.built, tile.idle or tile.figure)))
        show = Choice("Show", s.guide.card(square.name), name=f"Show {square.name}")
        rows.append(Row(square.name, detail, [show], square.colour))
    if not text:
        example = next(iter(book.board.deeds), book.board.squares[0]).name
        line = f"Type part of a name, or a call such as “{s.name(book.players[0])} lands {example}”."
    elif found:
        line = "Enter shows it." if len(found) == 1 else "Which one?"
        enter = Choice("Enter", rows[0].choices[0].action, tone=Tone.MAIN) if len(found) == 1 else None
    else:
        try:
            call = s.language.read(text, book)
            line, enter = s.would(call), Choice("Enter", call, tone=Tone.MAIN)
        except Refusal as refusal:
            line = str(refusal)
    return Prompt("Search", fields=[_BOX], lines=[line], enter=enter, sections=[Section(rows=rows)])
