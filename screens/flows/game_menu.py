"""The menu's items for the game as a whole: house rules, latecomers, notes, the end."""

from companion.calls.common import End, Joins, Note, SetsOption
from companion.rules.boxes import BoxOption
from companion.rules.option import MONEY, OneOf, Option
from screens.flows.clock import Clock
from screens.flows.common import AskAmount, AskText, Confirm
from screens.flows.flow import Action, Choice, Flow, Scene, Then, View
from screens.flows.how_things_stand import HowThingsStand
from screens.flows.packing import pack_away
from screens.flows.views import Lines, Row, Section, Sheet, for_seat, toggle


def game_menu(s: Scene) -> list[Choice]:
    return [
        *for_seat(s.guide.extras(s)),
        Choice("How things stand", HowThingsStand().for_bank(), "join a game under way"),
        Choice("House rules", HouseRules().for_bank()),
        Choice("A latecomer", AskText("A latecomer joins", "Name", Joins).for_bank()),
        Choice("A note", AskText("A note for the history", "Note", Note).for_seat()),
        Choice("The clock", Clock().for_bank(), "pause, or agree an end"),
        pack_away(s),
        Choice("End the game", Confirm("End the game now?", End(), "Yes, end it").for_bank()),
    ]


class HouseRules(Flow):
    def view(self, s: Scene) -> View:
        options = (option for option in s.guide.game.options if not isinstance(option, BoxOption))
        rows = [Row(option.label, choices=self._choices(s, option)) for option in options]
        lines = Lines(["A change holds from now on, and is an entry."])
        return Sheet("House rules", [lines, Section(rows=rows)])

    def _choices(self, s: Scene, option: Option) -> list[Choice]:
        value = option.value(s.book)
        if not isinstance(option, OneOf):
            pad = AskAmount(option.label, lambda m: Then(SetsOption(option.name, str(m.amount)), self), None)
            return [Choice(s.book.show(int(value)), pad, name=option.label)]
        # Once money is kept again, the book needs to be told everybody's cash.
        onward = HowThingsStand() if option is MONEY and not s.book.keeps_money else self
        sets = {choice: Then(SetsOption(option.name, choice), onward) for choice in option.choices}
        return [option_choice(option, c, c == value, None if c == value else sets[c]) for c in option.choices]


def option_choice(option: Option, value: str, is_on: bool, action: Action | None) -> Choice:
    label = value.replace("-", " ").capitalize()
    return toggle(label, is_on, action, name=f"{option.label}: {label}")
