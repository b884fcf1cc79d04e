"""The deeds that the app has dealt, for the bank to hand out."""

from itertools import takewhile

from companion.calls.short_game import IsDealt
from companion.lists import when
from screens.flows.flow import Choice, Do, Flow, Scene, Tone, View
from screens.flows.views import Choices, Lines, Row, Section, Sheet


def _dealt(s: Scene) -> list[IsDealt]:
    """Until the first move."""
    calls = [
        entry.call
        for entry in takewhile(lambda e: e.call.sets_the_table or e.call.bookkeeping, s.ledger.standing())
    ]
    return [call for call in reversed(calls) if isinstance(call, IsDealt)]


def dealt_notices(s: Scene) -> list[Choice]:
    return when(_dealt(s), Choice("Hand out the deeds", Dealt(), "they have been dealt", Tone.MAIN))


class Dealt(Flow):
    def view(self, s: Scene) -> View:
        def section(call: IsDealt) -> Section:
            deeds = [s.square(name) for name in call.deeds]
            rows = [
                Row(d.name, "free" if call.is_free else s.book.show(d.price, d.unit), colour=d.colour)
                for d in deeds
            ]
            return Section(s.name(call.player), rows=rows, narrow=True)

        paying = "They are paid for already." if s.book.holds_the_cash else "Collect their prices."
        lines = ["Give each player these cards.", *when(not all(call.is_free for call in _dealt(s)), paying)]
        done = Choices([Choice("Done", Do.CLOSE, tone=Tone.MAIN)])
        return Sheet("The dealt deeds", [Lines([" ".join(lines)]), *map(section, _dealt(s)), done])
