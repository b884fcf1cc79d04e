import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"


def build(kind, folder):
    return subprocess.run(
        [sys.executable, PACKAGING / f"build_{kind}.py", folder], capture_output=True, text=True
    )


@pytest.mark.parametrize("kind", ["web", "native"])
def test_a_build_leaves_someone_elses_folder_alone(kind, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "Name a new or empty folder" in build(kind, tmp_path).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_the_native_project_names_its_entry_point_and_no_server(tmp_path):
    assert build("native", tmp_path).returncode == 0
    settings = tomllib.loads((tmp_path / "pyproject.toml").read_text())
    assert (tmp_path / settings["tool"]["flet"]["app"]["module"]).is_file()
    assert (tmp_path / "assets/icon.png").is_file()
    dependencies = " ".join(settings["project"]["dependencies"])
    assert "flet==1.0.5" in dependencies
    assert "babel" in dependencies
    assert "flet-web" not in dependencies
    assert "uvicorn" not in dependencies


def test_the_native_entry_point_starts_without_the_laptops_libraries(tmp_path):
    build("native", tmp_path)
    start = """
import runpy, sys
for absent in "flet_web uvicorn starlette typer filelock segno ifaddr platformdirs".split():
    sys.modules[absent] = None
import flet
flet.run = lambda main: print(main.__name__, sys.modules["companion"].__file__)
runpy.run_module("on_device")
"""
    environment = {**os.environ, "FLET_APP_STORAGE_DATA": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", start], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.stdout.startswith(f"open_page {tmp_path}"), done.stderr
