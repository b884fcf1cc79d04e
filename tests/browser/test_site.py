"""The static build carries only part of Python and of Babel. Its own Pyodide shows that it is enough."""

import ast
import gzip
import json
import subprocess
import sys
from pathlib import Path

import playwright
import pytest

from tests.browser.harness import ROOT
from tests.browser.static_host import SUB_PATH

NODE = next(Path(playwright.__file__).with_name("driver").glob("node*"))
LAPTOP_ONLY = ("screens/server/", "screens/cli")


@pytest.fixture(scope="module")
def on_tablet(site, tmp_path_factory):
    """Runs a script, and returns what it printed."""
    folder = tmp_path_factory.mktemp("installed")
    (folder / "package.json").write_text('{"type": "module"}')
    for file in json.loads((site / SUB_PATH / "contents.json").read_bytes())["files"]:
        if file["name"].startswith(("python/", "pyodide/", "archives.js")):
            path = folder / file["name"]
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(gzip.decompress((site / SUB_PATH / file["pack"]).read_bytes()))
    runner = Path(__file__).with_name("in_pyodide.mjs")
    return lambda script: printed(NODE, "--liftoff-only", runner, folder, script)


def printed(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_site_is_under_25_megabytes(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) < 25e6


def test_its_babel_answers_as_the_whole_one_does_for_every_territory(on_tablet):
    script = ROOT / "tests" / "packaging" / "money_formats.py"
    whole, trimmed = json.loads(printed(sys.executable, script)), json.loads(on_tablet(script))
    assert whole["und_SE"]["locale"] == ["sv_SE", "SE"] and "DEM" in whole["DE"]
    assert [question for question in whole if trimmed[question] != whole[question]] == []


def test_it_has_every_module_that_our_code_imports_however_late(on_tablet, tmp_path):
    nodes = [
        node
        for package in ("companion", "screens")
        for path in (ROOT / package).rglob("*.py")
        if not path.relative_to(ROOT).as_posix().startswith(LAPTOP_ONLY)
        for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    (tmp_path / "imports.py").write_text(f"""
for module in {sorted(modules)}:
    try:
        __import__(module)
    except ImportError as error:
        print(error.name)
""")
    assert "chardet" in modules
    assert on_tablet(tmp_path / "imports.py").split() == []
