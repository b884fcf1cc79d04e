"""A Wi-Fi that can fail: a loopback relay between one device and the server."""

import contextlib
import socket
import threading


class WiFi:
    def __init__(self, server):
        self._port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lines = []
        self._dead = set()
        self._is_up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def to(self, url):
        """The server's `url`, by way of this Wi-Fi."""
        return url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")

    def fade(self):
        """Out of range: nothing more gets through, and neither end is told."""
        self._is_up = False
        self._dead.update(self._lines)

    def drop(self):
        """A device that sleeps: its connections close."""
        self.fade()
        for line in self._lines:
            _hang_up(line)

    def mend(self):
        self._is_up = True

    def close(self):
        self.drop()
        _hang_up(self._listener)
        for line in [self._listener, *self._lines]:
            line.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, device):
        server = socket.socket()
        self._lines += [device, server]
        if not self._is_up or server.connect_ex(("127.0.0.1", self._port)):
            _hang_up(device)
            return
        for ends in ((device, server), (server, device)):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                if source not in self._dead:
                    target.sendall(data)
        if source not in self._dead:
            _hang_up(target)


def _hang_up(line):
    with contextlib.suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
