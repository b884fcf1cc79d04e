"""A refusal, with whatever way forward there is."""

from dataclasses import replace

from companion.ledger.call import Call
from companion.refusal import AgainstTheRules, Refusal, ShortOfCash
from companion.rules.forbidding import reasons
from companion.rules.mending.replacing import RestsOn
from screens.flows.prompt import Ask, Choice, Do, Prompt, Scene, Then, Tone, ask
from screens.flows.sheet import sheet
from screens.flows.stating import stating


def refused(s: Scene, refusal: Refusal, call: Call | None, onward: Ask | None, back: Ask | None) -> Prompt:
    ways = []
    if isinstance(refusal, AgainstTheRules) and call:
        ways.append(Choice("Record anyway", Then(replace(call, anyway=True), onward), tone=Tone.GRAVE))
    if isinstance(refusal, ShortOfCash) and (player := getattr(call, "player", "")):
        ways.append(Choice("Raise money", ask(sheet, player)))
    if isinstance(refusal, RestsOn):
        ways.append(Choice("Say how things stand now", ask(stating).for_bank()))
    return Prompt("Not entered", lines=reasons(refusal), choices=[[*ways, Choice("Back", back or Do.CLOSE)]])
