"""How many taps an evening takes."""

from tests.evening import Evening
from tests.playing import Play

CALLS = 200


def test_an_evening_takes_no_more_than_2_2_taps_a_call(at):
    evening, taps = Evening(CALLS), []
    hand = at(Play(evening.opening))

    def press(target):
        taps.extend(str(target) if isinstance(target, int) else [target])
        hand.tap(target)

    def card(words):
        assert words in hand.text
        return hand.text

    def told(words):
        assert hand.room.table.ledger.everything()[-1].says == words

    evening.play(press, card, told)
    assert hand.room.book == evening.book
    print(f"{len(taps) / CALLS:.2f} taps a call")
    assert len(taps) / CALLS <= 2.2
