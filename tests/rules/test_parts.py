"""What is checked of a game's parts as it is imported."""

import pytest

from companion.board.squares import Kind
from companion.calls.common import Buys
from companion.games import GAMES
from companion.games.classic import Classic
from companion.games.triopoly.rules import TIERS_IN_PLAY
from companion.ledger.entry import DEEDS
from companion.rules.option import Switch
from companion.rules.part import Part, landing, rule
from tests.chance import MODES, Chance


def variant(*more, **attributes):
    return type("Variant", (Classic,), {"parts": (*Classic.parts, *more), **attributes})()


def test_a_rule_takes_a_declared_call():
    with pytest.raises(TypeError, match="no declared call"):

        class Stray(Part):
            @rule
            def on_whistles(self, draft, call: int): ...


def test_a_register_is_one_of_the_books():
    with pytest.raises(TypeError, match="no register"):
        type("Stray", (Part,), {"registers": ("deeds",)})


def test_two_parts_cannot_take_one_call_or_one_square():
    class Rival(Part):
        @rule
        def whatever_it_is_called(self, draft, call: Buys): ...

    class Parking(Part):
        @landing(Kind.FREE_PARKING)
        def park(self, draft, call, square): ...

    for part in (Rival, Parking):
        with pytest.raises(TypeError, match="both take"):
            variant(part)


def test_options_have_one_part_each():
    with pytest.raises(TypeError, match="one name"):
        variant(type("Twin", (Part,), {"options": (Switch("speed-die", ""),)}))
    with pytest.raises(TypeError, match="tiers"):
        variant(usual={TIERS_IN_PLAY: "2"})


@pytest.mark.parametrize("game", GAMES)
def test_a_game_writes_only_to_the_registers_that_its_parts_declare(game):
    table = Chance(game, dict(MODES[::-1])[game], seed=1).play(120)
    declared = {register for part in table.game.each(Part) for register in part.registers}
    assert (
        {DEEDS} <= {change.register for entry in table.ledger.entries for change in entry.changes} <= declared
    )
