"""A refusal names every rule that Record anyway would set aside, and not only the first."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.refusal import AgainstTheRules, Refusal
from companion.rules.game import Game


class AgainstSeveralRules(AgainstTheRules):
    def __init__(self, rules: Sequence[str]) -> None:
        super().__init__(" ".join(rules))
        self.rules = rules


def reasons(refusal: Refusal) -> Sequence[str]:
    return refusal.rules if isinstance(refusal, AgainstSeveralRules) else [str(refusal)]


class Forbidding(Game):
    def judge(self, ledger: Ledger, call: Call) -> Entry:
        try:
            return super().judge(ledger, call)
        except AgainstTheRules as first:
            draft = Draft(ledger, replace(call, anyway=True))
            with suppress(Refusal):
                self.play(draft, draft.call, draft.before)
            if others := [rule for rule in draft.overrode if rule != str(first)]:
                raise AgainstSeveralRules([str(first), *others]) from None
            raise
