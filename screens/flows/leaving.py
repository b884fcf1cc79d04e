"""Before a player resigns or goes bankrupt: what becomes of all that they have, read off the entry."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from companion.calls.common import Bankrupt, Resigns
from companion.ledger.entry import DEALS, DEBTS, DEEDS, MARKS, Change, Deal, Entry, Transfer, net
from companion.ledger.money import BANK, JAIL_CARD
from companion.lists import when
from companion.text.phrases import counted, listed, sentence
from screens.flows.common import on_paper, yes_or_not_now
from screens.flows.flow import Flow, Scene, View
from screens.flows.views import Lines, Row, Section, Sheet

# The bank's dealings over the estate, which are told with the buildings and the deeds.
_SALE, _INTEREST = "sale", "interest"


@dataclass(frozen=True)
class ConfirmLeaving(Flow):
    title: str
    call: Bankrupt | Resigns
    yes: str

    def view(self, s: Scene) -> View:
        call, outcome = self.call, s.foresee(self.call)
        if isinstance(outcome, Entry):
            lines, heading, yes = [f"{outcome.says}."], "What happens", self.yes
        else:
            lines, heading, yes = [*outcome.reasons], "If it is recorded anyway", f"{self.yes}…"
            outcome = s.foresee(replace(call, anyway=True))
        fate = _Estate(s, outcome, call.player).fate() if isinstance(outcome, Entry) else ()
        rows = [Row(sentence(line)) for line in fate]
        # The buttons come last, so that all is read on the way to them.
        answers = Section("", [yes_or_not_now(yes, call)])
        return Sheet(self.title, [Lines(lines), *when(rows, Section(heading, rows=rows)), answers])


class _Estate:
    def __init__(self, s: Scene, entry: Entry, player: str) -> None:
        self.s, self.entry, self.player = s, entry, player
        self.game, self.name = s.guide.game, s.name(player)
        changes = {change.key: change for change in entry.changes_in(DEEDS)}
        self.deeds = [changes[deed.name] for deed in s.book.deeds_of(player) if deed.name in changes]
        self.transfers: Sequence[Transfer] = entry.transfers
        if not s.book.keeps_money:
            # The cash is not known, so enough is supposed for all who would get some to show.
            owed = s.book.owes(player)
            self.transfers = on_paper(s, entry.call, {(player, u): owed.get(u, 0) + 1 for u in s.book.units})
        self.gains = net(t for t in self.transfers if t.kind not in (_SALE, _INTEREST))

    def fate(self) -> Iterator[str]:
        yield from self._buildings()
        yield from self._cash()
        yield from self._deeds()
        yield from self._interest()
        for (account, unit), cards in self.gains.items():
            if unit == JAIL_CARD and cards > 0:
                yield f"{self.s.book.show(cards, unit)} {_go(cards)} to {self._who(account)}."
        yield from self._debts()
        for change in self.entry.changes_in(DEALS):
            yield self._deal(change.before, change.after)
        for change in self.entry.changes_in(MARKS):
            if change.before == self.player:
                yield f"{self.name}'s marker comes off {change.key}."

    def _who(self, account: str) -> str:
        return self.game.terms.bank if account == BANK else self.s.name(account)

    def _buildings(self) -> Iterator[str]:
        built = [change for change in self.deeds if change.before.level]
        if kept := [change for change in built if change.after and change.after.level]:
            yield f"What is built stays: {self._standing(kept)}."
        if gone := [change for change in built if change not in kept]:
            price = self.s.book.total(t for t in self.transfers if t.kind == _SALE)
            terms = f"for {price}, which joins the cash" if price else "for nothing"
            yield f"The bank takes back {self._standing(gone)} {terms}."

    def _standing(self, changes: Sequence[Change]) -> str:
        hotels, houses = map(
            sum, zip(*(self.game.buildings.pieces(c.before.level) for c in changes), strict=True)
        )
        pieces = [*when(hotels, counted(hotels, "hotel")), *when(houses, counted(houses, "house"))]
        squares = self.s.book.squares
        return listed(
            pieces
            or [
                f"{self.game.buildings.stands_on(squares[c.key], c.before.level)} on {c.key}" for c in changes
            ]
        )

    def _cash(self) -> Iterator[str]:
        shares: dict[str, dict[str, int]] = {}
        for (account, unit), amount in self.gains.items():
            if account != self.player and unit != JAIL_CARD and amount > 0:
                shares.setdefault(self._who(account), {})[unit] = amount
        cash = self.game.terms.cash
        if not self.s.book.keeps_money:
            yield f"{self.name}'s {cash}, which this game does not count, goes to {listed(shares)}."
            return
        if shares:
            parts = "; ".join(f"{self.s.book.show_all(sums)} to {taker}" for taker, sums in shares.items())
            yield f"{self.name}'s {cash}: {parts}."
        else:
            yield f"{self.name} has no {cash} to hand over."
        if overdrawn := {u: n for (account, u), n in self.gains.items() if account == self.player and n > 0}:
            yield f"The bank writes off the {self.s.book.show_all(overdrawn)} that the book shows below zero."

    def _deeds(self) -> Iterator[str]:
        after = self.s.book.copy()
        after.apply(self.entry)
        ways: dict[str, list[Change]] = {}
        for change in self.deeds:
            if change.after:
                way = f"to {self._who(change.after.owner)}"
            elif self.s.guide.tile(after, after.squares[change.key]).covered:
                way = "out of play for good"
            else:
                way = f"back to {self._who(BANK)}, for sale again"
            ways.setdefault(way, []).append(change)
        for way, changes in ways.items():
            names = listed((change.key for change in changes), most=4)
            yield f"{counted(len(changes), self.game.terms.deed)} {_go(len(changes))} {way}: {names}."
        if dropped := sum(change.before.mortgaged and not change.after for change in self.deeds):
            yield f"{counted(dropped, 'mortgage')} {'is' if dropped == 1 else 'are'} cancelled."

    def _interest(self) -> Iterator[str]:
        owed = [debt for debt in self.entry.new_debts if debt.kind == _INTEREST]
        paid = [transfer for transfer in self.transfers if transfer.kind == _INTEREST]
        for verb, fees in (("pays", paid), ("will owe", owed)):
            if fees:
                deeds = counted(len(fees), "mortgaged deed")
                yield (
                    f"{self._who(fees[0].payer)} {verb} the bank"
                    f" {self.s.book.total(fees)}, the 10% on {deeds}."
                )

    def _debts(self) -> Iterator[str]:
        own: Counter[tuple[str, str]] = Counter()
        others = []
        for change in self.entry.changes_in(DEBTS):
            if (debt := change.before) and debt.payer == self.player:
                own[debt.payee, debt.unit] += debt.amount
            elif debt:
                owes = self._debt(debt.payer, debt.payee, debt.amount, debt.unit)
                if not change.after:
                    others.append(f"{owes} is cancelled.")
                elif change.after.payee != debt.payee:
                    others.append(f"{owes} will be owed to {self._who(change.after.payee)}.")
        for (creditor, unit), amount in own.items():
            yield f"{self._debt(self.player, creditor, amount, unit)} {self._ending(creditor, unit, amount)}."
        yield from others

    def _debt(self, debtor: str, creditor: str, amount: int, unit: str) -> str:
        return f"The {self.s.book.show(amount, unit)} that {self._who(debtor)} owes {self._who(creditor)}"

    def _ending(self, creditor: str, unit: str, amount: int) -> str:
        if self.s.book.keeps_money and self.gains.get((creditor, unit), 0) >= amount:
            return "is paid in full"
        heirs = {change.after.owner if change.after else BANK for change in self.deeds}
        takers = {account for (account, _), gain in self.gains.items() if gain > 0}
        if creditor in heirs | takers:
            return f"is closed with what {self._who(creditor)} gets here"
        return "is never paid"

    def _deal(self, deal: Deal, after: Deal | None) -> str:
        granter, holder = self._who(deal.granter), self._who(deal.holder)
        if deal.unit:
            loan = (
                f"The {self.s.book.show(deal.amount, deal.unit)}"
                f" {deal.kind} that {granter} is to repay {holder}"
            )
            return (
                f"{loan} will be repaid to {self._who(after.holder)}."
                if after
                else f"{loan} is never repaid."
            )
        about = f" on {listed(deal.deeds, most=4)}" if deal.deeds else f", “{deal.text}”,"
        return f"{granter}'s {deal.kind} for {holder}{about} {'changes' if after else 'ends'}."


def _go(number: int) -> str:
    return "goes" if number == 1 else "go"
