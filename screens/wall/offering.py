"""A phone is offered only what it may enter, so that no form ends in a refusal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from companion.ledger.call import Call
from companion.refusal import Refusal
from companion.seats import Device, NotAllowed, check_call, check_form
from companion.table import Table
from screens.flows.prompt import Action, Ask, Choice, Prompt, Section, Then


@dataclass(frozen=True)
class Offering:
    table: Table
    device: Device

    def refusal(self, action: Action | None) -> NotAllowed | None:
        """Why this device may not do that, whatever the position."""
        book, phones_may = self.table.ledger.book, self.table.phones_may
        try:
            if isinstance(action, Ask) and action.enters_for:
                check_form(self.device, phones_may, action.enters_for, book)
            elif isinstance(action, Call | Then):
                check_call(self.device, phones_may, action.call if isinstance(action, Then) else action, book)
        except NotAllowed as refusal:
            return refusal.with_traceback(None)
        return None

    def choices(self, choices: Iterable[Choice]) -> list[Choice]:
        return [choice for choice in choices if not self.refusal(choice.action)]

    def prompt(self, prompt: Prompt | None) -> Prompt | None:
        if not prompt or self.device.may_do_everything(self.table.phones_may):
            return prompt
        prompt = replace(
            prompt,
            choices=list(filter(None, map(self.choices, prompt.choices))),
            sections=list(filter(None, map(self._section, prompt.sections))),
            who=prompt.who and self._who(prompt.who),
        )
        # What is typed can be anything, so it is judged as it is typed.
        if prompt.enter and (refusal := self._typed_refusal(prompt.enter.action)):
            return replace(prompt, lines=[str(refusal)], enter=replace(prompt.enter, action=None))
        return prompt

    def _section(self, section: Section) -> Section | None:
        choices = self.choices(section.choices)
        if section.choices and not (choices or section.rows or section.field):
            return None
        rows = [replace(row, choices=self.choices(row.choices)) for row in section.rows]
        return replace(section, choices=choices, rows=rows)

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
