"""What is done a few times an evening: house rules, latecomers, notes, the end."""

from companion.calls.common import End, Joins, Note, SetsOption
from companion.calls.packing import PacksAway
from companion.lists import when
from companion.rules.option import MONEY, Option
from screens.flows.common import amount_then_enter, confirm, text_then_enter
from screens.flows.packing import pack_away
from screens.flows.prompt import Action, Choice, Prompt, Row, Scene, Section, Then, Tone, ask, for_seat
from screens.flows.stating import stating


def upkeep(s: Scene) -> list[Choice]:
    return [
        *for_seat(s.guide.extras(s)),
        Choice("How things stand", ask(stating).for_bank(), "join a game under way"),
        *when(s.guide.game.options, Choice("House rules", ask(house_rules).for_bank())),
        Choice("A latecomer", ask(text_then_enter, "A latecomer joins", "Name", Joins).for_bank()),
        Choice("A note", ask(text_then_enter, "A note for the history", "Note", Note).for_seat()),
        *when(s.guide.game.takes(PacksAway), pack_away(s)),
        Choice("End the game", ask(confirm, "End the game now?", End(), "Yes, end it").for_bank()),
    ]


def house_rules(s: Scene) -> Prompt:
    def choices(option: Option) -> list[Choice]:
        value = s.book.options[option.name]
        if option.choices:
            # Once money is kept again, the book needs to be told everybody's cash.
            onward = ask(stating) if option is MONEY and not s.book.keeps_money else s.ask
            sets = {choice: Then(SetsOption(option.name, choice), onward) for choice in option.choices}
            return [
                option_choice(option, c, c == value, None if c == value else sets[c]) for c in option.choices
            ]
        pad = ask(
            amount_then_enter,
            option.label,
            lambda m: Then(SetsOption(option.name, str(m.amount)), s.ask),
            None,
        )
        return [Choice(f"{int(value):,}", pad, name=option.label)]

    rows = [Row(option.label, choices=choices(option)) for option in s.guide.game.options]
    return Prompt(
        "House rules", lines=["A change holds from now on, and is an entry."], sections=[Section(rows=rows)]
    )


def option_choice(option: Option, value: str, is_on: bool, action: Action | None) -> Choice:
    label = value.replace("-", " ").capitalize()
    return Choice(label, action, tone=Tone.CHOSEN if is_on else Tone.PLAIN, name=f"{option.label}: {label}")
