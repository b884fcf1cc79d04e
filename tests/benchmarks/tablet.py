"""The tablet alone, beside a bare Flet counter built the same way."""

import shutil
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from companion.calls.common import SetsOption
from companion.storage.backup import write_backup
from tests.benchmarks import counter
from tests.benchmarks.games import late_game, play
from tests.benchmarks.taps import PRESS_SECONDS, ROUNDS, TAPS, WARM_UP, count, rents, timed_tap
from tests.browser.harness import SHARP
from tests.browser.static_host import StaticHost, build_site, first_download, start_browser

ENTRIES, STARTS = 1000, 5


def start_time(playwright, profile, url, words):
    """In a browser that has just been started, from the address to a screen that can be used."""
    with closing(start_browser(playwright, profile, **SHARP)) as screen:
        began = time.perf_counter()
        screen.open(url).sees(words)
        return 1000 * (time.perf_counter() - began)


def opened(playwright, profile, url, advice):
    ledger, backup = late_game(ENTRIES), profile.with_suffix(".json")
    if not advice:
        play(ledger, SetsOption("advice", "off"))
    backup.write_bytes(write_backup(ledger))
    wall = start_browser(playwright, profile, **SHARP)
    return closing(wall.open(url).choose_file("Open a backup", backup).sees("Boardwalk"))


def standings(wall, first_words):
    """From a tap on Standings to those words, and to the last chances. Then salaries, with the sheet open."""
    wall.finger.tap(wall.reach("Standings").box.middle, seconds=PRESS_SECONDS)
    began = time.perf_counter()
    wall.sees(first_words)
    first = time.perf_counter() - began
    wall.sees_no("Still playing")
    last = time.perf_counter() - began
    # Each begins the forecast again.
    salaries = [timed_tap(wall, f"GO: {player}", "ticker") for player in ("Ann", "Bob", "Cy") * (TAPS // 3)]
    wall.tap("Close")
    return 1000 * first, 1000 * last, median(salaries)


def report_forecast(report, wall, plain):
    """Against the same sheet at a table that has switched advice off."""
    rounds = [
        (*standings(plain, "Ranked by"), *standings(wall, "playing the game out")) for _ in range(ROUNDS)
    ]
    sheet, _, quiet, first, last, busy = (median(times) for times in zip(*rounds, strict=True))
    report("Tap to the standings on the tablet, with advice off", sheet)
    report("To the first chances", first, most=500)
    report("To the last", last)
    report("A salary saved during a forecast, against none", busy, quiet, most=1.5)


def run(report):
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        site = build_site(scratch / "site")
        report("The tablet's first download", first_download(site) / 1e6, most=25, unit="MB")

        app, bare = StaticHost(), StaticHost()
        app.start(site)
        bare.start(build_site(scratch / "bare", "--app", counter.__file__))
        app_profile, bare_profile, plain_profile = (
            scratch / f"{n}-profile" for n in ("app", "bare", "plain")
        )
        report("Its first visit, which installs it", start_time(playwright, app_profile, app.url, "New game"))
        start_time(playwright, bare_profile, bare.url, "Count")
        app.stop()
        bare.stop()

        shutil.copytree(app_profile, plain_profile, symlinks=True)
        with (
            opened(playwright, app_profile, app.url, advice=True) as wall,
            closing(start_browser(playwright, bare_profile, **SHARP)) as tally,
        ):
            tally.open(bare.url)
            count(tally, WARM_UP), rents(wall, WARM_UP)
            counts, cards, saves = [], [], []
            for _ in range(ROUNDS):
                counts += count(tally, TAPS)
                card, saved = rents(wall, TAPS)
                cards, saves = cards + card, saves + saved
            report("A bare counter on the tablet, median", median(counts))
            report("Tap to rent card on the tablet, median", median(cards), median(counts))
            report("Tap to a rent saved and shown there, median", median(saves), median(counts), most=3)
            with opened(playwright, plain_profile, app.url, advice=False) as plain:
                report_forecast(report, wall, plain)

        starts = [
            (
                start_time(playwright, bare_profile, bare.url, "Count"),
                start_time(playwright, app_profile, app.url, "Boardwalk"),
            )
            for _ in range(STARTS)
        ]
        bare_start, app_start = (median(times) for times in zip(*starts, strict=True))
        report("Start with no network, bare counter", bare_start)
        report("Start with no network, to a usable wall", app_start, most=5000)
