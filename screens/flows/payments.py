"""Any payment between players, the bank and the pot."""

from dataclasses import replace

from companion.calls.common import Collects, Pays
from companion.ledger.money import BANK, POT, Money
from companion.lists import when
from screens.flows.common import on_pad, unpaid_toggle, who
from screens.flows.guide import names
from screens.flows.prompt import Action, Choice, Prompt, Scene, Tone, ask, flipped, toggle


def payment(s: Scene, amount: int | None = None, chosen: str = "", unpaid: bool = False) -> Prompt:
    prompt, money = on_pad(s, "A payment", amount, "", chosen)
    shown = prompt.figure

    def given(action: Action) -> Action | None:
        return action if money else None

    due = money or Money(0)
    choices = [
        Choice(
            "The bank pays", given(ask(who, "The bank pays", "collects", lambda p: Collects(p, due), shown))
        ),
        Choice(
            "Several pay",
            given(
                ask(
                    who,
                    "Several pay",
                    "collects",
                    lambda p: ask(several, p, due, shown, True, unpaid=unpaid),
                    shown,
                ).for_bank()
            ),
        ),
        *unpaid_toggle(s, unpaid),
    ]
    return replace(
        prompt,
        lines=["Type the amount, then tap who pays."],
        choices=[*prompt.choices, choices],
        who=lambda player: (
            Choice("pays…", ask(_to_whom, player, money, shown, unpaid).for_seat(player)) if money else None
        ),
    )


def _to_whom(s: Scene, payer: str, money: Money, shown: str, unpaid: bool) -> Prompt:
    def pays(payee: str) -> Pays:
        return Pays(payer, (payee,), money, unpaid=unpaid)

    return Prompt(
        f"{s.name(payer)} pays",
        figure=shown,
        lines=["Tap who gets it."],
        choices=[
            [
                Choice("The bank", pays(BANK)),
                *when(s.guide.game.has_pot(s.book), Choice("The pot", pays(POT))),
                Choice("Several", ask(several, payer, money, shown, False, unpaid=unpaid)),
            ]
        ],
        who=lambda player: None if player == payer else Choice("gets", pays(player)),
        lapses=True,
    )


def several(
    s: Scene,
    player: str,
    money: Money,
    shown: str,
    collects: bool,
    ticked: tuple[str, ...] = (),
    unpaid: bool = False,
) -> Prompt:
    others = tuple(other for other in s.book.players if other != player)
    named = tuple(other for other in others if other in ticked)
    call = (
        Collects(player, money, named, unpaid=unpaid)
        if collects
        else Pays(player, named, money, unpaid=unpaid)
    )

    def tick(other: str) -> Choice | None:
        label = ("pays" if collects else "gets it") if other in named else "not in it"
        return (
            toggle(label, other in named, s.again(ticked=flipped(named, other))) if other != player else None
        )

    return Prompt(
        f"{s.name(player)} {'collects' if collects else 'pays'}",
        figure=f"{shown} each",
        lines=[f"{'From' if collects else 'To'} {names(s, named)}." if named else "Tap each of the others."],
        choices=[
            [
                Choice("Everybody", s.again(ticked=others)),
                *unpaid_toggle(s, unpaid),
                Choice("Enter", call if named else None, tone=Tone.MAIN),
            ]
        ],
        who=tick,
    )
