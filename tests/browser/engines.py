"""WebKit and Firefox as Debian builds them, which Playwright cannot drive.

Each takes WebDriver's commands: WebKit over HTTP, and Firefox over Marionette, the socket that geckodriver
would only relay them to.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.browser.finger import Place
from tests.browser.harness import PATIENCE, TABLET, free_port, wait_until

SCRIPTS = "".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("finding.js", "while_loading.js")
)
# As in Chromium: the same layout, with fewer pixels to paint.
_COARSE = 'Object.defineProperty(window, "devicePixelRatio", { value: 0.25 });'
# Under it, WebKit gives the page the language "C", which is no language tag. The app must still start.
LOCALE = "C.UTF-8"
# Longer than a double tap takes.
BETWEEN_TAPS = 0.6

# Neither engine lets a test into its file dialog, so this answers in the dialog's place.
_ANSWER_FILE_DIALOG = """
    const files = new DataTransfer();
    files.items.add(new File([arguments[1]], arguments[0]));
    HTMLInputElement.prototype.click = function () {
        delete HTMLInputElement.prototype.click;
        this.files = files.files;
        setTimeout(() => this.dispatchEvent(new Event("change", { bubbles: true })));
    };
"""


class Refused(AssertionError):
    """The browser's answer to a command was an error."""


class Engine:
    """A browser with its home in `folder`. Semantics nodes only find a target, and the mouse clicks there."""

    programs = ()

    def __init__(self, folder):
        self._folder = folder
        self._begin()

    def _begin(self):
        self._port = free_port()
        with ExitStack() as self._running:
            self._start()
            self._resize(*TABLET)
            self._running = self._running.pop_all()

    def _launch(self, *command):
        """Returns once it listens."""
        log = self._folder / "browser.log"
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "LC_"))}
        own = {"HOME": str(self._folder), "TMPDIR": str(self._folder), "LANG": LOCALE}
        with log.open("wb") as output:
            process = subprocess.Popen(
                command, env=kept | own, stdout=output, stderr=output, start_new_session=True
            )
        self._running.callback(_end_with_its_children, process)

        def connect():
            assert process.poll() is None, f"The browser stopped:\n{log.read_text(errors='replace')}"
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", self._port), timeout=PATIENCE)

        return self._running.enter_context(wait_until(connect, f"{command[0]} to start"))

    def _resize(self, width, height):
        """Makes the page that size, whatever bars the window has around it."""
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("SetWindowRect", width=width + bars[0], height=height + bars[1])

    def run(self, script, *arguments):
        return self._send("ExecuteScript", script=script, args=arguments)

    def _wait_for(self, function, argument, complaint):
        """Calls one of finding.js's functions until it gives something."""

        def ask():
            # The static build reloads itself once it is installed, which cuts a script short.
            with suppress(Refused):
                found = self.run(f"return window.finding ? finding.{function}(arguments[0]) : ''", argument)
                if found == "":
                    self.run(f"if (!window.finding) {{ {_COARSE} {SCRIPTS} }}")
                return found

        try:
            return wait_until(ask, complaint, every=0.25)
        except AssertionError:
            says = self.run("return window.finding.text()").replace("\n", " | ")
            raise AssertionError(f"{complaint}. The screen says: {says}") from None

    def open(self, url):
        self._send("Navigate", url=url)
        return self._ready()

    def reload(self):
        self._send("Refresh")
        return self._ready()

    def _ready(self):
        self._wait_for("isUp", None, "The app never came up")
        return self

    def sees(self, words, within=None):
        self._wait_for("has", [words, within, True], f"Never saw {words!r}")
        return self

    def tap(self, target):
        time.sleep(BETWEEN_TAPS)
        place = Place.of(self._wait_for("find", {"name": target}, f"Nothing called {target!r}"))
        assert place.is_in_view, f"{target!r} is out of view: {place}"
        x, y = map(round, place.box.middle)
        is_node = "return !!document.elementFromPoint(...arguments)?.closest('flt-semantics-host')"
        assert not self.run(is_node, x, y), "A semantics node would take the click, and skip the hit test"
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self._send("PerformActions", actions=[mouse])
        return self

    def choose_file(self, target, path):
        """Taps a button that asks for a file, and gives it the text file at `path`."""
        self.run(_ANSWER_FILE_DIALOG, path.name, path.read_text(encoding="utf-8"))
        return self.tap(target)

    def restart(self):
        self.close()
        self._begin()
        return self

    def close(self):
        self._running.close()


def _end_with_its_children(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.wait(PATIENCE)


class WebKit(Engine):
    programs = ("WebKitWebDriver", "xvfb-run")
    _PATHS = {  # noqa: RUF012
        "Navigate": "url",
        "Refresh": "refresh",
        "SetWindowRect": "window/rect",
        "ExecuteScript": "execute/sync",
        "PerformActions": "actions",
    }

    def _start(self):
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
        # A test is over before the last tier of either compiler has repaid its work.
        quick = ["JSC_useOMGJIT=0", "JSC_useFTLJIT=0"]
        # With no graphics card, OpenGL is the slower way to draw the page around Flutter's canvas.
        driver = [
            "env",
            *quick,
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1",
            "WEBKIT_DISABLE_COMPOSITING_MODE=1",
            "WebKitWebDriver",
        ]
        self._launch(*display, *driver, "--host=127.0.0.1", f"--port={self._port}").close()
        self._session = self._post("/session", {"capabilities": {}})["sessionId"]

    def _send(self, command, **parameters):
        return self._post(f"/session/{self._session}/{self._PATHS[command]}", parameters)

    def _post(self, path, body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)) as line:
            line.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            response = line.getresponse()
            answer = json.load(response)["value"]
        if response.status != 200:
            raise Refused(answer)
        return answer


class Firefox(Engine):
    programs = ("firefox-esr",)

    def _start(self):
        # With no names resolved, Firefox's own services stay off the network.
        settings = {"marionette.port": self._port, "network.dns.disabled": True, "network.proxy.type": 0}
        settings["javascript.options.wasm_optimizingjit"] = False
        # One tab needs no spare processes, and no page of Firefox's own.
        spare = ("fission.autostart", "dom.ipc.processPrelaunch.enabled", "browser.newtab.preload")
        settings |= dict.fromkeys(
            (*spare, "browser.newtabpage.enabled", "browser.preonboarding.enabled"), False
        )
        (profile := self._folder / "profile").mkdir()
        (profile / "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
        )
        line = self._launch("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
        self._line = self._running.enter_context(line.makefile("rwb"))
        assert self._receive()["marionetteProtocol"] == 3
        self._send("NewSession")

    def _send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._line.write(b"%d:%s" % (len(message), message))
        self._line.flush()
        _, _, error, answer = self._receive()
        if error:
            raise Refused(error)
        return answer.get("value", answer)

    def _receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._line.read(1)) != b":":
            assert digit, "Firefox hung up"
            length += digit
        return json.loads(self._line.read(int(length)))
