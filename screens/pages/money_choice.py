"""Choosing a currency and a scale, for a game or for a table's own box."""

from collections.abc import Callable

import flet as ft

from companion.ledger.money import Notation
from companion.refusal import Refusal
from companion.text import cldr
from screens.drawing import Handler, component, memoised
from screens.fields import Fields
from screens.flows.flow import Tone
from screens.widgets import button, chips, faint, stack

_CURRENCIES = {"USD": "$", "GBP": "£", "EUR": "€", cldr.MONOPOLY: "M"}
_SCALES = {1: "standard", 20: "as in marks", 100: "as in francs", 10_000: "in millions"}


def chosen_if(is_on: bool) -> Tone:
    return Tone.CHOSEN if is_on else Tone.PLAIN


@component
def money_choice(
    money: Notation,
    on_currency: Callable[[str], object],
    on_scale: Callable[[int], object],
    other_scale: Handler,
) -> ft.Control:
    fields = ft.use_memo(Fields, [])
    trouble, set_trouble = ft.use_state("")
    # The field is drawn once, so it reaches the newest callback through this.
    newest = ft.use_memo(lambda: [on_currency], [])
    newest[0] = on_currency

    def typed(text: str) -> None:
        try:
            set_trouble("")
            if len(code := text.strip()) >= 3:
                newest[0](cldr.read_currency(code))
        except Refusal as refusal:
            set_trouble(str(refusal))

    def currency(code: str, sign: str) -> ft.Control:
        return button(
            sign,
            lambda: on_currency(code),
            tone=chosen_if(code == money.unit),
            name=f"Currency {code}",
            size=18,
        )

    def scale(times: int, hint: str) -> ft.Control:
        return button(
            f"× {times:,}",
            lambda: on_scale(times),
            hint,
            chosen_if(times == money.scale),
            name=f"Scale {times}",
        )

    currencies = _CURRENCIES | ({} if money.unit in _CURRENCIES else {money.unit: money.unit})
    is_other = money.scale not in _SCALES
    other = button(
        f"× {money.scale:,}" if is_other else "Other",
        other_scale,
        tone=chosen_if(is_other),
        name="Another scale",
    )
    code = ft.Container(_code_field(fields, ft.use_memo(lambda: typed, [])), width=150)
    return stack(
        [
            chips([*(currency(*each) for each in currencies.items()), code]),
            *([faint(trouble)] if trouble else []),
            chips([*(scale(*each) for each in _SCALES.items()), other]),
        ]
    )


@memoised
def _code_field(fields: Fields, on_type: Callable[[str], object]) -> ft.Control:
    return fields.draw(
        "code", "", on_type, lambda: None, label="Other currency", hint_text="SEK", dense=True, height=44
    )
