"""How quick advice is, and how right. See docs/advice.md."""

import time
from random import Random

from companion.advice.bidding import worth_to_each
from companion.advice.building import best_use
from companion.advice.chances import Games, forecasting
from companion.advice.income import with_owner
from companion.advice.knapsack import EFFORT
from companion.advice.raising import raise_money
from companion.board import data
from companion.ledger.entry import Holding, Transfer
from companion.ledger.ledger import Ledger
from companion.ledger.money import BANK
from companion.replay import replay
from companion.work import at_once
from tests.advice import exhaustive, scoring
from tests.advice.bots import Bots
from tests.benchmarks.games import GAME
from tests.benchmarks.scale import best
from tests.command import companion
from tests.playing import SCENARIOS

BUDGETS = (900, 3_000, 10_000, 20_000, 50_000, 100_000)
SMALL, LONG_RUN = 300, 4_000
GAMES = {"classic": 400, "quadopoly": 200}


def building(report):
    book = Ledger(GAME.open(["Ann", "Bob"], {"starting-cash": "100000"})).book
    book.deeds = {deed.name: Holding("p1") for deed in book.board.deeds}

    def gain(budget, effort=EFFORT):
        return at_once(best_use(GAME, book, "p1", budget, "USD", effort)).gain

    report(
        "Where to build on 112 deeds, slowest budget",
        max(best(lambda b=b: gain(b)) for b in BUDGETS),
        most=100,
    )
    short = max(1 - gain(budget) / gain(budget, 60 * EFFORT) for budget in BUDGETS)
    report("Short of a search 60 times as wide, at worst", 100 * short, unit="%")
    built = raised = 0
    for table, dice in map(exhaustive.small_position, range(SMALL)):
        budget, need, now = (
            dice.choice((300, 600, 900)),
            dice.randint(1, 500),
            exhaustive.rent(table, table.book),
        )
        found = at_once(best_use(table.game, table.book, "p1", budget, "USD"))
        built += now + found.gain > exhaustive.best_for(table, budget) - 1e-9
        most = exhaustive.best_after_raising(table, need)
        table.book.debts = {"0.0": Transfer("p1", BANK, exhaustive.CASH + need, "USD", "tax")}
        plan = raise_money(table.game, table.book, "p1")
        raised += now - plan.rent_lost["USD"] > most - 1e-9 if plan else most is None
    report(f"Best plans to build, of {SMALL} small positions", built, unit="", least=SMALL)
    report(f"Best plans to raise money, of {SMALL}", raised, unit="", least=SMALL)


def settling(report):
    ledger, firsts, wholes, gaps, slices = (
        replay((data.FOLDER / "sample.txt").read_bytes()).ledger,
        [],
        [],
        [],
        [],
    )
    for book in (ledger.book_before(number) for number in (1, 280, 560, 840, len(ledger.entries) + 1)):
        began = last = time.perf_counter()
        roughs = []
        for rough in forecasting(GAME, book):
            slices.append((now := time.perf_counter()) - last)
            roughs, last = roughs + [now - began] * bool(rough), now
        firsts.append(roughs[0])
        wholes.append(last - began)
        at_once((games := Games(GAME, book, None)).play(LONG_RUN))
        found = at_once(forecasting(GAME, book)).of
        gaps += [abs(found[player] - chance) for player, chance in games.chances().of.items()]
    report("Eight players' first chances, at worst", 1000 * max(firsts), most=500)
    report("Their last", 1000 * max(wholes), most=3000)
    report(f"Furthest from those of {LONG_RUN:,} games", 100 * max(gaps), unit="points", most=3)
    report("The longest step between two pauses", 1000 * max(slices))
    for file in (data.FOLDER / "sample.txt", SCENARIOS / "evening_high_rollers.txt"):
        seconds = best(lambda file=file: companion("advise", file, "--budget", "Bob=9000", "--json"), 3)
        report(f"companion advise {file.name}", seconds, most=5000)


def forecasts(report):
    both = []
    for game, count in GAMES.items():
        both += (positions := scoring.guesses(game, range(count), 100))
        own, by_worth = (100 * scoring.brier(positions, field) for field in ("chance", "by_worth"))
        report(f"{game}: Brier score of worth, {len(positions)} positions", by_worth, unit="hundredths")
        report("The forecast's", own, by_worth, most=0.9, unit="hundredths")
    for low, high in ((0, 0.05), (0.05, 0.15), (0.15, 0.25), (0.25, 0.35), (0.35, 0.6), (0.6, 0.8), (0.8, 1)):
        said, happened, count = scoring.came_true(both, low, high)
        report(f"Of {count} chances of {said:.0%} on average, came true", 100 * happened, unit="%")


def bids(report):
    """What the keenest bidder gains in chance at their figure, against the next one's buying at theirs."""

    def chance(bots, book, deed, buyer, price, player):
        after = with_owner(book, [deed], buyer)
        after.debts["0.0"] = Transfer(buyer, BANK, price, deed.unit, "purchase")
        at_once((games := Games(bots.game, after, None)).play(150))
        return games.chances().of[player]

    gains = []
    for bots in (Bots(game, seed).play() for game in GAMES for seed in range(25)):
        book = bots.books[len(bots.books) // 8]
        if unsold := [deed for deed in book.board.deeds if not book.owner(deed)]:
            worths = at_once(worth_to_each(bots.game, book, [(deed := Random(0).choice(unsold)).name]))
            *_, rival, keenest = sorted(worths, key=worths.get)
            without = chance(bots, book, deed, rival, worths[rival], keenest)
            gains.append(100 * (chance(bots, book, deed, keenest, worths[keenest], keenest) - without))
    report(
        f"Chance gained at the figure, mean of {len(gains)} auctions", sum(gains) / len(gains), unit="points"
    )
    report("The same, mean size", sum(map(abs, gains)) / len(gains), unit="points")


def run(report):
    for part in (building, settling, forecasts, bids):
        part(report)
