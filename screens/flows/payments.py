"""Any payment between players, the bank and the pot."""

from dataclasses import KW_ONLY, dataclass, replace

from companion.calls.common import Collects, Pays
from companion.ledger.money import BANK, POT, Money
from companion.lists import when
from screens.flows.common import AskWho, Charge, PadFlow, entering, flipped
from screens.flows.flow import Choice, Flow, Scene, Taps, View
from screens.flows.views import Card, Choices, Figure, Lines, PadSheet, toggle


@dataclass(frozen=True)
class Payment(PadFlow, Charge):
    def view(self, s: Scene) -> View:
        pad, money, unpaid = self.pad(s), self.money(s), self.unpaid
        shown, due = pad.text, money or Money(0)
        bank = AskWho("The bank pays", "collects", lambda p: Collects(p, due), shown)
        several = AskWho(
            "Several pay", "collects", lambda p: Several(p, due, shown, True, unpaid=unpaid), shown
        )
        choices = [Choice(flow.title, flow if money else None) for flow in (bank, several.for_bank())]
        choices += self.unpaid_toggle(s)

        def who(player: str) -> Choice | None:
            return Choice("pays…", ToWhom(player, money, shown, unpaid).for_seat(player)) if money else None

        lines = Lines(["Type the amount, then tap who pays."])
        return PadSheet("A payment", [pad, lines, self.currencies(s), Choices(choices)], Taps(who))


@dataclass(frozen=True)
class ToWhom(Flow):
    payer: str
    money: Money
    shown: str  # the money, as the pad wrote it
    unpaid: bool

    def view(self, s: Scene) -> View:
        def pays(label: str, payee: str) -> Choice:
            return Choice(label, Pays(self.payer, (payee,), self.money, unpaid=self.unpaid))

        several = Choice("Several", Several(self.payer, self.money, self.shown, False, unpaid=self.unpaid))
        choices = [
            pays("The bank", BANK),
            *when(s.guide.game.pot.is_kept(s.book), pays("The pot", POT)),
            several,
        ]
        blocks = [Figure(self.shown), Lines(["Tap who gets it."]), Choices(choices)]
        taps = Taps(lambda player: None if player == self.payer else pays("gets", player))
        return Card(f"{s.name(self.payer)} pays", blocks, taps, lapses=True)


@dataclass(frozen=True)
class Several(Charge):
    """One player pays, or collects from, each of some others."""

    player: str
    money: Money
    shown: str
    collects: bool
    _: KW_ONLY
    ticked: tuple[str, ...] = ()

    def view(self, s: Scene) -> View:
        player, money, collects, unpaid = self.player, self.money, self.collects, self.unpaid
        others = tuple(other for other in s.book.players if other != player)
        named = tuple(other for other in others if other in self.ticked)
        call = Collects(player, money, named) if collects else Pays(player, named, money)

        def tick(other: str) -> Choice | None:
            label = ("pays" if collects else "gets it") if other in named else "not in it"
            ticked = replace(self, ticked=flipped(named, other))
            return toggle(label, other in named, ticked) if other != player else None

        line = f"{'From' if collects else 'To'} {s.names(named)}." if named else "Tap each of the others."
        choices = [
            Choice("Everybody", replace(self, ticked=others)),
            *self.unpaid_toggle(s),
            entering(replace(call, unpaid=unpaid) if named else None),
        ]
        title = f"{s.name(player)} {'collects' if collects else 'pays'}"
        return Card(title, [Figure(f"{self.shown} each"), Lines([line]), Choices(choices)], Taps(tick))
