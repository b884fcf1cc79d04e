"""Playing a game on a Screen, as a person does: each tap waits for the answer to the one before."""

import time
from inspect import ismethod

from companion.storage.store import GameStore
from screens.wall.submitter import REFLEX_SECONDS
from tests.browser.harness import TABLET


class Player:
    def __init__(self, device, url, size=TABLET):
        self.screen = device(url, size)
        self._last = "", 0

    def __getattr__(self, name):
        """All that a Screen can do, and in a chain."""
        found = getattr(self.screen, name)

        def chained(*arguments, **options):
            result = found(*arguments, **options)
            return self if result is self.screen else result

        return chained if ismethod(found) else found

    def press(self, *targets):
        """A number is typed on the pad."""
        for target in targets:
            for name in [f"Key {digit}" for digit in str(target)] if isinstance(target, int) else [target]:
                self._press(name)
        return self

    def _press(self, name):
        last, when = self._last
        if name == last and not name.startswith("Key "):
            # Any sooner, the wall would take it for a bounce.
            time.sleep(max(when + REFLEX_SECONDS - time.monotonic(), 0))
        self.reach(name)
        before = self.page.evaluate("finding.state()")
        self.screen.tap(name)
        self.wait_for("(before) => finding.state() !== before", before, f"Nothing came of a tap on {name!r}")
        self._last = name, time.monotonic()

    def told(self, sentence):
        self.sees(sentence, within="ticker")
        return self

    def holds(self, **balances):
        for name, balance in balances.items():
            self.sees(balance, within=f"player:{name}")
        return self

    def set_up(self, names, title=None):
        """From the start page, as far as the button that starts the game."""
        self.press("New game", *[title] * bool(title))
        for seat, name in enumerate(names, 1):
            self.fill(f"Player {seat}", name)
        return self

    def start(self):
        return self.press("Start the game").told("Nothing has happened yet.")

    def audit_is_clean(self, by="Audit"):
        self.press(by).sees("The audit is clean")


def saved(server):
    """The game in progress, as it lies on the disk."""
    store = GameStore(server.folder)
    return store.read(store.current)[0]


def game_file(folder, text):
    path = folder / "game.txt"
    path.write_text(text, encoding="utf-8")
    return path
