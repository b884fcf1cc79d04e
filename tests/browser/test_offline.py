"""The tablet alone: the static build, installed from a sub-path and then cut off from its host.

Each start of Python in the browser costs as much as forty taps, so each test is a story of several steps.
"""

import json
from contextlib import ExitStack, closing

import pytest

from companion.storage.backup import read_backup, write_backup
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
from tests.browser.taps import saved
from tests.saved.make import position

GAMES = ROOT / "tests" / "games"
FORMAT_1 = ROOT / "tests" / "saved" / "format-1" / "double-board"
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

# Stores files as Pyodide's IDBFS does. A path with no text is a folder.
STORE_FILES = """(files) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("/companion-games", 21);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("FILE_DATA");
        store.createIndex("timestamp", "timestamp");
        for (const [path, text] of Object.entries(files)) {
            const file = { mode: 0o100666, contents: new TextEncoder().encode(text) };
            const node = text === null ? { mode: 0o40777 } : file;
            store.put({ timestamp: new Date(), ...node }, `/companion-games/${path}`);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
})"""


@pytest.fixture
def host(site):
    host = StaticHost().start(site)
    yield host
    host.stop()


@pytest.fixture
def switch_on(playwright, tmp_path):
    """Starts the tablet's browser. The browser of the call before is shut first."""
    with ExitStack() as running:

        def switch_on(is_whole=False):
            running.close()
            tablet = start_browser(playwright, tmp_path / "profile", **quick_chromium_options(is_whole))
            return running.enter_context(closing(tablet))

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


def is_new(tablet):
    return tablet.page.locator("html.new").count() == 1


def store_games(tablet, host, folder):
    """Leaves the games of `folder` in the browser, as the version that saved them would have."""
    files = {
        path.relative_to(folder).as_posix(): path.read_text("utf-8") if path.is_file() else None
        for path in (folder / "games", *folder.glob("games/**/*"))
    }
    tablet.page.goto(f"{host.url}contents.json")
    tablet.page.evaluate(STORE_FILES, files)


def test_once_installed_it_needs_no_host_and_a_new_version_waits_for_the_games_end_and_keeps_the_games(
    switch_on, host, site, game, serve, tmp_path
):
    # The headless shell installs no apps, and so finds fault with none.
    tablet = switch_on(is_whole=True)
    store_games(tablet, host, FORMAT_1)
    next_version = republish(site, tmp_path / "next")
    # Python starts once the app is installed, and looks for a new version once it has started.
    with tablet.page.expect_worker():
        tablet.page.goto(host.url)
    host.publish(next_version)
    go_to(tablet.sees("The double board"), "/games").sees("will not promise to keep saved games")
    checks = tablet.context.new_cdp_session(tablet.page).send("Page.getInstallabilityErrors")
    assert checks["installabilityErrors"] == []
    versions = "import('./versions.js').then(({installed}) => installed())"
    wait_until(lambda: len(tablet.page.evaluate(versions)) == 2, "the new version to arrive")
    host.stop()
    pay_rent(tablet.choose_file("Open a backup", game)).sees("1,950", within="player:Bob")

    tablet = switch_on().open(host.url).sees("1,950", within="player:Bob")
    assert not is_new(tablet)
    tablet.tap("GO: Bob").sees("2,150", within="player:Bob")
    laptop = serve(tablet.tap("More").download("Save a backup", tmp_path))
    assert [saved(laptop).book.balance(player, "USD") for player in ("p1", "p2")] == [1650, 2150]

    go_to(tablet, "/games").choose_file("Open a backup", GAMES / "classic_shortest_game.txt")
    assert is_new(tablet.sees("Game over").reload())
    go_to(tablet, "/games").sees("Quadopoly: Ann and Bob")

    above = tablet.text().partition("The double board: ")[0].count("Resume")
    tablet.finger.tap([place for place in tablet.controls() if place.name == "Resume"][above].box.middle)
    kept = read_backup(tablet.tap("More").download("Save a backup", tmp_path).read_bytes())
    assert position(kept) == json.loads((FORMAT_1 / "position.json").read_bytes())


def test_on_an_ipad_it_stays_awake_loses_no_entry_to_its_storage_and_a_second_tab_waits_its_turn(
    switch_on, host, game
):
    def on_home_screen(tablet):
        tablet.page.add_init_script(WAKE_LOCK + HOME_SCREEN + NO_LANGUAGE)
        return tablet

    first = on_home_screen(switch_on()).open(host.url)
    first.choose_file("Open a backup", game).sees("2,000", within="player:Bob")
    second = on_home_screen(Screen(first.context))
    second.page.goto(host.url)
    second.sees("open in another tab")
    assert second.page.workers == []

    first.page.bring_to_front()
    a_save_that_fails_moves_nothing(first)
    lost_connections_are_opened_again(first)
    assert first.page.evaluate("locks.size") == 1
    first.wait_for("() => document.querySelector('video').videoWidth", None, "No video plays")

    first.page.close()
    second.sees("2,200", within="player:Ann").sees("2,400", within="player:Bob").tap("More", "Save a backup")
    backup = shared_file(touch(second, "Share or save"))
    # The purchase, its undoing and three salaries.
    assert len(read_game(backup["text"].encode())[0].entries) == 5


def a_save_that_fails_moves_nothing(tablet):
    [python] = tablet.page.workers
    python.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...what) {
            this.transaction.doomed ??= Promise.resolve().then(() => this.transaction.abort());
            return put.apply(this, what);
        };
    }""")
    pay_rent(tablet).sees("could not be saved").sees("2,000", within="player:Bob")
    python.evaluate("() => { IDBObjectStore.prototype.put = put }")
    tablet.tap("undo").sees("2,000", within="player:Ann")


def lost_connections_are_opened_again(tablet):
    [python] = tablet.page.workers
    python.evaluate(LOSE_CONNECTION)
    for moment, name, balance in (
        ("readonly", "Bob", "2,200"),
        ("readwrite", "Ann", "2,200"),
        ("writing", "Bob", "2,400"),
    ):
        python.evaluate("(moment) => { self.loseAt = moment }", moment)
        tablet.tap(f"GO: {name}").sees(balance, within=f"player:{name}")
        assert python.evaluate("loseAt") is None


def test_a_version_that_cannot_start_says_why_and_gives_way_to_one_that_plays_every_game(
    switch_on, host, site, tmp_path
):
    def break_file(name, text):
        tablet.page.evaluate(BREAK_FILE, [name, text])
        tablet.page.reload()

    tablet = switch_on()
    with tablet.page.expect_worker():
        tablet.page.goto(host.url)
    host.stop()
    # Each is needed earlier in the start than the one before.
    break_file("python/app.zip", "no zip")
    tablet.sees("could not start", "BadZipFile", "Reload")
    break_file("pyodide/pyodide.asm.wasm", None)
    tablet.sees("could not start", "did not arrive", "Reload")
    break_file("storage.js", "syntax of a later year")
    tablet.sees("could not start", "too old", "Reload")

    host.start(republish(site, tmp_path / "next"))
    assert is_new(touch(tablet, "Reload").sees("New game"))
    forgive_page_errors(tablet)

    host.stop()
    all_five_games_open_and_pass_the_audit_and_make_their_report(tablet, tmp_path)


def all_five_games_open_and_pass_the_audit_and_make_their_report(tablet, tmp_path):
    for name in ("classic_house_rules", "quadopoly_hotels", "double_board", "triopoly", "fortnite"):
        ledger, _ = read_game((GAMES / f"{name}.txt").read_bytes(), GAMES, skip_refused=True)
        (tmp_path / "backup.json").write_bytes(write_backup(ledger))
        # With no game the start page is up already, and a new address would rebuild it under the finger.
        if "Open a backup" not in tablet.text():
            go_to(tablet, "/games")
        tablet.choose_file("Open a backup", tmp_path / "backup.json")
        tablet.sees(*ledger.book.names.values(), "Undo").sees_no("could not be drawn")
        tablet.tap("Audit").sees("The audit is clean")
        report = tablet.download("Save the report", tmp_path)
        assert report.name.startswith(ledger.opening.game)
        assert "The audit is clean" in report.read_text(encoding="utf-8")
    tablet.tap("Story").sees("Save the ledger").sees_no("could not be drawn")

    # The library that guesses an encoding is loaded late, and must be there too.
    (tmp_path / "game.txt").write_bytes("game classic\nplayers Иван, Ольга\n".encode("cp1251"))
    go_to(tablet, "/games").choose_file("Open a backup", tmp_path / "game.txt").sees("Ольга", "Windows-1251")
