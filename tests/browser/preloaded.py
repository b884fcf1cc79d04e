"""What every server would import for itself, much of it late. forking.py does it once for all of them."""

import gc
import re
from importlib import import_module

import flet

from tests.browser.harness import ROOT

for module in (
    *("screens.server", "companion.api", "companion.storage.importing", "typer", "filelock", "platformdirs"),
    *("uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto", "anyio._backends._asyncio"),
):
    import_module(module)

# Flet imports each control when it is first named.
for path in (ROOT / "screens").rglob("*.py"):
    for name in re.findall(r"\bft\.(\w+)", path.read_text(encoding="utf-8")):
        getattr(flet, name, None)

# Else each fork's first collection copies all the memory that it shares.
gc.freeze()
