"""Small flows that others are made of, and their helpers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice

from companion.calls.common import MissesDoubles
from companion.ledger.book import PAPER
from companion.ledger.call import Call
from companion.ledger.draft import Draft
from companion.ledger.entry import Entry, Transfer
from companion.ledger.money import Money, currency_name
from companion.lists import when
from companion.refusal import Refusal
from companion.rules.jail import TRIES
from companion.rules.option import MONEY
from companion.text.phrases import sentence
from companion.text.words import tidy
from screens.flows.flow import Action, Choice, Do, Flow, Scene, Taps, Tone, View
from screens.flows.views import Card, Choices, Enter, Field, Figure, Lines, Pad, PadSheet, Sheet, toggle
from screens.signs import Sign


@dataclass(frozen=True, kw_only=True)
class Charge(Flow):
    """A flow that may charge somebody. Where the app holds no cash, the table says who cannot pay."""

    unpaid: bool = False

    def unpaid_toggle(self, s: Scene) -> list[Choice]:
        toggled = replace(self, unpaid=not self.unpaid)
        return [] if s.book.holds_the_cash else [toggle("Unpaid", self.unpaid, toggled)]


@dataclass(frozen=True)
class AskWho(Charge):
    """Asks which player something already chosen is for."""

    title: str
    verb: str  # on the players' buttons
    call: Callable[[str], Action]
    figure: str = ""
    line: str = "Tap the player."
    is_charge: bool = False  # and so may be left unpaid

    def view(self, s: Scene) -> View:
        def who(player: str) -> Choice:
            made = self.call(player)
            return Choice(
                self.verb,
                replace(made, unpaid=self.unpaid) if isinstance(made, Call) and made.charges else made,
            )

        unpaid = Choices(self.unpaid_toggle(s) if self.is_charge else [])
        return Card(self.title, [Figure(self.figure), Lines([self.line]), unpaid], Taps(who), lapses=True)


@dataclass(frozen=True)
class PickOne(Flow):
    title: str
    choices: Sequence[Choice]

    def view(self, s: Scene) -> View:
        return Card(self.title, in_rows(self.choices, 2))


@dataclass(frozen=True)
class Confirm(Flow):
    title: str
    call: Call
    yes: str

    def view(self, s: Scene) -> View:
        label = self.yes if isinstance(s.foresee(self.call), Entry) else f"{self.yes}…"
        return Card(self.title, [Lines([s.would(self.call)]), yes_or_not_now(label, self.call)])


@dataclass(frozen=True, kw_only=True)
class PadFlow(Flow):
    """A flow with a pad. Here a `unit` is None for a plain number, and empty to offer the game's own."""

    amount: int | None = None  # what has been typed
    currency: str = ""  # the one chosen, where there are two

    def pad(self, s: Scene, unit: str | None = "", enter: Choice | None = None) -> Pad:
        return Pad(s.book.show(self.amount or 0, self.currency or _units(s, unit)[0]), enter)

    def money(self, s: Scene, unit: str | None = "") -> Money | None:
        first, *others = _units(s, unit)
        return None if self.amount is None else Money(self.amount, (self.currency or first) if others else "")

    def currencies(self, s: Scene, unit: str | None = "") -> Choices:
        units = _units(s, unit)
        chosen, labels = (
            self.currency or units[0],
            {u: sentence(currency_name(u)) for u in units if units[1:]},
        )
        return Choices([toggle(label, u == chosen, replace(self, currency=u)) for u, label in labels.items()])


def _units(s: Scene, unit: str | None) -> tuple[str, ...]:
    return s.book.units if unit == "" else (unit or "",)


@dataclass(frozen=True)
class AskAmountAndWho(PadFlow):
    title: str
    verb: str
    call: Callable[[str, Money], Action]
    unit: str | None = ""
    line: str = ""

    def view(self, s: Scene) -> View:
        money = self.money(s, self.unit)
        lines = Lines([*when(self.line, self.line), "Type the amount, then tap the player."])
        taps = Taps(lambda player: Choice(self.verb, self.call(player, money)) if money else None)
        return PadSheet(self.title, [self.pad(s, self.unit), lines, self.currencies(s, self.unit)], taps)


@dataclass(frozen=True)
class AskAmount(PadFlow):
    title: str
    call: Callable[[Money], Action]
    unit: str | None = ""
    line: str = ""

    def view(self, s: Scene) -> View:
        money = self.money(s, self.unit)
        pad = self.pad(s, self.unit, entering(self.call(money) if money else None))
        return PadSheet(self.title, [pad, Lines(when(self.line, self.line)), self.currencies(s, self.unit)])


@dataclass(frozen=True)
class AskText(Flow):
    title: str
    label: str
    call: Callable[[str], Action]
    value: str = ""

    def view(self, s: Scene) -> View:
        text = tidy(s.typed.get(self.label, self.value))
        enter = Enter(entering(self.call(text) if text else None))
        return Sheet(self.title, [Field(self.label, self.value), enter], fills_wall=False)


@dataclass(frozen=True)
class Release(Flow):
    """Asks how a prisoner gets out."""

    player: str

    def view(self, s: Scene) -> View:
        book, player = s.book, self.player
        title, ways = f"{s.name(player)} is {s.guide.in_jail}", s.guide.ways_out(s, player)
        choices = [Choice(label, call, hint) for label, hint, call in ways]
        if not s.guide.game.takes(MissesDoubles, book) or player not in book.jail:
            return Card(title, [Lines(["How do they get out?"]), Choices(choices)])
        misses, miss = book.misses.get(player, 0), MissesDoubles(player)
        tries = " ".join(Sign.CROSS if n < misses else Sign.CIRCLE for n in range(TRIES))
        if misses < TRIES:
            line = f"{misses} of {TRIES} rolls missed. How do they get out?"
            missed = Choice(
                "Missed doubles", s.staying(miss) if misses == TRIES - 1 else miss, sign=Sign.DICE
            )
        else:
            line, missed = (
                "That was the third miss. The fine is due.",
                Choice("Missed doubles", None, sign=Sign.DICE),
            )
            fine, card, doubles = choices
            choices = [replace(fine, tone=Tone.MAIN), card, replace(doubles, action=None)]
        return Card(title, [Figure(tries), Lines([line]), Choices([missed]), Choices(choices)])


def jail_button(s: Scene, player: str, jail: Choice) -> Choice:
    is_free = player not in s.book.jail
    return jail if is_free else Choice("Free", Release(player).for_seat(player), tone=Tone.GRAVE)


def since_salary(s: Scene, player: str) -> str:
    """How long ago it was, so that nobody is paid twice for one lap."""
    for entry in islice(s.ledger.timeline.newest_first(), 200):
        if not 0 <= s.now - entry.time < 100 * 60:
            break
        if any(transfer.kind == "salary" and transfer.payee == player for transfer in entry.transfers):
            minutes = int(s.now - entry.time) // 60
            return f"{minutes} min" if minutes else "now"
    return ""


def entering(action: Action | None) -> Choice:
    return Choice("Enter", action, tone=Tone.MAIN)


def yes_or_not_now(label: str, action: Action) -> Choices:
    return Choices([Choice(label, action, tone=Tone.GRAVE), Choice("Not now", Do.CLOSE)])


def in_rows(choices: Sequence[Choice], across: int) -> list[Choices]:
    return [Choices(choices[start : start + across]) for start in range(0, len(choices), across)]


def flipped(items: Iterable[str], item: str) -> tuple[str, ...]:
    """With the item if it was not there, and without it if it was."""
    items = tuple(items)
    return tuple(other for other in items if other != item) if item in items else (*items, item)


def clock_time(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%H:%M}" if time else ""


def on_paper(s: Scene, call: Call, cash: Mapping[tuple[str, str], int] = {}) -> list[Transfer]:
    """What a call would move, even if it is refused or no money is kept. `cash` stands in for the book's."""
    book = s.book.copy()
    book.options[MONEY.name] = PAPER
    book.cash.update(cash)
    draft = Draft(s.ledger, replace(call, anyway=True), book)
    try:
        s.guide.game.play(draft, draft.call, book)
    except Refusal:
        return []
    return draft.transfers
