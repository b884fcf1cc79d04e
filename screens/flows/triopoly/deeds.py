"""Typing a deed in from its card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.board.squares import Square
from companion.calls.common import DescribesDeed
from companion.games.triopoly.calls import RemovesDeed, RenamesDeed
from companion.games.triopoly.deeds import COLUMNS, TIERS, as_call
from companion.games.triopoly.spreadsheet import write_set
from companion.ledger.entry import Entry
from companion.lists import when
from companion.text.phrases import counted
from companion.text.words import tidy
from screens.flows.common import confirm, text_then_enter
from screens.flows.prompt import (
    Ask,
    Choice,
    Field,
    Prompt,
    Row,
    Save,
    Scene,
    Section,
    Then,
    Tone,
    ask,
    toggle,
)

_LABELS = {"city_size": "Deeds in city"} | {
    column: re.sub("([0-9])", r" \1", column).replace("_", " ").capitalize()
    for column in COLUMNS[COLUMNS.index("price") :]
}
_USUAL = [column for column in _LABELS if not any(map(str.isdigit, column))]


def edit(deed: Square) -> Ask:
    return ask(
        form, deed.name, city=deed.colour, figures=deed.figures, tier=deed["tier"], column="price"
    ).for_bank()


def form(
    s: Scene,
    known: str = "",
    city: str = "",
    figures: Mapping[str, int | None] = {},
    tier: int = 1,
    column: str = "city_size",
    further: bool = False,
    amount: int | None = None,
) -> Prompt:
    """The pad fills one figure after another. A city that is known is not asked its size again."""
    cities = {name: groups[""][0]["city_size"] for name, groups in s.book.board.colours.items()}
    name = known or tidy(s.typed.get("Name", ""))
    town = tidy(s.typed.get("New city", "")) or city
    figures = {**figures, **({} if amount is None else {column: amount})}
    columns = [each for each in _LABELS if further or each in _USUAL or each in figures]

    def turn_to(column: str, **state: object) -> Ask:
        return s.again(**{"figures": figures, "column": column, "amount": None, **state})

    cells = [
        (each, "" if figures[each] is None else str(figures[each])) for each in _LABELS if each in figures
    ]
    call = DescribesDeed(name, (("city", town), ("tier", str(tier)), *cells))
    outcome = s.foresee(call)
    is_taken = not known and any(name.casefold() == other.casefold() for other in s.book.squares)
    is_ready = isinstance(outcome, Entry) and not is_taken
    done = Choice(
        "Save the deed",
        None if is_taken else Then(call, s.guide.card(name)),
        tone=Tone.MAIN if is_ready else Tone.PLAIN,
    )
    chips = [
        Choice(
            "…" if figures.get(c) is None else f"{figures[c]:,}",
            turn_to(c),
            _LABELS[c],
            Tone.CHOSEN if c == column else Tone.PLAIN,
            _LABELS[c],
        )
        for c in columns
    ]
    towns = [
        toggle(
            other,
            other == town,
            turn_to("price", city=other, figures={**figures, "city_size": size}),
            colour=other,
        )
        for other, size in cities.items()
        if other == town or len(s.book.board.colours[other][""]) < size
    ]
    later = columns[columns.index(column) + 1 :]
    tiers = [toggle(f"Tier {n}", n == tier, s.again(tier=n), back) for n, back in enumerate(TIERS, 1)]
    more = [
        Choice("Clear this figure", turn_to(column, figures={**figures, column: None})),
        *when(not further, Choice("The card lists more…", s.again(further=True))),
    ]

    def after_a_rename(new: str) -> Ask:
        """No figure that was typed and not yet saved is lost."""
        if isinstance(outcome, Entry) and not outcome.changes:
            return s.guide.card(new)
        return ask(form, new, city=town, figures=figures, tier=tier, column=column, further=further)

    return Prompt(
        known or "A new deed",
        figure=f"{_LABELS[column]}: {'…' if figures.get(column) is None else f'{figures[column]:,}'}",
        lines=[f"{name} is in the set already."] if is_taken else [],
        fields=[*when(not known, Field("Name")), Field("New city", focus=False)],
        choices=[[done], *when(known, _misspelt(known, after_a_rename))],
        sections=[
            *when(towns, Section("Or a city begun earlier", choices=towns)),
            Section(choices=tiers),
            Section(choices=chips),
            Section(choices=more),
        ],
        pad=True,
        enter=Choice("Next", turn_to(later[0]), tone=Tone.MAIN) if later else replace(done, label="Save"),
    )


def _misspelt(name: str, after: Callable[[str], Ask]) -> list[Choice]:
    def renames(new: str) -> Then:
        return Then(RenamesDeed(name, new), after(new))

    return [
        Choice("Rename", ask(text_then_enter, f"Rename {name}", "Name", renames, name)),
        Choice("Remove", ask(confirm, f"Remove {name}?", RemovesDeed(name), "Yes, remove it")),
    ]


def whole_set(s: Scene, skip: int = 0) -> Prompt:
    deeds = s.book.board.deeds
    rows = [
        Row(
            d.name,
            f"{d.colour} · tier {d['tier']} · price {d['price']:,}",
            [Choice("Edit", edit(d), name=f"Edit {d.name}")],
            d.colour,
        )
        for d in deeds[skip : skip + 40]
    ]
    export = Save("deeds.csv", lambda: write_set([as_call(deed) for deed in deeds]))
    more = [Choice("Further deeds", ask(whole_set, skip + 40))] if len(deeds) > skip + 40 else []
    return Prompt(
        "The set of deeds",
        lines=[f"{counted(len(deeds), 'deed')}. The set is kept for the next game."],
        choices=[[Choice("New deed", ask(form).for_bank()), Choice("Save as a spreadsheet", export), *more]],
        sections=[Section(rows=rows)],
    )
