"""WebKit, the engine of every iPad, and Firefox: each pays a rent, served and in the static build."""

import os
import shutil
import warnings
from contextlib import closing

import pytest

from tests.browser.engines import Firefox, WebKit
from tests.browser.static_host import StaticHost

GAME = "game quadopoly\nplayers Ann, Bob\noption starting-cash 2000\nAnn buys Boardwalk A\n"


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def installed(request):
    if missing := [program for program in request.param.programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(
            f"NOT TESTED IN {request.param.__name__}: there is no {' or '.join(missing)} on PATH."
            " As root on Debian, `packaging/bootstrap.py test` installs it."
        )
    return request.param


# One browser for both tests, whose addresses share no storage.
@pytest.fixture(scope="module")
def engine(installed, tmp_path_factory):
    with closing(installed(tmp_path_factory.mktemp("home"))) as engine:
        yield engine


@pytest.fixture(scope="module")
def static_url(site):
    host = StaticHost().start(site)
    yield host.url
    host.stop()


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.txt").write_text(GAME)
    return tmp_path / "game.txt"


def pay_rent(engine):
    engine.sees("2,000", within="player:Bob").tap("square:Boardwalk A")
    engine.sees("pays", within="player:Bob").tap("player:Bob")
    engine.sees("$50", within="ticker").sees("1,950", within="player:Bob").sees("1,650", within="player:Ann")


def installed_from(engine, url):
    """WebKitGTK now and then hangs or crashes on a first visit (docs/running.md). Twice is a failure."""
    try:
        return engine.open(url)
    except (AssertionError, TimeoutError) as fault:
        if not isinstance(engine, WebKit):
            raise
        warnings.warn(f"WEBKIT NEEDED A SECOND START: {fault}", stacklevel=1)
        return engine.restart().open(url)


def test_a_rent_is_paid_on_the_served_wall(engine, serve, game):
    server = serve(game)
    pay_rent(engine.open(server.url))
    assert "Bob lands Boardwalk A" in server.command("export")


def test_a_rent_is_paid_in_the_static_build_and_in_webkit_outlasts_a_reload(engine, static_url, game):
    pay_rent(installed_from(engine, static_url).choose_file("Open a backup", game))
    # Each start of Python is slow, and the iPad's storage is the one that matters.
    if isinstance(engine, WebKit):
        engine.reload().sees("1,950", within="player:Bob")
