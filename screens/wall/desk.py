"""What one device has on show, and what its taps do. It holds no rule: prompts say what is possible."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from weakref import WeakKeyDictionary

from companion.calls.common import Undo
from companion.games import GUIDES, language
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.ledger.refusal import Refusal
from companion.prompts.captions import caption
from companion.prompts.prompt import (
    Action,
    Ask,
    Choice,
    Do,
    Parked,
    Prompt,
    Run,
    Save,
    Scene,
    Then,
    Tone,
    ask,
)
from companion.prompts.refused import refused
from companion.prompts.sheet import sheet
from companion.table import Duplicate, Stale
from screens.drawing import log
from screens.wall import menu
from screens.wall.faces import Caption, Faces, look_of
from screens.window import Window

LAPSE_SECONDS = 15
# A second tap this soon is a bounce. One this soon after another device's entry meant the old screen.
REFLEX_SECONDS = 1
_CLOCK_SECONDS = 20

# A sleeping tablet comes back as a new session, so half-entered trades are kept with the game, by seat.
_PARKED: WeakKeyDictionary[Ledger, dict[str, Parked]] = WeakKeyDictionary()


class Desk:
    def __init__(self, window: Window) -> None:
        self.window, self.table = window, window.table
        self.faces = Faces()
        self.prompt: Prompt | None = None
        self.typed: dict[str, str] = {}
        # Changes whenever text fields should start afresh.
        self.form = 0
        self._ask: Ask | None = None
        self._typed_for: object = None
        self._notices: list[Choice] = []
        self._foreseen: dict[Call, Entry | Refusal] = {}
        self._foreseen_before: tuple[float, dict[Call, Entry | Refusal]] = 0, {}
        self._last_entered: tuple[str, float] = "", 0
        self._ids = count()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        window.on_move = self._moved
        self._tick()

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    @property
    def scene(self) -> Scene:
        table = self.table
        guide = GUIDES[table.ledger.opening.game]
        parked = self._parked.get(self.window.device.seat)
        return Scene(guide, language(guide.game), table.ledger, table.clock(), self._ask, self.typed, parked)

    @property
    def _parked(self) -> dict[str, Parked]:
        return _PARKED.setdefault(self.table.ledger, {})

    @property
    def amount(self) -> int | None:
        """What is on the pad."""
        return self._ask.state.get("amount") if self._ask else None

    @property
    def is_typing(self) -> bool:
        return bool(self.prompt and (self.prompt.fields or any(part.field for part in self.prompt.sections)))

    # Taps

    async def tap_tile(self, name: str) -> None:
        self.window.hear_now()
        s = self.scene
        if self.prompt and self.prompt.tiles:
            await self.do(self.prompt.tiles(s.book.squares[name]), f"square:{name}")
        else:
            card = s.guide.card(name)
            await self.do(Do.CLOSE if self._ask == card else card, f"square:{name}")

    async def tap_player(self, player: str) -> None:
        self.window.hear_now()
        if self.prompt and self.prompt.who and player not in self.table.ledger.book.out:
            choice = self.prompt.who(player)
            await self.do(choice.action if choice else None, player)
        else:
            await self.do(ask(sheet, player), player)

    async def tap_button(self, player: str, index: int) -> None:
        s = self.scene
        await self.do(s.guide.buttons(s, player)[index].action, f"{player} {index}")

    async def tap_action(self, index: int) -> None:
        s = self.scene
        await self.do(s.guide.actions(s)[index].action, f"action {index}")

    async def tap_notice(self, index: int) -> None:
        await self.do(self._notices[index].action, f"notice {index}")

    async def press_enter(self) -> None:
        if self.prompt and self.prompt.enter:
            await self.do(self.prompt.enter.action, "Enter")

    def type(self, label: str, text: str) -> None:
        self.window.hear_now()
        self.typed[label] = text
        self._draw_prompt()

    def set_amount(self, amount: int | None) -> None:
        self.show(self._ask and self._ask.but(amount=amount))

    async def do(self, action: Action | None, button: str = "") -> None:
        last_button, last_time = self._last_entered
        if button == last_button and time.monotonic() - last_time < REFLEX_SECONDS:
            return
        self._last_entered = "", 0
        if isinstance(action, Call | Then):
            self._last_entered = button, time.monotonic()
            await self._enter(action if isinstance(action, Then) else Then(action, None))
        elif isinstance(action, Ask):
            self.show(action)
        elif isinstance(action, Save):
            await self.window.save(action.name, action.data())
        elif isinstance(action, Run):
            await action.task()
        elif action:
            if action is Do.DROP_TRADE:
                self._parked.pop(self.window.device.seat, None)
            self.show(None)

    async def _enter(self, then: Then, confirmed: bool = False) -> None:
        call, back = then.call, self._ask
        try:
            shown = None if confirmed else self._shown(call)
            entry = await self.table.submit(call, self.window.device, str(next(self._ids)), shown, confirmed)
        except Duplicate as duplicate:
            again = Choice("Enter it again", Run(lambda: self._enter(then, confirmed=True)), tone=Tone.GRAVE)
            self.show(ask(menu.duplicate, str(duplicate), again))
        except Refusal as refusal:
            self.show(ask(refused, refusal, call, then.next, back))
        else:
            parked = self.scene.parked
            if parked and parked.call == replace(call, anyway=False):
                del self._parked[self.window.device.seat]
            self._draw_table(news=entry.says * entry.aside)
            self.show(then.next)

    def _shown(self, call: Call) -> Entry | None:
        """What the person tapping had before their eyes."""
        changed_at, before = self._foreseen_before
        is_fresh = time.monotonic() - changed_at < REFLEX_SECONDS
        if is_fresh and call in self._foreseen and call not in before:
            raise Stale("That has just changed, so nothing was entered. Look again.")
        shown = (before if is_fresh else self._foreseen).get(call)
        return shown if isinstance(shown, Entry) else None

    # Showing

    def show(self, new: Ask | None) -> None:
        self.window.hear_now()
        self._ask, self._foreseen_before = new, (0, {})
        form = new and (new.make, new.args)
        if form != self._typed_for and not (new and new.make is refused):
            self.typed, self._typed_for, self.form = {}, form, self.form + 1
        self._draw_prompt()
        if lapse := self._timers.pop("lapse", None):
            lapse.cancel()
        if self.prompt and self.prompt.lapses:
            self._timers["lapse"] = self.window.later(LAPSE_SECONDS, lambda: self.show(None))

    def go_home(self) -> None:
        """A phone opens on its own player."""
        seat = self.window.device.seat
        self.show(ask(sheet, seat) if seat in self.table.ledger.book.names else None)

    def _moved(self) -> None:
        """The table has changed, and not by a tap on this wall."""
        if not self.table.game_id:
            return
        is_new = self.table.game_id != self.faces.plan.value.game_id
        before = self._foreseen
        self._draw_table()
        if is_new:
            self.go_home()
        else:
            self._draw_prompt()
            self._foreseen_before = time.monotonic(), before

    def _tick(self) -> None:
        """Some of the wall, such as the time since a salary, changes by itself."""
        self._timers["clock"] = self.window.later(_CLOCK_SECONDS, self._tick)
        if self.table.game_id and self.table.game_id == self.faces.plan.value.game_id:
            self._draw_table()
            self._draw_notices(self.scene)
        else:
            self._moved()

    def _draw_table(self, news: str = "") -> None:
        self.faces.show_table(self.scene, self.table.game_id or "", news)

    def _draw_prompt(self) -> None:
        s = self.scene
        self.prompt = self._work_out(s)
        if self.prompt and (parks := self.prompt.parks):
            self._parked[self.window.device.seat] = parks
            if parks.is_empty:
                del self._parked[self.window.device.seat]
        self._foreseen = {}
        for action in (Undo(), *(choice.action for choice in _choices(self.prompt))):
            self.foresee(action)
        self.faces.show_prompt(s, self.prompt, self._caption)
        self._draw_notices(self.scene)

    def _work_out(self, s: Scene) -> Prompt | None:
        try:
            return self._ask.make(s, *self._ask.args, **self._ask.state) if self._ask else None
        except LookupError:
            # What it was about is gone, as when another device undoes a purchase.
            log.debug("A prompt lost its subject", exc_info=True)
            self._ask = None
            return None

    def _draw_notices(self, s: Scene) -> None:
        self._notices = menu.notices(s, self.window, bool(self.prompt and self.prompt.parks))
        self.faces.notices.set([look_of(notice) for notice in self._notices])

    def foresee(self, action: Action | None) -> Entry | Refusal | None:
        call = action.call if isinstance(action, Then) else action
        if not isinstance(call, Call):
            return None
        if call not in self._foreseen:
            try:
                self._foreseen[call] = self.table.foresee(call, self.window.device)
            except Refusal as refusal:
                self._foreseen[call] = refusal.with_traceback(None)
        return self._foreseen[call]

    def _caption(self, player: str) -> Caption:
        choice = self.prompt.who(player) if self.prompt and self.prompt.who else None
        if not choice:
            return Caption()
        if not (outcome := self.foresee(choice.action)):
            return Caption(choice.label, choice.tone)
        text = caption(choice.label, outcome, player, self.table.ledger.book, self.table.game.units)
        return Caption(text, Tone.GRAVE if text.startswith("short") else choice.tone)


def _choices(prompt: Prompt | None) -> Iterator[Choice]:
    if prompt:
        yield from (choice for row in prompt.choices for choice in row)
        yield from [prompt.enter] if prompt.enter else []
        for section in prompt.sections:
            yield from section.choices
            yield from (choice for row in section.rows for choice in row.choices)
