"""Small prompts that others are made of."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.money import CURRENCIES, Money, show
from companion.lists import when
from companion.text.phrases import sentence
from companion.text.words import tidy
from screens.flows.prompt import Action, Choice, Do, Field, Prompt, Scene, Tone, toggle


def who(
    s: Scene,
    title: str,
    verb: str,
    call: Callable[[str], Action],
    figure: str = "",
    line: str = "",
    unpaid: bool = False,
) -> Prompt:
    """What has been said. Now, who?"""

    def action(player: str) -> Action:
        made = call(player)
        return replace(made, unpaid=unpaid) if isinstance(made, Call) and made.charges else made

    leaving = unpaid_toggle(s, unpaid) if verb == "pays" else []
    return Prompt(
        title,
        figure=figure,
        lines=[line or "Tap the player."],
        choices=[leaving] if leaving else [],
        who=lambda player: Choice(verb, action(player)),
        lapses=True,
    )


def unpaid_toggle(s: Scene, unpaid: bool) -> list[Choice]:
    """Where the app does not hold the cash, the table says who cannot pay."""
    return [] if s.book.holds_the_cash else [toggle("Unpaid", unpaid, s.again(unpaid=not unpaid))]


def pick_one(s: Scene, title: str, choices: Sequence[Choice], line: str = "") -> Prompt:
    rows = [choices[start : start + 2] for start in range(0, len(choices), 2)]
    return Prompt(title, lines=[line] if line else [], choices=rows)


def confirm(s: Scene, title: str, call: Call, yes: str) -> Prompt:
    is_fine = isinstance(s.foresee(call), Entry)
    choices = [Choice(yes if is_fine else f"{yes}…", call, tone=Tone.GRAVE), Choice("Not now", Do.CLOSE)]
    return Prompt(title, lines=[s.would(call)], choices=[choices])


def on_pad(
    s: Scene, title: str, amount: int | None, unit: str | None, chosen: str = ""
) -> tuple[Prompt, Money | None]:
    """A pad, and what it shows. `unit` is None for a plain number, and empty where the table must choose."""
    units = s.guide.game.units if unit == "" else (unit or "",)
    chosen = chosen or units[0]
    choices = [
        toggle(sentence(CURRENCIES[u]), u == chosen, s.again(chosen=u)) for u in units if len(units) > 1
    ]
    prompt = Prompt(title, figure=show(amount or 0, chosen), choices=[choices] if choices else [], pad=True)
    return prompt, None if amount is None else Money(amount, chosen if len(units) > 1 else "")


def amount_then_who(
    s: Scene,
    title: str,
    verb: str,
    call: Callable[[str, Money], Action],
    unit: str | None = "",
    line: str = "",
    amount: int | None = None,
    chosen: str = "",
) -> Prompt:
    prompt, money = on_pad(s, title, amount, unit, chosen)
    lines = [*when(line, line), "Type the amount, then tap the player."]
    return replace(
        prompt, lines=lines, who=lambda player: Choice(verb, call(player, money)) if money else None
    )


def amount_then_enter(
    s: Scene,
    title: str,
    call: Callable[[Money], Action],
    unit: str | None = "",
    line: str = "",
    amount: int | None = None,
    chosen: str = "",
) -> Prompt:
    prompt, money = on_pad(s, title, amount, unit, chosen)
    return replace(
        prompt,
        lines=[line] if line else [],
        enter=Choice("Enter", call(money) if money else None, tone=Tone.MAIN),
    )


def text_then_enter(
    s: Scene, title: str, label: str, call: Callable[[str], Action], value: str = ""
) -> Prompt:
    text = tidy(s.typed.get(label, value))
    enter = Choice("Enter", call(text) if text else None, tone=Tone.MAIN)
    return Prompt(title, fields=[Field(label, value)], enter=enter)
