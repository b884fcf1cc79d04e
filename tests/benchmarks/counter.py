"""A bare Flet counter, served just as the app is: what a tap costs before the app does anything.

python -m tests.benchmarks.counter --port N
"""

import flet as ft


@ft.component
def Counter():
    count, set_count = ft.use_state(0)
    return ft.Column([ft.Text(f"Count {count}"), ft.Button("Add one", on_click=lambda: set_count(count + 1))])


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
