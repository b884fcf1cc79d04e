"""Saying how things stand: for a game joined midway, or a slip too old to mend."""

from dataclasses import replace
from functools import partial

from companion.board.squares import Square
from companion.calls.common import BankHas, HasCash, PotHas
from companion.ledger.money import POT
from companion.lists import when
from companion.text.phrases import listed
from screens.flows.common import on_pad
from screens.flows.prompt import Action, Choice, Prompt, Scene, Then, Tone, ask, flipped


def stating(s: Scene, picked: tuple[str, ...] = (), level: int = 0, mortgaged: bool = False) -> Prompt:
    afresh = ask(stating)

    def tile(square: Square) -> Action | None:
        return s.again(picked=flipped(picked, square.name)) if square.is_deed else None

    def who(player: str) -> Choice | None:
        if picked:
            return Choice(
                f"has {len(picked)}", Then(s.guide.stating(player, picked, level, mortgaged), afresh)
            )
        return Choice("set balance…", ask(_balance, player)) if s.book.keeps_money else None

    if picked:
        built = f", each with {s.guide.game.stands_on(s.book.squares[picked[0]], level)}" if level else ""
        line = f"{listed(picked, most=3)}{built}{', mortgaged' if mortgaged else ''}. Tap the owner."
    else:
        balance = " For a balance, tap the player." if s.book.keeps_money else ""
        line = f"Pick on the wall what one player has, then tap them. It costs nothing.{balance}"
    for_deeds = [
        *s.guide.stating_choices(s, level, mortgaged),
        Choice("Nobody has it", Then(BankHas(picked), afresh)),
    ]
    choices = [
        *(choice if picked else replace(choice, action=None) for choice in for_deeds),
        *when(s.book.keeps_money and s.guide.game.has_pot(s.book), Choice("The pot", ask(_balance, POT))),
    ]
    return Prompt(
        "How things stand",
        lines=[line],
        choices=[row for row in (choices[:3], choices[3:]) if row],
        who=who,
        tiles=tile,
        picked=picked,
    )


def _balance(s: Scene, player: str, amount: int | None = None, chosen: str = "") -> Prompt:
    prompt, money = on_pad(s, "The pot has" if player == POT else f"{s.name(player)} has", amount, "", chosen)
    has = PotHas if player == POT else partial(HasCash, player)
    enter = Choice("Enter", Then(has(money), ask(stating)) if money else None, tone=Tone.MAIN)
    return replace(
        prompt, lines=[f"The book says {' and '.join(s.guide.balances(s.book, player))}."], enter=enter
    )
