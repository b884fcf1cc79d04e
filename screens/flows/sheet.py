"""A player's sheet: what they have, and what they can do."""

from itertools import islice

from companion.calls.common import Rename, Resigns
from companion.lists import when
from screens.flows import history
from screens.flows.common import text_then_enter
from screens.flows.leaving import leaving
from screens.flows.prompt import Choice, Prompt, Row, Scene, Section, ask, for_seat


def sheet(s: Scene, player: str, tab: str = "") -> Prompt:
    book, guide, name = s.book, s.guide, s.name(player)
    lately = list(islice((entry for entry in islice(s.ledger.standing(), 300) if entry.concerns(player)), 3))
    rarer = [
        Choice(
            "Rename",
            ask(text_then_enter, f"Rename {name}", "Name", lambda new: Rename(player, new), name).for_bank(),
        ),
        Choice("Their history", ask(history.history, player)),
    ]
    recent = Section("Lately", rows=[history.row(s, entry.number) for entry in lately], narrow=True)
    if player in book.out:
        return Prompt(name, lines=[f"{name} is out of the game."], choices=[rarer], sections=[recent])
    resigning = ask(leaving, f"Does {name} resign?", Resigns(player), "Yes, resigns")
    rarer.append(Choice("Resign", resigning.for_seat(player)))
    buttons = for_seat(guide.buttons(s, player), player)
    news = [
        *when(player in book.jail, f"{name} is {guide.in_jail}."),
        *(f"Last: {e.says}." for e in lately[:1]),
    ]
    return Prompt(
        name,
        figure=" · ".join(guide.balances(book, player)),
        lines=guide.sheet_lines(s, player),
        status=" ".join(news) or "Nothing lately.",
        choices=[
            [*buttons, *guide.sheet_choices(s, player), Choice("On the wall", ask(spotlight, player=player))]
        ],
        sections=[
            *guide.sheet_sections(s, player, tab),
            Section(
                "Deeds", [] if book.deeds_of(player) else ["None yet."], rows=holdings(s, player), narrow=True
            ),
            recent,
            Section(choices=rarer),
        ],
    )


def holdings(s: Scene, player: str) -> list[Row]:
    """A row for each group in which the player has a deed."""
    book, rows = s.book, []
    complete = s.guide.complete_groups(book, player)
    for colour, groups in book.board.colours.items():
        for group in groups.values():
            if own := [deed for deed in group if book.owner(deed) == player]:
                states = (
                    " (mortgaged)" if book.is_mortgaged(deed) else (f" ({built})" if built else "")
                    for deed in own
                    for built in [s.guide.tile(book, deed).built]
                )
                deeds = ", ".join(
                    s.guide.short_title(deed) + state for deed, state in zip(own, states, strict=True)
                )
                name = group[0].group_name
                rows.append(Row(deeds, f"{name}, complete" if name in complete else name, colour=colour))
    return rows


def spotlight(s: Scene, player: str) -> Prompt:
    book = s.book
    own = {deed.name for deed in book.deeds_of(player)}
    lacking = {other.name for name in own for other in book.board.group(book.squares[name])} - own
    return Prompt(
        f"{s.name(player)} on the wall",
        lines=[
            f"{s.name(player)} holds {len(own)}.",
            f"The {len(lacking)} outlined would complete those groups.",
        ],
        who=lambda other: Choice("on show" if other == player else "show theirs", s.again(player=other)),
        picked=lacking,
        lit=own | lacking,
    )
