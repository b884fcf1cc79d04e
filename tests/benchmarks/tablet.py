"""The tablet alone, beside a bare Flet counter built the same way."""

import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from companion.storage.backup import write_backup
from tests.benchmarks import counter
from tests.benchmarks.games import late_game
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


def forecast_times(wall):
    """From a tap on Standings: to the first chances, and to the last."""
    wall.finger.tap(wall.reach("Standings").box.middle, seconds=PRESS_SECONDS)
    began = time.perf_counter()
    wall.sees("playing the game out")
    first = time.perf_counter() - began
    wall.sees_no("Still playing")
    return 1000 * first, 1000 * (time.perf_counter() - began)


def salaries(wall):
    """Each begins a forecast again, if the standings are open."""
    return [timed_tap(wall, f"GO: {player}", "ticker") for player in ("Ann", "Bob", "Cy") * (TAPS // 3)]


def run(report):
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        site = build_site(scratch / "site")
        report("The tablet's first download", first_download(site) / 1e6, most=25, unit="MB")

        app, bare = StaticHost(), StaticHost()
        app.start(site)
        bare.start(build_site(scratch / "bare", "--app", counter.__file__))
        app_profile, bare_profile = scratch / "app-profile", scratch / "bare-profile"
        report("Its first visit, which installs it", start_time(playwright, app_profile, app.url, "New game"))
        start_time(playwright, bare_profile, bare.url, "Count")
        app.stop()
        bare.stop()

        (scratch / "backup.json").write_bytes(write_backup(late_game(ENTRIES)))
        with (
            closing(start_browser(playwright, app_profile, **SHARP)) as wall,
            closing(start_browser(playwright, bare_profile, **SHARP)) as tally,
        ):
            wall.open(app.url).choose_file("Open a backup", scratch / "backup.json").sees("Boardwalk")
            tally.open(bare.url)
            count(tally, WARM_UP), rents(wall, WARM_UP)
            counts, cards, saves = [], [], []
            for _ in range(ROUNDS):
                counts += count(tally, TAPS)
                card, saved = rents(wall, TAPS)
                cards, saves = cards + card, saves + saved
            quiet, busy, forecasts = [], [], []
            for _ in range(ROUNDS):
                quiet += salaries(wall)
                forecasts.append(forecast_times(wall))
                busy += salaries(wall)
                wall.tap("Close")
        report("A bare counter on the tablet, median", median(counts))
        report("Tap to rent card on the tablet, median", median(cards), median(counts))
        report("Tap to a rent saved and shown there, median", median(saves), median(counts), most=3)
        first, last = (median(times) for times in zip(*forecasts, strict=True))
        report("Tap on Standings to the first chances there", first, most=500)
        report("To the last", last)
        report("A saved salary during a forecast, against none", median(busy), median(quiet), most=1.5)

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
