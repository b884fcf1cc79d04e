"""What is done a few times an evening: house rules, latecomers, notes, packing away, the end."""

from itertools import islice

from companion.calls.common import End, Joins, Note, SetsOption
from companion.calls.words import tidy
from companion.ledger.money import JAIL_CARD, show, show_all
from companion.lists import when
from companion.prompts.common import amount_then_enter, confirm, text_then_enter
from companion.prompts.prompt import Action, Choice, Field, Prompt, Row, Save, Scene, Section, Then, Tone, ask
from companion.prompts.sheet import holdings
from companion.prompts.stating import stating
from companion.rules.option import MONEY, Option

_TOKENS = "Tokens: "


def upkeep(s: Scene) -> list[Choice]:
    return [
        *s.guide.extras(s),
        Choice("How things stand", ask(stating), "join a game under way"),
        *when(s.guide.game.options, Choice("House rules", ask(house_rules))),
        Choice("A latecomer", ask(text_then_enter, "A latecomer joins", "Name", Joins)),
        Choice("A note", ask(text_then_enter, "A note for the history", "Note", Note)),
        Choice("Pack away", ask(packing)),
        Choice("End the game", ask(confirm, "End the game now?", End(), "Yes, end it")),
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


def packing(s: Scene) -> Prompt:
    """Who has what, to lay the game out again another day."""
    book = s.book
    notes = (entry.call.text for entry in islice(s.ledger.standing(), 50) if isinstance(entry.call, Note))
    noted = next((text for text in notes if text.startswith(_TOKENS)), "")
    sections, stood = [], []
    for player in book.players:
        name, cards, owed = s.name(player), book.balance(player, JAIL_CARD), book.owes(player)
        facts = [
            *s.guide.balances(book, player),
            *when(cards, show(cards, JAIL_CARD)),
            *when(owed, f"owes {show_all(owed)}"),
            *when(player in book.jail, s.guide.in_jail),
        ]
        field = Field(f"Where {name}'s token stands", focus=False)
        sections.append(
            Section(name, [" · ".join(facts)], rows=holdings(s, player), field=field, narrow=True)
        )
        if place := tidy(s.typed.get(field.label, "")):
            stood.append(f"{name} on {place}")
    note = Note(_TOKENS + "; ".join(stood))
    lines = [*s.guide.gauges(s), note.text if stood else noted]

    def as_text() -> bytes:
        parts = [[s.guide.game.title, *filter(None, lines)]]
        parts += [[p.title, *p.lines, *(f"  {row.detail}: {row.text}" for row in p.rows)] for p in sections]
        return "\n\n".join("\n".join(part) for part in parts).encode("utf-8-sig")

    keep = Choice(
        "Note the tokens", s.staying(note) if stood and note.text != noted else None, tone=Tone.MAIN
    )
    return Prompt(
        "Pack away",
        lines=["The game is saved. To lay it out again, open this sheet."],
        status=noted or "No token has been noted.",
        choices=[[keep, Choice("Save this sheet", Save("packed.txt", as_text))]],
        sections=sections,
    )


def standings(s: Scene) -> Prompt:
    book, game = s.book, s.guide.game
    winners = game.winners(book)
    rows = [
        Row(
            f"{place}. {s.name(player)}{', a winner' if len(winners) > 1 else ', the winner'}"
            if player in winners
            else f"{place}. {s.name(player)}",
            "out"
            if player in book.out
            else " · ".join([*s.guide.balances(book, player), *s.guide.sheet_lines(s, player)]),
        )
        for place, player in enumerate(game.standings(book), 1)
    ]
    return Prompt("The standings", sections=[Section(rows=rows)])
