"""The houses and hotels that the bank has left."""

from companion.rules.building.position import STOCK
from screens.flows.flow import Choice, Flow, Scene, Tone, View
from screens.flows.views import Lines, Sheet
from screens.signs import Sign

_SIGNS = {"houses": Sign.HOUSE, "hotels": Sign.HOTEL}
# The stock is low from this share of it.
_LOW = 1 / 6


def gauges(s: Scene) -> list[Choice]:
    def gauge(piece: str, left: int) -> Choice:
        name, whole = piece.title(), STOCK[piece].of(s.book)
        label, words = (f"{left} left", f"{left} of {whole}") if left >= 0 else [f"{-left} too many"] * 2
        tone = Tone.GRAVE if left <= whole * _LOW else Tone.PLAIN
        return Choice(label, Stock(), f"{name} {words}", tone, name, sign=_SIGNS[piece])

    return [gauge(*each) for each in s.guide.game.buildings.stock(s.book).items()]


class Stock(Flow):
    def view(self, s: Scene) -> View:
        return Sheet("The bank's stock", [Lines([gauge.hint for gauge in gauges(s)])])
