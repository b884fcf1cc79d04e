"""The example in docs/architecture.md is run as it is printed."""

import re
from pathlib import Path

from companion import games
from companion.audit import audit
from companion.games import classic as rules
from companion.replay import replay
from companion.storage.backup import read_backup, write_backup
from screens.flows.classic.guide import ClassicGuide

DOCS = Path(__file__).parents[2] / "docs" / "architecture.md"


def test_a_sixth_game_is_one_class(monkeypatch):
    names = {**vars(rules), "GBP": "GBP"}
    exec(re.search(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1], names)
    game = names["Express"]()
    monkeypatch.setitem(games.GAMES, game.key, game)

    played = replay(
        b"game express\nplayers Ann, Bob\nAnn buys Mayfair\nBob lands Mayfair\nBob lands Free Parking"
    )

    book = played.ledger.book
    assert [book.balance(player, "GBP") for player in book.players] == [650, 1050]
    assert ClassicGuide(game).tile(book, book.squares["Mayfair"]).figure == "50"
    assert read_backup(write_backup(played.ledger)).book == book
    assert audit(played.ledger).ok
