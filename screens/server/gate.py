"""Who may come in: the Host, Origin and key of every request are checked before anything answers it."""

import re
import secrets
from collections.abc import Collection
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from screens.server.keys import Keys

_HOST = re.compile(r"([a-z0-9.-]+)(?::[0-9]{1,5})?")
_FORBIDDEN = "This address does not open the table. Use the one that Companion shows, or scan its code."


@dataclass(frozen=True)
class Gate:
    """ASGI middleware. With keys, the app lives under `/KEY/`. Tells it `scope["is_bank"]`."""

    app: ASGIApp
    hosts: Collection[str]
    keys: Keys | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        door = self._door(scope["path"])
        if door is None or not self._is_ours(host, headers.get("origin")):
            refusal = WebSocketClose() if scope["type"] == "websocket" else PlainTextResponse(_FORBIDDEN, 403)
            return await refusal(scope, receive, send)
        root, is_bank = door
        if scope["path"] == root and scope["type"] == "http":
            return await RedirectResponse(f"{root}/")(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_guards(host))
            await send(message)

        return await self.app({**scope, "root_path": root, "is_bank": is_bank}, receive, send_guarded)

    def _is_ours(self, host: str, origin: str | None) -> bool:
        """A foreign Host is a rebound name; a foreign Origin is another site's page in the same browser."""
        named = _HOST.fullmatch(host)
        return named is not None and named[1] in self.hosts and origin in (None, f"http://{host}")

    def _door(self, path: str) -> tuple[str, bool] | None:
        """The root that `path` lies under, and whether it is the bank's."""
        if self.keys is None:
            return "", True
        offered = path.removeprefix("/").partition("/")[0].encode(errors="replace")
        for key in (self.keys.bank, self.keys.phones):
            if secrets.compare_digest(offered, key.encode()):
                return f"/{key}", key == self.keys.bank
        return None


def _guards(host: str) -> dict[str, str]:
    return {
        # Safari does not count the page's own websocket as 'self'.
        "Content-Security-Policy": f"default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{host}",
        "X-Frame-Options": "DENY",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-cache",
    }
