"""A phone is offered only what it may enter, so that no form ends in a refusal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from companion.ledger.call import Call
from companion.refusal import Refusal
from companion.seats import Device, NotAllowed, check_call, check_form
from companion.table import Table
from screens.flows.flow import Action, Choice, Flow, InSaleroom, Then, View
from screens.flows.views import Enter, Field, Lines, Pad, enter_in


@dataclass(frozen=True)
class Permissions:
    table: Table
    device: Device

    def refusal(self, action: Action | None) -> NotAllowed | None:
        """Why this device may not do that, whatever the position."""
        book, phones_may = self.table.ledger.book, self.table.phones_may
        try:
            if isinstance(action, Flow) and action.enters_for:
                check_form(self.device, phones_may, action.enters_for, book)
            elif isinstance(action, InSaleroom):
                check_form(self.device, phones_may, action.step.actor, book)
            elif isinstance(action, Call | Then):
                check_call(self.device, phones_may, action.call if isinstance(action, Then) else action, book)
        except NotAllowed as refusal:
            return refusal.with_traceback(None)
        return None

    def permits(self, action: Action | None) -> bool:
        return not self.refusal(action)

    def choices(self, choices: Iterable[Choice]) -> list[Choice]:
        return [*filter(self._allows, choices)]

    def view(self, view: View) -> View:
        if self.device.may_do_everything(self.table.phones_may):
            return view
        blocks = [kept for block in view.blocks if (kept := block.only(self._allows))]
        # What is typed can be anything, so it is judged as it is typed.
        if (enter := enter_in(view)) and (refusal := self._typed_refusal(enter.action)):
            pale, others = (
                replace(enter, action=None),
                (b for b in blocks if not isinstance(b, Field | Lines)),
            )
            rest = [replace(b, enter=pale) if isinstance(b, Pad | Enter) else b for b in others]
            blocks = [*view.find(Field), Lines([str(refusal)]), *rest]
        who = view.taps.who and self._who(view.taps.who)
        return replace(view, blocks=blocks, taps=replace(view.taps, who=who))

    def _allows(self, choice: Choice) -> bool:
        return self.permits(choice.action)

    def _who(self, who: Callable[[str], Choice | None]) -> Callable[[str], Choice | None]:
        def offered(player: str) -> Choice | None:
            choice = who(player)
            return replace(choice, label="may not") if choice and self.refusal(choice.action) else choice

        return offered

    def _typed_refusal(self, action: Action | None) -> Refusal | None:
        refusal: Refusal | None = self.refusal(action)
        if not refusal and isinstance(action, Call):
            try:
                self.table.foresee(action, self.device)
            except Refusal as found:
                refusal = found if isinstance(found, NotAllowed) else None
        return refusal
