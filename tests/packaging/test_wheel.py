import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_two_packages_with_the_boards_and_the_page_inside(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"companion", "screens"}
    assert {
        "companion/data/editions/atlantic-city.csv",
        "screens/web/index.html",
        "screens/web/fonts/roboto-bold.woff2",
    } <= set(names)


def test_the_installed_command_works_from_any_folder(wheel, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    scripts = Path(paths["scripts"])
    python = scripts / Path(sys.executable).name
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    # The libraries come from this environment, so that no network is needed. Our source does not.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    assert str(home) in run(python, "-c", "import companion; print(companion.__file__)", cwd=tmp_path)
    assert run(scripts / "companion", "rent", "Boardwalk", "--hotels", "1", cwd=tmp_path).startswith("$2,000")
