import asyncio
import gc
import tracemalloc
import weakref

import flet as ft
import msgpack
import pytest
from flet.messaging.protocol import MessageAction
from websockets.exceptions import ConnectionClosed

from screens.server.connection import is_bank
from tests.benchmarks import counter
from tests.server.served import KEYS, device, served


def test_only_the_banks_key_makes_a_bank_whatever_a_phone_says_of_itself():
    async def play():
        verdicts = asyncio.Queue()

        async def main(page):
            verdicts.put_nowait(is_bank(page))

        async with served(main, KEYS) as address:
            async with device(f"ws://{address}/{KEYS.bank}/ws") as bank:
                assert await verdicts.get() is True
            claims = {"client_user_agent": KEYS.bank, "is_bank": True, "_is_bank": True}
            async with device(f"ws://{address}/{KEYS.phones}/ws", bank.session_id, claims):
                assert await verdicts.get() is False

    asyncio.run(play())


def test_a_device_that_comes_back_gets_a_new_session_that_draws():
    async def play():
        async with served(counter.main) as address:
            async with device(f"ws://{address}/ws") as before:
                pass
            async with device(f"ws://{address}/ws", before.session_id) as after:
                assert after.session_id != before.session_id
                assert "Count 0" in str(await after.receive(MessageAction.PATCH_CONTROL))

    asyncio.run(play())


def test_two_hundred_reconnects_leave_no_session_behind():
    sessions = weakref.WeakSet()

    async def main(page):
        async def changed(_news):
            page.update()

        sessions.add(page.session)
        page.pubsub.subscribe(changed)
        await counter.main(page)

    async def play():
        async with served(main) as address:
            for _ in range(200):
                async with device(f"ws://{address}/ws") as phone:
                    await phone.receive(MessageAction.PATCH_CONTROL)
            async with device(f"ws://{address}/ws") as phone:
                await phone.receive(MessageAction.PATCH_CONTROL)
                while len(sessions) > 1:
                    await asyncio.sleep(0.05)
                    gc.collect()
                assert [session.id for session in sessions] == [phone.session_id]

    asyncio.run(play())


def test_a_backup_of_sixty_megabytes_arrives_whole():
    backup = bytes(range(250)) * 240_000

    async def play():
        arrived = asyncio.Queue()

        async def main(page):
            picker = ft.FilePicker()
            arrived.put_nowait(await picker.pick_files(with_data=True))

        async with served(main) as address, device(f"ws://{address}/ws") as bank:
            asked = await bank.receive(MessageAction.INVOKE_METHOD)
            file = {"id": 0, "name": "game.json", "size": len(backup), "path": None, "bytes": backup}
            answer = {"control_id": asked["control_id"], "call_id": asked["call_id"], "error": None}
            await bank.send(MessageAction.INVOKE_METHOD, result=[file], **answer)
            [picked] = await arrived.get()
            assert picked.bytes == backup

    asyncio.run(play())


def test_a_tap_that_is_being_saved_finishes_though_its_device_has_gone():
    async def play():
        buttons, gone, saved = asyncio.Queue(), asyncio.Event(), asyncio.Event()

        async def save():
            await gone.wait()
            saved.set()

        async def main(page):
            page.on_close = gone.set
            page.add(button := ft.Button("Pay", on_click=save))
            buttons.put_nowait(button._i)

        async with served(main) as address:
            async with device(f"ws://{address}/ws") as phone:
                await phone.send(
                    MessageAction.CONTROL_EVENT, target=await buttons.get(), name="click", data=None
                )
            assert await saved.wait()

    asyncio.run(play())


def test_a_device_that_leaves_while_it_is_being_asked_something_logs_nothing(caplog):
    async def main(page):
        preferences = ft.SharedPreferences()
        await preferences.get("seat")

    async def play():
        async with served(main) as address, device(f"ws://{address}/ws") as phone:
            await phone.receive(MessageAction.INVOKE_METHOD)

    asyncio.run(play())
    assert caplog.text == ""


SWELLING = {
    "empty maps": lambda: [{}] * 8_000_000,
    "short lists of them": lambda: [[[{}] * 200] * 200] * 200,
    "keys": lambda: [dict.fromkeys(map(str, range(900)))] * 900,
    "text that widens": lambda: ["🎩" + "x" * 1_000_000] * 8,
}


@pytest.mark.parametrize("data", SWELLING.values(), ids=SWELLING)
def test_a_message_that_would_swell_is_refused_cheaply(data):
    body = {"target": 1, "name": "click", "data": data()}
    frame = b"\x00" + msgpack.packb([MessageAction.CONTROL_EVENT.value, body])

    async def play():
        async with served(counter.main, seconds=20) as address, device(f"ws://{address}/ws") as phone:
            tracemalloc.start()
            try:
                await phone.socket.send(frame)
                with pytest.raises(ConnectionClosed):
                    await phone.receive(MessageAction.SESSION_CRASHED)
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    # Both ends of the socket are in this process, and each copies the frame.
    assert asyncio.run(play()) < 8 * len(frame)


@pytest.mark.parametrize("frame", ["words", b"\x00", b"\x00\xc1", b"\x00\x92\x63\x80", b"\x00\x92\x01\x80"])
def test_a_garbled_message_closes_that_socket_alone_with_no_traceback(frame, capfd):
    async def play():
        async with served(counter.main) as address:
            async with device(f"ws://{address}/ws") as phone:
                await phone.socket.send(frame)
                with pytest.raises(ConnectionClosed):
                    await phone.receive(MessageAction.SESSION_CRASHED)
            async with device(f"ws://{address}/ws") as phone:
                assert await phone.receive(MessageAction.PATCH_CONTROL)

    asyncio.run(play())
    assert "Traceback" not in capfd.readouterr().err
