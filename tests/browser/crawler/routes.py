"""The taps that lead to each page, and to each kind of card and sheet, as found on the real wall."""

import re
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from screens.flows.flow import Errand, Run
from tests.browser.crawler.late_games import late_game
from tests.browser.crawler.stage import Stage
from tests.flows.looking import reading, traits
from tests.screens.hands import Hand, room_with

# In a route, this is typed into every field.
TYPED = "<typed>"
WORDS = "Dee"
# A step that begins so is called out. With no words, the microphone is refused.
SAID = "said:"

PAGES = {
    "audit": ("More", "Audit"),
    "story": ("More", "Audit", "Story"),
    "count": ("More", "Audit", "Count"),
    "first part": ("More", "Audit", "Count", "Start counting"),
    "rules": ("More", "Rules"),
    "games": ("More", "Games"),
    "deleting": ("More", "Games", "Delete"),
    "devices": ("More", "Other devices"),
}
_HISTORY = ("History", "Go to entry…")
# Pages, and the prompts that only one way among many alike leads to.
PAGES_OF = {
    "classic": {
        "new game": ("More", "Games", "New game", "Classic Monopoly"),
        "BeyondMeans": ("square:Oriental Avenue", "Auction", "player:Ann", "+$50", "player:Michael B"),
        "CalledMove": (f"{SAID}Ann gets twenty-five",),
        "OtherSide": (f"{SAID}Ann gets twenty-five", "From another"),
        "LaterCharges": (*_HISTORY, "Key 1", "Enter", "Mend entry 1", "Void it"),
    },
    "quadopoly": {
        "new game": ("More", "Games", "New game"),
        "an option's pad": ("More", "Games", "New game", "Starting cash", "Key 3"),
        "money": ("More", "Games", "New game", "Currency and scale"),
        "a box": ("More", "Games", "New game", "Your own box"),
        "a box's deeds": ("More", "Games", "New game", "Your own box", "Change figures"),
        "a deed's figures": (
            "More",
            "Games",
            "New game",
            "Your own box",
            "Change figures",
            "Figures of Red 1",
        ),
        "CalledSquare": (f"{SAID}Ann's on Water Works bravo",),
        "WhichOne": (f"{SAID}Pennsylvania bravo",),
        "Colour": (f"{SAID}the oranges",),
        "CannotListen": (SAID,),
        "Tour": ("More", "Games", "Take the tour"),
        "rents": ("More", "Look up a rent"),
        "a rent": ("More", "Look up a rent", "Baltic Avenue"),
        "counting pieces": ("More", "Audit", "Count", "The box: Houses", "Key 3"),
    },
    "double-board": {"new game": ("More", "Games", "New game", "The double board")},
    "triopoly": {
        "new game": ("More", "Games", "New game", "Triopoly"),
        "Unusual": ("Pay", "Key 3", "player:Michael B", "player:Ann"),
        "WhichTaker": (*_HISTORY, "Key 2", "Enter", "Mend entry 2", "+ Somebody else gives", "player:Ann"),
    },
    "fortnite": {
        "new game": ("More", "Games", "New game", "Monopoly Fortnite"),
        "counting HP": ("More", "Audit", "Count", "The pile: HP", "Key 3"),
    },
}


def look_of(wall):
    """Prompts with one look differ only in their words."""
    if not (prompt := reading(wall.presenter.view)):
        return "wall"
    kind = type(wall.navigator.flow)
    rows = "".join(f" {len(row)}" for row in prompt.choices if not prompt.sections)
    parts = f" in {min(len(prompt.sections), 4)}" if prompt.sections else ""
    pictures = "".join(f" {type(picture).__name__}" for picture in prompt.pictures)
    return f"{kind.__module__}.{kind.__qualname__}{rows}{parts}{pictures}"


def is_answered(wall):
    """A sheet of advice takes its look from the first answer. Other prompts keep theirs."""
    asked = wall.presenter.asked if ".advice." in type(wall.navigator.flow).__module__ else ()
    return all(each.is_final or each.value is not None for each in asked)


def family(name, book):
    """Buttons of one family differ only in a player, a deed or a number."""
    for word in sorted([*book.names.values(), *book.squares], key=len, reverse=True):
        name = name.replace(word, "_")
    return re.sub(r"[\d,]+", "0", name)


@cache
def routes(game, seats):
    # In a thread, since Playwright's event loop is running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_explore, game, seats).result() | PAGES | PAGES_OF[game]


def _explore(game, seats):
    with TemporaryDirectory() as folder, room_with(Path(folder), late_game(game, seats)) as room:
        stage, hand = room.run(Stage.set(room.table)), Hand(room)
        found, seen, queue = {}, set(), deque([()])
        while queue:
            route = queue.popleft()
            stage.reset(hand.wall)
            for step in route:
                take(hand, step)
            look = look_of(hand.wall)
            # A pad is best tried with something on it.
            if look not in found or (route[-1:] == ("Key 3",) and found[look] == route[:-1]):
                found[look] = route
            if (state := (look, _state(hand.wall))) not in seen:
                seen.add(state)
                queue += [(*route, step) for step in _steps(hand)]
        return found


def _state(wall):
    if not (flow := wall.navigator.flow):
        return None
    functions, state = traits(flow)
    return (
        functions,
        state & {"amount", "picked"},
        bool(wall.navigator.typed),
        bool(wall.presenter.scene.trade),
        bool(wall.table.saleroom.bids),
    )


def take(hand, step):
    if step == TYPED:
        for field in hand.prompt.all_fields:
            hand.fill(field.label, WORDS)
    elif step.startswith("Key "):
        hand.wall.press_key(step[4:])
    else:
        hand.tap(step)
    hand.room.think(until=lambda: is_answered(hand.wall))


def _steps(hand):
    prompt, buttons, book = hand.prompt, hand.buttons(), hand.room.book
    first_two = [*book.names.values()][:2]
    players = [f"player:{name}" for name in first_two]
    theirs = [deed.name for deed in book.board.deeds if book.owner(deed) in book.players[:2]]
    free = [name for name in book.squares if name not in book.deeds and f"square:{name}" in buttons["tiles"]]
    tiles = [f"square:{name}" for name in dict.fromkeys([*theirs, *book.marks, *free[:2], *free[-2:]])]
    if not prompt:
        beside = [name for name in buttons["beside"] if name.partition(": ")[2] in first_two]
        around = [name for part in ("notices", "actions", "links", "gauges") for name in buttons[part]]
        return [*around, *tiles, *[*buttons["streets"]][:1], *players, *beside]
    # What leaves the wall or hands over a file is no prompt.
    leaving = {
        choice.name or choice.label
        for choice in prompt.all_choices
        if isinstance(choice.action, Run | Errand)
    }
    return [
        *["Key 3"] * (prompt.pad and hand.amount is None),
        *[TYPED] * bool(prompt.all_fields),
        *(name for name in reversed(buttons["choices"]) if name not in leaving),
        *(players if prompt.who else []),
        *(tiles[:1] if prompt.tiles else []),
    ]
