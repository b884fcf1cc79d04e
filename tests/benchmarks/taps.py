"""From a tap to the changed screen, in Chromium, beside a bare Flet counter served the same way."""

import statistics
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.games import late_game, save
from tests.benchmarks.sockets import Phones, reconnect
from tests.browser.harness import SHARP, Screen, Server, chromium_options

ROUNDS, TAPS, WARM_UP = 4, 15, 5
DEEDS = ("Boardwalk A", "Baltic Avenue B", "Illinois Avenue C", "Ventnor Avenue B")

# The clock runs in the page, until the watched words have changed. A change ahead of the touch counts as 0.
_START_CLOCK = """([watched, since]) => { window.timing = new Promise((done, fail) => {
    setTimeout(() => fail(new Error("Nothing changed after the tap")), 20000);
    const host = document.querySelector("flt-semantics-host");
    const root = () => (watched ? host.querySelector(`[flt-semantics-identifier="${watched}"]`) : host);
    const words = () => root()?.textContent ?? "";
    const before = words();
    const touch = new Promise((heard) => addEventListener(since, heard, { capture: true, once: true }));
    const observer = new MutationObserver(() => {
        if (words() === before) return;
        observer.disconnect();
        const changed = performance.now();
        touch.then(({ timeStamp }) => done(Math.max(changed - timeStamp, 0)));
    });
    observer.observe(host, { subtree: true, childList: true, characterData: true });
}) }"""
# A finger rests on the glass for about this long.
PRESS_SECONDS = 0.08


def timed_tap(screen, target, watched=None, since="pointerup"):
    spot = screen.reach(target).box.middle
    # Each tap starts on an idle page, as at a table.
    time.sleep(0.5)
    screen.settle().page.evaluate(_START_CLOCK, [watched, since])
    screen.finger.tap(spot, seconds=PRESS_SECONDS)
    return screen.page.evaluate("timing")


def count(screen, taps):
    return [timed_tap(screen, "Add one") for _ in range(taps)]


def rents(screen, taps, player="Ann", card_since="pointerup"):
    """The times to each rent card, and from there to the rent saved and shown."""
    pairs = [
        (
            timed_tap(screen, f"square:{DEEDS[n % len(DEEDS)]}", "prompt", card_since),
            timed_tap(screen, f"player:{player}", "ticker"),
        )
        for n in range(taps)
    ]
    return [card for card, _ in pairs], [saved for _, saved in pairs]


@contextmanager
def serving(entries=None, **options):
    with TemporaryDirectory() as folder:
        if entries:
            save(late_game(entries), Path(folder))
        with closing(Server(folder, **options).start()) as server:
            yield server


def cold_page(browser, server, words):
    with closing(Screen.on(browser, **SHARP)) as screen:
        began = time.perf_counter()
        screen.open(server.url).sees(words)
        return 1000 * (time.perf_counter() - began)


def megabytes(server):
    """Linux only."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def run(report):
    median = statistics.median
    with (
        serving(module="tests.benchmarks.counter") as bare,
        serving(100) as short,
        serving(30_000, share=True) as long,
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(**chromium_options())) as browser,
    ):
        colds = [
            (cold_page(browser, bare, "Count"), cold_page(browser, short, "Boardwalk")) for _ in range(6)
        ][1:]
        screens = [Screen.on(browser, **SHARP).open(bare.url).sees("Count")]
        screens += [
            Screen.on(browser, **SHARP).open(server.url).sees("Boardwalk") for server in (short, long)
        ]
        count(screens[0], WARM_UP), rents(screens[1], WARM_UP), rents(screens[2], WARM_UP)
        counts, cards, saves, long_saves = [], [], [], []
        # In turns, so that whatever else the machine does falls on all alike.
        for _ in range(ROUNDS):
            counts += count(screens[0], TAPS)
            card, saved = rents(screens[1], TAPS)
            cards, saves = cards + card, saves + saved
            long_saves += rents(screens[2], TAPS)[1]
        counter = median(counts)
        report("A bare counter, median", counter)
        report("Tap to rent card, median", median(cards), counter, most=1.5)
        from_down = rents(screens[1], 2 * TAPS, card_since="pointerdown")[0]
        report("The same from the finger's coming down", median(from_down))
        report("Tap to a rent saved and shown, median", median(saves), counter, most=1.5)
        report("The same, 95th percentile", statistics.quantiles(saves, n=20)[-1], counter, most=5)
        report("The same median at 30,000 entries, against 100", median(long_saves), median(saves), most=1.2)
        with closing(Screen.on(browser, **SHARP).open(short.url).sees("Boardwalk")) as onlooker:
            # Each rent begins the forecast again, and it outlasts the wait for the next.
            quiet, busy = [], []
            for _ in range(ROUNDS):
                quiet += rents(screens[1], TAPS)[1]
                onlooker.tap("Standings").sees("playing the game out")
                busy += rents(screens[1], TAPS)[1]
                onlooker.tap("Close")
            report("A saved rent during a forecast, against none", median(busy), median(quiet), most=1.5)
        with Phones(long, 7):
            crowded = median(rents(screens[2], 2 * TAPS)[1])
            report("The same with eight devices, against one", crowded, median(long_saves), most=2)
            if Path("/proc").is_dir():
                reconnect(long, 60)  # until the allocator has all the room that it needs
                before = megabytes(long)
                reconnect(long, 200)
                report("Server memory, 30,000 entries and eight devices", before, most=250, unit="MB")
                report("The same after 200 reconnects", megabytes(long), before, most=1.05, unit="MB")
        bare_page, wall = (median(times) for times in zip(*colds, strict=True))
        report("Cold page, bare counter", bare_page)
        report("Cold page to a usable wall", wall, bare_page, most=1.3)
        for screen in screens:
            screen.close()
