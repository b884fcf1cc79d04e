"""Every card, sheet and page, opened twice by touch. docs/testing.md tells of CRAWL, which widens it."""

import os
import re
from contextlib import closing
from inspect import isabstract
from itertools import cycle, product
from pathlib import Path

import pytest

from companion.games import GAMES
from screens.flows.flow import Flow
from tests.browser.crawler.backstage import backstage
from tests.browser.crawler.crawl import Crawler
from tests.browser.crawler.late_games import late_game
from tests.browser.crawler.routes import routes
from tests.browser.harness import SHARP, SIZES, Screen

SEATS = (2, 8, 12)
# A size and a number of players for each game, at which every button can be pressed.
TABLES = [
    ("quadopoly", (360, 600), 12),
    ("classic", (1180, 820), 2),
    ("double-board", (844, 390), 8),
    ("triopoly", (390, 664), 8),
    ("fortnite", (820, 1180), 8),
]
# The tables that are pressed, and one route in so many at each; and the same for those that are looked over.
PRESSED, PRESSES_ONE_IN, LOOKED_OVER, LOOKS_AT_ONE_IN = {
    "quick": (TABLES[:2], 200, [("triopoly", (1024, 690), 8), ("double-board", (960, 540), 12)], 29),
    "wide": (TABLES, 1, [(game, *table) for game, table in zip(cycle(GAMES), product(SIZES, SEATS))], 3),
    "all": (TABLES, 1, list(product(GAMES, SIZES, SEATS)), 1),
}[os.environ.get("CRAWL", "quick")]


def _cases(tables, one_in):
    """Each table begins at another route."""
    return [
        pytest.param(
            game, size, seats, slice(n % one_in, None, one_in), id=f"{game}-{size[0]}x{size[1]}-{seats}"
        )
        for n, (game, size, seats) in enumerate(tables)
    ]


def crawl(browser, folder, game, size, seats, share, presses):
    faults = []
    pictures = os.environ.get("CRAWL_PICTURES")
    device = Screen.iphone if min(size) < 400 else Screen.on
    with (
        backstage(late_game(game, seats), folder) as behind,
        closing(device(browser, size, **SHARP if pictures else {})) as screen,
    ):
        crawler = Crawler(screen.open(behind.url), behind)
        for number, (look, route) in list(enumerate(routes(game, seats).items()))[share]:
            if not re.search(os.environ.get("CRAWL_ONLY", ""), look):
                continue
            try:
                crawler.open(route)
                if pictures:
                    screen.screenshot(Path(pictures, f"{game}-{size[0]}x{size[1]}-{seats}-{number:02}.png"))
                crawler.look_over(look)
                crawler.touch_each()
                crawler.open(route)
                crawler.press_each(route) if presses else crawler.look_over(look)
            except AssertionError as fault:
                faults.append(f"{number} {look}, by {' > '.join(route)}: {fault}"[:500])
                print(faults[-1], flush=True)
    print(f"{len(routes(game, seats))} routes, {crawler.touches} touches")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("game", "size", "seats", "share"), _cases(PRESSED, PRESSES_ONE_IN))
def test_each_control_takes_its_touch_and_does_something(browser, tmp_path, caplog, game, size, seats, share):
    crawl(browser, tmp_path, game, size, seats, share, presses=True)
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize(("game", "size", "seats", "share"), _cases(LOOKED_OVER, LOOKS_AT_ONE_IN))
def test_nothing_is_clipped_or_out_of_reach(browser, tmp_path, caplog, game, size, seats, share):
    crawl(browser, tmp_path, game, size, seats, share, presses=False)
    assert "Traceback" not in caplog.text


def _kinds_of(flow):
    for kind in flow.__subclasses__():
        yield from [kind.__name__] * (not isabstract(kind))
        yield from _kinds_of(kind)


def test_the_routes_lead_to_every_flow_that_there_is():
    reached = {look.split()[0].rpartition(".")[2] for game in GAMES for look in routes(game, 8)}
    # A space's card shows the first one's view while the Storm's cost is not known. No late game has
    # the second, which test_boxes.py opens.
    assert set(_kinds_of(Flow)) - reached == {"StormCost", "Dealt"}
