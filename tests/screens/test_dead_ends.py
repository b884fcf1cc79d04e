"""Follows all that a phone is offered, and looks for a form that it could never finish."""

from collections import Counter, deque

import pytest

from companion.games import GAMES
from companion.ledger.call import Call
from companion.seats import LOOK, OWN_SEAT, Device, NotAllowed
from screens.flows.history import history
from screens.flows.prompt import Ask, Then, ask
from screens.flows.search import search
from screens.flows.sheet import sheet
from screens.wall import menu
from tests.browser.crawler.late_games import late_game
from tests.screens.hands import Hand, room_with


def actions(prompt, book):
    answers = [prompt.who(player) for player in book.players] if prompt.who else []
    tiles = [prompt.tiles(book.squares[name]) for name in book.deeds] if prompt.tiles else []
    return [*(choice.action for choice in (*prompt.all_choices, *answers) if choice), *tiles]


def filled(desk, step):
    """What the phone shows once the pad and the fields hold something, and what the bank would."""
    desk.open(None)
    desk.open(step)
    if desk.prompt.pad and "amount" not in step.state:
        desk.press_key("3")
    for field in desk.prompt.all_fields:
        desk.type(field.label, "Dee")
    s = desk.scene
    return desk.prompt, s.ask.make(s, *s.ask.args, **s.ask.state)


def dead_ends(hand):
    desk, book = hand.desk, hand.room.book
    cards = [desk.scene.guide.card(name) for name in book.squares if name in desk.faces.tiles]
    sheets = [ask(sheet, player) for player in book.names]
    roots = [*cards, *sheets, ask(search), ask(history), ask(menu.more, hand.window)]
    queue = deque([*roots, *(choice.action for choice in desk._fixed.values())])
    seen, found = Counter(), set()
    while queue:
        step = queue.popleft()
        if not isinstance(step, Ask) or desk._offering.refusal(step):
            continue
        kind = step.make, *(getattr(arg, "__code__", arg in book.players) for arg in step.args), *step.state
        seen[kind] += 1
        if seen[kind] > 4 and step not in roots:
            continue
        shown, whole = filled(desk, step)
        calls = [action for action in actions(whole, book) if isinstance(action, Call | Then)]
        is_closed = calls and all(
            desk._offering.refusal(call) or isinstance(desk._foresee(call), NotAllowed) for call in calls
        )
        # A card or a list is worth a look, even if nothing can be entered from it.
        if is_closed and step.make not in {root.make for root in roots} and not whole.sections:
            found.add(f"{step.make.__name__}: {whole.title}")
        queue += [action for action in actions(shown, book) if action not in roots]
    return "\n".join(sorted(found))


@pytest.mark.parametrize(("may", "seat"), [(OWN_SEAT, "p1"), (OWN_SEAT, "p2"), (LOOK, "p1")])
@pytest.mark.parametrize("game", GAMES)
def test_no_form_is_offered_that_must_end_in_a_refusal(game, may, seat, tmp_path):
    with room_with(tmp_path, late_game(game, 3)) as room:
        room.run(room.table.let_phones(may, Device("bank")))
        assert dead_ends(Hand(room, seat)) == ""
