"""What one device has on show, and what its taps do. It holds no rule: prompts say what is possible."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from companion.games import language
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.table import Duplicate, Stale
from screens.drawing import log
from screens.flows.captions import caption
from screens.flows.guides import GUIDES
from screens.flows.history import redoing, undoing
from screens.flows.prompt import (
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
    for_seat,
)
from screens.flows.refused import refused
from screens.flows.second_thoughts import second_thoughts
from screens.flows.sheet import sheet
from screens.pad import keyed
from screens.wall import menu
from screens.wall.faces import Caption, Faces, Look, look_of
from screens.wall.offering import Offering
from screens.wall.shown import Shown
from screens.wall.trail import Step, Trail
from screens.window import Window

ACTIONS, NOTICES = "actions", "notices"
LAPSE_SECONDS = 15
_CLOCK_SECONDS = 20
_CHOSEN, _IDLE = "That is chosen already.", "That does not apply now."

# A sleeping tablet comes back as a new session, so half-entered trades are kept with the game, by seat.
_PARKED: WeakKeyDictionary[Ledger, dict[str, Parked]] = WeakKeyDictionary()


class Desk:
    def __init__(self, window: Window) -> None:
        self.window, self.table = window, window.table
        self.faces = Faces()
        self.prompt: Prompt | None = None
        self._trail = Trail()
        self._choices: list[Choice] = []
        self._shown = Shown(time.monotonic)
        # The buttons that keep their places: beside the players, the quick actions, the notices.
        self._fixed: dict[tuple[str, int], Choice] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._unsaved: tuple[Ledger, Step, Call] | None = None
        # The event loop holds its tasks only weakly.
        self._saving: set[asyncio.Task[None]] = set()
        self._is_closed = False
        window.on_move, window.on_leave = self._moved, self._save_typed
        self._tick()

    def close(self) -> None:
        self._is_closed = True
        self._save_typed()
        for timer in self._timers.values():
            timer.cancel()

    @property
    def scene(self) -> Scene:
        table = self.table
        guide = GUIDES[table.ledger.opening.game]
        parked = self._parked.get(self.window.device.seat)
        if parked and any(deed not in table.ledger.book.squares for deed in parked.deeds):
            parked = None  # A deed in it has since been renamed or removed.
        return Scene(guide, language(guide.game), table.ledger, table.clock(), self._ask, self.typed, parked)

    @property
    def _ask(self) -> Ask | None:
        return self._trail.top.ask if self._trail.top else None

    @property
    def typed(self) -> dict[str, str]:
        return self._trail.top.typed if self._trail.top else {}

    @property
    def form(self) -> int | None:
        return self._trail.top.form if self._trail.top else None

    @property
    def _parked(self) -> dict[str, Parked]:
        return _PARKED.setdefault(self.table.ledger, {})

    @property
    def _offering(self) -> Offering:
        return Offering(self.table, self.window.device)

    @property
    def is_typing(self) -> bool:
        return bool(self.prompt and self.prompt.all_fields)

    # Taps

    async def tap_tile(self, name: str) -> None:
        self.window.hear_now()
        s = self.scene
        if self.prompt and self.prompt.tiles:
            action = self.prompt.tiles(s.book.squares[name])
            await self._tap(action, f"square:{name}", "That one cannot be picked now.")
        elif not self._is_bounce(f"square:{name}"):
            self.toggle(s.guide.card(name))

    async def tap_player(self, player: str) -> None:
        self.window.hear_now()
        if self.prompt and self.prompt.who and player not in self.table.ledger.book.out:
            choice = self.prompt.who(player)
            await self._tap(
                choice.action if choice else None, player, f"Not yet. {''.join(self.prompt.lines[-1:])}"
            )
        elif not self._is_bounce(player):
            self.toggle(ask(sheet, player))

    async def tap_button(self, row: str, index: int) -> None:
        """`row` is a player, ACTIONS or NOTICES."""
        self.window.hear_now()
        try:
            self._shown.check_label((row, index))
        except Stale as stale:
            self._interrupt(ask(refused, stale, None, None, None))
            return
        action, button = self._fixed[row, index].action, f"{row} {index}"
        if row not in (ACTIONS, NOTICES):
            await self.tap_aside(action, button)
        elif not isinstance(action, Ask):
            await self._tap(action, button)
        elif not self._is_bounce(button):
            self.toggle(action)

    async def tap_undo(self) -> None:
        await self.tap_aside(undoing(self.table.ledger), "undo")

    async def tap_redo(self) -> None:
        await self.tap_aside(redoing(self.table.ledger), "redo")

    async def tap_aside(self, action: Action | None, button: str) -> None:
        """GO, Jail and Undo have nothing to do with what is open, and leave it so."""
        if self._is_bounce(button, action):
            return
        if self._ask and self._ask.make in (refused, menu.duplicate):
            self.back()
        if isinstance(action, Call):
            await self._enter(Then(action, None), button, is_aside=True)
        elif not isinstance(action, Ask):
            await self.do(action, button)
        elif action == self._ask:
            await self.do(Do.CLOSE)
        else:
            self._interrupt(action)

    async def _tap(self, action: Action | None, button: str, if_idle: str = "") -> None:
        if self._is_bounce(button, action):
            return
        await self._do_or_explain(action, button, if_idle)

    async def _do_or_explain(self, action: Action | None, button: str, if_idle: str) -> None:
        if action and action != self._ask:
            await self.do(action, button)
        else:
            self.window.guard.explain(_CHOSEN if action else if_idle)

    def _is_bounce(self, button: str, action: Action | None = None) -> bool:
        if self._shown.is_bounce(button):
            self.window.guard.explain("That was entered a moment ago.")
            return True
        self._shown.note_tap(button if isinstance(action, Call | Then) else None)
        return False

    def place_of(self, choice: Choice) -> int:
        return next((place for place, other in enumerate(self._choices) if other is choice), -1)

    async def tap_choice(self, place: int, name: str) -> None:
        """Taps can arrive faster than they are drawn, so this does what that button does by now."""
        choice = next(iter(self._choices[place : place + 1]), None)
        if not choice or name != (choice.name or choice.label):
            self.window.guard.explain("That has just changed. Look again.")
        elif not self._is_bounce(name):
            is_chosen = choice.tone is Tone.CHOSEN
            await self._do_or_explain(choice.action, name, _CHOSEN if is_chosen else _IDLE)

    async def press_enter(self) -> None:
        if self.prompt and self.prompt.enter:
            await self._tap(self.prompt.enter.action, "Enter", _IDLE)

    def type(self, label: str, text: str) -> None:
        self.window.hear_now()
        self.typed[label] = text
        self._draw_prompt()

    def press_key(self, key: str) -> None:
        if self._ask and self.prompt and self.prompt.pad:
            old = self._ask.state.get("amount")
            if (new := keyed(old, key)) and new == old:
                self.window.guard.explain("No amount is larger than that.")
            self.show(self._ask.but(amount=new))

    def press_real_key(self, key: str) -> None:
        if not self.is_typing:
            self.press_key(key)

    async def do(self, action: Action | None, button: str = "") -> None:
        if isinstance(action, Call | Then):
            await self._enter(action if isinstance(action, Then) else Then(action, None), button)
        elif isinstance(action, Ask):
            self.show(action)
        elif isinstance(action, Save):
            await self.window.save(action.name, action.data())
        elif isinstance(action, Run):
            await action.task()
        elif action:
            if action is Do.DROP_TRADE:
                self._parked.pop(self.window.device.seat, None)
            self._trail.close()
            self._draw_top()

    async def _enter(
        self, then: Then, button: str, confirmed: Entry | None = None, is_aside: bool = False
    ) -> None:
        """`confirmed` is the entry that somebody, asked whether it was a duplicate, wants again."""
        call, step, shown = then.call, None if is_aside else self._trail.top, confirmed
        try:
            shown = shown or self._shown.entry_for(call)
            if not confirmed and (question := second_thoughts(self.scene, then, self._foresee(call))):
                self._shown.note_tap(None)
                self._interrupt(question) if is_aside else self.show(question)
                return
            entry = await self.table.submit(
                call, self.window.device, f"{self._shown.drawing} {button}", shown, bool(confirmed)
            )
        except Refusal as refusal:
            self._shown.note_tap(None)
            if isinstance(refusal, Duplicate):
                why = self._duplicate(str(refusal), then, button, shown or self._foresee(call))
            else:
                why = ask(refused, refusal, call, then.next, step.ask if step else None)
            self._interrupt(why) if is_aside else self.show(why)
            return
        self._forget_done_trade(call)
        self._draw_table()
        if step:
            step.entered.append(entry.number)
        # In a browser a save takes a moment, and something else may have been opened meanwhile.
        if step is self._trail.top:
            self._trail.replace(then.next) if then.next else self._trail.close()
        elif step and not then.next:
            self._trail.drop_covered(step.form)
        self._draw_top()

    def _save_typed(self) -> None:
        if self._unsaved:
            task = asyncio.ensure_future(self._enter_typed(*self._unsaved))
            self._saving.add(task)
            task.add_done_callback(self._saving.discard)
            self._unsaved = None

    async def _enter_typed(self, ledger: Ledger, step: Step, call: Call) -> None:
        if not self.table.game_id or ledger is not self.table.ledger:
            return
        try:
            await self.table.submit(call, self.window.device, confirmed=True)
        except Refusal as refusal:
            self._trail.reopen(step)
            self._trail.go_on(ask(refused, refusal, call, None, step.ask))
        if not self._is_closed:
            self._moved()

    def _duplicate(self, words: str, then: Then, button: str, meant: Entry | Refusal | None) -> Ask:
        again = Run(lambda: self._enter(then, button, meant)) if isinstance(meant, Entry) else None
        return ask(menu.duplicate, words, Choice("Enter it again", again, tone=Tone.GRAVE))

    def _forget_done_trade(self, call: Call) -> None:
        for seat, parked in list(self._parked.items()):
            if parked.call == replace(call, anyway=False):
                del self._parked[seat]

    # Showing

    def open(self, new: Ask | None) -> None:
        """In place of all that is open."""
        self._trail.start(new)
        self._draw_top()

    def toggle(self, new: Ask) -> None:
        """What opens a prompt closes it again."""
        self.open(None if new == self._ask else new)

    def show(self, new: Ask) -> None:
        """Over what is open, which Back returns to."""
        self._trail.go_on(new)
        self._draw_top()

    def _interrupt(self, new: Ask) -> None:
        """Over what is open, which comes back when this is closed, unless it has lapsed by then."""
        if self.prompt and self.prompt.lapses:
            self._start_timer("covered", LAPSE_SECONDS, partial(self._trail.drop_covered, self.form))
        self._trail.interrupt(new)
        self._draw_top()

    def back(self) -> None:
        was_trading = self.prompt and self.prompt.parks
        self._trail.back()
        if was_trading and (parked := self.scene.parked) and self._ask and self._ask.make is parked.ask.make:
            # The step below still holds the trade as it was before.
            self._trail.go_on(parked.ask)
        self._draw_top()

    def _draw_top(self) -> None:
        self.window.hear_now()
        self._shown.was_asked_for()
        self.faces.lapsed.set("")
        self._draw_prompt()
        self._stop_timer("lapse")
        if self.prompt and self.prompt.lapses:
            self._start_timer("lapse", LAPSE_SECONDS, self._lapse)

    def _lapse(self) -> None:
        title = self.prompt.title if self.prompt else ""
        stands = self._trail.top and any(map(self.table.ledger.stands, self._trail.top.entered))
        outcome = "What was entered stands." if stands else "Nothing was entered on it."
        self._trail.close()
        self._draw_top()
        self.faces.lapsed.set(f"{title} closed after {LAPSE_SECONDS} seconds.\n{outcome}")

    def _start_timer(self, name: str, seconds: float, callback: Callable[[], None]) -> None:
        self._stop_timer(name)
        self._timers[name] = self.window.later(seconds, callback)

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def go_home(self) -> None:
        """A phone opens on its own player."""
        seat = self.window.device.seat
        self.open(ask(sheet, seat) if seat in self.table.ledger.book.names else None)

    def _moved(self) -> None:
        """The table has changed, and not by a tap on this wall."""
        if not self.table.game_id:
            self._stop_timer("lapse")
            return
        is_new = self.table.game_id != self.faces.layout.value.game_id
        self._shown.is_about_to_change()
        self._draw_table()
        if is_new:
            self.go_home()
            return
        parks = self.prompt.parks if self.prompt else None
        if parks and not parks.is_empty and not self.scene.parked:
            # The trade was done, or called off, at another of this seat's devices.
            self._trail.start(None)
        self._draw_prompt()

    def _tick(self) -> None:
        """Some of the wall, such as the time since a salary, changes by itself."""
        self._start_timer("clock", _CLOCK_SECONDS, self._tick)
        if self.table.game_id and self.table.game_id == self.faces.layout.value.game_id:
            self._draw_table()
            self._draw_buttons()
        else:
            self._moved()

    def _draw_table(self) -> None:
        s = self.scene
        buttons = {
            player: s.guide.buttons(s, player) if player in s.book.players else [] for player in s.book.names
        }
        for player, choices in buttons.items():
            self._fix(player, for_seat(choices, player))
        self.faces.show_table(s, self.table.game_id or "", buttons)

    def _draw_prompt(self) -> None:
        s = self.scene
        self.prompt = self._offering.prompt(self._work_out(s))
        self._watch_typed()
        if self.prompt and (parks := self.prompt.parks):
            self._parked[self.window.device.seat] = parks
            if parks.is_empty:
                del self._parked[self.window.device.seat]
        self._choices = self.prompt.all_choices if self.prompt else []
        self._shown.begin_drawing()
        for action in (undoing(s.ledger), redoing(s.ledger), *(choice.action for choice in self._choices)):
            self._foresee(action)
        self.faces.show_prompt(s, self.prompt, self._caption)
        self._draw_buttons()

    def _watch_typed(self) -> None:
        step, call = self._trail.top, self.prompt and self.prompt.unsaved
        if step and step.ask.make is refused:
            return  # It leads back to what was typed.
        if self._unsaved and self._unsaved[1].form != self.form:
            self._save_typed()
        # It belongs to the game in which it was typed.
        ledger = self._unsaved[0] if self._unsaved else self.table.ledger
        self._unsaved = (ledger, step, call) if step and call else None

    def _work_out(self, s: Scene) -> Prompt | None:
        if refusal := self._offering.refusal(self._ask):
            return refused(s, refusal, None, None, None)
        try:
            return self._ask.make(s, *self._ask.args, **self._ask.state) if self._ask else None
        except LookupError:
            # What it was about is gone, as when another device undoes a purchase.
            log.debug("A prompt lost its subject", exc_info=True)
            self._trail.start(None)
            return None

    def _draw_buttons(self) -> None:
        s = self.scene
        notices = menu.notices(s, self.window, bool(self.prompt and self.prompt.parks))
        self.faces.notices.set(self._fix(NOTICES, self._offering.choices(notices)))
        self.faces.actions.set(self._fix(ACTIONS, self._offering.choices(for_seat(s.guide.actions(s)))))

    def _fix(self, row: str, choices: Sequence[Choice]) -> list[Look]:
        for key in [key for key in self._fixed if key[0] == row]:
            del self._fixed[key], self._shown.labels[key]
        for index, choice in enumerate(choices):
            self._fixed[row, index], self._shown.labels[row, index] = choice, choice.label
        return [look_of(choice) for choice in choices]

    def is_refused(self, choice: Choice) -> bool:
        return self.place_of(choice) >= 0 and isinstance(self._foresee(choice.action), Refusal)

    def _foresee(self, action: Action | None) -> Entry | Refusal | None:
        call = action.call if isinstance(action, Then) else action
        if not isinstance(call, Call):
            return None
        if call not in self._shown.outcomes:
            try:
                self._shown.outcomes[call] = self.table.foresee(call, self.window.device)
            except Refusal as refusal:
                self._shown.outcomes[call] = refusal.with_traceback(None)
        return self._shown.outcomes[call]

    def _caption(self, player: str) -> Caption:
        choice = self.prompt.who(player) if self.prompt and self.prompt.who else None
        if not choice:
            return Caption()
        if not (outcome := self._foresee(choice.action)):
            return Caption(choice.label, choice.tone)
        text = caption(choice.label, outcome, player, self.table.ledger.book, self.table.game.units)
        return Caption(text, Tone.GRAVE if text.startswith("short") else choice.tone)
