"""The served app on devices that fall asleep, hand over files late, or cannot download them."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.storage.importing import read_game
from tests.browser.conditions import HOME_SCREEN, PLAIN_HTTP, SAFARI, WAKE_LOCK, shared_file, touch
from tests.browser.harness import PATIENCE, Screen, wait_until
from tests.browser.taps import game_file

GAME = "game classic\nplayers Ann, Bob\nAnn buys Boardwalk"
IS_PLAYING = "() => [...document.querySelectorAll('video')].some((it) => !it.paused && it.videoWidth)"


@pytest.fixture
def tablet(browser):
    with closing(Screen.on(browser)) as tablet:
        yield tablet


@pytest.fixture
def url(serve, tmp_path):
    return serve(game_file(tmp_path, GAME)).url


def test_the_wake_lock_is_taken_at_a_tap_and_again_whenever_it_is_lost(tablet, url):
    def holds_one_lock(when):
        tablet.wait_for("() => locks.size === 1", None, f"No single lock {when}")

    tablet.page.add_init_script(WAKE_LOCK)
    tablet.open(url).tap("GO: Bob", "GO: Ann").sees("1,300", within="player:Ann")
    holds_one_lock("after two taps")
    assert not tablet.page.evaluate(IS_PLAYING)

    tablet.page.evaluate("releaseLocks()")
    holds_one_lock("after its release")

    assert tablet.page.evaluate("setHidden(true), locks.size") == 0
    assert tablet.page.evaluate("setHidden(false), locks.size") == 1


def test_on_plain_http_a_silent_video_keeps_the_screen_awake_and_a_file_downloads(tablet, url, tmp_path):
    tablet.page.add_init_script(PLAIN_HTTP)
    tablet.open(url).tap("GO: Bob").sees("1,700", within="player:Bob")
    tablet.wait_for(IS_PLAYING, None, "No video plays")
    # Chromium lets the screen sleep under a muted video, unless it is a stream.
    assert tablet.page.locator("video").evaluate("(it) => it.muted && it.srcObject.active")

    tablet.page.locator("video").evaluate("(it) => it.pause()")
    tablet.tap("More").wait_for(IS_PLAYING, None, "The video did not play again")

    with tablet.page.expect_download() as download:
        tablet.tap("Save a backup")
    expect(tablet.page.locator("dialog[open]")).to_have_count(0)
    # Safari reads the link only once its owner has agreed to the download.
    late = tablet.page.evaluate("async (link) => (await fetch(link)).text()", download.value.url)
    assert late == download.value.path().read_text("utf-8")


def test_a_file_that_arrives_late_is_opened_also_after_a_cancelled_choice(tablet, serve, tmp_path):
    def open_chooser():
        with tablet.page.expect_file_chooser() as chooser:
            tablet.tap("Open a backup")
        return chooser.value

    tablet.open(serve().url)
    open_chooser().element.dispatch_event("cancel")
    # Older browsers say nothing when a chooser is cancelled.
    open_chooser()

    chooser = open_chooser()
    tablet.page.evaluate("dispatchEvent(new Event('focus'))")
    tablet.page.wait_for_timeout(2500)  # the file is fetched from a cloud drive
    chooser.set_files(game_file(tmp_path, GAME))
    tablet.sees("1,100", within="player:Ann")


def test_on_an_ipads_home_screen_a_file_goes_to_the_share_sheet_from_a_tap(tablet, url):
    page, dialog = tablet.page, tablet.page.get_by_role("dialog", name="The file is ready")

    def says(words):
        expect(dialog).to_contain_text(words, timeout=PATIENCE * 1000)

    def is_closed():
        expect(dialog).to_be_hidden(timeout=PATIENCE * 1000)

    def save_backup():
        tablet.tap("Save a backup")
        says("backup.json")

    page.add_init_script(SAFARI + WAKE_LOCK + HOME_SCREEN)
    tablet.open(url).tap("More")
    # There, before iOS 18.4, the lock does nothing; and WebKit stays awake only for a video with sound.
    tablet.wait_for(IS_PLAYING, None, "No video plays")
    assert page.locator("video").evaluate("(it) => !it.muted && it.srcObject.getAudioTracks().length")

    save_backup()
    page.evaluate("sheet.error = 'AbortError'")
    touch(tablet, "Share or save")
    wait_until(lambda: page.evaluate("sheet.opened"), "the share sheet")
    says("Nothing was saved")
    page.evaluate("sheet.error = 'NotAllowedError'")
    touch(tablet, "Share or save")
    says("Try Download")
    with page.expect_download() as download:
        touch(tablet, "Download")
    page.evaluate("sheet.error = null")
    touch(tablet, "Share or save")
    backup = shared_file(tablet)
    is_closed()
    assert (backup["name"], backup["type"]) == (download.value.suggested_filename, "application/json")
    assert backup["text"] == download.value.path().read_text("utf-8")
    assert len(read_game(backup["text"].encode())[0].entries) == 1

    page.evaluate("sheet.types = ['text/plain']")
    save_backup()
    touch(tablet, "Share or save")
    assert shared_file(tablet) == backup | {"name": f"{backup['name']}.txt", "type": "text/plain"}
    is_closed()

    tablet.tap("Audit", "Save the ledger")
    says("cannot share it")
    touch(tablet, "Close")
    page.evaluate("navigator.canShare = () => true")
    tablet.tap("Save the ledger")
    touch(tablet, "Share or save")
    assert shared_file(tablet)["type"].endswith("spreadsheetml.sheet")
    is_closed()
    tablet.tap("Back")

    page.evaluate("delete navigator.canShare")
    save_backup()
    expect(dialog.get_by_text("Share or save")).to_be_hidden()
    touch(tablet, "Close")
    is_closed()

    save_backup()
    page.go_back()
    is_closed()
    # Back closed only the dialog, and not the sheet under it.
    save_backup()
