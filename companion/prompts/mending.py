"""Mending one entry: void it, or give it another player, deed, board or amount."""

from dataclasses import fields, replace
from typing import Any

from companion.calls.common import Correct, Restore, Void
from companion.calls.values import Groups
from companion.ledger.board import Square
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.money import BANK, Money
from companion.prompts.common import amount_then_enter
from companion.prompts.prompt import (
    Action,
    Choice,
    Prompt,
    Scene,
    Tone,
    ask,
    toggle,
)
from companion.rules.renames import Renames


def mending(s: Scene, number: int, instead: Call | None = None) -> Prompt:
    entry, title = s.ledger[number], f"Entry {number}"
    if not s.ledger.stands(number):
        restore = Choice("Restore it", Restore(number))
        return Prompt(title, lines=[f"{entry.says}. This was taken back."], choices=[[restore]])
    entered = Renames(s.ledger).present(entry.call, entry)
    edit = _Edit(s, number, instead or entered)
    if edit.call == entered:
        hint = (
            " If the wrong player or deed was entered, tap the right one." if "player" in edit.parts else ""
        )
        line, finish = f"{entry.says}.{hint}", Choice("Void it", Void(number), tone=Tone.GRAVE)
    else:
        correct = Correct(number, edit.call)
        outcome = s.foresee(correct)
        line = (
            f"Not entered yet: {outcome.says.partition(': ')[2]}."
            if isinstance(outcome, Entry)
            else str(outcome)
        )
        finish = Choice("Correct it", correct, tone=Tone.MAIN)
    return Prompt(
        title,
        lines=[line],
        choices=[row for row in (edit.boards(), [*edit.amount(), *edit.other_party(), finish]) if row],
        who=edit.player if "player" in edit.parts else None,
        tiles=edit.moved_to if edit.square else None,
        picked=[edit.square.name] if edit.square else [],
    )


class _Edit:
    """The ways to change a call. They go by the names of its fields, and so serve every game's calls."""

    def __init__(self, s: Scene, number: int, call: Call) -> None:
        self.s, self.number, self.call = s, number, call
        is_correction = bool(s.ledger[number].toggles)
        self.parts = (
            {} if is_correction else {field.name: getattr(call, field.name) for field in fields(call)}
        )
        if self.parts.get("other") == "":
            # It went to nobody, so there is neither a buyer nor a price to mend.
            del self.parts["other"], self.parts["price"]
        places = [self.parts[name] for name in ("deed", "square") if name in self.parts] or self.parts.get(
            "deeds", ()
        )
        self.square = s.book.squares.get(places[0]) if len(places) == 1 else None

    def _with(self, **changes: Any) -> Action:
        return ask(mending, self.number, instead=replace(self.call, **changes))

    def player(self, player: str) -> Choice:
        is_named = player == self.parts["player"]
        return toggle("did it" if is_named else "instead", is_named, self._with(player=player))

    def moved_to(self, square: Square) -> Action | None:
        if "square" in self.parts:
            return self._with(square=square.name)
        if not square.is_deed:
            return None
        return self._with(deed=square.name) if "deed" in self.parts else self._with(deeds=(square.name,))

    def boards(self) -> list[Choice]:
        """The same square or colour on each board."""
        board, square, groups = self.s.book.board, self.square, self.parts.get("groups")
        if groups and len(groups.boards) == 1:
            return [
                toggle(b, b in groups.boards, self._with(groups=Groups(groups.colour, (b,))))
                for b in board.names
            ]
        twins = [twin for twin in board.squares if square and twin.title == square.title]
        return [toggle(twin.board, twin == square, self.moved_to(twin)) for twin in twins if len(twins) > 1]

    def amount(self) -> list[Choice]:
        if not (
            name := next((name for name in ("price", "paying", "amount", "hp") if name in self.parts), None)
        ):
            return []
        old = self.parts[name]

        def retyped(new: Money) -> Action:
            if isinstance(old, int):
                return self._with(**{name: new.amount})
            return self._with(**{name: replace(new, amount=-new.amount) if old and old.amount < 0 else new})

        unit = None if isinstance(old, int) else self.square.unit if self.square else ""
        line = f"{self.s.ledger[self.number].says}. Type the right amount."
        return [Choice("Amount", ask(amount_then_enter, f"Entry {self.number}", retyped, unit, line))]

    def other_party(self) -> list[Choice]:
        return (
            [Choice("Other party", ask(self._which_party))] if self.parts.keys() & {"other", "others"} else []
        )

    def _which_party(self, s: Scene) -> Prompt:
        def instead(party: str) -> Action:
            return self._with(other=party) if "other" in self.parts else self._with(others=(party,))

        return Prompt(
            f"Entry {self.number}",
            lines=["Tap who was really on the other side."],
            choices=[[Choice("The bank", instead(BANK))]] if "others" in self.parts else [],
            who=lambda player: Choice("instead", instead(player)),
        )
