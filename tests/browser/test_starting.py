"""A served page that cannot start says why, and offers Reload. The static build's are in test_offline.py."""

from contextlib import closing

import pytest

from tests.browser.conditions import NO_LANGUAGE, SAFARI, forgive_page_errors, touch
from tests.browser.harness import Screen, Server

MISSING = {"status": 404}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("games"))) as server:
        yield server.start().url


@pytest.fixture
def tablet(browser):
    with closing(Screen.on(browser)) as tablet:
        yield tablet
        forgive_page_errors(tablet)


def script(body):
    return {"body": body, "content_type": "text/javascript"}


@pytest.mark.parametrize(
    ("browser_script", "file", "answer", "says"),
    [
        ("", "flutter.js", MISSING, "flutter.js did not load"),
        ("", "client.js", MISSING, "start.js or a file that it needs did not load"),
        ("", "main.dart.wasm", MISSING, "did not arrive"),
        (SAFARI, "main.dart.js", MISSING, "main.dart.js did not load"),
        (SAFARI, "canvaskit.wasm", MISSING, "did not arrive"),
        (SAFARI, "main.dart.js", script("throw new Error('No engine')"), "No engine"),
        ("", "reconnect.js", script("syntax of a later year"), "too old"),
        ("delete window.WebAssembly", "nothing", MISSING, "too old"),
    ],
    ids=["script", "module", "wasm", "dart2js", "canvaskit", "exception", "old syntax", "no WebAssembly"],
)
def test_a_start_that_fails_says_why(tablet, url, browser_script, file, answer, says):
    tablet.page.add_init_script(browser_script)
    tablet.page.route(f"**/{file}", lambda route: route.fulfill(**answer))
    tablet.page.goto(url)
    tablet.sees("could not start", says, "Reload")
    assert "Starting…" not in tablet.text()


def test_a_start_that_hangs_says_so_and_reload_starts_it_even_with_no_valid_language(tablet, url):
    tablet.page.add_init_script(NO_LANGUAGE + SAFARI)
    tablet.page.clock.install()
    tablet.page.route("**/main.dart.js", lambda route: route.fulfill(**script("// never starts")), times=1)
    tablet.page.goto(url)
    assert "Reload" not in tablet.sees("Starting…").text()
    tablet.page.clock.run_for("00:31")
    touch(tablet.sees("taking too long"), "Reload").sees("New game")

    # Once it has started, a stray error does not bring the loading screen back.
    tablet.page.evaluate("reportError(new Error('Stray'))")
    assert tablet.page.evaluate("finding.isUp()")


def test_when_python_cannot_open_the_page_the_loading_screen_says_so(tablet, tmp_path):
    server = Server(tmp_path, module="tests.browser.broken_app")
    try:
        tablet.page.goto(server.start().url)
        tablet.sees("could not start", "Python could not open the page", "Reload")
    finally:
        with pytest.raises(AssertionError, match="Broken on purpose"):
            server.close()
