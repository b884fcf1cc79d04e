"""The prompts that are open, one over another. Only the top one is on show."""

from dataclasses import dataclass, field, replace
from itertools import count

from screens.flows.prompt import Ask

_forms = count()


@dataclass
class Step:
    ask: Ask
    typed: dict[str, str] = field(default_factory=dict)
    # The same for as long as its fields and its scroll position should last.
    form: int = field(default_factory=lambda: next(_forms))
    # The numbers of the entries that were made on it.
    entered: list[int] = field(default_factory=list)
    # Something that has nothing to do with it came between, such as a prisoner's fine.
    is_interrupted: bool = False


class Trail:
    def __init__(self) -> None:
        self._steps: list[Step] = []

    @property
    def top(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    def start(self, ask: Ask | None) -> None:
        """Forgets all that is open, unless it is this very prompt."""
        self._steps = [step for step in self._steps[-1:] if ask and step.ask.make == ask.make]
        if ask:
            self.go_on(ask)

    def go_on(self, ask: Ask) -> None:
        """A prompt that is open further down is come back to, and not opened twice."""
        for depth, step in reversed(list(enumerate(self._steps))):
            if step.ask.make == ask.make:
                del self._steps[depth:]
                if step.ask.args == ask.args:
                    self._steps.append(replace(step, ask=ask, is_interrupted=False))
                    return
                break
        self._steps.append(Step(ask))

    def replace(self, ask: Ask) -> None:
        """The top one has done its work, and there is no going back to it."""
        if self.top and self.top.ask.make != ask.make:
            self._steps.pop()
        self.go_on(ask)

    def interrupt(self, ask: Ask) -> None:
        """One interruption takes the place of another."""
        if any(step.is_interrupted for step in self._steps):
            self.close()
        if self.top:
            self.top.is_interrupted = True
        self._steps.append(Step(ask))

    def reopen(self, step: Step) -> None:
        """In place of all that is open, with what was typed on it."""
        self._steps = [replace(step, is_interrupted=False)]

    def drop_covered(self, form: int | None) -> None:
        """One that lies under another is over, with all that led to it."""
        forms = [step.form for step in self._steps[:-1]]
        if form in forms:
            del self._steps[: forms.index(form) + 1]

    def back(self) -> None:
        del self._steps[-1:]
        if self.top:
            self.top.is_interrupted = False

    def close(self) -> None:
        """Closes the top one with all that led to it, as far as what it interrupted."""
        while len(self._steps) > 1 and not self._steps[-2].is_interrupted:
            self._steps.pop()
        self.back()
