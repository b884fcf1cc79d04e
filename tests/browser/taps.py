"""Playing a game on a Screen, as a person does: each tap waits for the answer to the one before."""

import time

from companion.storage.shelf import Shelf
from screens.wall.shown import REFLEX_SECONDS
from tests.browser.harness import TABLET

# All that a tap can change: words, and which buttons are chosen.
_STATE = """() => {
    const host = document.querySelector("flt-semantics-host");
    const marked = host.querySelectorAll("[aria-label], [aria-current=true], [aria-selected=true]");
    return host.textContent + [...marked].map((node) => node.getAttribute("aria-label") ?? node.id).join();
}"""
_CHANGED = f"(before) => ({_STATE})() !== before"
# The middle of a button that never moves, unless something lies over it.
_SPOT = """(name) => {
    const node = document.querySelector(`[flt-semantics-identifier="${CSS.escape(name)}"]`);
    const box = node?.getBoundingClientRect();
    const spot = box && [box.x + box.width / 2, box.y + box.height / 2];
    return spot && node.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
_LOOK = f"(name) => [({_STATE})(), name && ({_SPOT})(name)]"
_FIXED = ("square:", "player:", "GO", "Key ")


class Player:
    def __init__(self, device, url, size=TABLET):
        # The layout is the same with fewer pixels, and is drawn twice as fast with no graphics card.
        self.screen = device(url, size, device_scale_factor=0.25)
        self._last = "", 0

    def __getattr__(self, name):
        return getattr(self.screen, name)

    def press(self, *targets):
        """A number is typed on the pad."""
        for target in targets:
            for name in [f"Key {digit}" for digit in str(target)] if isinstance(target, int) else [target]:
                self._press(name)
        return self

    def _press(self, name):
        last, when = self._last
        if name == last and not name.startswith("Key "):
            # Any sooner, the desk would take it for a bounce.
            time.sleep(max(when + REFLEX_SECONDS - time.monotonic(), 0))
        is_fixed = isinstance(name, str) and name.startswith(_FIXED)
        before, spot = self.page.evaluate(_LOOK, name if is_fixed else None)
        if spot:
            # It spares the frames in which Playwright makes sure that a button stands still.
            self.page.mouse.click(*spot)
            self.screen.taps += 1
        else:
            self.screen.tap(name)
        self.screen._or_show(
            lambda: self.page.wait_for_function(_CHANGED, arg=before, polling=10),
            f"Nothing came of a tap on {name!r}",
        )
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
    shelf = Shelf(server.folder)
    return shelf.read(shelf.current)[0]


def game_file(folder, text):
    path = folder / "game.txt"
    path.write_text(text, encoding="utf-8")
    return path
