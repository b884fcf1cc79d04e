"""Follows every prompt to every other, and looks at all that taps can say and enter."""

import re
from collections import Counter, deque
from dataclasses import replace

import pytest

from companion.calls import common
from companion.calls.common import PutBack, TakeBack
from companion.calls.forms import FORMS
from companion.calls.packing import PlaysOn
from companion.calls.short_game import IsDealt
from companion.games import language
from companion.ledger.call import Call
from companion.ledger.entry import Entry
from screens.flows.captions import caption
from screens.flows.flow import Flow, Scene, Then
from screens.flows.game_menu import game_menu
from screens.flows.guides import GUIDES
from screens.flows.mending import Mending
from screens.flows.player_sheet import PlayerSheet
from screens.flows.standings import Standings
from screens.flows.table_map import TableMap
from tests.chance import Chance
from tests.flows.looking import reading, traits, words_of
from tests.playing import SCENARIOS, classic, double_board, fortnite, play, quadopoly, triopoly

_MISHAPS = "Cy jailed {}\nCy pays Ann {}5000\nnote a slip\nundo"
_ONE_BOARD = "Ann has Park Place{0}, Boardwalk{0} at 1 house\nCy has Baltic{0}\nBob keeps jail card\n"
_DEALS = "option deals on\nAnn lends Bob $10 for $20\n"
POSITIONS = {
    "classic": lambda: classic(
        _DEALS + _ONE_BOARD.format("") + "Bob has Reading mortgaged\n" + _MISHAPS.format("", "")
    ),
    "quadopoly": lambda: quadopoly(
        _DEALS + _ONE_BOARD.format(" A") + "Bob has Reading A mortgaged\n" + _MISHAPS.format("", "")
    ),
    "double-board": lambda: double_board(
        _ONE_BOARD.format("")
        + "Bob has Reading mortgaged\nAnn lends Bob $10 for $20\n"
        + _MISHAPS.format("London", "$")
    ),
    "triopoly": lambda: triopoly(
        "Ann has Test Street at gas station\nBob has Mock Boulevard\n"
        "Cy lands Rental Car\nCy pays Ann 50000\nnote a slip\nundo"
    ),
    "fortnite": lambda: fortnite(
        "Ann claims Lazy Links\nstorm takes Loot Lake\nCy jailed\nnote a slip\nundo"
    ),
}

# Undo and Redo are on the wall's bar. The counts, and what mends them, are on the audit's page.
NOT_IN_A_PROMPT = {
    TakeBack,
    PutBack,
    IsDealt,  # by the new-game page
    PlaysOn,  # only while the clock is paused
    *(common.Undo, common.Redo),
    *(common.CountsCash, common.CountsPieces, common.CountsDeeds, common.TillHas, common.PotHas),
}
NOT_NEEDED = {
    # Landing on the Rental Car does the same, and nothing can be sold back to the bank.
    "triopoly": {common.Jailed, common.Plan},
    # A Storm cost has a call of its own, and there are no debts.
    "fortnite": {common.DescribesDeed, common.Plan},
}


def _kind(step):
    """Flows of one kind differ only in players, deeds or amounts."""
    return type(step), *traits(step), tuple(each for each in step.subject if isinstance(each, bool))


def crawl(table, starts=None, each=6):
    """The calls that are on offer, and the words on show."""
    guide, book = GUIDES[table.game.key], table.book
    s = Scene(guide, language(table.game), table.ledger, 0)
    squares = sorted(
        guide.on_the_wall(book), key=lambda square: square.name not in (*book.deeds, *book.marks)
    )
    beside = [choice for player in book.players for choice in guide.buttons(s, player)]
    at_rest = [*guide.actions(s), *guide.notices(s), *game_menu(s), *beside]
    calls, seen, asked = set(), Counter(), []
    words = [
        *(gauge.hint for gauge in guide.gauges(s)),
        *(f"{choice.label} {choice.hint}" for choice in at_rest),
    ]
    queue = deque(
        starts
        or [
            *(choice.action for choice in at_rest),
            *(guide.card(square.name) for square in squares),
            *(PlayerSheet(player) for player in book.names),
            *(Mending(entry.number) for entry in table.ledger.entries if entry.call.stands),
            *(Standings(), TableMap()),
        ]
    )
    roots = len(queue)
    while queue:
        step, roots = queue.popleft(), roots - 1
        if isinstance(step, Call | Then):
            calls.add(step.call if isinstance(step, Then) else step)
        if not isinstance(step, Flow) or (roots < 0 and seen[_kind(step)] >= each) or step in asked:
            continue
        seen[_kind(step)] += roots < 0
        asked.append(step)
        prompt = reading(step.view(replace(s, flow=step)))
        if typed := {field.label: "Dee" for field in prompt.all_fields}:
            prompt = reading(step.view(replace(s, flow=step, typed=typed)))
        words += words_of(prompt)
        queue += [choice.action for choice in prompt.all_choices]
        queue += [replace(step, amount=3)] if prompt.pad else []
        queue += [prompt.tiles(square) for square in (*squares[:3], *squares[-3:])] if prompt.tiles else []
        maps = [picture for picture in prompt.pictures if hasattr(picture, "plots")]
        queue += [picture.tap(plot.square) for picture in maps for plot in picture.plots[:3]]
        for player in book.players if prompt.who else ():
            if choice := prompt.who(player):
                queue.append(choice.action)
                if isinstance(choice.action, Call):
                    words.append(caption(choice, s.foresee(choice.action), player, book).text)
    return {call: s.foresee(call) for call in calls}, words


def _with_parts(call):
    yield call
    for part in (*getattr(call, "parts", ()), *getattr(call, "steps", ())):
        yield from _with_parts(part)


@pytest.mark.parametrize("game", POSITIONS)
def test_every_kind_of_call_is_in_reach_of_taps(game):
    rich, poor = POSITIONS[game](), POSITIONS[game]()
    if game != "fortnite":
        # Cy is left a debt that his deeds can cover, and Bob one that his cash can.
        poor("undo\nCy has $0\nCy pays Ann $20\nBob pays Ann $50000\nBob has $60000")
        unsold = next(deed.name for deed in rich.book.board.deeds if not rich.book.owner(deed))
        rich(f"Di joins\nDi has {unsold}\nDi resigns")
    offered = {type(part) for table in (rich, poor) for call in crawl(table)[0] for part in _with_parts(call)}
    missing = {call for call in FORMS if rich.game.takes(call)} - offered - NOT_IN_A_PROMPT
    assert sorted(call.__name__ for call in missing ^ NOT_NEEDED.get(game, set())) == []


@pytest.mark.parametrize("game", POSITIONS)
def test_whatever_an_entry_is_mended_to_can_be_written_and_read_back(game):
    played = [Chance(game, "cashless" * (game != "fortnite"), 0).play(400)]
    if (scenario := SCENARIOS / f"{game.replace('-', '_')}.txt").exists():
        played.append(play(scenario.read_text("utf-8")))
    if game == "double-board":
        played.append(POSITIONS[game]()("Cy has Mayfair\nCy auctions Mayfair to nobody"))
    mended = 0
    for table in played:
        words = language(table.game)
        # The first of each shape, as soon as it was made.
        shapes = {
            (type(entry.call), *map(bool, vars(entry.call).values())): entry.number
            for entry in reversed(table.ledger.entries)
            if entry.call.stands
        }
        whole = table.ledger
        for number in shapes.values():
            table.ledger = type(whole)(whole.opening, whole.entries[:number])
            for call, outcome in crawl(table, [Mending(number)], each=14)[0].items():
                if isinstance(outcome, Entry):
                    assert words.read(words.write(call, table.book), table.book) == call
                    mended += 1
    assert mended > 50


def test_no_prompt_of_fortnite_speaks_of_money():
    calls, words = crawl(POSITIONS["fortnite"]())
    words += [outcome.says if isinstance(outcome, Entry) else str(outcome) for outcome in calls.values()]
    money = re.compile(
        r"[$£]|\b(cash|money|dollar|rent|pay|paid|buy|price|mortgag|bankrupt|debt|owe|charg)", re.I
    )
    assert len(words) > 500
    assert sorted(set(filter(money.search, words))) == []
