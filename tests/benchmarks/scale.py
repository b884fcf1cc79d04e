"""What a long game costs, with no browser."""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.advice.raising import raise_money
from companion.audit import audit
from companion.calls.common import Correct, Void
from companion.calls.recasting import recast
from companion.export import export
from companion.storage.store import GameStore
from tests.benchmarks.games import GAME, deepest_debt, late_game, play, save


def best(work, times=5):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return 1000 * min(once() for _ in range(times))


def costs(entries):
    with TemporaryDirectory() as folder:
        store = GameStore(save(ledger := late_game(entries), Path(folder)))
        return {
            "Open": best(lambda: store.read(store.current)),
            "Audit": best(lambda: audit(ledger)),
            "Export": best(lambda: export(ledger)),
        }


def correcting(count):
    """That many rents and salaries of the late game, each given to another player, in no order."""
    ledger = late_game(100 + count)
    slips = ledger.entries[-count:]
    Random(1).shuffle(slips)
    players = ledger.book.players
    others = dict(zip(players, players[1:] + players[:1], strict=True))
    calls = [Correct(slip.number, recast(slip.call, others)) for slip in slips]

    def correct():
        mended = ledger.copy()
        for call in calls:
            play(mended, call)
        return mended

    return correct


def corrections():
    """Ten of the short are timed together, in turns with the long: a short run alone dodges more noise."""
    many, few = correcting(2_000), correcting(200)
    rounds = [(best(many, 1), best(lambda: [few() for _ in range(10)], 1) / 10) for _ in range(7)]
    return map(min, zip(*rounds, strict=True))


def run(report):
    short, long = costs(3_000), costs(30_000)
    for work, most in (("Open", 500), ("Audit", 1000), ("Export", None)):
        report(f"{work} 3,000 entries", short[work], most=most)
        report(f"{work} 30,000 entries", long[work], short[work], most=12)
    report("2,000 corrections", *corrections(), most=12)
    ledger = late_game(3_000)
    onward = Void(next(entry.number for entry in ledger.entries if not entry.call.level), onward=True)
    report("A mending onward through 3,000 entries", best(lambda: GAME.judge(ledger, onward)))
    book = deepest_debt().book
    report("A debt plan over 112 deeds at full height", best(lambda: raise_money(GAME, book, "p1")), most=100)
