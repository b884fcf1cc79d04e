"""What a long game costs, with no browser."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.audit import audit
from companion.export import export
from companion.games.classic.raising import raise_money
from companion.storage.shelf import Shelf
from tests.benchmarks.games import GAME, deepest_debt, late_game, save


def best(work, times=5):
    def once():
        began = time.perf_counter()
        work()
        return time.perf_counter() - began

    return 1000 * min(once() for _ in range(times))


def costs(entries):
    with TemporaryDirectory() as folder:
        shelf = Shelf(save(ledger := late_game(entries), Path(folder)))
        return {
            "Open": best(lambda: shelf.read(shelf.current)),
            "Audit": best(lambda: audit(ledger)),
            "Export": best(lambda: export(ledger)),
        }


def run(report):
    short, long = costs(3_000), costs(30_000)
    for work, most in (("Open", 500), ("Audit", 1000), ("Export", None)):
        report(f"{work} 3,000 entries", short[work], most=most)
        report(f"{work} 30,000 entries", long[work], short[work], most=12)
    book = deepest_debt().book
    report("A debt plan over 112 deeds at full height", best(lambda: raise_money(GAME, book, "p1")), most=100)
