"""Hears one device's taps and timers, and hands each to the navigator, the submitter or the presenter."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.ledger.call import Call
from companion.ledger.entry import Entry
from companion.ledger.ledger import Ledger
from companion.refusal import Refusal
from companion.table import Duplicate, Stale
from screens.effects import Sound
from screens.flows.advice.deeds import prepare_odds
from screens.flows.common import PadFlow
from screens.flows.flow import Action, Choice, Do, Errand, Flow, InSaleroom, Run, Save, Then, Tone
from screens.flows.history import redoing, undoing
from screens.flows.objections import EnteredAlready, Refused, question_about
from screens.flows.player_sheet import PlayerSheet
from screens.flows.table_map import TablePicture
from screens.flows.twins import Twins
from screens.flows.views import PadSheet, Sheet, enter_in, fields_in, lines_in
from screens.pad import keyed
from screens.thinker import Onlooker
from screens.wall.cues import Cues
from screens.wall.errands import Errands
from screens.wall.navigator import Navigator, Step
from screens.wall.occasions import Occasions
from screens.wall.presenter import ACTIONS, GAUGES, NOTICES, Presenter
from screens.wall.state import WallState
from screens.wall.submitter import Submitter
from screens.window import Window

LAPSE_SECONDS = 15
_CLOCK_SECONDS = 20
# Once the wall is drawn, and ahead of the first rent.
_ODDS_SECONDS = 0.5
_CHOSEN, _IDLE = "That is chosen already.", "That does not apply now."
_CHANGED = "That has just changed. Look again."


class WallController:
    def __init__(self, window: Window) -> None:
        self.window, self.table = window, window.table
        self.state, self.navigator, self.submitter = WallState(), Navigator(), Submitter(window)
        self.presenter = Presenter(window, self.state, self.navigator, self.submitter)
        self._cues, self._occasions = Cues(window, self.state), Occasions(self.table, self.navigator)
        self.errands = Errands(window)
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._unsaved: tuple[Ledger, Step, Call] | None = None
        # The event loop holds its tasks only weakly.
        self._saving: set[asyncio.Task[None]] = set()
        self._is_closed = False
        window.on_move, window.on_leave = self._moved, self._save_typed
        self._tick()

    def close(self) -> None:
        self._is_closed = True
        self.window.host.thinker.forget(self)
        self._save_typed()
        for timer in self._timers.values():
            timer.cancel()

    @property
    def is_typing(self) -> bool:
        return bool(self.presenter.view and fields_in(self.presenter.view))

    # Taps

    async def tap_tile(self, name: str) -> None:
        self.window.hear_now()
        s, view, button = self.presenter.scene, self.presenter.view, f"square:{name}"
        if view and view.taps.tiles:
            await self._tap(view.taps.tiles(s.book.squares[name]), button, "That one cannot be picked now.")
        elif not self._is_bounce(button):
            self.toggle(s.guide.card(name))

    def is_looking_up(self) -> bool:
        """Whether a tile would only show its card."""
        return not (self.presenter.view and self.presenter.view.taps.tiles)

    def tap_street(self, name: str) -> None:
        self.window.hear_now()
        if self.is_looking_up():
            self.toggle(Twins(name))
        else:
            self.window.guard.explain("Tap its tile on one of the boards.")

    def tap_vacancy(self, more: Choice) -> None:
        self.window.hear_now()
        if self.is_looking_up() and isinstance(more.action, Flow):
            self.toggle(more.action)
        else:
            self.window.guard.explain("That one cannot be picked now.")

    async def tap_on_map(self, name: str) -> None:
        """A card that is opened from the table's own map leads back to it."""
        self.window.hear_now()
        shown = self.presenter.under or self.presenter.view
        if not self.is_looking_up():
            await self.tap_tile(name)
        elif isinstance(shown, Sheet) and (pictures := shown.find(TablePicture)):
            action = pictures[0].tap(self.table.ledger.book.squares[name])
            if shown.stays_under and isinstance(action, Flow):
                self._interrupt(action)
            else:
                await self._tap(action, f"square:{name}", "That square does nothing here.")

    async def tap_player(self, player: str) -> None:
        self.window.hear_now()
        if (view := self.presenter.view) and view.taps.who and player not in self.table.ledger.book.out:
            choice, hint = view.taps.who(player), "".join(lines_in(view)[-1:])
            await self._tap(choice.action if choice else None, player, f"Not yet. {hint}")
        elif not self._is_bounce(player):
            self.toggle(PlayerSheet(player))

    async def tap_button(self, row: str, index: int) -> None:
        """`row` is a player, ACTIONS or NOTICES."""
        self.window.hear_now()
        try:
            self.submitter.check_label((row, index))
        except Stale as stale:
            self._interrupt(Refused(stale))
            return
        action, button = self.presenter.fixed[row, index].action, f"{row} {index}"
        if row not in (ACTIONS, NOTICES):
            await self._tap_apart(action, button)
        elif not isinstance(action, Flow):
            await self._tap(action, button)
        elif not self._is_bounce(button):
            self.toggle(action)

    def tap_gauge(self, index: int) -> None:
        self.window.hear_now()
        if (gauge := self.presenter.fixed.get((GAUGES, index))) and isinstance(gauge.action, Flow):
            self.toggle(gauge.action)

    async def tap_undo(self) -> None:
        await self._tap_apart(undoing(self.table.ledger), "undo")

    async def tap_redo(self) -> None:
        await self._tap_apart(redoing(self.table.ledger), "redo")

    async def _tap_apart(self, action: Action | None, button: str) -> None:
        """GO, Jail and Undo stand apart from the open flow, and leave it open."""
        if self._is_bounce(button, action):
            return
        if isinstance(self.navigator.flow, Refused | EnteredAlready):
            self.back()
        if isinstance(action, Call):
            await self._enter(Then(action, None), button, is_apart=True)
        elif not isinstance(action, Flow):
            await self.do(action, button)
        elif action == self.navigator.flow:
            await self.do(Do.CLOSE)
        else:
            self._interrupt(action)

    async def _tap(self, action: Action | None, button: str, if_idle: str = "") -> None:
        if self._is_bounce(button, action):
            return
        await self._do_or_explain(action, button, if_idle)

    async def _do_or_explain(self, action: Action | None, button: str, if_idle: str) -> None:
        if isinstance(action, Call | Then) and self.submitter.is_unread:
            self.submitter.note_tap(None)
            self.window.guard.explain(_CHANGED)
        elif action and action != self.navigator.flow:
            await self.do(action, button)
        else:
            self.window.guard.explain(_CHOSEN if action else if_idle)

    def _is_bounce(self, button: str, action: Action | None = None) -> bool:
        if self.submitter.is_bounce(button):
            self.window.guard.explain("That was entered a moment ago.")
            return True
        self.submitter.note_tap(button if isinstance(action, Call | Then) else None)
        return False

    async def tap_choice(self, place: int, name: str) -> None:
        """Taps can arrive faster than they are drawn, so this does what that button does by now."""
        choice = next(iter(self.presenter.choices[place : place + 1]), None)
        if not choice or name != (choice.name or choice.label):
            self.window.guard.explain(_CHANGED)
        elif not self._is_bounce(name):
            is_chosen = choice.tone is Tone.CHOSEN
            await self._do_or_explain(choice.action, name, _CHOSEN if is_chosen else _IDLE)

    async def press_enter(self) -> None:
        if self.presenter.view and (enter := enter_in(self.presenter.view)):
            await self._tap(enter.action, "Enter", _IDLE)

    def type(self, label: str, text: str) -> None:
        self.window.hear_now()
        self.navigator.typed[label] = text
        self._draw_view()

    def press_key(self, key: str) -> None:
        if isinstance(flow := self.navigator.flow, PadFlow) and isinstance(self.presenter.view, PadSheet):
            notation = self.table.ledger.book.notation
            if (
                (amount := keyed(flow.amount, key, notation))
                and amount == flow.amount
                and amount * 10 > notation.most
            ):
                self.window.guard.explain("No amount is larger than that.")
            self.show(replace(flow, amount=amount))

    def press_real_key(self, key: str) -> None:
        if not self.is_typing:
            self.press_key(key)

    async def do(self, action: Action | None, button: str = "") -> None:
        if isinstance(action, Call | Then):
            await self._enter(action if isinstance(action, Then) else Then(action, None), button)
        elif isinstance(action, Flow):
            self.show(action)
        elif isinstance(action, InSaleroom):
            self._in_saleroom(action)
        elif isinstance(action, Errand | Save | Run):
            await self.errands.run(action)
        elif action:
            if action is Do.DROP_TRADE:
                self.presenter.trades.pop(self.window.device.seat, None)
            self.navigator.close()
            self._draw_top()

    def _in_saleroom(self, action: InSaleroom) -> None:
        try:
            self.table.in_saleroom(action.step, self.window.device)
        except Refusal as refusal:
            self.window.effects.sound(Sound.REFUSE)
            self.window.guard.explain(str(refusal))
            return
        self.window.effects.sound(Sound.GAVEL)
        self.navigator.replace(action.next) if action.next else self.navigator.close()
        self._draw_top()

    async def _enter(
        self, then: Then, button: str, confirmed: Entry | None = None, is_apart: bool = False
    ) -> None:
        """`confirmed` is the entry that somebody, asked whether it was a duplicate, wants again."""
        call, submitter, navigator, promised = then.call, self.submitter, self.navigator, confirmed
        step, show = (None, self._interrupt) if is_apart else (navigator.top, self.show)
        try:
            promised = promised or submitter.promised(call)
            s = self.presenter.scene
            if not confirmed and (question := question_about(s, then, submitter.foresee(call))):
                submitter.note_tap(None)
                show(question)
                return
            entry = await submitter.submit(call, button, promised, bool(confirmed))
        except Refusal as refusal:
            submitter.note_tap(None)
            self.window.effects.sound(Sound.REFUSE)
            if isinstance(refusal, Duplicate):
                meant = promised or submitter.foresee(call)
                again = Run(partial(self._enter, then, button, meant)) if isinstance(meant, Entry) else None
                show(EnteredAlready(str(refusal), again))
            else:
                show(Refused(refusal, then, step.flow if step else None))
            return
        for seat, trade in list(self.presenter.trades.items()):
            if trade.call == replace(call, anyway=False):
                del self.presenter.trades[seat]
        self.presenter.draw_table()
        if step:
            step.entered.append(entry.number)
        # In a browser a save takes a moment, and something else may have been opened meanwhile.
        if step is navigator.top:
            navigator.replace(then.next) if then.next else navigator.close()
        elif step and not then.next:
            navigator.drop_covered(step.key)
        self._occasions.turn_to_any(self.window.device.seat)
        self._draw_top()
        self._cues.mark(is_own=True)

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
            self.navigator.reopen(step)
            self.navigator.push(Refused(refusal, Then(call, None), step.flow))
        if not self._is_closed:
            self._moved()

    # Showing

    def open(self, new: Flow | None) -> None:
        """In place of all that is open."""
        self.navigator.start(new)
        self._draw_top()

    def toggle(self, new: Flow) -> None:
        """What opens a flow closes it again."""
        self.open(None if new == self.navigator.flow else new)

    def show(self, new: Flow) -> None:
        """Over what is open, which Back returns to."""
        self.navigator.push(new)
        self._draw_top()

    def bring_up(self, new: Flow) -> None:
        """For a call-out, which takes the place of a look-up, and leaves other work to come back to."""
        self.window.hear_now()
        if self._is_at_work:
            self.navigator.cover(new)
        elif self.navigator.is_interrupting:
            self.navigator.interrupt(new)
        else:
            self.navigator.start(new)
        self._draw_top()
        self.submitter.was_called_up()

    @property
    def _is_at_work(self) -> bool:
        view, flow = self.presenter.view, self.navigator.flow
        has_amount = isinstance(flow, PadFlow) and flow.amount is not None
        has_text = any(self.navigator.typed.values())
        return bool(view and not view.lapses and (view.taps.tiles or has_amount or has_text))

    def _interrupt(self, new: Flow) -> None:
        """Over what is open, which comes back when this is closed, unless it has lapsed by then."""
        if self.presenter.view and self.presenter.view.lapses:
            drop = partial(self.navigator.drop_covered, self.navigator.key)
            self._start_timer("covered", LAPSE_SECONDS, drop)
        self.navigator.interrupt(new)
        self._draw_top()

    def back(self) -> None:
        was_trading = self.presenter.view and self.presenter.view.trade
        self.navigator.back()
        trade = self.presenter.scene.trade if was_trading else None
        if trade and type(self.navigator.flow) is type(trade.flow):
            # The step below still holds the trade as it was before.
            self.navigator.push(trade.flow)
        self._draw_top()

    def _draw_top(self) -> None:
        self.window.hear_now()
        self.submitter.was_asked_for()
        self.state.lapsed.set("")
        self._draw_view()
        self._stop_timer("lapse")
        if self.presenter.view and self.presenter.view.lapses:
            self._start_timer("lapse", LAPSE_SECONDS, self._lapse)

    def _lapse(self) -> None:
        title = self.presenter.view.title if self.presenter.view else ""
        stands = self.navigator.top and any(map(self.table.ledger.stands, self.navigator.top.entered))
        outcome = "What was entered stands." if stands else "Nothing was entered on it."
        self.navigator.close()
        self._draw_top()
        self.state.lapsed.set(f"{title} closed after {LAPSE_SECONDS} seconds.\n{outcome}")

    def _start_timer(self, name: str, seconds: float, callback: Callable[[], None]) -> None:
        self._stop_timer(name)
        self._timers[name] = self.window.later(seconds, callback)

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def go_home(self) -> None:
        """A phone opens on its own player."""
        seat = self.window.device.seat
        self.open(PlayerSheet(seat) if seat in self.table.ledger.book.names else None)

    def _moved(self) -> None:
        """The table has changed, and not by a tap on this wall."""
        if not self.table.game_id:
            self._stop_timer("lapse")
            return
        is_new = self.table.game_id != self.state.layout.value.game_id
        self.submitter.is_about_to_change()
        self.presenter.draw_table()
        self._cues.mark(is_own=False)
        if is_new:
            self._occasions.begin_game()
            self._start_timer("odds", _ODDS_SECONDS, partial(prepare_odds, self.presenter.scene))
            self.go_home()
            return
        trade = self.presenter.view.trade if self.presenter.view else None
        if trade and not trade.is_empty and not self.presenter.scene.trade:
            # The trade was done, or called off, at another of this seat's devices.
            self.navigator.start(None)
        self._occasions.turn_to_any(self.window.device.seat)
        self._draw_view()

    def _tick(self) -> None:
        """Some of the wall, such as the time since a salary, changes by itself."""
        self._start_timer("clock", _CLOCK_SECONDS, self._tick)
        if self.table.game_id and self.table.game_id == self.state.layout.value.game_id:
            self.presenter.draw_table()
            self.presenter.draw_buttons()
        else:
            self._moved()

    def _draw_view(self) -> None:
        """What was typed on a view that has now been left is entered."""
        self.presenter.draw_view()
        self._stop_timer("view")
        on_news = partial(self._start_timer, "view", 0, self._draw_view)
        self.window.host.thinker.follow(
            self, Onlooker(self.table, self.presenter.asked, lambda: self.window.shows_the_wall, on_news)
        )
        if self.presenter.view and (seconds := self.presenter.view.redraws_in) is not None:
            self._start_timer("view", seconds, self._draw_view)
        step, call = self.navigator.top, self.presenter.view and self.presenter.view.unsaved
        is_waiting = self._unsaved and self.navigator.is_waiting(self._unsaved[1].key)
        if is_waiting or isinstance(self.navigator.flow, Refused):
            return  # It leads back to what was typed.
        if self._unsaved and self._unsaved[1].key != self.navigator.key:
            self._save_typed()
        # It belongs to the game in which it was typed.
        ledger = self._unsaved[0] if self._unsaved else self.table.ledger
        self._unsaved = (ledger, step, call) if step and call else None
