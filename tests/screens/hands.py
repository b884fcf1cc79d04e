"""The real controller and table with no browser. Buttons go by the names that they have on the screen."""

import asyncio
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import flet as ft
from flet.components.component import Component, Renderer

from companion.games import language
from companion.seats import Device
from companion.storage.store import GameStore
from companion.table import Table
from screens.flows.flow import Do
from screens.flows.history import History
from screens.flows.search import Search
from screens.host import Host
from screens.thinker import Thinker
from screens.wall import menu
from screens.wall.call_outs import CallOuts
from screens.wall.controller import WallController
from screens.wall.page import wall_page
from screens.wall.presenter import ACTIONS, GAUGES, NOTICES
from screens.window import Window
from tests.flows.looking import reading, words_of


class Clock:
    """Time passes only when a test says so."""

    def __init__(self):
        self.now = 1_800_000_000.0
        self._timers = []

    def __call__(self):
        return self.now

    def later(self, seconds, callback):
        timer = SimpleNamespace(due=self.now + seconds, callback=callback)
        timer.cancel = lambda: setattr(timer, "callback", lambda: None)
        self._timers.append(timer)
        return timer

    def wait(self, seconds):
        until = self.now + seconds
        while due := [timer for timer in self._timers if timer.due <= until]:
            timer = min(due, key=lambda timer: timer.due)
            self._timers = [other for other in self._timers if other is not timer]
            self.now = timer.due
            timer.callback()
        self.now = until


class Room:
    """A table, and the devices around it."""

    def __init__(self, folder, ledger, run):
        self.clock, self.run, self.thinker = Clock(), run, Thinker()
        self.thinker.wake_in = lambda seconds: None
        self.table = Table(GameStore(folder), self.clock)
        run(self.table.start(ledger, Device("start")))

    @property
    def book(self):
        return self.table.ledger.book

    @property
    def said(self):
        """The sentences of the entries made in this room."""
        return [entry.says for entry in self.table.ledger.entries if entry.time]

    def think(self, until=lambda: False):
        """Estimates are worked out only when a test says so."""
        while not until() and self.thinker.think():
            self.clock.wait(0)

    def elsewhere(self, line, then=0.1):
        """An entry from another device, and the moment that it takes to arrive."""
        call = language(self.table.game).read(line, self.book)
        self.run(self.table.submit(call, Device("laptop"), confirmed=True))
        self.clock.wait(then)


@contextmanager
def room_with(folder, ledger):
    with ExitStack() as stack:
        room = Room(folder, ledger, stack.enter_context(asyncio.Runner()).run)
        stack.enter_context(patch("screens.wall.submitter.time", SimpleNamespace(monotonic=room.clock)))
        yield room


class _Window(Window):
    def __init__(self, room, is_bank):
        page = SimpleNamespace(route="/", width=1180, height=820, theme_mode=None, update=lambda: None)
        self.later = room.clock.later
        super().__init__(page, Host(room.table, is_bank=lambda page: is_bank, thinker=room.thinker))
        self.saved, self.went = {}, []

    async def go(self, route):
        self.went.append(route)

    async def save(self, name, data):
        self.saved[name] = data


class Hand:
    """Somebody at one device: the bank's, or a phone with a seat."""

    def __init__(self, room, seat=""):
        self.room = room
        self.window = _Window(room, is_bank=not seat)
        self.window.device = Device(self.window.device.id, not seat, seat)
        self.window._seat_is_for = room.table.game_id
        self.wall = WallController(self.window)
        CallOuts(self.wall)
        # What the page has been told, the newest last.
        self.told = []
        self.window.voice.place = (0, 0, 48, 44)
        self.window.voice.send = lambda **message: self.told.append(message)

    def leave(self):
        self.window.close()
        self.wall.close()

    @property
    def prompt(self):
        return reading(self.wall.presenter.view)

    @property
    def text(self):
        return "\n".join(words_of(self.prompt)) if self.prompt else ""

    @property
    def tip(self):
        shown = self.window.guard.tip.value
        return shown.text if shown else ""

    def caption(self, name):
        player = next(player for player, called in self.room.book.names.items() if called == name)
        return self.wall.state.captions[player].value.text

    def buttons(self):
        """What can be tapped now: by part of the screen, then by name."""
        wall, state, prompt = self.wall, self.wall.state, self.prompt
        names = {player: state.players[player].value.look.name for player in state.layout.value.players}
        squares = [square for board in state.layout.value.boards for square in board.squares]

        async def show(flow):
            wall.toggle(flow)

        async def tap_street(name):
            wall.tap_street(name)

        async def tap_gauge(index):
            wall.tap_gauge(index)

        links = {"Search": Search(), "History": History(), "More": menu.More(self.window)}
        return {
            "choices": {
                choice.name or choice.label: partial(
                    wall.tap_choice, wall.presenter.place_of(choice), choice.name or choice.label
                )
                for choice in reversed(prompt.all_choices if prompt else [])
                if choice.action
            },
            "close": {"Close": partial(wall.do, Do.CLOSE)} if prompt else {},
            "tiles": {
                f"square:{square.name}": partial(wall.tap_tile, square.name)
                for square in ([] if prompt and prompt.sections else squares)
            },
            "streets": {
                f"street:{square.title}": partial(tap_street, square.name)
                for square in ([] if prompt and prompt.sections else squares)
                if wall.presenter.scene.guide.has_rows_by_position and square.board == "A"
            },
            "players": {f"player:{name}": partial(wall.tap_player, player) for player, name in names.items()},
            "beside": {
                f"{look.name or look.label}: {name}": partial(wall.tap_button, player, index)
                for player, name in names.items()
                for index, look in enumerate(state.buttons[player].value)
            },
            "actions": {
                look.name or look.label: partial(wall.tap_button, ACTIONS, index)
                for index, look in enumerate(state.actions.value)
            },
            "notices": {
                f"Notice: {look.label}": partial(wall.tap_button, NOTICES, index)
                for index, look in enumerate([] if state.has_card.value else state.notices.value)
            },
            "gauges": {
                look.name: partial(tap_gauge, index)
                for index, look in enumerate(state.gauges.value)
                if wall.presenter.fixed[GAUGES, index].action
            },
            "links": {name: partial(show, to) for name, to in links.items()},
            "undo": {
                **({"undo": wall.tap_undo} if state.ticker.value.undoes else {}),
                **({"Redo": wall.tap_redo} if state.undo.value.can_redo else {}),
            },
        }

    @property
    def amount(self):
        return self.wall.navigator.flow.amount

    def key_in(self, amount):
        while self.amount is not None:
            self.wall.press_key("Delete")
        for digit in "" if amount is None else str(amount):
            self.wall.press_key(digit)

    def tap(self, *names, after=2):
        """Taps each in turn, `after` so many seconds. A number goes on the pad."""
        for name in names:
            self.room.clock.wait(after)
            if isinstance(name, int):
                assert self.prompt and self.prompt.pad, f"There is no pad. The prompt says:\n{self.text}"
                self.key_in(name)
                continue
            found = [part[name] for part in self.buttons().values() if name in part]
            assert found, f"Nothing to tap called {name!r}. The prompt says:\n{self.text}"
            self.room.run(found[0]())
        return self

    def fill(self, label, text):
        assert label in [field.label for field in self.prompt.all_fields], self.text
        self.wall.type(label, text)
        return self

    def call_out(self, *transcripts):
        """Each after the first is a little less likely."""
        self.window.voice.receive({"heard": [[text, -2 * place] for place, text in enumerate(transcripts)]})
        return self

    def draw(self, size):
        """Builds every control of the wall. What cannot be drawn is logged."""
        self.window.size.set(size)
        with patch.object(type(ft.context), "page", self.window.page):
            self._build(Renderer().render(wall_page, self.wall, self.wall.state.layout))

    def _build(self, page):
        controls = [page]
        while controls:
            control = controls.pop()
            if isinstance(control, Component):
                controls.append(Renderer(control).render(control.fn, *control.args, **control.kwargs))
            else:
                inside = [getattr(control, "content", None), *getattr(control, "controls", ())]
                controls += [each for each in inside if isinstance(each, ft.BaseControl)]
