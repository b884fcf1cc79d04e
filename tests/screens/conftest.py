from contextlib import ExitStack

import pytest

from tests.screens.hands import Hand, room_with


@pytest.fixture
def at(tmp_path_factory):
    """`at(classic("Ann buys Boardwalk"))` is a hand at the bank's tablet in that game."""
    with ExitStack() as rooms:
        yield lambda play: Hand(rooms.enter_context(room_with(tmp_path_factory.mktemp("games"), play.ledger)))
