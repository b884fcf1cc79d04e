from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import TABLET, Screen, Server, chromium_options
from tests.browser.wifi import WiFi


# Not for the whole session: Playwright's event loop would get in the way of other tests' asyncio.run.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(playwright.chromium.launch(**chromium_options())) as browser:
        yield browser


@pytest.fixture
def serve(tmp_path_factory):
    """`serve()` starts the app on an empty folder; `serve(game)` on that file of calls or backup."""
    with ExitStack() as servers:

        def serve(game=None, **options):
            server = servers.enter_context(closing(Server(tmp_path_factory.mktemp("games"), **options)))
            return (server.load(game) if game else server).start()

        yield serve


@pytest.fixture
def device(browser):
    """`device(url)` opens a tablet there; `device(url, PHONE)` a phone."""
    with ExitStack() as screens:

        def device(url, size=TABLET, **options):
            return screens.enter_context(closing(Screen.on(browser, size, **options))).open(url)

        yield device


@pytest.fixture
def wifi():
    """`wifi(server)` is a link that can fail; open a device at its `.to(url)`."""
    with ExitStack() as links:
        yield lambda server: links.enter_context(closing(WiFi(server)))
