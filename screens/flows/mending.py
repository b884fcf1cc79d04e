"""Mending one entry: void it, or change any detail of it."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from companion.board.squares import Square
from companion.calls.common import BuildsTo, Correct, Restore, SellsTo, Void
from companion.calls.forms import FORMS
from companion.calls.recasting import recast
from companion.calls.values import Groups
from companion.ledger.call import Act, Call
from companion.ledger.entry import Entry
from companion.lists import when
from companion.rules.mending.charges import as_it_should_be, as_since_mended
from companion.rules.mending.replacing import called
from companion.rules.renames import Renames
from companion.text.phrases import sentence
from screens.flows.details import Put, detail_sections, details, other_party, with_fields
from screens.flows.flow import Action, Choice, Flow, Scene, Taps, Then, Tone, View
from screens.flows.later_charges import LaterCharges, putting_right, tried_onward, with_onward
from screens.flows.views import Card, Choices, Lines, Sheet, toggle

# The details that have a button on the card. The rest are a tap further.
_AT_HAND = {"price": "Amount", "paying": "Amount", "amount": "Amount", "hp": "Amount", "roll": "Roll"}


@dataclass(frozen=True)
class Mending(Flow):
    ref: int  # of the entry. A correction is mended as the entry that it corrects.
    _: KW_ONLY
    instead: Call | None = None  # the call as changed so far
    in_full: bool = False  # every detail, on a sheet

    def view(self, s: Scene) -> View:
        s.require(self.ref, s.ledger.refs)
        ledger, first = s.ledger, s.ledger.first(self.ref)
        entry, title = ledger.mended(latest := ledger.latest(self.ref)), sentence(called(first))
        if not ledger.stands(latest):
            restore = Choice("Restore it", Restore(abs(first), landing=entry.aside))
            return Card(title, [Lines([f"{entry.says}. This was taken back."]), Choices([restore])])
        void = Choice("Void it", _or_onward(s, Void(abs(first), landing=entry.aside)), tone=Tone.GRAVE)
        entry = replace(entry, call=Renames(ledger).present(entry.call, entry))
        call = self.instead or entry.call
        in_full = self.in_full or not isinstance(call, Act)

        def put(new: Call) -> Action:
            return replace(self, instead=new, in_full=in_full)

        hint = "" if in_full else " Wrong player or deed? Tap the right one."
        line, finish = _verdict(s, first, entry, call, void, hint)
        if in_full:
            finish += when(latest != first, Choice("Void the correction", Void(latest)))
            parts = detail_sections(s, call, put)
            return (Sheet if parts else Card)(title, [Lines([line]), Choices(finish), *parts])
        square = s.book.squares.get(call.places[0]) if len(call.places) == 1 else None
        move = partial(_moved_to, call, put) if square and call.square_fields else None
        quick = [
            Choice(_AT_HAND[d.field], d.change, d.value) for d in details(s, call, put) if d.field in _AT_HAND
        ]
        quick += [Choice("Other party", other)] if (other := other_party(s, call, put)) else []
        quick += [Choice("Details", replace(self, instead=call, in_full=True)), *finish]
        boards, actor = _boards(s, call, square, put) if move or not square else [], call.parties[0]

        def who(player: str) -> Choice:
            swapped = put(recast(call, {player: actor, actor: player}))
            return toggle("did it" if player == actor else "instead", player == actor, swapped)

        return Card(title, [Lines([line]), Choices(boards), Choices(quick)], Taps(who, move, call.places))


def _verdict(
    s: Scene, first: int, entry: Entry, call: Call, void: Choice, hint: str
) -> tuple[str, list[Choice]]:
    """What entering it would do, and the buttons that do so."""
    game, ledger = s.guide.game, s.ledger
    correct, place = Correct(abs(first), call, landing=first < 0), ledger.place(first)
    if call != entry.call:
        outcome = s.foresee(correct)
        if isinstance(outcome, Entry):
            effects = outcome.instead
        else:
            effects = draft.instead if (draft := tried_onward(game, ledger, correct)) else None
        line = f"Not entered yet: {effects.says}." if effects else str(outcome)
        return line, [Choice("Correct it", _or_onward(s, correct), tone=Tone.MAIN)]
    right = None
    if ledger.is_mended_since(place):
        right = as_it_should_be(game, ledger, ledger.latest(first), ledger.timeline.book_before(place))
    if not right:
        return f"{entry.says}.{hint}", [void]
    line = f"{entry.says}. {as_since_mended(right)}."
    if not putting_right(game, ledger, first):
        return line, [void]
    others = with_onward(game, ledger, correct)
    action = LaterCharges(Then(correct, None, is_sure=True)) if others and others.left_before else correct
    return line, [void, Choice("Put it right", action, tone=Tone.MAIN)]


def _or_onward(s: Scene, call: Call) -> Action:
    """A mending that can only be made `onward` must not look refused."""
    if isinstance(s.foresee(call), Entry) or not tried_onward(s.guide.game, s.ledger, call):
        return call
    return LaterCharges(Then(call, None, is_sure=True))


def _moved_to(call: Call, put: Put, square: Square) -> Action | None:
    if not (square.is_deed or "square" in FORMS[type(call)][0].kinds.values()):
        return None
    field = call.square_fields[0]
    return put(
        with_fields(
            call, **{field: (square.name,) if isinstance(getattr(call, field), tuple) else square.name}
        )
    )


def _boards(s: Scene, call: Call, square: Square | None, put: Put) -> list[Choice]:
    """The same square or colour on each board."""
    board, groups = s.book.board, call.groups if isinstance(call, BuildsTo | SellsTo) else None
    if groups and len(groups.boards) == 1:
        return [
            toggle(b, b in groups.boards, put(with_fields(call, groups=Groups(groups.colour, (b,)))))
            for b in board.names
        ]
    twins = board.twins(square) if square else []
    return [
        toggle(twin.board, twin == square, _moved_to(call, put, twin)) for twin in twins if len(twins) > 1
    ]
