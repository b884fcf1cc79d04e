"""The history in sentences, and mending an entry from it."""

from collections.abc import Callable
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from companion.calls.common import Correct, Restore, Void
from companion.calls.values import Groups
from companion.ledger.board import Square
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.money import BANK, Money
from companion.prompts.common import amount_then_enter, who
from companion.prompts.prompt import (
    Action,
    Choice,
    Prompt,
    Row,
    Scene,
    Section,
    Tone,
    ask,
    clock_time,
    toggle,
)

_WINDOW = 25


def row(s: Scene, entry: Entry) -> Row:
    is_void = entry.call.stands and not s.ledger.stands(entry.number)
    flags = [flag for flag in ("late", "anyway") if getattr(entry.call, flag)]
    facts = [f"Entry {entry.number}", clock_time(entry.time), entry.device and f"by {entry.device}", *flags]
    mend = Choice("Mend", ask(mending, entry.number), name=f"Mend entry {entry.number}")
    detail = " · ".join(filter(None, [*facts, "taken back" * is_void]))
    return Row(entry.says, detail, [mend] * entry.call.stands, struck=is_void)


def history(s: Scene, subject: str = "", skip: int = 0) -> Prompt:
    entries = (entry for entry in reversed(s.ledger.entries) if not subject or entry.concerns(subject))
    shown = list(islice(entries, skip, skip + _WINDOW + 1))
    is_deed = subject in s.book.squares
    filters = [
        toggle("All", not subject, ask(history)),
        *(
            replace(toggle(name, player == subject, ask(history, subject=player)), name=f"Only {name}")
            for player, name in s.book.names.items()
        ),
        toggle(subject if is_deed else "One deed…", is_deed, ask(_which_deed)),
    ]
    pages = [
        *[Choice("Newer", s.again(skip=skip - _WINDOW))] * bool(skip),
        *[Choice("Older", s.again(skip=skip + _WINDOW))] * (len(shown) > _WINDOW),
    ]
    rows = Section(lines=["Nothing yet."] * (not shown), rows=[row(s, entry) for entry in shown[:_WINDOW]])
    return Prompt(
        "History", sections=[Section(choices=filters), rows, *[Section(choices=pages)] * bool(pages)]
    )


def _which_deed(s: Scene) -> Prompt:
    return Prompt(
        "History of a deed",
        lines=["Tap it on the wall."],
        tiles=lambda square: ask(history, subject=square.name),
    )


def mending(s: Scene, number: int, instead: Call | None = None) -> Prompt:
    """Void an entry, or give it another player, deed, board or amount."""
    entry, title = s.ledger[number], f"Entry {number}"
    if not s.ledger.stands(number):
        return Prompt(
            title,
            lines=[f"{entry.says}. This was taken back."],
            choices=[[Choice("Restore it", Restore(number))]],
        )
    call = instead or entry.call
    has = {field.name: getattr(call, field.name) for field in fields(call)} if not entry.toggles else {}

    def with_(**changes: Any) -> Action:
        return ask(mending, number, instead=replace(call, **changes))

    place = next((name for name in ("deed", "square") if name in has), None)
    square = (
        s.book.squares[has[place]]
        if place
        else s.book.squares[has["deeds"][0]]
        if len(has.get("deeds", ())) == 1
        else None
    )

    def moved_to(other: Square) -> Action | None:
        if not (other.is_deed or place == "square"):
            return None
        return with_(**{place: other.name}) if place else with_(deeds=(other.name,))

    boards = _boards(s, square, has.get("groups"))
    choices = [
        toggle(board, is_own, moved_to(to) if isinstance(to, Square) else with_(groups=to))
        for board, is_own, to in boards
    ]
    edits = []
    if has.get("other") == "":
        # It went to nobody, so there is neither a buyer nor a price to mend.
        has = {name: value for name, value in has.items() if name not in ("other", "price")}
    if amount := next((name for name in ("price", "paying", "amount", "hp") if name in has), None):
        unit = None if amount == "hp" else square.unit if square else ""
        retyped = ask(
            amount_then_enter,
            title,
            lambda m: with_(**{amount: _like(has[amount], m)}),
            unit,
            "The right amount.",
        )
        edits.append(Choice("Amount", retyped))
    if "other" in has or "others" in has:
        payee = ask(
            _other_party,
            title,
            lambda p: with_(other=p) if "other" in has else with_(others=(p,)),
            "others" in has,
        )
        edits.append(Choice("Other party", payee))
    if call == entry.call:
        hint = " If the wrong player or deed was entered, tap the right one." * ("player" in has)
        lines, last = [f"{entry.says}.{hint}"], Choice("Void it", Void(number), tone=Tone.GRAVE)
    else:
        plain = replace(call, unpaid=False, late=False, anyway=False)
        correct = Correct(number, plain, unpaid=call.unpaid, late=call.late, anyway=call.anyway)
        lines, last = [s.would(correct)], Choice("Correct it", correct, tone=Tone.MAIN)
    return Prompt(
        title,
        lines=lines,
        choices=[row for row in (choices, [*edits, last]) if row],
        who=(
            lambda p: toggle(
                "did it" if p == has["player"] else "instead", p == has["player"], with_(player=p)
            )
        )
        if "player" in has
        else None,
        tiles=moved_to if square else None,
        picked=[square.name] if square else [],
    )


def _boards(
    s: Scene, square: Square | None, groups: Groups | None
) -> list[tuple[str, bool, Square | Groups]]:
    """The same square or colour on each board."""
    if groups and len(groups.boards) == 1:
        return [(b, b in groups.boards, Groups(groups.colour, (b,))) for b in s.book.board.names]
    twins = [other for other in s.book.board.squares if square and other.title == square.title]
    return [(twin.board, twin == square, twin) for twin in twins if len(twins) > 1]


def _like(old: Money | int | None, new: Money) -> Money | int:
    if isinstance(old, int):
        return new.amount
    return replace(new, amount=-new.amount) if old and old.amount < 0 else new


def _other_party(s: Scene, title: str, with_party: Callable[[str], Action], or_bank: bool) -> Prompt:
    prompt = who(s, title, "instead", with_party, line="Tap who was really on the other side.")
    return replace(prompt, choices=[[Choice("The bank", with_party(BANK))]] * or_bank, lapses=False)
