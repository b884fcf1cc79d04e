"""Saying how things stand: for a game joined midway, or a slip too old to mend."""

from dataclasses import dataclass, replace
from functools import partial

from companion.board.squares import Square
from companion.calls.common import BankHas, HasCash, PotHas
from companion.ledger.money import POT
from companion.lists import when
from companion.text.phrases import listed
from screens.flows.common import PadFlow, entering, flipped, in_rows
from screens.flows.flow import Action, Choice, Flow, Scene, Taps, Then, View
from screens.flows.views import Card, Lines, PadSheet


@dataclass(frozen=True, kw_only=True)
class HowThingsStand(Flow):
    picked: tuple[str, ...] = ()  # deeds that one player has, all at this level and so mortgaged
    level: int = 0
    mortgaged: bool = False

    def view(self, s: Scene) -> View:
        picked, level, mortgaged, afresh = self.picked, self.level, self.mortgaged, HowThingsStand()

        def tile(square: Square) -> Action | None:
            return replace(self, picked=flipped(picked, square.name)) if square.is_deed else None

        def who(player: str) -> Choice | None:
            if picked:
                has = s.guide.holding_call(player, picked, level, mortgaged)
                return Choice(f"has {len(picked)}", Then(has, afresh))
            return Choice("set balance…", SetBalance(player)) if s.book.keeps_money else None

        choices = s.guide.holding_choices(
            s, level, mortgaged, lambda n, m: replace(self, level=n, mortgaged=m)
        )
        choices.append(Choice("Nobody has it", Then(BankHas(picked), afresh)))
        if picked:
            built = (
                f", each with {s.guide.game.buildings.stands_on(s.square(picked[0]), level)}" if level else ""
            )
            line = f"{listed(picked, most=3)}{built}{', mortgaged' if mortgaged else ''}. Tap the owner."
        else:
            balance = " For a balance, tap the player." if s.book.keeps_money else ""
            line = f"Pick on the wall what one player has, then tap them. It costs nothing.{balance}"
            choices = [replace(choice, action=None) for choice in choices]
        choices += when(
            s.book.keeps_money and s.guide.game.pot.is_kept(s.book), Choice("The pot", SetBalance(POT))
        )
        return Card("How things stand", [Lines([line]), *in_rows(choices, 3)], Taps(who, tile, picked))


@dataclass(frozen=True)
class SetBalance(PadFlow):
    account: str  # a player or the pot

    def view(self, s: Scene) -> View:
        account, money = self.account, self.money(s)
        name, has = ("The pot", PotHas) if account == POT else (s.name(account), partial(HasCash, account))
        pad = self.pad(s, enter=entering(Then(has(money), HowThingsStand()) if money else None))
        lines = Lines([f"The book says {' and '.join(s.guide.balances(s.book, account))}."])
        return PadSheet(f"{name} has", [pad, lines, self.currencies(s)])
