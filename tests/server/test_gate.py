import asyncio
import http.client

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.served import KEYS, device, served


async def blank(page):
    page.title = "Blank"


def get(path, keys=None, **headers):
    def request(address):
        line = http.client.HTTPConnection(address)
        line.request("GET", path, headers={name: value.format(address) for name, value in headers.items()})
        response = line.getresponse()
        response.body = response.read()
        line.close()
        return response

    async def visit():
        async with served(blank, keys) as address:
            return await asyncio.to_thread(request, address)

    return asyncio.run(visit())


def socket_status(path, keys=None, origin="http://{}"):
    async def visit():
        async with served(blank, keys) as address:
            try:
                async with device(f"ws://{address}{path}", origin=origin.format(address)):
                    return 101
            except InvalidStatus as refused:
                return refused.response.status_code

    return asyncio.run(visit())


MODES = pytest.mark.parametrize(
    ("keys", "root"), [(None, ""), (KEYS, f"/{KEYS.bank}"), (KEYS, f"/{KEYS.phones}")]
)


@MODES
def test_the_right_address_opens_the_page_and_the_socket(keys, root):
    assert b"<title>Companion</title>" in get(f"{root}/", keys).body
    assert socket_status(f"{root}/ws", keys) == 101


@pytest.mark.parametrize("root", ["", "/wrong", f"/{KEYS.bank[:-1]}", f"/{KEYS.bank}x", "/%C3%A9"])
def test_a_shared_table_refuses_the_page_and_the_socket_without_a_key(root):
    assert get(f"{root}/", KEYS).status == 403
    assert socket_status(f"{root}/ws", KEYS) == 403


@MODES
def test_a_foreign_host_is_refused(keys, root):
    assert get(f"{root}/", keys, Host="elsewhere.example").status == 403
    assert get(f"{root}/", keys, Host="localhost.elsewhere.example:80").status == 403
    assert get(f"{root}/", keys, Host="localhost:8550").status == 200


@MODES
@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(keys, root, origin):
    assert socket_status(f"{root}/ws", keys, origin) == 403
    assert get(f"{root}/", keys, Origin=origin).status == 403


def test_an_address_typed_without_its_last_slash_still_works():
    response = get(f"/{KEYS.phones}", KEYS)
    assert (response.status, response.getheader("Location")) == (307, f"/{KEYS.phones}/")


def test_the_page_may_load_nothing_from_elsewhere_and_never_passes_its_key_on():
    response = get("/", Host="localhost:8550")
    assert response.getheader("Content-Security-Policy") == (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://localhost:8550"
    )
    assert response.getheader("Referrer-Policy") == "no-referrer"
    assert response.getheader("Access-Control-Allow-Origin") is None


@pytest.mark.parametrize("path", ["/../host.py", "/%2e%2e/host.py", "/fonts/../../host.py"])
def test_nothing_outside_the_site_is_served(path):
    assert get(path).status == 404


def test_a_socket_at_any_other_path_is_refused_without_a_fault():
    assert socket_status("/index.html") == 403
