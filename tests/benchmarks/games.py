"""The games that are measured: the sample's late position with eight players, at any length."""

import asyncio
from functools import cache
from itertools import cycle

from companion.board import data
from companion.calls.common import HasCash, HasDeeds, Lands, PassesGo, Pays
from companion.games import GAMES
from companion.ledger.ledger import Ledger
from companion.ledger.money import Money
from companion.replay import replay
from companion.rules.leaving import Leaving
from companion.seats import Device
from companion.storage.store import GameStore
from companion.table import Table

GAME = GAMES["quadopoly"]


def play(ledger, call):
    ledger.append(GAME.judge(ledger, call))


@cache
def _sample():
    return replay((data.FOLDER / "sample.txt").read_bytes()).ledger


def late_game(entries):
    """The position is stated in under 100 entries. The rest are rents and salaries."""
    ledger, holdings = Ledger(_sample().opening), {}
    for deed, holding in _sample().book.deeds.items():
        holdings.setdefault(holding, []).append(deed)
    for holding, deeds in holdings.items():
        play(ledger, HasDeeds(holding.owner, tuple(deeds), holding.level, holding.mortgaged))
    players = ledger.book.players
    for player in players:
        play(ledger, HasCash(player, Money(50_000_000)))
    for turn, (player, deed) in enumerate(zip(cycle(players), cycle(ledger.book.deeds))):
        if len(ledger.entries) >= entries:
            break
        play(ledger, Lands(player, deed, roll=7) if turn % 3 else PassesGo(player))
    return ledger


def deepest_debt():
    """One player has all 112 deeds at full height, and owes nearly all that they would raise."""
    ledger = Ledger(GAME.open(["Ann", "Bob"], {"hotels": "400"}))
    deeds = ledger.book.board.deeds
    play(ledger, HasDeeds("p1", tuple(deed.name for deed in deeds)))
    streets = tuple(deed.name for deed in deeds if deed.kind == "street")
    play(ledger, HasDeeds("p1", streets, GAME.buildings.top_level))
    raisable = GAME.part(Leaving).raisable(ledger.book, "p1")["USD"]
    play(ledger, Pays("p1", ("p2",), Money(raisable - 100)))
    return ledger


def save(ledger, folder):
    asyncio.run(Table(GameStore(folder)).start(ledger, Device("benchmark")))
    return folder
