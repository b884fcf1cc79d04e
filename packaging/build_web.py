"""Builds the static site on which a tablet runs Companion alone, with Python in its browser."""

import argparse
import importlib.util
import json
import subprocess
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import small_babel
import voice_packs
from flet_web import get_package_web_dir
from packs import fingerprint, packed
from portable import LIBRARIES, ROOT, app_files, check_is_ours, files_under, write

TABLET = ROOT / "packaging" / "tablet"
FLET = Path(get_package_web_dir())

# What LIBRARIES import in their turn. Without their C extensions, msgpack and markupsafe fall back on Python.
THEIR_LIBRARIES = ("attr", "attrs", "markupsafe", "msgpack", "repath", "six", "typing_extensions")
# In the place of a library's own file, or of its compiled module.
STAND_INS = {
    "jellyfish/_rustyfish.py": (ROOT / "packaging" / "rustyfish.py").read_bytes(),
    # These would import every scorer at the start, and we use one.
    "rapidfuzz/__init__.py": b"",
    "rapidfuzz/distance/__init__.py": b"",
}
# The parts of Python's own library that serve only a terminal, tests, a network or other systems.
NOT_FOR_A_TABLET = (
    *("_pyrepl/", "unittest/", "multiprocessing/", "xmlrpc/", "wsgiref/"),
    *("pdb.py", "bdb.py", "doctest.py", "pydoc.py", "pickletools.py", "mailbox.py", "imaplib.py"),
    *("cProfile.py", "profile.py", "pstats.py", "trace.py", "timeit.py", "modulefinder.py"),
    *("http/", "urllib/request.py", "ftplib.py", "poplib.py", "smtplib.py", "socketserver.py"),
    *("asyncio/windows_", "asyncio/proactor_events.py", "ctypes/", "concurrent/futures/process.py"),
    *("logging/config.py", "logging/handlers.py", "xml/dom/", "xml/sax/", "pyodide/console.py"),
    *("argparse.py", "configparser.py", "optparse.py", "plistlib.py", "tarfile.py", "wave.py"),
    # Stand-ins for C modules that Pyodide has.
    *("_pydatetime.py", "_pyio.py"),
)
FROM_FLET = (
    "flutter.js",
    # Skwasm, for Chromium.
    "main.dart.mjs",
    "main.dart.wasm",
    "canvaskit/skwasm.js",
    "canvaskit/skwasm.wasm",
    # CanvasKit, for every other browser.
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
)


def location(module: str) -> Path:
    """The folder of an installed package, or the file of a lone module."""
    spec = importlib.util.find_spec(module)
    assert spec and spec.origin, f"{module} is not installed"
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def library_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for name in sorted({*LIBRARIES, *THEIR_LIBRARIES} - {"babel"}):
        path = location(name.replace("-", "_"))
        files |= files_under(path, f"{path.name}/") if path.is_dir() else {path.name: path}
    return {name: path for name, path in files.items() if path.suffix in (".py", ".json", ".bin")}


def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(FLET / "pyodide" / "python_stdlib.zip") as whole:
        return {name: whole.read(name) for name in whole.namelist() if not name.startswith(NOT_FOR_A_TABLET)}


def read(files: dict[str, Path]) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files.items()}


def bytecode(app: dict[str, Path]) -> dict[str, bytes]:
    """All the Python, compiled by the Pyodide that will run it: compiling is most of a start without this."""
    node = next((location("playwright") / "driver").glob("node*"))
    archives = {
        "app.zip": read(app),
        "babel.zip": small_babel.files(),
        "libraries.zip": read(library_files()) | STAND_INS,
        "stdlib.zip": standard_library(),
    }
    with tempfile.TemporaryDirectory() as scratch:
        for name, files in archives.items():
            with zipfile.ZipFile(Path(scratch, name), "w") as archive:
                for inner, content in files.items():
                    archive.writestr(inner, content)
        subprocess.run([node, ROOT / "packaging" / "compile.mjs", FLET / "pyodide", scratch], check=True)
        return {f"python/{path.name}": path.read_bytes() for path in sorted(Path(scratch).iterdir())}


def site(app: dict[str, Path]) -> dict[str, bytes]:
    """The page that installs the app, and the app itself: each file gzipped and named by its content."""
    paths = files_under(ROOT / "screens" / "web") | files_under(TABLET)
    paths |= {name: FLET / name for name in FROM_FLET}
    files = {name: path.read_bytes() for name, path in paths.items() if path.suffix != ".py"}
    installer = {
        name: content
        for name, content in files.items()
        if name.startswith("icons/") or not ("/" in name or name.startswith("main.dart"))
    }
    with ThreadPoolExecutor() as meanwhile:
        compiling = meanwhile.submit(bytecode, app)
        packs, files[voice_packs.LISTING] = voice_packs.files()
    listing = []
    for name, content in (files | compiling.result()).items():
        pack, zipped = packed(content)
        packs[pack] = zipped
        listing.append({"name": name, "pack": pack, "size": len(zipped)})
    contents = {"version": fingerprint(json.dumps(listing).encode()), "files": listing}
    return installer | packs | {"contents.json": json.dumps(contents, indent=1).encode()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bootstrap.py web", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--app", type=Path, help="a module to build in place of screens/app.py, to compare with"
    )
    options = parser.parse_args()
    check_is_ours(options.folder, mark="service-worker.js")
    app = app_files() | {path.name: path for path in sorted(TABLET.glob("*.py"))}
    if options.app:
        app["screens/app.py"] = options.app
    files = site(app)
    write(options.folder, files)
    for pack in options.folder.glob("packs/**/*.bin"):
        if pack.relative_to(options.folder).as_posix() not in files:
            pack.unlink()
    voice = sum(len(content) for name, content in files.items() if name.startswith(voice_packs.FOLDER))
    first = sum(map(len, files.values())) - voice
    sizes = f"{first / 1e6:.1f} MB, and " + (f"{voice / 1e6:.1f} MB for voice" if voice else "no voice")
    print(f"Built {options.folder} ({sizes}). Put it on any static HTTPS host.")


if __name__ == "__main__":
    main()
