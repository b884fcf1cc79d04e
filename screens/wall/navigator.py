"""The back stack: the flows that are open, one over another. Only the top one is on show."""

from dataclasses import dataclass, field, replace
from itertools import count

from screens.flows.flow import Flow

_keys = count()


@dataclass
class Step:
    flow: Flow
    # What its fields hold, by label.
    typed: dict[str, str] = field(default_factory=dict)
    # The same for as long as its fields and its scroll position should last.
    key: int = field(default_factory=lambda: next(_keys))
    # The numbers of the entries that were made on it.
    entered: list[int] = field(default_factory=list)
    # Something that has nothing to do with it came between, such as a prisoner's fine.
    is_interrupted: bool = False


class Navigator:
    def __init__(self) -> None:
        self._steps: list[Step] = []

    @property
    def top(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    @property
    def flow(self) -> Flow | None:
        return self.top.flow if self.top else None

    @property
    def typed(self) -> dict[str, str]:
        return self.top.typed if self.top else {}

    @property
    def key(self) -> int | None:
        return self.top.key if self.top else None

    @property
    def is_interrupting(self) -> bool:
        return any(step.is_interrupted for step in self._steps)

    @property
    def interrupted(self) -> Flow | None:
        """The one that comes back when the top one is closed."""
        return next((step.flow for step in reversed(self._steps) if step.is_interrupted), None)

    def is_waiting(self, key: int) -> bool:
        return any(step.key == key and step.is_interrupted for step in self._steps)

    def start(self, flow: Flow | None) -> None:
        """Forgets all that is open, unless it is this very flow."""
        self._steps = [step for step in self._steps[-1:] if type(step.flow) is type(flow)]
        if flow:
            self.push(flow)

    def push(self, flow: Flow) -> None:
        """A kind of flow that is open further down is come back to, and not opened twice."""
        for depth, step in reversed(list(enumerate(self._steps))):
            if type(step.flow) is type(flow):
                del self._steps[depth:]
                if step.flow.subject == flow.subject:
                    self._steps.append(replace(step, flow=flow, is_interrupted=False))
                    return
                break
        self._steps.append(Step(flow))

    def replace(self, flow: Flow) -> None:
        """The top one has done its work, and there is no going back to it."""
        if self.top and type(self.top.flow) is not type(flow):
            self._steps.pop()
        self.push(flow)

    def interrupt(self, flow: Flow) -> None:
        """One interruption takes the place of another."""
        if self.is_interrupting:
            self.close()
        self.cover(flow)

    def cover(self, flow: Flow) -> None:
        """The top one comes back when this is closed."""
        if self.top:
            self.top.is_interrupted = True
        self._steps.append(Step(flow))

    def reopen(self, step: Step) -> None:
        """In place of all that is open, with what was typed on it."""
        self._steps = [replace(step, is_interrupted=False)]

    def drop_covered(self, key: int | None) -> None:
        """One that lies under another is over, with all that led to it."""
        keys = [step.key for step in self._steps[:-1]]
        if key in keys:
            del self._steps[: keys.index(key) + 1]

    def back(self) -> None:
        del self._steps[-1:]
        if self.top:
            self.top.is_interrupted = False

    def close(self) -> None:
        """Closes the top one with all that led to it, as far as what it interrupted."""
        while len(self._steps) > 1 and not self._steps[-2].is_interrupted:
            self._steps.pop()
        self.back()
