from screens.tap_guard import TapGuard
from tests.screens.hands import Clock


def taps(*touches):
    """Each is the seconds since the last, a place along one line, and whether it is a key."""
    clock, counted = Clock(), []
    guard = TapGuard(clock, clock.later)
    for seconds, x, *is_key in touches:
        clock.wait(seconds)
        guard.touched((x, 0))
        counted.append(guard.lets_through(*is_key))
        assert bool(guard.tip.value) != counted[-1]
        guard.tap_was_handled()
    return counted


def test_a_second_touch_on_the_spot_is_ignored_and_so_is_a_third():
    assert taps((0, 0), (0.3, 8), (0.3, 0), (0.6, 0)) == [True, False, False, True]


def test_a_quick_hand_loses_no_tap():
    assert taps((0, 0), (0.05, 48), (0.05, 400)) == [True] * 3


def test_a_key_repeats_but_not_one_that_a_tap_has_just_put_under_the_finger():
    assert taps((0, 0, True), (0.1, 0, True), (0.1, 20)) == [True] * 3
    assert taps((0, 0), (0.2, 0, True), (0.6, 0, True)) == [True, False, True]


def test_a_touch_that_waited_while_a_slow_device_drew_is_still_a_second():
    clock, due = Clock(), []
    guard = TapGuard(clock, lambda _, callback: due.append(callback))
    assert guard.lets_through()
    guard.tap_was_handled()
    clock.wait(2)
    due.pop()()
    assert not guard.lets_through()


def test_a_tip_fades():
    clock = Clock()
    guard = TapGuard(clock, clock.later)
    guard.explain("No.")
    clock.wait(1.5)
    assert guard.tip.value.text == "No."
    clock.wait(1)
    assert guard.tip.value is None
