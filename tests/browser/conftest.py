import gc
import os
from contextlib import ExitStack, closing

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.browser.forking import CAN_FORK, ForkedServer
from tests.browser.harness import TABLET, Screen, Server, quick_chromium_options
from tests.browser.static_host import build_site
from tests.browser.wifi import WiFi


def pytest_collection_finish():
    """For the whole run: the collector would walk every module and test again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


# Not for the whole session: Playwright's event loop would get in the way of other tests' asyncio.run.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    with closing(playwright.chromium.launch(**quick_chromium_options())) as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The tablet's static build, made once for all the workers of a run. Change only a copy of it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build_site(tmp_path_factory.mktemp("site")).rename(shared / "site")
    return shared / "site"


@pytest.fixture
def serve(tmp_path_factory):
    """`serve()` starts the app on an empty folder; `serve(game)` on that file of calls or backup."""
    with ExitStack() as servers:

        def serve(game=None, **options):
            kind = ForkedServer if CAN_FORK else Server
            server = servers.enter_context(closing(kind(tmp_path_factory.mktemp("games"), **options)))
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
