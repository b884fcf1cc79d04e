"""An evening by touch. Its first 70 calls hold every kind that the first 200 do."""

from tests.browser.taps import Player, game_file, saved
from tests.chance import LONGER
from tests.evening import Evening


def test_taps_reach_the_book_of_the_replay(serve, device, tmp_path):
    evening = Evening(min(70 * LONGER, 200))
    server = serve(game_file(tmp_path, evening.opening))
    tablet = Player(device, server.url)
    evening.play(tablet.press, lambda words: tablet.sees(words, within="prompt").text("prompt"), tablet.told)
    assert saved(server).book == evening.book
