"""The example in docs/architecture.md is run as it is printed, imports and all."""

import re
from pathlib import Path

from companion.audit import audit
from companion.games import GAMES
from screens.flows.guides import GUIDES, guide_to
from screens.flows.handbook import handbook
from screens.flows.setup import Setup
from tests.playing import check_round_trips
from tests.screens.hands import Hand, room_with

DOCS = Path(__file__).parents[2] / "docs" / "architecture.md"


def test_a_sixth_game_is_one_file_and_one_line(monkeypatch, tmp_path, caplog):
    names = {}
    exec(re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    game = names["Express"]()
    monkeypatch.setitem(GAMES, game.key, game)
    monkeypatch.setitem(GUIDES, game.key, guide_to(game))
    setup = Setup("express")
    assert "£1,000" in handbook(game, setup.book)[0]

    with room_with(tmp_path, setup.start(["Ann", "Bob"])) as room:
        hand = Hand(room).tap("square:Mayfair", "player:Ann", "square:Mayfair")
        assert hand.caption("Bob") == "pays 50"
        hand.tap("player:Bob", "Free Parking", "player:Bob", "GO: Ann", "undo").draw((1180, 820))
        assert [room.book.balance(player, "GBP") for player in room.book.players] == [650, 1050]
        assert audit(room.table.ledger).ok and "Could not draw" not in caplog.text
        check_round_trips(room.table.ledger)
