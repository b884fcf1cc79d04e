"""Follows all that a phone is offered, and looks for a form that it could never finish."""

from collections import Counter, deque

import pytest

from companion.games import GAMES
from companion.ledger.call import Call
from companion.seats import LOOK, OWN_SEAT, Device, NotAllowed
from screens.flows.clock import Clock
from screens.flows.common import PadFlow
from screens.flows.flow import Flow, Then
from screens.flows.history import History
from screens.flows.player_sheet import PlayerSheet
from screens.flows.search import Search
from screens.flows.views import fields_in
from screens.wall import menu
from tests.browser.crawler.late_games import late_game
from tests.flows.looking import reading, traits
from tests.screens.hands import Hand, room_with


def actions(prompt, book):
    answers = [prompt.who(player) for player in book.players] if prompt.who else []
    tiles = [prompt.tiles(book.squares[name]) for name in book.deeds] if prompt.tiles else []
    return [*(choice.action for choice in (*prompt.all_choices, *answers) if choice), *tiles]


def filled(wall, step):
    """What the phone shows once the pad and the fields hold something, and what the bank would."""
    wall.open(None)
    wall.open(step)
    if isinstance(step, PadFlow) and step.amount is None:
        wall.press_key("3")
    for field in fields_in(wall.presenter.view):
        wall.type(field.label, "Dee")
    s = wall.presenter.scene
    return reading(wall.presenter.view), reading(s.flow.view(s))


def dead_ends(hand):
    wall, book = hand.wall, hand.room.book
    cards = [wall.presenter.scene.guide.card(name) for name in book.squares if name in wall.state.tiles]
    sheets = [PlayerSheet(player) for player in book.names]
    roots = [*cards, *sheets, Search(), History(), Clock(), menu.More(hand.window)]
    queue = deque([*roots, *(choice.action for choice in wall.presenter.fixed.values())])
    seen, found = Counter(), set()
    while queue:
        step = queue.popleft()
        if not isinstance(step, Flow) or wall.presenter.permissions.refusal(step):
            continue
        kind = type(step), *traits(step), *(each in book.players for each in step.subject)
        seen[kind] += 1
        if seen[kind] > 4 and step not in roots:
            continue
        shown, whole = filled(wall, step)
        calls = [action for action in actions(whole, book) if isinstance(action, Call | Then)]
        is_closed = calls and all(
            wall.presenter.permissions.refusal(call) or isinstance(wall.submitter.foresee(call), NotAllowed)
            for call in calls
        )
        # A card or a list is worth a look, even if nothing can be entered from it.
        if is_closed and type(step) not in map(type, roots) and not whole.sections:
            found.add(f"{type(step).__name__}: {whole.title}")
        queue += [action for action in actions(shown, book) if action not in roots]
    return "\n".join(sorted(found))


@pytest.mark.parametrize(("may", "seat"), [(OWN_SEAT, "p1"), (OWN_SEAT, "p2"), (LOOK, "p1")])
@pytest.mark.parametrize("game", GAMES)
def test_no_form_is_offered_that_must_end_in_a_refusal(game, may, seat, tmp_path):
    with room_with(tmp_path, late_game(game, 3)) as room:
        room.run(room.table.let_phones(may, Device("bank")))
        assert dead_ends(Hand(room, seat)) == ""
