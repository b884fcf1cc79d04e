"""A bare Flet counter, served just as the app is: what a tap costs before the app does anything.

python -m tests.benchmarks.counter --port N
"""

import flet as ft


@ft.component
def Counter():
    count, set_count = ft.use_state(0)
    # Like the app's buttons, it has no ripple. With one, a touch takes several times as long.
    box = ft.Container(
        ft.Text("Add one"), width=120, height=44, bgcolor="green", on_click=lambda: set_count(count + 1)
    )
    return ft.Column([ft.Text(f"Count {count}"), ft.Semantics(content=box, button=True, container=True)])


async def main(page, host=None):
    page.render(Counter)


if __name__ == "__main__":
    # Imported here, since the tablet build of this counter has no server.
    import argparse
    import asyncio

    from screens.server.network import LOOPBACK, listen
    from screens.server.running import server

    async def serve(port):
        await server(main).serve([listen(LOOPBACK, port)])

    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, required=True)
    asyncio.run(serve(parser.parse_known_args()[0].port))
