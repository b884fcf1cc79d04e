"""A player's sheet: what they have, and what they can do."""

from dataclasses import KW_ONLY, dataclass, replace
from itertools import islice

from companion.calls.common import Rename, Resigns
from companion.lists import when
from screens.flows.bidding import bidding_notices
from screens.flows.common import AskText
from screens.flows.flow import Choice, Flow, Scene, Taps, View
from screens.flows.history import History, history_row
from screens.flows.leaving import ConfirmLeaving
from screens.flows.looks import look_of
from screens.flows.receipt import NO_RECEIPT, receipt
from screens.flows.tokens import PickToken
from screens.flows.views import Card, Choices, Lines, Portrait, Row, Section, Sheet, Status, buttons, for_seat


@dataclass(frozen=True)
class PlayerSheet(Flow):
    player: str
    _: KW_ONLY
    tab: str = ""  # which of the guide's sections is on show

    def view(self, s: Scene) -> View:
        book, guide, player, name = s.book, s.guide, self.player, s.name(self.player)
        s.require(player, book.names)
        lately = list(islice((e for e in islice(s.ledger.standing(), 300) if e.concerns(player)), 3))
        rename = AskText(f"Rename {name}", "Name", lambda new: Rename(player, new), name)
        rarer = [Choice("Rename", rename.for_bank()), Choice("Their history", History(player))]
        recent = Section("Lately", rows=[history_row(s, entry.number) for entry in lately], narrow=True)
        if player in book.out:
            return Sheet(name, [Lines([f"{name} is out of the game."]), Choices(rarer), recent])
        resign = ConfirmLeaving(f"Does {name} resign?", Resigns(player), "Yes, resigns").for_seat(player)
        choices = [*for_seat(guide.buttons(s, player), player), *guide.sheet_choices(s, player)]
        # A phone rests on this sheet, which hides the notices.
        choices += bidding_notices(s) if player == s.seat else []
        news = when(player in book.jail, f"{name} is {guide.in_jail}.")
        news += [f"Last: {entry.says}." for entry in lately[:1]]
        deeds, look = holdings(s, player), look_of(book, player)
        token = Choice("Token", PickToken(player, self).for_seat(player), sign=look.sign)
        blocks = [
            *([receipt(s) or NO_RECEIPT] if player == s.seat else []),
            Portrait(
                " · ".join(guide.balances(book, player)), look, " · ".join(guide.sheet_lines(s, player))
            ),
            Status(" ".join(news) or "Nothing lately."),
            Choices(choices),
            *guide.sheet_sections(s, player, self.tab, lambda tab: replace(self, tab=tab)),
            Section("Deeds", when(not deeds, Lines(["None yet."])), deeds, narrow=True),
            recent,
            buttons(
                "", [Choice("On the wall", Spotlight(player=player)), token, *rarer, Choice("Resign", resign)]
            ),
        ]
        return Sheet(name, blocks)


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
                deeds = ", ".join(deed.short_title + state for deed, state in zip(own, states, strict=True))
                name = group[0].group_name
                rows.append(Row(deeds, f"{name}, complete" if name in complete else name, colour=colour))
    return rows


@dataclass(frozen=True, kw_only=True)
class Spotlight(Flow):
    """Lights a player's deeds on the wall, and those that their groups lack."""

    player: str

    def view(self, s: Scene) -> View:
        s.require(self.player, s.book.names)
        deeds, name = s.book.deeds_of(self.player), s.name(self.player)
        own = {deed.name for deed in deeds}
        lacking = {other.name for deed in deeds for other in s.book.board.group(deed)} - own

        def who(other: str) -> Choice:
            return Choice("on show" if other == self.player else "show theirs", replace(self, player=other))

        lines = [f"{name} holds {len(own)}.", f"The {len(lacking)} outlined would complete those groups."]
        return Card(f"{name} on the wall", [Lines(lines)], Taps(who, picked=lacking, lit=own | lacking))
