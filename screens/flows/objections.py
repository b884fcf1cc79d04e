"""What comes between a tap and its entry: a refusal, or a question about a call that is legal but odd."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.calls.common import PassesGo, Plan
from companion.ledger.entry import DEEDS, JAIL, Entry
from companion.ledger.money import BANK
from companion.lists import when
from companion.refusal import AgainstTheRules, Refusal, ShortOfCash
from companion.rules.gifts import doomed_gifts
from companion.rules.mending.replacing import RestsOn
from screens.flows.common import yes_or_not_now
from screens.flows.flow import Action, Choice, Do, Flow, Scene, Then, Tone, View
from screens.flows.how_things_stand import HowThingsStand
from screens.flows.later_charges import LaterCharges, tried_onward
from screens.flows.player_sheet import PlayerSheet
from screens.flows.views import Card, Choices, Lines


@dataclass(frozen=True)
class Refused(Flow):
    """Says why, and offers whatever way forward there is."""

    refusal: Refusal
    then: Then | None = None  # what was refused
    back: Flow | None = None  # where it was asked for

    def view(self, s: Scene) -> View:
        refusal, then, ways = self.refusal, self.then, []
        if isinstance(refusal, AgainstTheRules) and then:
            anyway = Then(replace(then.call, anyway=True), then.next)
            ways.append(Choice("Record anyway", anyway, tone=Tone.GRAVE))
        if isinstance(refusal, ShortOfCash) and then and (player := then.call.actor) != BANK:
            ways.append(Choice("Raise money", PlayerSheet(player)))
        if isinstance(refusal, RestsOn):
            ways.append(Choice("Say how things stand now", HowThingsStand().for_bank()))
        ways.append(Choice("Back", self.back or Do.CLOSE))
        return Card("Not entered", [Lines(refusal.reasons), Choices(ways)])


@dataclass(frozen=True)
class EnteredAlready(Flow):
    text: str
    again: Action | None

    def view(self, s: Scene) -> View:
        once = Choice("Once is enough", Do.CLOSE, tone=Tone.MAIN)
        answers = Choices([once, Choice("Enter it again", self.again, tone=Tone.GRAVE)])
        return Card("Entered already?", [Lines([self.text]), answers], lapses=True)


def question_about(s: Scene, then: Then, entry: Entry | Refusal | None) -> Flow | None:
    """`entry` is what would come of the call. A mending that is refused alone may still go with `onward`."""
    call, sure = then.call, replace(then, is_sure=True)
    if then.is_sure:
        return None
    if isinstance(entry, Entry | RestsOn) and tried_onward(s.guide.game, s.ledger, call):
        return LaterCharges(sure)
    if not isinstance(entry, Entry) or call.bookkeeping or call.late:
        return None
    if prisoner := _prisoner_on_the_move(s, entry):
        return StillInJail(prisoner, sure, entry.says)
    if losses := list(doomed_gifts(s.guide.game, s.book, entry)):
        return Unusual("At a creditor's cost", [*losses, "No rule forbids it. The audit will list it."], sure)
    if trifle := _trifle(s, entry):
        return Unusual(f"Only {trifle}?", [f"Not entered yet: {entry.says}. Is a k or an M missing?"], sure)
    return None


def _trifle(s: Scene, entry: Entry) -> str:
    """In a game in millions, an amount that it moves which is far less than the smallest note."""
    notation = s.book.notation
    amounts = [abs(t.amount) for t in entry.transfers if t.unit == notation.unit]
    is_trifle = notation.is_in_millions and 0 < min(amounts, default=0) < notation.scale // 10
    return notation.show(min(amounts), notation.unit) if is_trifle else ""


def _prisoner_on_the_move(s: Scene, entry: Entry) -> str | None:
    """One who collects a salary, or takes a deed from the bank at its list price. A prisoner may bid."""
    paid = [t.payee for t in entry.transfers if t.kind == "salary"]
    is_auction = entry.call.agreed
    buyers = [c.after.owner for c in entry.changes_in(DEEDS) if not c.before and not is_auction]
    # GO may move nothing: at full health, or where the game keeps deeds only.
    passing = when(isinstance(entry.call, PassesGo), *entry.call.parties)
    moved = {change.key for change in entry.changes_in(JAIL)}
    return next((p for p in (*paid, *buyers, *passing) if p in s.book.jail and p not in moved), None)


@dataclass(frozen=True)
class StillInJail(Flow):
    player: str
    then: Then
    says: str  # what it would enter

    def view(self, s: Scene) -> View:
        name, then, in_jail = s.name(self.player), self.then, s.guide.in_jail
        steps = then.call.steps if isinstance(then.call, Plan) else (replace(then.call, anyway=False),)
        ways = [
            Choice(label, replace(then, call=Plan((way, *steps), anyway=then.call.anyway)), hint)
            for label, hint, way in s.guide.ways_out(s, self.player)
        ]
        lines = Lines([f"Not entered yet: {self.says}. If {name} got out first, say how."])
        still = Choice(f"Still {in_jail}", then, "enter it all the same")
        return Card(f"Is {name} still {in_jail}?", [lines, Choices(ways), Choices([still])])


@dataclass(frozen=True)
class Unusual(Flow):
    title: str
    lines: Sequence[str]
    then: Then

    def view(self, s: Scene) -> View:
        return Card(self.title, [Lines(self.lines), yes_or_not_now("Enter it", self.then)])
