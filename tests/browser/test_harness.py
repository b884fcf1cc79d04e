"""What the harness leaves out for speed must not let a test pass on nothing."""


def test_a_screen_that_was_not_painted_has_its_picture_when_asked(serve, device):
    url = serve().url
    unpainted = device(url).sees("New game")
    blank = unpainted.settle().page.screenshot()
    painted = device(url, device_scale_factor=0.25).sees("New game")
    assert unpainted.screenshot() == painted.screenshot() != blank
