"""Devices without a browser. The server does all its work for them, and this machine draws none of it."""

import contextlib
import threading

import msgpack
from flet.messaging.protocol import MessageAction
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_HELLO = {"session_id": None, "page_name": "", "page": {"route": "/", "width": 390, "height": 844}}


def open_wall(server):
    origin = f"http://127.0.0.1:{server.port}"
    socket = connect(server.url.replace("http", "ws") + "ws", origin=origin, max_size=None, proxy=None)
    socket.send(b"\x00" + msgpack.packb([MessageAction.REGISTER_CLIENT.value, _HELLO]))
    while b"square:" not in (frame if isinstance(frame := socket.recv(30), bytes) else b""):
        pass
    return socket


def reconnect(server, times):
    for _ in range(times):
        open_wall(server).close()


class Phones(contextlib.ExitStack):
    def __init__(self, server, number):
        super().__init__()
        for _ in range(number):
            socket = self.enter_context(open_wall(server))
            threading.Thread(target=_listen, args=[socket], daemon=True).start()


def _listen(socket):
    with contextlib.suppress(ConnectionClosed):
        for _ in socket:
            pass
