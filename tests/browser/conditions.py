"""What real devices do to a page, simulated in Chromium. Each script is run before the page's own."""

import re

from tests.browser.finger import Box
from tests.browser.harness import wait_until

# As in Safari, the first lock is granted only within a tap. `locks` are those that are held.
WAKE_LOCK = """
window.locks = new Set();
let wasGranted = false;
navigator.wakeLock.request = async () => {
  const isTap = ["touchend", "click"].includes(window.event?.type) && window.event.isTrusted;
  if (document.hidden || !(wasGranted ||= isTap)) throw new DOMException("Refused", "NotAllowedError");
  const lock = new EventTarget();
  locks.add(lock);
  return lock;
};
window.releaseLocks = () => {
  for (const lock of locks) locks.delete(lock) && lock.dispatchEvent(new Event("release"));
};
window.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) releaseLocks();
  document.dispatchEvent(new Event("visibilitychange"));
};
"""

PLAIN_HTTP = "for (const name of ['wakeLock', 'share', 'canShare']) delete Navigator.prototype[name];"

# Flutter then takes CanvasKit, which is JavaScript.
SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"

# An iPad's home screen. The share sheet opens only within a tap, and ends as `sheet.error` says.
HOME_SCREEN = """
navigator.standalone = true;
window.sheet = { types: ["application/json", "text/plain"], error: null, opened: 0, files: [] };
navigator.canShare = ({ files }) => files.every((file) => sheet.types.includes(file.type));
navigator.share = async ({ files }) => {
  const isTap = window.event?.type === "click" && window.event.isTrusted;
  if (!isTap || !navigator.canShare({ files })) throw new DOMException("Refused", "NotAllowedError");
  sheet.opened++;
  if (sheet.error) throw new DOMException("Not shared", sheet.error);
  sheet.files.push({ name: files[0].name, type: files[0].type, text: await files[0].text() });
};
"""

# What WebKitGTK reports under the locale C.
NO_LANGUAGE = """
Object.defineProperty(Navigator.prototype, "language", { get: () => "C" });
Object.defineProperty(Navigator.prototype, "languages", { get: () => ["C"] });
"""


def touch(screen, label):
    """Taps one of the page's own buttons, which are not in Flutter's tree."""
    button = screen.page.locator("dialog[open]").get_by_text(label, exact=True)
    button.click(trial=True)  # only waits until it is in sight, at rest and uncovered
    found = button.bounding_box()
    box = Box(found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"])
    assert min(box.width, box.height) >= 44
    screen.finger.pause_before(box.middle)
    screen.finger.tap(box.middle)
    return screen


def shared_file(screen):
    return wait_until(lambda: screen.page.evaluate("sheet.files.pop()"), "a file to be shared")


def forgive_page_errors(screen):
    """For a test that breaks the page on purpose."""
    screen.faults[:] = [
        fault for fault in screen.faults if not re.match("Error in the page|.*Traceback", fault)
    ]
