"""The tablet alone: the static build, installed from a sub-path and then cut off from its host."""

from contextlib import ExitStack, closing

import pytest

from companion.storage.backup import write_backup
from companion.storage.importing import read_game
from tests.browser.conditions import (
    HOME_SCREEN,
    NO_LANGUAGE,
    WAKE_LOCK,
    forgive_page_errors,
    shared_file,
    touch,
)
from tests.browser.harness import ROOT, Screen, quick_chromium_options, wait_until
from tests.browser.static_host import StaticHost, republish, start_browser

GAMES = ROOT / "tests" / "games"
QUADOPOLY = "game quadopoly\nplayers Ann, Bob\noption starting-cash 2000\nAnn buys Boardwalk A\n"

# Closes the connection once: before a transaction of the mode `loseAt`, or in the middle of "writing".
LOSE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
        const moment = mode === "readwrite" && loseAt === "writing" ? "writing" : mode;
        if (moment !== loseAt) return transaction.call(this, stores, mode);
        loseAt = null;
        const begun = moment === "writing" && transaction.call(this, stores, mode);
        this.close();
        if (begun) queueMicrotask(() => begun.abort());
        return begun || transaction.call(this, stores, mode);
    };
}"""

# Replaces a file of the installed version, or with no text, deletes it.
BREAK_FILE = """async ([name, text]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const headers = { "Content-Type": "text/javascript" };
    await (text ? cache.put(name, new Response(text, { headers })) : cache.delete(name));
}"""


@pytest.fixture
def host(site):
    host = StaticHost().start(site)
    yield host
    host.stop()


@pytest.fixture
def switch_on(playwright, host, tmp_path):
    """Starts the tablet's browser and opens the app. The browser of the call before is shut first."""
    with ExitStack() as running:

        def switch_on(script="", is_whole=False):
            running.close()
            tablet = start_browser(playwright, tmp_path / "profile", **quick_chromium_options(is_whole))
            running.enter_context(closing(tablet))
            tablet.page.add_init_script(script)
            return tablet.open(host.url)

        yield switch_on


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.txt").write_text(QUADOPOLY)
    return tmp_path / "game.txt"


def pay_rent(tablet):
    return tablet.tap("square:Boardwalk A").sees("pays", within="player:Bob").tap("player:Bob")


def go_to(tablet, route):
    tablet.page.evaluate("(route) => { location.hash = route }", route)
    return tablet


def test_once_installed_it_plays_with_no_host_and_the_game_outlasts_the_browser(
    switch_on, host, game, serve, tmp_path
):
    # The headless shell installs no apps, and so finds fault with none.
    tablet = switch_on(is_whole=True)
    checks = tablet.context.new_cdp_session(tablet.page).send("Page.getInstallabilityErrors")
    assert checks["installabilityErrors"] == []
    tablet.sees("will not promise to keep saved games")
    host.stop()
    pay_rent(tablet.choose_file("Open a backup", game)).sees("1,950", within="player:Bob")

    tablet = switch_on(is_whole=True).sees("1,950", within="player:Bob")
    tablet.tap("GO: Bob").sees("2,150", within="player:Bob")
    backup = tablet.tap("More").download("Save a backup", tmp_path)

    laptop = Screen(tablet.context).open(serve().url).choose_file("Open a backup", backup)
    laptop.sees("2,150", within="player:Bob").sees("1,650", within="player:Ann")


def test_all_five_games_open_and_pass_the_audit_and_make_their_report(switch_on, host, tmp_path):
    tablet = switch_on()
    host.stop()
    for name in ("classic_house_rules", "quadopoly_hotels", "double_board", "triopoly", "fortnite"):
        ledger, _ = read_game((GAMES / f"{name}.txt").read_bytes(), GAMES, skip_refused=True)
        (tmp_path / "backup.json").write_bytes(write_backup(ledger))
        go_to(tablet, "/games").choose_file("Open a backup", tmp_path / "backup.json")
        tablet.sees(*ledger.book.names.values(), "Undo").sees_no("could not be drawn")
        tablet.tap("Audit").sees("The audit is clean")
        report = tablet.download("Save the report", tmp_path)
        assert report.name.startswith(ledger.opening.game)
        assert "The audit is clean" in report.read_text(encoding="utf-8")
    tablet.tap("Story").sees("Save the ledger").sees_no("could not be drawn")

    # The library that guesses an encoding is loaded late, and must be there too.
    (tmp_path / "game.txt").write_bytes("game classic\nplayers Иван, Ольга\n".encode("cp1251"))
    go_to(tablet, "/games").choose_file("Open a backup", tmp_path / "game.txt").sees("Ольга", "Windows-1251")


def test_a_second_tab_waits_its_turn_and_a_save_that_fails_moves_nothing(switch_on, host, game):
    first = switch_on().choose_file("Open a backup", game).sees("2,000", within="player:Bob")
    second = Screen(first.context)
    second.page.goto(host.url)
    second.sees("open in another tab")
    assert second.page.workers == []

    first.page.bring_to_front()
    [python] = first.page.workers
    python.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...what) {
            this.transaction.doomed ??= Promise.resolve().then(() => this.transaction.abort());
            return put.apply(this, what);
        };
    }""")
    pay_rent(first).sees("could not be saved").sees("2,000", within="player:Bob")
    python.evaluate("() => { IDBObjectStore.prototype.put = put }")
    first.tap("undo").sees("2,000", within="player:Ann")

    first.page.close()
    second.sees("2,000", within="player:Ann").sees("2,000", within="player:Bob")


def test_on_an_ipads_home_screen_it_stays_awake_outlasts_lost_connections_and_shares_its_backup(
    switch_on, game
):
    tablet = switch_on(WAKE_LOCK + HOME_SCREEN + NO_LANGUAGE)
    tablet.choose_file("Open a backup", game).sees("2,000", within="player:Bob")
    [python] = tablet.page.workers
    python.evaluate(LOSE_CONNECTION)
    for moment, name, balance in (
        ("readonly", "Bob", "2,200"),
        ("readwrite", "Ann", "1,800"),
        ("writing", "Bob", "2,400"),
    ):
        python.evaluate("(moment) => { self.loseAt = moment }", moment)
        tablet.tap(f"GO: {name}").sees(balance, within=f"player:{name}")
        assert python.evaluate("loseAt") is None
    assert tablet.page.evaluate("locks.size") == 1
    tablet.wait_for("() => document.querySelector('video').videoWidth", None, "No video plays")

    tablet.reload().sees("2,400", within="player:Bob").tap("More", "Save a backup")
    backup = shared_file(touch(tablet, "Share or save"))
    assert len(read_game(backup["text"].encode())[0].entries) == 4


def test_a_version_that_cannot_start_says_why_and_gives_way_to_the_next(switch_on, host, site, tmp_path):
    def break_file(name, text):
        tablet.page.evaluate(BREAK_FILE, [name, text])
        tablet.page.reload()

    tablet = switch_on()
    host.stop()
    # Each is needed earlier in the start than the one before.
    break_file("python/app.zip", "no zip")
    tablet.sees("could not start", "BadZipFile", "Reload")
    break_file("pyodide/pyodide.asm.wasm", None)
    tablet.sees("could not start", "did not arrive", "Reload")
    break_file("storage.js", "syntax of a later year")
    tablet.sees("could not start", "too old", "Reload")

    host.start(republish(site, tmp_path / "next"))
    touch(tablet, "Reload").sees("New game")
    assert tablet.page.locator("html.new").count() == 1
    forgive_page_errors(tablet)


def test_a_new_version_waits_for_the_end_of_the_game_and_keeps_the_games(
    switch_on, host, site, game, tmp_path
):
    def is_new(tablet):
        return tablet.page.locator("html.new").count() == 1

    tablet = switch_on().choose_file("Open a backup", game).sees("2,000", within="player:Bob")
    host.start(republish(site, tmp_path / "next"))
    tablet.reload()
    versions = "import('./versions.js').then(({installed}) => installed())"
    wait_until(lambda: len(tablet.page.evaluate(versions)) == 2, "the new version to arrive")
    host.stop()

    tablet = switch_on().sees("2,000", within="player:Bob")
    assert not is_new(tablet)
    go_to(tablet, "/games").choose_file("Open a backup", GAMES / "classic_shortest_game.txt").sees(
        "Game over"
    )
    assert is_new(tablet.reload())
    go_to(tablet, "/games").sees("Quadopoly: Ann and Bob")
