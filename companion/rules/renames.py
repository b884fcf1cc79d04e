"""A deed may be renamed in play, while older entries keep the name of their own time."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from companion.calls.values import Goods
from companion.ledger.call import Call
from companion.ledger.entry import SQUARES, Entry, Transfer
from companion.ledger.ledger import Ledger

T = TypeVar("T")

_PLACES: dict[type, tuple[str, ...]] = {Transfer: ("square",), Goods: ("deeds",)}


class Renames:
    """They are read off the entries' effects, so the undo of a rename is one more rename."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._steps: list[tuple[int, str, str]] = []
        for entry in ledger.entries:
            if len(entry.changes) > 1:
                changes = entry.changes_in(SQUARES)
                gone = [change.key for change in changes if change.after is None]
                come = [change.key for change in changes if change.before is None]
                if gone and come:
                    self._steps.append((entry.number, gone[0], come[0]))

    def now(self, name: str, entry: Entry) -> str:
        """The present name of a square that an entry names. A mending names it as its subject did."""
        since = self._ledger[self._ledger.first(entry.toggles[0])].number if entry.toggles else entry.number
        for number, old, new in self._steps:
            if number > since and name == old:
                name = new
        return name

    def present(self, value: T, entry: Entry) -> T:
        """An entry's call or transfers, with the present names."""
        return renamed(value, lambda name: self.now(name, entry)) if self._steps else value

    def earlier(self, name: str) -> list[str]:
        """What a square has been called before, newest first."""
        names = [name]
        for _, old, new in reversed(self._steps):
            if new == names[-1]:
                names.append(old)
        return names[1:]


def renamed(value: T, name: Callable[[str], str]) -> T:
    """A call or a transfer with each square that it names, at any depth, called anew."""

    def walk(part: Any, is_place: bool) -> Any:
        if isinstance(part, tuple):
            return tuple(walk(item, is_place) for item in part)
        if is_dataclass(part) and not isinstance(part, type):
            places = part.square_fields if isinstance(part, Call) else _PLACES.get(type(part), ())
            return replace(
                part, **{f.name: walk(getattr(part, f.name), f.name in places) for f in fields(part)}
            )
        return name(part) if is_place else part

    result: T = walk(value, False)
    return result
