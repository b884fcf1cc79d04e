"""The web application: our page and fonts over Flet's web client, and the socket behind them."""

import asyncio
import mimetypes
from pathlib import Path

from flet.pubsub.pubsub_hub import PubSubHub
from flet_web import get_package_web_dir
from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from screens.server.connection import DeviceConnection, Main

WEB = Path(__file__).parent.parent / "web"

# Windows takes these from its registry, where they are often missing or wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/javascript", ".mjs")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("application/wasm", ".wasm")


def site(main: Main) -> Starlette:
    hub = PubSubHub(asyncio.get_running_loop())

    async def connect(socket: WebSocket) -> None:
        await DeviceConnection(socket, main, hub, is_bank=socket.scope["is_bank"]).run()

    files = StaticFiles(directory=WEB, html=True)
    files.all_directories.append(get_package_web_dir())
    return Starlette(routes=[WebSocketRoute("/ws", connect), Route("/{path:path}", files)])
