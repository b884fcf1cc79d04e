"""Little room: a wall that scrolls, the system's keyboard, and larger text. The crawler looks at the rest."""

import time
from contextlib import closing

from tests.browser.harness import PHONE, ROOT, SHARP, Screen, wait_until
from tests.browser.taps import Player, game_file, saved

SAMPLE = ROOT / "data" / "sample.txt"
_HEIGHT_OF = """(words) => [...document.querySelectorAll("flt-semantics-host span")]
    .find((span) => span.textContent === words)?.parentElement.getBoundingClientRect().height"""


def picture(screen, box):
    clip = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return screen.screenshot(clip=clip)


def test_a_wall_that_scrolls_shows_it_and_keeps_its_letters(serve, device):
    tablet = device(serve(SAMPLE).url, (1024, 690), **SHARP)
    assert tablet.find("more below").box.top > tablet.find("square:Virginia Avenue A").box.top
    first = tablet.find("square:Kentucky Avenue C").box
    above = first._replace(top=first.top - 20, bottom=first.top - 1)
    letter = picture(tablet, above)
    assert letter != picture(tablet, above._replace(left=above.left - above.width, right=above.left))
    tablet.reach("square:Boardwalk C")
    tablet.find("more above")
    assert picture(tablet, above) == letter


def test_the_keyboard_hides_no_field_and_takes_no_letter(serve, browser):
    def type_over_the_keyboard(label, first, rest):
        phone.fill(label, first).resize((390, 330))
        is_seen = "() => document.querySelector('input:focus')?.getBoundingClientRect().bottom <= 331"
        phone.wait_for(is_seen, None, f"The keyboard hides {label!r}")
        phone.page.keyboard.type(rest, delay=50)
        phone.page.keyboard.press("Enter")
        phone.resize(PHONE)

    with closing(Screen.iphone(browser)) as phone:
        phone.open(serve(SAMPLE).url).tap("More", "A note")
        type_over_the_keyboard("Note", "Pizza", " is here")
        phone.sees("Pizza is here", within="ticker").tap("More", "Pack away")
        type_over_the_keyboard("Where Hana's", "Free", " Parking")
        phone.tap("Note the tokens").sees("Hana on Free Parking", within="ticker")


def test_a_window_that_shrinks_during_a_search_is_not_taken_for_a_keyboard_for_long(serve, device, tmp_path):
    tablet = Player(device, serve(game_file(tmp_path, "game classic\nplayers Ann, Bob")).url).press("Search")
    tablet.resize((1180, 760))
    time.sleep(0.5)
    tablet.press("Close", "Pay", 7).sees("$7", within="amount")
    wait_until(lambda: tablet.find("undo").is_in_view, "the wall to fit its new room")


def test_a_page_keeps_its_main_button_on_the_lowest_screen(serve, device):
    Player(device, serve().url, (802, 293)).set_up(["Ann", "Bob"]).start()


def test_enter_in_a_name_goes_on_to_the_next(serve, device):
    server, names = serve(), ["Ann", "Bob", "Cy", "Di", "Eve"]
    phone = Player(device, server.url, PHONE).press("New game").fill("Player 1", names[0])
    for seat, name in enumerate(names[1:], 2):
        phone.page.keyboard.press("Enter")
        phone.has_focus_in(f"Player {seat}").page.keyboard.type(name)
    phone.settle().start()
    assert [*saved(server).book.names.values()] == names


def test_at_twice_the_text_size_prose_grows_and_buttons_keep_their_words(serve, browser):
    url, small = serve(SAMPLE).url, {"device_scale_factor": 0.5}
    with closing(Screen.on(browser, **small)) as usual, closing(Screen.on(browser, **small)) as large:
        usual.open(url).tap("More")
        # Flutter takes the system's setting from this.
        large.open(url).tap("More").sees("This game").page.evaluate(
            "document.documentElement.style.fontSize = '32px'"
        )
        height = usual.wait_for(_HEIGHT_OF, "This game", "No heading").json_value()
        is_higher = f"(least) => ({_HEIGHT_OF})('This game') > least"
        large.wait_for(is_higher, 1.8 * height, "The heading never grew")
        # The letters, the streets' names and the tiles.
        wall = usual.tap("Close").find("square:Baltic Avenue D").box._replace(left=0, top=50)
        large.tap("Close")
        wait_until(lambda: picture(large, wall) == picture(usual, wall), "the walls to look alike")


def test_a_phone_says_what_became_of_a_card_that_lapsed(serve, device, tmp_path):
    game = game_file(tmp_path, "game classic\nplayers Ann, Bob\nAnn has Boardwalk, Park Place")
    phone = Player(device, serve(game).url, PHONE).press("square:Boardwalk", "Build on Boardwalk")
    phone.sees("Boardwalk closed after 15 seconds. What was entered stands.")
