"""How often the audit names the slip, and how fast. Times are the processor's. See docs/audit.md."""

import asyncio
import time
from collections import Counter
from functools import partial
from itertools import cycle, takewhile
from statistics import median
from timeit import repeat

from companion.audit import audit, auditing
from companion.calls.common import HasCash, Lands, PassesGo
from companion.ledger.money import Money
from companion.work import patiently
from tests.audit.slips import EVENINGS, SLIPS, Table, evening, game_with

GAMES = 30  # for each kind of slip


def hit_rate():
    print(f"{'Slip':<26}{'games':>6}{'first':>7}{'in three':>10}")
    totals = Counter()
    for slip in SLIPS:
        tally = Counter(games=GAMES)
        for seed in range(GAMES):
            kinds = [suspect.slip for suspect in audit(game_with(slip, seed)).suspects]
            tally.update(first=int(kinds[:1] == [slip]), three=int(slip in kinds[:3]))
        totals += tally
        print(f"{slip:<26}{GAMES:>6}{tally['first']:>7}{tally['three']:>10}", flush=True)
    print(f"{'All':<26}{totals['games']:>6}{totals['first']:>7}{totals['three']:>10}")
    return 100 - 100 * totals["three"] / totals["games"]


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


def speed(report):
    cases = {
        "clean": {},
        "a salary": {("cash", "p1"): 200, ("cash", "bank"): -200},
        "a rent": {("cash", "p1"): -450, ("cash", "p2"): 450},
        "no explanation": {("cash", "p1"): 1_017, ("cash", "p2"): 603, ("cash", "bank"): -1_620},
    }
    for name, slips in cases.items():
        ledger = long_game(3_000, slips)
        took = median(repeat(partial(audit, ledger), "gc.enable()", time.process_time, repeat=3, number=1))
        report(f"Audit of 3,000 entries, {name}", took * 1000, most=1000)
        report("  its longest step without a pause", asyncio.run(longest_stall(ledger)) * 1000)


def run(report):
    speed(report)
    report("Slips not among the first three suspects", hit_rate(), most=10, unit="%")
