"""Typing a deed in from its card."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace

from companion.board.squares import Square
from companion.calls.common import DescribesDeed
from companion.games.triopoly.calls import RemovesDeed, RenamesDeed
from companion.games.triopoly.deeds import COLUMNS, TIERS, as_call, figures_of
from companion.games.triopoly.spreadsheet import write_set
from companion.ledger.entry import Entry
from companion.lists import when
from companion.text.phrases import counted
from companion.text.words import tidy
from screens.flows.common import AskText, Confirm, PadFlow
from screens.flows.flow import Choice, Flow, Save, Scene, Then, Tone, View
from screens.flows.views import Choices, Field, Lines, Pad, PadSheet, Row, Section, Sheet, buttons, toggle

_LABELS = {"city_size": "Deeds in city"} | {
    column: re.sub("([0-9])", r" \1", column).replace("_", " ").capitalize()
    for column in COLUMNS[COLUMNS.index("price") :]
}
_USUAL = [column for column in _LABELS if not any(map(str.isdigit, column))]


def edit(deed: Square) -> Flow:
    form = DeedForm(deed.name, city=deed.colour, figures=figures_of(deed), tier=deed.tier, column="price")
    return form.for_bank()


@dataclass(frozen=True)
class DeedForm(PadFlow):
    """The pad fills one figure after another. A city that is known is not asked its size again."""

    known: str = ""  # the deed's name, unless it is new
    _: KW_ONLY
    city: str = ""
    figures: Mapping[str, int | None] = field(default_factory=dict)  # by column
    tier: int = 1
    column: str = "city_size"  # the one that the pad fills
    further: bool = False  # the rarer columns are on show

    def view(self, s: Scene) -> View:
        known, column, colours = self.known, self.column, s.book.board.colours
        name = known or tidy(s.typed.get("Name", ""))
        town = tidy(s.typed.get("New city", "")) or self.city
        figures = {**self.figures, **({} if self.amount is None else {column: self.amount})}
        columns = [each for each in _LABELS if self.further or each in _USUAL or each in figures]
        shown = {c: "…" if figures.get(c) is None else f"{figures[c]:,}" for c in columns}

        def turn_to(column: str, changed: Mapping[str, int | None] = {}) -> DeedForm:
            return replace(self, figures={**figures, **changed}, column=column, amount=None)

        cells = [(c, "" if figures[c] is None else str(figures[c])) for c in _LABELS if c in figures]
        call = DescribesDeed(name, (("city", town), ("tier", str(self.tier)), *cells))
        outcome = s.foresee(call)

        def renames(new: str) -> Then:
            """No figure that was typed and not yet saved is lost."""
            is_saved = isinstance(outcome, Entry) and not outcome.changes
            form = replace(turn_to(column), known=new, city=town)
            return Then(RenamesDeed(known, new), s.guide.card(new) if is_saved else form)

        is_taken = not known and any(name.casefold() == other.casefold() for other in s.book.squares)
        tone = Tone.MAIN if isinstance(outcome, Entry) and not is_taken else Tone.PLAIN
        done = Choice("Save the deed", None if is_taken else Then(call, s.guide.card(name)), tone=tone)
        rename = Choice("Rename", AskText(f"Rename {known}", "Name", renames, known))
        remove = Choice("Remove", Confirm(f"Remove {known}?", RemovesDeed(known), "Yes, remove it"))
        sizes = {city: groups[""][0].city_size for city, groups in colours.items()}
        towns = [
            toggle(city, city == town, replace(turn_to("price", {"city_size": size}), city=city), colour=city)
            for city, size in sizes.items()
            if city == town or len(colours[city][""]) < size
        ]
        backs = enumerate(TIERS, 1)
        tiers = [toggle(f"Tier {n}", n == self.tier, replace(self, tier=n), back) for n, back in backs]
        chips = [toggle(shown[c], c == column, turn_to(c), _LABELS[c], _LABELS[c]) for c in columns]
        more = [Choice("Clear this figure", turn_to(column, {column: None}))]
        more += when(not self.further, Choice("The card lists more…", replace(self, further=True)))
        later = columns[columns.index(column) + 1 :]
        enter = Choice("Next", turn_to(later[0]), tone=Tone.MAIN) if later else replace(done, label="Save")
        blocks = [
            Pad(f"{_LABELS[column]}: {shown[column]}", enter),
            *when(not known, Field("Name")),
            Field("New city", focus=False),
            Lines(when(is_taken, f"{name} is in the set already.")),
            *when(towns, buttons("Or a city begun earlier", towns)),
            *(buttons("", choices) for choices in (tiers, chips, more)),
            Choices([done]),
            Choices(when(known, rename, remove)),
        ]
        return PadSheet(known or "A new deed", blocks, fills_wall=True)


@dataclass(frozen=True)
class DeedList(Flow):
    skip: int = 0  # how many come before this page

    def view(self, s: Scene) -> View:
        def row(deed: Square) -> Row:
            detail = f"{deed.colour} · tier {deed.tier} · price {deed.price:,}"
            return Row(deed.name, detail, [Choice("Edit", edit(deed), name=f"Edit {deed.name}")], deed.colour)

        deeds, end = s.book.board.deeds, self.skip + 40
        export = Save("deeds.csv", lambda: write_set([as_call(deed) for deed in deeds]))
        choices = [Choice("New deed", DeedForm().for_bank()), Choice("Save as a spreadsheet", export)]
        choices += when(len(deeds) > end, Choice("Further deeds", DeedList(end)))
        lines = Lines([f"{counted(len(deeds), 'deed')}. The set is kept for the next game."])
        rows = [*map(row, deeds[self.skip : end])]
        return Sheet("The set of deeds", [lines, Choices(choices), Section(rows=rows)])
