"""How often the audit names the slip, and how fast: `python -m tests.benchmarks.suspects [GAMES]`."""

import asyncio
import sys
import time
from collections import Counter
from itertools import cycle, takewhile

from companion.audit import audit, auditing, patiently
from companion.calls.common import HasCash, Lands, PassesGo
from companion.ledger.money import Money
from tests.audit.slips import EVENINGS, SLIPS, Table, evening, game_with


def hit_rate(games):
    print(f"{'Slip':<26}{'games':>6}{'first':>7}{'in three':>10}")
    totals, slowest = Counter(), 0
    for slip in SLIPS:
        tally = Counter(games=games)
        for seed in range(games):
            ledger = game_with(slip, seed)
            began = time.process_time()
            kinds = [suspect.slip for suspect in audit(ledger).suspects]
            slowest = max(slowest, time.process_time() - began)
            tally.update(first=kinds[:1] == [slip], three=slip in kinds[:3])
        totals += tally
        print(f"{slip:<26}{games:>6}{tally['first']:>7}{tally['three']:>10}", flush=True)
    print(f"{'All':<26}{totals['games']:>6}{totals['first']:>7}{totals['three']:>10}")
    print(f"The slowest of these audits took {slowest:.2f} s.")


def long_game(entries, slips):
    """The longer evening, drawn out with its last rents and salaries, and then some that nobody enters."""
    game, opening, calls = evening(EVENINGS[1])
    table = Table(game, opening)
    for call in calls:
        table.play(call)
    rounds = [call for call in calls[-600:] if isinstance(call, Lands | PassesGo)]
    for call in takewhile(lambda _: len(table.ledger.entries) < entries, cycle(rounds)):
        table.play(call)
    book = table.ledger.book
    for player in book.players:
        table.play(HasCash(player, Money(100_000)))
    table.out_by.update(slips)
    table.count()
    return table.ledger


async def longest_stall(ledger):
    task, longest = asyncio.create_task(patiently(auditing(ledger))), 0
    while not task.done():
        began = time.process_time()
        await asyncio.sleep(0)
        longest = max(longest, time.process_time() - began)
    return longest


def speed():
    cases = {
        "clean": {},
        "a salary": {("cash", "p1"): 200, ("cash", "bank"): -200},
        "a rent": {("cash", "p1"): -450, ("cash", "p2"): 450},
        "no explanation": {("cash", "p1"): 1_017, ("cash", "p2"): 603, ("cash", "bank"): -1_620},
    }
    print(f"{'Audit':<16}{'entries':>8}{'seconds':>9}{'longest stall, ms':>19}")
    for entries in (3_000, 30_000):
        for name, slips in cases.items():
            ledger = long_game(entries, slips)
            began = time.process_time()
            audit(ledger)
            took = time.process_time() - began
            print(
                f"{name:<16}{entries:>8,}{took:>9.2f}{asyncio.run(longest_stall(ledger)) * 1000:>19.0f}",
                flush=True,
            )


if __name__ == "__main__":
    speed()
    hit_rate(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
