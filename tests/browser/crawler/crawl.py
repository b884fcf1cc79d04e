"""Opens a card, sheet or page by touch, looks it over, and touches what is on it."""

import re
from functools import partial
from itertools import groupby

from screens import routes
from tests.browser.crawler.routes import SAID, TYPED, WORDS, family, is_answered, look_of
from tests.browser.finger import TOUCH
from tests.browser.harness import wait_until
from tests.flows.looking import reading

# What the app says when a button has lost its meaning, or a handler has failed.
_COMPLAINTS = ("has just changed", "could not do that", "could not be drawn")
_TABS = re.compile(r"Board [A-D]|Atlantic City|London|Tier \d, .*")


class Crawler:
    def __init__(self, screen, behind):
        self.screen, self.behind = screen, behind
        self.touches, self._files = 0, []
        # Every route to a page gets there with its second tap.
        self._page = routes.WALL
        screen.page.on("download", self._files.append)
        screen.page.on("filechooser", self._files.append)

    @property
    def _is_on_wall(self):
        return self.behind.wall.window.route.value == routes.WALL

    def _drawn(self):
        """Waits until the screen shows all that the app has done."""
        self.behind.run(lambda: None)
        self.screen.page.evaluate("(sent) => finding.drawn(sent)", self.behind.sent)

    def _touch(self, name, spot=None):
        spot = spot or self.screen.reach(name).box.middle
        self.behind.reached.clear()
        self.screen.finger.tap(spot)
        self.touches += 1
        wait_until(lambda: self.behind.reached, f"{name!r} to take its touch at {spot}", every=0.002)
        assert self.behind.reached == [name], f"A touch on {name!r} at {spot} went to {self.behind.reached}"

    def _names(self):
        return [place.name for place in self.screen.controls()]

    # Getting there

    def open(self, route):
        self.behind.reset(routes.WALL)
        self._follow(route[:2])
        self._page = self.behind.wall.window.route.value
        self._follow(route[2:])

    def _follow(self, steps):
        self._drawn()
        for step in steps:
            if step == TYPED:
                for field in reading(self.behind.wall.presenter.view).all_fields:
                    self.screen.fill(field.label, WORDS)
            elif step.startswith(SAID):
                words = step.removeprefix(SAID)
                message = {"heard": [[words, 0]]} if words else {"trouble": "refused"}
                self.behind.run(self.behind.wall.window.voice.receive, message)
            else:
                self._touch(self._uncovered(step))
            wait_until(lambda: self.behind.run(is_answered, self.behind.wall), "the advice")
            self._drawn()
        for words in ("Going through the book", "Adding it all up"):
            self.screen.sees_no(words)

    def _uncovered(self, name):
        """A small screen has a tile under another tab, a street's name on its card, and Jail in a sheet."""
        if name in self._names() or not self._is_on_wall:
            return name
        if name.startswith("street:"):
            self._follow([f"square:{name.removeprefix('street:')} A"])
            return "Every board"
        if name.startswith("square:"):
            for tab in filter(_TABS.fullmatch, self._names()):
                self._touch(tab)
                self._drawn()
                if name in self._names():
                    break
        elif (player := name.partition(": ")[2]) in self.behind.wall.table.ledger.book.names.values():
            self._touch(f"player:{player}")
            self._drawn()
            return name.partition(": ")[0]
        return name

    # Looking

    def look_over(self, look):
        """Nothing that is needed is missing, cut short, or further away than it should be."""
        wall, places = self.behind.wall, {place.name: place for place in self.screen.controls()}
        self._check_no_complaint()
        prompt = reading(wall.presenter.view) if self._is_on_wall else None
        players = [f"player:{name}" for name in wall.table.ledger.book.names.values()]
        together = ["undo", "listen"] if self._is_on_wall else []
        if "Key 1" in places or (prompt and prompt.pad):
            together += ["amount", "Delete", "Key 00", *(f"Key {digit}" for digit in range(10))]
        if self._is_on_wall:
            assert look in (look_of(wall), prompt and type(wall.navigator.flow).__name__), look_of(wall)
            together += players if not prompt or wall.presenter.view.taps.needs_players else []
        if prompt:
            missing = {choice.name or choice.label for choice in prompt.all_choices} - places.keys()
            assert not missing, f"Not drawn: {missing}"
            together += ["Close", "prompt"]
        if prompt and prompt.tiles:
            tile = next(place for name, place in places.items() if name.startswith("square:"))
            assert tile.view.height >= 2 * TOUCH, f"It asks for deeds, and leaves them {tile.view}"
        for name in together:
            place = places.get(name) or self.screen.find(name)
            assert place.is_in_view, f"{name!r} is not in view: {place}"
        # A sentence of the history may be cut where it is only a reminder.
        sentences = [entry.says for entry in wall.table.ledger.everything()]
        cut = {text for text in self.behind.cut if not any(sentence in text for sentence in sentences)}
        self.behind.cut.clear()
        assert not cut, f"Cut short: {cut}"

    def _check_no_complaint(self):
        text = self.screen.text()
        assert not [words for words in _COMPLAINTS if words in text], text

    def _on_show(self):
        """Of a family, such as tiles, the first and the last. Those that need no swipe come first."""
        book, places = self.behind.wall.table.ledger.book, self.screen.controls()
        places = [place for place in places if place.role in ("live", "chosen")]
        if self._is_on_wall and reading(self.behind.wall.presenter.view):
            frame = self.screen.find("prompt").box
            places = [p for p in places if p.is_in_prompt or (p.is_in_view and _is_clear_of(p.box, frame))]

        def kind(place):
            if self._is_on_wall and reading(self.behind.wall.presenter.view) and not place.is_in_prompt:
                # Around a prompt, the only question is whether it blocks them.
                return (
                    place.name.partition(":")[0]
                    if place.name.startswith(("square:", "player:"))
                    else "around"
                )
            return place.name if place.is_key else family(place.name, book)

        families = [list(alike) for _, alike in groupby(sorted(places, key=kind), kind)]
        chosen = {place.name: place for alike in families for place in (alike[0], alike[-1])}
        # A name that stands twice, as Pay does, is found at its first place.
        firsts = {place.name: place for place in reversed(places)}
        return sorted(
            (firsts[name] for name in chosen), key=lambda place: (not place.is_in_view, place.box.top)
        )

    # Touching

    def touch_each(self):
        """Each control is in reach, is large enough, and gets the touch that is meant for it."""
        self.behind.is_rehearsal = True
        try:
            for place in self._on_show():
                box = self.screen.reach(place.name).box
                assert min(box.width, box.height) >= TOUCH - 1, f"{place.name!r} is too small: {box}"
                # Near its right edge, where a scrollbar or a neighbour would be.
                self._touch(place.name, (box.right - 8, box.middle[1]))
        finally:
            self.behind.is_rehearsal = False

    def press_each(self, route):
        """Each control does something."""
        is_on_wall = self._is_on_wall
        go_back = self.behind.bookmark() if is_on_wall else partial(self._reopen_page, route)
        for place in (place for place in self._on_show() if place.name != "listen"):
            if is_on_wall and place.name.startswith("square:"):
                self._uncovered(place.name)
            if place.name in ("Delete", "Key 0", "Key 00") and "Key 3" in self._names():
                # These change nothing on an empty pad.
                self._touch("Key 3")
                self._drawn()
            if self.screen.reach(place.name).role == "chosen" and not place.is_in_prompt:
                # The tab that is on show.
                self._touch(place.name)
                self._drawn()
            else:
                state = partial(self._state, self._may_only_explain(place))
                before = state()
                self._touch(place.name)
                wait_until(lambda now=state, was=before: now() != was, f"{place.name!r} to do something")
            self._check_no_complaint()
            go_back()
            self._drawn()
        self.behind.cut.clear()

    def _reopen_page(self, route):
        """Not by way of the wall, which takes a second to build."""
        self.behind.reset(routes.SHARE if self._page != routes.SHARE else routes.RULES)
        self._drawn()
        self.behind.reset(self._page)
        self._follow(route[2:])

    def _may_only_explain(self, place):
        """A pale or chosen button, and what a prompt cannot use yet, need only say why nothing happens."""
        if not (prompt := self._is_on_wall and reading(self.behind.wall.presenter.view)):
            return False
        if not place.is_in_prompt:
            return place.name.startswith(("square:", "player:"))
        idle = [choice.name or choice.label for choice in prompt.all_choices if not choice.action]
        return place.role == "chosen" or place.name in (*idle, "map")

    def _state(self, with_tip):
        return (
            self.screen.page.evaluate("(withTip) => finding.state(withTip)", with_tip),
            self.behind.run(self.behind.state),
            len(self._files),
        )


def _is_clear_of(box, frame):
    shared = box.within(frame)
    return shared.width <= 0 or shared.height <= 0
