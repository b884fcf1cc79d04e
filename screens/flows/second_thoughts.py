"""Calls that are legal, and still worth a question before they are entered."""

from dataclasses import replace

from companion.calls.common import PassesGo, Plan
from companion.ledger.entry import Entry
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.gifts import doomed_gifts
from companion.rules.mending.replacing import RestsOn
from screens.flows.later_charges import later_charges, tried_onward
from screens.flows.prompt import Ask, Choice, Do, Prompt, Scene, Then, Tone, ask


def second_thoughts(s: Scene, then: Then, entry: Entry | Refusal | None) -> Ask | None:
    """`entry` is what would come of the call. A mending that is refused alone may still go with `onward`."""
    call, sure = then.call, replace(then, is_sure=True)
    if then.is_sure:
        return None
    if isinstance(entry, Entry | RestsOn) and tried_onward(s.guide.game, s.ledger, call):
        return ask(later_charges, sure)
    if not isinstance(entry, Entry) or call.bookkeeping or call.late:
        return None
    if prisoner := _prisoner_on_the_move(s, entry):
        return ask(out_of_jail, prisoner, sure, entry.says)
    if losses := list(doomed_gifts(s.guide.game, s.book, entry)):
        return ask(gift, losses, sure)
    return None


def _prisoner_on_the_move(s: Scene, entry: Entry) -> str | None:
    """One who collects a salary, or takes a deed from the bank at its list price. A prisoner may bid."""
    paid = [t.payee for t in entry.transfers if t.kind == "salary"]
    is_auction = getattr(entry.call, "price", None)
    buyers = [c.after.owner for c in entry.changes_in("deeds") if not c.before and not is_auction]
    # GO may move nothing: at full health, or where the game keeps deeds only.
    passing = when(isinstance(entry.call, PassesGo), *entry.call.parties)
    moved = {change.key for change in entry.changes_in("jail")}
    return next((p for p in (*paid, *buyers, *passing) if p in s.book.jail and p not in moved), None)


def out_of_jail(s: Scene, player: str, then: Then, says: str) -> Prompt:
    name = s.name(player)
    steps = then.call.steps if isinstance(then.call, Plan) else (replace(then.call, anyway=False),)
    ways = [
        Choice(label, replace(then, call=Plan((way, *steps), anyway=then.call.anyway)), hint)
        for label, hint, way in s.guide.ways_out(s, player)
    ]
    return Prompt(
        f"Is {name} still {s.guide.in_jail}?",
        lines=[f"Not entered yet: {says}. If {name} got out first, say how."],
        choices=[ways, [Choice(f"Still {s.guide.in_jail}", then, "enter it all the same")]],
    )


def gift(s: Scene, losses: list[str], then: Then) -> Prompt:
    return Prompt(
        "At a creditor's cost",
        lines=[*losses, "No rule forbids it. The audit will list it."],
        choices=[[Choice("Enter it", then, tone=Tone.GRAVE), Choice("Not now", Do.CLOSE)]],
    )
